package retention

import (
	"slices"
	"time"

	"foothold/internal/curriculum/item"
)

const (
	oneWeekDayCount, fourWeeksDayCount = 7, 28
	// minStageGapDayCount separates the first answer of OneWeek from the opening of FourWeeks, for a pupil who is late.
	minStageGapDayCount = 7
	// maxStageAnswerCount ends a stage that its answers have not decided.
	maxStageAnswerCount = 8
)

// Evaluate returns the follow-up on target, which was retaught at taughtAt, in the school's time zone. answers are the
// pupil's since then, in order of time; those of the exit slip are taken first, whenever they were recorded.
func Evaluate(target item.MisconceptionID, taughtAt time.Time, answers []Answer) Result {
	e := evaluator{Result: Result{Misconception: target}}
	oneWeek, fourWeeks := &e.Stages[OneWeek], &e.Stages[FourWeeks]
	e.Stages[ExitSlip].OpensAt, oneWeek.OpensAt, fourWeeks.OpensAt = taughtAt, addDays(taughtAt, oneWeekDayCount), addDays(taughtAt, fourWeeksDayCount)

	slip := slices.DeleteFunc(slices.Clone(answers), func(a Answer) bool { return !a.IsExitSlip })
	others := slices.DeleteFunc(slices.Clone(answers), func(a Answer) bool { return a.IsExitSlip })
	firstWeek, later := splitAt(others, oneWeek.OpensAt)
	e.addStage(ExitSlip, slip, len(slip) > 0)
	e.addPeriod(Period{Stage: ExitSlip, IsBetweenStages: true, Answers: firstWeek})

	var last []Answer
	if detecting := filterDetecting(later, target); len(detecting) > 0 {
		if earliest := addDays(detecting[0].At.In(taughtAt.Location()), minStageGapDayCount); earliest.After(fourWeeks.OpensAt) {
			fourWeeks.OpensAt = earliest
		}
		later, last = splitAt(later, fourWeeks.OpensAt)
	}
	e.addRecheck(OneWeek, later)
	e.addRecheck(FourWeeks, last)
	return e.Result
}

// addDays returns the start of the day that is dayCount days after that of instant, in its time zone.
func addDays(instant time.Time, dayCount int) time.Time {
	return time.Date(instant.Year(), instant.Month(), instant.Day()+dayCount, 0, 0, 0, 0, instant.Location())
}

func splitAt(answers []Answer, instant time.Time) (before, after []Answer) {
	index := slices.IndexFunc(answers, func(a Answer) bool { return !a.At.Before(instant) })
	if index < 0 {
		return answers, nil
	}
	return answers[:index], answers[index:]
}

// evaluator carries the latest decision on each misconception from one period to the next.
type evaluator struct {
	Result
	targetState ruleState
	// replacements are the other misconceptions that are present, the latest first.
	replacements []item.MisconceptionID
	wasCured     bool
}

// addRecheck gives stage the shortest prefix of answers that completes it, and adds the rest as the period that follows.
func (e *evaluator) addRecheck(stage Stage, answers []Answer) {
	length, isComplete := 0, false
	for length < len(answers) && !isComplete {
		length++
		targetState, others := e.decideAll(stageRule, answers[:length])
		isComplete = targetState != undecided || len(others) > 0 || len(filterDetecting(answers[:length], e.Misconception)) >= maxStageAnswerCount
	}
	e.addStage(stage, answers[:length], isComplete)
	e.addPeriod(Period{Stage: stage, IsBetweenStages: true, Answers: answers[length:]})
}

func (e *evaluator) addStage(stage Stage, answers []Answer, isComplete bool) {
	result := &e.Stages[stage]
	result.Finding, result.IsComplete = e.addPeriod(Period{Stage: stage, Answers: answers}), isComplete
	for _, a := range filterDetecting(answers, e.Misconception) {
		if result.AnswerCount++; a.IsCorrect {
			result.CorrectCount++
		} else if a.Matches(e.Misconception) {
			result.MatchCount++
		}
	}
}

// decideAll returns the state of the target from answers, and the other misconceptions that they show to be present.
func (e *evaluator) decideAll(rule decisionRule, answers []Answer) (targetState ruleState, others []item.MisconceptionID) {
	matchCounts := map[item.MisconceptionID]int{}
	for _, a := range answers {
		for _, id := range a.Matched {
			if matchCounts[id]++; id != e.Misconception && matchCounts[id] == 1 {
				others = append(others, id)
			}
		}
	}
	others = slices.DeleteFunc(others, func(id item.MisconceptionID) bool { return rule.decideState(answers, id, e.Misconception) != present })
	slices.SortStableFunc(others, func(a, b item.MisconceptionID) int { return matchCounts[b] - matchCounts[a] })
	targetState = rule.decideState(answers, e.Misconception, e.Misconception)
	// A pupil who follows another rule gives few correct answers, so the lack of any match is what shows that the target has gone.
	if len(others) > 0 && matchCounts[e.Misconception] == 0 && len(filterDetecting(answers, e.Misconception)) >= rule.minMatchCount {
		targetState = absent
	}
	return targetState, others
}

// addPeriod applies the answers of period, and returns its Finding.
func (e *evaluator) addPeriod(period Period) Finding {
	if len(period.Answers) == 0 {
		return Finding{}
	}
	rule := stageRule
	if period.IsBetweenStages {
		rule = betweenStagesRule
	}
	targetState, others := e.decideAll(rule, period.Answers)
	remaining := slices.DeleteFunc(slices.Clone(e.replacements), func(id item.MisconceptionID) bool {
		return slices.Contains(others, id) || rule.decideState(period.Answers, id, e.Misconception) == absent
	})
	isDecisive := targetState != undecided || len(others) > 0 || len(remaining) < len(e.replacements)
	if e.replacements = append(others, remaining...); targetState != undecided {
		e.targetState = targetState
	}
	if isDecisive {
		e.Finding = e.computeFinding(period.Stage == FourWeeks && !period.IsBetweenStages)
		period.Finding, e.wasCured = e.Finding, e.wasCured || e.Verdict.IsCured()
	}
	e.Periods = append(e.Periods, period)
	return period.Finding
}

func (e *evaluator) computeFinding(isLastStage bool) Finding {
	switch {
	case e.targetState == present && e.wasCured:
		return Finding{Verdict: Relapsed}
	case e.targetState == present:
		return Finding{Verdict: Persisting}
	case len(e.replacements) > 0:
		return Finding{Verdict: Swapped, Replacement: e.replacements[0]}
	case e.targetState == undecided:
		return Finding{}
	case e.Verdict == Confirmed, e.Verdict == Cured && isLastStage:
		return Finding{Verdict: Confirmed}
	default:
		return Finding{Verdict: Cured}
	}
}
