package mastery

import (
	"cmp"

	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
	"foothold/models"
)

// nextStep is what follows a finished task.
type nextStep struct {
	// task is nil if the study session is over.
	task *selection.SelectedTask
	// completions are of the assignments that the pupil has just finished.
	completions []models.AssignmentCompletion
}

// selectNextTask returns what follows the question of snapshot.
func (e *Engine) selectNextTask(tx *models.Tx, domain *VersionedDomainModel, snapshot *models.QuestionSnapshot) (nextStep, error) {
	if snapshot.StudySession.Kind != models.StudySessionPractice {
		// Taking the pupil's year from the previous task saves a query.
		task, err := e.selectOpenRoundTask(tx, domain, snapshot.StudySession, snapshot.Question.Task.PupilYear, snapshot.Question.Position)
		return nextStep{task: task}, err
	}
	last, lessonCount := snapshot.Question, snapshot.StudySession.LessonCount
	input := selection.SelectionInput{CompletedCount: last.Position - lessonCount, LessonCount: lessonCount, IsAfterLesson: last.Purpose == learner.Lesson}
	if last.Tutor.Stage == tutor.LessonRequested {
		input.RequestedLesson = last.SkillID
	}
	return e.selectPracticeTask(tx, domain, decodeLearnerState(&snapshot.LearnerState), snapshot.StudySession, input)
}

// selectPracticeTask completes input, which has the progress of studySession, and selects its next task.
func (e *Engine) selectPracticeTask(tx *models.Tx, domain *VersionedDomainModel, state *learner.LearnerState, studySession models.StudySession, input selection.SelectionInput) (next nextStep, err error) {
	pupilID, now := studySession.PupilID, e.Now()
	setting, errSetting := tx.GetPracticeSetting(pupilID, now)
	recent, errRecent := tx.ListRecentQuestions(pupilID, selection.RecentTaskCount)
	if err := cmp.Or(errSetting, errRecent); err != nil {
		return next, err
	}
	input.Year, input.Picked, input.DueChecks, input.Now = setting.Year, studySession.SelectedSkill, studySession.DueChecks, now
	input.HeldBack, input.IsAssignedUnfinished, input.Recent = studySession.HeldBack, true, ToPastTasks(recent...)
	input.IsWorkOpened = studySession.AssignmentID != 0
	if input.IsSkipDenied, err = hasRecentSkip(tx, pupilID, recent); err != nil {
		return next, err
	}
	if setting.HasRunningAssessment {
		if input.AssessedScope, err = LoadScopeInProgress(tx, now, setting.ClassID, pupilID); err != nil {
			return next, err
		}
	}
	if setting.MayHaveOpenWork {
		if input.Assigned, next.completions, err = homework.LoadUnfinishedSkills(tx, domain.SkillGraph, pupilID, studySession.AssignmentID, now); err != nil {
			return next, err
		}
	}
	selected, hasNext := selection.SelectNextTask(domain.DomainModel, state, input, e.newRandom(studySession, input.CompletedCount+input.LessonCount))
	if !hasNext {
		return next, nil
	}
	next.task = &selected
	return next, avoidClassmateNames(tx, setting.ClassID, &selected.Task)
}

// applyNextStep stores the completions of next, and then is issueOrFinish.
func (e *Engine) applyNextStep(tx *models.Tx, studySession *models.StudySession, completedCount int, next nextStep) (models.Question, error) {
	if err := tx.CreateAssignmentCompletions(next.completions); err != nil {
		return models.Question{}, err
	}
	return e.issueOrFinish(tx, studySession, completedCount, next.task)
}

// ToPastTasks converts questions to the type that selection reads.
func ToPastTasks(questions ...models.RecentQuestion) []selection.PastTask {
	tasks := make([]selection.PastTask, len(questions))
	for i, q := range questions {
		tasks[i] = selection.PastTask{
			Skill: q.SkillID, Level: q.Level, ItemTemplate: q.ItemTemplate, TextHash: q.TextHash, Purpose: q.Purpose,
			Outcome: q.Outcome, IsSolutionShown: q.Stage == tutor.SolutionShown,
		}
	}
	return tasks
}
