package models

import (
	"errors"
	"fmt"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
)

// Calendar returns the school's terms. It decodes TermDates, so keep the result out of a loop.
func (s School) Calendar() calendar.Calendar { return calendar.New(s.TimeZone, s.TermDates) }

// ComputeTermRange returns the instants of term in the school's time zone.
func (s School) ComputeTermRange(term calendar.Term) TimeRange {
	return s.ComputeDayRange(term.FirstDay, term.LastDay)
}

// ComputeDayRange returns the instants of the dates from firstDay to lastDay, inclusive, in the school's time zone.
func (s School) ComputeDayRange(firstDay, lastDay time.Time) TimeRange {
	return ComputeDayRange(firstDay, lastDay, s.Location())
}

// FormatTermDateField returns the name of the form field for the first or last day of term termNumber.
func FormatTermDateField(termNumber int, isLastDay bool) string {
	if isLastDay {
		return fmt.Sprint("last_", termNumber)
	}
	return fmt.Sprint("first_", termNumber)
}

// UpdateTermDates validates and saves the terms of the school year that starts in year.
func (tx *Tx) UpdateTermDates(year int, dates [calendar.TermsPerYear]calendar.TermDates) error {
	if err := tx.lockSchool(); err != nil {
		return err
	}
	school, err := tx.GetSchool()
	if err != nil {
		return err
	}
	updated, err := school.Calendar().SetYear(year, dates)
	if rejection, isRejected := errors.AsType[*calendar.DateError](err); isRejected {
		return apperror.Invalid(FormatTermDateField(rejection.TermNumber, rejection.IsLastDay), "%s", rejection.Message)
	}
	encoded, errEncode := updated.Encode()
	if err := errors.Join(err, errEncode); err != nil {
		return err
	}
	return tx.db.Model(&School{ID: schoolID}).Update("term_dates", encoded).Error
}
