package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/models"
	"foothold/models/database"
	"foothold/views/ui"
)

// seedClassActivity adds pupils with recent answers on compare-decimals: correct, with a misconception, or incorrect.
func seedClassActivity(t *testing.T, school *testfixture.School) {
	var pupils []models.Pupil
	for _, name := range []string{"Ari", "Bea", "Cai", "Dev", "Ela", "Fen", "Gus", "Hal"} {
		pupils = append(pupils, models.Pupil{GivenName: name, FamilyName: "Santos", ClassID: school.Class.ID, Year: 5})
	}
	school.Write(t, func(tx *models.Tx) error { return tx.CreatePupils(pupils) })
	for i, pupil := range pupils {
		school.Clock.Advance(time.Now().Add(-20 * time.Minute).Sub(school.Clock.Now()))
		switch i % 4 {
		case 1:
			school.AnswerUntilDiagnosed(t, pupil, "compare-decimals", buggyrules.LongerIsLarger)
		case 3:
			school.CompleteTasks(t, pupil, "compare-decimals", 4, testfixture.AnswerIncorrectly)
		default:
			school.CompleteTasks(t, pupil, "compare-decimals", 2+2*i, testfixture.AnswerCorrectly)
		}
	}
}

func TestTeacherFlowFromAssignmentToWorksheet(t *testing.T) {
	t.Parallel()
	teacher, pupil := Open(t), Open(t)
	dataDirectory := t.TempDir()
	school := testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	// The server runs on the real clock, so the school gets a time zone in which it is about noon.
	timeZone := fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12)
	school.Write(t, func(tx *models.Tx) error {
		return tx.UpdateSchool(models.School{Name: "Wattle Creek Primary", TimeZone: timeZone})
	})
	seedClassActivity(t, school)
	serverURL, classPath := Serve(t, "--data", dataDirectory).URL, fmt.Sprintf("/teacher/classes/%d", school.Class.ID)
	getSkillName := func(id item.SkillID) string { return curriculum.Builtin().Skill(id).Name }

	teacher.Visit(serverURL + classPath + "/work")
	teacher.signInAs(school.Teacher.Email)
	teacher.openTodaysWorkForm()
	teacher.Click("[value=compare-decimals]")
	teacher.Click("[value=order-decimals]")
	teacher.Press("Set the work")
	teacher.AssertText("The work is set", "0 of 10 finished")
	teacher.AssertAccessible("plan")
	teacher.Click(".plan-completion")
	teacher.Press("Skill by skill")
	teacher.Press("Change, print or remove")
	teacher.AssertAccessible("work")

	pupil.Visit(serverURL + "/parent")
	pupil.signInAs(school.Parent.Email)
	pupil.Press("Let Matilda practise here")
	pupil.AssertText("Work set for you", getSkillName("order-decimals"))
	pupil.AssertAccessible("work-waiting")
	pupil.Visit(serverURL + "/practice/work/1")
	pupil.AssertText("Up to 30 questions to go")
	pupil.AssertAccessible("work-link")
	pupil.Press("Start")
	pupil.GetText("#answer-form")
	pupil.AssertText(getSkillName("compare-decimals"))

	testLivePage(teacher, pupil)
	teacher.Press("Save as a group")
	teacher.AssertText("Saved as the group")
	teacher.Press("Print a worksheet")
	teacher.AssertText("Maths practice", "Answers")
	teacher.Press("Make another")
	teacher.Press("Choose the skills myself")
	teacher.AssertAccessible("worksheet-form")
	for _, skill := range []string{"name-fractions", "decimals-on-line", "order-decimals", "compare-fractions", "discounts", "remainders"} {
		teacher.Click("[value=" + skill + "]")
	}
	teacher.Press("Make it with these skills")
	teacher.Press("18 questions")
	teacher.fixSeed()
	teacher.AssertAccessible("worksheet")
	teacher.SavePDF("worksheet")
	testSkillPreview(teacher)
}

// testLivePage has pupil request a hint while the Today tab is paused, and then resumes it.
func testLivePage(teacher, pupil *Browser) {
	teacher.Press("Today")
	teacher.Press("Who is doing what")
	teacher.AssertText("Not started today Jarrah Walker Matilda Nguyen", "Small groups to reteach", "Save as a group")
	teacher.Press("Pause")
	pupil.skipLesson()
	pupil.AssertText("Question 1 of")
	pupil.Press("Hint, please")
	pupil.HasElement("main")
	if Evaluate[bool](teacher, `live.dispatchEvent(new Event("resume")), new Promise((done) => setTimeout(done, 500)).then(() => !!document.querySelector("#working").innerText.match("Matilda"))`) {
		teacher.t.Error("the page refreshed while paused")
	}
	teacher.AssertAccessible("live")
	teacher.Press("Resume")
	teacher.AssertText("Not started 1", "Not started today Jarrah Walker")

	const scrollAndFocusScript = `[scrollY, document.activeElement === window.focusedButton].join()`
	before := Evaluate[string](teacher, `(window.focusedButton = document.querySelector("#going-well a")).focus(), `+scrollAndFocusScript)
	after := Evaluate[string](teacher, `new Promise((done) => live.addEventListener("htmx:after:settle", done)).then(() => `+scrollAndFocusScript+`)`)
	if before != after || before == "0,true" {
		teacher.t.Errorf("scroll position and focus = %s before a refresh and %s after, expected equal and scrolled", before, after)
	}
	teacher.Press("Hide names for the projector")
	teacher.AssertText("Together today")
	teacher.AssertNoText("Santos")
	teacher.AssertAccessible("projector")
	teacher.Press("Show names")
}

// fixSeed reloads the page with seed=1 in its query string, instead of a seed that the server took from its clock.
func (b *Browser) fixSeed() {
	b.t.Helper()
	b.HasElement("main")
	b.Visit(Evaluate[string](b, `((url) => (url.searchParams.set("seed", 1), url.href))(new URL(location))`))
}

func testSkillPreview(teacher *Browser) {
	q := mastery.SkillPreview{Skill: curriculum.Builtin().Skill("add-regroup"), Level: 3, Seed: 1}.GenerateQuestion()
	teacher.Visit(ui.LibraryPath(q.Skill, ""))
	teacher.Press("Try it as a pupil")
	teacher.Press("Level 3")
	teacher.fixSeed()
	teacher.clickAnswer(q, testfixture.AnswerIncorrectly(q))
	teacher.Press("Check")
	teacher.AssertText("Not yet")
	teacher.Press("Show the answer")
	teacher.AssertAccessible("try")
	teacher.clickAnswer(q, strings.Join(strings.Fields(teacher.GetText(".key")), ""))
	teacher.Press("Check")
	teacher.GetText(".tutor.good")
	teacher.Press("Next")
	teacher.AssertText("Hint, please")
}
