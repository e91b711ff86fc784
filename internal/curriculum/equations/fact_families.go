package equations

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFactFamilies() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fact-families", Name: "Multiplication and division fact families", Topic: item.Equations, Year: 5,
		Description:    "Knows that multiplying and dividing undo each other, and uses one fact to find the others.",
		Prerequisites:  []item.SkillID{"division-facts", "multiply-one-digit"},
		Codes:          generator.ParseCodes("AC9M5A01", "3.OA.B.6", "4.NBT.B.6"),
		Misconceptions: []item.MisconceptionID{DividesInAnyOrder, RepeatsOperation},
		HomeActivity: "Find an array at home, such as an egg carton, a muffin tray or floor tiles. Write its three numbers on the corners of a paper " +
			"triangle, and say all four facts. Take turns to cover a corner and say which fact finds it.",
		GenerateLesson: generator.NewLesson(declareFactFamiliesLesson),
	},
		generator.NewTemplateFrom("family", "picking out the facts of a family", sampleFamily, factFamily.generateFactSelection),
		generator.NewTemplateFrom("unknown", "finding a missing number with the inverse", sampleFamily, factFamily.generateUnknown).WithWeight(2),
		generator.NewTemplateFrom("check", "checking a division by multiplying", sampleFamily, factFamily.generateCheck),
		generator.NewTemplateFrom("story", "undoing a step in a story", sampleFamily, factFamily.generateStory),
	)
}

// factFamily is two different factors, of which small is the smaller.
type factFamily struct{ small, large int }

func sampleFamily(g *generator.Sampler) factFamily {
	small := g.SampleInt(g.SelectByLevel(3, 3, 6), g.SelectByLevel(7, 6, 9))
	return factFamily{small, g.SampleInt(g.SelectByLevel(small+1, 12, 21), g.SelectByLevel(10, 20, 48))}
}

func (f factFamily) computeProduct() int { return f.small * f.large }

func formatFact(left int, operator algebra.Operator, right, result int) string {
	return fmt.Sprintf("%d %s %d = %d", left, operator, right, result)
}

func (f factFamily) listFacts() []string {
	product := f.computeProduct()
	return []string{
		formatFact(f.small, algebra.Times, f.large, product), formatFact(f.large, algebra.Times, f.small, product),
		formatFact(product, algebra.DividedBy, f.small, f.large), formatFact(product, algebra.DividedBy, f.large, f.small),
	}
}

// buildRectangle returns the factors as sides around the product, with "?" in place of hidden if that is one of them.
func (f factFamily) buildRectangle(hidden int) *diagram.AreaModel {
	formatLabel := func(number int) string {
		if number == hidden {
			return diagram.Unknown
		}
		return generator.FormatWholeNumber(number)
	}
	return diagram.NewAreaModel(formatLabel(f.small), formatLabel(f.large)).WithCell(0, formatLabel(f.computeProduct()))
}

func (f factFamily) generateFactSelection(g *generator.Sampler) *generator.Draft {
	facts, product := f.listFacts(), f.computeProduct()
	givenIndex := g.SelectByLevel(0, g.SampleInt(0, 1), g.SampleInt(2, 3))
	given := facts[givenIndex]
	correct := slices.Delete(slices.Clone(facts), givenIndex, givenIndex+1)
	reversed := []string{reverseDivision(product, f.small, f.large), reverseDivision(product, f.large, f.small)}
	return g.NewSelectAll(correct, append(slices.Clone(reversed), formatFact(product, algebra.Times, f.small, f.large)), "Tick the other facts in this family.").
		SetDisplay("%s", given).SetModel(f.buildRectangle(0)).
		AddBuggySelection(DividesInAnyOrder, slices.Concat(correct, reversed)...).
		SetFeedback(DividesInAnyOrder, "Order matters when you divide. Could %d things be shared among %d people, and give each of them %d?", f.small, product, f.large).
		SetHint("%d is the product. It is the answer to each multiplication, and the start of each division.", product).
		SetScaffold(generator.FormatWholeNumber(product), "Which number does each division in this family start with?").
		AddSolutionLine("The factors are %d and %d, and their product is %d.", f.small, f.large, product).IllustrateLine(f.buildRectangle(0).HighlightCell(0)).
		AddSolutionLine("Factors multiply in either order. A division starts with the product.").
		AddSolutionLine("The other facts are %s.", english.FormatList(correct...))
}

// explainUnknown adds the help for finding unknown, which is a factor or the product.
func (f factFamily) explainUnknown(d *generator.Draft, unknown int) *generator.Draft {
	product := f.computeProduct()
	d.SetModel(f.buildRectangle(unknown))
	if unknown == product {
		return d.SetHint("%d and %d are the two factors, so the missing number is their product.", f.large, f.small).
			SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("%d × %d", f.large, f.small), fmt.Sprintf("%d ÷ %d", f.large, f.small), fmt.Sprintf("%d + %d", f.large, f.small)), "Which calculation undoes the division?").
			AddSolutionLine("The missing number was divided, so it is {the product|a factor}.").IllustrateLine(f.buildRectangle(unknown).HighlightCell(0)).
			AddSolutionLine("Multiply the factors: %d × %d = {%d}.", f.large, f.small, product).IllustrateLine(f.buildRectangle(0).WithTotal("%s", f.listFacts()[1]))
	}
	known := product / unknown
	return d.SetHint("%d is the product, and %d is one factor. Use the division fact in their family.", product, known).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("%d ÷ %d", product, known), fmt.Sprintf("%d × %d", product, known), fmt.Sprintf("%d ÷ %d", known, product)), "Which calculation finds the missing number?").
		AddSolutionLine("In this family, the missing number is {a factor|the product}, and the other factor is %d.", known).IllustrateLine(f.buildRectangle(unknown).WithTotal("%d × ? = %d", known, product)).
		AddSolutionLine("Divide the product by that factor: %d ÷ %d = {%d}.", product, known, unknown).IllustrateLine(f.buildRectangle(0).WithTotal("%s", formatFact(known, algebra.Times, unknown, product)))
}

// addRepeatedOperation adds the answer of RepeatsOperation to □ operator f.small, unless it is a fraction.
func (f factFamily) addRepeatedOperation(d *generator.Draft, operator algebra.Operator, result int) *generator.Draft {
	if operation := (algebra.Operation{Operator: operator, Operand: f.small}); operation.IsNatural(result) {
		d.AddBuggyAnswer(RepeatsOperation, repeatOperation(operation, result)).
			SetFeedback(RepeatsOperation, "%s again does not undo it. Use the opposite operation.", english.Capitalize(operation.FormatGerund()))
	}
	return d
}

func (f factFamily) generateUnknown(g *generator.Sampler) *generator.Draft {
	product := f.computeProduct()
	switch g.SampleInt(0, min(g.Level, 2)) {
	case 0:
		d := g.NewMissingNumber(generator.FormatWholeNumber(f.large), "□ × %d = %d", f.small, product)
		return f.explainUnknown(f.addRepeatedOperation(d, algebra.Times, product), f.large)
	case 1:
		d := g.NewMissingNumber(generator.FormatWholeNumber(product), "□ ÷ %d = %d", f.small, f.large)
		return f.explainUnknown(f.addRepeatedOperation(d, algebra.DividedBy, f.large), product)
	}
	return f.explainUnknown(g.NewMissingNumber(generator.FormatWholeNumber(f.large), "%d ÷ □ = %d", product, f.small).
		AddBuggyAnswer(DividesInAnyOrder, generator.FormatWholeNumber(multiplyDividend(product, f.small))).
		SetFeedback(DividesInAnyOrder, "Here the %d is being divided, so it is the product. The missing number is smaller than that.", product), f.large)
}

func (f factFamily) generateCheck(g *generator.Sampler) *generator.Draft {
	product, name := f.computeProduct(), g.SampleName()
	key, repeated := fmt.Sprintf("%d × %d", f.large, f.small), fmt.Sprintf("%d ÷ %d", f.large, f.small)
	flow := diagram.NewFlow(generator.FormatWholeNumber(product)).AddStep(fmt.Sprintf("÷ %d", f.small), generator.FormatWholeNumber(f.large))
	return g.NewChoice(generator.ListOptions(key, repeated, fmt.Sprintf("%d ÷ %d", f.small, product), fmt.Sprintf("%d × %d", product, f.small)),
		"%s worked this out. Which calculation checks it?", name).SetDisplay("%s", f.listFacts()[2]).SetModel(flow.WithInverse(0, diagram.Unknown)).
		AddBuggyAnswer(RepeatsOperation, repeated).SetFeedback(RepeatsOperation, "Dividing by %d again does not take you back to %d.", f.small, product).
		AddBuggyAnswer(DividesInAnyOrder, fmt.Sprintf("%d ÷ %d", f.small, product)).SetFeedback(DividesInAnyOrder, "Order matters when you divide. That calculation gives less than 1.").
		SetHint("Start from the answer, %d. Find the calculation that takes you back to %d.", f.large, product).
		SetChoiceScaffold(generator.ListOptions("Multiplying", "Dividing", "Adding"), "Which operation undoes dividing by %d?", f.small).
		AddSolutionLine("Multiplying by %d undoes dividing by %[1]d.", f.small).IllustrateLine(flow.WithInverse(0, fmt.Sprintf("× %d", f.small))).
		AddSolutionLine("So work out %s. It gives %d, so %s is right.", key, product, name)
}

// The stories of a factFamily. Each is formatted with the small factor, and then the result.
var (
	sharingStories = []string{
		"Some stickers are shared equally among %d children. Each child gets %d. How many stickers were shared?",
		"A rope is cut into %d equal pieces. Each piece is %d m long. How many metres long was the rope?",
		"Some chairs are divided into %d equal rows. Each row has %d chairs. How many chairs are there?",
		"A prize is split equally among %d winners. Each winner gets $%d. How many dollars was the prize?",
	}
	multiplyingStories = []string{
		"There are %d boxes with the same number of pencils in each. That makes %d pencils. How many are in each box?",
		"A gum tree is %d times as old as a wattle. The gum tree is %d years old. How many years old is the wattle?",
		"A club buys %d tickets at the same price. They cost $%d in all. How many dollars is one ticket?",
	}
)

func (f factFamily) generateStory(g *generator.Sampler) *generator.Draft {
	product := f.computeProduct()
	unknown, result, operator, stories := f.large, product, algebra.Times, multiplyingStories
	if g.SampleOneIn(2) {
		unknown, result, operator, stories = product, f.large, algebra.DividedBy, sharingStories
	}
	d := g.NewTyped(generator.FormatWholeNumber(unknown), g.Pick(stories...), f.small, result).
		AddSolutionLine("As a number sentence, the story is □ %s %d = %d.", operator, f.small, result)
	return f.explainUnknown(f.addRepeatedOperation(d, operator, result), unknown)
}
