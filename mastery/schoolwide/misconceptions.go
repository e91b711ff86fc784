package schoolwide

import (
	"cmp"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/attention"
	"foothold/mastery/retention"
	"foothold/models"
)

// MisconceptionCounts is the extent of one misconception. It does not depend on the verdicts of follow-ups, which take
// marking each answer since a reteach.
type MisconceptionCounts struct {
	Misconception *item.Misconception
	// PupilCount pupils in ClassCount classes are likely to hold it, and have not been retaught.
	PupilCount, ClassCount int
	// RetaughtCount other pupils have an open follow-up.
	RetaughtCount int
}

// CountMisconceptions returns each misconception that a pupil holds or has been retaught, by descending PupilCount.
func (c *Census) CountMisconceptions() []MisconceptionCounts {
	type classKey struct {
		misconception *item.Misconception
		classID       int64
	}
	countsByMisconception, countedClasses := map[*item.Misconception]MisconceptionCounts{}, map[classKey]bool{}
	for _, pupil := range c.Pupils {
		for _, misconception := range pupil.ListAwaitingReteach() {
			counts, key := countsByMisconception[misconception], classKey{misconception, pupil.Class.ID}
			if counts.PupilCount++; !countedClasses[key] {
				counts.ClassCount++
			}
			countsByMisconception[misconception], countedClasses[key] = counts, true
		}
		for _, misconception := range pupil.Retaught {
			counts := countsByMisconception[misconception]
			counts.RetaughtCount++
			countsByMisconception[misconception] = counts
		}
	}
	var ranked []MisconceptionCounts
	for misconception, counts := range countsByMisconception {
		counts.Misconception = misconception
		ranked = append(ranked, counts)
	}
	slices.SortFunc(ranked, func(a, b MisconceptionCounts) int {
		return cmp.Or(b.PupilCount-a.PupilCount, b.RetaughtCount-a.RetaughtCount,
			cmp.Compare(a.Misconception.Name, b.Misconception.Name), cmp.Compare(a.Misconception.ID, b.Misconception.ID))
	})
	return ranked
}

// Holder is a pupil who needs to be retaught a misconception.
type Holder struct {
	Pupil models.Pupil
	// Verdict is set if it is the follow-up of a reteach that shows the misconception.
	Verdict retention.Verdict
}

// ClassHolders is the pupils of one class who hold a misconception or have been retaught it.
type ClassHolders struct {
	Class models.Class
	// Holders are the group on the class's page of misconceptions.
	Holders []Holder
	// Retaught are the open follow-ups of the other pupils.
	Retaught []Holder
}

// MisconceptionDetail is one misconception, by class, the class with most holders first.
type MisconceptionDetail struct {
	Misconception *item.Misconception
	Classes       []ClassHolders
}

// LoadMisconceptionDetail returns the detail of the misconception id, with the verdicts of follow-ups, in a fixed number of
// queries. It returns ErrNotFound if there is no such misconception.
func (c *Census) LoadMisconceptionDetail(id item.MisconceptionID) (MisconceptionDetail, error) {
	detail := MisconceptionDetail{Misconception: c.Domain.SkillGraph.Misconception(id)}
	if detail.Misconception == nil {
		return detail, apperror.ErrNotFound
	}
	results, err := c.loadFollowUpResults()
	if err != nil {
		return detail, err
	}
	holdersByClass := map[int64]ClassHolders{}
	for _, pupil := range slices.SortedFunc(slices.Values(c.Pupils), compareNames) {
		holders, followUps := holdersByClass[pupil.Class.ID], results[pupil.Pupil.ID]
		reasons := attention.ApplyFollowUps(c.Domain.DomainModel, pupil.Diagnosed, followUps)
		if index := slices.IndexFunc(reasons, func(r attention.Reason) bool { return r.Misconception == detail.Misconception }); index >= 0 {
			holders.Holders = append(holders.Holders, Holder{pupil.Pupil, reasons[index].Verdict})
		} else if index := slices.IndexFunc(followUps, func(r retention.Result) bool { return r.Misconception == id }); index >= 0 {
			holders.Retaught = append(holders.Retaught, Holder{pupil.Pupil, followUps[index].Verdict})
		}
		holdersByClass[pupil.Class.ID] = holders
	}
	for _, usage := range c.Classes {
		if holders := holdersByClass[usage.Class.ID]; len(holders.Holders)+len(holders.Retaught) > 0 {
			holders.Class = usage.Class
			detail.Classes = append(detail.Classes, holders)
		}
	}
	slices.SortStableFunc(detail.Classes, func(a, b ClassHolders) int { return len(b.Holders) - len(a.Holders) })
	return detail, nil
}

// loadFollowUpResults evaluates the open follow-ups, and returns their results by pupil ID. It includes those of every
// misconception, since a pupil can swap any for another.
func (c *Census) loadFollowUpResults() (map[int64][]retention.Result, error) {
	var pupilIDs []int64
	for _, pupil := range c.Pupils {
		if len(pupil.Retaught) > 0 {
			pupilIDs = append(pupilIDs, pupil.Pupil.ID)
		}
	}
	followUps, err := c.Domain.LoadOpenFollowUps(c.tx, c.Now, pupilIDs...)
	results := map[int64][]retention.Result{}
	for _, followUp := range followUps {
		results[followUp.PupilID] = append(results[followUp.PupilID], followUp.Result)
	}
	return results, err
}
