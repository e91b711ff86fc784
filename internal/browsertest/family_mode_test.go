package browsertest

import (
	"regexp"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/testfixture"
)

var schoolWords = regexp.MustCompile(`(?i).*\b(class(es)?|teachers?|schools?|pupils?|students?|(during|in) (a|the next) lesson)\b.*`)

// assertFamilyWording fails if the page's text, title or ARIA labels match schoolWords.
func (b *Browser) assertFamilyWording() {
	b.t.Helper()
	b.HasElement("main")
	words := Evaluate[string](b, `[document.title, document.body.innerText,
		...[...document.querySelectorAll("[aria-label]")].map((labelled) => labelled.ariaLabel)].join("\n").replaceAll(location.host, "")`)
	for _, line := range schoolWords.FindAllString(words, -1) {
		b.t.Errorf("%s: text %q has school wording in family mode", Evaluate[string](b, "location.pathname"), line)
	}
}

// signInAsParentFromPupil signs the pupil out, and the parent in.
func (b *Browser) signInAsParentFromPupil() {
	b.t.Helper()
	b.Press("Not you?")
	b.AssertText("Family code")
	b.assertFamilyWording()
	b.Press("Parent sign-in")
	b.assertFamilyWording()
	b.signInAs("tess@example.org")
	b.AssertText("Sign out")
}

func TestFamilyModeFlow(t *testing.T) {
	t.Parallel()
	b, dataDirectory := Open(t), t.TempDir()
	setUpSchool(b, Serve(t, "--data", dataDirectory), "A family", "The Okafors")
	for _, pupil := range []struct{ name, year string }{{"Ada", "Year 4"}, {"Ben", "Year 6"}} {
		b.Fill("Name", pupil.name)
		b.Fill("Year level", pupil.year)
		b.Press("Add child")
	}
	b.AssertText("2 children")
	b.AssertAccessible("family")

	b.Press("Hand over")
	b.AssertText("Hello, Ada", "the right place to start")
	ada := newPupilBrowser(b, dataDirectory, 1)
	ada.startSkill("tenths")
	for range 3 {
		ada.submitAnswer(testfixture.AnswerCorrectly)
		ada.Press("Next")
	}
	b.Visit("/teacher")
	b.AssertNoText("Ben")
	b.Visit("/practice")
	b.signInAsParentFromPupil()
	b.AssertText("Ada", "Ben", curriculum.Builtin().Skill("tenths").Name)
	b.AssertAccessible("family-progress")

	b.Press("Children")
	b.Press("Plan")
	b.openTodaysWorkForm()
	b.AssertText("All the children")
	b.Click(`[name=skills][value=round-whole]`)
	b.Press("Set the work")
	b.AssertText("0 of 2 finished")
	b.Press("Checks")
	b.Click(`[action$="/checks/quick"] button`)
	b.AssertText("on each child’s home page")
	assertFamilyWordingOnAllPages(b)

	b.Press("Progress")
	b.Press("Let Ben practise here")
	b.AssertText("Hello, Ben", "Your parent has set a quick check", "Work set for you")
	b.assertFamilyWording()
	b.AssertAccessible("family-child-home")
	b.Press("Start")
	if skillID := (pupilBrowser{b, ada.store, 2}).getQuestion().SkillID; skillID != "round-whole" {
		t.Errorf("skill of the first question = %s, expected the assigned round-whole", skillID)
	}
}

func assertFamilyWordingOnAllPages(b *Browser) {
	b.t.Helper()
	for _, section := range []string{"/teacher", "/pupils/1", "/admin"} {
		b.Visit(section)
		for _, tab := range Evaluate[[]string](b, `[...document.querySelectorAll(".tabs a")].map((tab) => tab.pathname)`) {
			b.Visit(tab)
			b.assertFamilyWording()
		}
	}
	for _, path := range []string{"/parent", "/skills", "/skills/new", "/account", "/teacher/classes/1/pupils/cards", "/teacher/classes/1/settings"} {
		b.Visit(path)
		b.assertFamilyWording()
	}
}
