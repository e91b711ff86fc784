// Package homework decides what an assignment means for a pupil: whether it is theirs, how far through it they are, and
// which topics wait until work on them is released.
package homework

import (
	"slices"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/rewards"
	"foothold/mastery/tutor"
	"foothold/models"
)

const (
	// MinCorrectCount is how many correct answers since it was set a secure skill needs, so that work is never finished
	// by what the pupil did before.
	MinCorrectCount = 3
	// The skills of an assignment share totalTryTarget honest tries, within these bounds for each.
	totalTryTarget, minSkillTryTarget, maxSkillTryTarget = 30, 5, 15
	// An instant correct answer is an honest try only while those outnumber the instant misses by minInstantCorrectRatio.
	minInstantCorrectRatio = 2
)

// ComputeTryTarget returns how many honest tries finish each skill of assignment without mastery.
func ComputeTryTarget(assignment models.Assignment) int {
	return min(max(totalTryTarget/max(1, len(assignment.Skills)), minSkillTryTarget), maxSkillTryTarget)
}

// SkillResult is a pupil's result on one skill of an assignment.
type SkillResult struct {
	Skill *item.Skill
	// AnswerCount counts the scored answers on Skill itself, and CorrectCount those that were correct unaided.
	AnswerCount, CorrectCount int
	// TryCount counts the honest tries, including those on prerequisites that practice stepped back to.
	TryCount int
	// IsDone is set once IsMastered is, or TryCount reaches Result.TryTarget. Neither is ever cleared by a later answer.
	IsDone, IsMastered bool
}

// Result is a pupil's result on an assignment, from the questions of its open period.
type Result struct {
	// Skills omits retired skills.
	Skills    []SkillResult
	TryTarget int
	// AnswerCount and CorrectCount are the sums over Skills. StepBackCount counts the questions on their prerequisites.
	AnswerCount, CorrectCount, StepBackCount int
	// taskCount counts the tasks on both, and honestTaskCount those that were honest tries.
	taskCount, honestTaskCount int
	// CompletedAt is the time of the attempt that finished the last skill, in the school's time zone, or zero.
	CompletedAt time.Time
	// IsMastered is set if every skill was finished on mastery. IsLate is set if CompletedAt is after the due day.
	IsMastered, IsLate bool
}

// IsDone reports whether the pupil has finished, on mastery or on effort.
func (r Result) IsDone() bool { return !r.CompletedAt.IsZero() }

// HasStarted reports whether the pupil has answered a question of the assignment.
func (r Result) HasStarted() bool { return r.taskCount > 0 || r.IsDone() }

// IsMostlyRushed reports whether most of several tasks had only instant answers or "I don't know".
func (r Result) IsMostlyRushed() bool {
	return r.taskCount >= minSkillTryTarget && 2*r.honestTaskCount < r.taskCount
}

// CountRemainingTries returns the most honest tries that the pupil still needs. Mastery takes fewer.
func (r Result) CountRemainingTries() (tryCount int) {
	for _, skill := range r.Skills {
		if !skill.IsDone {
			tryCount += r.TryTarget - skill.TryCount
		}
	}
	return tryCount
}

// newResult returns the result of a pupil with no answers.
func newResult(graph *curriculum.SkillGraph, assignment models.Assignment) Result {
	result := Result{TryTarget: ComputeTryTarget(assignment)}
	for _, id := range assignment.Skills {
		if skill := graph.Skill(id); skill != nil {
			result.Skills = append(result.Skills, SkillResult{Skill: skill})
		}
	}
	return result
}

// ComputeResult returns the result on assignment of a pupil with attempts, in the order of
// models.Tx.LoadPracticeAttempts. completion is their stored one, or is zero. location is the school's.
func ComputeResult(graph *curriculum.SkillGraph, assignment models.Assignment, attempts []models.PracticeAttempt, completion models.AssignmentCompletion, location *time.Location) Result {
	builder := resultBuilder{Result: newResult(graph, assignment), graph: graph}
	period := assignment.ComputeOpenPeriod(location)
	first, _ := slices.BinarySearchFunc(attempts, period.From, func(a models.PracticeAttempt, from time.Time) int { return a.IssuedAt.Compare(from) })
	var task []models.EffortAttempt
	for i := first; i < len(attempts) && attempts[i].IssuedAt.Before(period.Until); i++ {
		attempt := attempts[i]
		if task = append(task, attempt.EffortAttempt); i+1 < len(attempts) && attempts[i+1].QuestionID == attempt.QuestionID {
			continue
		}
		if attempt.IssuedAt.After(period.From) || attempt.QuestionID > assignment.LastQuestionID {
			builder.addTask(attempt, task)
		}
		task = task[:0]
	}
	result := builder.Result
	if !completion.CompletedAt.IsZero() {
		result.CompletedAt = completion.CompletedAt
		for i := range result.Skills {
			result.Skills[i].IsDone = true
		}
	}
	if result.IsDone() {
		result.CompletedAt = result.CompletedAt.In(location)
		result.IsLate = assignment.CountDaysUntilDue(result.CompletedAt) < 0
		result.IsMastered = completion.IsMastered || !slices.ContainsFunc(result.Skills, func(skill SkillResult) bool { return !skill.IsMastered })
	}
	return result
}

// resultBuilder accumulates a Result from tasks in the order issued.
type resultBuilder struct {
	Result
	graph *curriculum.SkillGraph
	// latestSkill is the assigned skill that was asked last, or nil.
	latestSkill *SkillResult
	// steppedBackSkills are those that have had a step back, whose follow-up questions have other purposes.
	steppedBackSkills []item.SkillID

	instantCorrectCount, instantMissCount int
}

// addTask adds the question of question, whose attempts are task.
func (b *resultBuilder) addTask(question models.PracticeAttempt, task []models.EffortAttempt) {
	own, dependent := b.findSkill(question.SkillID), b.findDependent(question)
	if own == nil && dependent == nil || question.Outcome == learner.Unscored || question.Outcome == learner.Unreadable {
		return
	}
	if own == nil {
		b.StepBackCount++
	} else if b.latestSkill = own; question.Outcome.IsScored() {
		b.addAnswer(own, question)
	}
	triedAt, isHonest := b.findHonestTry(task)
	if b.taskCount++; isHonest {
		b.honestTaskCount++
	}
	for _, skill := range []*SkillResult{own, dependent} {
		if skill != nil {
			if isHonest {
				skill.TryCount++
			}
			skill.IsDone = skill.IsMastered || skill.TryCount >= b.TryTarget
		}
	}
	if !b.IsDone() && !slices.ContainsFunc(b.Skills, func(skill SkillResult) bool { return !skill.IsDone }) {
		b.CompletedAt = triedAt
	}
}

func (b *resultBuilder) addAnswer(skill *SkillResult, question models.PracticeAttempt) {
	skill.AnswerCount++
	b.AnswerCount++
	if question.Outcome == learner.Correct {
		skill.CorrectCount++
		b.CorrectCount++
		skill.IsMastered = skill.IsMastered || question.Status.IsMastered() && skill.CorrectCount >= MinCorrectCount
	}
}

// findHonestTry returns the time of the attempt that makes task an honest try or, if there is none, of its first.
func (b *resultBuilder) findHonestTry(task []models.EffortAttempt) (triedAt time.Time, isHonest bool) {
	if deliberate, isFound := rewards.FindDeliberateAttempt(task); isFound && deliberate.Action == tutor.Answer {
		return deliberate.MadeAt, true
	}
	if !rewards.IsSolvedAtOnce(task) {
		if task[0].Action == tutor.Answer {
			b.instantMissCount++
		}
		return task[0].MadeAt, false
	}
	b.instantCorrectCount++
	return task[0].MadeAt, b.instantCorrectCount > minInstantCorrectRatio*b.instantMissCount
}

func (b *resultBuilder) findSkill(id item.SkillID) *SkillResult {
	if index := slices.IndexFunc(b.Skills, func(skill SkillResult) bool { return skill.Skill.ID == id }); index >= 0 {
		return &b.Skills[index]
	}
	return nil
}

// findDependent returns the unfinished skill on whose behalf practice stepped back to the skill of question, or nil. Of
// several that build on it, it prefers the one asked last.
func (b *resultBuilder) findDependent(question models.PracticeAttempt) (dependent *SkillResult) {
	hasSteppedBack := slices.Contains(b.steppedBackSkills, question.SkillID)
	if question.Purpose == learner.Picked || !hasSteppedBack && question.Purpose != learner.StepBack {
		return nil
	}
	if !hasSteppedBack {
		b.steppedBackSkills = append(b.steppedBackSkills, question.SkillID)
	}
	for i := range b.Skills {
		if skill := &b.Skills[i]; !skill.IsDone && (dependent == nil || skill == b.latestSkill) && buildsOn(b.graph, skill.Skill.ID, question.SkillID) {
			dependent = skill
		}
	}
	return dependent
}

// buildsOn reports whether prerequisite is a transitive prerequisite of dependent, which graph must have.
func buildsOn(graph *curriculum.SkillGraph, dependent, prerequisite item.SkillID) bool {
	dependentIndex, _ := graph.Index(dependent)
	targetIndex, isFound := graph.Index(prerequisite)
	if !isFound || targetIndex >= dependentIndex {
		return false
	}
	isReached := make([]bool, dependentIndex+1)
	isReached[dependentIndex] = true
	for index := dependentIndex; index > targetIndex; index-- {
		if isReached[index] {
			for _, prerequisiteIndex := range graph.PrerequisiteIndexes(index) {
				isReached[prerequisiteIndex] = true
			}
		}
	}
	return isReached[targetIndex]
}
