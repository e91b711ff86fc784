// Package misconception is the Bayesian network behind a diagnosis: exact inference, transitions over time and training
// by EM. It knows nothing of the curriculum.
package misconception

import (
	"math"
	"slices"
)

// Node is one variable of a network, with its conditional probability table.
type Node struct {
	StateCount int   `json:"states"`
	Parents    []int `json:"parents,omitzero"`
	// Table has a row of StateCount probabilities for each assignment of the parents. The first parent changes fastest.
	Table []float64 `json:"table"`
}

// Network is a discrete Bayesian network. Nodes are identified by their index.
type Network []Node

// factor gives a weight to each assignment of nodes, the first changing fastest. As evidence, it is the likelihood of
// the observation.
type factor struct {
	nodes   []int
	weights []float64
}

// computeJoint returns the probability of evidence together with each assignment of the nodes in keep. It is exact: the
// other nodes are summed out one at a time (variable elimination).
func (n Network) computeJoint(keep []int, evidence ...factor) []float64 {
	factors := slices.Clone(evidence)
	var hidden []int
	for i, node := range n {
		factors = append(factors, factor{n.listScope(i), node.Table})
		if !slices.Contains(keep, i) {
			hidden = append(hidden, i)
		}
	}
	for len(hidden) > 0 {
		next := n.selectNextEliminated(factors, hidden)
		hidden = slices.DeleteFunc(hidden, func(i int) bool { return i == next })
		var containing, rest []factor
		for _, f := range factors {
			if slices.Contains(f.nodes, next) {
				containing = append(containing, f)
			} else {
				rest = append(rest, f)
			}
		}
		factors = append(rest, n.multiplyFactors(containing, listNeighbors(containing, next), next))
	}
	return n.multiplyFactors(factors, keep).weights
}

// selectNextEliminated returns the first of hidden whose elimination gives the smallest factor.
func (n Network) selectNextEliminated(factors []factor, hidden []int) (best int) {
	bestSize, isCounted := math.MaxInt, make([]bool, len(n))
	for _, node := range hidden {
		clear(isCounted)
		isCounted[node] = true
		size := 1
		for _, f := range factors {
			if !slices.Contains(f.nodes, node) {
				continue
			}
			for _, neighbor := range f.nodes {
				if !isCounted[neighbor] {
					isCounted[neighbor], size = true, size*n[neighbor].StateCount
				}
			}
		}
		if size < bestSize {
			best, bestSize = node, size
		}
	}
	return best
}

// listScope returns the scope of node's table: node, then its parents.
func (n Network) listScope(node int) []int { return append([]int{node}, n[node].Parents...) }

func (n Network) countAssignments(nodes []int) int {
	count := 1
	for _, node := range nodes {
		count *= n[node].StateCount
	}
	return count
}

// listNeighbors returns the other nodes that share a factor with node.
func listNeighbors(factors []factor, node int) []int {
	var found []int
	for _, f := range factors {
		if slices.Contains(f.nodes, node) {
			found = append(found, f.nodes...)
		}
	}
	slices.Sort(found)
	return slices.DeleteFunc(slices.Compact(found), func(other int) bool { return other == node })
}

// multiplyFactors returns the product of factors as a factor over keep, with sumOut summed out.
func (n Network) multiplyFactors(factors []factor, keep []int, sumOut ...int) factor {
	nodes := slices.Concat(keep, sumOut)
	product := slices.Repeat([]float64{1}, n.countAssignments(nodes))
	for _, f := range factors {
		for assignment, index := range n.projectAssignments(nodes, f.nodes) {
			product[assignment] *= f.weights[index]
		}
	}
	weights := make([]float64, n.countAssignments(keep))
	for assignment, weight := range product {
		weights[assignment%len(weights)] += weight
	}
	return factor{keep, weights}
}

// projectAssignments maps the index of each assignment of nodes to the index of its restriction to subset.
func (n Network) projectAssignments(nodes, subset []int) []int {
	projected := make([]int, 1, n.countAssignments(nodes))
	for _, node := range nodes {
		stride := 0
		if index := slices.Index(subset, node); index >= 0 {
			stride = n.countAssignments(subset[:index])
		}
		earlier := projected
		for state := 1; state < n[node].StateCount; state++ {
			for _, subsetAssignment := range earlier {
				projected = append(projected, subsetAssignment+state*stride)
			}
		}
	}
	return projected
}

func sumWeights(weights []float64) (sum float64) {
	for _, weight := range weights {
		sum += weight
	}
	return sum
}

// normalizeWeights scales weights to sum to 1, and returns their previous sum.
func normalizeWeights(weights []float64) float64 {
	sum := sumWeights(weights)
	scaleWeights(weights, 1/sum)
	return sum
}

func scaleWeights(weights []float64, multiplier float64) {
	for i := range weights {
		weights[i] *= multiplier
	}
}
