package testfixture

import (
	"database/sql"
	"testing"

	"foothold/models/database"
)

// OpenSQL opens the database that options specifies, bypassing the store. The caller closes it.
func OpenSQL(t testing.TB, options database.Options) *sql.DB {
	t.Helper()
	driver, source := "pgx", options.URL
	if source == "" {
		driver, source = "sqlite", options.FilePath()+"?_pragma=busy_timeout(10000)&_pragma=synchronous(OFF)&_pragma=cache_size(-64000)&_pragma=temp_store(2)"+
			"&_time_integer_format=unix_micro&_inttotime=1"
	}
	db, err := sql.Open(driver, source)
	Must(t, err)
	return db
}

// ExecSQL runs statement on the database that options specifies, bypassing the store, to simulate corruption.
func ExecSQL(t testing.TB, options database.Options, statement string, args ...any) {
	t.Helper()
	db := OpenSQL(t, options)
	defer db.Close()
	_, err := db.ExecContext(t.Context(), statement, args...)
	Must(t, err)
}
