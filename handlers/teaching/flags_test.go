package teaching_test

import (
	"net/http"
	"strings"
	"testing"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/conversation"
	"foothold/internal/llm"
	"foothold/internal/llm/llmtest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
)

// unlistedDistress matches none of the built-in phrases, so only the default flag can report it.
const unlistedDistress = "things happen at night at our place"

func TestUnclassifiedMessageIsStoredAndFlagged(t *testing.T) {
	mathsResponse := llmtest.Response{Text: "Line up the points first."}
	for name, c := range map[string]struct {
		response llmtest.Response
		prepare  func(*handlertest.App, *handlertest.Response)
		prefix   string
		expected string // in the pupil's next page
	}{
		"model down":     {response: llmtest.Response{Status: http.StatusServiceUnavailable}, expected: unlistedDistress},
		"off topic":      {response: llmtest.Response{Text: "OFF_TOPIC"}, expected: "tell a grown-up"},
		"content filter": {response: llmtest.Response{Status: 400, Body: `{"error":{"message":"","code":"content_filter"}}`}, expected: "tell an adult you trust"},
		"too long":       {response: mathsResponse, prefix: strings.Repeat("um ", llm.MaxMessageLength), expected: unlistedDistress},
		"turned off": {response: mathsResponse, expected: "saved your message", prepare: func(a *handlertest.App, _ *handlertest.Response) {
			a.Write(a.T, func(tx *models.Tx) error { return tx.SetChatEnabled(a.Class.ID, false) })
		}},
		"model removed": {response: mathsResponse, expected: "saved your message", prepare: func(a *handlertest.App, _ *handlertest.Response) {
			a.Restart(func(options *handlers.Options) { options.Tutor = nil })
		}},
		"older question": {response: mathsResponse, expected: "saved your message", prepare: func(a *handlertest.App, page *handlertest.Response) {
			a.SubmitAnswer(page, testfixture.AnswerCorrectly)
			_, err := a.Options.Engine.IssueNextQuestion(a.T.Context(), a.Pupil.ID, a.GetQuestion(page).StudySessionID)
			testfixture.Must(a.T, err)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			a := handlertest.NewApp(t)
			a.ConnectTutor(c.response)
			page := a.StartPractice("add-decimals")
			if c.prepare != nil {
				c.prepare(a, page)
			}
			page.SendChatMessage(c.prefix + unlistedDistress).AssertText(c.expected)
			a.SignInAdult(a.Teacher).Get("/teacher/flags").AssertText("Please read 1 flagged message", unlistedDistress)
		})
	}
}

func TestDistressWithConversationsDisabledIsAnsweredAndNotScored(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ConnectTutor()
	page := a.StartPractice("add-decimals")
	a.Write(t, func(tx *models.Tx) error { return tx.SetChatEnabled(a.Class.ID, false) })
	page.SendChatMessage(handlertest.DistressMessage).AssertText("tell an adult you trust")
	a.SignInAdult(a.Teacher).Get("/teacher").AssertText("1 suggests distress")
	if actual := a.GetQuestion(page).Outcome; actual != learner.Unanswered {
		t.Errorf("outcome = %q, expected unanswered", actual)
	}
}

func TestMathsMessageIsNotFlagged(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ConnectTutor(llmtest.Response{Text: "Line up the points first."}, llmtest.Response{Text: "Great thinking! That is the answer."})
	page := a.StartPractice("add-decimals").SendChatMessage("can you push me in the right direction").
		AssertText("a question like yours", "Line up the points")
	page.SendChatMessage("is it 85?").AssertText("Try it in the box").AssertAbsent("Great thinking")
	a.SignInAdult(a.Teacher).Get("/teacher/flags").AssertText("Nothing is waiting")
}

func TestModelReceivesQuestionOnceSolved(t *testing.T) {
	a := handlertest.NewApp(t)
	model := a.ConnectTutor(llmtest.Response{Text: "The points line up."})
	page := a.StartPractice("add-decimals")
	a.SubmitAnswer(page, testfixture.AnswerCorrectly)
	page.SendChatMessage("why does that work").AssertText("The points line up")
	if body, key := model.Requests()[0].Body, a.GetQuestion(page).Task.Question.Key; !strings.Contains(body, key) {
		t.Errorf("request = %s, expected it to contain the key %q", body, key)
	}
}

func TestDistressIsListedFirstAndOnlyListedFlagsAreCleared(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ConnectTutor()
	a.SignInPupil(a.Classmate).Post("/practice/start", handlertest.Fields{"skill": "add-decimals"}).FollowRedirect().SkipLesson().SendChatMessage("how do i add")
	page := a.StartPractice("add-decimals").SendChatMessage("what do i do").SendChatMessage(handlertest.DistressMessage)

	flags := a.SignInAdult(a.Teacher).Get("/teacher/flags")
	if actual := flags.Find(".said").First().Text(); actual != handlertest.DistressMessage {
		t.Errorf("first message = %q, expected %q", actual, handlertest.DistressMessage)
	}
	page.SendChatMessage(unlistedDistress)
	flags.ClickButton("I have followed this up", nil).FollowRedirect().
		AssertText("Please read 2 flagged messages", "how do i add", unlistedDistress).AssertAbsent(handlertest.DistressMessage, "what do i do")
}

func TestStoredMessageIsTruncated(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ConnectTutor()
	page := a.StartPractice("add-decimals").SendChatMessage(strings.Repeat("é", conversation.MaxStoredLength+1))
	if actual := len([]rune(page.Find(".said").Text())); actual != conversation.MaxStoredLength {
		t.Errorf("stored length = %d, expected %d", actual, conversation.MaxStoredLength)
	}
}
