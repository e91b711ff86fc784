package yearlevel

import (
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

var (
	scales = workinglevel.NewScales(curriculum.Builtin().Skills())
	now    = time.Date(2027, time.June, 1, 0, 0, 0, 0, time.UTC)
)

func newLevel(strand item.Strand, year, margin float64, skillCount, ageDays int) learner.WorkingLevel {
	scale := scales.Find(strand)
	return learner.WorkingLevel{
		Strand: strand, UpdatedAt: now.AddDate(0, 0, -ageDays).Unix(),
		Level: workinglevel.Level{Year: year, Low: scale.ClampLevel(year - margin), High: scale.ClampLevel(year + margin), SkillCount: skillCount},
	}
}

func TestCompareGivesOnlyBandsThatTheEvidenceSupports(t *testing.T) {
	for name, test := range map[string]struct {
		pupilYear, ageDays          int
		yearFraction, level, margin float64
		band                        Band
		reason                      UnknownReason
	}{
		"knows last year's work in week 1": {pupilYear: 5, yearFraction: .01, level: 4.5, margin: .3, band: At},
		"the same in Term 4":               {pupilYear: 5, yearFraction: .8, level: 4.5, margin: .3, band: Below},
		"well below":                       {pupilYear: 5, yearFraction: .5, level: 3.3, margin: .3, band: WellBelow},
		"well below is not certain":        {pupilYear: 5, yearFraction: .5, level: 3.45, margin: .6, band: Below},
		"above":                            {pupilYear: 5, yearFraction: .5, level: 5.6, margin: .3, band: Above},
		"interval reaches expected":        {pupilYear: 5, yearFraction: .5, level: 4.45, margin: .6, reason: Inconclusive},
		"interval too wide":                {pupilYear: 5, yearFraction: .5, level: 3, margin: .7, reason: TooFewSkills},
		"rolled over in December":          {pupilYear: 6, yearFraction: 1, level: 5.5, margin: .3, band: At},
		"not rolled over in February":      {pupilYear: 5, yearFraction: .05, level: 5.5, margin: .3, band: At},
		"below in the holidays":            {pupilYear: 5, yearFraction: 0, level: 3.8, margin: .3, band: Below},
		"at level when last seen":          {pupilYear: 5, yearFraction: .8, level: 4.7, margin: .3, ageDays: 200, band: At},
		"expired":                          {pupilYear: 5, yearFraction: .8, level: 3, margin: .3, ageDays: 300, reason: Expired},
		"no year":                          {yearFraction: .5, level: 5, margin: .3, reason: NoYear},
		"Year 1 at the floor":              {pupilYear: 1, yearFraction: .2, level: 1.5, margin: .1, reason: OutsideScale},
		"Year 1 above the floor":           {pupilYear: 1, yearFraction: .2, level: 2.5, margin: .3, band: Above},
		"Year 2 at the floor in Term 1":    {pupilYear: 2, yearFraction: .2, level: 1.5, margin: .1, reason: OutsideScale},
		"Year 2 at the floor in Term 4":    {pupilYear: 2, yearFraction: .9, level: 1.5, margin: .1, band: Below},
		"Year 8 at the ceiling in Term 4":  {pupilYear: 8, yearFraction: .9, level: 8.5, margin: .1, band: At},
		"Year 10 at the ceiling":           {pupilYear: 10, yearFraction: .5, level: 8.5, margin: .1, reason: OutsideScale},
		"Year 9 under the ceiling":         {pupilYear: 9, yearFraction: .5, level: 7.8, margin: .3, band: Below},
	} {
		levels := learner.WorkingLevels{newLevel(item.Number, test.level, test.margin, 8, test.ageDays)}
		comparison := NewRule(scales, test.yearFraction, now).Compare(levels, test.pupilYear)
		for _, actual := range []Result{comparison.Strands[0], comparison.Overall} {
			if actual.Band != test.band || actual.Reason != test.reason {
				t.Errorf("%s, strand %q: band %d and reason %d, expected %d and %d", name, actual.Scale.Strand, actual.Band, actual.Reason, test.band, test.reason)
			}
		}
	}
}

func TestOverallUsesOnlyStrandsWithTheirOwnEvidence(t *testing.T) {
	rule := NewRule(scales, .5, now)
	levels := learner.WorkingLevels{newLevel(item.Space, 7, .4, 4, 0), newLevel(item.Algebra, 2, .4, 3, 0)}
	if comparison := rule.Compare(levels, 5); comparison.Overall.HasLevel || comparison.Strands[1].HasLevel || comparison.Strands[3].Band != Above {
		t.Errorf("comparison = %+v, expected a level only in Space", comparison)
	}
	overall := rule.Compare(append(levels, newLevel(item.Number, 5, .4, 10, 0)), 5).Overall
	if overall.Band != At || overall.Level.Year <= 5 || overall.Level.Margin() >= .4 {
		t.Errorf("overall = %+v, expected At, a little over 5, with a margin under either strand's", overall)
	}
}
