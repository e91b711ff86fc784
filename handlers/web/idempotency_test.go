package web_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func countClasses(a *handlertest.App) int {
	classes, err := a.Store.Read(a.T.Context()).ListClasses(models.NewOperatorActor())
	testfixture.Must(a.T, err)
	return len(classes)
}

func TestRepeatedSubmitReturnsFirstResponse(t *testing.T) {
	type formCase struct {
		page     *handlertest.Response
		button   string
		values   handlertest.Fields
		expected string
	}
	cases := map[string]func(*handlertest.App) formCase{
		"set-up": func(a *handlertest.App) formCase {
			emptyApp, link := handlertest.NewEmptyApp(a.T)
			return formCase{emptyApp.NewAnonymousClient().Get(link), "Set up", handlertest.BuildSetupFields(models.KindSchool), "Foothold is set up"}
		},
		"parent's account": func(a *handlertest.App) formCase {
			return formCase{a.NewAnonymousClient().Get("/parent/join"), "Create my account", handlertest.BuildParentFields(a.CreateGuardianCode(a.Pupil)),
				"You can now see how Matilda"}
		},
		"password link": func(a *handlertest.App) formCase {
			link := a.SignInAdult(a.Admin).Get("/admin").
				ClickButton("Make invitation", handlertest.Fields{"name": "Kit", "email": "kit@example.org"}).GetIssuedLink()
			return formCase{a.NewAnonymousClient().Get(link), "Save", handlertest.Fields{"password": testfixture.Password}, "Kit"}
		},
		"password change": func(a *handlertest.App) formCase {
			values := handlertest.Fields{"current": testfixture.Password, "password": handlertest.OtherPassword}
			return formCase{a.SignInAdult(a.Parent).Get("/account"), "Change password", values, "Your password is changed"}
		},
		"hand-over": func(a *handlertest.App) formCase {
			return formCase{a.SignInAdult(a.Parent).Get("/parent"), "Let Matilda practise here", nil, "Hello, Matilda"}
		},
		"new class": func(a *handlertest.App) formCase {
			return formCase{a.SignInAdult(a.Teacher).Get("/teacher"), "Make class", handlertest.Fields{"name": "6 Gum", "year": "6"}, "6 Gum"}
		},
	}
	for name, prepare := range cases {
		for scenario, isFirstResponseLost := range map[string]bool{"response lost": true, "response received": false} {
			t.Run(name+", "+scenario, func(t *testing.T) {
				form := prepare(handlertest.NewApp(t))
				firstPage := form.page
				if isFirstResponseLost {
					firstPage = form.page.WithClient(form.page.Client.CloneCookies())
				}
				first := firstPage.ClickButton(form.button, form.values).AssertStatus(http.StatusSeeOther)
				form.page.ClickButton(form.button, form.values).AssertRedirect(first.Location()).FollowRedirect().
					AssertStatus(http.StatusOK).AssertText(form.expected)
			})
		}
	}
}

func TestConcurrentSubmitsOnTwoServersRunOnce(t *testing.T) {
	a := handlertest.NewApp(t)
	page, classCount := a.SignInAdult(a.Teacher).Get("/teacher"), countClasses(a)
	otherServer := page.WithClient(page.Client.WithApp(handlertest.NewAppWithSchool(t, a.School)))
	locations := make([]string, 6)
	var submits sync.WaitGroup
	for index := range locations {
		submits.Go(func() {
			locations[index] = []*handlertest.Response{page, otherServer}[index%2].ClickButton("Make class", handlertest.Fields{"name": "6 Gum", "year": "6"}).
				Location()
		})
	}
	submits.Wait()
	for _, location := range locations {
		if location == "" || location != locations[0] {
			t.Fatalf("redirect locations = %q, expected one new class's", locations)
		}
	}
	if actual := countClasses(a); actual != classCount+1 {
		t.Errorf("class count = %d, expected %d", actual, classCount+1)
	}
}

func TestRepeatedInvitationReturnsSameLink(t *testing.T) {
	a := handlertest.NewApp(t)
	page, values := a.SignInAdult(a.Admin).Get("/admin"), handlertest.Fields{"name": "Kit", "email": "kit@example.org"}
	first, repeated := page.ClickButton("Make invitation", values).GetIssuedLink(), page.ClickButton("Make invitation", values).GetIssuedLink()
	if repeated != first {
		t.Errorf("repeated link = %q, expected %q", repeated, first)
	}
	a.NewAnonymousClient().Get(repeated).AssertStatus(http.StatusOK)

	page.ClickButton("Sign out", nil)
	page.ClickButton("Make invitation", values).AssertStatus(http.StatusConflict).AssertAbsent(first)
	page.WithClient(a.SignInPupil(a.Pupil)).ClickButton("Make invitation", values).AssertStatus(http.StatusConflict).AssertAbsent(first)
}

func TestRepeatedErasureReturnsConfirmation(t *testing.T) {
	a := handlertest.NewApp(t)
	page, values := a.SignInAdult(a.Admin).Get(ui.PupilPath(a.Pupil.ID, "/data")), handlertest.Fields{"name": a.Pupil.Name()}
	first := page.SubmitForm(`form[action$="/erase"]`, values).AssertStatus(http.StatusOK)
	page.SubmitForm(`form[action$="/erase"]`, values).AssertStatus(http.StatusOK).AssertText(first.GetText("h1"))
}

func TestOnlyIdenticalSuccessfulSubmitIsDeduplicated(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	page, classCount := teacher.Get("/teacher"), countClasses(a)
	page.ClickButton("Make class", handlertest.Fields{"name": "6 Gum", "year": "6"})
	page.ClickButton("Make class", handlertest.Fields{"name": "6 Ash", "year": "6"})
	if actual := countClasses(a); actual != classCount+2 {
		t.Errorf("class count after two different submits = %d, expected %d", actual, classCount+2)
	}

	settingsPath := ui.PupilPath(a.Pupil.ID, "/settings")
	first := teacher.Get(settingsPath).ClickButton("New secret", nil).FollowRedirect().GetText(".secret")
	if second := teacher.Get(settingsPath).ClickButton("New secret", nil).FollowRedirect().GetText(".secret"); second == first {
		t.Errorf("the same form on a new page kept the secret %q", first)
	}

	form, values := a.NewAnonymousClient().Get("/sign-in"), handlertest.Fields{"email": a.Parent.Email, "password": handlertest.OtherPassword}
	form.ClickButton("Sign in", values).AssertStatus(http.StatusUnprocessableEntity)
	a.SignInAdult(a.Parent).Get("/account").
		ClickButton("Change password", handlertest.Fields{"current": testfixture.Password, "password": handlertest.OtherPassword})
	form.ClickButton("Sign in", values).AssertRedirect("/")
}

func TestCancelledSubmitCompletesAndIsReplayed(t *testing.T) {
	a := handlertest.NewApp(t)
	values := handlertest.BuildParentFields(a.CreateGuardianCode(a.Pupil))
	values[ui.IdempotencyKeyField] = "key"
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// The request is cancelled as soon as the server reads its body.
	body := &cancellingReader{strings.NewReader(values.ToValues().Encode()), cancel}
	request := httptest.NewRequestWithContext(ctx, http.MethodPost, handlertest.Origin+"/parent/join", body)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	cancelled := httptest.NewRecorder()
	a.Server.ServeHTTP(cancelled, request)
	if cancelled.Code != http.StatusSeeOther {
		t.Errorf("status of the cancelled request = %d, expected %d", cancelled.Code, http.StatusSeeOther)
	}
	a.NewAnonymousClient().Post("/parent/join", values).FollowRedirect().AssertText("You can now see how Matilda")
}

type cancellingReader struct {
	reader *strings.Reader
	cancel context.CancelFunc
}

func (r *cancellingReader) Read(buffer []byte) (int, error) {
	r.cancel()
	return r.reader.Read(buffer)
}
