package browsertest

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/teaching"
)

func TestWorksheetOfFiguresIsAccessible(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/teacher")
	b.signInAs(school.Teacher.Email)
	b.AssertText("Sign out")
	for name, skillIDs := range map[string][]item.SkillID{
		"worksheet-measurement": {"five-minute-times", "read-a-ruler", "measure-angles", "nets-of-solids", "reflect-shapes", "equations-with-brackets"},
		"worksheet-data":        {"pie-charts", "side-by-side-graphs", "column-graphs", "equally-likely-outcomes"},
	} {
		plan := progress.WorksheetPlan{QuestionCount: 18, Seed: 1, AssigneeKey: models.ClassAssigneeKey}
		for _, skillID := range skillIDs {
			plan.Parts = append(plan.Parts, progress.WorksheetPart{SkillID: skillID, Level: 2})
		}
		b.Visit(teaching.BuildWorksheetPath(school.Class, plan))
		b.AssertText("Maths practice", "Answers")
		b.AssertAccessible(name)
		b.SavePDF(name)
	}
}
