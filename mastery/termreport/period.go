package termreport

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/internal/locale"
	"foothold/models"
)

const (
	// holidaySuffix follows a term's ID in that of the period that adds the holidays after it.
	holidaySuffix = "-holidays"
	// A page offers the terms since the class's first enrolment, within these limits. An earlier one opens by its ID.
	minListedTermCount, maxListedTermCount = 2, 8
)

// Period is the days that a report covers: a term, a term with the holidays after it, or chosen days.
type Period struct {
	// ID is empty for chosen days, which have no comment. Otherwise it is stored with comments.
	ID string
	// Term is the latest term on LastDay.
	Term        calendar.Term
	HasHolidays bool
	// FirstDay and LastDay are inclusive, at midnight UTC. LastDay is not after today.
	FirstDay, LastDay time.Time
	Span              models.TimeRange
}

// NewCustomPeriod returns the period from the date of first to that of last, which is not after today.
func NewCustomPeriod(school models.School, first, last time.Time) Period {
	days := calendar.Term{FirstDay: calendar.ToDay(first), LastDay: calendar.ToDay(last)}
	return Period{Term: school.Calendar().GetLatestTerm(last), FirstDay: days.FirstDay, LastDay: days.LastDay, Span: school.ComputeTermRange(days)}
}

func newTermPeriod(school models.School, term calendar.Term, hasHolidays bool, now time.Time) Period {
	id, lastDay := term.ID(), term.LastDay
	if hasHolidays {
		id, lastDay = id+holidaySuffix, school.Calendar().GetNextTerm(term).FirstDay.AddDate(0, 0, -1)
	}
	if today := calendar.ToDay(now); lastDay.After(today) {
		lastDay = today
	}
	period := NewCustomPeriod(school, term.FirstDay, lastDay)
	period.ID, period.HasHolidays = id, hasHolidays
	return period
}

// ParsePeriod returns the period with id. It returns ErrInvalid for the field "term" if there is none, or it has not begun.
// now is in the school's time zone.
func ParsePeriod(school models.School, id string, now time.Time) (Period, error) {
	termID, hasHolidays := strings.CutSuffix(id, holidaySuffix)
	term, isFound := school.Calendar().ParseTerm(termID)
	if !isFound || term.FirstDay.After(calendar.ToDay(now)) || hasHolidays && !term.HasEnded(now) {
		return Period{}, apperror.Invalid("term", "%s", locale.Mark("There is no report for that term. Choose one from the list."))
	}
	return newTermPeriod(school, term, hasHolidays, now), nil
}

// PeriodChoices is the periods that a page offers, latest first, and the one that it opens by default.
type PeriodChoices struct {
	Periods []Period
	Default Period
}

// LoadPeriodChoices returns the choices for the class with classID and for each of its pupils. The default is the latest
// term. In a holiday it includes the holidays only if most of the class's answers came after the term and the term has no
// comment, as in a school that is new to Foothold. The caller must have authorised access to the class or one of its pupils.
func (s *Service) LoadPeriodChoices(ctx context.Context, school models.School, classID int64) (choices PeriodChoices, err error) {
	tx, now, terms := s.engine.Store().Read(ctx), s.engine.Now().In(school.Location()), school.Calendar()
	pupils, errPupils := tx.ListClassPupils(models.NewOperatorActor(), classID)
	commentedIDs, errComments := tx.ListCommentedPeriods(models.ListPupilIDs(pupils))
	if err := errors.Join(errPupils, errComments); err != nil {
		return choices, err
	}
	enrolledAt := now
	for _, pupil := range pupils {
		if pupil.CreatedAt.Before(enrolledAt) {
			enrolledAt = pupil.CreatedAt.In(now.Location())
		}
	}
	latest := terms.GetLatestTerm(now)
	for term, count := latest, 0; count < minListedTermCount || count < maxListedTermCount && !term.HasEnded(enrolledAt); term, count = terms.GetPreviousTerm(term), count+1 {
		if term.HasEnded(now) && (count == 0 || slices.Contains(commentedIDs, term.ID()+holidaySuffix)) {
			choices.Periods = append(choices.Periods, newTermPeriod(school, term, true, now))
		}
		choices.Periods = append(choices.Periods, newTermPeriod(school, term, false, now))
	}
	choices.Default = newTermPeriod(school, latest, false, now)
	if !latest.HasEnded(now) {
		return choices, nil
	}
	withHolidays, termSpan := choices.Periods[0], choices.Default.Span
	counts, err := tx.CountAnswersByTimeRange(pupils, []models.TimeRange{termSpan, {From: termSpan.Until, Until: withHolidays.Span.Until}})
	if err == nil && counts[1].Total > counts[0].Total && !slices.Contains(commentedIDs, latest.ID()) {
		choices.Default = withHolidays
	}
	return choices, err
}
