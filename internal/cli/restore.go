package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"foothold/models"
	"foothold/models/backup"
)

type restoreCommand struct {
	File    string `name:"file" arg:"" help:"The backup, compressed or not."`
	Replace bool   `name:"replace" aliases:"force" help:"Replace the school in the data folder. It is kept among the backups."`
	storageFlags
}

func (c *restoreCommand) Run(ctx context.Context, streams console) error {
	options, err := c.resolveOptions()
	if err != nil {
		return err
	}
	backupPath, err := backup.Restore(ctx, options, c.File, c.Replace)
	if backupPath != "" {
		fmt.Fprintln(streams.stderr, "The database that was there is kept as", backupPath)
	}
	if errors.Is(err, backup.ErrDatabaseExists) {
		return fmt.Errorf("%s has a database already: stop Foothold and add --replace, or choose another folder with --data", options.Dir)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(streams.stdout, "Restored to %s. Repeat any erasure, password change or removal of access made since the backup.\n", options.DescribeLocation())
	return c.withStore(ctx, func(store *models.Store) error { return recordRestore(ctx, store, streams) })
}

// recordRestore audits a restore, and pauses the erasure of leavers, who may have come back since the backup.
func recordRestore(ctx context.Context, store *models.Store, streams console) error {
	var wasActive bool
	err := store.Write(ctx, func(tx *models.Tx) (err error) {
		if err = tx.RecordAudit(models.NewOperatorActor(), "Restored the school from a backup"); err == nil {
			wasActive, err = tx.PauseLeaverPolicy("a backup was restored")
		}
		return err
	})
	if err == nil && wasActive {
		fmt.Fprintln(streams.stderr, "Leavers will not be erased until an admin confirms their time limit again, under Admin, Settings.")
	}
	return err
}

// salvageCompressedDatabase decompresses a backup that was copied into the place of the database, and prints the result.
func (f storageFlags) salvageCompressedDatabase(ctx context.Context, streams console) error {
	options, err := f.resolveOptions()
	if err != nil {
		return err
	}
	salvage, err := backup.SalvageCompressedDatabase(ctx, options)
	if err != nil || salvage.OriginalPath == "" {
		return err
	}
	fmt.Fprintf(streams.stderr, "%s was a compressed backup. It is now decompressed, and the original is kept as %s\n", options.FilePath(), salvage.OriginalPath)
	if damagedBytes := salvage.SizeBytes - salvage.IntactBytes; damagedBytes > 0 {
		fmt.Fprintf(streams.stderr, "Up to %.1f of its %.1f MB are damaged, so pages that read those parts will fail.\n", float64(damagedBytes)/1e6, float64(salvage.SizeBytes)/1e6)
	}
	return nil
}

// suggestRestore prints the command that restores the latest automatic backup, if there is one.
// Call it when the database holds no school, or is damaged.
func (f storageFlags) suggestRestore(ctx context.Context, streams console) error {
	options, err := f.resolveOptions()
	if err != nil {
		return err
	}
	backupPath, err := backup.FindRestorable(ctx, options)
	if backupPath == "" {
		return err
	}
	command := "foothold restore " + quoteArgument(backupPath) + " --data " + quoteArgument(options.Dir)
	instruction := "If it is in PostgreSQL, start Foothold with --database. If it is lost, stop Foothold and run"
	if options.URL == "" {
		command += " --replace" // the database file exists, even if the start has only just created it
	} else {
		instruction = "Check the database URL. If the school is lost, stop Foothold and run this with the same --database"
	}
	fmt.Fprintf(streams.stderr, "No school can be read from the database, but there are backups of one, which are all kept.\n%s:\n\n    %s\n\n",
		instruction, command)
	return nil
}

var shellSafePattern = regexp.MustCompile(`^[\w./:-]+$`)

// quoteArgument quotes path as one argument for the operating system's shell.
func quoteArgument(path string) string {
	switch {
	case shellSafePattern.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	default:
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
}
