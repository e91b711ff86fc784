package browsertest

import (
	"fmt"
	"testing"
	"time"

	"foothold/internal/curriculum/testforms"
	"foothold/internal/testfixture"
	"foothold/models"
)

// seedFinishedAssessment gives the class a finished assessment, in whose three rounds 9, 3 and 4 pupils have a
// misconception.
func seedFinishedAssessment(t *testing.T, school *testfixture.School) {
	const week = 7 * 24 * time.Hour
	school.Clock.Advance(time.Since(school.Clock.Now()) - 3*week) // the server runs on the real clock
	now := school.Clock.Now().Truncate(time.Second)
	assessment := models.Assessment{ClassID: school.Class.ID, RoundOpenTimes: []time.Time{now, now.Add(week), now.Add(2 * week)}, EndsAt: now.Add(3 * week)}
	var pupils []models.Pupil
	for _, name := range []string{"Ari", "Bea", "Cai", "Dev", "Ela", "Fen", "Gus", "Hal", "Ivy", "Jun"} {
		pupils = append(pupils, models.Pupil{GivenName: name, FamilyName: "Walker", ClassID: school.Class.ID, Year: 6})
	}
	school.Write(t, func(tx *models.Tx) error { return tx.CreatePupils(pupils) })
	school.Write(t, func(tx *models.Tx) error { return tx.SaveAssessment(&assessment) })
	for _, misconceptionCount := range []int{9, 3, 4} {
		for i, pupil := range pupils {
			strategy := testfixture.AnswerStrategy(testfixture.AnswerCorrectly)
			if i < misconceptionCount {
				strategy = testfixture.AnswerWithMisconception(testforms.ListMisconceptions()[i%3])
			}
			school.AnswerAssessment(t, pupil, assessment.ID, testforms.QuestionCount, strategy)
		}
		school.Clock.Advance(week)
	}
}

func TestAssessmentMisconceptionAndPaperQuizPages(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	seedFinishedAssessment(t, school)
	b.Visit(fmt.Sprintf("%s/teacher/classes/%d/checks", Serve(t, "--data", dataDirectory).URL, school.Class.ID))
	b.signInAs(school.Teacher.Email)

	b.AssertText("Measure a unit on decimals")
	b.AssertAccessible("checks")
	b.Click(".items a")
	b.AssertText("By misconception", "+8", "Groups to reteach")
	b.AssertAccessible("check-report")
	b.Press("Checks")
	b.Press("Advanced")
	b.Press("How well do the diagnoses forecast your pupils’ answers?")
	b.AssertText("tested 10 pupils")
	b.AssertAccessible("check-evaluation")
	b.Press("Today")
	b.Press("Misconceptions")
	b.AssertText("Ten-minute reteach")
	b.AssertAccessible("misconceptions")

	b.Press("Diagnose a paper quiz")
	b.Fill("Type or paste the answers", "Name, 3/5+1/4, 2/7+3/7, 1/2+1/3, 1/4+2/5\nAva, 4/9, 5/14, 2/5, 3/9\nBen, 17/20, 5/7, 2/6, dunno")
	b.AssertAccessible("quiz")
	b.Press("Mark and diagnose")
	b.AssertText("Adds or subtracts numerators and denominators", "Unreadable")
	b.AssertAccessible("quiz-results")

	b.Press("Checks")
	b.Press("choose the skills yourself")
	b.Click(`input[value="add-like-fractions"]`)
	b.Click(`input[value="simplify-fractions"]`)
	b.Press("Preview a pretest and posttests")
	b.AssertText("New check: Fractions", "Three tests of 16 questions")
	// The seed fixes the questions that are on the next two pages.
	b.Visit(fmt.Sprintf("/teacher/classes/%d/checks/new?topic=Fractions&seed=11", school.Class.ID))
	b.AssertAccessible("check-preview")
	b.Press("Schedule these tests")
	b.Press("See the questions")
	b.AssertText("Fractions: tests from", "Set C")
	b.AssertAccessible("check-questions")

	b.Press("Checks")
	b.Press("Schedule the three tests")
	b.AssertText("Pretest open", "Not begun")
	b.AssertAccessible("check-scheduled")
	b.Press("Sign out")
	b.Visit("/parent")
	b.signInAs(school.Parent.Email)
	b.Press("Let Matilda practise here")
	b.AssertText("Your teacher has set a check")
	b.AssertAccessible("check-offer")
	b.Click(".check-offer + .check-offer button")
	b.Press("I don’t know")
	b.AssertText("Question 2 of 42")
	b.Click(`.keypad button[value="7"]`)
	b.AssertAccessible("check-question")
	b.Press("Save and go on")
	b.AssertText("Question 3 of 42")
	b.AssertNoText("Hint, please")
	b.Press("Take a break")
	b.Press("Carry on with the check")
	b.AssertText("Question 3 of 42")
}
