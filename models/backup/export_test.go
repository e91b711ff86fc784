package backup

import (
	"context"

	"foothold/models/database"
)

// CopyAtSchemaVersion creates target with the schema at version, and copies the rows of source in the tables and
// columns of that schema. A source with an older schema is migrated first. scratchDirectory must be empty.
func CopyAtSchemaVersion(ctx context.Context, version int64, source, target database.Options, scratchDirectory string) error {
	var pools []database.Pool
	for _, options := range []database.Options{source, target, {Dir: scratchDirectory}} {
		if options.URL == "" {
			if err := database.CreateFile(options); err != nil {
				return err
			}
		}
		pool, err := database.Connect(options)
		if err != nil {
			return err
		}
		defer pool.Close()
		pools = append(pools, pool)
	}
	for _, pool := range pools {
		if err := pool.MigrateTo(ctx, version); err != nil {
			return err
		}
	}
	tables, err := pools[2].ListTables(ctx)
	if err != nil {
		return err
	}
	_, err = copyTables(ctx, tables, pools[0], pools[1])
	return err
}
