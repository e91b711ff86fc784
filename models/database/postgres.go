package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"

	"foothold/migrations"
)

// maxPostgresConnections lets five servers share PostgreSQL's default limit of 100.
const maxPostgresConnections = 16

const migrationLockRetryInterval = 100 * time.Millisecond

func connectPostgres(url string) (Pool, error) {
	config, err := parsePostgresURL(url)
	if err != nil {
		return Pool{}, err
	}
	pool := sql.OpenDB(postgresConnector{stdlib.GetConnector(*config, stdlib.OptionAfterConnect(scanTimesInUTC))})
	pool.SetMaxOpenConns(maxPostgresConnections)
	pool.SetMaxIdleConns(maxPostgresConnections)
	return Pool{pool, migrations.PostgreSQL}, nil
}

func openPostgres(ctx context.Context, options Options, createBackup BackupFunc) (*DB, error) {
	pool, err := connectPostgres(options.URL)
	if err != nil {
		return nil, err
	}
	if err := pool.Upgrade(ctx, options, createBackup); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	db, err := gorm.Open(postgres.New(postgres.Config{Conn: pool.DB}), newGORMConfig(options.ReadClock))
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &DB{reader: db}, nil
}

func scanTimesInUTC(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{
		Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	return nil
}

// migrateUnderLock serialises calls to migrate across servers that start together. goose's own lock would not cover
// creating its version table.
func migrateUnderLock(ctx context.Context, pool Pool, migrate func() error) error {
	for {
		version, err := pool.GetVersion(ctx)
		if err != nil {
			return fmt.Errorf("connect to PostgreSQL: %w", err)
		}
		if version >= migrations.GetLatestVersion() {
			return migrations.ValidateVersion(version)
		}
		if isLocked, err := tryMigrate(ctx, pool, migrate); isLocked || err != nil {
			return err
		}
		time.Sleep(migrationLockRetryInterval)
	}
}

// tryMigrate calls migrate unless another server holds the lock. The lock belongs to a
// transaction, as a pooler in transaction mode requires. Waiting for it would occupy one of the
// pooler's connections, which the holder may need.
func tryMigrate(ctx context.Context, pool Pool, migrate func() error) (isLocked bool, err error) {
	lockTx, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return false, err
	}
	defer func() { _ = lockTx.Rollback() }()
	err = lockTx.QueryRowContext(ctx, "SELECT pg_try_advisory_xact_lock(hashtext('foothold migrations ' || current_schema()))").Scan(&isLocked)
	if err != nil || !isLocked {
		return false, err
	}
	return true, migrate()
}
