package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"foothold/handlers"
	"foothold/internal/lms"
	"foothold/internal/secret"
	"foothold/mastery"
	"foothold/mastery/rewards"
	"foothold/mastery/training"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

type serveCommand struct {
	listenFlags
	storageFlags
	tutorFlags
	ssoFlags
	mailFlags
}

func (c *serveCommand) Run(ctx context.Context, streams console) (err error) {
	endpoint, err := c.listen(ctx)
	if err != nil {
		return err
	}
	defer endpoint.close()
	if err := c.salvageCompressedDatabase(ctx, streams); err != nil {
		return err
	}
	store, err := c.openStore(ctx)
	if database.IsDamaged(err) {
		return errors.Join(err, c.suggestRestore(ctx, streams))
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	switch school, err := store.Read(ctx).GetSchool(); {
	case err != nil:
		return err
	case !school.IsSetUp():
		if err := c.suggestRestore(ctx, streams); err != nil {
			return err
		}
	case school.IsDemo:
		fmt.Fprintln(streams.stderr, "This is the demo's simulated school. Look around it with foothold demo, or start your own in another folder with --data.")
	}
	return serveApp(ctx, endpoint, store, backup.NewManager(store, int(c.BackupDays)), streams,
		c.tutorFlags.configureOptions, c.ssoFlags.configureOptions, c.mailFlags.configureOptions)
}

// serveApp runs the web app and its background jobs until ctx is cancelled.
func serveApp(ctx context.Context, endpoint *endpoint, store *models.Store, backups *backup.Manager, streams console, configurers ...configureFunc) error {
	defer runtime.KeepAlive(newHeapBallast())
	log := endpoint.newLogger(streams.stderr)
	observe, stopMetrics, err := endpoint.serveMetrics(ctx, store, backups, streams.stdout)
	if err != nil {
		return err
	}
	defer stopMetrics()
	engine := mastery.New(store, time.Now, rand.Uint64())
	options := handlers.Options{
		Store:      store,
		Backups:    backups,
		Engine:     engine,
		LMS:        lms.NewService(engine),
		Passwords:  secret.NewPasswordHasher(secret.DefaultCost()),
		Log:        log,
		Now:        time.Now,
		BaseURL:    endpoint.baseURL,
		NetworkURL: endpoint.networkURL,
		Observe:    observe,
	}
	for _, configure := range configurers {
		if err := configure(&options); err != nil {
			return err
		}
	}
	app, err := handlers.New(ctx, options)
	if err != nil {
		return err
	}
	stopTLS, err := endpoint.startTLS(ctx, store.Options().Dir, log)
	if err != nil {
		return err
	}
	defer stopTLS()
	endpoint.printURLs(streams.stdout)
	fmt.Fprintln(streams.stdout, "Its data is in", store.Options().DescribeLocation())
	if err := printSetupLink(ctx, endpoint, store, streams); err != nil {
		return err
	}
	var jobGroup sync.WaitGroup
	defer jobGroup.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	jobs := slices.Concat(engine.Jobs(), training.NewService(engine).Jobs(), backups.Jobs(), store.Jobs(), options.LMS.Jobs())
	jobs = append(jobs, rewards.NewCacheJob(store))
	if options.Outbox != nil {
		jobs = append(jobs, options.Outbox.Jobs()...)
	}
	for _, job := range jobs {
		jobGroup.Go(func() { job.RunPeriodically(ctx, log) })
	}
	return endpoint.serve(ctx, app, log)
}

// printSetupLink prints a one-time link if the school is not set up, so that nobody else on the network can create the
// first account.
func printSetupLink(ctx context.Context, endpoint *endpoint, store *models.Store, streams console) error {
	if school, err := store.Read(ctx).GetSchool(); err != nil || school.IsSetUp() {
		return err
	}
	var token string
	err := store.Write(ctx, func(tx *models.Tx) (err error) {
		token, err = tx.IssueSetUpToken()
		return err
	})
	if err == nil {
		fmt.Fprintf(streams.stdout, "\nTo set it up, open this link. It works once, for 24 hours:\n\n    %s/setup/%s\n\n", endpoint.url(), token)
	}
	return err
}
