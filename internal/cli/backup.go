package cli

import (
	"context"
	"fmt"

	"foothold/models/backup"
)

type backupCommand struct {
	File string `name:"file" arg:"" help:"The file to make. It is compressed if its name ends in .zst."`
	storageFlags
}

func (c *backupCommand) Run(ctx context.Context, streams console) error {
	options, err := c.resolveExistingOptions()
	if err != nil {
		return err
	}
	if err := backup.Create(ctx, options, c.File); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Fprintf(streams.stdout, "Backed up to %s, and verified. It holds children's data, so keep it private.\n", c.File)
	return nil
}
