package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// setUpSignedInPupil sets up a school with one class, and signs its first pupil in.
func setUpSignedInPupil(t *testing.T) (ava pupilBrowser, server *Server, dataDirectory, guardianCode string) {
	t.Helper()
	b, dataDirectory := Open(t), t.TempDir()
	server = Serve(t, "--data", dataDirectory)
	setUpSchool(b, server, "A school", "Wattle Creek Primary")
	createClass(b, "Ava Singh\nJarrah Walker")
	b.Press("Sign-in cards")
	pupilCard := readCard(b)
	b.Press("Back to 5 Banksia")
	b.Press("Pupils")
	b.Press("Parent letters")
	b.Press("Make letters")
	guardianCode = b.GetText(".letter-code")
	b.Press("Sign out")
	b.AssertText("Ready for some maths?")
	signInFromCard(b, server, pupilCard)
	return newPupilBrowser(b, dataDirectory, 1), server, dataDirectory, guardianCode
}

// openPupilHome signs in the pupil of the fixture school.
func openPupilHome(t *testing.T) pupilBrowser {
	t.Helper()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/card/" + school.Pupil.Card)
	b.Press("That’s me")
	b.AssertText("Not you?")
	return pupilBrowser{b, school.Store, school.Pupil.ID}
}

func TestFlowFromEmptyDirectoryToSecureSkill(t *testing.T) {
	t.Parallel()
	ava, server, dataDirectory, guardianCode := setUpSignedInPupil(t)
	ava.AssertAccessible("practice-home")
	ava.Press("Pick a skill")
	ava.AssertAccessible("pick-a-skill")
	ava.startSkill("tenths")
	for answerCount := 1; ; answerCount++ {
		if ava.submitAnswer(testfixture.AnswerCorrectly); ava.HasElement(".celebrate") {
			break
		}
		if answerCount == 10 {
			t.Fatal("the skill is not secure after 10 correct answers")
		}
		ava.advanceToNextTask("tenths")
	}
	ava.AssertAccessible("secure")
	for ava.Press("Next"); ava.HasElement("#answer-form"); ava.Press("Next") {
		ava.submitAnswer(testfixture.AnswerCorrectly)
	}
	ava.AssertText("All done", "New today")
	ava.AssertAccessible("recap")
	ava.Press("Not you?")

	server.Stop()
	server = Serve(t, "--data", dataDirectory)
	b, tenths := ava.Browser, curriculum.Builtin().Skill("tenths").Name
	joinWithGuardianCode(b, server, guardianCode)
	b.AssertText("1 Secure")
	b.Press("More about Ava")
	b.Click(".skill-group summary")
	b.AssertAccessible("parent")
	b.Press(tenths)
	b.Click(".answer-list > li:first-child > details > summary")
	b.AssertText("The chance that Ava knows this", "Weigh it")
	b.AssertAccessible("estimate")
	b.Press("Skill map")
	b.Click(".strand > summary")
	b.AssertAccessible("skill-map")
	b.Press("Answers")
	b.AssertAccessible("answers")

	signInAsAdult(b, server, "tess@example.org")
	b.Visit("/teacher/classes/1")
	if status := b.GetText("td.secure"); status != "Secure" {
		t.Errorf("grid cell = %q, expected Secure", status)
	}
	b.AssertAccessible("grid")
	b.Visit("/admin/model")
	b.AssertAccessible("numbers")
	b.Press(tenths)
	b.Fill("Slip", "0.95")
	b.Press("Save")
	b.AssertText("must add up to less than 1")
	b.AssertAccessible("numbers-refused")
}

func TestTutorGivesHintScaffoldSolutionAndRemediation(t *testing.T) {
	t.Parallel()
	pupil := openPupilHome(t)
	pupil.showQuestion("add-decimals", isTypedWithScaffold)
	pupil.submitAnswer(testfixture.AnswerIncorrectly)
	pupil.AssertText("Not yet")
	if text := Evaluate[string](pupil.Browser, `announcer.textContent`); !strings.HasPrefix(text, "Not yet") {
		t.Errorf("announcement = %q, expected the prefix Not yet", text)
	}
	pupil.AssertAccessible("hint")
	pupil.Press("Take a break")
	pupil.AssertText("Keep going")
	pupil.AssertAccessible("taking-a-break")
	pupil.Press("Keep going")
	pupil.AssertText("Not yet")
	pupil.Press("I don’t know")
	pupil.AssertText("smaller step")
	pupil.AssertAccessible("smaller-step")
	pupil.Press("I don’t know")
	pupil.AssertText("one way to do it")
	pupil.AssertAccessible("working")

	pupil.startSkill("compare-decimals")
	for questionCount := 1; pupil.getQuestion().Task.Type() != learner.TaskRemediation; questionCount++ {
		if questionCount > 20 {
			t.Fatal("no remediation task in 20 questions")
		}
		pupil.submitAnswer(testfixture.AnswerWithMisconception("longer-is-larger"))
		pupil.skipTask()
		pupil.advanceToNextTask("compare-decimals")
	}
	pupil.AssertText("made a mistake", "Which step")
	pupil.AssertAccessible("remedy")
	pupil.skipTask()
	pupil.AssertText("done right")
	pupil.AssertAccessible("remedy-done")
}

func TestLostPupilIsTakenDownAndBroughtBack(t *testing.T) {
	t.Parallel()
	pupil := openPupilHome(t)
	pupil.startSkill("thousandths")
	for range 2 {
		pupil.skipTask()
		pupil.advanceToNextTask("thousandths")
	}
	pupil.AssertText("try an easier one")
	pupil.AssertAccessible("step-back")
	for stepBackCount := 1; pupil.getQuestion().Purpose == learner.StepBack; stepBackCount++ {
		if stepBackCount > 4 {
			t.Fatal("more than 4 consecutive step-back tasks")
		}
		pupil.submitAnswer(testfixture.AnswerCorrectly)
		pupil.advanceToNextTask("thousandths")
	}
	pupil.AssertText("go back and have another go", curriculum.Builtin().Skill("thousandths").Name)
}

// skillsByKind maps kinds of question to a skill that has them. sampleQuestionPerControl has every other kind.
var skillsByKind = map[item.Kind]item.SkillID{
	item.KindTyped: "add-decimals", item.KindChoice: "compare-decimals", item.KindOrder: "order-decimals", item.KindNumberLine: "fractions-on-line",
	item.KindColumns: "multiply-two-digit", item.KindSolve: "equations-with-brackets",
}

func TestPracticeScreenFitsTablet(t *testing.T) {
	t.Parallel()
	pupil := openPupilHome(t)
	for kind, skill := range skillsByKind {
		pupil.showQuestion(skill, hasKind(kind))
		for pupil.submitAnswer(answerWithSelectableError); ; pupil.Press("I don’t know") {
			text := pupil.GetText(".tutor")
			// 1024 by 768 pixels in each orientation, less the browser's own bars.
			for width, height := range map[int64]int64{1024: 700, 768: 950} {
				pupil.Do(chromedp.EmulateViewport(width, height))
				if Evaluate[bool](pupil.Browser, `document.querySelector(".turn-card").getBoundingClientRect().bottom + scrollY > innerHeight`) {
					t.Errorf("skill %s overflows %d by %d pixels with tutor text %q", skill, width, height, text)
				}
			}
			if pupil.HasElement("#next") {
				break
			}
		}
	}
}

func TestEachQuestionKindIsAnswerableByTouch(t *testing.T) {
	t.Parallel()
	pupil := openPupilHome(t)
	for kind, skill := range skillsByKind {
		pupil.showQuestion(skill, hasKind(kind))
		pupil.enterAnswer(testfixture.AnswerCorrectly)
		pupil.AssertAccessible("question-" + string(kind))
		if pupil.Press("Check"); !pupil.HasElement(".tutor.good") {
			t.Errorf("kind %s: screen after a correct answer = %q, expected positive feedback", kind, pupil.GetText("#turn"))
		}
	}
	pupil.showQuestion("compare-fractions", func(q item.Question) bool {
		return q.Body.Kind == item.KindChoice && item.SplitFractions(q.Key)[0].Denominator != ""
	})
	pupil.AssertAccessible("question-fraction-options")
}

func TestDroppedConnectionKeepsAnswerAndDoubleTapSubmitsOnce(t *testing.T) {
	t.Parallel()
	pupil := openPupilHome(t)
	blockURLs := func(patterns ...*network.BlockPattern) {
		pupil.callDevTools(network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
	}
	pupil.showQuestion("add-decimals", hasKind(item.KindTyped))
	pupil.enterAnswer(testfixture.AnswerIncorrectly)
	blockURLs(&network.BlockPattern{URLPattern: "*://*:*/*", Block: true})
	pupil.Press("Check")
	pupil.AssertText("Nothing is lost")
	blockURLs()
	Evaluate[bool](pupil.Browser, `{ const check = document.querySelector(".moves .big"); check.click(); check.click(); true }`)
	pupil.AssertText("Not yet")
	pupil.AssertNoText("Nothing is lost")
	pupil.Visit("/practice")
	pupil.AssertText("Not yet")
	if q := pupil.getQuestion(); q.AttemptCount != 1 || q.Tutor.Stage != tutor.Retrying {
		t.Errorf("attempt count = %d at stage %q, expected 1 at stage retrying", q.AttemptCount, q.Tutor.Stage)
	}
}

func TestPracticeWorksWithoutJavaScript(t *testing.T) {
	t.Parallel()
	pupil := openPupilHome(t)
	pupil.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	pupil.Visit("/practice")
	for _, button := range []string{"#next button", "[value=hint]"} {
		pupil.waitUntilTappable(button)
		pupil.Do(chromedp.Click(button))
	}
	pupil.GetText(".tutor")
	if pupil.HasElement("html.js") || pupil.getQuestion().AttemptCount != 1 {
		t.Error("the hint request was not stored from a form without JavaScript")
	}
}
