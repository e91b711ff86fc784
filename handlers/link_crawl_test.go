package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/models"
	"foothold/views/ui"
)

// newAppWithPupilActivity gives Pupil a group, an assessment result and, on a custom skill, an assignment, a
// misconception and a reported question.
func newAppWithPupilActivity(t *testing.T) *handlertest.App {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	setUpGroup(a)
	a.Write(t, func(tx *models.Tx) error {
		assignment := models.Assignment{ClassID: a.Class.ID, PupilID: &a.Pupil.ID, Skills: []item.SkillID{"own-1"}, DueOn: "2026-03-06"}
		return tx.CreateAssignment(&assignment, a.Clock.Now())
	})
	a.AnswerAssessment(t, a.Pupil, a.ScheduleAssessment().ID, 99, testfixture.AnswerWithMisconception("longer-is-larger"))
	a.CompleteTasks(t, a.Pupil, "own-1", 12, testfixture.AnswerWithMisconception("own-1"))
	screen, err := a.Options.Engine.StartSession(t.Context(), a.Pupil.ID, "own-1")
	testfixture.Must(t, err)
	screen, err = a.Options.Engine.IssueNextQuestion(t.Context(), a.Pupil.ID, screen.StudySession.ID)
	testfixture.Must(t, err)
	_, err = a.Options.Engine.Submit(t.Context(), mastery.Submission{
		PupilID: a.Pupil.ID, QuestionID: screen.QuestionID, AttemptNumber: 1, Input: tutor.TutorInput{Action: tutor.Report},
	})
	testfixture.Must(t, err)
	return a
}

// variableURLPartPattern matches a built-in ID, date, seed or level in a URL, so that a crawl opens one URL of each
// kind.
var variableURLPartPattern = regexp.MustCompile(`(skills/|model/|skill=|topic=|misconception=)([^o]|o[^w])[^/&]*|(from|to|seed|level|term|week|year)=[^&]*`)

// assertLinksWork follows every link from "/" as c. It fails on an error status, or on a page that contains one of
// hiddenTexts.
func assertLinksWork(t *testing.T, c *handlertest.Client, hiddenTexts ...string) {
	seen := map[string]bool{}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		page := c.Get(queue[0])
		if page.StatusCode >= http.StatusBadRequest {
			t.Errorf("%s: status = %d, expected below 400", queue[0], page.StatusCode)
		}
		for _, name := range hiddenTexts {
			if strings.Contains(page.Body, name) {
				t.Errorf("%s contains %q", queue[0], name)
			}
		}
		links := page.Find("a[href]").Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") })
		for _, link := range append(links, page.Location()) {
			link, _, _ = strings.Cut(link, "#")
			canonicalLink := link
			if !strings.HasSuffix(link, "/import") && !strings.HasSuffix(link, "/keys") {
				canonicalLink = variableURLPartPattern.ReplaceAllString(link, "$1")
			}
			if strings.HasPrefix(link, "/") && !seen[canonicalLink] {
				seen[canonicalLink], queue = true, append(queue, link)
			}
		}
	}
}

func TestEveryLinkWorksAfterStateChange(t *testing.T) {
	buildPupilPath := func(a *handlertest.App, page string) string { return ui.PupilPath(a.Pupil.ID, page) }
	for name, stateChange := range map[string]struct {
		apply       func(*handlertest.App) *handlertest.Response
		hiddenTexts []string // from Teacher, afterwards
	}{
		"the skill is retired": {apply: func(a *handlertest.App) *handlertest.Response {
			return a.SignInAdult(a.Teacher).Post(handlertest.CustomSkillPath+"/retire", nil).FollowRedirect().AssertText("Retired the skill")
		}},
		"the pupil leaves": {apply: func(a *handlertest.App) *handlertest.Response {
			return a.SignInAdult(a.Teacher).Post(buildPupilPath(a, "/settings/archived"), handlertest.Fields{"archived": "yes"})
		}},
		"the pupil moves, and the class is left empty": {hiddenTexts: []string{"Matilda", "Jarrah"}, apply: func(a *handlertest.App) *handlertest.Response {
			return a.SignInAdult(a.Teacher).PostValues(ui.ClassPath(a.Class.ID, "/roster"), url.Values{
				"to": {fmt.Sprint(a.OtherClass.ID)}, "pupils": {fmt.Sprint(a.Pupil.ID), fmt.Sprint(a.Classmate.ID)},
			})
		}},
		"the pupil is erased": {hiddenTexts: []string{"Matilda"}, apply: func(a *handlertest.App) *handlertest.Response {
			return a.SignInAdult(a.Admin).Post(buildPupilPath(a, "/data/erase"), handlertest.Fields{"name": a.Pupil.Name()})
		}},
		"a year goes by": {apply: func(a *handlertest.App) *handlertest.Response {
			a.Clock.Advance(370 * 24 * time.Hour)
			a.Write(a.T, func(tx *models.Tx) error { return tx.FinishClass(a.Admin.Actor(), a.Class) })
			return a.NewAnonymousClient().Get("/")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := newAppWithPupilActivity(t)
			pupil := a.SignInPupil(a.Pupil)
			if response := stateChange.apply(a); response.StatusCode >= http.StatusBadRequest {
				t.Fatalf("state change: status = %d, expected below 400: %s", response.StatusCode, response.GetText("main"))
			}
			assertLinksWork(t, pupil, "Jarrah")
			assertLinksWork(t, a.SignInAdult(a.Teacher), stateChange.hiddenTexts...)
			assertLinksWork(t, a.SignInAdult(a.OtherTeacher))
			assertLinksWork(t, a.SignInAdult(a.Admin))
			assertLinksWork(t, a.SignInAdult(a.Parent), "Jarrah", "Zoë")
			assertLinksWork(t, a.SignInAdult(a.OtherParent), "Matilda", "Quentin")
		})
	}
}

func TestInvalidURLParametersCauseNoServerError(t *testing.T) {
	a := handlertest.NewApp(t)
	a.EnableMail()
	admin := a.SignInAdult(a.Admin)
	for _, r := range handlers.ListRoutes() {
		for _, invalidValue := range []string{"a%00%FF", "99999999999999999999", "9223372036854775807", "-1"} {
			path := strings.NewReplacer(":class", fmt.Sprint(a.Class.ID), ":pupil", fmt.Sprint(a.Pupil.ID)).Replace(r.Path)
			hasParameter := strings.Contains(path, ":")
			path = regexp.MustCompile(`:\w+`).ReplaceAllString(path, invalidValue) + "?"
			for name := range strings.FieldsSeq("before class code find for from level misconception next pupil questions report seed skill term to topic week year") {
				path += name + "=" + invalidValue + "&"
			}
			if r.Method == http.MethodGet || hasParameter {
				if actual := admin.Send(r.Method, path, "", nil); actual.StatusCode >= http.StatusInternalServerError {
					t.Errorf("%s %s with %s: status = %d, expected below 500", r.Method, r.Path, invalidValue, actual.StatusCode)
				}
			}
		}
	}
}
