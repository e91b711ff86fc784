// Package selection selects a pupil's next task, with a reason that adults can read.
package selection

import (
	"math/rand/v2"
	"time"

	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
)

// RecentTaskCount is how many earlier tasks SelectionInput.Recent should hold.
const RecentTaskCount = 30

// SelectionInput is what selection depends on, apart from the learner state.
type SelectionInput struct {
	// Year is the pupil's year level, or 0 if unknown.
	Year int
	// Picked is the skill that the pupil chose for this study session, if any.
	Picked item.SkillID
	// Assigned are the skills that a teacher has assigned, in order of priority.
	Assigned []item.SkillID
	// IsAssignedUnfinished is set if the caller removes a skill from Assigned once it is finished. Until then the skill is
	// asked even if it is secure or, when there is no other assigned work, in cooldown.
	IsAssignedUnfinished bool
	// IsWorkOpened is set if the pupil began this study session from an assignment. Until Assigned is empty, the
	// misconceptions of other skills are then neither probed nor remediated.
	IsWorkOpened bool
	// HeldBack skills are not selected, unless they are assigned or secure.
	HeldBack *learner.HeldBack
	// AssessedScope is that of the pupil's unfinished assessments. Its skills are not practised.
	AssessedScope blueprint.Scope
	// DueChecks are the retention checks that were due when this study session began, in order of priority.
	DueChecks []retention.Check
	// CompletedCount is how many tasks this study session has had, other than lessons. They are the last entries of Recent.
	CompletedCount int
	// LessonCount is how many lessons it has had, and IsAfterLesson is set if its latest task was one.
	LessonCount   int
	IsAfterLesson bool
	// RequestedLesson is the skill whose lesson the pupil has just asked for, if any.
	RequestedLesson item.SkillID
	// Recent are the pupil's latest tasks other than lessons, oldest first.
	Recent []PastTask
	// IsSkipDenied is copied to the chosen task. See learner.Task.
	IsSkipDenied bool
	Now          time.Time
}

// AddTask advances input past a task that has ended, for a study session that runs in memory.
func (input *SelectionInput) AddTask(past PastTask) {
	if input.RequestedLesson, input.IsAfterLesson = "", past.Purpose == learner.Lesson; input.IsAfterLesson {
		input.LessonCount++
		return
	}
	input.CompletedCount++
	input.Recent = append(input.Recent[max(0, len(input.Recent)+1-RecentTaskCount):], past)
}

// StartSession advances input to a new study session at now.
func (input *SelectionInput) StartSession(now time.Time) {
	input.CompletedCount, input.LessonCount, input.IsAfterLesson, input.Now = 0, 0, false, now
}

// PastTask is an earlier task.
type PastTask struct {
	Skill        item.SkillID
	Level        int
	ItemTemplate string
	TextHash     int64 // see learner.HashText
	Purpose      learner.Purpose
	Outcome      learner.Outcome
	// IsSolutionShown is set if the task ended with the worked solution.
	IsSolutionShown bool
}

// isScoredPractice reports whether the task was scored, and was not part of an assessment.
func (past PastTask) isScoredPractice() bool {
	return past.Outcome.IsScored() && past.Purpose != learner.Assessment
}

// SelectedTask is a task with the one-sentence reason that adults are shown for it.
type SelectedTask struct {
	Task   learner.Task
	Reason string
}

// SessionLength is the number of tasks in a study session, other than lessons. It is fixed so that a pupil can see the end; pending
// rechecks and confirmations start the next session. A lesson that is requested on the last task adds one question.
const SessionLength = 10

// SelectNextTask selects a task for l. It returns false if the study session is complete.
func SelectNextTask(domain *learner.DomainModel, l *learner.LearnerState, input SelectionInput, r *rand.Rand) (SelectedTask, bool) {
	isComplete := input.CompletedCount >= SessionLength && !input.IsAfterLesson
	if isComplete && input.RequestedLesson == "" || len(domain.SkillGraph.Skills()) == 0 {
		return SelectedTask{}, false
	}
	s := newSelector(domain, l, input, r)
	if selected, isDue := s.selectRequestedLesson(); isDue || isComplete {
		return selected, isDue
	}
	if selected, isDue := s.selectBareCalculation(); isDue {
		return selected, true
	}
	if selected, isDue := s.selectRetentionCheck(); isDue {
		return selected, true
	}
	if selected, isDue := s.selectRemediation(); isDue {
		return selected, true
	}
	selected := s.selectPlannedTask()
	selected.Task.IsAfterPlacement = s.isFirstAfterPlacement(selected.Task.Purpose)
	return selected, true
}

// selectPlannedTask returns the question of the first rule that has one, or a lesson that is due before it.
func (s *selector) selectPlannedTask() SelectedTask {
	for {
		p := s.planNextQuestion()
		if selected, isDue := s.selectLesson(p); isDue {
			return selected
		}
		s.targetUnresolvedMisconceptions(p)
		q, isRepeated := s.sampleQuestion(p)
		// A skill with no new question for this study session is excluded, unless the pupil picked it or has just had its lesson.
		if isRepeated && p.skill != s.picked && !s.IsAfterLesson && !p.skill.isExcluded {
			p.skill.isExcluded = true
			continue
		}
		task := learner.NewQuestionTask(q, p.purpose, s.Year)
		task.IsSkipDenied, task.IsAfterStepBack = s.IsSkipDenied, s.isReturningFromStepBack(p)
		task.IsLaterPlacement = p.purpose == learner.Placement && !s.isInFirstPlacement()
		task.IsAfterLesson = s.IsAfterLesson && p.skill == s.findTaughtSkill()
		return SelectedTask{task, p.formatReason(q)}
	}
}

// questionPlan specifies the question to generate.
type questionPlan struct {
	skill   *skillCandidate
	purpose learner.Purpose
	reason  string
	// dependent is the skill that a step back is from.
	dependent *skillCandidate
	// level is 0 to let selectLevel decide.
	level int
	// itemTemplate, if set, is the preferred item template.
	itemTemplate string
	// targetMisconception, if set, is one that the question should be able to detect.
	targetMisconception item.MisconceptionID
	// maximizesInformation prefers the question with the highest expected evidence about the pupil's misconceptions.
	maximizesInformation bool
}

// planNextQuestion applies the rules in order of priority. The last never returns nil.
func (s *selector) planNextQuestion() *questionPlan {
	return s.applyFirstRule(
		(*selector).planLessonFollowUp, (*selector).planConfirmation, (*selector).planSimilarQuestion, (*selector).planRecheck, (*selector).planProbe,
		(*selector).planPickedSkill, (*selector).planAssignedSkill, (*selector).planPlacement, (*selector).planPractice,
		(*selector).planRefresher, (*selector).planMaintenance, (*selector).planFallback,
	)
}

// applyFirstRule returns the first non-nil result of rules, or nil.
func (s *selector) applyFirstRule(rules ...func(*selector) *questionPlan) *questionPlan {
	for _, rule := range rules {
		if p := rule(s); p != nil {
			return p
		}
	}
	return nil
}
