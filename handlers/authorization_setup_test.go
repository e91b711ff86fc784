package handlers_test

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/llm/llmtest"
	"foothold/internal/lti/ltitest"
	"foothold/internal/secret"
	"foothold/internal/testfixture"
	"foothold/mastery/fluency"
	"foothold/mastery/paper"
	"foothold/models"
	"foothold/static"
)

// Each function here is the setUp of a routeCase.

func setUpCSVFormat(*handlertest.App) handlertest.Fields { return handlertest.Fields{"format": "csv"} }

func setUpLTIKey(a *handlertest.App) handlertest.Fields {
	a.Write(a.T, func(tx *models.Tx) error { return tx.CreateLTIKey(ltitest.GetToolKey()) })
	return nil
}

func setUpPlatform(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"platform": path.Base(a.RegisterPlatform().AdminPath)}
}

func setUpLaunch(a *handlertest.App) handlertest.Fields {
	p := a.RegisterPlatform()
	return handlertest.Fields{"token": path.Base(p.PostLaunch(a.NewAnonymousClient(), p.BuildDeepLinkingRequest(handlertest.Instructor)).Location())}
}

// setUpCourse connects a course that has a learner with the name of each pupil of the class.
func setUpCourse(a *handlertest.App) handlertest.Fields {
	p := a.RegisterPlatform()
	p.EnrolClass()
	course := p.ConnectCourse()
	return handlertest.Fields{"course": fmt.Sprint(course.ID), "platform": fmt.Sprint(course.PlatformID), "user": fmt.Sprint(a.Teacher.ID)}
}

func setUpStylesheet(*handlertest.App) handlertest.Fields {
	return handlertest.Fields{"file": strings.TrimPrefix(static.URL(static.Stylesheet), static.Prefix)}
}

func setUpCard(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"card": a.Pupil.Card}
}

func setUpFirstRunToken(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"token": a.IssueToken((*models.Tx).IssueSetUpToken)}
}

func setUpPasswordToken(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"token": a.IssueToken(func(tx *models.Tx) (string, error) { return tx.IssuePasswordToken(a.Teacher) })}
}

func setUpTeacher(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"user": fmt.Sprint(a.Teacher.ID)}
}

func setUpParent(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"user": fmt.Sprint(a.Parent.ID)}
}

func setUpFirstSkill(*handlertest.App) handlertest.Fields {
	return handlertest.Fields{"skill": string(curriculum.Builtin().Skills()[0].ID)}
}

func setUpOpenQuestion(a *handlertest.App) handlertest.Fields {
	screen, err := a.Options.Engine.StartSession(a.T.Context(), a.Pupil.ID, "")
	testfixture.Must(a.T, err)
	return handlertest.Fields{"sitting": fmt.Sprint(screen.StudySession.ID), "question": fmt.Sprint(screen.QuestionID), "try": "1", "action": "hint"}
}

func setUpIncorrectAnswer(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"question": fmt.Sprint(a.AnswerQuestion(a.T, a.Pupil, testfixture.NewExpressionQuestion(a.T, "47 + 38"), "75").ID)}
}

func setUpPatternDecision(a *handlertest.App) handlertest.Fields {
	decision := models.PatternDecision{Authorship: models.Authorship{AuthorID: &a.Teacher.ID}, Pattern: item.AnswerPattern{Skill: "tenths", ItemTemplate: "any", Relation: "a"}}
	a.Write(a.T, func(tx *models.Tx) error { return tx.CreatePatternDecision(&decision) })
	return handlertest.Fields{"decision": fmt.Sprint(decision.ID)}
}

func setUpDrill(a *handlertest.App) handlertest.Fields {
	drillID, err := fluency.NewService(a.Store, a.Clock.Now).StartDrill(a.T.Context(), a.Pupil.ID, "")
	testfixture.Must(a.T, err)
	return handlertest.Fields{"drill": fmt.Sprint(drillID), "position": "1", "action": "dont-know"}
}

func setUpReteach(a *handlertest.App) handlertest.Fields {
	recorded := a.RecordReteach(buggyrules.LongerIsLarger, a.Pupil)
	return handlertest.Fields{"reteach": fmt.Sprint(recorded.ID), "misconception": string(recorded.MisconceptionID), "pupils": fmt.Sprint(a.Pupil.ID), "format": "csv"}
}

func setUpGroup(a *handlertest.App) handlertest.Fields {
	group := a.CreateGroup("Otters "+secret.GenerateToken()[:6], a.Pupil)
	return handlertest.Fields{"group": fmt.Sprint(group.ID)}
}

func setUpAssessment(a *handlertest.App) handlertest.Fields {
	now := a.Clock.Now()
	assessment := models.Assessment{ClassID: a.Class.ID, RoundOpenTimes: []time.Time{now, now.AddDate(0, 0, 7), now.AddDate(0, 0, 14)}, EndsAt: now.AddDate(0, 1, 0)}
	a.Write(a.T, func(tx *models.Tx) error { return tx.SaveAssessment(&assessment) })
	return handlertest.Fields{"check": fmt.Sprint(assessment.ID), "format": "csv"}
}

func setUpPaperQuiz(a *handlertest.App) handlertest.Fields {
	quiz := a.CreatePaperQuiz(a.T, "81 - 38\n7 x 8", paper.SheetEdit{PupilID: a.Pupil.ID, Cells: []string{"57", "56"}})
	return handlertest.Fields{"quiz": fmt.Sprint(quiz.ID), "format": "csv"}
}

func setUpAssignment(a *handlertest.App) handlertest.Fields {
	assignment := models.Assignment{ClassID: a.Class.ID, Skills: []item.SkillID{"tenths"}, DueOn: "2026-03-06"}
	a.Write(a.T, func(tx *models.Tx) error { return tx.CreateAssignment(&assignment, a.Clock.Now()) })
	return handlertest.Fields{"assignment": fmt.Sprint(assignment.ID), "skills": "tenths", "due": "2026-03-09"}
}

// setUpPlan plans next week's work in both classes.
func setUpPlan(a *handlertest.App) handlertest.Fields {
	assignment := models.Assignment{ClassID: a.Class.ID, Skills: []item.SkillID{"tenths"}, ReleaseOn: "2026-03-09", DueOn: "2026-03-13"}
	other := models.Assignment{ClassID: a.OtherClass.ID, Skills: []item.SkillID{"primes"}, ReleaseOn: "2026-03-09", DueOn: "2026-03-13"}
	a.Write(a.T, func(tx *models.Tx) error {
		return errors.Join(tx.CreateAssignment(&assignment, a.Clock.Now()), tx.CreateAssignment(&other, a.Clock.Now()))
	})
	return handlertest.Fields{"assignment": fmt.Sprint(assignment.ID), "week": "2026-03-09", "from": fmt.Sprint(a.OtherClass.ID, ".2026-1")}
}

func setUpTenthsSkill(*handlertest.App) handlertest.Fields {
	return handlertest.Fields{"skill": "tenths"}
}

// setUpCustomContent imports a skill with questions and a misconception as Teacher.
func setUpCustomContent(a *handlertest.App) handlertest.Fields {
	a.ImportClocksBank(a.Teacher)
	return handlertest.Fields{"skill": "own-1", "shape": "own-1", "misconception": "own-1", "format": "csv"}
}

func setUpImage(a *handlertest.App) handlertest.Fields {
	image := models.CustomImage{ContentType: "image/png", Content: []byte{0}}
	testfixture.Must(a.T, a.Store.Write(a.T.Context(), func(tx *models.Tx) error { return tx.CreateCustomImage(&image) }))
	return handlertest.Fields{"image": image.ID}
}

func setUpStudySession(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"sitting": fmt.Sprint(a.CompleteTasks(a.T, a.Pupil, "", 1, testfixture.AnswerCorrectly)[0].StudySessionID)}
}

func setUpMail(a *handlertest.App) handlertest.Fields {
	a.EnableMail()
	return handlertest.Fields{"email": a.Parent.Email}
}

func setUpConfirmationToken(a *handlertest.App) handlertest.Fields {
	return handlertest.Fields{"token": path.Base(a.EnableMail().ReceiveConfirmationLink(a.Parent))}
}

func setUpSubscription(a *handlertest.App) handlertest.Fields {
	a.EnableMail().SendLinks()
	mailbox, err := a.Store.Read(a.T.Context()).GetMailbox(a.Parent)
	testfixture.Must(a.T, err)
	return handlertest.Fields{"token": mailbox.UnsubscribeToken}
}

func setUpTutor(a *handlertest.App) handlertest.Fields {
	a.ConnectTutor(llmtest.Response{Text: "Which place comes first?"})
	screen, err := a.Options.Engine.StartSession(a.T.Context(), a.Pupil.ID, "")
	testfixture.Must(a.T, err)
	return handlertest.Fields{"question": fmt.Sprint(screen.QuestionID), "message": "1"}
}

func setUpFlaggedMessage(a *handlertest.App) handlertest.Fields {
	params := setUpTutor(a)
	a.SignInPupil(a.Pupil).Post("/practice/questions/"+params["question"]+"/chat", handlertest.Fields{"message": handlertest.DistressMessage}).
		FollowRedirect()
	return params
}

func setUpSSOProvider(a *handlertest.App) handlertest.Fields {
	a.ConnectSSOProvider()
	return nil
}
