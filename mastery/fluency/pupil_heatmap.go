package fluency

import (
	"cmp"
	"context"
	"slices"

	"foothold/mastery/facts"
	"foothold/models"
)

// PupilHeatmap is one pupil's state on every fact.
type PupilHeatmap struct {
	facts.Pupil
	// Operations are those that the pupil is offered or has tried.
	Operations []facts.Operation
	// WeakFacts has the most urgent first: missed before slow, then the most often missed, then the slowest.
	// It omits withheld facts.
	WeakFacts []facts.FactState
}

// LoadPupilHeatmap returns the heatmap of pupil, for an adult who may view them.
func (s *Service) LoadPupilHeatmap(ctx context.Context, pupil models.Pupil) (PupilHeatmap, error) {
	loaded, err := loadPupil(s.store.Read(ctx), pupil)
	return buildPupilHeatmap(loaded), err
}

// LoadOwnHeatmap is LoadPupilHeatmap for the pupil themselves. It returns ErrAssessmentInProgress during an assessment.
func (s *Service) LoadOwnHeatmap(ctx context.Context, pupilID int64) (PupilHeatmap, error) {
	tx := s.store.Read(ctx)
	run, err := s.beginRun(tx, tx.GetPupilByID, pupilID)
	if err != nil {
		return PupilHeatmap{}, err
	}
	return buildPupilHeatmap(run.pupil), nil
}

func buildPupilHeatmap(pupil facts.Pupil) PupilHeatmap {
	heatmap, offered := PupilHeatmap{Pupil: pupil}, pupil.ListOfferedOperations()
	for _, state := range pupil.ListStates(facts.Operations...) {
		if (state.Status != facts.Unseen || slices.Contains(offered, state.Operation)) && !slices.Contains(heatmap.Operations, state.Operation) {
			heatmap.Operations = append(heatmap.Operations, state.Operation)
		}
		if state.Status.IsWeak() && !pupil.IsWithheld(state.Fact) {
			heatmap.WeakFacts = append(heatmap.WeakFacts, state)
		}
	}
	slices.SortStableFunc(heatmap.WeakFacts, func(a, b facts.FactState) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(b.AnswerCount-b.CorrectCount, a.AnswerCount-a.CorrectCount), cmp.Compare(b.Recall, a.Recall))
	})
	return heatmap
}

// IsEmpty reports whether the pupil has tried no fact.
func (h PupilHeatmap) IsEmpty() bool { return h.Evidence == facts.Evidence{} }
