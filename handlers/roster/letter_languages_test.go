package roster_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/locale"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

func formatLanguageField(pupil models.Pupil) string {
	return rosterview.PupilLanguageFieldPrefix + ui.FormatID(pupil.ID)
}

func TestLettersArePrintedInEachFamilyLanguage(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/pupils/letters")
	// printLetters asserts the languages of the letters of Classmate and Pupil, which are in that order.
	printLetters := func(fields handlertest.Fields, expected ...string) *handlertest.Response {
		t.Helper()
		values := fields.ToValues()
		values["pupil"] = []string{ui.FormatID(a.Pupil.ID), ui.FormatID(a.Classmate.ID)}
		page := teacher.PostValues(path, values).AssertLanguage("en-AU")
		actual := page.Find(".letter").Map(func(_ int, letter *goquery.Selection) string { return letter.AttrOr("lang", "") })
		if !slices.Equal(actual, expected) {
			t.Fatalf("letter languages for %v = %v, expected %v", fields, actual, expected)
		}
		return page
	}
	if page := printLetters(nil, "en-AU", "en-AU"); page.Find(".letter:first-of-type .letter-foot [lang]").Length() != len(locale.ListLanguages())-1 {
		page.FailExpecting("a line in each other language")
	}

	a.SignInAdult(a.Parent).Get("/account").SwitchLanguage("vi")
	printLetters(nil, "en-AU", "vi")
	printLetters(handlertest.Fields{"language": "zh-Hans", formatLanguageField(a.Classmate): "ar", formatLanguageField(a.Pupil): "vi"}, "ar", "zh-Hans").
		AssertTextIn(".letter[dir=rtl] .letter-head", a.Classmate.Name()+" · Arabic").AssertTextIn(".letter[dir=rtl] .letter-address", "/parent/join?lang=ar")
	printLetters(nil, "ar", "zh-Hans")

	details := teacher.Get(ui.PupilPath(a.Pupil.ID, "/settings")).AssertValue("#home_language [selected]", "zh-Hans")
	details.SubmitForm("form:has(#home_language)", handlertest.Fields{"home_language": "tlh"}).AssertStatus(http.StatusUnprocessableEntity)
	details.SubmitForm("form:has(#home_language)", handlertest.Fields{"home_language": ""}).FollowRedirect()
	printLetters(handlertest.Fields{formatLanguageField(a.OtherPupil): "ar"}, "ar", "vi")
	a.SignInAdult(a.Admin).Get(ui.PupilPath(a.OtherPupil.ID, "/settings")).AssertValue("#home_language [selected]", "")
	teacher.PostValues(path, url.Values{"pupil": {ui.FormatID(a.Pupil.ID)}, "language": {"tlh"}}).
		AssertStatus(http.StatusUnprocessableEntity).AssertText("Choose a language from the list.")
}

func TestEmailedLetterOpensJoinPageInItsLanguage(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.Write(t, func(tx *models.Tx) error {
		m.Pupil.GivenName = "Thảo 小明"
		if err := tx.UpdatePupil(m.Pupil); err != nil {
			return err
		}
		return tx.AddGuardianContacts([]models.GuardianContact{{PupilID: m.Pupil.ID, Email: "dad@example.org"}, {PupilID: m.Classmate.ID, Email: "mum@example.org"}})
	})
	m.SignInAdult(m.Teacher).Get(ui.ClassPath(m.Class.ID, "/pupils/letters")).
		ClickButton("Email letters", handlertest.Fields{formatLanguageField(m.Pupil): "ar"}).FollowRedirect().AssertText("dad@example.org · Arabic")
	m.SendLinks()

	arabic := m.AssertNewEmails("dad@example.org", 1)[0]
	if !strings.Contains(arabic.Subject, m.Pupil.GivenName) || !strings.Contains(arabic.HTML, `<html lang="ar" dir="rtl">`) {
		t.Errorf("subject = %q, expected it to name %q in a right-to-left email:\n%s", arabic.Subject, m.Pupil.GivenName, arabic.HTML)
	}
	m.NewAnonymousClient().Get(m.ExtractLink(arabic, "/parent/join")).AssertLanguage("ar")

	english := m.AssertNewEmails("mum@example.org", 1)[0]
	link := m.ExtractLink(english, "/parent/join")
	m.NewAnonymousClient().WithHeader("Accept-Language", "vi").Get(link).AssertLanguage("vi")
	if !strings.Contains(english.Text, link+"&lang=zh-Hans") {
		t.Errorf("expected a link in Chinese in:\n%s", english.Text)
	}
}
