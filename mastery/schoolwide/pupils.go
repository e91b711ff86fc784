package schoolwide

import (
	"cmp"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/attention"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// PupilSummary is one pupil's entry in a Census.
type PupilSummary struct {
	// Pupil has the fields that models.PupilDigest lists.
	Pupil      models.Pupil
	Class      *models.Class
	Comparison yearlevel.Comparison
	Usage      PupilUsage
	// Failure is set if the pupil keeps missing most questions.
	Failure *attention.Reason
	// Diagnosed is attention.ListMisconceptions. Retaught are those with an open follow-up, whatever its verdict.
	Diagnosed, Retaught []*item.Misconception
	// StuckSkills is set only in a PupilPage.
	StuckSkills []*item.Skill
}

func (c *Census) summarizePupil(row *models.PupilDigest, class *models.Class) *PupilSummary {
	state := row.Digest.SelectionState
	pupil := &PupilSummary{
		Pupil: row.Pupil, Class: class, Comparison: c.Rule.Compare(state.WorkingLevels, row.Pupil.Year), Usage: c.Period.measureUsage(row.Activity, c.Now),
	}
	// A digest has no streak or hints, so the reasons that last only for a lesson cannot arise.
	if reason, isFound := attention.FindLatestAnswersReason(state, c.Now); isFound {
		pupil.Failure = new(reason)
	}
	for _, finding := range row.Digest.Misconceptions {
		if misconception := c.Domain.SkillGraph.Misconception(finding.ID); misconception != nil && c.Now.Unix() <= finding.ExpiresAt {
			pupil.Diagnosed = append(pupil.Diagnosed, misconception)
		}
	}
	return pupil
}

// ListAwaitingReteach returns the misconceptions that are Diagnosed and not Retaught.
func (p *PupilSummary) ListAwaitingReteach() []*item.Misconception {
	return slices.DeleteFunc(slices.Clone(p.Diagnosed), func(m *item.Misconception) bool { return slices.Contains(p.Retaught, m) })
}

// IsFallingBehind reports whether the pupil is below year level overall, or has a Failure.
func (p *PupilSummary) IsFallingBehind() bool {
	return p.Comparison.Overall.Band.IsBelow() || p.Failure != nil
}

// computeSeverity ranks well below with a Failure highest, then well below, below with a Failure, below, and a Failure alone.
func (p *PupilSummary) computeSeverity() (severity int) {
	switch p.Comparison.Overall.Band {
	case yearlevel.WellBelow:
		severity = 4
	case yearlevel.Below:
		severity = 2
	default:
	}
	if p.Failure != nil {
		severity++
	}
	return severity
}

// computeLag returns how many years result is below the expected level, or 0 if it has no band.
func computeLag(result yearlevel.Result) float64 {
	if result.Band == yearlevel.Unknown {
		return 0
	}
	return result.Expected.Low - result.Level.Year
}

// compareNames orders pupils by name, and then by ID.
func compareNames(a, b *PupilSummary) int {
	return cmp.Or(cmp.Compare(a.Pupil.GivenName, b.Pupil.GivenName), cmp.Compare(a.Pupil.FamilyName, b.Pupil.FamilyName), cmp.Compare(a.Pupil.ID, b.Pupil.ID))
}

// selectPupils returns a new slice of the pupils that satisfy predicate.
func (c *Census) selectPupils(predicate func(*PupilSummary) bool) []*PupilSummary {
	return slices.DeleteFunc(slices.Clone(c.Pupils), func(p *PupilSummary) bool { return !predicate(p) })
}

// ListFallingBehind lists the pupils who are falling behind, by descending severity and then lag.
func (c *Census) ListFallingBehind() []*PupilSummary {
	pupils := c.selectPupils((*PupilSummary).IsFallingBehind)
	slices.SortFunc(pupils, func(a, b *PupilSummary) int {
		return cmp.Or(b.computeSeverity()-a.computeSeverity(), cmp.Compare(computeLag(b.Comparison.Overall), computeLag(a.Comparison.Overall)), compareNames(a, b))
	})
	return pupils
}

// PupilPageSize is the number of pupils on each page of a list.
const PupilPageSize = 100

// PupilPage is one page of a list of pupils.
type PupilPage struct {
	Pupils []*PupilSummary
	// Number runs from 1 to PageCount. TotalCount is the length of the whole list.
	Number, PageCount, TotalCount int
}

// LoadPupilPage returns page pageNumber of pupils, or the nearest page that exists, in one query.
func (c *Census) LoadPupilPage(pupils []*PupilSummary, pageNumber int) (PupilPage, error) {
	return c.loadPupilPage(pupils, pageNumber, PupilPageSize)
}

func (c *Census) loadPupilPage(pupils []*PupilSummary, pageNumber, pageSize int) (PupilPage, error) {
	page := PupilPage{PageCount: max(1, (len(pupils)+pageSize-1)/pageSize), TotalCount: len(pupils)}
	page.Number = min(max(pageNumber, 1), page.PageCount)
	page.Pupils = pupils[(page.Number-1)*pageSize : min(page.Number*pageSize, len(pupils))]
	// No pupil has the ID 0. It keeps the query count the same for an empty page.
	pupilIDs := []int64{0}
	for _, pupil := range page.Pupils {
		pupilIDs = append(pupilIDs, pupil.Pupil.ID)
	}
	states, err := mastery.LoadLearnerStates(c.tx, pupilIDs...)
	if err != nil {
		return PupilPage{}, err
	}
	for _, pupil := range page.Pupils {
		pupil.StuckSkills = attention.ListStuckSkills(c.Domain.DomainModel, states[pupil.Pupil.ID], c.Now)
	}
	return page, nil
}
