package models

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/callbacks"
	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
)

// ErrCorruptRow means that a stored value does not have its column's type.
var ErrCorruptRow = errors.New("corrupt row")

// getRow returns the query's first row, or ErrNotFound, or ErrCorruptRow if that row cannot be scanned.
func getRow[Row any](query *gorm.DB) (Row, error) {
	var row Row
	result := query.Find(&row)
	if result.Error != nil && result.RowsAffected > 0 {
		return row, fmt.Errorf("%w: %w", ErrCorruptRow, result.Error)
	}
	return row, requireAffectedRow(result)
}

// listRows returns the query's rows.
func listRows[Row any](query *gorm.DB) ([]Row, error) {
	var rows []Row
	err := query.Find(&rows).Error
	return rows, err
}

// requireAffectedRow returns a statement's error, or ErrNotFound if it matched no row.
func requireAffectedRow(result *gorm.DB) error {
	if result.Error == nil && result.RowsAffected == 0 {
		return apperror.ErrNotFound
	}
	return result.Error
}

// upsertRows creates rows, or replaces those with the same primary key.
func upsertRows[Row any](tx *Tx, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.db.Clauses(clause.OnConflict{UpdateAll: true}).Create(&rows).Error
}

// insertRows creates rows, of which there may be none.
func insertRows[Row any](tx *Tx, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.db.Create(&rows).Error
}

// insertMissingRows creates those of rows that violate no unique constraint.
func insertMissingRows[Row any](tx *Tx, rows ...Row) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&rows).Error
}

// runSteps calls steps in order, and returns the first error.
func runSteps(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// forEachRow scans each of the query's rows into targets and calls yield.
func forEachRow(query *gorm.DB, yield func(), targets ...any) error {
	rows, err := query.Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return cmp.Or(rows.Err(), fmt.Errorf("%w: %w", ErrCorruptRow, err))
		}
		yield()
	}
	return rows.Err()
}

// forEachScannableRow is forEachRow, except that it skips a corrupt row.
func forEachScannableRow(query *gorm.DB, yield func(), targets ...any) error {
	rows, err := query.Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if rows.Scan(targets...) == nil {
			yield()
		}
	}
	return rows.Err()
}

// scanRow scans the query's only row into targets, or returns ErrNotFound.
func scanRow(query *gorm.DB, targets ...any) error {
	notFound := apperror.ErrNotFound
	err := forEachRow(query, func() { notFound = nil }, targets...)
	return cmp.Or(err, notFound)
}

// forEachReadableRow streams the query's rows to yield, and stops at yield's first error.
// It skips a row that cannot be scanned, which would fail the whole of a Find.
func forEachReadableRow[Row any](query *gorm.DB, yield func(Row) error) error {
	rows, err := query.Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	scanner := query.Session(&gorm.Session{NewDB: true}) // query itself would keep a row's error
	var row Row
	for err == nil && rows.Next() {
		if scanner.ScanRows(rows, &row) != nil {
			continue
		}
		// Unlike Find, ScanRows calls no hook.
		if hook, hasHook := any(&row).(callbacks.AfterFindInterface); !hasHook || hook.AfterFind(scanner) == nil {
			err = yield(row)
		}
	}
	return cmp.Or(err, rows.Err())
}

// countRows returns the query's row count.
func countRows(query *gorm.DB) (int, error) {
	var rowCount int64
	err := query.Count(&rowCount).Error
	return int(rowCount), err
}

// filterBeforeID restricts query to rows whose idColumn is below beforeID, for keyset pagination. A beforeID of 0 adds
// no condition.
func filterBeforeID(query *gorm.DB, idColumn string, beforeID int64) *gorm.DB {
	if beforeID > 0 {
		return query.Where(idColumn+" < ?", beforeID)
	}
	return query
}

func findRow[Row any](rows []Row, matches func(Row) bool) (zero Row, err error) {
	if index := slices.IndexFunc(rows, matches); index >= 0 {
		return rows[index], nil
	}
	return zero, apperror.ErrNotFound
}
