package practice_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/views/ui"
)

const lessonSkillID, lessonSeed = "equivalent-fractions", 7

// submitPreviewForm sends the answer form of page, a lesson preview, with the fields in input.
func submitPreviewForm(page *handlertest.Response, input url.Values) *handlertest.Response {
	for _, field := range page.Find("#answer-form [type=hidden]").EachIter() {
		input.Set(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	return page.Client.Get(page.Find("#answer-form").AttrOr("action", "") + "?" + input.Encode())
}

func formatPreviewPath(screenNumber int) string {
	return fmt.Sprintf("%s?seed=%d&screen=%d", ui.LessonPath(lessonSkillID), lessonSeed, screenNumber)
}

func listPreviewScreens() []item.LessonScreen {
	return curriculum.Builtin().Skill(lessonSkillID).GenerateSeededLesson(lessonSeed).ListScreens()
}

func TestLessonPreviewPlaysToItsEndAndStoresNothing(t *testing.T) {
	a, screenCount := handlertest.NewApp(t), len(listPreviewScreens())
	for expectedNextPath, adult := range map[string]*handlertest.Client{
		ui.LibraryPath(lessonSkillID, "/try?level=1"): a.SignInAdult(a.Teacher).WithHtmx(), "/parent": a.SignInAdult(a.Parent),
	} {
		page := adult.Get(formatPreviewPath(1)).AssertText("Nothing here is recorded", "New numbers").AssertAbsent("skip it")
		for screenNumber := 2; screenNumber <= screenCount; screenNumber++ {
			page = submitPreviewForm(page, url.Values{"action": {"dont-know"}}).AssertValue("[name=screen]", fmt.Sprint(screenNumber))
		}
		if actual := page.AssertText("end of the lesson").Find("#next").AttrOr("href", ""); actual != expectedNextPath {
			t.Errorf("next path = %q, expected %q", actual, expectedNextPath)
		}
		submitPreviewForm(page, url.Values{"restart": {"1"}}).AssertValue("[name=screen]", "1").AssertValue("[name=seed]", fmt.Sprint(lessonSeed+1))
		submitPreviewForm(page, url.Values{"action": {"back"}}).AssertValue("[name=screen]", fmt.Sprint(screenCount-1))
	}
	if _, err := a.Store.Read(t.Context()).GetLatestQuestion(1); err == nil {
		t.Error("a question was stored, expected none")
	}
}

func TestLessonPreviewMarksAnswers(t *testing.T) {
	a, screens := handlertest.NewApp(t), listPreviewScreens()
	index := slices.IndexFunc(screens, func(s item.LessonScreen) bool {
		return s.Step != nil && s.Step.Type == item.StepComplete && s.Step.Question.Body.Traits().IsFreeText
	})
	current, next := fmt.Sprint(index+1), fmt.Sprint(index+2)
	page := a.SignInAdult(a.Parent).Get(formatPreviewPath(index + 1))
	submitPreviewForm(page, url.Values{"answer": {screens[index].Step.Question.Key}}).AssertValue("[name=screen]", next).AssertAbsent("Good try")
	page = submitPreviewForm(page, url.Values{"answer": {"9999"}}).AssertText("Not yet").AssertValue("[name=screen]", current)
	page = submitPreviewForm(page, url.Values{"answer": {"<b>"}}).AssertValue("[name=answer]", "<b>").AssertValue("[name=screen]", current)
	submitPreviewForm(page, url.Values{"answer": {"9999"}}).AssertText("Good try").AssertValue("[name=screen]", next)
}

func TestLessonPreviewToleratesAnyPosition(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	teacher := a.SignInAdult(a.Teacher)
	for query, expected := range map[string]int{
		"&screen=0": 1, "&screen=-4": 1, "&screen=x": 1, "&screen=999": len(listPreviewScreens()), "&screen=2&misses=0&action=skip": 2, "&screen=2&misses=0&action=x": 2,
	} {
		teacher.Get(fmt.Sprintf("%s?seed=%d%s", ui.LessonPath(lessonSkillID), lessonSeed, query)).AssertValue("[name=screen]", fmt.Sprint(expected))
	}
	for _, skill := range []item.SkillID{"gone", "own-1"} {
		teacher.Get(ui.LessonPath(skill)).AssertStatus(http.StatusNotFound).AssertText("no lesson for that skill")
	}
}
