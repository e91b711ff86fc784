// Package fluency runs the number facts drill, and builds the heatmaps of pupils and classes. It never reads or writes
// a skill's estimate, so neither the drill nor a recall time can change a skill's status.
package fluency

import (
	"time"

	"foothold/mastery"
	"foothold/mastery/facts"
	"foothold/mastery/progress"
	"foothold/models"
)

// Service serves the number facts of one school.
type Service struct {
	store *models.Store
	now   func() time.Time
}

// NewService returns a Service. now is not truncated to seconds, because it measures recall times.
func NewService(store *models.Store, now func() time.Time) *Service {
	return &Service{store: store, now: now}
}

// loadPupil returns the evidence on pupil, with the facts that the disclosure rule withholds.
func loadPupil(tx *models.Tx, pupil models.Pupil) (facts.Pupil, error) {
	evidence, err := tx.LoadFactEvidence(pupil.ID)
	if err != nil {
		return facts.Pupil{}, err
	}
	policy, err := progress.LoadDisclosurePolicy(tx, progress.FamilyAudience, pupil.ID)
	return facts.Pupil{Year: pupil.Year, Evidence: evidence[pupil.ID], Withheld: policy.ListWithheldFacts(pupil.ID)}, err
}

// isInAssessment reports whether pupil has an unfinished assessment, during which they have no drill and no heatmap.
func (s *Service) isInAssessment(tx *models.Tx, pupil models.Pupil) (bool, error) {
	return mastery.IsAssessmentInProgress(tx, s.now().UTC().Truncate(time.Second), pupil.ClassID, pupil.ID)
}
