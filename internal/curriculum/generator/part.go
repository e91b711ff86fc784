package generator

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// secondPart is the arguments of WithSecondPart.
type secondPart struct {
	name           string
	minAnswerCount int
	includes       func(item.Question) bool
}

// WithSecondPart makes the template's questions for which includes is true a part of their own, called name, which
// takes at least minAnswerCount correct answers to show.
func (t ItemTemplate) WithSecondPart(name string, minAnswerCount int, includes func(item.Question) bool) ItemTemplate {
	t.secondPart = &secondPart{name, minAnswerCount, includes}
	return t
}

// WithTrivialCases declares that the questions for which isTrivial is true do not show the template's part.
func (t ItemTemplate) WithTrivialCases(isTrivial func(item.Question) bool) ItemTemplate {
	t.isTrivial = isTrivial
	return t
}

// HasKey returns a predicate that is true of a question whose key is key.
func HasKey(key string) func(item.Question) bool {
	return func(q item.Question) bool { return q.Key == key }
}

// HasKeyBelow returns a predicate that is true of a question whose key is a number below limit.
func HasKeyBelow(limit int64) func(item.Question) bool {
	return func(q item.Question) bool {
		key, err := answer.Parse(q.Key)
		return err == nil && key.Rat().Cmp(big.NewRat(limit, 1)) < 0
	}
}

// HasNumber returns a predicate that is true of a question whose prompt or display contains number.
func HasNumber(number string) func(item.Question) bool {
	return func(q item.Question) bool {
		return slices.Contains(slices.Collect(answer.FindNumbers(q.Body.Prompt+" "+q.Body.Display)), number)
	}
}

// buildParts returns the part of each of templates, followed by its second part if it has one.
func buildParts(templates []ItemTemplate, misconceptions []item.MisconceptionID) (parts []item.Part) {
	for _, template := range templates {
		second := template.secondPart
		isInSecondPart := func(q item.Question) bool { return second != nil && second.includes(q) }
		parts = append(parts, template.completePart(item.Part{
			Index: len(parts), Name: template.partName, IsTrivial: template.isTrivial,
			Includes: func(q item.Question) bool { return q.ItemTemplate == template.name && !isInSecondPart(q) },
		}, misconceptions))
		if second != nil {
			parts = append(parts, template.completePart(item.Part{
				Index: len(parts), Name: second.name, MinAnswerCount: second.minAnswerCount,
				Includes: func(q item.Question) bool { return q.ItemTemplate == template.name && isInSecondPart(q) },
			}, misconceptions))
		}
	}
	return parts
}

// completePart returns part with its ItemTemplate, levels, Generate and AnswerCount.
func (t ItemTemplate) completePart(part item.Part, misconceptions []item.MisconceptionID) item.Part {
	// maxAttemptCount bounds the samples at one level. A level that has none of the part's questions is skipped.
	const maxAttemptCount = 60
	part.ItemTemplate = t.name
	if part.MinLevel, part.Level = 1, item.MaxLevel; t.levels != nil {
		part.MinLevel, part.Level = slices.Min(t.levels), slices.Max(t.levels)
	}
	part.Generate = func(r *rand.Rand, level int) (q item.Question) {
		g := &Sampler{random: r, Level: min(max(level, part.MinLevel), part.Level), misconceptions: misconceptions}
		for attemptCount := 1; attemptCount <= maxSampleCount; attemptCount++ {
			q = g.generateQuestion(t)
			if q.Level = g.Level; part.Includes(q) && (q.Level < part.Level || part.CountRequiredAnswers(q) > 0) {
				break
			}
			if attemptCount%maxAttemptCount == 0 {
				g.Level = min(g.Level+1, part.Level)
			}
		}
		return q
	}
	r := rand.New(rand.NewPCG(1, 1))
	if t.secondPart != nil {
		part.MinLevel = part.Generate(r, 1).Level
	}
	// The content tests check that every question of the part gives at most this count.
	part.AnswerCount = part.CountRequiredAnswers(part.Generate(r, part.Level))
	return part
}
