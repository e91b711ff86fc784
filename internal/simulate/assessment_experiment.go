package simulate

import (
	"context"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/mastery/adaptivetest"
	"foothold/mastery/diagnosis"
)

// assessmentYear is the year level of the pupils who take the decimal assessments.
const assessmentYear = 6

// minAdaptiveF1 is the target for the whole adaptive assessment.
const minAdaptiveF1 = .7

// assessmentComparison compares the adaptive assessment with a fixed test form, on the decimal misconceptions.
type assessmentComparison struct {
	// adaptive and fixed score the diagnosis after at most n questions, at index n-1.
	adaptive [adaptivetest.MaxQuestionCount]detectionCounts
	fixed    [testforms.QuestionCount]detectionCounts
	// questionsPerPupil is the mean length of the adaptive assessment, which may stop early.
	questionsPerPupil ratio
	// adaptiveFalsePositives and fixedFalsePositives count the pupils with no misconception who ended with a diagnosis.
	adaptiveFalsePositives, fixedFalsePositives ratio
	// adaptiveLimit and fixedLimit are the oracle's diagnoses from the same answers.
	adaptiveLimit, fixedLimit bayesLimit
}

// countQuestionsToMatch returns the fewest adaptive questions that reach the F1 of the whole fixed form, or 0 if no
// number does.
func (c *assessmentComparison) countQuestionsToMatch() int {
	return 1 + slices.IndexFunc(c.adaptive[:], func(d detectionCounts) bool { return d.computeF1() >= c.fixed[testforms.QuestionCount-1].computeF1() })
}

// assessmentResult is the diagnosis after each question of one assessment, and the oracle's scores after the last.
type assessmentResult struct {
	likely       [][]item.MisconceptionID
	oracleScores []posteriorScore
}

// assessmentTrial is one pupil's true misconceptions, and the result of each assessment.
type assessmentTrial struct {
	misconceptions  []item.MisconceptionID
	adaptive, fixed assessmentResult
}

// compareAssessments gives both assessments to static pupils. The fixed form is shuffled for each, to average out order
// effects.
func (s Study) compareAssessments(ctx context.Context) (*assessmentComparison, error) {
	trials, err := runTrials(ctx, s, assessmentStream, 6*s.PupilCount, func(_ int, r *rand.Rand) assessmentTrial {
		profile := SampleProfile(s.Domain.SkillGraph, assessmentYear, r)
		profile.Misconceptions, profile.IsStatic = sampleMisconceptions(testforms.ListMisconceptions(), r), true
		pupil, testForm := NewPupil(s.Domain.SkillGraph, profile, r), testforms.ListQuestions(testforms.A)
		order := r.Perm(len(testForm))
		return assessmentTrial{
			misconceptions: profile.Misconceptions,
			adaptive: s.runAssessment(pupil, func(answered []diagnosis.AnswerObservation) (item.Question, bool) {
				return adaptivetest.SelectNextQuestion(s.Domain.Network, testforms.ListQuestions(testforms.Spare), answered)
			}),
			fixed: s.runAssessment(pupil, func(answered []diagnosis.AnswerObservation) (item.Question, bool) {
				return testForm[order[len(answered)%len(testForm)]], len(answered) < len(testForm)
			}),
		}
	})
	if err != nil {
		return nil, err
	}
	var c assessmentComparison
	var adaptiveScores, fixedScores [][]posteriorScore
	for _, pupil := range trials {
		c.questionsPerPupil.merge(ratio{len(pupil.adaptive.likely), 1})
		scoreAssessment(c.adaptive[:], &c.adaptiveFalsePositives, pupil.misconceptions, pupil.adaptive.likely)
		scoreAssessment(c.fixed[:], &c.fixedFalsePositives, pupil.misconceptions, pupil.fixed.likely)
		adaptiveScores, fixedScores = append(adaptiveScores, pupil.adaptive.oracleScores), append(fixedScores, pupil.fixed.oracleScores)
	}
	c.adaptiveLimit, c.fixedLimit = computeBayesLimit(adaptiveScores), computeBayesLimit(fixedScores)
	return &c, nil
}

func (s Study) runAssessment(pupil *SimulatedPupil, next func([]diagnosis.AnswerObservation) (item.Question, bool)) assessmentResult {
	var likely [][]item.MisconceptionID
	oracle := newBayesOracle(pupil, testforms.ListMisconceptions())
	var answered []diagnosis.AnswerObservation
	var beliefs diagnosis.Beliefs
	for {
		q, hasNext := next(answered)
		if !hasNext {
			return assessmentResult{likely, oracle.listScores()}
		}
		submittedAnswer := pupil.sampleFirstAnswer(q, startTime)
		answered = append(answered, diagnosis.AnswerObservation{Question: &q, SubmittedAnswer: submittedAnswer})
		s.Domain.Network.ObserveAssessment(&beliefs, q, submittedAnswer, startTime)
		oracle.observeAnswer(q, submittedAnswer)
		var diagnosed []item.MisconceptionID
		for _, finding := range s.Domain.Network.ListFindings(&beliefs, startTime) {
			if finding.IsLikely {
				diagnosed = append(diagnosed, finding.ID)
			}
		}
		likely = append(likely, diagnosed)
	}
}

// scoreAssessment adds one pupil to countsByLength and falsePositives. An assessment that stopped early keeps its last
// diagnosis.
func scoreAssessment(countsByLength []detectionCounts, falsePositives *ratio, actual []item.MisconceptionID, likely [][]item.MisconceptionID) {
	var diagnosed []item.MisconceptionID
	for n := range countsByLength {
		if n < len(likely) {
			diagnosed = likely[n]
		}
		for _, id := range testforms.ListMisconceptions() {
			countsByLength[n].add(slices.Contains(actual, id), slices.Contains(diagnosed, id))
		}
	}
	if len(actual) == 0 {
		falsePositives.add(len(diagnosed) > 0)
	}
}
