package browsertest

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
)

const slowLinkLatency = 200 * time.Millisecond

// tablet is a touch-screen browser with a slow link to a server of the fixture school.
type tablet struct {
	pupilBrowser
	school *testfixture.School
	server *Server
}

func openTablet(t *testing.T) tablet {
	t.Helper()
	b, school, dataDirectory := openWithSchool(t)
	b.EmulateTablet(slowLinkLatency)
	return tablet{newPupilBrowser(b, dataDirectory, school.Pupil.ID), school, Serve(t, "--data", dataDirectory)}
}

func (d tablet) signInByCard(baseURL string, pupil models.Pupil) {
	d.t.Helper()
	d.Visit(baseURL + "/card/" + pupil.Card)
	d.Tap(`[action="/card"] button`)
	d.AssertText("Not you?", pupil.GivenName)
}

func (d tablet) typeOnKeypad(text string) {
	d.t.Helper()
	for _, key := range text {
		d.Tap(fmt.Sprintf(`.keypad [value="%c"]`, key))
	}
}

func (d tablet) assertTyped(expected string) {
	d.t.Helper()
	if actual := d.GetText(".typed input"); actual != expected {
		d.t.Fatalf("answer box = %q, expected %q", actual, expected)
	}
}

func (d tablet) assertPlacedTiles(expected ...string) {
	d.t.Helper()
	d.HasElement("main")
	if actual := Evaluate[[]string](d.Browser, `[...document.querySelectorAll(".order-placed .tile")].map((tile) => tile.value)`); !slices.Equal(actual, expected) {
		d.t.Fatalf("placed tiles = %q, expected %q", actual, expected)
	}
}

func TestTapImmediatelyAfterScreenChangeIsIgnored(t *testing.T) {
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	d.showQuestion("compare-decimals", hasKind(item.KindChoice))
	const dontKnow = `[value="dont-know"]`
	d.Tap(".option")
	d.SetAnimationRate(0)
	d.TapAt(d.Tap(dontKnow)) // the second tap arrives while the request is in flight
	d.GetText(".tutor")
	d.TapAt(d.Locate(dontKnow))
	d.TapAt(d.Locate(".option:last-child"))
	if attemptCount := d.getQuestion().AttemptCount; attemptCount != 1 || d.HasElement(".option:last-child :checked") {
		t.Fatalf("attempt count = %d, expected 1 and no option selected by the late tap", attemptCount)
	}
	d.SetAnimationRate(1)
	d.Tap(".option:last-child")
	if !d.HasElement(".option:last-child :checked") {
		t.Error("a later tap did not select its option")
	}
}

func TestDoubleTapMovesOneTileAndIncompleteOrderIsKept(t *testing.T) {
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	options := d.showQuestion("order-decimals", hasKind(item.KindOrder)).Task.Question.Body.Options
	d.TapAt(d.Tap(".order-pool .tile"))
	d.assertPlacedTiles(options[0])
	d.Tap(".order-pool .tile:nth-child(2)")
	d.Tap(".moves .big")
	d.AssertText("use each only once")
	d.assertPlacedTiles(options[0], options[1])
	d.SaveScreenshot("incomplete-order")
	d.Tap(".order-pool .tile:nth-child(3)")
	d.SetAnimationRate(0)
	d.TapAt(d.Tap(".order-placed .tile"))
	d.assertPlacedTiles(options[1], options[2])
}

func TestCursorIsAtEndAfterValidationMessage(t *testing.T) {
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	question := d.showQuestion("add-decimals", hasKind(item.KindTyped))
	d.typeOnKeypad("9..1.00")
	d.Tap(".moves .big")
	d.GetText("#answer-form .notice")
	for range len("9..1.00") {
		d.Tap(`.keypad [aria-label="delete"]`)
	}
	key := question.Task.Question.Key
	d.typeOnKeypad(key)
	d.assertTyped(key)
	d.Do(chromedp.Reload())
	d.assertTyped(key)
	d.Tap(".moves .big")
	d.GetText(".tutor.good")
	if saved, err := d.store.Read(t.Context()).GetQuestion(d.pupilID, question.ID); err != nil || saved.AttemptCount != 1 || saved.Outcome != learner.Correct {
		t.Errorf("outcome = %q after %d attempts (error %v), expected %q after 1", saved.Outcome, saved.AttemptCount, err, learner.Correct)
	}
}

func TestDraftIsKeptAfterHintAndClearedAfterAttempt(t *testing.T) {
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	d.showQuestion("add-decimals", func(q item.Question) bool { return q.Body.Kind == item.KindTyped && q.HelpDiagrams.Hint != nil })
	d.typeOnKeypad("987")
	d.Tap(`[value="hint"]`)
	d.GetText(".tutor")
	d.assertTyped("987")
	d.Tap(".moves .big")
	d.GetText(`[name="try"][value="3"]`)
	if draft := Evaluate[string](d.Browser, `document.querySelector(".typed input")?.value ?? ""`); draft != "" {
		t.Errorf("answer box after an incorrect attempt = %q, expected it to be empty", draft)
	}
}

func TestBackNeverShowsPreviousPupil(t *testing.T) {
	d := openTablet(t)
	first, second := d.school.Pupil, d.school.Classmate
	d.signInByCard(d.server.URL, first)
	d.Tap("#next button")
	d.GetText("#answer-form")
	d.Tap(".who button")
	d.Fill("Class code", "WRONG1")
	d.Fill("First name", first.GivenName)
	d.Fill("Secret", first.Secret)
	d.Tap("main form button")
	d.AssertText("don’t match")
	d.signInByCard(d.server.URL, second)
	// The first entry is the blank page that the browser started on.
	for range Evaluate[int](d.Browser, "history.length") - 2 {
		d.GoBack()
		d.AssertNoText(first.GivenName)
		d.AssertText(second.GivenName)
		if d.HasElement(`[action="/card"], #secret`) {
			t.Fatalf("Back reached a sign-in form at %s", Evaluate[string](d.Browser, "location.pathname"))
		}
	}
}

func TestProxyResponseDoesNotReplaceQuestion(t *testing.T) {
	d := openTablet(t)
	proxyURL, proxyStatus := startProxy(t, d.server.URL)
	d.signInByCard(proxyURL, d.school.Pupil)
	d.showQuestion("add-decimals", hasKind(item.KindTyped))
	d.typeOnKeypad("12")
	for _, status := range []int32{http.StatusForbidden, http.StatusOK, http.StatusBadGateway} {
		Evaluate[bool](d.Browser, `trouble.textContent = "", true`)
		proxyStatus.Store(status)
		d.Tap(".moves .big")
		d.AssertText("Nothing is lost")
		d.AssertNoText("Blocked by the proxy")
		d.assertTyped("12")
	}
}

func TestDoubleSubmitCreatesOneAccountAndSignsIn(t *testing.T) {
	d := openTablet(t)
	var codes []string
	testfixture.Must(t, d.store.Write(t.Context(), func(tx *models.Tx) (err error) {
		codes, err = tx.IssueGuardianCodes([]models.Pupil{d.school.Pupil})
		return err
	}))
	d.Visit(d.server.URL + "/parent/join?code=" + codes[0])
	d.Fill("Your name", "Minh")
	d.Fill("Email", "minh@example.org")
	d.Fill("Password", testfixture.Password)
	d.EmulateTablet(time.Second)
	// DevTools holds back input during a navigation, so the page makes the second click itself.
	Evaluate[bool](d.Browser, `addEventListener("submit", ({ submitter }) => setTimeout(() => submitter.click(), 500), { once: true }), true`)
	d.Tap("main form button")
	d.AssertText("You can now see how Matilda is going")
}
