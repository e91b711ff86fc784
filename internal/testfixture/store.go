// Package testfixture gives tests a real, empty database and one fixture school.
package testfixture

import (
	"database/sql"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"foothold/internal/secret"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// DatabaseVariable is the environment variable that holds the PostgreSQL URL for tests. If it is unset, they use
// SQLite.
const DatabaseVariable = "FOOTHOLD_TEST_DATABASE"

// NewDatabaseOptions returns the options of a new, empty database: a temporary directory or a new PostgreSQL schema.
// The database is removed when the test ends.
func NewDatabaseOptions(t testing.TB) database.Options {
	t.Helper()
	databaseURL := os.Getenv(DatabaseVariable)
	if databaseURL == "" {
		return database.Options{Dir: t.TempDir()}
	}
	server, err := sql.Open("pgx", databaseURL)
	Must(t, err)
	schema := "test_" + strings.ToLower(secret.GenerateToken())
	_, err = server.ExecContext(t.Context(), "CREATE SCHEMA "+schema)
	Must(t, err)
	t.Cleanup(func() {
		_, err := server.Exec("DROP SCHEMA " + schema + " CASCADE")
		Must(t, err)
		Must(t, server.Close())
	})
	schemaURL, err := url.Parse(databaseURL)
	Must(t, err)
	query := schemaURL.Query()
	query.Set("search_path", schema)
	schemaURL.RawQuery = query.Encode()
	return database.Options{Dir: t.TempDir(), URL: schemaURL.String()}
}

// Open opens a database, and closes it when the test ends.
func Open(t testing.TB, options database.Options) *models.Store {
	t.Helper()
	store, err := backup.OpenStore(t.Context(), options)
	Must(t, err)
	t.Cleanup(func() { Must(t, store.Close()) })
	return store
}

// OpenEmpty opens a migrated database that has no school.
func OpenEmpty(t testing.TB) *models.Store {
	t.Helper()
	return Open(t, NewDatabaseOptions(t))
}

// Must fails the test if err is not nil. Never call it inside a Write, which runs on another goroutine.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Clock is a fake clock that changes only on Advance.
type Clock struct {
	mutex sync.Mutex
	now   time.Time
}

// NewClock starts at 10 am on Monday 2 March 2026 in Sydney.
func NewClock() *Clock { return &Clock{now: time.Date(2026, time.March, 1, 23, 0, 0, 0, time.UTC)} }

// Now returns the current fake time.
func (c *Clock) Now() time.Time {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.now
}

// Advance adds duration to the current time.
func (c *Clock) Advance(duration time.Duration) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.now = c.now.Add(duration)
}
