package expressions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineEqualsSign() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equals-sign", Name: "What the equals sign means", Topic: item.Expressions, Year: 4,
		Description:    "Reads = as \"is the same as\", and balances number sentences such as 8 + 4 = □ + 5.",
		Prerequisites:  []item.SkillID{"add-regroup", "subtract-regroup"},
		Codes:          generator.ParseCodes("AC9M4A01", "AC9M4N06", "3.NBT.A.2", "4.OA.A.3"),
		Misconceptions: []item.MisconceptionID{AnswerComesNext},
		HomeActivity: "Put two plates either side of a paper equals sign. Place piles of 8 and 4 buttons on one, and 5 on the other. " +
			"How many more will make the plates match? Write the number sentence, then swap roles.",
		GenerateLesson: generator.NewLesson(declareEqualsSignLesson),
	}, buildEquationTemplates(sampleAdditiveEquation)...)
}

func defineBalanceProducts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "balance-products", Name: "Balancing with × and ÷", Topic: item.Expressions, Year: 5,
		Description:    "Finds the missing number when both sides multiply or divide, as in 6 × 4 = □ × 3.",
		Prerequisites:  []item.SkillID{"equals-sign", "division-facts"},
		Codes:          generator.ParseCodes("AC9M5A02", "AC9M5N06", "3.OA.A.4", "4.OA.A.3"),
		Misconceptions: []item.MisconceptionID{AnswerComesNext},
		HomeActivity: "Set out 24 pieces of pasta as 6 rows of 4. Rearrange them into rows of 3 and write 6 × 4 = 8 × 3. " +
			"How many more true sentences can you make from the same 24?",
		GenerateLesson: generator.NewLesson(declareBalanceProductsLesson),
	}, buildEquationTemplates(sampleMultiplicativeEquation)...)
}

func buildEquationTemplates(sample func(*generator.Sampler) equation) []generator.ItemTemplate {
	return []generator.ItemTemplate{
		generator.NewTemplateFrom("box", "finding the number that balances both sides", sample, equation.generateMissingNumber).WithWeight(4),
		generator.NewTemplateFrom("choose", "picking the number that balances both sides", sample, equation.generateMissingNumber).AsChoice(4),
		generator.NewTemplate("true", "telling whether a number sentence is true", func(g *generator.Sampler) *generator.Draft {
			if g.Level < item.MaxLevel && g.SampleOneIn(3) {
				return generateSideMatch(g, sample)
			}
			return sample(g).generateTrueOrFalse(g)
		}),
	}
}

// equation is two binary expressions of equal value. The unknown is the first operand of right. It is written
// second if isCommuted.
type equation struct {
	left, right expression
	isCommuted  bool
}

func newBinaryExpression(a int, operator string, b int) expression {
	return expression{{number: a}, {operator: operator}, {number: b}}
}

func sampleAdditiveEquation(g *generator.Sampler) equation {
	minOperand, maxOperand := g.SelectByLevel(2, 6, 15), g.SelectByLevel(9, 30, 70)
	for {
		left := newBinaryExpression(g.SampleInt(minOperand, maxOperand), g.SelectByLevel("+", g.Pick("+", "−"), g.Pick("+", "−")), g.SampleInt(minOperand, maxOperand))
		knownOperand := g.SampleInt(2, maxOperand/2+2)
		right := newBinaryExpression(left.evaluate()-knownOperand, "+", knownOperand)
		if g.Level == item.MaxLevel && g.SampleOneIn(2) {
			right = newBinaryExpression(left.evaluate()+knownOperand, "−", knownOperand)
		}
		if e := (equation{left: left, right: right}); e.isSuitable() {
			return e
		}
	}
}

func sampleMultiplicativeEquation(g *generator.Sampler) equation {
	minOperand, maxOperand := g.SelectByLevel(2, 4, 7), g.SelectByLevel(maxWeightCount, 10, 12)
	for {
		a, b, knownOperand := g.SampleInt(minOperand, maxOperand), g.SampleInt(2, 10), g.SampleInt(2, g.SelectByLevel(maxWeightCount, 10, 10))
		left := newBinaryExpression(a, "×", b)
		if g.Level > 1 && g.SampleOneIn(3) {
			left = newBinaryExpression(a*b, "÷", b)
		}
		right := newBinaryExpression(left.evaluate()/knownOperand, "×", knownOperand)
		if g.Level == item.MaxLevel && left.evaluate() <= 12 && g.SampleOneIn(2) {
			right = newBinaryExpression(left.evaluate()*knownOperand, "÷", knownOperand)
		}
		if e := (equation{left: left, right: right}); e.isSuitable() && (right[1].operator == "÷" || right[0].number <= 12) {
			return e
		}
	}
}

// isSuitable reports whether both sides have the same positive value, the unknown exceeds 1, and neither operand of
// right repeats another number of e.
func (e equation) isSuitable() bool {
	return e.getUnknown() > 1 && e.left.evaluate() > 0 && e.right.evaluate() == e.left.evaluate() &&
		e.right.hasDistinctNumbers() && !slices.Contains(e.left, e.right[0]) && !slices.Contains(e.left, e.right[2])
}

func (e equation) getUnknown() int      { return e.right[0].number }
func (e equation) getOperator() string  { return e.right[1].operator }
func (e equation) getKnownOperand() int { return e.right[2].number }

func (e equation) hasSameValue(other equation) bool {
	return e.left.evaluate() == other.left.evaluate()
}

// formatRightSide returns right with unknownLabel in place of the unknown.
func (e equation) formatRightSide(unknownLabel string) string {
	if e.isCommuted {
		return fmt.Sprintf("%d %s %s", e.getKnownOperand(), e.getOperator(), unknownLabel)
	}
	return fmt.Sprintf("%s %s %d", unknownLabel, e.getOperator(), e.getKnownOperand())
}

func (e equation) formatWith(unknownLabel string) string {
	return e.left.String() + " = " + e.formatRightSide(unknownLabel)
}

func (e equation) generateMissingNumber(g *generator.Sampler) *generator.Draft {
	e.isCommuted = (e.getOperator() == "+" || e.getOperator() == "×") && g.SampleOneIn(4)
	return e.generateBoxQuestion(g)
}

// inverse is the operator that undoes another, and the format of the instruction to apply it to an operand.
type inverse struct{ operator, instruction string }

var inversesByOperator = map[string]inverse{
	"+": {"−", "Take away the %d"}, "−": {"+", "Add back the %d"}, "×": {"÷", "Divide by %d"}, "÷": {"×", "Multiply by %d"},
}

func (e equation) generateBoxQuestion(g *generator.Sampler) *generator.Draft {
	value, operator, knownOperand := e.left.evaluate(), e.getOperator(), e.getKnownOperand()
	valueText, key, rightSide := generator.FormatWholeNumber(value), generator.FormatWholeNumber(e.getUnknown()), e.formatRightSide("□")
	balance, undo := e.buildBalance("□"), inversesByOperator[operator]
	d := g.NewMissingNumber(key, "%s", e.formatWith("□")).SetModel(balance).
		AddBuggyAnswer(AnswerComesNext, valueText).
		SetFeedback(AnswerComesNext, "The equals sign means “is the same as”. All of %s must be worth the same as %s.", rightSide, e.left).
		SetHint("Work out %s first. The whole right side must be worth the same.", e.left).
		SetChoiceScaffold(generator.ListOptions(rightSide+" = "+valueText, "□ = "+valueText, fmt.Sprintf("□ = %d %s %d", value, operator, knownOperand)),
			"The left side makes %d. Which of these must be true?", value).
		IllustrateScaffold(balance.WithTotals(valueText, "")).
		AddSolutionLine("Work out the left side: %s = {%d}.", e.left, value).IllustrateLine(balance.WithTotals(valueText, "")).
		AddSolutionLine("To balance, the right side must make %d too.", value).IllustrateLine(balance.WithTotals(valueText, valueText)).
		AddSolutionLine(undo.instruction+" to find the box: %d %s %[1]d = {%[4]s}.", knownOperand, value, undo.operator, key).
		IllustrateLine(e.drawAttempt(e.getUnknown())).
		AddSolutionLine("Check: %s. The missing number is %s.", e.formatWith(key), key)
	// Some pupils with this misconception also apply the operation on the right to that value.
	if chainedResult := newBinaryExpression(value, operator, knownOperand).evaluate(); chainedResult > 0 {
		d.AddBuggyAnswer(AnswerComesNext, generator.FormatWholeNumber(chainedResult))
	}
	return d
}

// generateTrueOrFalse shows either e or the false equation that has the value of e.left directly after the equals sign.
func (e equation) generateTrueOrFalse(g *generator.Sampler) *generator.Draft {
	value, isTrue := e.left.evaluate(), g.SampleOneIn(2)
	right, conclusion := newBinaryExpression(value, e.getOperator(), e.getKnownOperand()), "No. The sides are different, so they do not balance."
	if right.evaluate() == 0 {
		return nil
	}
	if isTrue {
		right, conclusion = e.right, "Yes. The sides are worth the same, so they balance."
	}
	valueText, rightValueText := generator.FormatWholeNumber(value), generator.FormatWholeNumber(right.evaluate())
	balance := e.buildBalance(generator.FormatWholeNumber(right[0].number))
	held := balance.WithTilt(diagram.TiltHeld)
	return g.NewChoice(generator.ListYesNo(isTrue), "Is this number sentence true?").SetDisplay("%s = %s", e.left, right).SetModel(held).
		AddBuggyAnswer(AnswerComesNext, generator.ListYesNo(isTrue)[1]).
		SetFeedback(AnswerComesNext, "The equals sign does not mean “the answer comes next”. Compare %s with all of %s.", e.left, right).
		SetHint("Work out %s, then %s. Are they worth the same?", e.left, right).
		SetScaffold(valueText, "Start with the left side. What is %s?", e.left).
		AddSolutionLine("Work out the left side: %s = {%s}.", e.left, valueText).IllustrateLine(held.WithTotals(valueText, "")).
		AddSolutionLine("Work out the right side: %s = {%s}.", right, rightValueText).IllustrateLine(held.WithTotals(valueText, rightValueText)).
		AddSolutionLine("%s", conclusion).IllustrateLine(balance.WithTotals(valueText, rightValueText))
}

// generateSideMatch pairs the left and right sides of three equations from sample, which differ in value from each
// other and from excluded.
func generateSideMatch(g *generator.Sampler, sample func(*generator.Sampler) equation, excluded ...equation) *generator.Draft {
	var equations []equation
	var stems, partners []string
	for len(equations) < 3 {
		e := sample(g)
		if !slices.ContainsFunc(equations, e.hasSameValue) && !slices.ContainsFunc(excluded, e.hasSameValue) {
			equations, stems, partners = append(equations, e), append(stems, e.left.String()), append(partners, e.right.String())
		}
	}
	d := g.NewMatch(stems, partners, "Match the calculations that would balance.").
		SetHint("Work out %s first. Then look for another calculation that is worth the same.", stems[0]).
		SetScaffold(generator.FormatWholeNumber(equations[0].left.evaluate()), "Start with the first one. What is %s?", stems[0])
	for _, e := range equations {
		d.AddSolutionLine("%s balances %s, because both make {%d}.", e.left, e.right, e.left.evaluate()).IllustrateLine(e.drawAttempt(e.getUnknown()))
	}
	return d
}
