package progress_test

import (
	"encoding/json/v2"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/views/document"
	"foothold/views/ui"
)

// documents maps the address of a page, download or email to its content.
type documents map[string]string

// findAddresses returns the addresses of the documents that contain text, ignoring white space.
func (d documents) findAddresses(text string) (addresses []string) {
	for address, content := range d {
		if strings.Contains(content, removeSpace(text)) {
			addresses = append(addresses, address)
		}
	}
	slices.Sort(addresses)
	return addresses
}

func removeSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// crawlPages follows every link that starts with one of prefixes, from the first of them. It keeps each page's markup and its text.
func crawlPages(c *handlertest.Client, prefixes ...string) documents {
	c.App.T.Helper()
	pages := documents{}
	for queue := []string{prefixes[0]}; len(queue) > 0; queue = queue[1:] {
		if _, isVisited := pages[queue[0]]; isVisited {
			continue
		}
		page := c.Get(queue[0])
		if page.Location() != "" {
			page = page.FollowRedirect()
		}
		pages[queue[0]] = removeSpace(page.AssertStatus(http.StatusOK).Body + page.GetText("body"))
		for _, link := range page.Find("a[href]").EachIter() {
			address, _, _ := strings.Cut(link.AttrOr("href", ""), "#")
			if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(address, prefix) }) {
				queue = append(queue, address)
			}
		}
	}
	return pages
}

// collectFamilyDocuments returns every page that Parent can reach, both downloads on Pupil, and the next weekly email.
func collectFamilyDocuments(m *handlertest.MailApp) documents {
	m.T.Helper()
	parent := m.SignInAdult(m.Parent)
	collected := crawlPages(parent, "/parent", "/")
	collected["html download"] = removeSpace(parent.Post(ui.PupilPath(m.Pupil.ID, "/data/html"), nil).AssertStatus(http.StatusOK).GetText("body"))
	var record document.Record
	testfixture.Must(m.T, json.Unmarshal([]byte(parent.Post(ui.PupilPath(m.Pupil.ID, "/data/json"), nil).Body), &record))
	collected["json download"] = removeSpace(fmt.Sprint(record))
	m.SendWeekly()
	email := m.AssertNewEmails(m.Parent.Email, 1)[0]
	collected["email"] = removeSpace(email.Text + email.HTML)
	return collected
}

func TestOpenQuestionKeyIsAbsentFromAllDocuments(t *testing.T) {
	const key, incorrectAnswer = "73914", "51230"
	m := handlertest.NewApp(t).EnableMail()
	m.ConfirmAddress(m.Parent)
	// The skill has one question, so every earlier answer is to a copy of the open one.
	m.ImportBank(m.Teacher, "Skill,Question,Answer,Working\nCrowds,How many came to the match?,"+key+",Add the stands to get "+key+"\n")
	m.CompleteTasks(t, m.Pupil, "own-1", 1, testfixture.AnswerCorrectly)
	m.CompleteTasks(t, m.Pupil, "own-1", 11, func(item.Question) string { return incorrectAnswer })
	m.Clock.Advance(handlertest.WeeklyEmailDelay)
	m.SignInPupil(m.Pupil).Post("/practice/start", handlertest.Fields{"skill": "own-1"}).FollowRedirect().
		SubmitForm("#answer-form", handlertest.Fields{"answer": incorrectAnswer}).FollowRedirect().AssertText("Not yet")

	collected := collectFamilyDocuments(m)
	maps.Copy(collected, crawlPages(m.SignInPupil(m.Pupil), "/practice", "/"))
	for _, path := range []string{"/live", "/live/projector", "/reports?report=hardest", "/reports/export/csv?report=hardest"} {
		collected[path] = m.SignInAdult(m.Teacher).Get(ui.ClassPath(m.Class.ID, path)).AssertStatus(http.StatusOK).Body
	}
	if actual := collected.findAddresses(key); len(actual) > 0 {
		t.Errorf("the key is in %q, expected in no document", actual)
	}

	m.Clock.Advance(7 * handlertest.Day)
	m.CompleteTasks(t, m.Pupil, "own-1", 1, func(item.Question) string { return incorrectAnswer })
	actual := collectFamilyDocuments(m).findAddresses(key)
	for _, expected := range []string{
		"/parent", "email", "html download", "json download", ui.PupilPath(m.Pupil.ID, ""),
		ui.PupilPath(m.Pupil.ID, "/answers"), ui.EstimatePath(m.Pupil.ID, "own-1"),
	} {
		if !slices.Contains(actual, expected) {
			t.Errorf("with no open question the key is in %q, expected in %q too", actual, expected)
		}
	}
}

// findItemAddresses returns the addresses of the documents that quote question, as plain text or as pages render it.
func (d documents) findItemAddresses(question models.Question) []string {
	body := question.Task.Question.Body
	return slices.Concat(d.findAddresses(question.Text), d.findAddresses(body.Prompt+body.Display+strings.Join(body.Options, "")))
}

func TestAssessmentItemsAreAbsentFromFamilyDocuments(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.ConfirmAddress(m.Parent)
	// A guardian who teaches another class has no more access than any other guardian.
	m.Write(t, func(tx *models.Tx) error { return tx.AddGuardian(m.Pupil.ID, m.OtherTeacher.ID) })
	questions := m.AnswerAssessment(t, m.Pupil, m.ScheduleAssessment().ID, 30, testfixture.AnswerWithMisconception(buggyrules.SeparateNumbers))
	m.Clock.Advance(handlertest.WeeklyEmailDelay)

	collected := collectFamilyDocuments(m)
	maps.Copy(collected, crawlPages(m.SignInPupil(m.Pupil), "/practice", "/"))
	for address, content := range crawlPages(m.SignInAdult(m.OtherTeacher), ui.PupilPath(m.Pupil.ID, "")) {
		collected["as staff "+address] = content
	}
	teacher := m.SignInAdult(m.Teacher)
	collected["teacher's term report"] = removeSpace(teacher.Get(ui.PupilPath(m.Pupil.ID, "/report")).AssertText("may think").GetText("body"))
	teacherPages := crawlPages(teacher, ui.PupilPath(m.Pupil.ID, "/answers"))
	for _, question := range questions {
		if actual := collected.findItemAddresses(question); len(actual) > 0 {
			t.Errorf("item %q is in %q, expected in no document", question.Text, actual)
		}
		if len(teacherPages.findItemAddresses(question)) == 0 {
			t.Errorf("item %q is missing from the teacher's Answers page", question.Text)
		}
	}
	m.SignInAdult(m.Parent).Get("/parent").AssertText("may think", "This came up in a check")

	download := m.SignInAdult(m.Parent).Post(ui.PupilPath(m.Pupil.ID, "/data/html"), nil)
	cells := download.Find("td").Map(func(_ int, cell *goquery.Selection) string { return cell.Text() })
	for _, question := range questions {
		if key := question.Task.Question.Key; strings.Contains(key, ".") && slices.Contains(cells, key) {
			t.Errorf("the download has the pupil's correct answer %q to an assessment item", key)
		}
	}
}

func TestPausedAssessmentHidesStatusesAndAssessedSkills(t *testing.T) {
	a := handlertest.NewApp(t)
	earlier := a.CompleteTasks(t, a.Pupil, "size-of-answers", 10, testfixture.AnswerCorrectly)
	pupil, recapPath := a.SignInPupil(a.Pupil), ui.StudySessionPath(earlier[0].StudySessionID, "")
	pupil.Post(recapPath+"/next", nil)
	a.AssignSkills("", "2026-03-06", "size-of-answers")
	assessment := a.ScheduleAssessment()
	a.AnswerAssessment(t, a.Pupil, assessment.ID, 35, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
	a.CompleteTasks(t, a.Classmate, "size-of-answers", 11, testfixture.AnswerIncorrectly)

	const skillName = "When multiplying makes smaller"
	pupilPaths, projectorPath := []string{"/practice/home", "/practice/skills", ui.CollectionPath, ui.OwnCertificatePath, recapPath}, ui.ClassPath(a.Class.ID, "/live/projector")
	for _, path := range pupilPaths {
		if page := pupil.Get(path).AssertStatus(http.StatusOK).AssertAbsent(skillName); page.Find(".status, .shape").Length() > 0 {
			t.Errorf("%s shows a status during the assessment", path)
		}
	}
	a.SignInAdult(a.Teacher).Get(projectorPath).AssertStatus(http.StatusOK).AssertAbsent(skillName)
	for _, selectedSkillID := range []item.SkillID{"", "size-of-answers"} {
		for _, question := range a.CompleteTasks(t, a.Pupil, selectedSkillID, 10, testfixture.AnswerCorrectly) {
			if question.Purpose == learner.Remediate || mastery.BuildAssessmentScope(assessment).IncludesSkill(curriculum.Builtin().Skill(question.SkillID)) {
				t.Errorf("practice during the assessment served %s on %s", question.Purpose, question.SkillID)
			}
		}
	}

	a.AnswerAssessment(t, a.Pupil, assessment.ID, testforms.QuestionCount, testfixture.AnswerCorrectly)
	for _, path := range pupilPaths {
		pupil.Get(path).AssertText(skillName)
	}
	a.SignInAdult(a.Teacher).Get(projectorPath).AssertText(skillName)
}
