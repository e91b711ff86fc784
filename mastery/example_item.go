package mastery

import (
	"math/rand/v2"

	"foothold/internal/curriculum/item"
)

// GetExampleItem returns an item that illustrates skill to an adult: the shortest of a fixed sample, preferring one
// that needs no diagram. The result is cached.
func (m *VersionedDomainModel) GetExampleItem(skill *item.Skill) item.ItemBody {
	if cached, ok := m.exampleCache.Load(skill.ID); ok {
		return cached.(item.ItemBody)
	}
	const candidateCount, diagramCost = 8, 1000
	cost := func(body item.ItemBody) int {
		if body.Diagram != nil {
			return diagramCost + len(body.Text())
		}
		return len(body.Text())
	}
	random := rand.New(rand.NewPCG(1, 1))
	best := skill.GenerateQuestion(random, 2).Body.WithoutSupportingDiagram()
	for range candidateCount {
		if body := skill.GenerateQuestion(random, 2).Body.WithoutSupportingDiagram(); cost(body) < cost(best) {
			best = body
		}
	}
	m.exampleCache.Store(skill.ID, best)
	return best
}
