package termreport

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/mastery/growth"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/models"
)

// ListClassReports returns, by name, the reports of the current pupils of a class that teacher teaches, in a fixed number of
// queries. If onlyPupilID is not 0, it omits the other pupils.
func (s *Service) ListClassReports(ctx context.Context, teacher models.Actor, school models.School, class models.Class, period Period, onlyPupilID int64) ([]Report, error) {
	pupils, err := s.engine.Store().Read(ctx).ListClassPupils(teacher, class.ID)
	pupils = slices.DeleteFunc(pupils, func(pupil models.Pupil) bool { return onlyPupilID != 0 && pupil.ID != onlyPupilID })
	if err != nil || len(pupils) == 0 {
		return nil, err
	}
	return s.listReports(ctx, school, class, pupils, period)
}

// LoadReport returns the report of pupil. The caller must have authorised access to the pupil.
func (s *Service) LoadReport(ctx context.Context, school models.School, pupil models.Pupil, period Period) (Report, error) {
	class, err := s.engine.Store().Read(ctx).GetClass(models.NewOperatorActor(), pupil.ClassID)
	if err != nil {
		return Report{}, err
	}
	reports, err := s.listReports(ctx, school, class, []models.Pupil{pupil}, period)
	if err != nil {
		return Report{}, err
	}
	return reports[0], nil
}

func (s *Service) listReports(ctx context.Context, school models.School, class models.Class, pupils []models.Pupil, period Period) ([]Report, error) {
	tx, now, pupilIDs := s.engine.Store().Read(ctx), s.engine.Now().In(school.Location()), models.ListPupilIDs(pupils)
	progresses, err := s.progress.ListPupilProgress(ctx, pupils...)
	if err != nil {
		return nil, err
	}
	domain := progresses[0].Domain
	histories, errHistories := loadHistories(tx, pupils, period, now)
	learnt, errLearnt := progress.LoadLearntSkills(tx, period.Span, pupilIDs...)
	growthByPupil, errGrowth := s.progress.LoadGrowth(ctx, period.Span, learnt, progresses...)
	workByPupil, errWork := homework.ListWorkSetBetween(tx, domain.SkillGraph, pupilIDs, period.FirstDay, period.LastDay, now)
	languages, errLanguages := tx.LoadFamilyLanguages(pupils)
	comments, errComments := tx.LoadReportComments(pupilIDs, period.ID)
	if err := errors.Join(errHistories, errGrowth, errLearnt, errWork, errLanguages, errComments); err != nil {
		return nil, err
	}
	b := builder{period: period, now: now, terms: school.Calendar(), className: class.Name, learnt: learnt}
	endAt := now
	if !period.Span.Until.After(now) {
		endAt = period.Span.Until.Add(-time.Second)
	}
	b.rule = progress.NewYearLevelRule(school, domain.Scales, endAt)
	reports := make([]Report, len(pupils))
	for i, id := range pupilIDs {
		progresses[i].Now = now
		reports[i] = Report{PupilProgress: progresses[i], Language: languages[id], Growth: growthByPupil[id], Saved: comments[id]}
		b.completeReport(&reports[i], histories[id], workByPupil[id])
	}
	return reports, nil
}

// history is one pupil's rows that bear on a period.
type history struct {
	// countsBySkill, days and matches cover the period. days holds dates in the school's time zone.
	countsBySkill map[item.SkillID]models.AnswerCounts
	days          map[time.Time]bool
	matches       []models.SkillMatchCount
	// transitions and departures run from the period's start to now, oldest first.
	transitions []models.StatusTransition
	departures  []models.Departure
	// levels has the last stored level of each strand up to the period's end.
	levels growth.Evidence
}

func loadHistories(tx *models.Tx, pupils []models.Pupil, period Period, now time.Time) (map[int64]*history, error) {
	pupilIDs, span := models.ListPupilIDs(pupils), period.Span
	histories := make(map[int64]*history, len(pupils))
	for _, id := range pupilIDs {
		histories[id] = &history{countsBySkill: map[item.SkillID]models.AnswerCounts{}, days: map[time.Time]bool{}}
	}
	errAnswers := tx.ForEachAnswerOutcome(pupils, span, func(pupilID int64, answer models.AnswerOutcome) {
		h := histories[pupilID]
		counts := h.countsBySkill[answer.SkillID]
		if counts.Total++; answer.Outcome == learner.Correct {
			counts.Correct++
		}
		h.countsBySkill[answer.SkillID], h.days[calendar.ToDay(answer.AnsweredAt.In(now.Location()))] = counts, true
	})
	matches, errMatches := tx.CountMatchesBySkill(pupilIDs, span)
	for _, match := range matches {
		histories[match.PupilID].matches = append(histories[match.PupilID].matches, match)
	}
	transitions, errTransitions := tx.ListStatusTransitions(span.From, pupilIDs...)
	for _, transition := range transitions {
		histories[transition.PupilID].transitions = append(histories[transition.PupilID].transitions, transition)
	}
	departures, errDepartures := tx.ListDeparturesSince(pupilIDs, span.From)
	for _, departure := range departures {
		histories[departure.PupilID].departures = append(histories[departure.PupilID].departures, departure)
	}
	// Every level expires within a year.
	entries, errEntries := tx.ListBoundaryLevelEntries(pupils, models.TimeRange{From: span.Until.AddDate(-1, 0, 0), Until: span.Until})
	for _, entry := range entries {
		histories[entry.PupilID].levels.AddLevel(entry.ToWorkingLevel())
	}
	return histories, errors.Join(errAnswers, errMatches, errTransitions, errDepartures, errEntries)
}
