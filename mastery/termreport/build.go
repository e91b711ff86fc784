package termreport

import (
	"cmp"
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/mastery/reportcomment"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

const (
	// maxStepCount limits a report to what a family is likely to do.
	maxStepCount = 2
	// A skill is a step after minFailureCount failures in the period, and a misconception after minMatchCount matching answers.
	minFailureCount, minMatchCount = 2, 2
	// For rolloverDays into a school year, a pupil's year may still be that of the year before. So may the year on a
	// departure within lateRolloverDays, since a late rollover writes one.
	rolloverDays, lateRolloverDays = 21, 120
)

// builder computes reports on one period from their histories.
type builder struct {
	period Period
	// now is in the school's time zone.
	now       time.Time
	terms     calendar.Calendar
	className string
	// rule is as of the period's end.
	rule   yearlevel.Rule
	learnt progress.LearntSkills
}

func (b builder) completeReport(r *Report, h *history, work []homework.Work) {
	var year int
	r.ClassName, year = b.findEnrolment(r.Pupil, h.departures)
	r.Levels = b.rule.Compare(b.listEndLevels(r.LearnerState.SelectionState.WorkingLevels, h), year)
	r.Effort = b.computeEffort(r.Pupil, h, work)

	gains, endStatuses := b.summarizeTransitions(h.transitions)
	var unsecured []Step
	answerCountsByTopic := map[item.Topic]int{}
	for _, skill := range slices.Backward(r.Domain.SkillGraph.Skills()) {
		counts, isPractised := h.countsBySkill[skill.ID]
		if !isPractised {
			continue
		}
		if answerCountsByTopic[skill.Topic] += counts.Total; answerCountsByTopic[skill.Topic] > answerCountsByTopic[r.MainTopic] {
			r.MainTopic = skill.Topic
		}
		status, hasLaterTransition := endStatuses[skill.ID]
		if !hasLaterTransition {
			status = r.GetSkillMastery(skill).Status
		}
		switch {
		case gains[skill.ID] > 0 && b.learnt.HasSkill(r.Pupil.ID, skill.ID):
			r.Learnt = append(r.Learnt, skill)
		case gains[skill.ID] > 0:
			r.AlreadyKnown = append(r.AlreadyKnown, skill)
		case status == bkt.Stuck, !status.IsMastered() && counts.Total-counts.Correct >= minFailureCount:
			unsecured = append(unsecured, Step{Skill: skill, IsStuck: status == bkt.Stuck})
		}
	}
	for _, skills := range [][]*item.Skill{r.Learnt, r.AlreadyKnown} {
		slices.SortStableFunc(skills, func(a, b *item.Skill) int { return b.Year - a.Year })
	}
	r.Steps = b.selectSteps(r.PupilProgress, h, unsecured)
	if b.period.ID != "" {
		r.Draft = r.draftComment()
	}
}

// findEnrolment returns the class name and year level of pupil at the period's end. The year is 0 if unknown.
func (b builder) findEnrolment(pupil models.Pupil, departures []models.Departure) (className string, year int) {
	className, year, recordedAt := b.className, pupil.Year, b.now.AddDate(0, 0, -rolloverDays)
	if index := slices.IndexFunc(departures, func(d models.Departure) bool { return !d.LeftAt.Before(b.period.Span.Until) }); index >= 0 {
		className, year, recordedAt = departures[index].ClassName, departures[index].Year, departures[index].LeftAt.AddDate(0, 0, -lateRolloverDays)
	}
	elapsedYears := b.terms.GetLatestTerm(recordedAt).Year - b.period.Term.Year
	return className, max(0, year-max(0, elapsedYears))
}

// listEndLevels returns the levels at the period's end: each of current that has not changed since, or else the stored one.
func (b builder) listEndLevels(current learner.WorkingLevels, h *history) (levels learner.WorkingLevels) {
	for _, level := range current {
		if level.UpdatedAt < b.period.Span.Until.Unix() {
			levels = append(levels, level)
		} else if stored := h.levels.LastLevels.Find(level.Strand); stored != nil {
			levels = append(levels, *stored)
		}
	}
	return levels
}

// summarizeTransitions returns each skill's net change to the secure count in the period, and the status at its end of each
// skill with a later transition. That status is exact only as to whether it is secure or stuck.
func (b builder) summarizeTransitions(transitions []models.StatusTransition) (gains map[item.SkillID]int, endStatuses map[item.SkillID]bkt.Status) {
	gains, endStatuses = map[item.SkillID]int{}, map[item.SkillID]bkt.Status{}
	for _, transition := range slices.Backward(transitions) {
		if transition.ReachedAt.Before(b.period.Span.Until) {
			gains[transition.SkillID] += transition.SecureCountDelta()
		} else {
			endStatuses[transition.SkillID] = transition.OldStatus
		}
	}
	return gains, endStatuses
}

// computeEffort counts unfinished homework only if it fell due in the period, before today and after pupil joined the class.
func (b builder) computeEffort(pupil models.Pupil, h *history, work []homework.Work) reportcomment.Effort {
	enrolledOn := calendar.ToDay(pupil.CreatedAt.In(b.now.Location()))
	lastPracticeOn := b.period.FirstDay
	for day := range h.days {
		if day.Before(enrolledOn) { // a paper quiz or a simulated history can predate the pupil's row
			enrolledOn = day
		}
		if day.After(lastPracticeOn) {
			lastPracticeOn = day
		}
	}
	effort := reportcomment.Effort{
		DayCount: len(h.days), IdleDayCount: calendar.CountDays(lastPracticeOn, b.period.LastDay),
		WeekCount: max(0, min(calendar.CountDays(enrolledOn, b.period.LastDay), calendar.CountDays(b.period.FirstDay, b.period.LastDay))+1) / calendar.DaysPerWeek,
	}
	for _, counts := range h.countsBySkill {
		effort.AnswerCount += counts.Total
	}
	joinedOn := enrolledOn
	if len(h.departures) > 0 {
		joinedOn = calendar.ToDay(h.departures[len(h.departures)-1].LeftAt.In(b.now.Location()))
	}
	for _, piece := range work {
		switch dueOn := piece.Assignment.DueDate(); {
		case piece.IsDone() && piece.CompletedAt.Before(b.period.Span.From):
		case piece.IsDone() && piece.CompletedAt.Before(b.period.Span.Until):
			effort.HomeworkCount, effort.FinishedHomeworkCount = effort.HomeworkCount+1, effort.FinishedHomeworkCount+1
		case piece.DaysLeft < 0 && !dueOn.After(b.period.LastDay) && dueOn.After(joinedOn):
			effort.HomeworkCount++
		}
	}
	return effort
}

// selectSteps adds the likely misconceptions that showed in the period to steps, and returns the most urgent: stuck skills,
// then misconceptions, then the skills with most failures.
func (b builder) selectSteps(pupil progress.PupilProgress, h *history, steps []Step) []Step {
	for _, misconception := range pupil.ListMisconceptions() {
		skill := h.findMatchedSkill(pupil, misconception)
		if skill == nil {
			continue
		}
		if index := slices.IndexFunc(steps, func(step Step) bool { return step.Skill == skill }); index >= 0 {
			steps[index].Misconception = cmp.Or(steps[index].Misconception, misconception)
		} else {
			steps = append(steps, Step{Skill: skill, Misconception: misconception})
		}
	}
	countFailures := func(step Step) int {
		return h.countsBySkill[step.Skill.ID].Total - h.countsBySkill[step.Skill.ID].Correct
	}
	slices.SortStableFunc(steps, func(a, b Step) int {
		return cmp.Or(b.computeUrgency()-a.computeUrgency(), countFailures(b)-countFailures(a), a.Skill.Year-b.Skill.Year)
	})
	steps = steps[:min(len(steps), maxStepCount)]
	for i, step := range steps {
		steps[i].IsUnchanged = pupil.GetSkillMastery(step.Skill).State.LastAnsweredAt < b.period.Span.Until.Unix()
	}
	return steps
}

func (s Step) computeUrgency() (urgency int) {
	if s.IsStuck {
		urgency += 2
	}
	if s.Misconception != nil {
		urgency++
	}
	return urgency
}

// findMatchedSkill returns the skill on which misconception showed most often, or nil if it has too few matches.
func (h *history) findMatchedSkill(pupil progress.PupilProgress, misconception *item.Misconception) (skill *item.Skill) {
	matchCount := 0
	for _, match := range h.matches {
		if match.MisconceptionID == misconception.ID {
			skill, matchCount = cmp.Or(skill, pupil.Domain.SkillGraph.Skill(match.SkillID)), matchCount+match.MatchCount
		}
	}
	if matchCount < minMatchCount || misconception.ParentDescription == "" {
		return nil
	}
	return skill
}
