package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"foothold/handlers"
	"foothold/internal/demo"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// demoCommand does not read FOOTHOLD_DATA, which names the real school's data directory.
type demoCommand struct {
	listenFlags
	tutorFlags
	Data string `name:"data" placeholder:"DIR" help:"Keep the demo in this folder. Otherwise it is temporary."`
}

func (c *demoCommand) Run(ctx context.Context, streams console) (err error) {
	endpoint, err := c.listen(ctx)
	if err != nil {
		return err
	}
	defer endpoint.close()
	if c.Data == "" {
		if c.Data, err = os.MkdirTemp("", "foothold-demo-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(c.Data)) }()
	}
	store, err := backup.OpenStore(ctx, database.Options{Dir: c.Data})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	backups := backup.NewManager(store, 0)
	switch school, err := store.Read(ctx).GetSchool(); {
	case err != nil:
		return err
	case !school.IsSetUp():
		if listing, err := backups.List(ctx); err != nil || len(listing.Files) > 0 {
			return cmp.Or(err, fmt.Errorf("%s holds a school's backups: give the demo another folder, or none", c.Data))
		}
		if err := buildDemo(ctx, store); err != nil {
			return err
		}
	case !school.IsDemo:
		return fmt.Errorf("%s holds a real school: give the demo another folder, or none", c.Data)
	}
	fmt.Fprintln(streams.stdout, "This is a demo. Its school, children and answers are simulated.")
	return serveApp(ctx, endpoint, store, backups, streams, c.configureOptions, enableDemoSignIn)
}

func buildDemo(ctx context.Context, store *models.Store) error {
	defer runtime.KeepAlive(newHeapBallast())
	return demo.Build(ctx, store, time.Now())
}

func enableDemoSignIn(options *handlers.Options) error {
	options.Demo = true
	return nil
}
