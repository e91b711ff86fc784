package diagnosis

import (
	"math"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/misconception"
)

// Initial values for a question's table.
const (
	// ruleSlipProbability is the probability that applying a rule gives some other incorrect answer.
	ruleSlipProbability = .2
	// coincidentalMatchRate is the fraction of a pupil's incorrect answers that match a given rule's answer although
	// they do not have it. Over all rules, the total is at most maxCoincidentalMatchRate.
	coincidentalMatchRate, maxCoincidentalMatchRate = .1, .5
	// secondaryAnswerWeight is the weight of a rule's further answers relative to its first.
	secondaryAnswerWeight = .25
	// logOddsPerLevel is how much each level lowers the log-odds of solving a question.
	logOddsPerLevel = 1.1
	// probabilityFloor keeps every answer possible, so that no evidence has probability 0.
	probabilityFloor = 1e-3
)

// initialSolveLogOdds are the log-odds of solving a level 2 question.
var initialSolveLogOdds = misconception.ByProficiency{-2.2, -.2, 1.4, 3}

// initialApplicationOdds are the odds of applying a rule that the pupil has. Lower proficiency leaves fewer
// alternatives.
var initialApplicationOdds = misconception.ByProficiency{8, 5, 3, 2}

// questionNode is a question as an evidence node: its possible answers, and the networks that it informs.
type questionNode struct {
	question item.Question
	name     string
	// answers holds the key, "" for any other incorrect answer, then the expected incorrect answers.
	answers  []string
	networks []*network
	// tables has an element for each of networks.
	tables []misconception.QuestionTable
	// usesSearch is set for an answer on paper: see addExplainedEvidence.
	usesSearch bool
}

// buildQuestionIdentity returns the name of q in Tables and Beliefs. It includes the key because different diagrams can
// have the same text.
func buildQuestionIdentity(q item.Question) string { return q.Body.Text() + " = " + q.Key }

func (m *Model) buildNode(q item.Question) questionNode {
	return m.buildNamedNode(q, buildQuestionIdentity(q))
}

// buildAnsweredNode is buildNode for updateBeliefs with verdict. It omits the name, which is slow to build, unless the
// trained tables or a matched misconception may need it.
func (m *Model) buildAnsweredNode(q item.Question, verdict answer.Verdict) questionNode {
	if verdict == answer.Incorrect || len(m.trained.Answers) > 0 || len(m.trained.Networks) > 0 {
		return m.buildNode(q)
	}
	return m.buildNamedNode(q, "")
}

func (m *Model) buildNamedNode(q item.Question, name string) questionNode {
	n := questionNode{question: q, name: name, answers: []string{q.Key, ""}}
	if answers, found := m.trained.Answers[n.name]; found {
		n.answers = slices.Clip(answers)
	}
	// The trained answers lack those of any rule that was added after training.
	for _, buggyAnswer := range q.BuggyAnswers {
		if n.findAnswerIndex(buggyAnswer.Answer) == misconception.OtherAnswer {
			n.answers = append(n.answers, buggyAnswer.Answer)
		}
	}
	for _, id := range slices.Concat(listMisconceptionIDs(q.BuggyAnswers), q.UndetectedMisconceptions) {
		if location, isKnown := m.locations[id]; isKnown && !slices.Contains(n.networks, location.network) {
			n.networks = append(n.networks, location.network)
		}
	}
	if len(n.networks) == 0 {
		n.networks = []*network{m.general}
	}
	for _, network := range n.networks {
		n.tables = append(n.tables, m.buildTable(n, network))
	}
	return n
}

// nodeCache memoises buildNode, for when many pupils share the same questions.
type nodeCache struct {
	model      *Model
	byQuestion map[*item.Question]questionNode
}

func (m *Model) newNodeCache() nodeCache { return nodeCache{m, map[*item.Question]questionNode{}} }

func (c nodeCache) getOrBuild(q *item.Question) questionNode {
	n, isCached := c.byQuestion[q]
	if !isCached {
		n = c.model.buildNode(*q)
		c.byQuestion[q] = n
	}
	return n
}

// listMisconceptionIDs returns the distinct misconceptions of buggyAnswers.
func listMisconceptionIDs(buggyAnswers []item.BuggyAnswer) []item.MisconceptionID {
	var ids []item.MisconceptionID
	for _, buggyAnswer := range buggyAnswers {
		if !slices.Contains(ids, buggyAnswer.Misconception) {
			ids = append(ids, buggyAnswer.Misconception)
		}
	}
	return ids
}

// findAnswerIndex returns the index of incorrect in n.answers, or misconception.OtherAnswer if it is not there.
func (n questionNode) findAnswerIndex(incorrect string) int {
	const first = misconception.OtherAnswer + 1
	offset := slices.Index(n.answers[first:], incorrect)
	if offset < 0 {
		offset = slices.IndexFunc(n.answers[first:], func(expected string) bool { return n.question.IsSameAnswer(expected, incorrect) })
	}
	return first + offset
}

// buildTable returns the table of n in network: the question's trained table, else its item template's, else the
// initial one.
func (m *Model) buildTable(n questionNode, network *network) misconception.QuestionTable {
	trained := m.trained.Networks[network.name]
	if table, found := trained.Questions[n.name]; found {
		return table.WithAnswerCount(len(n.answers))
	}
	if itemTemplate, found := trained.ItemTemplates[n.question.DifficultyKey()]; found {
		return n.buildInitialTable(network).WithItemTemplate(itemTemplate)
	}
	return n.buildInitialTable(network)
}

func (n questionNode) buildInitialTable(network *network) misconception.QuestionTable {
	q := n.question
	table := misconception.QuestionTable{UnexplainedErrors: n.buildUnexplainedErrors()}
	difficulty := 0.0
	if q.Level > 0 {
		difficulty = logOddsPerLevel * float64(q.Level-2)
	}
	guessProbability := min(q.GuessProbability(), .5)
	for proficiency, logOdds := range initialSolveLogOdds {
		table.CorrectProbability[proficiency] = guessProbability + (1-guessProbability)/(1+math.Exp(difficulty-logOdds))
	}
	for member, candidate := range network.members {
		if distribution := n.buildRuleDistribution(candidate.ID); distribution != nil {
			table.Rules = append(table.Rules, misconception.RuleTable{Member: member, ApplicationOdds: initialApplicationOdds,
				AnswerDistribution: distribution})
		}
	}
	return table
}

// buildUnexplainedErrors returns the distribution of incorrect answers when no rule is applied. With few options a
// guess often matches a rule's answer, which makes the match weak evidence.
func (n questionNode) buildUnexplainedErrors() []float64 {
	expectedCount := float64(len(n.answers) - 2)
	matchRate := min(coincidentalMatchRate, maxCoincidentalMatchRate/expectedCount)
	if guessProbability := n.question.GuessProbability(); guessProbability > 0 && guessProbability < 1 {
		matchRate = min(max(matchRate, guessProbability/(1-guessProbability)), (1-probabilityFloor)/expectedCount)
	}
	distribution := slices.Repeat([]float64{matchRate}, len(n.answers))
	distribution[misconception.CorrectAnswer], distribution[misconception.OtherAnswer] = 0, 1-matchRate*expectedCount
	return distribution
}

// buildRuleDistribution returns the distribution of answers when rule id is applied, or nil if the rule does not affect
// the question.
func (n questionNode) buildRuleDistribution(id item.MisconceptionID) []float64 {
	distribution, sum := make([]float64, len(n.answers)), 0.0
	for _, buggyAnswer := range n.question.BuggyAnswers {
		if buggyAnswer.Misconception == id {
			weight := secondaryAnswerWeight
			if sum == 0 {
				weight = 1
			}
			distribution[n.findAnswerIndex(buggyAnswer.Answer)] += weight
			sum += weight
		}
	}
	if !n.question.Body.Traits().IsFreeText {
		if sum == 0 && slices.Contains(n.question.UndetectedMisconceptions, id) {
			distribution[misconception.CorrectAnswer], sum = 1, 1
		}
		return rescaleWeights(distribution, 1, sum)
	}
	// A rule that agrees with a typed key does not apply to this question: the pupil must still calculate the answer.
	if distribution = rescaleWeights(distribution, 1-ruleSlipProbability, sum); distribution != nil {
		distribution[misconception.OtherAnswer] += ruleSlipProbability
	}
	return distribution
}

// rescaleWeights scales weights, which add up to sum, to add up to targetSum. It returns nil if sum is 0.
func rescaleWeights(weights []float64, targetSum, sum float64) []float64 {
	if sum == 0 {
		return nil
	}
	for i := range weights {
		weights[i] *= targetSum / sum
	}
	return weights
}
