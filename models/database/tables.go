package database

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"foothold/migrations"
)

// Table describes a table. It is read from SQLite's catalogue, so a new table needs no change here.
type Table struct {
	Name            string
	Columns         []string
	BooleanColumns  []string // SQLite stores these as integers
	GeneratedColumn string   // the {{id}} column, if any
	parentTables    []string
}

// ListTables lists a SQLite database's tables, each after those that it refers to.
func (p Pool) ListTables(ctx context.Context) ([]Table, error) {
	rows, err := p.QueryContext(ctx, `SELECT t.name,
			(SELECT group_concat(name, ' ' ORDER BY cid) FROM pragma_table_info(t.name)),
			(SELECT coalesce(group_concat(name, ' '), '') FROM pragma_table_info(t.name) WHERE type = 'BOOLEAN'),
			(SELECT coalesce(group_concat("table", ' '), '') FROM pragma_foreign_key_list(t.name) WHERE "table" <> t.name),
			(SELECT coalesce(max(name), '') FROM pragma_table_info(t.name) WHERE pk = 1 AND t.sql LIKE '%AUTOINCREMENT%')
		FROM sqlite_schema t WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite!_%' ESCAPE '!' AND t.name <> ?`, migrations.VersionTable)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var tables []Table
	for rows.Next() {
		var name, columns, booleans, parents, generated string
		if err := rows.Scan(&name, &columns, &booleans, &parents, &generated); err != nil {
			return nil, err
		}
		tables = append(tables, Table{name, strings.Fields(columns), strings.Fields(booleans), generated, strings.Fields(parents)})
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return sortTopologically(tables)
}

func sortTopologically(remaining []Table) (ordered []Table, err error) {
	for len(remaining) > 0 {
		next := slices.IndexFunc(remaining, func(child Table) bool {
			return !slices.ContainsFunc(remaining, func(other Table) bool { return slices.Contains(child.parentTables, other.Name) })
		})
		if next < 0 {
			return nil, errors.New("the foreign keys of the tables form a cycle")
		}
		ordered = append(ordered, remaining[next])
		remaining = slices.Delete(remaining, next, next+1)
	}
	return ordered, nil
}

// ListSchemaTables returns the tables that the migrations up to version create.
func ListSchemaTables(ctx context.Context, version int64) ([]Table, error) {
	pool, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	pool.SetMaxOpenConns(1) // each connection would have a database of its own
	empty := Pool{pool, migrations.SQLite}
	if err := empty.MigrateTo(ctx, version); err != nil {
		return nil, err
	}
	return empty.ListTables(ctx)
}
