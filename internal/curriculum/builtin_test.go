package curriculum

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
)

func TestEveryPrerequisiteExistsInSameOrEarlierYear(t *testing.T) {
	names := map[string]bool{}
	for _, skill := range listBuiltinSkills() {
		for _, id := range skill.Prerequisites {
			if prerequisite := Builtin().Skill(id); prerequisite == nil || prerequisite.Year > skill.Year {
				t.Errorf("%s needs %s, which is unknown or in a later year", skill.ID, id)
			}
		}
		if len(skill.Prerequisites) == 0 && skill.Year > item.FirstYear+1 {
			t.Errorf("%s is past Year 3 but builds on nothing", skill.ID)
		}
		if names[skill.Name] {
			t.Errorf("two skills are called %q", skill.Name)
		}
		names[skill.Name] = true
	}
}

func TestEveryMisconceptionIsCompleteAndFitsItsNetwork(t *testing.T) {
	contenttest.AssertMisconceptionsValid(t, listBuiltinMisconceptions())
	sizes := map[item.Family]int{}
	for _, misconception := range Builtin().Misconceptions() {
		if sizes[misconception.Family]++; sizes[misconception.Family] == buggyrules.MaxFamilySize+1 {
			t.Errorf("the family %q has more than %d misconceptions", misconception.Family, buggyrules.MaxFamilySize)
		}
	}
}

// Generators shuffle their options, so none may read as a reference to another.
func TestBuiltInOptionsAreNeverLabelled(t *testing.T) {
	const sampleCount = 60
	random := rand.New(rand.NewPCG(1, 1))
	for _, skill := range Builtin().Skills() {
		for index := range sampleCount {
			body := skill.GenerateQuestion(random, 1+index%item.MaxLevel).Body
			if actual := body.FormatOptions(); !slices.Equal(actual, body.Options) {
				t.Errorf("%s: FormatOptions = %q, expected %q", skill.ID, actual, body.Options)
			}
		}
	}
}
