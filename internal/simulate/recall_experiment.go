package simulate

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
)

// minRecallPercent is the target for every misconception.
const minRecallPercent = 70

// computeMinHolderCount returns how many pupils with each misconception its recall is measured on, at least.
func (s Study) computeMinHolderCount() int { return s.PupilCount * 2 / 5 }

// supplementRecall adds trials to the recall of each misconception of byMisconception that has fewer pupils than
// computeMinHolderCount. They are trials of measureDiagnosis, on each of its skills in turn, alone and with another
// misconception. Each stops at the diagnosis, which later tasks could not undo.
func (s Study) supplementRecall(ctx context.Context, byMisconception map[item.MisconceptionID]*detectionCounts) error {
	pairsByID := map[item.MisconceptionID][]skillMisconception{}
	for _, pair := range listSkillMisconceptions(s.Domain.SkillGraph) {
		pairsByID[pair.id] = append(pairsByID[pair.id], pair)
	}
	var plans []trialPlan
	for _, id := range slices.Sorted(maps.Keys(byMisconception)) {
		for i := range s.computeMinHolderCount() - byMisconception[id].recall.total {
			plans = append(plans, trialPlan{pairsByID[id][i/2%len(pairsByID[id])], []trialVariant{variantAlone, variantWithAnother}[i%2]})
		}
	}
	results, err := runTrials(ctx, s, recallStream, len(plans), func(i int, r *rand.Rand) bool {
		run := s.startSkillTrial(plans[i], r)
		for range tasksPerSkill {
			if evidence, _ := run.runSelectedTask(); slices.Contains(run.listDiagnosed(evidence), plans[i].id) {
				return true
			}
		}
		return false
	})
	for i, isDiagnosed := range results {
		byMisconception[plans[i].id].recall.add(isDiagnosed)
	}
	return err
}

// listByRecall returns the misconceptions, lowest recall first.
func (d *diagnosisResults) listByRecall() []item.MisconceptionID {
	return slices.SortedFunc(maps.Keys(d.byMisconception), func(a, b item.MisconceptionID) int {
		return cmp.Or(cmp.Compare(d.byMisconception[a].recall.value(), d.byMisconception[b].recall.value()), cmp.Compare(a, b))
	})
}
