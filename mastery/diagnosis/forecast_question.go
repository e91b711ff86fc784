package diagnosis

import (
	"slices"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/forecast"
	"foothold/mastery/misconception"
)

// The strategies of the answers that no rule gives. Misconception IDs have no spaces, so these are distinct from them.
var correctStrategy, unexplainedStrategy = forecast.NewKey("correct answer"), forecast.NewKey("unexplained error")

// forecastQuestion is a questionNode with its encoding for package forecast. Its candidates are the node's answers.
type forecastQuestion struct {
	questionNode
	encoded *forecast.Question
	// expression is the zero value unless the question is a bare calculation.
	expression answer.Expression
	// rules lists, for each of the node's answers, the misconceptions that give it.
	rules [][]item.MisconceptionID
}

// buildForecastQuestion encodes q. A calculation's group is its operation, and another question's is its skill.
func (m *Model) buildForecastQuestion(q item.Question) *forecastQuestion {
	n := m.buildNode(q)
	f, group := &forecastQuestion{questionNode: n, rules: make([][]item.MisconceptionID, len(n.answers))}, string(q.Skill)
	if q.Skill == buggyrules.ExpressionSkill {
		f.expression, _ = answer.ParseExpression(q.Body.Display) // on an error, answers have no forms
		group += f.expression.Op.String()
	}
	for _, buggyAnswer := range q.BuggyAnswers {
		if i := n.findAnswerIndex(buggyAnswer.Answer); i != misconception.OtherAnswer && !slices.Contains(f.rules[i], buggyAnswer.Misconception) {
			f.rules[i] = append(f.rules[i], buggyAnswer.Misconception)
		}
	}
	f.encoded = &forecast.Question{ID: forecast.NewKey(n.name), Kind: forecast.NewKey(string(q.Skill) + "/" + q.ItemTemplate), Group: forecast.NewKey(group)}
	for i, prior := range m.predictFromNetworks(&Beliefs{}, n, time.Time{}) {
		f.encoded.Candidates = append(f.encoded.Candidates,
			forecast.Candidate{Strategies: f.listStrategies(i), Forms: listAnswerForms(f.expression, q.Key, n.answers[i]), Prior: prior})
	}
	return f
}

// forecastQuestionCache memoises one model's buildForecastQuestion, for when many pupils share the same questions.
type forecastQuestionCache map[*item.Question]*forecastQuestion

// maxCachedQuestionCount bounds a forecastQuestionCache, for a file in which few questions recur.
const maxCachedQuestionCount = 2000

func (c forecastQuestionCache) getOrBuild(m *Model, q *item.Question) *forecastQuestion {
	if c[q] == nil {
		if len(c) == maxCachedQuestionCount {
			clear(c)
		}
		c[q] = m.buildForecastQuestion(*q)
	}
	return c[q]
}

func (f *forecastQuestion) listStrategies(answerIndex int) (strategies []forecast.Key) {
	if answerIndex == misconception.CorrectAnswer {
		return []forecast.Key{correctStrategy}
	}
	if len(f.rules[answerIndex]) == 0 {
		return []forecast.Key{unexplainedStrategy}
	}
	for _, id := range f.rules[answerIndex] {
		strategies = append(strategies, forecast.NewKey(string(id)))
	}
	return strategies
}

// encodeAnswer encodes submitted, whose verdict must be Correct or Incorrect.
func (f *forecastQuestion) encodeAnswer(submitted string, verdict answer.Verdict) forecast.Answer {
	a := forecast.Answer{Question: f.encoded, CandidateIndex: misconception.CorrectAnswer, Forms: listAnswerForms(f.expression, f.question.Key, submitted)}
	if verdict == answer.Incorrect {
		a.CandidateIndex = f.findAnswerIndex(submitted)
	}
	return a
}

// WithAssociations returns a copy of m whose predictions also use what pupils show about which errors occur together.
// Beliefs and findings are unchanged. The associations are not part of Tables, and are not stored.
func (m *Model) WithAssociations(pupils []PupilHistory) *Model {
	trained, questions := *m, forecastQuestionCache{}
	var sequences [][]forecast.Answer
	for sequence := range iterateSequences(pupils) {
		var answers []forecast.Answer
		for _, observation := range sequence {
			if verdict := observation.computeVerdict(); isAttempt(verdict) {
				answers = append(answers, questions.getOrBuild(m, observation.Question).encodeAnswer(observation.SubmittedAnswer, verdict))
			}
		}
		sequences = append(sequences, answers)
	}
	trained.associations = forecast.TrainAssociations(sequences)
	return &trained
}
