package demo

import (
	"math/rand/v2"
	"slices"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/demo/history"
	"foothold/internal/simulate"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// Abilities are in the simulator's standard deviations. Its average pupil knows only a third of their year's skills, so
// a class with few at-risk pupils needs a much higher mean.
const meanAbility, abilityDeviation, misconceptionAbility = 2.9, 0.3, 2.7

const lessonSkipperPeriod = 6

// One pupil in unexplainedPeriod gives the answers of unexplainedPattern: 42 for the box in 2/6 = □/42.
const unexplainedPeriod = 4

var unexplainedPattern = item.AnswerPattern{Skill: "equivalent-fractions", ItemTemplate: "top", Relation: "b"}

func (e enrolment) sampleSimulatedPupil(skills *curriculum.SkillGraph, random *rand.Rand) *simulate.SimulatedPupil {
	profile := simulate.Profile{Year: e.class.year, Ability: meanAbility + abilityDeviation*random.NormFloat64()}
	if ability, found := e.class.abilities[e.pupil.GivenName]; found {
		profile.Ability = ability
	}
	if spec, found := e.class.misconceptions[e.pupil.GivenName]; found {
		profile.Ability, profile.Misconceptions = misconceptionAbility, []item.MisconceptionID{spec.id}
		profile.Consistency, profile.IsStatic = 0.9, spec.isPersistent
	}
	return simulate.NewPupil(skills, profile, random)
}

// buildInputFunc returns the inputs of simulatedPupil, except that a poor reader does not attempt a word problem unaided,
// that one pupil in lessonSkipperPeriod skips lessons, and that some follow unexplainedPattern.
func (e enrolment) buildInputFunc(simulatedPupil *simulate.SimulatedPupil) simulate.InputFunc {
	return func(task learner.Task, state tutor.State, at time.Time) tutor.TutorInput {
		if task.Purpose == learner.Lesson && e.index%lessonSkipperPeriod == lessonSkipperPeriod-1 {
			return tutor.TutorInput{Action: tutor.Skip}
		}
		if e.pupil.GivenName == e.class.poorReaderName && task.Question.BareCalculation != nil && state.Stage == tutor.Asking {
			return tutor.TutorInput{Action: tutor.DontKnow}
		}
		if task.Question.Skill == unexplainedPattern.Skill && e.index%unexplainedPeriod == unexplainedPeriod-1 && state.Stage == tutor.Asking {
			if incorrectAnswer, found := answerpattern.ComputeAnswer(unexplainedPattern, task.Question); found {
				return tutor.TutorInput{Action: tutor.Answer, Fields: []string{incorrectAnswer}}
			}
		}
		return simulatedPupil.SampleInput(task, state, at)
	}
}

// sampleSessions returns the pupil's practice and assessment sessions in time order. Each pupil but the first is absent
// from one practice session in twelve.
func (e enrolment) sampleSessions(now time.Time, random *rand.Rand) []history.SimulatedSession {
	var sessions []history.SimulatedSession
	at := now.Add(-latestSessionAge)
	for _, unit := range slices.Backward(e.class.units) {
		for range unit.sessionCount {
			if isAbsent := e.index > 0 && random.IntN(12) == 0; !isAbsent {
				session := history.SimulatedSession{StartedAt: at, Assigned: unit.skills}
				if e.pupil.GivenName == e.class.poorReaderName && now.Sub(at) < storyPracticeDuration {
					session.Assigned = []item.SkillID{storySkillID}
				}
				sessions = append(sessions, session)
			}
			at = at.Add(-sessionInterval)
		}
	}
	for _, assessment := range e.assessments {
		for _, opens := range assessment.RoundOpenTimes {
			session := history.SimulatedSession{StartedAt: opens, Assessment: &assessment}
			if orders := testforms.ListSetOrders(); !assessment.IsAdaptive() {
				session.FormOrder = orders[e.index%len(orders)]
			}
			sessions = append(sessions, session)
		}
	}
	if e.pupil.GivenName == e.class.absentName {
		sessions = slices.DeleteFunc(sessions, func(session history.SimulatedSession) bool { return now.Sub(session.StartedAt) < absenceDuration })
	}
	slices.SortFunc(sessions, func(a, b history.SimulatedSession) int { return a.StartedAt.Compare(b.StartedAt) })
	return sessions
}
