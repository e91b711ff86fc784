package diagnosis

import (
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// assessmentDrift is the probability that a pupil's state in a family is resampled between two assessments, as teaching
// comes between them.
const assessmentDrift = .25

// Diagnosis is the result of diagnosing one pupil's written answers.
type Diagnosis struct {
	// MarkedAnswers has an element for each of the pupil's observations.
	MarkedAnswers []MarkedAnswer
	// Findings are those matched on at least two distinct questions, most probable first.
	Findings []Finding
}

// MarkedAnswer is the result for one AnswerObservation.
type MarkedAnswer struct {
	// Verdict is Correct, Incorrect or Unreadable.
	Verdict answer.Verdict
	// Prediction is from the pupil's earlier observations only.
	Prediction Prediction
	// MatchedMisconceptions lists the misconceptions that produce this incorrect answer.
	MatchedMisconceptions []item.MisconceptionID
}

// DiagnosePupil marks and diagnoses answers that were given without feedback, as in a paper quiz.
func (m *Model) DiagnosePupil(pupil PupilHistory) Diagnosis {
	return m.DiagnosePupils([]PupilHistory{pupil})[0]
}

// DiagnosePupils is DiagnosePupil for each of pupils. It prepares a question that they share only once.
func (m *Model) DiagnosePupils(pupils []PupilHistory) []Diagnosis {
	diagnoses, questions := make([]Diagnosis, len(pupils)), forecastQuestionCache{}
	for i, pupil := range pupils {
		diagnoses[i] = m.diagnoseWithCache(pupil, questions)
	}
	return diagnoses
}

func (m *Model) diagnoseWithCache(pupil PupilHistory, questions forecastQuestionCache) Diagnosis {
	var d Diagnosis
	var matched []item.MisconceptionID
	tracker := m.newAnswerPredictor()
	for _, observation := range pupil.Observations {
		marked := tracker.markAnswer(questions.getOrBuild(m, observation.Question), observation)
		d.MarkedAnswers, matched = append(d.MarkedAnswers, marked), append(matched, marked.MatchedMisconceptions...)
	}
	// A later answer can make a misconception likely without matching it, by ruling out low proficiency or a competing
	// rule.
	for _, n := range tracker.listObservedNetworks() {
		tracker.beliefs.updateLikelyFlags(n, tracker.beliefs.loadBelief(n, tracker.now), matched, paperSetting)
	}
	d.Findings = tracker.listFindings()
	return d
}

// DiagnoseAssessmentSessions marks and diagnoses each of sessions independently, with no predictions. It uses the
// thresholds of ObserveAssessment: over many multiple-choice questions, those of DiagnosePupil would report guesses as
// misconceptions.
func (m *Model) DiagnoseAssessmentSessions(sessions [][]AnswerObservation) []Diagnosis {
	diagnoses, nodes := make([]Diagnosis, len(sessions)), m.newNodeCache()
	// Pupils share questions and answers, so each node and verdict is computed once, and the workers only read.
	verdicts := map[AnswerObservation]answer.Verdict{}
	for _, observations := range sessions {
		for _, observation := range observations {
			if _, isMarked := verdicts[observation]; !isMarked {
				verdicts[observation] = observation.computeVerdict()
				nodes.getOrBuild(observation.Question)
			}
		}
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, observations := range sessions {
		workers.Go(func() error {
			tracker, d := observationTracker{model: m}, &diagnoses[i]
			d.MarkedAnswers = make([]MarkedAnswer, 0, len(observations))
			for _, observation := range observations {
				verdict := verdicts[observation]
				n := nodes.getOrBuild(observation.Question)
				matched := m.updateBeliefs(&tracker.beliefs, n, observation.SubmittedAnswer, verdict, tracker.now, assessmentSetting)
				d.MarkedAnswers = append(d.MarkedAnswers, MarkedAnswer{Verdict: verdict, MatchedMisconceptions: matched})
			}
			d.Findings = tracker.listFindings()
			return nil
		})
	}
	_ = workers.Wait() // none fails
	return diagnoses
}

// observationTracker maintains the beliefs over one pupil's observations.
type observationTracker struct {
	model            *Model
	beliefs          Beliefs
	assessmentNumber int
	now              time.Time
}

func (t *observationTracker) listFindings() []Finding {
	return slices.DeleteFunc(t.model.ListFindings(&t.beliefs, t.now), func(f Finding) bool { return f.MatchedQuestionCount < minMatchedQuestionCount })
}

// advanceTo sets now to the time of observation, and applies assessmentDrift if it is in another assessment.
func (t *observationTracker) advanceTo(observation AnswerObservation) {
	t.now = observation.At
	if observation.AssessmentNumber == t.assessmentNumber {
		return
	}
	t.assessmentNumber = observation.AssessmentNumber
	for _, n := range t.listObservedNetworks() {
		belief := t.beliefs.loadBelief(n, t.now)
		belief.MixWithPrior(n.prior(), assessmentDrift)
		t.beliefs.storeBelief(n, belief, t.now)
	}
}

// listObservedNetworks returns the networks for which the pupil has a stored belief.
func (t *observationTracker) listObservedNetworks() []*network {
	return slices.DeleteFunc(slices.Clone(t.model.networks), func(n *network) bool {
		return findByKey(t.beliefs.joints, networkKey, n.key).probabilities == nil
	})
}

func (t *observationTracker) applyObservation(n questionNode, observation AnswerObservation) (answer.Verdict, []item.MisconceptionID) {
	verdict := observation.computeVerdict()
	if !isAttempt(verdict) {
		verdict = answer.Unreadable
	}
	n.usesSearch = true
	return verdict, t.model.updateBeliefs(&t.beliefs, n, observation.SubmittedAnswer, verdict, t.now, paperSetting)
}
