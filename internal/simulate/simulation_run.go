package simulate

import (
	"math/rand/v2"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
)

const taskDuration = 45 * time.Second

// startTime is a Monday morning.
var startTime = time.Date(2026, 2, 2, 9, 0, 0, 0, time.UTC)

// simulationRun is one pupil's practice with the production selector and learner models, in memory.
type simulationRun struct {
	pupil  *SimulatedPupil
	domain *learner.DomainModel
	state  *learner.LearnerState
	random *rand.Rand
	selection.SelectionInput
	// totalLessonCount is over all study sessions.
	totalLessonCount int
}

// newSimulationRun gives the selector its own random source, so that one seed gives every selector the same pupil.
func newSimulationRun(domain *learner.DomainModel, pupil *SimulatedPupil) *simulationRun {
	r := rand.New(rand.NewPCG(pupil.random.Uint64(), 0))
	return &simulationRun{pupil: pupil, domain: domain, state: learner.New(), random: r, Year: pupil.Year, Now: startTime}
}

// selectNextTask returns the production selector's next task. When a study session ends, the next begins on the next
// school day.
func (run *simulationRun) selectNextTask() learner.Task {
	for {
		if selected, hasNext := selection.SelectNextTask(run.domain, run.state, run.SelectionInput, run.random); hasNext {
			return selected.Task
		}
		run.advanceDay()
	}
}

func (run *simulationRun) advanceDay() {
	days := 1
	if run.Now.Weekday() == time.Friday {
		days = 3
	}
	run.StartSession(run.Now.Truncate(24*time.Hour).AddDate(0, 0, days).Add(9 * time.Hour))
}

// runTask has the pupil complete task, and returns the evidence of their first attempt.
func (run *simulationRun) runTask(task learner.Task) learner.Evidence {
	return run.runTaskWithInput(task, run.pupil.SampleInput)
}

// runTaskWithInput is runTask with the inputs of sampleInput.
func (run *simulationRun) runTaskWithInput(task learner.Task, sampleInput InputFunc) learner.Evidence {
	run.Now = run.Now.Add(taskDuration)
	evidence := learner.Evidence{Task: task, At: run.Now}
	state, attemptCount := tutor.State{}, 0
	for attempt := range AttemptTask(task, sampleInput, run.Now, 0) {
		state = attempt.Reply.State
		if attemptCount++; tutor.IsDecidingAttempt(task.Purpose, attemptCount, state.Stage) {
			evidence.SubmittedAnswer = attempt.Reply.SubmittedAnswer
			evidence.Outcome = tutor.ClassifyAttempt(task, state.Stage, attempt.Action, evidence.SubmittedAnswer)
		}
	}
	q := task.Question
	run.AddTask(selection.PastTask{
		Skill: q.Skill, Level: q.Level, ItemTemplate: q.ItemTemplate, TextHash: learner.HashText(task.Text()), Purpose: task.Purpose,
		Outcome: evidence.Outcome, IsSolutionShown: state.Stage == tutor.SolutionShown,
	})
	return evidence
}

// runSelectedTask selects, runs and records one task, after any lesson that comes first. The effect is nil for a remediation task.
func (run *simulationRun) runSelectedTask() (learner.Evidence, *learner.Effect) {
	return run.runSelectedTaskWithInput(run.pupil.SampleInput)
}

// runSelectedTaskWithInput is runSelectedTask with the inputs of sampleInput.
func (run *simulationRun) runSelectedTaskWithInput(sampleInput InputFunc) (learner.Evidence, *learner.Effect) {
	for {
		evidence := run.runTaskWithInput(run.selectNextTask(), sampleInput)
		effect := run.domain.Record(run.state, evidence)
		if !run.IsAfterLesson {
			if !effect.IsScored() {
				return evidence, nil
			}
			return evidence, effect
		}
		run.totalLessonCount++
	}
}

// runGivenTask runs a task that another selector chose, in study sessions of the usual length.
func (run *simulationRun) runGivenTask(task learner.Task) learner.Evidence {
	if run.CompletedCount >= selection.SessionLength {
		run.advanceDay()
	}
	return run.runTask(task)
}

// runQuestion runs q as a practice task.
func (run *simulationRun) runQuestion(q item.Question) learner.Evidence {
	return run.runGivenTask(learner.Task{Question: q, Purpose: learner.Practice})
}
