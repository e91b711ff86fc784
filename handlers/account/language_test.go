package account_test

import (
	"net/http"
	"strings"
	"testing"
	"unicode"

	"foothold/handlers/handlertest"
	"foothold/internal/locale"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

const acceptLanguage = "Accept-Language"

func signIn(c *handlertest.Client, user models.User) *handlertest.Client {
	c.Post("/sign-in", handlertest.Fields{"email": user.Email, "password": testfixture.Password}).AssertRedirect("/")
	return c
}

func TestLanguageFollowsAccountThenCookieThenBrowser(t *testing.T) {
	a := handlertest.NewApp(t)
	phone := a.NewAnonymousClient().WithHeader(acceptLanguage, "fr, zh-CN;q=0.8, en;q=0.5")
	phone.Get("/sign-in?next=%2Faccount").AssertLanguage("zh-Hans").SwitchLanguage("ar").AssertRedirect("/sign-in?next=%2Faccount")
	if page := phone.Get("/sign-in").AssertLanguage("ar"); page.Find("html[dir=rtl] .translation-notice").Length() != 1 {
		page.FailExpecting("a right-to-left page with one translation notice")
	}
	signIn(phone, a.Parent)

	laptop := signIn(a.NewAnonymousClient().WithHeader(acceptLanguage, "en-AU"), a.Parent)
	laptop.Get("/account").AssertLanguage("ar").SwitchLanguage("vi").AssertRedirect("/account")
	phone.Get("/account").AssertLanguage("vi")

	// The device's choice applies to another adult there, but is not saved to their account.
	signIn(phone, a.OtherParent).Get("/account").AssertLanguage("ar")
	a.SignInAdult(a.OtherParent).Get("/account").AssertLanguage("en-AU").AssertAbsent("translation-notice")
}

func TestLanguageSwitchValidatesItsFields(t *testing.T) {
	a := handlertest.NewApp(t)
	c := a.NewAnonymousClient()
	c.Post("/language", handlertest.Fields{"language": "tlh"}).AssertStatus(http.StatusUnprocessableEntity).AssertText("Choose a language from the list.")
	c.Get("/sign-in?lang=tlh").AssertLanguage("en-AU")
	for _, next := range []string{"", "//other.test/", `/\other.test`, "https://other.test/"} {
		c.Post("/language", handlertest.Fields{"language": "vi", "next": next}).AssertRedirect("/")
	}
}

func TestLanguageSwitchKeepsJoinCode(t *testing.T) {
	a := handlertest.NewApp(t)
	code := a.CreateGuardianCode(a.Pupil)
	fields := handlertest.BuildParentFields(code)
	fields["password"] = "short"
	rejected := a.NewAnonymousClient().Get(ui.FormatJoinPath(code)+"&lang=ar").AssertLanguage("ar").
		SubmitForm("main form", fields).AssertStatus(http.StatusUnprocessableEntity).AssertLanguage("ar")
	rejected.SwitchLanguage("vi").FollowRedirect().AssertLanguage("vi").AssertValue("#code", code).
		SubmitForm("main form", handlertest.BuildParentFields(code)).FollowRedirect().AssertLanguage("vi")
	a.SignInAdult(models.User{Email: fields["email"]}).Get("/parent").AssertLanguage("vi")
}

func TestOnlyFamiliesGetTranslatedPages(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Write(t, func(tx *models.Tx) error { return tx.AddGuardian(a.Classmate.ID, a.Teacher.ID) })
	teacher := a.SignInAdult(a.Teacher).WithHeader(acceptLanguage, "ar")
	teacher.Get(ui.PupilPath(a.Classmate.ID, "")).AssertLanguage("ar")
	teacher.Get(ui.PupilPath(a.Pupil.ID, "")).AssertLanguage("en-AU").AssertAbsent("language-switch")
	teacher.Get("/teacher").AssertLanguage("en-AU")
	a.SignInAdult(a.OtherTeacher).WithHeader(acceptLanguage, "ar").Get("/account").AssertLanguage("en-AU")

	parent := a.SignInAdult(a.Parent).WithHeader(acceptLanguage, "ar")
	parent.Get("/teacher").AssertStatus(http.StatusForbidden).AssertLanguage("ar")
	parent.Get("/missing").AssertStatus(http.StatusNotFound).AssertLanguage("ar").SwitchLanguage("vi")
	parent.Post(ui.PupilPath(a.Pupil.ID, "/hand-over"), nil).FollowRedirect().AssertLanguage("en-AU").AssertAbsent("language-switch")
	parent.Get("/missing").AssertLanguage("en-AU")
	parent.Get("/parent").AssertLanguage("en-AU")
	parent.Get("/sign-in").AssertLanguage("vi")
}

func TestEmailsFollowChoiceThenBrowser(t *testing.T) {
	const schoolName = "金合欢 Trường مدرسة"
	m := handlertest.NewApp(t).EnableMail()
	m.Write(t, func(tx *models.Tx) error {
		return tx.UpdateSchool(models.School{Name: schoolName, TimeZone: "Australia/Sydney"})
	})
	// receiveEmail asserts that the one new email has subject, and schoolName, intact and in the language tag.
	receiveEmail := func(tag, subject, linkPrefix string) (link string) {
		t.Helper()
		m.SendLinks()
		email, language := m.AssertNewEmails(m.Parent.Email, 1)[0], locale.FindLanguage(tag)
		ctx := locale.WithLanguage(t.Context(), language)
		if expected := locale.Translate(ctx, subject); email.Subject != expected || email.Header.Get("Content-Language") != tag {
			t.Errorf("subject = %q, Content-Language = %q; expected %q, %q", email.Subject, email.Header.Get("Content-Language"), expected, tag)
		}
		if encoded := email.Header.Get("Subject"); strings.ContainsFunc(encoded, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("Subject header = %q, expected ASCII", encoded)
		}
		for _, expected := range []string{schoolName, ui.FormatTranslationNotice(ctx)} {
			if !strings.Contains(email.Text, expected) || !strings.Contains(email.HTML, expected) {
				t.Errorf("expected %q in both parts of:\n%s", expected, email.Text)
			}
		}
		if expected := `<html lang="` + tag + `" dir="` + language.Direction() + `">`; !strings.Contains(email.HTML, expected) {
			t.Errorf("expected %s in:\n%s", expected, email.HTML)
		}
		return m.ExtractLink(email, linkPrefix)
	}

	parent := m.SignInAdult(m.Parent).WithHeader(acceptLanguage, "zh-CN")
	parent.Get("/parent")
	link := receiveEmail("zh-Hans", "Confirm your email address for Foothold", "/account/email/")
	parent.Get(link).SubmitForm("main form", nil).FollowRedirect().SwitchLanguage("ar").FollowRedirect()

	m.NewAnonymousClient().Post("/password", handlertest.Fields{"email": m.Parent.Email})
	m.NewAnonymousClient().Get(receiveEmail("ar", "Choose a new Foothold password", "/password/")).AssertStatus(http.StatusOK).AssertLanguage("ar")
}
