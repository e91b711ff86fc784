package demo

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/demo/history"
	"foothold/internal/simulate"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/paper"
	"foothold/mastery/reteach"
	"foothold/mastery/retention"
	"foothold/mastery/tutor"
	"foothold/models"
)

// reteachSpec is a misconception that some of a class showed on skill, and were then retaught.
type reteachSpec struct {
	misconception, replacement item.MisconceptionID
	skill                      item.SkillID
	daysAgo                    int
	// verdicts are by given name, and determine how each pupil answers.
	verdicts map[string]retention.Verdict
}

// The misconception shows diagnosisLead before the reteach, and a relapse begins relapseDelay after it.
const diagnosisLead, relapseDelay = 2 * day, 20 * day

func (r reteachSpec) computeTaughtAt(now time.Time) time.Time {
	return now.Add(-time.Duration(r.daysAgo) * day).Truncate(time.Second)
}

// chooseAnswer returns the answer to q of a pupil whose outcome is verdict, elapsed after the reteach. isScripted is false if q
// cannot detect the misconception.
func (r reteachSpec) chooseAnswer(q item.Question, verdict retention.Verdict, elapsed time.Duration) (submitted string, isScripted bool) {
	var rule item.MisconceptionID
	switch {
	case elapsed < 0, verdict == retention.Persisting, verdict == retention.Relapsed && elapsed > relapseDelay:
		rule = r.misconception
	case verdict == retention.Swapped:
		rule = r.replacement
	}
	if index := slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == rule }); index >= 0 {
		return q.BuggyAnswers[index].Answer, true
	}
	return q.Key, learner.CanDetect(q, r.misconception)
}

// scriptReteach returns sessions and sampleInput, with the diagnosis, re-checks and answers of the pupil's reteach if they had one.
func (e enrolment) scriptReteach(sessions []history.SimulatedSession, sampleInput simulate.InputFunc, now time.Time) ([]history.SimulatedSession, simulate.InputFunc) {
	spec := e.class.reteach
	verdict, wasRetaught := spec.verdicts[e.pupil.GivenName]
	if !wasRetaught {
		return sessions, sampleInput
	}
	taughtAt := spec.computeTaughtAt(now)
	sessions = slices.Insert(sessions, 0, history.SimulatedSession{StartedAt: taughtAt.Add(-diagnosisLead), Assigned: []item.SkillID{spec.skill}})
	schedule := retention.Evaluate(spec.misconception, taughtAt, nil)
	for _, stage := range []retention.Stage{retention.OneWeek, retention.FourWeeks} {
		// The extra day covers the school's time zone.
		opensAt := schedule.Stages[stage].OpensAt.Add(day)
		if index := slices.IndexFunc(sessions, func(s history.SimulatedSession) bool { return s.Assessment == nil && s.StartedAt.After(opensAt) }); index >= 0 {
			sessions[index].DueChecks = []retention.Check{{Misconception: spec.misconception, Stage: stage, Scope: retention.Scope{{Skill: spec.skill, MaxLevel: 2}}}}
		}
	}
	return sessions, func(task learner.Task, state tutor.State, at time.Time) tutor.TutorInput {
		if submitted, isScripted := spec.chooseAnswer(task.Question, verdict, at.Sub(taughtAt)); isScripted && state.Stage == tutor.Asking {
			return tutor.TutorInput{Action: tutor.Answer, Fields: task.Question.FormatFields(submitted)}
		}
		return sampleInput(task, state, at)
	}
}

// createReteaches records each class's reteach and its exit slips.
func createReteaches(ctx context.Context, engine *mastery.Engine, enrolled []enrolment, now time.Time) error {
	school, errSchool := engine.Store().Read(ctx).GetSchool()
	admin, errAdmin := engine.Store().Read(ctx).GetDemoActor(string(models.RoleAdmin))
	if err := errors.Join(errSchool, errAdmin); err != nil {
		return err
	}
	for _, class := range classSpecs {
		var pupils []models.Pupil
		for _, e := range enrolled {
			if _, wasRetaught := class.reteach.verdicts[e.pupil.GivenName]; wasRetaught && e.class.name == class.name {
				pupils = append(pupils, e.pupil)
			}
		}
		if len(pupils) == 0 {
			continue
		}
		if err := class.createReteach(ctx, engine, admin, pupils, now.In(school.Location())); err != nil {
			return err
		}
	}
	return nil
}

func (c classSpec) createReteach(ctx context.Context, engine *mastery.Engine, actor models.Actor, pupils []models.Pupil, now time.Time) error {
	class := models.Class{ID: pupils[0].ClassID, Name: c.name}
	input := reteach.Input{Misconception: c.reteach.misconception, PupilIDs: models.ListPupilIDs(pupils), Now: c.reteach.computeTaughtAt(now)}
	recorded, err := reteach.NewService(engine).RecordReteach(ctx, actor, class, input)
	if err != nil {
		return err
	}
	papers := paper.NewService(engine)
	quiz, err := papers.LoadQuiz(ctx, actor, class.ID, *recorded.QuizID)
	if err != nil {
		return err
	}
	edits := make([]paper.SheetEdit, len(quiz.Sheets))
	for i, sheet := range quiz.Sheets {
		edits[i].PupilID = sheet.PupilID
		for _, q := range sheet.AskedQuestions {
			submitted, _ := c.reteach.chooseAnswer(q, c.reteach.verdicts[sheet.Pupil.GivenName], 0)
			edits[i].Cells = append(edits[i].Cells, paper.FormatCell(q, submitted))
		}
	}
	if _, _, err := papers.SaveAnswers(ctx, actor, class.ID, quiz.ID, edits); err != nil {
		return err
	}
	_, err = papers.RecordSheets(ctx, actor, class.ID, quiz.ID, paper.RecordInput{Day: recorded.TaughtOn, PupilIDs: input.PupilIDs, Now: now})
	return err
}
