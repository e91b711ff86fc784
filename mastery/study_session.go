package mastery

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/mastery/rewards"
	"foothold/mastery/selection"
	"foothold/models"
)

// ResumeTimeout is how long after its latest question an unfinished study session can be resumed.
const ResumeTimeout = 12 * time.Hour

// GetCurrentScreen returns the screen of the pupil's active practice session, or ErrNotFound if there is none.
func (e *Engine) GetCurrentScreen(ctx context.Context, pupilID int64) (PracticeScreen, error) {
	tx := e.store.Read(ctx)
	domain, err := e.LoadDomainModel(tx)
	if err != nil {
		return PracticeScreen{}, err
	}
	studySession, question, err := e.getActiveSession(tx, pupilID)
	if err != nil {
		return PracticeScreen{}, err
	}
	return domain.buildScreen(studySession, question), nil
}

// ResumeSession returns the latest screen of studySessionID, which must belong to pupilID.
func (e *Engine) ResumeSession(ctx context.Context, pupilID, studySessionID int64) (PracticeScreen, error) {
	tx := e.store.Read(ctx)
	snapshot, domain, err := e.loadSnapshot(tx, tx.GetLatestQuestionSnapshot, pupilID, studySessionID)
	if err != nil {
		return PracticeScreen{}, err
	}
	return domain.buildScreen(snapshot.StudySession, snapshot.Question), nil
}

func (e *Engine) getActiveSession(tx *models.Tx, pupilID int64) (models.StudySession, models.Question, error) {
	studySession, err := tx.GetLatestStudySession(pupilID, models.StudySessionPractice)
	if err != nil || studySession.IsOver() {
		return studySession, models.Question{}, cmp.Or(err, apperror.ErrNotFound)
	}
	question, err := tx.GetLatestQuestion(studySession.ID)
	if errors.Is(err, models.ErrCorruptRow) || err == nil && (question.Task.IsUnreadable || !canResume(question, e.Now())) {
		err = apperror.ErrNotFound
	}
	return studySession, question, err
}

// StartSession starts a practice session on pickedSkill or, if that is empty, on the skills that selection chooses. It
// resumes an active session with the same pickedSkill.
func (e *Engine) StartSession(ctx context.Context, pupilID int64, pickedSkill item.SkillID) (PracticeScreen, error) {
	return e.startSession(ctx, models.StudySession{PupilID: pupilID, SelectedSkill: pickedSkill}, "")
}

// StartLesson is StartSession on skill with its lesson first. It resumes an active session only if that is in the lesson.
// It returns ErrNotFound if skill has no lesson.
func (e *Engine) StartLesson(ctx context.Context, pupilID int64, skill item.SkillID) (PracticeScreen, error) {
	return e.startSession(ctx, models.StudySession{PupilID: pupilID, SelectedSkill: skill}, skill)
}

// StartAssignment is StartSession with the unfinished skills of assignmentID first, if it is open for the pupil.
func (e *Engine) StartAssignment(ctx context.Context, pupilID, assignmentID int64) (PracticeScreen, error) {
	return e.startSession(ctx, models.StudySession{PupilID: pupilID, AssignmentID: assignmentID}, "")
}

// startSession resumes or starts a practice session with the PupilID, SelectedSkill and AssignmentID of requested.
func (e *Engine) startSession(ctx context.Context, requested models.StudySession, requestedLesson item.SkillID) (screen PracticeScreen, err error) {
	pickedSkill := requested.SelectedSkill
	err = e.runWithPupilLock(ctx, requested.PupilID, func(tx *models.Tx, domain *VersionedDomainModel, pupil models.Pupil) error {
		if skill := domain.SkillGraph.Skill(pickedSkill); pickedSkill != "" && (skill == nil || requestedLesson != "" && !skill.HasLesson()) {
			return apperror.ErrNotFound
		}
		active, question, err := e.getActiveSession(tx, pupil.ID)
		isSameWork := active.SelectedSkill == pickedSkill && requestedLesson == "" || isOpenLesson(question) && question.SkillID == pickedSkill
		if err == nil && isSameWork && (requested.AssignmentID == 0 || requested.AssignmentID == active.AssignmentID) {
			screen = domain.buildScreen(active, question)
			return nil
		}
		if err != nil && !errors.Is(err, apperror.ErrNotFound) {
			return err
		}
		screen, err = e.createSession(tx, domain, pupil, requested, requestedLesson)
		return err
	})
	return screen, err
}

// createSession completes and stores studySession, and issues its first task. It returns ErrConflict if its SelectedSkill
// is held back.
func (e *Engine) createSession(tx *models.Tx, domain *VersionedDomainModel, pupil models.Pupil, studySession models.StudySession, requestedLesson item.SkillID) (PracticeScreen, error) {
	studySession.Kind, studySession.StartedAt, studySession.PlannedTaskCount = models.StudySessionPractice, e.Now(), selection.SessionLength
	state, errState := domain.loadOrCreateLearnerState(tx, pupil.ID)
	dueChecks, errChecks := domain.listDueChecks(tx, pupil.ID, studySession.StartedAt)
	heldBack, errHeldBack := homework.LoadHeldBack(tx, domain.SkillGraph, pupil, studySession.StartedAt)
	if err := cmp.Or(errState, errChecks, errHeldBack); err != nil {
		return PracticeScreen{}, err
	}
	if picked := domain.SkillGraph.Skill(studySession.SelectedSkill); picked != nil && heldBack.WithholdsSkill(picked, state) {
		unfinished, _, err := homework.LoadUnfinishedSkills(tx, domain.SkillGraph, pupil.ID, 0, studySession.StartedAt)
		if err != nil || !slices.Contains(unfinished, picked.ID) {
			return PracticeScreen{}, cmp.Or(err, apperror.Conflict("", "Your teacher is saving that skill for later. Pick another one for now."))
		}
	}
	studySession.DueChecks, studySession.HeldBack = dueChecks, heldBack
	if err := tx.CreateStudySession(&studySession); err != nil {
		return PracticeScreen{}, err
	}
	next, err := e.selectPracticeTask(tx, domain, state, studySession, selection.SelectionInput{RequestedLesson: requestedLesson})
	if err != nil {
		return PracticeScreen{}, err
	}
	question, err := e.applyNextStep(tx, &studySession, 0, next)
	return domain.buildScreen(studySession, question), err
}

// IssueNextQuestion issues the question that follows a finished one. Until the latest question is finished it returns
// that one, so a repeated request skips nothing. After the last question, the screen's StudySession is finished.
func (e *Engine) IssueNextQuestion(ctx context.Context, pupilID, studySessionID int64) (PracticeScreen, error) {
	var snapshot *models.QuestionSnapshot
	var domain *VersionedDomainModel
	err := e.runWithOptimisticLock(ctx, pupilID, func(tx *models.Tx) (_ writeFunc, err error) {
		snapshot, domain, err = e.loadSnapshot(tx, tx.GetLatestQuestionSnapshot, pupilID, studySessionID)
		if err != nil || snapshot.StudySession.IsOver() || !snapshot.Question.Tutor.Stage.IsDone() {
			return nil, err
		}
		next, err := e.selectNextTask(tx, domain, snapshot)
		if err == nil && next.task == nil {
			snapshot.StudySession.EffortPoints, err = rewards.ComputeFinalEffort(tx, snapshot.StudySession)
		}
		if err != nil {
			return nil, err
		}
		archive, err := snapshot.BuildArchive()
		if err != nil {
			return nil, err
		}
		return func(tx *models.Tx) (err error) {
			if err = tx.LockAndVerifySnapshot(snapshot); err == nil {
				err = tx.ArchiveQuestion(archive)
			}
			if err == nil {
				snapshot.Question, err = e.applyNextStep(tx, &snapshot.StudySession, snapshot.Question.Position, next)
			}
			return err
		}, nil
	})
	if err != nil {
		return PracticeScreen{}, err
	}
	return domain.buildScreen(snapshot.StudySession, snapshot.Question), nil
}

// issueOrFinish issues next as the following question of studySession, or finishes studySession if next is nil.
func (e *Engine) issueOrFinish(tx *models.Tx, studySession *models.StudySession, completedCount int, next *selection.SelectedTask) (models.Question, error) {
	if next == nil {
		studySession.Finished = true
		return models.Question{}, tx.FinishStudySession(studySession.ID, studySession.EffortPoints)
	}
	question := NewQuestion(*studySession, completedCount+1, *next, e.Now())
	if question.Purpose == learner.Lesson {
		if err := prepareLesson(tx, studySession, &question); err != nil {
			return question, err
		}
	}
	err := tx.CreateQuestion(&question)
	return question, err
}

// NewQuestion returns the unsaved row that issues selected at the 1-based position in studySession.
func NewQuestion(studySession models.StudySession, position int, selected selection.SelectedTask, at time.Time) models.Question {
	task := selected.Task
	return models.Question{
		PupilID: studySession.PupilID, StudySessionID: studySession.ID, Position: position,
		SkillID: task.Question.Skill, ItemTemplate: task.Question.ItemTemplate, Level: task.Question.Level, Purpose: task.Purpose,
		IssuedAt: at, TextHash: learner.HashText(task.Text()), Reason: selected.Reason, Task: task,
	}
}
