// Package workinglevel estimates a pupil's working level in each strand: the year level at which they know half the
// skills. A Baseline predicts the skills that they have not started, and a Level adds those that they have. It does no
// I/O.
package workinglevel

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// Scale describes the built-in skills of one strand. It is read-only.
type Scale struct {
	Strand           item.Strand
	MinYear, MaxYear int
	// skillCounts is indexed by year minus MinYear.
	skillCounts []int
}

// Scales has the Scale of each strand, in the order of item.ListStrands.
type Scales []*Scale

// NewScales returns the scales of skills, ignoring custom ones.
func NewScales(skills []*item.Skill) (scales Scales) {
	for _, skill := range skills {
		if skill.ID.IsCustom() {
			continue
		}
		scale := scales.Find(skill.Strand)
		if scale == nil {
			scale = &Scale{Strand: skill.Strand, MinYear: skill.Year}
			scales = append(scales, scale)
		}
		scale.MinYear, scale.MaxYear = min(scale.MinYear, skill.Year), max(scale.MaxYear, skill.Year)
	}
	slices.SortStableFunc(scales, func(a, b *Scale) int {
		return slices.Index(item.ListStrands(), a.Strand) - slices.Index(item.ListStrands(), b.Strand)
	})
	for _, scale := range scales {
		scale.skillCounts = make([]int, scale.MaxYear-scale.MinYear+1)
	}
	for _, skill := range skills {
		if scale := scales.FindForSkill(skill); scale != nil {
			scale.skillCounts[skill.Year-scale.MinYear]++
		}
	}
	return scales
}

// Find returns the scale of strand, or nil if no built-in skill is in it.
func (scales Scales) Find(strand item.Strand) *Scale {
	if index := slices.IndexFunc(scales, func(scale *Scale) bool { return scale.Strand == strand }); index >= 0 {
		return scales[index]
	}
	return nil
}

// FindForSkill returns the scale that skill is measured on. It is nil for a custom skill, whose year is one teacher's
// judgement and can be edited.
func (scales Scales) FindForSkill(skill *item.Skill) *Scale {
	if skill.ID.IsCustom() {
		return nil
	}
	return scales.Find(skill.Strand)
}

// CountSkills returns the number of skills on the scale.
func (s *Scale) CountSkills() (skillCount int) {
	for _, count := range s.skillCounts {
		skillCount += count
	}
	return skillCount
}

// CountYearSkills returns the number of the scale's skills in year.
func (s *Scale) CountYearSkills(year int) int {
	if year != s.ClampYear(year) {
		return 0
	}
	return s.skillCounts[year-s.MinYear]
}

// MinLevel is the level of a pupil who knows no skill of the strand.
func (s *Scale) MinLevel() float64 { return float64(s.MinYear) - .5 }

// MaxLevel is the level of a pupil who knows every skill of the strand.
func (s *Scale) MaxLevel() float64 { return float64(s.MaxYear) + .5 }

// ClampLevel limits level to the range from MinLevel to MaxLevel.
func (s *Scale) ClampLevel(level float64) float64 { return min(max(level, s.MinLevel()), s.MaxLevel()) }

// ClampYear limits year to the range from MinYear to MaxYear.
func (s *Scale) ClampYear(year int) int { return min(max(year, s.MinYear), s.MaxYear) }

// ComputeHalfKnownYear returns where the line through knownFractions crosses one half. knownFractions is the known
// fraction of each year's skills, indexed by year minus MinYear. The year before MinYear counts as wholly known and the
// year after MaxYear as unknown. If the line crosses more than once, its intervals above one half are summed.
func (s *Scale) ComputeHalfKnownYear(knownFractions []float64) float64 {
	year, previous := float64(s.MinYear-1), 1.0
	for index := range len(knownFractions) + 1 {
		fraction := 0.0
		if index < len(knownFractions) {
			fraction = knownFractions[index]
		}
		switch low, high := min(previous, fraction), max(previous, fraction); {
		case low >= .5:
			year++
		case high > .5:
			year += (high - .5) / (high - low)
		}
		previous = fraction
	}
	return year
}
