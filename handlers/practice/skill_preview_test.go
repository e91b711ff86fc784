package practice_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
)

func TestSkillPreviewUsesTutorAndStoresNothing(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, teacher := range []*handlertest.Client{a.SignInAdult(a.Teacher), a.SignInAdult(a.Teacher).WithHtmx()} {
		page := teacher.Get("/skills/add-mentally/try?level=1&seed=7").AssertText("Nothing is recorded")
		for page.Find(".typed").Length() == 0 {
			page = page.SubmitForm("#skip", nil)
		}
		key, question := page.GetText(".key"), page.GetText("#asked")
		page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": "1"}).AssertText("Not yet", "You tried 1.")
		page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": "banana"}).
			AssertText("Not yet", "You tried 1.").AssertValue("[name=answer]", "banana")
		page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).AssertText("smaller step").
			SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).AssertText("one way to do it", key)
		page.SubmitForm("#answer-form", handlertest.Fields{"stage": "nonsense", "answer": key}).AssertText("Hint, please")
		page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": key}).AssertText("you got there").SubmitForm("#next", nil)
		if page.AssertValue("[name=level]", "1").GetText("#asked") == question {
			t.Error("the next question equals the previous one")
		}
	}
	if _, err := a.Store.Read(t.Context()).GetLatestQuestion(1); err == nil {
		t.Error("a question was stored, expected none")
	}
	a.SignInAdult(a.Teacher).Get("/skills/gone/try").AssertStatus(http.StatusNotFound).AssertText("may be retired")
}
