package handlertest

import (
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// CreateGroup adds a group of pupils to the fixture's class.
func (a *App) CreateGroup(name string, pupils ...models.Pupil) models.Group {
	group := models.Group{ClassID: a.Class.ID, Name: name, PupilIDs: models.ListPupilIDs(pupils)}
	a.Write(a.T, func(tx *models.Tx) error { return tx.SaveGroup(&group) })
	return group
}

// ArchiveClass archives the fixture's class as Teacher.
func (a *App) ArchiveClass() {
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/settings")).
		ClickButton("Save", Fields{"archived": "on"}).FollowRedirect().AssertText("This class is archived")
}

// GetPupil returns the stored row of the pupil with id.
func (a *App) GetPupil(id int64) models.Pupil {
	a.T.Helper()
	pupil, err := a.Store.Read(a.T.Context()).GetPupil(models.NewOperatorActor(), models.IsTeacher, id)
	testfixture.Must(a.T, err)
	return pupil
}
