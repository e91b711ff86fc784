package diagnosis

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"foothold/internal/answer"
)

// Evaluation is how well the networks predict pupils whom they were not trained on.
type Evaluation struct {
	// PupilCount counts those with an answer to predict.
	PupilCount int
	// HasMultipleAssessments is false when the answers came from one assessment, whose last third was predicted from
	// the rest.
	HasMultipleAssessments bool
	// Groups are all pupils, then each year level, then each difficulty of question.
	Groups []GroupScores
}

// GroupScores holds the three metrics of the AdaptErrEx paper for a group of pupils or questions.
type GroupScores struct {
	Name string
	// Exact scores the predicted answer. Its baseline is the question's most frequent answer.
	Exact Score
	// Correctness scores correct or incorrect, at a threshold of 0.5. Its baseline is the more frequent outcome.
	Correctness Score
	// Presence scores each misconception that a pupil's predicted questions can detect: it is accurate when the mean
	// of its PredictedMatch.Probability over those questions exceeds 0.5 exactly if more of the answers matched it than
	// were correct. This is an interpretation of the paper's third metric. Its baseline predicts that nobody has it.
	Presence Score
	// NodePresence is Presence with the threshold on the misconception's node, as in the paper. That probability
	// ignores how consistently the rule is applied to the kinds of question that were asked.
	NodePresence Score
}

// Score is an accuracy with that of its naive baseline.
type Score struct{ predictionCount, modelHitCount, baselineHitCount int }

// Count is the number of distinct targets predicted; each is predicted in heldOutTenths splits.
func (s Score) Count() int { return s.predictionCount / heldOutTenths }

// Accuracy is the fraction of the networks' predictions that were accurate. It is NaN if there were none.
func (s Score) Accuracy() float64 { return float64(s.modelHitCount) / float64(s.predictionCount) }

// Baseline is the same fraction for the baseline.
func (s Score) Baseline() float64 { return float64(s.baselineHitCount) / float64(s.predictionCount) }

func (s *Score) add(isModelHit, isBaselineHit bool) {
	s.predictionCount++
	if isModelHit {
		s.modelHitCount++
	}
	if isBaselineHit {
		s.baselineHitCount++
	}
}

func (s Score) sum(other Score) Score {
	return Score{s.predictionCount + other.predictionCount, s.modelHitCount + other.modelHitCount, s.baselineHitCount + other.baselineHitCount}
}

const (
	splitCount, heldOutTenths = 10, 3
	// MinPupilCount is the fewest pupils that can be evaluated.
	MinPupilCount = 10
)

// ErrTooFewPupils means that there are not enough pupils with answers to predict.
var ErrTooFewPupils = fmt.Errorf("an evaluation needs at least %d pupils, and some with answers to forecast", MinPupilCount)

var errMixedAssessmentNumbers = errors.New("some answers have a sitting and some do not")

// Evaluate follows the AdaptErrEx protocol: train on the first assessment of 70% of pupils and, for the rest, predict
// the last assessment from the earlier ones. One split of a class has high variance, so the 30% is rotated by a tenth
// at a time, which holds each pupil out three times.
func (m *Model) Evaluate(pupils []PupilHistory) (Evaluation, error) {
	if len(pupils) < MinPupilCount {
		return Evaluation{}, ErrTooFewPupils
	}
	firstAssessment, lastAssessment := findAssessmentRange(pupils)
	if firstAssessment == 0 && lastAssessment > 0 {
		return Evaluation{}, errMixedAssessmentNumbers
	}
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(pupils))
	var runs [splitCount]evaluationRun
	var splits errgroup.Group
	splits.SetLimit(runtime.GOMAXPROCS(0))
	for splitIndex := range runs {
		splits.Go(func() error {
			run := evaluationRun{firstAssessment: firstAssessment, lastAssessment: lastAssessment, questions: forecastQuestionCache{}, groups: map[groupKey]*GroupScores{}}
			training, heldOut := run.splitPupils(pupils, func(i int) bool { return (order[i]*splitCount/len(pupils)+splitIndex)%splitCount < heldOutTenths })
			run.model, run.baselines = New(m.catalogue, m.Train(training)).WithAssociations(training), computeBaselines(training)
			for _, pupil := range heldOut {
				if run.scorePupil(pupil) {
					runs[splitIndex].scoredCount++
				}
			}
			runs[splitIndex].groups = run.groups // and not the model, so that it is freed
			return nil
		})
	}
	_ = splits.Wait() // none fails
	groups, scoredCount := sumRuns(runs[:])
	if scoredCount == 0 {
		return Evaluation{}, ErrTooFewPupils
	}
	return Evaluation{PupilCount: scoredCount / heldOutTenths, HasMultipleAssessments: firstAssessment != lastAssessment, Groups: groups}, nil
}

// sumRuns adds up the scores of runs, in the order of Evaluation.Groups, and their scoredCount.
func sumRuns(runs []evaluationRun) (groups []GroupScores, scoredCount int) {
	totals := map[groupKey]GroupScores{}
	for _, run := range runs {
		scoredCount += run.scoredCount
		for key, g := range run.groups {
			total := totals[key]
			totals[key] = GroupScores{g.Name, total.Exact.sum(g.Exact), total.Correctness.sum(g.Correctness), total.Presence.sum(g.Presence), total.NodePresence.sum(g.NodePresence)}
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(totals), func(a, b groupKey) int { return cmp.Compare(a.rank, b.rank) }) {
		groups = append(groups, totals[key])
	}
	return groups, scoredCount
}

// splitPupils partitions pupils by isHeldOut. Training pupils keep only the first assessment.
func (run *evaluationRun) splitPupils(pupils []PupilHistory, isHeldOut func(pupilIndex int) bool) (training, heldOut []PupilHistory) {
	for i, pupil := range pupils {
		if isHeldOut(i) {
			heldOut = append(heldOut, pupil)
			continue
		}
		pupil.Observations = slices.DeleteFunc(slices.Clone(pupil.Observations),
			func(observation AnswerObservation) bool { return observation.AssessmentNumber != run.firstAssessment })
		training = append(training, pupil)
	}
	return training, heldOut
}

func findAssessmentRange(pupils []PupilHistory) (first, last int) {
	first = -1
	for _, pupil := range pupils {
		for _, observation := range pupil.Observations {
			if first < 0 || observation.AssessmentNumber < first {
				first = observation.AssessmentNumber
			}
			last = max(last, observation.AssessmentNumber)
		}
	}
	return first, last
}

// evaluationRun is the model, baselines and scores of one split.
type evaluationRun struct {
	firstAssessment, lastAssessment int
	model                           *Model
	questions                       forecastQuestionCache
	baselines                       map[string]*questionBaseline
	groups                          map[groupKey]*GroupScores
	// scoredCount counts the held-out pupils who had an answer to predict.
	scoredCount int
}

type groupKey struct {
	rank int
	name string
}

// questionBaseline counts the training pupils' answers to one question.
type questionBaseline struct {
	answers                      answerCounts
	correctCount, incorrectCount int
}

func computeBaselines(pupils []PupilHistory) map[string]*questionBaseline {
	baselines := map[string]*questionBaseline{}
	for _, pupil := range pupils {
		for _, observation := range pupil.Observations {
			name := buildQuestionIdentity(*observation.Question)
			baselines[name] = cmp.Or(baselines[name], &questionBaseline{})
			switch baseline := baselines[name]; observation.computeVerdict() {
			case answer.Correct:
				baseline.correctCount++
				baseline.answers.add(observation.Question.Key)
			case answer.Incorrect:
				baseline.incorrectCount++
				baseline.answers.add(observation.SubmittedAnswer)
			case answer.Unreadable, answer.FormatMismatch:
			}
		}
	}
	return baselines
}
