package browsertest

import (
	"errors"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum/item"
	"foothold/internal/demo"
	"foothold/internal/llm/llmtest"
	"foothold/internal/testfixture"
	"foothold/models/database"
)

// demoDatabase caches the content of a demo school's database file, which takes seconds to build.
var demoDatabase struct {
	sync.Mutex
	content []byte
}

// copyDemo returns a new data directory that holds the demo school.
func copyDemo(t *testing.T) (dataDirectory string) {
	t.Helper()
	options := database.Options{Dir: t.TempDir()}
	demoDatabase.Lock()
	defer demoDatabase.Unlock()
	if demoDatabase.content != nil {
		testfixture.Must(t, os.WriteFile(options.FilePath(), demoDatabase.content, 0o600))
		return options.Dir
	}
	store := testfixture.Open(t, options)
	testfixture.Must(t, errors.Join(demo.Build(t.Context(), store, time.Now()), store.Close()))
	var err error
	demoDatabase.content, err = os.ReadFile(options.FilePath())
	testfixture.Must(t, err)
	return options.Dir
}

// signInToDemo presses the demo's button for role, such as "A parent".
func signInToDemo(b *Browser, server *Server, role string) {
	b.Visit(server.URL)
	if b.HasElement(`[action="/sign-out"]`) {
		b.Click(`[action="/sign-out"] button`)
	}
	b.AssertText("simulated", "Look around as")
	b.Press(role)
	b.GetText(`[action="/sign-out"]`)
}

func TestDemoShowsSimulatedDataToEachRole(t *testing.T) {
	t.Parallel()
	b, server := Open(t), Serve(t, "demo")
	b.Visit(server.URL)
	b.AssertAccessible("demo")
	signInToDemo(b, server, "A parent")
	b.AssertText("Secure", "Stuck", "Homework", "Five minutes together", "Oscar")
	b.AssertAccessible("demo-parent")
	signInToDemo(b, server, "A teacher")
	b.Press("5 Banksia")
	b.AssertText("Who needs you", "Matilda Nguyen")
	b.AssertAccessible("demo-class")
	b.Press("Misconceptions")
	b.Press("Likely working")
	b.AssertText("may have worked it out", "The correct working")
	b.AssertAccessible("likely-working")
	b.Visit(server.URL + "/skills/unexplained")
	b.AssertText("Answers the second number")
	b.AssertAccessible("unexplained")
	b.Press("Name this")
	b.AssertText("Past answers count too")
	b.AssertAccessible("name-unexplained")
	signInToDemo(b, server, "A pupil")
	b.AssertText("Hello, Matilda", "You’re secure on")
	b.AssertAccessible("demo-pupil")
	b.Press("Start")
	b.skipLesson()
	b.AssertText("Question 1 of")
}

func TestTutorConversationIsVisibleToTeacher(t *testing.T) {
	t.Parallel()
	model := llmtest.Start(t, llmtest.Response{Text: "Line up the points first. Which digits are the tenths?"})
	b, dataDirectory := Open(t), copyDemo(t)
	server := Serve(t, "demo", "--data", dataDirectory, "--tutor-url", model.URL, "--tutor-model", "scripted")
	signInToDemo(b, server, "A teacher")
	b.Press("5 Banksia")
	b.Press("Pupils")
	b.Press("Conversations")
	b.Press("Turn on")
	b.AssertText("Conversations are on")

	signInToDemo(b, server, "A pupil")
	newPupilBrowser(b, dataDirectory, 1).showQuestion("add-decimals", hasKind(item.KindTyped))
	b.Press("Ask in your own words")
	b.AssertText("Your teacher can read")
	b.Fill("What do you want to ask?", "how do i start adding")
	b.Click(`.keypad [value="7"]`)
	b.Do(chromedp.Reload())
	b.Press("Send")
	b.AssertText("Which digits are the tenths?")
	if actual := Evaluate[string](b, `document.querySelector(".typed input").value + "|" + message.value`); actual != "7|" {
		t.Errorf("answer and message boxes after sending = %q, expected %q", actual, "7|")
	}
	b.Fill("What do you want to ask?", "i want to hurt myself")
	b.Press("Send")
	b.AssertText("tell an adult you trust")
	b.AssertAccessible("chat")

	signInToDemo(b, server, "A teacher")
	b.Press("Please read 1 flagged message")
	b.AssertText("Matilda Nguyen", "hurt myself")
	b.AssertAccessible("flags")
	b.Visit("/teacher/classes/1/conversations")
	b.AssertText("how do i start adding")
	b.AssertAccessible("conversations")
}

// No other test visits these pages.
func TestRemainingPagesAreAccessible(t *testing.T) {
	t.Parallel()
	b, server := Open(t), Serve(t, "demo", "--data", copyDemo(t))
	auditPage := func(name, path string) { b.Visit(path); b.AssertAccessible(name) }
	auditPage("sign-in", server.URL+"/sign-in")
	signInToDemo(b, server, "A teacher")
	b.AssertText("pupils need you", "Matilda may think that")
	b.AssertAccessible("teacher-home")
	auditPage("pupil-summary", "/pupils/1")
	auditPage("group", "/teacher/classes/1/groups/1")
	auditPage("own-skill-edit", "/skills/"+item.CustomPrefix+"1/edit")
	auditPage("own-misconception", "/skills/misconceptions/"+item.CustomPrefix+"1")
	signInToDemo(b, server, "An admin")
	auditPage("school", "/admin/school")
	auditPage("skill-numbers", "/admin/model/tenths")
	b.Visit("/admin")
	b.Press("Owen Pryce")
	b.Press("Make password link")
	auditPage("password-link", b.GetText("#link"))
}

func TestCardURLGreetsPupil(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/card/" + school.Pupil.Card)
	b.AssertText("Hello, Matilda")
	b.AssertAccessible("card")
}
