package progress_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestStuckSkillLinksToItsLesson(t *testing.T) {
	const skill = "compare-decimals"
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, skill, 40, testfixture.AnswerWithMisconception("longer-is-larger"))
	teacher, parent := a.SignInAdult(a.Teacher), a.SignInAdult(a.Parent)
	for _, page := range []*handlertest.Response{
		parent.Get("/parent"), parent.Get(ui.EstimatePath(a.Pupil.ID, skill)),
		teacher.Get(ui.PupilPath(a.Pupil.ID, "")), teacher.Get(ui.ClassPath(a.Class.ID, "/misconceptions")), teacher.Get(ui.LibraryPath(skill, "")),
	} {
		if page.Find(`a[href="`+ui.LessonPath(skill)+`"]`).Length() == 0 {
			t.Errorf("%s has no link to %s", page.RequestLine, ui.LessonPath(skill))
		}
	}
}
