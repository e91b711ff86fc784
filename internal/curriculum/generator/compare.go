package generator

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// Direction is ascending or descending order.
type Direction int

// The two directions.
const (
	SmallestFirst Direction = 1
	LargestFirst  Direction = -1
)

// SampleDirection returns one of the two directions at random.
func (g *Sampler) SampleDirection() Direction { return g.Pick(SmallestFirst, LargestFirst) }

// Superlative returns "smallest" or "largest": the number that comes first.
func (direction Direction) Superlative() string {
	if direction == SmallestFirst {
		return "smallest"
	}
	return "largest"
}

// ranking holds numbers to be ordered under each of the skill's misconceptions.
type ranking struct {
	texts     []string
	values    []buggyrules.Comparand
	direction Direction
}

func newRanking(direction Direction, numbers []string) (ranking, bool) {
	r := ranking{texts: numbers, direction: direction}
	for _, number := range numbers {
		value, err := answer.Parse(number)
		if err != nil || value.Rat() == nil {
			return r, false
		}
		r.values = append(r.values, buggyrules.NewComparand(value))
	}
	return r, true
}

// computeRanks orders the numbers as a pupil with misconception id would, or correctly for "". A number's rank counts
// those strictly before it, so ties have equal ranks. applies reports whether the misconception applied to any pair.
func (r ranking) computeRanks(id item.MisconceptionID) (ranks []int, applies bool) {
	ranks = make([]int, len(r.values))
	for i, a := range r.values {
		for j, b := range r.values[:i] {
			order, appliesToPair := a.Compare(id, b)
			applies = applies || appliesToPair
			if order *= int(r.direction); order > 0 {
				ranks[i]++
			} else if order < 0 {
				ranks[j]++
			}
		}
	}
	return ranks, applies
}

// joinFirst joins the first count numbers in rank order. It returns "" if a tie or a cycle leaves that order undefined.
func (r ranking) joinFirst(count int, ranks []int) string {
	ordered := make([]string, count)
	for rank := range ordered {
		index := slices.Index(ranks, rank)
		if index < 0 || slices.Contains(ranks[index+1:], rank) {
			return ""
		}
		ordered[rank] = r.texts[index]
	}
	return strings.Join(ordered, item.PartSeparator)
}

// newRankingDraft drafts a question whose key and buggy answers buildAnswer derives from the ranks of numbers.
func (g *Sampler) newRankingDraft(kind item.Kind, direction Direction, numbers []string, buildAnswer func(ranking, []int) string) *Draft {
	r, ok := newRanking(direction, numbers)
	d := g.newDraft(kind, "", "")
	if d.isRejected = !ok; !ok {
		return d
	}
	ranks, _ := r.computeRanks("")
	d.q.Key = buildAnswer(r, ranks)
	for _, id := range g.misconceptions {
		ranks, applies := r.computeRanks(id)
		if buggyAnswer := buildAnswer(r, ranks); applies && buggyAnswer != "" {
			d.AddBuggyAnswer(id, buggyAnswer)
		}
	}
	d.q.Body.Options = g.Shuffle(numbers...)
	return d
}

// NewExtremum starts a choice of the smallest or largest of numbers, with the skill's buggy answers.
func (g *Sampler) NewExtremum(direction Direction, numbers ...string) *Draft {
	return g.newRankingDraft(item.KindChoice, direction, numbers, func(r ranking, ranks []int) string { return r.joinFirst(1, ranks) }).
		SetPrompt("Which number is the %s?", direction.Superlative())
}

// NewNumberOrder starts a question that puts numbers in order, with the skill's buggy answers.
func (g *Sampler) NewNumberOrder(direction Direction, numbers ...string) *Draft {
	return g.newRankingDraft(item.KindOrder, direction, numbers, func(r ranking, ranks []int) string { return r.joinFirst(len(ranks), ranks) }).
		SetPrompt("Put these in order, %s first.", direction.Superlative())
}

// NewComparison starts a choice of <, = or > between a and b, with the skill's buggy answers.
func (g *Sampler) NewComparison(a, b string) *Draft {
	signs := []string{"<", "=", ">"}
	d := g.newRankingDraft(item.KindChoice, SmallestFirst, []string{a, b}, func(_ ranking, ranks []int) string {
		return signs[1+ranks[0]-ranks[1]]
	})
	d.q.Body.Options = g.Shuffle(signs...)
	return d.SetPrompt("Which sign goes in the box?").SetDisplay("%s □ %s", a, b)
}

// NewOrder starts an ordering question. options must be in the correct order.
func (g *Sampler) NewOrder(options []string, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindOrder, strings.Join(options, item.PartSeparator), fmt.Sprintf(prompt, args...))
	d.q.Body.Options = g.Shuffle(options...)
	return d
}
