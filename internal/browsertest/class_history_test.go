package browsertest

import (
	"fmt"
	"testing"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestNamesakeRemovedAssignmentAndArchivedClassPages(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.Clock.Advance(time.Since(school.Clock.Now()) - time.Hour)
	namesakes := school.AddPupils(t, 2, func(int) models.Pupil { return models.Pupil{GivenName: "Sam", FamilyName: "Lee", Year: 5} })
	assignment := models.Assignment{ClassID: school.Class.ID, Skills: []item.SkillID{"tenths"}, DueOn: time.Now().AddDate(0, 0, 4).Format(time.DateOnly)}
	school.Write(t, func(tx *models.Tx) error { return tx.CreateAssignment(&assignment, school.Clock.Now()) })
	school.CompleteTasks(t, namesakes[0], "tenths", 12, testfixture.AnswerCorrectly)
	school.Write(t, func(tx *models.Tx) error { return tx.RemoveAssignment(school.Class.ID, assignment.ID) })
	classPath := fmt.Sprint("/teacher/classes/", school.Class.ID)
	b.Visit(Serve(t, "--data", dataDirectory).URL + classPath + "/work")
	b.signInAs(school.Admin.Email)

	b.Click("#removed-work summary")
	b.AssertAccessible("removed-work")
	b.Press("Undo")
	b.AssertText("The work is back")
	b.Click(".plan-completion")
	b.AssertText("Sam Lee (1)", "Sam Lee (2)")
	b.Visit(fmt.Sprintf("/pupils/%d/settings", namesakes[1].ID))
	b.AssertAccessible("namesake-settings")
	b.Visit(fmt.Sprint("/admin/people/", school.Teacher.ID))
	b.AssertText("is the only teacher of")
	b.AssertAccessible("only-teacher")

	school.Write(t, func(tx *models.Tx) error {
		return tx.RollOverClass(models.NewOperatorActor(), school.Class, &models.Class{Name: "6 Banksia"}, nil)
	})
	for name, page := range map[string]string{"overview": "", "work": fmt.Sprint("/work/", assignment.ID), "pupils": "/pupils", "report": "/reports?report=pupils"} {
		b.Visit(classPath + page)
		b.AssertText("This class is archived", "Sam Lee (1)")
		b.AssertAccessible("archived-" + name)
	}
}
