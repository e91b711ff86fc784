package backup

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"foothold/internal/apperror"
	"foothold/migrations"
	"foothold/models/database"
)

// copyTx is the source or the target of a copy: a transaction, with its connection for PostgreSQL's COPY.
type copyTx struct {
	*sql.Tx
	conn       *sql.Conn
	isPostgres bool
	// hasTextTimes is set for a SQLite target whose schema stored times as text.
	hasTextTimes bool
}

func beginCopyTx(ctx context.Context, pool database.Pool, isolation sql.IsolationLevel) (copyTx, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return copyTx{}, err
	}
	// Statements are cancelled one by one: database/sql would roll back in the middle of a COPY.
	tx, err := conn.BeginTx(context.WithoutCancel(ctx), &sql.TxOptions{Isolation: isolation})
	if err != nil {
		_ = conn.Close()
	}
	return copyTx{Tx: tx, conn: conn, isPostgres: pool.IsPostgres()}, err
}

func (tx copyTx) close() {
	_ = tx.Rollback() // fails only after a commit, or when the connection is lost anyway
	_ = tx.conn.Close()
}

// copyTables atomically copies a consistent view of source into target, which has the tables but no school, and returns
// the row count.
func copyTables(ctx context.Context, tables []database.Table, source, target database.Pool) (totalRowCount int64, err error) {
	version, err := target.GetVersion(ctx)
	if err != nil {
		return 0, err
	}
	sourceTx, err := beginCopyTx(ctx, source, sql.LevelRepeatableRead)
	if err != nil {
		return 0, err
	}
	defer sourceTx.close()
	targetTx, err := beginCopyTx(ctx, target, sql.LevelDefault)
	if err != nil {
		return 0, err
	}
	defer targetTx.close()
	targetTx.hasTextTimes = !target.IsPostgres() && version < migrations.SmallerQuestionsVersion
	if err := targetTx.deleteInitialRows(ctx, tables); err != nil {
		return 0, err
	}
	for _, table := range tables {
		rowCount, err := copyTable(ctx, table, sourceTx, targetTx)
		if err != nil {
			return 0, fmt.Errorf("copy %s: %w", table.Name, err)
		}
		totalRowCount += rowCount
	}
	return totalRowCount, targetTx.Commit()
}

// deleteInitialRows deletes the rows that a new database has. It returns ErrConflict if the database holds a school.
func (tx copyTx) deleteInitialRows(ctx context.Context, tables []database.Table) error {
	if tx.isPostgres {
		if _, err := tx.ExecContext(ctx, "LOCK TABLE schools IN EXCLUSIVE MODE"); err != nil {
			return err
		}
	}
	var hasSchool bool
	if err := tx.QueryRowContext(ctx, "SELECT count(*) > 0 FROM schools WHERE kind <> ''").Scan(&hasSchool); err != nil {
		return err
	}
	if hasSchool {
		return apperror.Conflict("", "that database holds a school already: create an empty one for this")
	}
	for _, table := range slices.Backward(tables) {
		if _, err := tx.ExecContext(ctx, "DELETE FROM "+quoteIdentifiers(table.Name)); err != nil {
			return err
		}
	}
	return nil
}

func copyTable(ctx context.Context, table database.Table, sourceTx, targetTx copyTx) (int64, error) {
	rows, err := sourceTx.QueryContext(ctx, "SELECT "+quoteIdentifiers(table.Columns...)+" FROM "+quoteIdentifiers(table.Name))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	readRow := newRowReader(table, rows)
	if targetTx.hasTextTimes {
		readRow = formatTimes(readRow)
	}
	if err := targetTx.insertRows(ctx, table, readRow); err != nil {
		return 0, err
	}
	if err := rows.Err(); err != nil {
		return 0, err
	}
	var expected, actual int64
	countSQL := "SELECT count(*) FROM " + quoteIdentifiers(table.Name)
	if err := sourceTx.QueryRowContext(ctx, countSQL).Scan(&expected); err != nil {
		return 0, err
	}
	if err := targetTx.QueryRowContext(ctx, countSQL).Scan(&actual); err != nil {
		return 0, err
	}
	if actual != expected {
		return 0, fmt.Errorf("row count mismatch after copy: expected %d (source), actual %d (target)", expected, actual)
	}
	return actual, copySequence(ctx, table, sourceTx, targetTx)
}

// rowReader returns the next row, whose slice it reuses, or nil at the end.
type rowReader = func() ([]any, error)

// formatTimes returns readRow with each time as text, so that the release of an earlier schema can restore the copy.
func formatTimes(readRow rowReader) rowReader {
	return func() ([]any, error) {
		row, err := readRow()
		for index, value := range row {
			if instant, isTime := value.(time.Time); isTime {
				row[index] = instant.UTC().Format("2006-01-02 15:04:05.999999999-07:00")
			}
		}
		return row, err
	}
}

// newRowReader returns the rows of table in types that both databases accept.
func newRowReader(table database.Table, rows *sql.Rows) rowReader {
	values, scanTargets := make([]any, len(table.Columns)), make([]any, len(table.Columns))
	for i := range scanTargets {
		scanTargets[i] = &values[i]
	}
	return func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		if err := rows.Scan(scanTargets...); err != nil {
			return nil, err
		}
		for i, value := range values {
			switch value := value.(type) {
			case int64:
				if slices.Contains(table.BooleanColumns, table.Columns[i]) {
					values[i] = value != 0
				}
			case []byte:
				if value == nil {
					values[i] = []byte{} // empty, which is not NULL
				}
			}
		}
		return values, nil
	}
}

func (tx copyTx) insertRows(ctx context.Context, table database.Table, readRow rowReader) error {
	if tx.isPostgres {
		err := tx.conn.Raw(func(driver any) error {
			_, err := driver.(*stdlib.Conn).Conn().CopyFrom(ctx, pgx.Identifier{table.Name}, table.Columns, pgx.CopyFromFunc(readRow))
			return err
		})
		if err == nil {
			// Without statistics, the first queries would be planned as for an empty table.
			_, err = tx.ExecContext(ctx, "ANALYZE "+quoteIdentifiers(table.Name))
		}
		return err
	}
	statement, err := tx.PrepareContext(ctx, fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)",
		quoteIdentifiers(table.Name), quoteIdentifiers(table.Columns...), strings.Repeat(", ?", len(table.Columns)-1)))
	if err != nil {
		return err
	}
	defer statement.Close()
	for {
		row, err := readRow()
		if row == nil {
			return err
		}
		// readRow detects cancellation; a cancellable context here would cost one goroutine per row.
		if _, err := statement.ExecContext(context.WithoutCancel(ctx), row...); err != nil {
			return err
		}
	}
}

// copySequence copies the last ID generated, not the highest in use, so that a new pupil never gets the ID, and so the
// pseudonym and audit entries, of an erased one.
func copySequence(ctx context.Context, table database.Table, sourceTx, targetTx copyTx) (err error) {
	if table.GeneratedColumn == "" {
		return nil
	}
	var lastID sql.NullInt64
	if sourceTx.isPostgres {
		err = sourceTx.QueryRowContext(ctx, "SELECT pg_sequence_last_value(pg_get_serial_sequence($1, $2))", table.Name, table.GeneratedColumn).Scan(&lastID)
	} else {
		err = sourceTx.QueryRowContext(ctx, "SELECT max(seq) FROM sqlite_sequence WHERE name = ?", table.Name).Scan(&lastID)
	}
	if err != nil || lastID.Int64 == 0 {
		return err
	}
	if targetTx.isPostgres {
		_, err = targetTx.ExecContext(ctx, "SELECT setval(pg_get_serial_sequence($1, $2), $3)", table.Name, table.GeneratedColumn, lastID.Int64)
	} else {
		_, err = targetTx.ExecContext(ctx, "DELETE FROM sqlite_sequence WHERE name = $1; INSERT INTO sqlite_sequence VALUES ($1, $2)", table.Name, lastID.Int64)
	}
	return err
}

func quoteIdentifiers(names ...string) string {
	escaped := make([]string, len(names))
	for i, name := range names {
		escaped[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(escaped, ", ")
}
