package planner_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// The fixture's clock starts on Monday 2 March 2026, in week 5 of the 10 in Term 1. Its class is in Year 5.

// getPage returns page, below the Plan tab of the fixture's class, as Teacher.
func getPage(a *handlertest.App, page string) *handlertest.Response {
	return a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/work"+page)).AssertStatus(http.StatusOK)
}

func postForm(a *handlertest.App, page string, fields handlertest.Fields) *handlertest.Response {
	return a.SignInAdult(a.Teacher).Post(ui.ClassPath(a.Class.ID, "/work"+page), fields)
}

func fillTerm(a *handlertest.App) *handlertest.Response {
	return getPage(a, "/sequence").ClickButton("Fill", nil).FollowRedirect()
}

func openEditForm(a *handlertest.App, weekNumber int) *handlertest.Response {
	return getPage(a, "").FollowLink(fmt.Sprintf(`#week-%d a[href$="/edit"]`, weekNumber))
}

// assertWork asserts the assignments of class that are not removed, by due day. Each is "release due skill,skill", with
// days as MM-DD.
func assertWork(t *testing.T, a *handlertest.App, class models.Class, expected ...string) {
	t.Helper()
	assignments, err := a.Store.Read(t.Context()).ListAssignments(models.NewOperatorActor(), class.ID, time.Time{})
	testfixture.Must(t, err)
	var actual []string
	for _, assignment := range assignments {
		if assignment.RemovedAt == nil {
			skills := strings.ReplaceAll(strings.Trim(fmt.Sprint(assignment.Skills), "[]"), " ", ",")
			actual = append(actual, strings.Join([]string{assignment.ReleaseOn[len("2026-"):], assignment.DueOn[len("2026-"):], skills}, " "))
		}
	}
	if strings.Join(actual, "\n") != strings.Join(expected, "\n") {
		t.Fatalf("work of %s:\n%s\nexpected:\n%s", class.Name, strings.Join(actual, "\n"), strings.Join(expected, "\n"))
	}
}

// planWork sets skill for the whole of the fixture's class.
func planWork(a *handlertest.App, releaseOn, dueOn, skill string) *handlertest.Response {
	return postForm(a, "", handlertest.Fields{"release": releaseOn, "due": dueOn, "skills": skill}).FollowRedirect()
}
