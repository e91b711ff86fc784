package cli

import (
	"context"
	"errors"
	"fmt"

	"foothold/models"
	"foothold/models/backup"
)

type moveCommand struct{ storageFlags }

func (c *moveCommand) Run(ctx context.Context, streams console) error {
	if c.Database == "" {
		return errors.New("name the PostgreSQL database to move to with --database")
	}
	options, err := storageFlags{Data: c.Data}.resolveExistingOptions()
	if err != nil {
		return err
	}
	options.URL = c.Database
	rowCount, backupPath, err := backup.CopyToPostgres(ctx, options)
	if err != nil {
		return err
	}
	fmt.Fprintf(streams.stdout, "Copied %d rows, and every table's count matches. From now on, start Foothold with --database.\n"+
		"The old database is now the backup %s, and expires with the others.\n", rowCount, backupPath)
	return c.withStore(ctx, func(store *models.Store) error {
		return recordOperatorAudit(ctx, store, "Moved the school to PostgreSQL")
	})
}
