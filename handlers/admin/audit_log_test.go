package admin_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/models"
	"foothold/views/ui"
)

func TestAuditLogUsesSchoolTimeZoneAndOmitsErasedPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	a.SignInAdult(a.Teacher).Post(ui.PupilPath(a.Pupil.ID, "/settings/secret"), nil)
	admin.Get("/admin/log").AssertText("2 Mar 2026, 10:00 am", "Tess Okafor", "new secret", "Matilda Nguyen")
	admin.Get("/admin/school").ClickButton("Save", handlertest.Fields{"time_zone": "Australia/Perth"})
	a.Write(t, func(tx *models.Tx) error { return tx.DeletePupil(a.Pupil.ID) })
	admin.Get("/admin/log").AssertText("7:00 am", "new secret", "erased child").AssertAbsent("Matilda")
}
