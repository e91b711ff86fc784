package admin_test

import (
	"net/http"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestLeaverPolicyIsPreviewedConfirmedAnnouncedAndStopped(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInAdult(a.Admin).Get("/admin/leavers").AssertText("kept until an admin erases them", "No leavers")
	a.ArchiveClass()
	a.Clock.Advance(400 * 24 * time.Hour)
	admin, confirmation := a.SignInAdult(a.Admin), handlertest.Fields{"confirmed": "on"}
	admin.Post(ui.PupilPath(a.Sibling.ID, "/settings/archived"), handlertest.Fields{"archived": "yes"})
	admin.Get("/admin/leavers?months=1").AssertStatus(http.StatusUnprocessableEntity).AssertText("Choose a time")

	preview := admin.Get("/admin/leavers?months=12").AssertText("2 leavers would be erased on 7 May 2027, and 1 more by 7 Apr 2028.", a.Pupil.Name(), "2 Mar 2026")
	preview.ClickButton("Set the time limit", nil).AssertText("Tick the box")
	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(a.Admin.Actor(), a.Classmate, a.OtherClass) })
	preview = preview.ClickButton("Set the time limit", confirmation).AssertText("no longer the one that you saw", "1 leaver would be erased")
	admin.Get("/admin/school").AssertText("kept until an admin erases them")

	page := preview.ClickButton("Set the time limit", confirmation).FollowRedirect().AssertText("erased 1 year after they leave", "7 May 2027")
	admin.Get("/teacher").AssertText("1 leaver will be erased")
	a.SignInAdult(a.Teacher).Get("/teacher").AssertAbsent("will be erased")
	admin.Post(ui.PupilPath(a.Pupil.ID, "/data/html"), nil).AssertText("To be erased")
	page.ClickButton("Stop erasing leavers", nil).FollowRedirect().AssertText("kept until an admin erases them").AssertAbsent("7 May 2027")
	admin.Get("/teacher").AssertAbsent("will be erased")

	admin.Get("/admin/leavers?months=12").ClickButton("Set the time limit", confirmation)
	a.Clock.Advance(8 * 24 * time.Hour)
	testfixture.Must(t, a.Store.EraseExpiredLeavers(t.Context()))
	admin = a.SignInAdult(a.Admin)
	admin.Get("/admin").AssertText("Erasing leavers is paused")
	admin.Get("/admin/leavers").FollowLink(`a[href="/admin/leavers?months=12"]`).ClickButton("Set the time limit", confirmation)
	admin.Get("/admin").AssertText("1 leaver will be erased").AssertAbsent("paused")
}
