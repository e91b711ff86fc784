package models

import (
	"bytes"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"gorm.io/gorm"
)

// sortByName sorts rows in Unicode collation order, in which Émile precedes Zoë and 2B precedes 10A.
// Rows with equal names keep their order. Sorting in Go gives both databases the same order.
func sortByName[Row namedRow](rows []Row) {
	collator := collate.New(language.English, collate.Numeric, collate.IgnoreCase)
	var buffer collate.Buffer
	type keyedRow struct {
		key []byte
		row Row
	}
	keyedRows := make([]keyedRow, len(rows))
	for i, row := range rows {
		keyedRows[i] = keyedRow{collator.KeyFromString(&buffer, row.sortName()), row}
	}
	slices.SortStableFunc(keyedRows, func(a, b keyedRow) int { return bytes.Compare(a.key, b.key) })
	for i, keyed := range keyedRows {
		rows[i] = keyed.row
	}
}

// namedRow is a row that is listed by name.
type namedRow interface{ sortName() string }

func (c Class) sortName() string               { return c.Name }
func (g Group) sortName() string               { return g.Name }
func (u User) sortName() string                { return u.Name }
func (p Pupil) sortName() string               { return p.FullName() }
func (e GuardianInviteEmail) sortName() string { return e.Pupil().FullName() }

// listByName returns the rows of query sorted by name, and then by id.
func listByName[Row namedRow](query *gorm.DB) ([]Row, error) {
	rows, err := listRows[Row](query.Order("id"))
	sortByName(rows)
	return rows, err
}
