package practice_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/llm"
	"foothold/internal/llm/llmtest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/views/ui"
)

func TestConversationRequiresModelAndClassSetting(t *testing.T) {
	a := handlertest.NewApp(t)
	settingsPath := ui.ClassPath(a.Class.ID, "/conversations")
	a.StartPractice("add-decimals").AssertAbsent("chat-form")
	a.SignInAdult(a.Teacher).Post(settingsPath, handlertest.Fields{"on": "yes"}).AssertText("No model is set up")

	model := a.ConnectTutor()
	page := a.StartPractice("add-decimals").AssertText("Your teacher can read")
	a.SignInAdult(a.Teacher).Get(settingsPath).ClickButton("Turn off", nil).FollowRedirect().AssertText("Conversations are off")
	a.StartPractice("add-decimals").AssertAbsent("chat-form")
	page.SendChatMessage("help").AssertText("saved your message")
	if len(model.Requests()) != 0 {
		t.Error("the model received a request, expected none")
	}
}

func TestChatMessageCountsAsHintAndOmitsPupilName(t *testing.T) {
	a := handlertest.NewApp(t)
	model := a.ConnectTutor(llmtest.Response{Text: "Line up the points first. Which digits are the tenths?"})
	page := a.StartPractice("add-decimals")
	page.SendChatMessage("im Matilda, how do i add <b>these</b>")
	page = page.SendChatMessage("im Matilda, how do i add <b>these</b>").AssertText("Which digits are the tenths?", "<b>these</b>") // a repeated submit
	if requests := model.Requests(); len(requests) != 1 || strings.Contains(requests[0].Body, "Matilda") {
		t.Errorf("model requests = %v, expected 1 without the pupil's name", requests)
	}
	question := a.GetQuestion(page)
	a.SubmitAnswer(page, testfixture.AnswerCorrectly)
	if question, _ = a.Store.Read(t.Context()).GetQuestion(a.Pupil.ID, question.ID); question.Outcome != learner.HintRequested {
		t.Errorf("outcome of a correct answer after a message = %q, expected HintRequested", question.Outcome)
	}
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/conversations")).AssertText("how do i add")
	for _, path := range []string{"/parent", ui.PupilPath(a.Pupil.ID, "/answers")} {
		a.SignInAdult(a.Parent).Get(path).AssertAbsent("how do i add")
	}
}

func TestInvalidModelReplyFallsBackToHint(t *testing.T) {
	a := handlertest.NewApp(t)
	model := a.ConnectTutor()
	page := a.StartPractice("add-decimals")
	q := a.GetQuestion(page).Task.Question
	for reason, response := range map[llm.Reason]llmtest.Response{
		llm.DisclosedAnswer: {Text: "If you add the numbers you get " + q.Key + "."},
		llm.Busy:            {Status: http.StatusTooManyRequests},
		llm.TimedOut:        {ShouldHang: true},
		llm.EmptyReply:      {},
	} {
		model.Enqueue(response)
		page = page.SendChatMessage("how do i add these numbers")
		if actual := strings.Join(strings.Fields(page.Find(".chat .tutor").Last().Text()), " "); !strings.Contains(actual, q.Hint) {
			t.Errorf("%s: tutor text = %q, expected the hint", reason, actual)
		}
		a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/conversations")).AssertText(string(reason))
	}
}

func TestDistressIsFlaggedBeyondExchangeLimit(t *testing.T) {
	a := handlertest.NewApp(t)
	model := a.ConnectTutor()
	page := a.StartPractice("add-decimals")
	for i := range llm.MaxExchangesPerQuestion + 2 {
		model.Enqueue(llmtest.Response{Text: "Line up the points first."})
		page = page.SendChatMessage(fmt.Sprint("how do i add, take ", i))
	}
	page.SendChatMessage(handlertest.DistressMessage).AssertText("tell an adult you trust")
	if requestCount := len(model.Requests()); requestCount != llm.MaxExchangesPerQuestion {
		t.Errorf("model request count = %d, expected MaxExchangesPerQuestion", requestCount)
	}
	a.SignInAdult(a.OtherTeacher).Get("/teacher").AssertAbsent("flagged")
	teacher := a.SignInAdult(a.Teacher)
	teacher.Get("/teacher").AssertText("Please read 3 flagged messages", "1 suggests distress")
	teacher.Get("/teacher/flags").AssertText("Matilda", handlertest.DistressMessage).
		ClickButton("I have followed", nil).FollowRedirect().AssertAbsent("Please read")
}
