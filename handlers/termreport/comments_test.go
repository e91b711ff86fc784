package termreport_test

import (
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/reportcomment"
	"foothold/models"
	views "foothold/views/termreport"
	"foothold/views/ui"
)

const emptyDraft = "Matilda has no practice recorded"

func openComments(a *handlertest.App, teacher models.User) *handlertest.Response {
	return a.SignInAdult(teacher).Get(ui.ClassPath(a.Class.ID, "/reports/term"))
}

func selectBox(pupil models.Pupil) string {
	return "textarea#" + views.FormatFieldName("comment", pupil.ID)
}

// submitComments presses the button of pupil for action, after typing text in their box unless it is empty.
func submitComments(page *handlertest.Response, action string, pupil models.Pupil, text string) *handlertest.Response {
	fields := handlertest.Fields{"action": action + ":" + ui.FormatID(pupil.ID)}
	if text != "" {
		fields[views.FormatFieldName("comment", pupil.ID)] = text
	}
	return page.SubmitForm(".report-comments", fields)
}

// assertPublished checks whether text is in the parent's report, their download and the class's printout.
func assertPublished(t *testing.T, a *handlertest.App, text string, expected bool) {
	t.Helper()
	parent := a.SignInAdult(a.Parent)
	for name, response := range map[string]*handlertest.Response{
		"report":   parent.Get(ui.PupilPath(a.Pupil.ID, "/report")),
		"download": parent.Post(ui.PupilPath(a.Pupil.ID, "/data/html"), nil),
		"printout": a.SignInAdult(a.Admin).Get(ui.ClassPath(a.GetPupil(a.Pupil.ID).ClassID, "/reports/term/print")),
	} {
		if actual := strings.Contains(response.AssertStatus(http.StatusOK).GetText("body"), text); actual != expected {
			t.Errorf("%s contains %q = %t, expected %t", name, text, actual, expected)
		}
	}
}

func TestOnlyApprovedCommentIsPublished(t *testing.T) {
	a := handlertest.NewApp(t)
	const text = "Matilda asks fine questions."
	page := openComments(a, a.Teacher).AssertText("0 of 2 approved").AssertTextIn(selectBox(a.Pupil), emptyDraft)
	assertPublished(t, a, emptyDraft, false)
	submitComments(page, "save", a.Pupil, text)
	assertPublished(t, a, text, false)
	a.SignInAdult(a.Admin).Post(ui.PupilPath(a.Pupil.ID, "/data/html"), nil).AssertText(text, "not approved")

	submitComments(openComments(a, a.Teacher), "approve", a.Pupil, "")
	assertPublished(t, a, text, true)
	submitComments(openComments(a, a.Teacher).AssertText("1 of 2 approved", "by Tess Okafor on 2 Mar 2026"), "withdraw", a.Pupil, "")
	assertPublished(t, a, text, false)
	submitComments(openComments(a, a.Teacher).AssertTextIn(selectBox(a.Pupil), text), "revert", a.Pupil, "")

	openComments(a, a.Teacher).AssertAbsent(text).SubmitForm(".report-comments", handlertest.Fields{"action": views.ApproveAllButton}).
		FollowRedirect().AssertText("Approved 2 comments.", "2 of 2 approved")
	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(models.NewOperatorActor(), a.Pupil, a.OtherClass) })
	assertPublished(t, a, emptyDraft, true)

	a.Write(t, func(tx *models.Tx) error { return tx.ErasePupil(models.NewOperatorActor(), a.Pupil.ID, a.Pupil.Name()) })
	if actual, err := a.Store.Read(t.Context()).ListCommentedPeriods([]int64{a.Pupil.ID}); err != nil || len(actual) > 0 {
		t.Errorf("periods after erasure = %q, error = %v, expected none", actual, err)
	}
}

func TestApprovalFreezesTheTextThatWasRead(t *testing.T) {
	a := handlertest.NewApp(t)
	page := openComments(a, a.Teacher)
	a.CompleteTasks(t, a.Pupil, handlertest.GetFirstSkill().ID, 2, testfixture.AnswerCorrectly)
	submitComments(page, "approve", a.Pupil, "")
	submitComments(page.WithNewIdempotencyKey(), "approve", a.Pupil, "").AssertStatus(http.StatusSeeOther)
	assertPublished(t, a, emptyDraft, true)
	submitComments(openComments(a, a.Teacher).AssertText("The evidence has changed", "Matilda has made a start"), "approve", a.Pupil, "")
	openComments(a, a.Teacher).AssertText(emptyDraft, "1 of 2 approved").AssertAbsent("The evidence has changed")
}

func TestRejectedCommentsKeepWhatWasTyped(t *testing.T) {
	a := handlertest.NewApp(t)
	longText, colleaguePage := strings.Repeat("é", reportcomment.MaxLength+1), openComments(a, a.Admin)
	page := openComments(a, a.Teacher).SubmitForm(".report-comments", handlertest.Fields{
		views.FormatFieldName("comment", a.Pupil.ID): longText, views.FormatFieldName("comment", a.Classmate.ID): "First version.",
	}).AssertStatus(http.StatusUnprocessableEntity).AssertText("800 characters", "This has 801").AssertTextIn(selectBox(a.Pupil), longText)
	page = submitComments(page, "approve", a.Pupil, " ").AssertStatus(http.StatusUnprocessableEntity).AssertText("Write a comment", "0 of 2 approved")

	colleaguePage = submitComments(colleaguePage, "approve", a.Classmate, "Second version.").AssertStatus(http.StatusConflict).
		AssertText("Theirs: First version.", "0 of 2 approved").AssertTextIn(selectBox(a.Classmate), "Second version.")
	submitComments(colleaguePage, "approve", a.Classmate, "")
	submitComments(page, "save", a.Pupil, "Shorter.").AssertStatus(http.StatusSeeOther)
	page = openComments(a, a.Teacher).AssertText("Shorter.", "Second version.", "1 of 2 approved")

	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(models.NewOperatorActor(), a.Pupil, a.OtherClass) })
	submitComments(page, "approve", a.Pupil, "Too late.").AssertText("no longer in the class", "Too late.")
	assertPublished(t, a, "Too late.", false)

	signedOut := submitComments(page.WithClient(a.NewAnonymousClient()), "save", a.Pupil, "Typed slowly.").AssertStatus(http.StatusUnauthorized)
	signedOut.AssertValue("[name="+views.FormatFieldName("comment", a.Pupil.ID)+"]", "Typed slowly.")
}

func TestFamilyNeedsNoApproval(t *testing.T) {
	a, setupLink := handlertest.NewEmptyApp(t)
	parent, child := a.NewAnonymousClient(), models.Pupil{ID: 1}
	parent.Post(setupLink, handlertest.BuildSetupFields(models.KindFamily))
	parent.Post(ui.ClassPath(1, "/pupils"), handlertest.Fields{"names": "Matilda"})
	parent.Get(ui.PupilPath(child.ID, "/report")).AssertText(emptyDraft)
	submitComments(parent.Get(ui.ClassPath(1, "/reports/term")).AssertAbsent("Approve", "approve"), "save", child, "We are proud of you.")
	parent.Get(ui.PupilPath(child.ID, "/report")).AssertText("We are proud of you.")
}
