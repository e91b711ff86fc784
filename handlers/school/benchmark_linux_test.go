package school_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models/database"
)

var keptDirectory = flag.String("keep", "", "directory in which the benchmark's SQLite schools are built once and then reused")

// BenchmarkSchoolPage times the school page through the HTTP handler, with compression, as an admin.
func BenchmarkSchoolPage(b *testing.B) {
	for _, pupilCount := range []int{200, 2000} {
		b.Run(fmt.Sprint(pupilCount), func(b *testing.B) {
			options := prepareLargeSchool(b, pupilCount)
			// Each first request has a new store, engine and server, and so no cache but the operating system's.
			b.Run("first", func(b *testing.B) {
				handlertest.MeasurePage(b, "/teacher/school", func() *handlertest.Client { return startServer(b, options) })
			})
			admin := startServer(b, options)
			for _, page := range []struct{ name, path string }{
				{"repeat", ""}, {"behind", "/behind"}, {"cell", "/levels?year=5&strand=Number"},
				{"misconception", "/misconceptions/longer-is-larger"}, {"export", "/export/xlsx"},
			} {
				b.Run(page.name, func(b *testing.B) {
					handlertest.MeasurePage(b, "/teacher/school"+page.path, func() *handlertest.Client { return admin })
				})
			}
		})
	}
}

// prepareLargeSchool builds a school of pupilCount pupils unless one has been kept, and verifies its size.
func prepareLargeSchool(b *testing.B, pupilCount int) database.Options {
	options := testfixture.NewDatabaseOptions(b)
	if *keptDirectory != "" {
		options = database.Options{Dir: filepath.Join(*keptDirectory, fmt.Sprint(pupilCount))}
	}
	startTime := time.Now()
	if _, err := os.Stat(options.FilePath()); err != nil {
		buildLargeSchool(b, options, pupilCount)
	}
	db := testfixture.OpenSQL(b, options)
	defer db.Close()
	var answerCount, stateBytes int
	testfixture.Must(b, db.QueryRowContext(b.Context(), `SELECT (SELECT count(*) FROM questions WHERE outcome IN ('right', 'wrong', 'helped')),
		sum(length(notes) + length(beliefs) + length(estimates)) FROM learners`).Scan(&answerCount, &stateBytes))
	if answerCount < 1000*pupilCount {
		b.Fatalf("scored answer count = %d, expected at least %d", answerCount, 1000*pupilCount)
	}
	b.Logf("%d scored answers, %d bytes of learner state a pupil, ready in %s", answerCount, stateBytes/pupilCount, time.Since(startTime).Round(time.Second))
	return options
}

// startServer opens the school at options and loads its domain model, as the command serve does, and signs in its admin.
func startServer(b *testing.B, options database.Options) *handlertest.Client {
	clock := newBenchmarkClock()
	options.Now = clock.Now
	a := handlertest.NewAppWithSchool(b, &testfixture.School{Store: testfixture.Open(b, options), Clock: clock})
	_, err := a.Options.Engine.GetDomainModel(b.Context())
	testfixture.Must(b, err)
	admin, err := a.Store.Read(b.Context()).GetUserByEmail("admin@example.org")
	testfixture.Must(b, err)
	return a.SignInAdult(admin)
}
