package fluency

import (
	"cmp"
	"context"
	"slices"
	"time"

	"foothold/mastery/facts"
	"foothold/models"
)

// ClassStatus is how a class is going on one fact.
type ClassStatus int

// The class statuses.
const (
	ClassUnseen ClassStatus = iota
	// ClassKnown means that nobody who has tried the fact is weak on it.
	ClassKnown
	// ClassSomeWeak means that somebody is.
	ClassSomeWeak
	// ClassManyWeak means that at least minGroupSize are, and at least one in manyWeakRatio of those who have tried it.
	ClassManyWeak
)

const minGroupSize, manyWeakRatio = 2, 3

// ClassFact is a class's results on one canonical fact.
type ClassFact struct {
	facts.Fact
	TriedCount int
	// MissedBy and SlowFor are the pupils who are weak on the fact, by name.
	MissedBy, SlowFor []*models.Pupil
	// Recall is the median of the pupils' recall times, or 0 if none has one.
	Recall time.Duration
}

// CountWeak counts the pupils who are weak on the fact.
func (f ClassFact) CountWeak() int { return len(f.MissedBy) + len(f.SlowFor) }

// ComputeStatus returns the status of the class on the fact.
func (f ClassFact) ComputeStatus() ClassStatus {
	switch weakCount := f.CountWeak(); {
	case f.TriedCount == 0:
		return ClassUnseen
	case weakCount == 0:
		return ClassKnown
	case weakCount >= minGroupSize && weakCount*manyWeakRatio >= f.TriedCount:
		return ClassManyWeak
	default:
		return ClassSomeWeak
	}
}

// PupilTotals is one pupil's row on the class page.
type PupilTotals struct {
	Pupil models.Pupil
	// FactCounts is indexed by facts.Status.
	FactCounts [facts.Fluent + 1]int
	// Recall is the median over their facts, or 0 if none has a time.
	Recall time.Duration
}

// ClassHeatmap is the results of a class's current pupils on every fact.
type ClassHeatmap struct {
	// Facts is keyed by canonical fact.
	Facts map[facts.Fact]ClassFact
	// WeakFacts are those on which somebody is weak: by status, then by how many pupils are, then by their share.
	WeakFacts []ClassFact
	Pupils    []PupilTotals
}

// IsEmpty reports whether no pupil has tried a fact.
func (h ClassHeatmap) IsEmpty() bool {
	return !slices.ContainsFunc(h.Pupils, func(totals PupilTotals) bool { return totals.FactCounts[facts.Unseen] < len(h.Facts) })
}

// LoadClassHeatmap returns the heatmap of classID, in two queries. It omits former pupils, whose later answers the
// class's teachers may not see.
func (s *Service) LoadClassHeatmap(ctx context.Context, actor models.Actor, classID int64) (ClassHeatmap, error) {
	tx := s.store.Read(ctx)
	pupils, err := tx.ListClassPupils(actor, classID)
	if err != nil {
		return ClassHeatmap{}, err
	}
	evidence, err := tx.LoadFactEvidence(models.ListPupilIDs(pupils)...)
	return buildClassHeatmap(pupils, evidence), err
}

func buildClassHeatmap(pupils []models.Pupil, evidence map[int64]facts.Evidence) ClassHeatmap {
	heatmap := ClassHeatmap{Facts: map[facts.Fact]ClassFact{}, Pupils: make([]PupilTotals, len(pupils))}
	pupilRecalls := make([][]time.Duration, len(pupils))
	for _, fact := range facts.ListFacts(facts.Operations...) {
		classFact, recalls := ClassFact{Fact: fact}, make([]time.Duration, 0, len(pupils))
		for index := range pupils {
			state := evidence[pupils[index].ID].ComputeState(fact)
			classFact.addPupil(&pupils[index], state.Status)
			heatmap.Pupils[index].FactCounts[state.Status]++
			if state.Recall > 0 {
				recalls, pupilRecalls[index] = append(recalls, state.Recall), append(pupilRecalls[index], state.Recall)
			}
		}
		classFact.Recall = facts.ComputeMedian(recalls)
		heatmap.Facts[fact] = classFact
		if classFact.CountWeak() > 0 {
			heatmap.WeakFacts = append(heatmap.WeakFacts, classFact)
		}
	}
	for index, pupil := range pupils {
		heatmap.Pupils[index].Pupil, heatmap.Pupils[index].Recall = pupil, facts.ComputeMedian(pupilRecalls[index])
	}
	slices.SortStableFunc(heatmap.WeakFacts, func(a, b ClassFact) int {
		return cmp.Or(cmp.Compare(b.ComputeStatus(), a.ComputeStatus()), cmp.Compare(b.CountWeak(), a.CountWeak()),
			cmp.Compare(len(b.MissedBy), len(a.MissedBy)), cmp.Compare(a.TriedCount, b.TriedCount))
	})
	return heatmap
}

func (f *ClassFact) addPupil(pupil *models.Pupil, status facts.Status) {
	if status != facts.Unseen {
		f.TriedCount++
	}
	switch status {
	case facts.Missed:
		f.MissedBy = append(f.MissedBy, pupil)
	case facts.Slow:
		f.SlowFor = append(f.SlowFor, pupil)
	}
}
