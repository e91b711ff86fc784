// Package handlertest runs the whole web server in process for tests. [App] is the server over a fixture
// school, [Client] simulates a browser, and [Response] has the assertions. The other files hold the
// scenario steps that the tests of several features share.
//
// It imports package handlers, so only external test packages can import it from there or below.
package handlertest

import (
	"log/slog"
	"testing"
	"time"

	"foothold/handlers"
	"foothold/handlers/web"
	"foothold/internal/lms"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
)

// Day is 24 hours.
const Day = 24 * time.Hour

// App is the web server over a fixture school.
type App struct {
	*testfixture.School
	Options handlers.Options
	T       testing.TB
	Server  *web.Server
}

// NewApp returns a server over a new fixture school. Each of changes modifies its options.
func NewApp(t testing.TB, changes ...func(*handlers.Options)) *App {
	t.Helper()
	return NewAppWithSchool(t, testfixture.New(t), changes...)
}

// NewAppWithSchool returns a server over school. Each of changes modifies its options.
func NewAppWithSchool(t testing.TB, school *testfixture.School, changes ...func(*handlers.Options)) *App {
	t.Helper()
	a := &App{School: school, T: t, Options: handlers.Options{
		Store: school.Store, Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Now: school.Clock.Now,
		Engine: school.NewEngine(), Passwords: testfixture.NewPasswordHasher(), Backups: backup.NewManager(school.Store, 0),
	}}
	a.Options.LMS = lms.NewService(a.Options.Engine)
	a.Restart(changes...)
	return a
}

// Restart replaces the server with one whose options have changes applied. Login sessions stay valid.
func (a *App) Restart(changes ...func(*handlers.Options)) {
	a.T.Helper()
	for _, change := range changes {
		change(&a.Options)
	}
	var err error
	a.Server, err = handlers.New(a.T.Context(), a.Options)
	testfixture.Must(a.T, err)
}

// NewEmptyApp returns a server that has not been set up, and its set-up link.
func NewEmptyApp(t testing.TB) (a *App, link string) {
	t.Helper()
	databaseOptions, clock := testfixture.NewDatabaseOptions(t), testfixture.NewClock()
	databaseOptions.Now = clock.Now
	a = NewAppWithSchool(t, &testfixture.School{Store: testfixture.Open(t, databaseOptions), Clock: clock})
	return a, "/setup/" + a.IssueToken((*models.Tx).IssueSetUpToken)
}

// NewDemoSchool returns a school that is marked as a demo and has only an admin.
func NewDemoSchool(t testing.TB) *testfixture.School {
	school := &testfixture.School{Clock: testfixture.NewClock(), Store: testfixture.Open(t, testfixture.NewDatabaseOptions(t))}
	admin := models.User{Name: "Alex Moreau", Email: "admin@example.org", Role: models.RoleAdmin}
	school.Write(t, func(tx *models.Tx) error {
		return tx.SetUpSchool(models.School{Name: "Demo", Kind: models.KindSchool, TimeZone: "UTC", IsDemo: true}, &admin)
	})
	return school
}
