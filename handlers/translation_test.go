package handlers_test

import (
	"errors"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

const chineseTag = "zh-Hans"

var (
	// untranslatablePattern matches what a translation keeps: a quotation of English, an address, a code and the product's name.
	untranslatablePattern = regexp.MustCompile(`“[^”]*”|[\w.]+@[\w.]+|\b[A-Z][A-Z\d.]+\b|Foothold`)
	hanPattern            = regexp.MustCompile(`\p{Han}`)
	englishWordPattern    = regexp.MustCompile(`[A-Za-z]{3,}`)
	englishPhrasePattern  = regexp.MustCompile(`[A-Za-z]{2,} [A-Za-z]{3,}|[A-Za-z]{3,} [A-Za-z]{2,}`)
)

// isEnglish reports whether text has a run of English words, or an English word and no Chinese.
func isEnglish(text string) bool {
	text = untranslatablePattern.ReplaceAllString(text, "…")
	return englishPhrasePattern.MatchString(text) || englishWordPattern.MatchString(text) && !hanPattern.MatchString(text)
}

// listChineseTexts lists the text nodes and spoken attributes of the elements of page whose language is Chinese.
func listChineseTexts(page *goquery.Document) (texts []string) {
	for _, element := range page.Find("*").EachIter() {
		if element.Closest("[lang]").AttrOr("lang", "") != chineseTag {
			continue
		}
		for _, name := range []string{"aria-label", "title", "alt", "placeholder", "data-retry"} {
			texts = append(texts, element.AttrOr(name, ""))
		}
		for _, child := range element.Contents().EachIter() {
			if goquery.NodeName(child) == "#text" {
				texts = append(texts, child.Text())
			}
		}
	}
	return texts
}

// newAppWithFamilyActivity gives Pupil a secure skill, a misconception and homework, all from the built-in curriculum.
func newAppWithFamilyActivity(t *testing.T, observe func(*handlers.Options)) *handlertest.MailApp {
	m := handlertest.NewApp(t, observe).EnableMail()
	skill := handlertest.GetFirstSkill().ID
	m.CompleteTasks(t, m.Pupil, skill, 10, testfixture.AnswerCorrectly)
	m.AnswerAssessment(t, m.Pupil, m.ScheduleAssessment().ID, 99, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
	m.Write(t, func(tx *models.Tx) error {
		return tx.CreateAssignment(&models.Assignment{ClassID: m.Class.ID, Skills: []item.SkillID{skill}, DueOn: "2026-03-06"}, m.Clock.Now())
	})
	return m
}

// newNameRemover returns a replacer that removes each word of the names that Parent can see.
func newNameRemover(a *handlertest.App) *strings.Replacer {
	tx := a.Store.Read(a.T.Context())
	school, errSchool := tx.GetSchool()
	pupils, errPupils := tx.ListPupils(a.Parent.Actor(), models.IsGuardian)
	testfixture.Must(a.T, errors.Join(errSchool, errPupils))
	names := []string{school.Name, a.Parent.Name, a.Teacher.Name, a.Class.Name, a.OtherClass.Name}
	for _, pupil := range pupils {
		names = append(names, pupil.Name())
	}
	var pairs []string
	for word := range strings.FieldsSeq(strings.Join(names, " ")) {
		pairs = append(pairs, word, "…")
	}
	return strings.NewReplacer(pairs...)
}

// receiveChineseWeeklyEmail sends the weekly email of Parent, asserts that it is in Chinese, and returns its HTML part.
func receiveChineseWeeklyEmail(m *handlertest.MailApp) *goquery.Document {
	m.Clock.Advance(handlertest.WeeklyEmailDelay)
	m.SendWeekly()
	email := m.AssertNewEmails(m.Parent.Email, 1)[0]
	document, err := goquery.NewDocumentFromReader(strings.NewReader(email.HTML))
	testfixture.Must(m.T, err)
	if actual := document.Find("html").AttrOr("lang", ""); actual != chineseTag || !hanPattern.MatchString(email.Subject) {
		m.T.Errorf("weekly email: lang = %q, subject = %q, expected Chinese", actual, email.Subject)
	}
	return document
}

func TestTranslatedPagesHaveNoEnglish(t *testing.T) {
	visitedRoutes := map[string]bool{}
	m := newAppWithFamilyActivity(t, func(options *handlers.Options) {
		options.Observe = func(method, route string, status int, _ time.Duration) {
			visitedRoutes[method+" "+route] = visitedRoutes[method+" "+route] || status == http.StatusOK
		}
	})
	nameRemover, reportedTexts := newNameRemover(m.App), map[string]bool{}
	assertNoEnglish := func(source string, document *goquery.Document) {
		for _, text := range listChineseTexts(document) {
			if isEnglish(nameRemover.Replace(text)) && !reportedTexts[text] {
				reportedTexts[text] = true
				t.Errorf("%s: untranslated text %q", source, text)
			}
		}
	}
	assertChinese := func(page *handlertest.Response) {
		if actual := page.Find("html").AttrOr("lang", ""); actual != chineseTag {
			t.Errorf("%s: lang = %q, expected %q", page.RequestLine, actual, chineseTag)
		}
		assertNoEnglish(page.RequestLine, page.Document)
	}

	parent := m.SignInAdult(m.Parent).WithHeader("Accept-Language", "zh-CN")
	confirmationLink := m.ReceiveConfirmationLink(m.Parent)
	clear(visitedRoutes)
	seen := map[string]bool{"/": true}
	queue := []string{"/parent", confirmationLink, "/missing", "/teacher", ui.PupilPath(m.Pupil.ID, "/facts"), ui.PupilPath(m.Pupil.ID, "/certificate")}
	for ; len(queue) > 0; queue = queue[1:] {
		page := parent.Get(queue[0])
		assertChinese(page)
		for _, anchor := range page.Find(`a[href^="/"]`).EachIter() {
			link, _, _ := strings.Cut(anchor.AttrOr("href", ""), "#")
			if canonicalLink := variableURLPartPattern.ReplaceAllString(link, "$1"); !seen[canonicalLink] {
				seen[canonicalLink], queue = true, append(queue, link)
			}
		}
	}
	assertChinese(parent.Post(confirmationLink, nil).FollowRedirect())
	assertChinese(parent.Post("/account", handlertest.Fields{"name": " "}))
	assertChinese(parent.Post(ui.PupilPath(m.Pupil.ID, "/reading"), handlertest.Fields{"read_aloud": "on"}).FollowRedirect())

	assertNoEnglish("weekly email", receiveChineseWeeklyEmail(m))

	mailbox, err := m.Store.Read(t.Context()).GetMailbox(m.Parent)
	testfixture.Must(t, err)
	passwordLink := "/password/" + m.IssueToken(func(tx *models.Tx) (string, error) { return tx.IssuePasswordToken(m.Parent) })
	anonymous := m.NewAnonymousClient().WithHeader("Accept-Language", "zh-CN")
	for _, path := range []string{"/sign-in", "/password", "/parent/join", passwordLink, "/password/STALE", "/unsubscribe/" + mailbox.UnsubscribeToken} {
		assertChinese(anonymous.Get(path))
		assertChinese(anonymous.Post(path, handlertest.Fields{"email": "invalid", "password": "short"}))
	}

	for _, route := range handlers.ListRoutes() {
		if route.IsTranslated() && route.Method == http.MethodGet && !visitedRoutes["GET "+route.Path] {
			t.Errorf("translated route GET %s was not opened", route.Path)
		}
	}
}
