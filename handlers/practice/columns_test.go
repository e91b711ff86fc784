package practice_test

import (
	"net/url"
	"slices"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/views/ui"
)

func TestColumnsKeepEntriesWithoutJavaScript(t *testing.T) {
	a := handlertest.NewApp(t)
	// Every question of this skill is a short division in columns, with a quotient of at least three digits.
	page := a.StartPractice("zeros-in-division")
	question := a.GetQuestion(page)
	fields := make([]string, len(question.Task.Question.Body.Columns.MustWork().ListInputs()))
	postCells := func() *handlertest.Response {
		return page.Client.PostValues(page.Find("#answer-form").AttrOr("action", ""), url.Values{
			"answer": fields, "try": {"1"}, ui.OwnerField: {ui.FormatOwner(a.Pupil.Actor())},
		})
	}
	assertCells := func(response *handlertest.Response) {
		t.Helper()
		actual := response.Find("[name=answer]").Map(func(_ int, cell *goquery.Selection) string { return cell.AttrOr("value", "") })
		if !slices.Equal(actual, fields) {
			t.Errorf("cells = %q, expected %q", actual, fields)
		}
	}

	fields[1] = "1"
	assertCells(postCells().AssertText("Fill in the answer row"))

	fields[len(fields)-1] = "7"
	retry := postCells().FollowRedirect().AssertText("Not yet")
	assertCells(retry)
	if actual := retry.Find(".columns-grid [aria-invalid]").Length(); actual != 1 {
		t.Errorf("marked cell count = %d, expected 1", actual)
	}
	stored, err := a.Store.Read(t.Context()).GetQuestion(a.Pupil.ID, question.ID)
	if err != nil || stored.SubmittedAnswer != "7" || stored.Outcome != learner.Incorrect {
		t.Errorf("stored answer = %q with outcome %q (error %v), expected %q and %q", stored.SubmittedAnswer, stored.Outcome, err, "7", learner.Incorrect)
	}
	if a.SubmitAnswer(retry, testfixture.AnswerCorrectly).FollowRedirect().Find(".tutor.good").Length() == 0 {
		t.Error("the key as a single field was not marked correct")
	}
}
