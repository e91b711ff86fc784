package practice_test

import (
	"slices"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
)

func TestFeedbackOnAChoiceIsTentativeUntilAnswersFavourTheMisconception(t *testing.T) {
	const misconceptionID, maxScreenCount = "longer-is-larger", 400
	a := handlertest.NewApp(t)
	page, matchCount := a.StartPractice("compare-decimals"), 0
	for range maxScreenCount {
		if page.Find("#answer-form").Length() == 0 {
			if page = page.SubmitForm("#next", handlertest.Fields{"skill": "compare-decimals"}).FollowRedirect(); page.Find("#answer-form").Length() == 0 {
				continue
			}
		}
		stored := a.GetQuestion(page)
		q := stored.Task.Question
		isDetected := slices.ContainsFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == misconceptionID })
		if stored.AttemptCount > 0 || !isDetected || !q.Body.Traits().IsSingleChoice {
			page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect()
			continue
		}
		page = a.SubmitAnswer(page, testfixture.AnswerWithMisconception(misconceptionID)).FollowRedirect()
		matchCount++
		if feedback := page.GetText(".tutor"); !strings.Contains(feedback, "Maybe ") {
			if matchCount == 1 {
				t.Errorf("feedback on the first match = %q, expected it to be tentative", feedback)
			}
			return
		}
	}
	t.Errorf("feedback is still tentative after %d matches", matchCount)
}
