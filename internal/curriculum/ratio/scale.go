package ratio

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineScaleWithRatios() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "scale-with-ratios", Name: "Recipes, mixtures and maps", Topic: item.Ratio, Year: 7,
		Description:    "Keeps a recipe, a mixture or a map in proportion when one of its amounts changes.",
		Prerequisites:  []item.SkillID{"equivalent-ratios"},
		Codes:          generator.ParseCodes("AC9M7N08", "AC9M7N09", "6.RP.A.3", "7.RP.A.2"),
		Misconceptions: []item.MisconceptionID{ScalesByAdding},
		HomeActivity: "Choose a recipe that serves 4. Rewrite three of its ingredients for 12 people, then for 6. " +
			"For 6, it helps to work out the amounts for 2 people first.",
		GenerateLesson: generator.NewLesson(declareScaleWithRatiosLesson),
	},
		generator.NewTemplate("mixture", "recipes and mixtures", generateMixture).WithWeight(2),
		generator.NewTemplate("map", "map scales", generateMapScale),
	)
}

// storyTemplate is a word problem's format string, the unit of its answer and the heading row of its table. The verbs
// take a name, the two terms and the new first term.
type storyTemplate struct{ text, unit, headings string }

func generateMixture(g *generator.Sampler) *generator.Draft {
	return generateProportion(g, sampleNonUnitRatio(g, g.SelectByLevel(5, 7, 7)), g.Pick(
		storyTemplate{"%s mixes %d drops of blue paint for every %d drops of yellow. How many drops of yellow go with %d drops of blue?", "drops", "Blue|Yellow"},
		storyTemplate{"%s's muesli has %d spoons of oats for every %d spoons of fruit. How many spoons of fruit go with %d spoons of oats?", "spoons", "Oats|Fruit"},
		storyTemplate{"%s's potting mix has %d scoops of soil for every %d scoops of compost. How many scoops of compost go with %d scoops of soil?", "scoops", "Soil|Compost"}))
}

// generateMapScale samples centimetres to kilometres from the scales of printed maps, such as 2:5 for 1:250 000.
func generateMapScale(g *generator.Sampler) *generator.Draft {
	scale := g.Pick(g.SelectByLevel(
		[]ratio{{2, 3}, {2, 5}, {4, 5}, {5, 2}},
		[]ratio{{2, 5}, {2, 15}, {2, 25}, {4, 5}, {5, 2}},
		[]ratio{{2, 3}, {2, 5}, {2, 15}, {2, 25}})...)
	return generateProportion(g, scale, storyTemplate{"On %s's map, %d cm stands for %d km. How many kilometres does %d cm stand for?", "km", "Map (cm)|Real (km)"})
}

// generateProportion scales r by a whole number. At the highest level the question gives a multiple of r, which must be simplified first.
func generateProportion(g *generator.Sampler, r ratio, story storyTemplate) *generator.Draft {
	if g.Level < item.MaxLevel {
		factor := sampleFactor(g)
		if slices.Contains(r, factor) {
			return nil
		}
		return scaling{r, factor, 1}.generateQuestion(g, story.headings).SetPrompt(story.text, g.SampleName(), r[0], r[1], r[0]*factor).SetUnit(story.unit).
			SetBareQuestion(generator.MissingNumberPrompt, fmt.Sprintf("%s = %d:□", r, r[0]*factor))
	}
	fromFactor, toFactor := g.SampleInt(2, 3), g.SampleInt(3, 7)
	if toFactor%fromFactor == 0 || toFactor < fromFactor {
		return nil
	}
	from, to := r.scaleBy(fromFactor), r.scaleBy(toFactor)
	table := diagram.NewTable(story.headings).AddRow("%s", from.formatRow()).AddRow("%s", r.formatRow()).ScaleRows(1, 2, fmt.Sprint("÷ ", fromFactor))
	d := g.NewTyped(generator.FormatWholeNumber(to[1]), story.text, g.SampleName(), from[0], from[1], to[0]).SetUnit(story.unit).
		AddBuggyAnswer(ScalesByAdding, generator.FormatWholeNumber(from[1]+to[0]-from[0])).
		SetFeedback(ScalesByAdding, "Adding %d to both would change the ratio. Divide %d and %d by the same number, then multiply.", to[0]-from[0], from[0], from[1]).
		SetBareQuestion(generator.MissingNumberPrompt, fmt.Sprintf("%s = %d:□", from, to[0])).
		SetHint("%d is not a multiple of %d. First make %[2]d and %d smaller by dividing. Then scale them up.", to[0], from[0], from[1]).
		SetScaffold(generator.FormatWholeNumber(r[1]), "Divide both %d and %d by %d. What does the %[2]d become?", from[0], from[1], fromFactor).
		AddSolutionLine("First divide both amounts by %d. Then %d goes with {%d}.", fromFactor, r[0], r[1]).IllustrateLine(table)
	return scaling{r, toFactor, 1}.explainMethod(d, table, 2)
}
