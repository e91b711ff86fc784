package contenttest

import (
	"maps"
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// sampleStatistics accumulates the properties that can only be validated over many questions.
type sampleStatistics struct {
	texts, templates map[string]bool
	overlap          levelOverlap
	// hardToGuessCounts counts, per level, questions that are typed or have four or more possible answers.
	hardToGuessCounts [item.MaxLevel + 1]int
	// positions counts the key's index, by option count; keys counts each DifficultyKey's keys.
	positions map[int][]int
	keys      map[string]map[string]int
	// fixedPositions counts the key's index where the answers have a fixed order, which no shuffle can balance.
	fixedPositions map[fixedOrderGroup][]int
	// These count, per misconception, the questions on which it gives an incorrect and a correct answer.
	detectedCounts, detectedAtMaxLevelCounts, undetectedCounts map[item.MisconceptionID]int
}

// fixedOrderGroup identifies the questions of one item template that have the same answers in the same order.
type fixedOrderGroup struct {
	template, answers string
}

func newSampleStatistics() *sampleStatistics {
	return &sampleStatistics{
		overlap: levelOverlap{isAtFirstLevel: map[string]bool{}},
		texts:   map[string]bool{}, templates: map[string]bool{}, positions: map[int][]int{}, keys: map[string]map[string]int{},
		fixedPositions: map[fixedOrderGroup][]int{},
		detectedCounts: map[item.MisconceptionID]int{}, detectedAtMaxLevelCounts: map[item.MisconceptionID]int{}, undetectedCounts: map[item.MisconceptionID]int{},
	}
}

func (s *sampleStatistics) add(q item.Question) {
	s.texts[q.Body.Text()], s.templates[q.ItemTemplate] = true, true
	s.overlap.add(q)
	if q.GuessProbability() <= 0.25 {
		s.hardToGuessCounts[q.Level]++
	}
	s.addKeyPosition(q)
	template := q.DifficultyKey()
	if s.keys[template] == nil {
		s.keys[template] = map[string]int{}
	}
	s.keys[template][q.Key]++
	for i, buggy := range q.BuggyAnswers {
		if i > 0 && q.BuggyAnswers[i-1].Misconception == buggy.Misconception {
			continue
		}
		s.detectedCounts[buggy.Misconception]++
		if q.Level == item.MaxLevel {
			s.detectedAtMaxLevelCounts[buggy.Misconception]++
		}
	}
	for _, id := range q.UndetectedMisconceptions {
		s.undetectedCounts[id]++
	}
}

func (s *sampleStatistics) addKeyPosition(q item.Question) {
	if q.Body.Kind == item.KindMistake || slices.Equal(q.Body.Options, generator.ListFrequencies()) {
		answers, _ := q.ListCandidateAnswers()
		countPosition(s.fixedPositions, fixedOrderGroup{q.ItemTemplate, strings.Join(answers, ", ")}, answers, q.Key)
	} else {
		countPosition(s.positions, len(q.Body.Options), q.Body.Options, q.Key)
	}
}

// countPosition increments the count of the index of key among answers, if it is one of them, in counts[group].
func countPosition[G comparable](counts map[G][]int, group G, answers []string, key string) {
	if index := slices.Index(answers, key); index >= 0 {
		if counts[group] == nil {
			counts[group] = make([]int, len(answers))
		}
		counts[group][index]++
	}
}

func (s *sampleStatistics) validate(skill item.Skill, minDistinctCount int) errorList {
	var errs errorList
	errs.require(len(s.texts) >= minDistinctCount, "only %d different questions, expected %d", len(s.texts), minDistinctCount)
	if err := s.overlap.validate(); err != nil {
		errs = append(errs, err)
	}
	errs.require(len(s.templates) > 1, "there is only one item template")
	for level := 1; level <= item.MaxLevel; level++ {
		errs.require(s.hardToGuessCounts[level] >= seedCount/2, "level %d: only %d of %d questions are typed or have 4 or more possible answers",
			level, s.hardToGuessCounts[level], seedCount)
	}
	for optionCount, counts := range s.positions {
		errs.require(isUniform(counts), "with %d options the key's position is biased: %v", optionCount, counts)
	}
	for group, counts := range s.fixedPositions {
		errs.require(!hasDominantPosition(counts), "%s: one of %s is the key too often: %v", group.template, group.answers, counts)
	}
	for template, keys := range s.keys {
		counts := slices.Collect(maps.Values(keys))
		errs.require(sumCounts(counts) < 50 || 10*slices.Max(counts) <= 7*sumCounts(counts), "%s nearly always has the same key: %v", template, keys)
	}
	for _, id := range skill.Misconceptions {
		// A nearly secure pupil is at MaxLevel, so questions there must be able to rule out each misconception.
		errs.require(s.detectedAtMaxLevelCounts[id] >= seedCount/20, "%s is detectable in only %d of %d questions at MaxLevel, expected 1 in 20",
			id, s.detectedAtMaxLevelCounts[id], seedCount)
		errs.require(s.detectedCounts[id] > s.undetectedCounts[id], "%s usually gives the correct answer (%d correct, %d incorrect)",
			id, s.undetectedCounts[id], s.detectedCounts[id])
	}
	return errs
}

func sumCounts(counts []int) int {
	sum := 0
	for _, count := range counts {
		sum += count
	}
	return sum
}

// isUniform reports whether every count is within 4.5 standard deviations of an equal share.
func isUniform(counts []int) bool {
	n, probability := float64(sumCounts(counts)), 1/float64(len(counts))
	return !slices.ContainsFunc(counts, func(count int) bool {
		return math.Abs(float64(count)-n*probability) > 4.5*math.Sqrt(n*probability*(1-probability))
	})
}

// hasDominantPosition reports whether always giving one answer beats a blind guess by more than maxAdvantage, beyond 3
// standard deviations.
func hasDominantPosition(counts []int) bool {
	const maxAdvantage = 0.1
	n, probability := float64(sumCounts(counts)), 1/float64(len(counts))+maxAdvantage
	return float64(slices.Max(counts)) > n*probability+3*math.Sqrt(n*probability*(1-probability))
}
