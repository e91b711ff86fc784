// Package loadtest benchmarks the real program's commands, and its server over loopback HTTP against a minimal
// baseline.
package loadtest

import (
	"flag"
	"fmt"
	"os"
	"runtime/pprof"
	"testing"
	"time"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/models"
	"foothold/models/database"
)

var (
	pupilCount      = flag.Int("pupils", 2000, "pupils in the school")
	answersPerPupil = flag.Int("history", 1000, "stored answers per pupil")
	keepDirectory   = flag.String("keep", "", "a directory in which to keep the school, on SQLite, for the next run")
)

const classSize = 30

// profileVariable, if set, names the file to which the server writes its CPU profile.
const profileVariable = "FOOTHOLD_TEST_CPU_PROFILE"

func TestMain(m *testing.M) {
	if directory := os.Getenv(baselineVariable); directory != "" {
		serveBaseline(directory)
	}
	if path := os.Getenv(profileVariable); path != "" && os.Getenv("FOOTHOLD_ADDR") != "" {
		file, err := os.Create(path)
		exitOnError(err)
		exitOnError(pprof.StartCPUProfile(file))
	}
	browsertest.Main(m, printProcessStatus, pprof.StopCPUProfile)
}

// school is a seeded database, from which the benchmark reads the answer keys.
type school struct {
	options database.Options
	store   *models.Store
	pupils  []models.Pupil
}

// getBenchmarkOptions returns the directory named by -keep, or else a temporary database.
func getBenchmarkOptions(b *testing.B) database.Options {
	b.Helper()
	if *keepDirectory == "" {
		return testfixture.NewDatabaseOptions(b)
	}
	return database.Options{Dir: *keepDirectory}
}

// openSchool opens the database, and seeds it unless an earlier run kept it.
func openSchool(tb testing.TB, options database.Options, pupilCount, answerCount int) school {
	tb.Helper()
	s := school{options: options}
	if _, err := os.Stat(options.FilePath()); err != nil {
		seedSchool(tb, testfixture.NewAt(tb, options), pupilCount, answerCount)
	}
	s.store = testfixture.Open(tb, options)
	var err error
	s.pupils, err = s.store.Read(tb.Context()).ListPupils(models.NewOperatorActor(), models.IsTeacher)
	testfixture.Must(tb, err)
	return s
}

// seedSchool adds pupilCount simulated pupils in classes of the fixture's teacher. The fixture's parent is guardian of
// the first.
func seedSchool(tb testing.TB, fixture *testfixture.School, pupilCount, answerCount int) {
	tb.Helper()
	pupils := make([]models.Pupil, pupilCount)
	fixture.Write(tb, func(tx *models.Tx) error {
		var class models.Class
		for i := range pupils {
			if i%classSize == 0 {
				class = models.Class{Name: fmt.Sprint("Room ", i/classSize), Year: 3 + i/classSize%5}
				if err := tx.CreateClass(&class, fixture.Teacher.ID); err != nil {
					return err
				}
			}
			pupils[i] = models.Pupil{GivenName: fmt.Sprint("Child", i), ClassID: class.ID, Year: class.Year}
		}
		if err := tx.CreatePupils(pupils); err != nil {
			return err
		}
		return tx.AddGuardian(pupils[0].ID, fixture.Parent.ID)
	})
	testfixture.SeedHistory(tb, mastery.New(fixture.Store, time.Now, 1), pupils, answerCount)
	testfixture.Must(tb, fixture.Store.Close())
}
