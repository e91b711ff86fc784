package schoolwide

import (
	"cmp"
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/mastery/learner"
	"foothold/models"
)

// EarlierWeekCount is how many school weeks this week is compared with.
const EarlierWeekCount = 4

// UsagePeriod is the weeks over which use is measured. Each runs from Monday to Sunday in the school's time zone. A school
// week is one that has a day of term.
type UsagePeriod struct {
	ThisWeek models.TimeRange
	// EarlierWeeks are the last EarlierWeekCount school weeks before this week, newest first.
	EarlierWeeks []models.TimeRange
	// IsHoliday is set if this week is not a school week.
	IsHoliday bool
	// ActiveSince is the start of the second-last school week, which counts this week if it is one. A pupil who has answered
	// since then is active, so a holiday or a Monday morning makes nobody inactive.
	ActiveSince time.Time
}

// newUsagePeriod returns the period at now, which is in the school's time zone.
func newUsagePeriod(school models.School, now time.Time) UsagePeriod {
	computeWeekRange := func(monday time.Time) models.TimeRange {
		return school.ComputeDayRange(monday, monday.AddDate(0, 0, 6))
	}
	schoolCalendar, thisMonday := school.Calendar(), calendar.GetMonday(now)
	period := UsagePeriod{ThisWeek: computeWeekRange(thisMonday), IsHoliday: true}
	// Two terms can share a week, so each Monday must precede the last one taken.
	lastMonday := thisMonday
	for term := schoolCalendar.GetUpcomingTerm(now); len(period.EarlierWeeks) < EarlierWeekCount; term = schoolCalendar.GetPreviousTerm(term) {
		for _, week := range slices.Backward(term.ListWeeks()) {
			period.IsHoliday = period.IsHoliday && !week.Monday.Equal(thisMonday)
			if week.Monday.Before(lastMonday) && len(period.EarlierWeeks) < EarlierWeekCount {
				period.EarlierWeeks, lastMonday = append(period.EarlierWeeks, computeWeekRange(week.Monday)), week.Monday
			}
		}
	}
	period.ActiveSince = period.EarlierWeeks[0].From
	if period.IsHoliday {
		period.ActiveSince = period.EarlierWeeks[1].From
	}
	return period
}

// PupilUsage counts one pupil's scored answers in a UsagePeriod.
type PupilUsage struct {
	ThisWeekAnswerCount, EarlierAnswerCount int
	// LastAnsweredAt is rounded down to a quarter of an hour. It is zero if the pupil has never answered.
	LastAnsweredAt time.Time
}

func (period UsagePeriod) measureUsage(activity learner.Activity, now time.Time) PupilUsage {
	usage := PupilUsage{
		ThisWeekAnswerCount: activity.CountAnswers(period.ThisWeek.From, period.ThisWeek.Until), LastAnsweredAt: activity.FindLatestSlotStart(now),
	}
	for _, week := range period.EarlierWeeks {
		usage.EarlierAnswerCount += activity.CountAnswers(week.From, week.Until)
	}
	return usage
}

// UsageCounts is the number of answers in some weeks, and of the pupils who gave them.
type UsageCounts struct{ PupilCount, AnswerCount int }

func (counts *UsageCounts) addPupil(answerCount int) {
	counts.PupilCount, counts.AnswerCount = counts.PupilCount+min(answerCount, 1), counts.AnswerCount+answerCount
}

// ClassUsage is how much the current pupils of a class have practised, in whichever class they were then.
type ClassUsage struct {
	Class             models.Class
	PupilCount        int
	ThisWeek, Earlier UsageCounts
	// ActivePupilCount counts those who have answered since UsagePeriod.ActiveSince.
	ActivePupilCount int
	LastAnsweredAt   time.Time

	hasPendingPupil bool
}

func (u *ClassUsage) addPupil(usage PupilUsage, isPending bool, period UsagePeriod) {
	u.PupilCount++
	u.ThisWeek.addPupil(usage.ThisWeekAnswerCount)
	u.Earlier.addPupil(usage.EarlierAnswerCount)
	u.hasPendingPupil = u.hasPendingPupil || isPending
	if !usage.LastAnsweredAt.Before(period.ActiveSince) {
		u.ActivePupilCount++
	}
	if usage.LastAnsweredAt.After(u.LastAnsweredAt) {
		u.LastAnsweredAt = usage.LastAnsweredAt
	}
}

// UsageStatus classifies a class's use. A lower value is listed first.
type UsageStatus int

// The statuses.
const (
	// Stopped means that pupils have answered, but none is active.
	Stopped UsageStatus = iota
	NotStarted
	// PartlyUsing means that under half of the pupils are active.
	PartlyUsing
	NoPupils
	// Pending means that too few pupils are active, but that a replay may yet show more.
	Pending
	Using
)

// Name returns the status as the page and the spreadsheet word it.
func (status UsageStatus) Name() string {
	return [...]string{
		Stopped: "Stopped", NotStarted: "Not started", PartlyUsing: "Under half", NoPupils: "No pupils", Pending: "Updating", Using: "Using it",
	}[status]
}

// IsLow reports whether a class with pupils is known to make little or no use of Foothold.
func (status UsageStatus) IsLow() bool { return status <= PartlyUsing }

// ComputeStatus classifies u.
func (u *ClassUsage) ComputeStatus() UsageStatus {
	switch {
	case u.PupilCount == 0:
		return NoPupils
	case 2*u.ActivePupilCount >= u.PupilCount:
		return Using
	case u.hasPendingPupil:
		return Pending
	case u.LastAnsweredAt.IsZero():
		return NotStarted
	case u.ActivePupilCount == 0:
		return Stopped
	default:
		return PartlyUsing
	}
}

// ListClassesByStatus returns c.Classes sorted by status, and then by name.
func (c *Census) ListClassesByStatus() []*ClassUsage {
	return slices.SortedStableFunc(slices.Values(c.Classes), func(a, b *ClassUsage) int { return cmp.Compare(a.ComputeStatus(), b.ComputeStatus()) })
}

// HasAnswers reports whether any pupil has answered, or may have.
func (c *Census) HasAnswers() bool {
	return slices.ContainsFunc(c.Classes, func(u *ClassUsage) bool { return u.hasPendingPupil || !u.LastAnsweredAt.IsZero() })
}
