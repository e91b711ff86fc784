package rewards

import (
	"slices"
	"testing"
	"time"

	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// timedInput is an action, delaySeconds after the previous screen.
type timedInput struct {
	action       tutor.Action
	delaySeconds int
}

// buildTask returns the attempts of one task, whose final state is that of last.
func buildTask(last models.EffortAttempt, inputs ...timedInput) (attempts []models.EffortAttempt) {
	for _, input := range inputs {
		last.AttemptNumber, last.Action = last.AttemptNumber+1, input.action
		last.MadeAt = last.MadeAt.Add(time.Duration(input.delaySeconds) * time.Second)
		attempts = append(attempts, last)
	}
	return attempts
}

var (
	solved                  = models.EffortAttempt{Purpose: learner.Practice, Stage: tutor.Solved}
	solutionShown           = models.EffortAttempt{Purpose: learner.Practice, Stage: tutor.SolutionShown}
	slowAnswer, quickAnswer = timedInput{tutor.Answer, 3}, timedInput{tutor.Answer, 2}
	slowPass, quickPass     = timedInput{tutor.DontKnow, 30}, timedInput{tutor.DontKnow, 1}
)

func TestTaskPoints(t *testing.T) {
	placement := models.EffortAttempt{Purpose: learner.Placement, Stage: tutor.Closed}
	assessment := models.EffortAttempt{Purpose: learner.Assessment, Stage: tutor.Closed, Outcome: learner.Correct}
	buildLesson := func(outcome learner.Outcome, inputs ...timedInput) []models.EffortAttempt {
		return buildTask(models.EffortAttempt{Purpose: learner.Lesson, Stage: tutor.Solved, Outcome: outcome}, inputs...)
	}
	for name, c := range map[string]struct {
		attempts []models.EffortAttempt
		expected int
	}{
		"incorrect every time":             {buildTask(solutionShown, slowAnswer, slowAnswer, slowAnswer), 1},
		"correct instantly":                {buildTask(solved, quickAnswer), 1},
		"one answer after a hint":          {buildTask(solutionShown, quickPass, slowAnswer, quickPass), 1},
		"only dont-know":                   {buildTask(solutionShown, slowPass, slowPass, slowPass), 0},
		"instant guesses until correct":    {buildTask(solved, quickAnswer, quickAnswer, quickAnswer), 0},
		"only a report":                    {buildTask(solutionShown, timedInput{tutor.Report, 30}), 0},
		"deliberate placement dont-know":   {buildTask(placement, slowPass), 1},
		"instant placement dont-know":      {buildTask(placement, quickPass), 0},
		"instant assessment answer":        {buildTask(assessment, quickAnswer), 0},
		"lesson worked through":            {buildLesson(learner.LessonWorked, slowPass, slowAnswer), 3},
		"lesson worked through in seconds": {buildLesson(learner.LessonWorked, slowAnswer, slowAnswer), 0},
		"lesson tapped through":            {buildLesson(learner.LessonTapped, slowPass, slowPass), 0},
		"unfinished lesson":                {buildLesson(learner.Unanswered, slowPass, slowAnswer), 0},
	} {
		if awards := listAwards(c.attempts); len(awards) != 1 || awards[0].points != c.expected {
			t.Errorf("%s: awards = %+v, expected one of %d points", name, awards, c.expected)
		}
	}
}

func TestLuckyGuessesEarnNothingAfterRepeatedGuessing(t *testing.T) {
	lucky, unlucky := buildTask(solved, quickAnswer), buildTask(solutionShown, quickAnswer, quickAnswer)
	var actual []int
	for _, earned := range listAwards(slices.Concat(unlucky, lucky, unlucky, lucky, buildTask(solved, slowAnswer))) {
		actual = append(actual, earned.points)
	}
	if expected := []int{0, 1, 0, 0, 1}; !slices.Equal(actual, expected) {
		t.Errorf("points = %v, expected %v", actual, expected)
	}
}

func TestWeekStartsAtMidnightAcrossDaylightSaving(t *testing.T) {
	sydney := models.School{TimeZone: "Australia/Sydney"}.Location()
	// Daylight saving ended on Sunday 5 April 2026.
	actual, expected := getStartOfWeek(time.Date(2026, 4, 5, 23, 59, 0, 0, sydney)), time.Date(2026, 3, 30, 0, 0, 0, 0, sydney)
	if !actual.Equal(expected) {
		t.Errorf("start of week = %v, expected %v", actual, expected)
	}
}
