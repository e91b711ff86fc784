package handlertest

import (
	"net/url"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// StartPractice signs in as Pupil, starts a study session on skill and returns the page of its first question.
func (a *App) StartPractice(skill string) *Response {
	return a.SignInPupil(a.Pupil).Post("/practice/start", Fields{"skill": skill}).FollowRedirect().SkipLesson()
}

// SkipLesson skips the lesson that r shows, and returns the page of the question that follows. It returns any other page unchanged.
func (r *Response) SkipLesson() *Response {
	if r.Find("[name=action][value=skip]").Length() == 0 {
		return r
	}
	return r.Client.Post(r.Find("#answer-form").AttrOr("action", ""), Fields{"try": r.Find("[name=try]").AttrOr("value", ""), "action": "skip"}).FollowRedirect()
}

// GetQuestion returns the stored question of Pupil that page displays.
func (a *App) GetQuestion(page *Response) models.Question {
	a.T.Helper()
	id := web.ParseID(strings.TrimPrefix(page.Find("#answer-form").AttrOr("action", ""), "/practice/questions/"))
	question, err := a.Store.Read(a.T.Context()).GetQuestion(a.Pupil.ID, id)
	testfixture.Must(a.T, err)
	return question
}

// SubmitAnswer posts the answer form of page as Pupil, with the text that the strategy answer returns.
func (a *App) SubmitAnswer(page *Response, answer testfixture.AnswerStrategy) *Response {
	a.T.Helper()
	q := a.GetQuestion(page).Task.Question
	return page.Client.PostValues(page.Find("#answer-form").AttrOr("action", ""), url.Values{
		"answer": q.FormatFields(answer(q)), "try": {page.Find("[name=try]").AttrOr("value", "")},
		ui.OwnerField: {ui.FormatOwner(a.Pupil.Actor())},
	})
}
