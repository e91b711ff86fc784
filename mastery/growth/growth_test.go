package growth

import (
	"math"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

func TestComputeCountsOnlyLearningAndChangeBeyondNoise(t *testing.T) {
	skills := curriculum.Builtin().Skills()
	for name, test := range map[string]struct {
		// gainsYearSkills makes every Year 5 skill secure.
		gainsYearSkills, isLearnt bool
		lastLevel                 float64
		dayCount                  int64
		years                     float64
		isSignificant             bool
	}{
		"placement converges upwards": {lastLevel: 5, dayCount: 14},
		"demonstrates known skills":   {gainsYearSkills: true, lastLevel: 4.7, dayCount: 70},
		"learns a year's skills":      {gainsYearSkills: true, isLearnt: true, lastLevel: 5.5, dayCount: 280, years: 1, isSignificant: true},
		"learns in class":             {lastLevel: 5.6, dayCount: 300, years: .85, isSignificant: true},
		"declines":                    {lastLevel: 3.4, dayCount: 300, years: -.85, isSignificant: true},
	} {
		var evidence Evidence
		for index, year := range []float64{4.5, test.lastLevel} {
			level := workinglevel.Level{Year: year, Low: year - .4, High: year + .4, SkillCount: 10}
			evidence.AddLevel(learner.WorkingLevel{Strand: item.Number, Level: level, UpdatedAt: int64(index) * test.dayCount * 24 * 60 * 60})
		}
		for _, skill := range skills {
			if test.gainsYearSkills && skill.Year == 5 {
				evidence.Gains = append(evidence.Gains, SkillGain{Skill: skill, Gain: 1, IsLearnt: test.isLearnt})
			}
		}
		actual := Compute(workinglevel.NewScales(skills), evidence)
		if math.Abs(actual.Years-test.years) > .05 || actual.IsSignificant() != test.isSignificant || math.Abs(actual.StartLevel+test.years-test.lastLevel) > .05 {
			t.Errorf("%s: growth = %+v, expected %v years with IsSignificant() = %t", name, actual, test.years, test.isSignificant)
		}
	}
}
