package testfixture

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/models/database"
)

// DumpTables returns the rows of each table of the SQLite file at path, as sorted text.
func DumpTables(t testing.TB, path string) map[string][]string {
	t.Helper()
	pool, err := database.ConnectFile(path, "")
	Must(t, err)
	defer pool.Close()
	tables, err := pool.ListTables(t.Context())
	Must(t, err)
	linesByTable := map[string][]string{}
	for _, table := range tables {
		linesByTable[table.Name] = dumpTable(t, pool, table)
	}
	return linesByTable
}

func dumpTable(t testing.TB, pool database.Pool, table database.Table) (lines []string) {
	t.Helper()
	rows, err := pool.QueryContext(t.Context(), `SELECT "`+strings.Join(table.Columns, `", "`)+`" FROM `+table.Name)
	Must(t, err)
	defer rows.Close()
	values, scanTargets := make([]any, len(table.Columns)), make([]any, len(table.Columns))
	for index := range values {
		scanTargets[index] = &values[index]
	}
	for rows.Next() {
		Must(t, rows.Scan(scanTargets...))
		lines = append(lines, fmt.Sprintf("%#v", values))
	}
	Must(t, rows.Err())
	slices.Sort(lines)
	return lines
}
