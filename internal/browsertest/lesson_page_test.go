package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

// waitForLessonScreen waits until a lesson preview shows its 1-based screenNumber.
func (b *Browser) waitForLessonScreen(screenNumber int) {
	b.t.Helper()
	b.waitForScript("a lesson screen", `return location.search.endsWith("screen=" + args[0]) && "shown";`, fmt.Sprint(screenNumber))
}

// assertFitsTablet fails if the page scrolls on a tablet in either orientation.
func (b *Browser) assertFitsTablet(name string) {
	b.t.Helper()
	for _, size := range [][2]int64{{1024, 768}, {768, 1024}} {
		b.Do(chromedp.EmulateViewport(size[0], size[1]))
		if height := Evaluate[int64](b, "document.documentElement.scrollHeight"); height > size[1] {
			b.t.Errorf("%s at %dx%d: page height = %d, expected no scrolling", name, size[0], size[1], height)
		}
	}
}

func TestTeacherProjectsALessonWithAClicker(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	skill := curriculum.Builtin().Skill("equivalent-fractions")
	b.Visit(Serve(t, "--data", dataDirectory).URL + ui.LibraryPath(skill.ID, ""))
	b.signInAs(school.Teacher.Email)
	b.Press("Open the lesson")
	b.AssertText("See the idea")
	b.Visit(ui.LessonPath(skill.ID) + "?seed=1")

	screens, auditedTypes := skill.GenerateSeededLesson(1).ListScreens(), map[item.StepType]bool{item.StepReveal: true}
	for index, screen := range screens[:len(screens)-1] {
		b.waitForLessonScreen(index + 1)
		b.assertFitsTablet(fmt.Sprint("screen ", index+1))
		if screen.Step == nil && screen.Section.Phase == item.PhaseMisconception {
			b.AssertAccessible("lesson-answered-contrast")
		}
		if step := screen.Step; step != nil && !auditedTypes[step.Type] {
			auditedTypes[step.Type] = true
			b.AssertAccessible("lesson-" + string(step.Type))
		}
		if step := screen.Step; step != nil && step.Type == item.StepExplore {
			assertClickerShowsEachView(b, len(step.Views))
		}
		b.Do(chromedp.KeyEvent(kb.ArrowRight))
	}
	b.AssertText("end of the lesson")
	b.Do(chromedp.KeyEvent(kb.PageUp))
	b.waitForLessonScreen(len(screens) - 1)
}

func assertClickerShowsEachView(b *Browser, viewCount int) {
	b.t.Helper()
	for index := 1; index < viewCount; index++ {
		b.Do(chromedp.KeyEvent(kb.PageDown))
		actual := Evaluate[string](b, `[...document.querySelectorAll(".lesson-caption")]
			.filter((caption) => caption.checkVisibility({ visibilityProperty: true })).map((caption) => caption.id).join()`)
		if expected := fmt.Sprint("caption-", index); actual != expected {
			b.t.Errorf("visible captions = %q, expected %q", actual, expected)
		}
	}
}

func TestPupilExploresALessonByTouch(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	screen, err := school.NewEngine().StartLesson(t.Context(), school.Pupil.ID, "equivalent-fractions")
	testfixture.Must(t, err)
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/card/" + school.Pupil.Card)
	b.Press("That’s me")
	b.AssertText("Not you?")
	b.Visit(ui.StudySessionPath(screen.StudySession.ID, ""))
	b.AssertText("See the idea")
	b.AssertAccessible("pupil-lesson")
	b.EmulateTablet(0)
	b.Tap(".lesson-chips > :last-child")
	if !Evaluate[bool](b, `document.querySelector(".lesson-views > :last-child").checkVisibility({ visibilityProperty: true }) && announcer.textContent !== ""`) {
		t.Error("the last view is not both visible and announced, expected both after a tap on its chip")
	}
	b.Press("Next")
	b.AssertText("Shade this much of it.")
	b.Click("[value=back]")
	b.AssertText("Try every button")
	b.Click("[value=skip]")
	b.AssertText("Question 1 of")
}
