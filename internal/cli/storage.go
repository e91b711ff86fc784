package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// storageFlags locate the school's database. Every command that opens it embeds them.
type storageFlags struct {
	Data       string `name:"data" env:"FOOTHOLD_DATA" placeholder:"DIR" help:"The data folder (default: foothold-data in your home folder)."`
	Database   string `name:"database" env:"FOOTHOLD_DATABASE" placeholder:"URL" help:"A PostgreSQL URL, to use instead of SQLite."`
	BackupDays uint16 `name:"backup-days" env:"FOOTHOLD_BACKUP_DAYS" placeholder:"N" help:"How many days automatic backups are kept (default: 7)."`
	NoBackups  bool   `name:"no-backups" env:"FOOTHOLD_NO_BACKUPS" help:"Make no automatic backups, as you make your own."`
}

// resolveOptions returns the database options for the flags. The default data directory is independent of the working
// directory, so that every start finds the same school.
func (f storageFlags) resolveOptions() (options database.Options, err error) {
	if f.Data == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return options, fmt.Errorf("%w: name a data folder with --data", err)
		}
		f.Data = filepath.Join(home, "foothold-data")
	}
	options = database.Options{URL: f.Database, NoBackups: f.NoBackups}
	options.Dir, err = filepath.Abs(f.Data)
	return options, err
}

// resolveExistingOptions is resolveOptions, but returns an error if the SQLite database does not exist or has moved.
func (f storageFlags) resolveExistingOptions() (database.Options, error) {
	options, err := f.resolveOptions()
	if err != nil || f.Database != "" {
		return options, err
	}
	if backup.HasMoved(options) {
		return options, backup.ErrMoved
	}
	if _, err := os.Stat(options.FilePath()); errors.Is(err, os.ErrNotExist) {
		return options, fmt.Errorf("there is no Foothold database in %s: name its folder with --data", options.Dir)
	}
	return options, nil
}

// openStore opens the school's database, and creates it if it does not exist.
func (f storageFlags) openStore(ctx context.Context) (*models.Store, error) {
	options, err := f.resolveOptions()
	if err != nil {
		return nil, err
	}
	return backup.OpenStore(ctx, options)
}

func recordOperatorAudit(ctx context.Context, store *models.Store, action string) error {
	return store.Write(ctx, func(tx *models.Tx) error { return tx.RecordAudit(models.NewOperatorActor(), "%s", action) })
}

// withStore calls use with the school's database, which must exist, and then closes it.
func (f storageFlags) withStore(ctx context.Context, use func(*models.Store) error) error {
	if _, err := f.resolveExistingOptions(); err != nil {
		return err
	}
	store, err := f.openStore(ctx)
	if err != nil {
		return err
	}
	return errors.Join(use(store), store.Close())
}
