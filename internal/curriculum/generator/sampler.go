package generator

import (
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
)

// Sampler is the random source of an item template, and starts its Draft.
type Sampler struct {
	// Level is from 1, the easiest, to item.MaxLevel.
	Level          int
	random         *rand.Rand
	misconceptions []item.MisconceptionID
}

// SampleInt returns a whole number from low to high, inclusive.
func (g *Sampler) SampleInt(low, high int) int { return low + g.random.IntN(high-low+1) }

// SampleMatching returns a number from low to high that satisfies predicate. It never returns if there is none.
func (g *Sampler) SampleMatching(low, high int, predicate func(int) bool) int {
	for {
		if n := g.SampleInt(low, high); predicate(n) {
			return n
		}
	}
}

// SampleNonRound returns a number from low to high that is not a multiple of ten.
func (g *Sampler) SampleNonRound(low, high int) int {
	return g.SampleMatching(low, high, func(n int) bool { return n%10 != 0 })
}

// SampleWithDigits returns a number with count digits.
func (g *Sampler) SampleWithDigits(count int) int { return g.SampleInt(Pow10(count-1), Pow10(count)-1) }

// SampleOneIn returns true with probability 1/n.
func (g *Sampler) SampleOneIn(n int) bool { return g.random.IntN(n) == 0 }

// Pick returns one of choices at random.
func (g *Sampler) Pick[T any](choices ...T) T { return choices[g.random.IntN(len(choices))] }

// SelectByLevel returns the argument for the question's Level.
func (g *Sampler) SelectByLevel[T any](first, second, third T) T {
	return [...]T{first, second, third}[g.Level-1]
}

// Shuffle returns a copy of items in random order.
func (g *Sampler) Shuffle[T any](items ...T) []T {
	items = slices.Clone(items)
	g.random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// SampleDistinct returns count different whole numbers from low to high, or all of them if there are fewer.
func (g *Sampler) SampleDistinct(count, low, high int) []int {
	var samples []int
	for len(samples) < min(count, high-low+1) {
		if n := g.SampleInt(low, high); !slices.Contains(samples, n) {
			samples = append(samples, n)
		}
	}
	return samples
}

var characterNames = []string{
	"Aisha", "Ari", "Ava", "Ben", "Chloe", "Dev", "Eli", "Fatima", "Finn", "Grace", "Hana", "Isla", "Jack", "Jarrah",
	"Kai", "Kirra", "Leo", "Lily", "Linh", "Luca", "Mei", "Mia", "Nina", "Noah", "Omar", "Priya", "Ruby", "Sam",
	"Sione", "Tariq", "Tom", "Zara",
}

// SampleName returns a child's name for a word problem. Names carry no gender, so repeat the name in place of "he" or
// "she".
func (g *Sampler) SampleName() string { return g.Pick(characterNames...) }

// SampleNames returns count different names.
func (g *Sampler) SampleNames(count int) []string {
	samples := make([]string, count)
	for i, index := range g.SampleDistinct(count, 0, len(characterNames)-1) {
		samples[i] = characterNames[index]
	}
	return samples
}
