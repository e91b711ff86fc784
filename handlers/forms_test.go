package handlers_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/llm/llmtest"
	"foothold/internal/roster"
	"foothold/internal/secret"
	"foothold/internal/sso"
	"foothold/internal/sso/ssotest"
	"foothold/internal/testfixture"
	"foothold/mastery/training"
	"foothold/models"
	adminview "foothold/views/admin"
	"foothold/views/ui"
)

// formSuite submits every form with valid values, and opens every one-time link. Its lists and files have one row for
// each pupil.
type formSuite struct {
	*handlertest.MailApp
	pupils []models.Pupil
	// maxDurations holds each route's longest server time over its successful requests.
	maxDurations map[string]time.Duration
}

// runFormSuite submits every form to a, and returns the longest server time of each route.
func runFormSuite(a *handlertest.App) map[string]time.Duration {
	pupils, err := a.Store.Read(a.T.Context()).ListClassPupils(a.Teacher.Actor(), a.Class.ID)
	testfixture.Must(a.T, err)
	s := &formSuite{MailApp: a.EnableMail(), pupils: pupils, maxDurations: map[string]time.Duration{}}
	s.recordDurations(a)
	for _, step := range []func(){
		s.submitSetUpForms, s.submitSignInForms, s.submitAccountForms, s.submitPracticeForms, s.submitTeachingForms, s.submitAssessmentForms,
		s.submitContentForms, s.submitGuardianForms, s.submitLTIForms, s.submitRosterForms, s.submitAdminForms, s.submitRolloverAndRemovalForms,
	} {
		step()
	}
	return s.maxDurations
}

// recordDurations restarts a with the production password cost and an observer that updates maxDurations.
func (s *formSuite) recordDurations(a *handlertest.App) *handlertest.App {
	a.Options.Passwords = secret.NewPasswordHasher(secret.DefaultCost())
	a.Options.Observe = func(method, route string, status int, duration time.Duration) {
		if name := method + " " + route; status < http.StatusBadRequest && isInFormSuite(name) {
			s.maxDurations[name] = max(s.maxDurations[name], duration)
		}
	}
	a.Restart()
	return a
}

// isInFormSuite excludes the routes that BenchmarkPages times.
func isInFormSuite(route string) bool {
	return strings.HasPrefix(route, http.MethodPost) || strings.Contains(route, ":token")
}

func (s *formSuite) buildClassPath(suffix string) string { return ui.ClassPath(s.Class.ID, suffix) }

// buildLines joins the results of formatLine for each pupil index.
func (s *formSuite) buildLines(formatLine func(i int) string) string {
	lines := make([]string, len(s.pupils))
	for i := range lines {
		lines[i] = formatLine(i)
	}
	return strings.Join(lines, "\n")
}

// selectAllPupils returns form with every pupil's ID added under field.
func (s *formSuite) selectAllPupils(field string, form handlertest.Fields) url.Values {
	values := form.ToValues()
	for _, pupil := range s.pupils {
		values.Add(field, fmt.Sprint(pupil.ID))
	}
	return values
}

func (s *formSuite) submitSetUpForms() {
	emptyApp, link := handlertest.NewEmptyApp(s.T)
	s.recordDurations(emptyApp).NewAnonymousClient().Get(link).ClickButton("Set up", handlertest.BuildSetupFields(models.KindSchool)).FollowRedirect()
	s.recordDurations(handlertest.NewAppWithSchool(s.T, handlertest.NewDemoSchool(s.T), func(o *handlers.Options) { o.Demo = true })).
		NewAnonymousClient().Get("/").ClickButton("An admin", nil)
}

func (s *formSuite) submitSignInForms() {
	tablet := s.NewAnonymousClient()
	tablet.Post("/", handlertest.BuildCardFields(s.Class, s.Pupil)).FollowRedirect()
	tablet.Post("/sign-out", nil)
	tablet.Post("/language", handlertest.Fields{"language": "en-AU"})
	tablet.Get("/card/"+s.Pupil.Card).FollowRedirect().ClickButton("That’s me", nil).AssertRedirect("/practice")
	tablet.Post("/sign-out", nil)
	provider := s.ConnectSSOProvider(func(config *sso.Config) { config.AllowsPupils = true })
	provider.SignInAs(ssotest.Claims{Subject: "pupil", Name: s.Pupil.FullName()})
	tablet.Get(provider.Authorize(s.T, tablet.Get("/sign-in/school?as=pupil").Location()).RequestURI()).FollowRedirect().
		ClickButton("Let’s go", handlertest.BuildCardFields(s.Class, s.Pupil)).AssertRedirect("/practice")
	link := s.SignInAdult(s.Admin).Get("/admin").
		ClickButton("Make invitation", handlertest.Fields{"name": "Kit", "email": "kit@example.org"}).GetIssuedLink()
	s.NewAnonymousClient().Get(link).ClickButton("Save", handlertest.Fields{"password": testfixture.Password}).FollowRedirect()
	s.NewAnonymousClient().Post("/password", handlertest.Fields{"email": s.Teacher.Email})
}

func (s *formSuite) submitAccountForms() {
	kit := s.SignInAdult(models.User{Email: "kit@example.org"})
	kit.Get("/account").ClickButton("Save name", handlertest.Fields{"name": "Kit Lee"}).FollowRedirect().ClickButton("Sign out everywhere else", nil)
	kit.Get("/account").ClickButton("Change password", handlertest.Fields{"current": testfixture.Password, "password": handlertest.OtherPassword}).
		FollowRedirect()
	s.ConfirmAddress(s.Parent)
	s.SignInAdult(s.OtherParent).Post("/account/email", nil)
	mailbox, err := s.Store.Read(s.T.Context()).GetMailbox(s.Parent)
	testfixture.Must(s.T, err)
	s.NewAnonymousClient().Get("/unsubscribe/"+mailbox.UnsubscribeToken).ClickButton("Stop the weekly email", nil)
	s.SignInAdult(s.Parent).Get("/account").ClickButton("Save email choice", handlertest.Fields{"weekly": "on"}).FollowRedirect()
}

func (s *formSuite) submitPracticeForms() {
	s.SignInPupil(s.Pupil).Get("/practice/home").ClickButton("Practise facts", nil).FollowRedirect().
		SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect().SubmitForm("#next", nil).FollowRedirect()
	s.SignInPupil(s.Classmate).Get("/practice/work/"+setUpAssignment(s.App)["assignment"]).SubmitForm("#next", nil).FollowRedirect()
	s.ConnectTutor(llmtest.Response{Text: "Which place comes first?"})
	page := s.StartPractice("add-decimals").SendChatMessage(handlertest.DistressMessage)
	page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "report"}).FollowRedirect().SubmitForm("#next", nil).FollowRedirect()
	s.SubmitAnswer(page, testfixture.AnswerIncorrectly)
	teacher := s.SignInAdult(s.Teacher)
	teacher.Get("/teacher/flags").ClickButton("I have followed this up", nil)
	teacher.Get(s.buildClassPath("/reported")).ClickButton("Dismiss", nil)
	teacher.Get(s.buildClassPath("/conversations")).ClickButton("Turn off", nil)
	// Voiding the oldest study session changes every later estimate.
	tx := s.Store.Read(s.T.Context())
	attempts, err := tx.ListFirstAttempts(s.Pupil.ID, 0)
	testfixture.Must(s.T, err)
	oldest, err := tx.GetQuestion(s.Pupil.ID, attempts[0].QuestionID)
	testfixture.Must(s.T, err)
	teacher.Post(ui.PupilPath(s.Pupil.ID, fmt.Sprint("/sittings/", oldest.StudySessionID, "/void")), nil)
	parent := s.SignInAdult(s.Parent)
	parent.Post(ui.PupilPath(s.Pupil.ID, "/data/html"), nil)
	parent.Post(ui.PupilPath(s.Pupil.ID, "/data/json"), nil)
	parent.Post(ui.PupilPath(s.Pupil.ID, "/hand-over"), nil)
}

func (s *formSuite) submitTeachingForms() {
	teacher := s.SignInAdult(s.Teacher)
	teacher.Get(s.buildClassPath("/reports/term")).ClickButton("I have read them: approve all", handlertest.Fields{"action": "approve-all"}).FollowRedirect()
	teacher.Get(s.buildClassPath("/goals")).ClickButton("Save the goals", handlertest.Fields{"pupil_points": "30"}).FollowRedirect()
	teacher.PostValues(s.buildClassPath("/live/groups"), s.selectAllPupils("pupils", handlertest.Fields{"name": "Tomorrow"}))
	teacher.PostValues(s.buildClassPath("/groups"), s.selectAllPupils("pupils", handlertest.Fields{"name": "Owls"}))
	group := teacher.Get(s.buildClassPath("/groups/" + setUpGroup(s.App)["group"]))
	group.ClickButton("Save the group", handlertest.Fields{"name": "Herons"})
	group.ClickButton("Delete for good", nil)
	teacher.Post(s.buildClassPath("/work"), handlertest.Fields{"for": models.ClassAssigneeKey, "due": "2026-03-20", "skills": "tenths"}).FollowRedirect().
		FollowLink("a.plan-skills").ClickButton("Change the day", handlertest.Fields{"due": "2026-03-23"}).FollowRedirect().FollowLink("a.plan-skills").
		ClickButton("Remove", nil).FollowRedirect().ClickButton("Undo", nil)
	plan := teacher.Get(s.buildClassPath("/work/sequence")).ClickButton("Fill", nil).FollowRedirect()
	s.SignInAdult(s.OtherTeacher).Get(ui.ClassPath(s.OtherClass.ID, "/work/copy")).ClickButton("Copy from", nil)
	teacher.Get(s.buildClassPath("/work/next")).ClickButton("Set the work", nil)
	teacher.Get(s.buildClassPath("/work/next")).ClickButton("Move", handlertest.Fields{"week": "2026-03-16"})
	plan.ClickButton("Push back", handlertest.Fields{"week": "2026-03-16"}).FollowRedirect().ClickButton("Clear", nil)
	teacher.Get(s.buildClassPath("/work/topics")).ClickButton("Save the topics", handlertest.Fields{"topics": "Chance"})
	teacher.PostValues(s.buildClassPath("/work/worksheet"), s.selectAllPupils("pupils", handlertest.Fields{"misconception": string(buggyrules.LongerIsLarger)}))
	teacher.Get(s.buildClassPath("/work/worksheet")).ClickButton("Make the worksheet", nil)
	teacher.PostValues(ui.RecordReteachPath(s.Class.ID), s.selectAllPupils("pupils", handlertest.Fields{"misconception": string(buggyrules.LongerIsLarger)}))
	teacher.Get(ui.ReteachPath(s.Class.ID, s.RecordReteach(buggyrules.LongerIsLarger, s.Pupil).ID, "")).
		ClickButton("was away", nil).FollowRedirect().ClickButton("Undo this reteach", nil)
	teacher.Get("/skills/tenths/try").SubmitForm("#answer-form", handlertest.Fields{"action": "hint"}).ClickButton("Another question", nil)
}

func (s *formSuite) submitAssessmentForms() {
	teacher := s.SignInAdult(s.Teacher)
	teacher.Get(s.buildClassPath("/checks")).ClickButton("Open a quick check now", nil)
	s.SignInPupil(s.Pupil).Post(fmt.Sprint("/practice/checks/", s.GetLatestAssessment().ID), nil).FollowRedirect()
	teacher.Get(ui.AssessmentPath(s.GetLatestAssessment(), "")).ClickButton("End it now", nil)
	teacher.Post(s.buildClassPath("/checks"), handlertest.Fields{"pretest": "2026-04-01", "posttest": "2026-04-08", "delayed": "2026-04-15"})
	teacher.Get(ui.AssessmentPath(s.GetLatestAssessment(), "")).ClickButton("Save the days", handlertest.Fields{"posttest": "2026-04-09"})
	teacher.Get(s.buildClassPath("/checks/new?topic=Fractions")).ClickButton("Schedule these tests", nil)
	quiz := "Name,81-38,72-45,93-57,64-29\n" + s.buildLines(func(i int) string { return fmt.Sprintf("Child %d,57,33,%d,45", i, 36+i%9) })
	teacher.UploadFile(s.buildClassPath("/checks/paper"), nil, "quiz.csv", []byte(quiz))
	s.submitPaperQuizForms(teacher)
}

func (s *formSuite) submitPaperQuizForms(teacher *handlertest.Client) {
	form := teacher.Get(s.buildClassPath("/checks/quizzes/new"))
	form.ClickButton("Make the quiz", handlertest.Fields{"topic": "Fractions"})
	teacher.Get(form.ClickButton("Make it from these sums", handlertest.Fields{"sums": "7 x 8"}).Location()).ClickButton("Delete the quiz", nil)
	answers := "Name,81-38,72-45\n" + s.buildLines(func(i int) string { return fmt.Sprintf("%s,57,%d", s.pupils[i].Name(), 26+i%9) })
	path := teacher.Post(s.buildClassPath("/checks/paper"), handlertest.Fields{"pasted": answers}).ClickButton("Keep these results", nil).Location()
	teacher.UploadFile(path+"/upload", nil, "quiz.csv", []byte(answers)).ClickButton("Save these answers", nil)
	teacher.Get(path+"/answers").SubmitForm("#quiz-grid", nil)
	teacher.Get(path).ClickButton("Save the skills", nil)
	teacher.Get(path).ClickButton("Record these answers", nil).FollowRedirect().ClickButton("Void the whole quiz", nil)
}

func (s *formSuite) submitContentForms() {
	s.ImportClocksBank(s.Teacher)
	for _, pupil := range s.pupils {
		s.CompleteTasks(s.T, pupil, "own-1", 1, testfixture.AnswerCorrectly)
	}
	s.ImportBank(s.Teacher, "Skill,Question,Answer\n"+s.buildLines(func(i int) string { return fmt.Sprintf("Doubles,Double %d,%d", i+1, 2*i+2) }))
	teacher := s.SignInAdult(s.Teacher)
	teacher.Get("/skills/new").ClickButton("Save the skill", handlertest.Fields{"name": "Timetables", "year": "5"})
	teacher.Get(handlertest.CustomSkillPath+"/edit").ClickButton("Save the skill", handlertest.Fields{"needs": "tenths"})
	teacher.Get(handlertest.CustomSkillPath+"/questions/own-1").ClickButton("Save the question", handlertest.Fields{"key": "84"})
	teacher.Post(handlertest.CustomSkillPath+"/questions/own-1/retire", nil)
	teacher.Get("/skills/misconceptions/new").
		ClickButton("Save", handlertest.Fields{"name": "Counts the ends", "may_think": "both ends count", "nudge": "Count the jumps."})
	teacher.Post("/skills/misconceptions/own-2/delete", nil)
	teacher.Post(ui.UnexplainedPath+"/dismiss?skill=own-1&relation=a", nil).FollowRedirect().ClickButton("Undo", nil)
	teacher.Get("/skills/misconceptions/new?skill=own-1&relation=a").ClickButton("Use this misconception", handlertest.Fields{"misconception": "own-1"})
	teacher.Post(handlertest.CustomSkillPath+"/retire", nil)
}

func (s *formSuite) submitGuardianForms() {
	teacher := s.SignInAdult(s.Teacher)
	teacher.PostValues(s.buildClassPath("/pupils/letters"), s.selectAllPupils("pupil", nil))
	s.NewAnonymousClient().Post("/parent/join", handlertest.BuildParentFields(s.CreateGuardianCode(s.Classmate)))
	s.Write(s.T, func(tx *models.Tx) (err error) {
		for _, pupil := range s.pupils {
			err = errors.Join(err, tx.AddGuardianContacts([]models.GuardianContact{{PupilID: pupil.ID, Email: fmt.Sprint("home", pupil.ID, "@example.org")}}))
		}
		return err
	})
	teacher.Get(s.buildClassPath("/pupils/letters")).ClickButton("Email letters", nil)
	teacher.Post(ui.PupilPath(s.Pupil.ID, "/settings/letters/cancel"), nil)
	teacher.Get(ui.PupilPath(s.Pupil.ID, "/settings")).ClickButton("End access", nil)
}

func (s *formSuite) submitLTIForms() {
	p := s.RegisterPlatform()
	p.EnrolClass()
	course, teacher, request := p.ConnectCourse(), s.SignInAdult(s.Teacher), p.BuildDeepLinkingRequest(handlertest.Instructor)
	teacher.Get(ui.CoursePath(course, "")).ClickButton("Update the class", handlertest.Fields{"same_names": "on"})
	p.Launch(teacher, request).ClickButton("Add", nil)
	p.Launch(teacher, request).ClickButton("Set the work", handlertest.Fields{"skills": "primes"})
	teacher.Post("/lti/return", handlertest.Fields{"platform": fmt.Sprint(course.PlatformID)})
	teacher.Post(ui.CoursePath(course, "/disconnect"), nil)
	p.Launch(s.NewAnonymousClient(), request.WithClaim("sub", "new")).ClickButton("Make my account", nil).FollowRedirect().ClickButton("Make class", nil)
	admin := s.SignInAdult(s.Admin)
	admin.Post(p.AdminPath+"/retry", nil)
	admin.Get(p.AdminPath).ClickButton("Save", nil).FollowRedirect().ClickButton("Unlink", nil).FollowRedirect().ClickButton("Yes, remove", nil)
}

func (s *formSuite) submitRosterForms() {
	teacher := s.SignInAdult(s.Teacher)
	names := s.buildLines(func(i int) string { return fmt.Sprintf("Kai%d Rivers", i) })
	teacher.Get("/teacher").ClickButton("Make class", handlertest.Fields{"name": "6 Gum", "year": "6"}).FollowRedirect().
		ClickButton("Add pupils", handlertest.Fields{"names": names})
	list := "Given name,Family name,Class,Year\n" + s.buildLines(func(i int) string { return fmt.Sprintf("Ren%d,Lake,3 Fern,3", i) })
	teacher.UploadFile("/teacher/import", nil, "list.csv", []byte(list)).ClickButton("Import", nil)
	teacher.Get(s.buildClassPath("/settings")).ClickButton("Save", handlertest.Fields{"name": "5 Wattle"})
	teacher.Post(s.buildClassPath("/teachers"), handlertest.Fields{"teacher": fmt.Sprint(s.OtherTeacher.ID)})
	teacher.Post(s.buildClassPath(fmt.Sprint("/teachers/", s.OtherTeacher.ID, "/remove")), nil)
	teacher.PostValues(s.buildClassPath("/roster"), s.selectAllPupils("pupils", handlertest.Fields{"do": "archive"}))
	teacher.PostValues(s.buildClassPath("/roster/restore"), s.selectAllPupils("pupils", nil))
	settings := s.SignInAdult(s.Admin).Get(ui.PupilPath(s.Pupil.ID, "/settings"))
	settings.ClickButton("Save", handlertest.Fields{"family_name": s.Pupil.FamilyName})
	settings.ClickButton("Keep these reading settings", handlertest.Fields{"larger_text": "on"})
	settings.ClickButton("Keep this email", handlertest.Fields{"school_email": "matilda@hill.example"})
	settings.ClickButton("Unlink", nil)
	settings.ClickButton("New secret", nil)
	settings.ClickButton("Move", handlertest.Fields{"to": fmt.Sprint(s.OtherClass.ID)})
	settings.ClickButton("Archive", nil)
}

func (s *formSuite) submitAdminForms() {
	admin := s.SignInAdult(s.Admin)
	admin.Get("/admin/school").ClickButton("Save", handlertest.Fields{"school": "Wattle Creek School"})
	admin.Get("/admin/school").ClickButton("Save the terms", handlertest.Fields{"first_1": "2026-01-28"})
	admin.Get(adminview.LeaversPath+"?months=12").ClickButton("Set the time limit", handlertest.Fields{"confirmed": "on"})
	admin.Get(adminview.LeaversPath).ClickButton("Stop erasing leavers", nil)
	userPage := admin.Get(ui.UserPath(s.OtherTeacher.ID, ""))
	userPage.ClickButton("Save", handlertest.Fields{"name": "Owen Price"})
	userPage.ClickButton("Make password link", nil)
	admin.Serve(http.MethodPost, "/admin/backups", "application/x-www-form-urlencoded", nil)
	s.UsePoorParameters(s.T)
	admin.Post(adminview.AccuracyPath+"/refit", nil)
	testfixture.Must(s.T, training.NewService(s.Options.Engine).RunRefit(s.T.Context()))
	admin.Get(adminview.AccuracyPath).ClickButton("Undo the refit", nil)
	admin.Get("/admin/model/tenths").ClickButton("Save", handlertest.Fields{"prior": "35%"})
}

func (s *formSuite) submitRolloverAndRemovalForms() {
	admin := s.SignInAdult(s.Admin)
	admin.Get("/teacher/new-year").ClickButton("Start the new year", handlertest.Fields{
		roster.FormatRolloverField("do", s.Class.ID): string(roster.RolloverPromote), roster.FormatRolloverField("name", s.Class.ID): "6 Wattle",
	})
	admin.Post(ui.UserPath(s.OtherParent.ID, "/remove"), nil)
	admin.Post(ui.PupilPath(s.Pupil.ID, "/data/erase"), handlertest.Fields{"name": s.Pupil.Name()})
}

func TestFormSuiteCoversEveryForm(t *testing.T) {
	// A refit requires this many pupils and answers.
	durations := runFormSuite(newSimulatedApp(t, 24, 110))
	for _, c := range listRouteCases() {
		if _, isCovered := durations[c.route]; isInFormSuite(c.route) && !isCovered {
			t.Errorf("%s had no successful request: add it to formSuite", c.route)
		}
	}
}
