package assessment_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/views/ui"
)

func TestPaperQuizPageListsUnscoredRowsAndColumns(t *testing.T) {
	a := handlertest.NewApp(t)
	const quiz = "First name,Last name,1. 47 + 38,Q2 Half of 18,Comment\nAva,Lee,85,9,neat\nBen,Roy,absent\n"
	a.SignInAdult(a.Teacher).Post(ui.ClassPath(a.Class.ID, "/checks/paper"), handlertest.Fields{"pasted": quiz}).
		AssertText("Ava Lee", "2 of 2", `Columns not read: "Comment"`, `(absent, or no answers): "Ben Roy"`).AssertAbsent("0 of 2")
}

func TestPaperQuizIsDiagnosedOrRejectedWithReason(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/checks/paper")
	const grid = "Name,81-38,72-45,93-57,64-29\n<b>Ava</b>,57,33,44,45\nBen,43,27,??,\n"
	for _, page := range []*handlertest.Response{teacher.Post(path, handlertest.Fields{"pasted": grid}), teacher.UploadFile(path, nil, "quiz.csv", []byte(grid))} {
		page.AssertText("<b>Ava</b>0 of 4Takes the smaller digit from the larger", "Ben2 of 4", "Unreadable ??", "Left blank", "1 pupil may think",
			"Ten-minute reteach")
	}
	teacher.Post(path, handlertest.Fields{"pasted": "Name,3/5+\nAva,1"}).
		AssertStatus(http.StatusUnprocessableEntity).AssertText(`"3/5+" is not a sum`, "Name,3/5+")
}
