// Package blueprint samples the questions of an assessment, a quiz or an exit slip from any set of skills. It does no
// I/O, and its results depend only on the Blueprint.
package blueprint

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
)

// Blueprint specifies a set of questions.
type Blueprint struct {
	// Skills share the questions evenly. Each round of one question a skill follows their order.
	Skills []*item.Skill
	// QuestionCount is the length of a form. A form is shorter only if Skills run out of distinct questions.
	QuestionCount int
	Seed          uint64
	// Filter, if set, reports whether a question may be used.
	Filter func(item.Question) bool
	// Target, if set, restricts the questions to those on which this misconception gives an incorrect answer. Those on
	// which no other misconception gives the same answer are preferred.
	Target item.MisconceptionID
}

// SampleQuestions returns distinct questions that cover the skills evenly, then each skill's parts, then their
// misconceptions. It prefers a question that is hard to guess, and on which each misconception gives its own answer.
func (b Blueprint) SampleQuestions() []item.Question { return b.SampleForms(1)[0] }

// SampleForms returns formCount parallel forms, each like the result of SampleQuestions, with no question in common.
// The questions at one index have the same skill, item template, level, kind and misconceptions. A custom skill's
// questions are fixed, so they are only matched as closely as they allow. A skill with fewer than formCount matching
// questions is left out: see ListMissingSkills.
func (b Blueprint) SampleForms(formCount int) [][]item.Question {
	s := newSampler(b, formCount)
	var slots []slot
	for len(slots) < b.QuestionCount {
		next, found := s.takeSlot()
		if !found {
			break
		}
		slots = append(slots, next)
	}
	slices.SortFunc(slots, func(a, b slot) int { return cmp.Or(a.round-b.round, a.skillIndex-b.skillIndex) })
	forms := make([][]item.Question, formCount)
	for _, slot := range slots {
		for formIndex, c := range slot.candidates {
			forms[formIndex] = append(forms[formIndex], c.question)
		}
	}
	return forms
}

// ListMissingSkills returns those of skills that have no question in questions.
func ListMissingSkills(skills []*item.Skill, questions []item.Question) []*item.Skill {
	return slices.DeleteFunc(slices.Clone(skills), func(skill *item.Skill) bool {
		return slices.ContainsFunc(questions, func(q item.Question) bool { return q.Skill == skill.ID })
	})
}

// ListMisconceptions returns the misconceptions that give an incorrect answer to any of questions, sorted by ID.
func ListMisconceptions(questions ...item.Question) (ids []item.MisconceptionID) {
	for _, q := range questions {
		for _, buggy := range q.BuggyAnswers {
			if buggy.Misconception != "" {
				ids = append(ids, buggy.Misconception)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// slot is one index of the forms, with a candidate for each form.
type slot struct {
	// round is the number of earlier slots of the skill.
	round, skillIndex int
	candidates        []*candidate
}

// partKey identifies a part of the skill at skillIndex.
type partKey struct{ skillIndex, partIndex int }

// sampler fills slots greedily.
type sampler struct {
	Blueprint
	formCount int
	random    *rand.Rand
	// sources and slotCounts are parallel to Skills. An exhausted source is removed.
	sources    [][]*source
	slotCounts []int
	// seen holds the identities of every candidate so far.
	seen                   map[string]bool
	partUseCounts          map[partKey]int
	misconceptionUseCounts map[item.MisconceptionID]int
}

func newSampler(b Blueprint, formCount int) *sampler {
	s := &sampler{
		Blueprint: b, formCount: formCount, random: rand.New(rand.NewPCG(b.Seed, uint64(formCount))), slotCounts: make([]int, len(b.Skills)),
		seen: map[string]bool{}, partUseCounts: map[partKey]int{}, misconceptionUseCounts: map[item.MisconceptionID]int{},
	}
	for skillIndex, skill := range b.Skills {
		s.sources = append(s.sources, listSources(skill, skillIndex))
	}
	return s
}

// takeSlot returns the slot with the lowest cost among the skills that have the fewest slots.
func (s *sampler) takeSlot() (best slot, found bool) {
	minSlotCount := math.MaxInt
	for skillIndex := range s.sources {
		s.sources[skillIndex] = slices.DeleteFunc(s.sources[skillIndex], func(src *source) bool { return !s.refillSource(src) })
		if len(s.sources[skillIndex]) > 0 {
			minSlotCount = min(minSlotCount, s.slotCounts[skillIndex])
		}
	}
	var bestSource *source
	bestStart, minCost := 0, math.Inf(1)
	for skillIndex, sources := range s.sources {
		if s.slotCounts[skillIndex] != minSlotCount {
			continue
		}
		for _, src := range sources {
			for start, window := range src.iterateWindows(s.formCount) {
				if cost := s.computeCost(window); cost < minCost {
					bestSource, bestStart, minCost = src, start, cost
				}
			}
		}
	}
	if bestSource == nil {
		return best, false
	}
	best = slot{round: minSlotCount, skillIndex: bestSource.skillIndex, candidates: bestSource.remove(bestStart, s.formCount)}
	s.slotCounts[best.skillIndex]++
	s.partUseCounts[best.candidates[0].part]++
	for _, detection := range best.candidates[0].detections {
		s.misconceptionUseCounts[detection.id]++
	}
	return best, true
}

// The terms of a slot's cost. Apart from mismatchCost and sharedTargetCost they span less than partReuseCost, so that
// no part is repeated before each has been used.
const (
	partReuseCost = 4
	// mismatchCost is for each custom question whose signature differs from that of the first in its slot.
	mismatchCost     = 2 * partReuseCost
	sharedTargetCost = 2 * partReuseCost
	maxCoverageGain  = 2
	guessCost        = 1
	undetectedCost   = .2
	lowLevelCost     = .5
	// maxJitterCost breaks ties at random.
	maxJitterCost = .05
)

func (s *sampler) computeCost(window []*candidate) (cost float64) {
	for _, c := range window {
		coverage := 0.0
		for _, detection := range c.detections {
			gain := 1 / float64(1+s.misconceptionUseCounts[detection.id])
			if detection.isShared {
				gain /= 2
			}
			coverage += gain * gain
		}
		cost += c.fixedCost + partReuseCost*float64(s.partUseCounts[c.part]) - maxCoverageGain*coverage/(1+coverage)
		if c.signature != window[0].signature {
			cost += mismatchCost
		}
	}
	return cost
}
