package misconception

import (
	"math"
	"math/bits"
)

// ProficiencyLevelCount is the number of states of the latent proficiency node, lowest first. Proficiency is how well a
// pupil does when applying no buggy rule, so it can explain away an incorrect answer.
const ProficiencyLevelCount = 4

// Family is one network of misconceptions. Its first MemberCount nodes are the misconceptions (state 1 is present), the
// next is proficiency, and the rest are latent common causes.
type Family struct {
	MemberCount int     `json:"size"`
	Network     Network `json:"network"`
}

// Member describes a misconception to NewFamily.
type Member struct {
	// Prior is the fraction of pupils who have it.
	Prior float64
	// CauseIndexes are indexes into the causePriors of NewFamily.
	CauseIndexes []int
}

// causeLogOdds is what each present cause adds to the log-odds of a misconception, before training.
const causeLogOdds = 1.5

// NewFamily builds initial tables under which each member's marginal probability is exactly its Prior. Proficiency is a
// parent of every member, but has no effect until training.
func NewFamily(members []Member, causePriors []float64) Family {
	memberCount, distribution := len(members), ByProficiency{.15, .25, .3, .3}
	network := append(make(Network, memberCount), Node{StateCount: ProficiencyLevelCount, Table: distribution[:]})
	for _, prior := range causePriors {
		network = append(network, Node{StateCount: 2, Table: []float64{1 - prior, prior}})
	}
	for i, member := range members {
		parents := []int{memberCount}
		for _, cause := range member.CauseIndexes {
			parents = append(parents, memberCount+1+cause)
		}
		network[i] = Node{StateCount: 2, Parents: parents, Table: network.buildTable(member.Prior, parents)}
	}
	return Family{memberCount, network}
}

// buildTable returns a member's conditional probability table. It finds, by bisection, the base log-odds at which the
// marginal over parents equals prior.
func (n Network) buildTable(prior float64, parents []int) []float64 {
	var roots []factor
	for _, parent := range parents {
		roots = append(roots, factor{[]int{parent}, n[parent].Table})
	}
	distribution := n.multiplyFactors(roots, parents).weights
	table := make([]float64, 2*len(distribution))
	for low, high := -20.0, 20.0; high-low > 1e-9; {
		base, mean := (low+high)/2, 0.0
		for row, mass := range distribution {
			present := computeSigmoid(base + causeLogOdds*float64(bits.OnesCount(uint(row/ProficiencyLevelCount))))
			table[2*row], table[2*row+1] = 1-present, present
			mean += mass * present
		}
		if mean < prior {
			low = base
		} else {
			high = base
		}
	}
	return table
}

func computeSigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// ComputePrior returns the belief about a pupil who has not answered yet.
func (f Family) ComputePrior() Belief { return f.Network.computeJoint(f.beliefNodes()) }

// beliefNodes lists the nodes that a Belief covers. Questions depend on causes only through these.
func (f Family) beliefNodes() []int {
	nodes := make([]int, f.MemberCount+1)
	for i := range nodes {
		nodes[i] = i
	}
	return nodes
}
