package mastery

import (
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
)

// buildPoolParts returns a part for each level that the questions in pool have, and sets their Pool. A pool with one
// level has no parts.
func buildPoolParts(pool []item.Question) []item.Part {
	var levels []int
	for _, q := range pool {
		levels = append(levels, q.Level)
	}
	slices.Sort(levels)
	if levels = slices.Compact(levels); len(levels) < 2 {
		return nil
	}
	for i := range pool {
		pool[i].Pool = &item.PoolPosition{Level: pool[i].Level, Levels: levels}
	}
	parts := item.NewPoolParts(levels)
	for i := range parts {
		part := &parts[i]
		questions := slices.DeleteFunc(slices.Clone(pool), func(q item.Question) bool { return !part.Includes(q) })
		for _, q := range questions {
			part.AnswerCount = max(part.AnswerCount, part.CountRequiredAnswers(q))
		}
		part.Generate = func(r *rand.Rand, _ int) item.Question { return samplePool(r, questions) }
	}
	return parts
}
