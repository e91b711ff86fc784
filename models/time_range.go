package models

import (
	"slices"
	"time"
)

// TimeRange is the half-open interval [From, Until).
type TimeRange struct{ From, Until time.Time }

// GetStartOfDay returns the first instant of the date of day, in day's time zone.
func GetStartOfDay(day time.Time) time.Time {
	start := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, day.Location())
	if start.Day() != day.Day() {
		_, start = start.ZoneBounds() // a daylight saving transition skipped midnight
	}
	return start
}

// ComputeDayRange returns the instants in location of the dates from firstDay to lastDay, inclusive.
func ComputeDayRange(firstDay, lastDay time.Time, location *time.Location) TimeRange {
	getStart := func(day time.Time) time.Time {
		const noon = 12 // exists on every date, unlike midnight
		return GetStartOfDay(time.Date(day.Year(), day.Month(), day.Day(), noon, 0, 0, 0, location))
	}
	return TimeRange{From: getStart(firstDay), Until: getStart(lastDay.AddDate(0, 0, 1))}
}

// PeriodsByPupil maps a pupil's ID to time ranges, which may overlap.
type PeriodsByPupil map[int64][]TimeRange

// Add adds period to those of pupilID.
func (p PeriodsByPupil) Add(pupilID int64, period TimeRange) { p[pupilID] = append(p[pupilID], period) }

// mergeTimeRanges returns the union of ranges as disjoint ranges, earliest first.
func mergeTimeRanges(ranges []TimeRange) (merged []TimeRange) {
	for _, next := range slices.SortedFunc(slices.Values(ranges), func(a, b TimeRange) int { return a.From.Compare(b.From) }) {
		if last := len(merged) - 1; last < 0 || next.From.After(merged[last].Until) {
			merged = append(merged, next)
		} else if next.Until.After(merged[last].Until) {
			merged[last].Until = next.Until
		}
	}
	return merged
}
