package misconception

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// enumerateAssignments calls yield with every assignment of the nodes of n and its probability.
func enumerateAssignments(n Network, yield func(states []int, probability float64)) {
	states := make([]int, len(n))
	var fill func(node int)
	fill = func(node int) {
		if node < len(n) {
			for states[node] = 0; states[node] < n[node].StateCount; states[node]++ {
				fill(node + 1)
			}
			return
		}
		probability := 1.0
		for i, node := range n {
			probability *= node.Table[computeAssignmentIndex(n, node.Parents, states)*node.StateCount+states[i]]
		}
		yield(states, probability)
	}
	fill(0)
}

func computeAssignmentIndex(n Network, nodes, states []int) (index int) {
	for _, node := range slices.Backward(nodes) {
		index = index*n[node].StateCount + states[node]
	}
	return index
}

func sampleTable(r *rand.Rand, rowCount, stateCount int) (table []float64) {
	for range rowCount {
		row := make([]float64, stateCount)
		for i := range row {
			row[i] = r.Float64() + .01
		}
		normalizeWeights(row)
		table = append(table, row...)
	}
	return table
}

func assertClose(t *testing.T, name string, actual, expected []float64, maxError float64) {
	t.Helper()
	if !slices.EqualFunc(actual, expected, func(a, b float64) bool { return math.Abs(a-b) <= maxError }) {
		t.Errorf("%s: actual %.4f, expected %.4f", name, actual, expected)
	}
}

func TestComputeJointMatchesEnumeration(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		n := make(Network, 2+r.IntN(7))
		for i := range n {
			n[i] = Node{StateCount: 2 + r.IntN(2), Parents: r.Perm(i)[:r.IntN(min(i, 3)+1)]}
			n[i].Table = sampleTable(r, n.countAssignments(n[i].Parents), n[i].StateCount)
		}
		keep, observed := r.Perm(len(n))[:r.IntN(3)], r.Perm(len(n))[:r.IntN(3)]
		softEvidence := factor{observed, sampleTable(r, 1, n.countAssignments(observed))}
		expected := make([]float64, n.countAssignments(keep))
		enumerateAssignments(n, func(states []int, probability float64) {
			expected[computeAssignmentIndex(n, keep, states)] += probability * softEvidence.weights[computeAssignmentIndex(n, observed, states)]
		})
		assertClose(t, "joint", n.computeJoint(keep, softEvidence), expected, 1e-12)
	}
}

// The network is from Lauritzen and Spiegelhalter (1988). State 1 is yes.
func TestComputeJointOnAsiaNetwork(t *testing.T) {
	const asia, tub, smoke, lung, bronc, either, xray, dysp = 0, 1, 2, 3, 4, 5, 6, 7
	node := func(parents []int, yes ...float64) Node {
		n := Node{StateCount: 2, Parents: parents}
		for _, probability := range yes {
			n.Table = append(n.Table, 1-probability, probability)
		}
		return n
	}
	n := Network{
		asia: node(nil, .01), tub: node([]int{asia}, .01, .05), smoke: node(nil, .5),
		lung: node([]int{smoke}, .01, .1), bronc: node([]int{smoke}, .3, .6), either: node([]int{tub, lung}, 0, 1, 1, 1),
		xray: node([]int{either}, .05, .98), dysp: node([]int{bronc, either}, .1, .8, .7, .9),
	}
	yes := []float64{0, 1}
	assertClose(t, "P(asia, dysp)", n.computeJoint(nil, factor{[]int{asia}, yes}, factor{[]int{dysp}, yes}), []float64{.004501375}, 1e-12)
}

func sampleQuestionTable(r *rand.Rand, memberCount int) QuestionTable {
	const answerCount = 4
	q := QuestionTable{UnexplainedErrors: append([]float64{0}, sampleTable(r, 1, answerCount-1)...)}
	for _, member := range r.Perm(memberCount)[:r.IntN(memberCount+1)] {
		q.Rules = append(q.Rules, RuleTable{Member: member, AnswerDistribution: sampleTable(r, 1, answerCount)})
	}
	for proficiency := range ProficiencyLevelCount {
		q.CorrectProbability[proficiency] = r.Float64()
		for i := range q.Rules {
			q.Rules[i].ApplicationOdds[proficiency] = 5 * r.Float64()
		}
	}
	return q
}

// computeAnswerDistribution returns the row of the conditional probability table of q for states, an assignment of the
// family's nodes.
func computeAnswerDistribution(q QuestionTable, memberCount int, states []int) []float64 {
	proficiency := states[memberCount]
	row := make([]float64, len(q.UnexplainedErrors))
	for answer, mass := range q.UnexplainedErrors {
		row[answer] = (1 - q.CorrectProbability[proficiency]) * mass
	}
	row[CorrectAnswer] = q.CorrectProbability[proficiency]
	for _, rule := range q.Rules {
		for answer, mass := range rule.AnswerDistribution {
			row[answer] += float64(states[rule.Member]) * rule.ApplicationOdds[proficiency] * mass
		}
	}
	normalizeWeights(row)
	return row
}

func TestBeliefMatchesEnumeration(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		members := make([]Member, 1+r.IntN(4))
		for i := range members {
			members[i].Prior, members[i].CauseIndexes = .2, r.Perm(3)[:r.IntN(3)]
		}
		f := NewFamily(members, []float64{.1, .3, .5})
		for i, node := range f.Network {
			f.Network[i].Table = sampleTable(r, f.Network.countAssignments(node.Parents), node.StateCount)
		}
		belief, next := f.ComputePrior(), sampleQuestionTable(r, f.MemberCount)
		questions := []QuestionTable{sampleQuestionTable(r, f.MemberCount), sampleQuestionTable(r, f.MemberCount), sampleQuestionTable(r, f.MemberCount)}
		evidence := []Evidence{NewHardEvidence(CorrectAnswer, 4), NewHardEvidence(2, 4), {0, 1, 0, .5}}
		for i, q := range questions {
			belief.ApplyEvidence(q, evidence[i])
		}
		marginal, predicted := make([]float64, 2), make([]float64, 4)
		enumerateAssignments(f.Network, func(states []int, probability float64) {
			for i, q := range questions {
				probability *= evidence[i].computeLikelihood(computeAnswerDistribution(q, f.MemberCount, states))
			}
			marginal[states[0]] += probability
			for answer, mass := range computeAnswerDistribution(next, f.MemberCount, states) {
				predicted[answer] += probability * mass
			}
		})
		normalizeWeights(marginal)
		normalizeWeights(predicted)
		assertClose(t, "marginal", []float64{belief.ComputeMarginal(0)}, marginal[1:], 1e-12)
		assertClose(t, "prediction", belief.PredictAnswers(next), predicted, 1e-12)
	}
}

func TestTransitionsTransferProbabilityMass(t *testing.T) {
	belief := Belief{0, 1, 0, 0, 0, 0, 0, 0}
	belief.ApplyUnlearning(0, .25)
	belief.ApplyProficiencyGain(.5)
	assertClose(t, "after unlearning and proficiency gain", belief, []float64{.125, .375, .125, .375, 0, 0, 0, 0}, 1e-12)
	belief.MixWithPrior(Belief{0, 0, 0, 0, 0, 0, 0, 1}, .2)
	assertClose(t, "after MixWithPrior", belief, []float64{.1, .3, .1, .3, 0, 0, 0, .2}, 1e-12)
}
