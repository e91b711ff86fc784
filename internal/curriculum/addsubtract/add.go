package addsubtract

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

// The sizes of the column calculations in Year 3 and in Year 4.
var (
	smallColumnSizes = columnSizes{{2, 1, 1}, {3, 1, 1}, {3, 2, 3}}
	largeColumnSizes = columnSizes{{4, 1, 1}, {4, 2, 3}, {5, 3, 5}}
)

func defineAddRegroup() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-regroup", Name: "Adding with carrying", Topic: item.AddSubtract, Year: 3,
		Description:    "Adds two- and three-digit numbers, trading ten ones for a ten and ten tens for a hundred.",
		Prerequisites:  []item.SkillID{"addition-facts", "rename-numbers"},
		Codes:          generator.ParseCodes("AC9M3N03", "3.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.ForgetsCarry, buggyrules.WritesWholeColumn, buggyrules.LinesUpLeft},
		HomeActivity: "Make 47 and 38 from bundles of ten straws and loose ones. Push them together, and bundle ten loose ones. " +
			"Then write the sum in columns and ask where the new bundle shows up.",
		GenerateLesson: generator.NewLesson(declareAddRegroupLesson),
	},
		generator.NewTemplate("sum", "working out a sum with carrying", smallColumnSizes.generateAddition).WithWeight(4),
		generator.NewTemplate("choose", "picking the right total", smallColumnSizes.generateAddition).AsChoice(4).AtLevels(1, 2),
		generator.NewTemplate("hidden-digit", "finding a hidden digit", smallColumnSizes.generateHiddenDigit).AtLevels(2, 3),
	)
}

func defineAddLarge() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-large", Name: "Adding larger numbers", Topic: item.AddSubtract, Year: 4,
		Description:    "Adds numbers in the thousands, and adds three numbers at once.",
		Prerequisites:  []item.SkillID{"add-regroup"},
		Codes:          generator.ParseCodes("AC9M4N06", "4.NBT.B.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.ForgetsCarry, buggyrules.LinesUpLeft},
		HomeActivity: "Plan a road trip through three cities and look up the distances. Turn lined paper sideways to keep " +
			"the columns straight, add up the trip, and check with a calculator.",
		GenerateLesson: generator.NewLesson(declareAddLargeLesson),
	},
		generator.NewTemplate("sum", "adding two numbers", largeColumnSizes.generateAddition).WithWeight(3),
		generator.NewTemplate("three-numbers", "adding three numbers", generateThreeAddendSum).AtLevels(2, 3),
		generator.NewTemplate("hidden-digit", "finding a hidden digit", largeColumnSizes.generateHiddenDigit),
	)
}

// columnSize is the digit count of a calculation's larger operand, and the range of how many of its columns regroup.
type columnSize struct {
	digitCount, minRegroupCount, maxRegroupCount int
}

func (s columnSize) allowsRegroupCount(count int) bool {
	return s.minRegroupCount <= count && count <= s.maxRegroupCount
}

// columnSizes has the columnSize of each level.
type columnSizes [item.MaxLevel]columnSize

// sampleOperands returns operands with a >= b. Above level 1, b has one digit fewer in one sample of three.
func (sizes columnSizes) sampleOperands(g *generator.Sampler) (a, b int) {
	digitCount := sizes[g.Level-1].digitCount
	if a = g.SampleWithDigits(digitCount); g.Level > 1 && g.SampleOneIn(3) {
		digitCount--
	}
	b = g.SampleWithDigits(digitCount)
	return max(a, b), min(a, b)
}

// countCarries returns how many columns of a + b make 10 or more.
func countCarries(a, b int) (carryCount int) {
	for modulus := 10; modulus <= 10*max(a, b); modulus *= 10 {
		if a%modulus+b%modulus >= modulus {
			carryCount++
		}
	}
	return carryCount
}

// sampleAddends returns two addends of the level's size. At level 1 their total has no more digits than they do.
func (sizes columnSizes) sampleAddends(g *generator.Sampler) (a, b int) {
	for {
		a, b = sizes.sampleOperands(g)
		if sizes[g.Level-1].allowsRegroupCount(countCarries(a, b)) && (g.Level > 1 || digits.Count(a+b) == digits.Count(a)) {
			return a, b
		}
	}
}

// findFirstCarry returns the first step of method that carries, if any does.
func findFirstCarry(method blockmethod.Method) (step written.Step, found bool) {
	if index := slices.IndexFunc(method.Steps, func(step written.Step) bool { return step.CarryOut > 0 }); index >= 0 {
		return method.Steps[index], true
	}
	return written.Step{}, false
}

// generateColumnSum returns nil if the addition of addends has no carry.
func generateColumnSum(g *generator.Sampler, addends ...int) *generator.Draft {
	method := blockmethod.NewAddition(addends...)
	carry, found := findFirstCarry(method)
	if !found {
		return nil
	}
	column, nextColumn := written.FormatColumnName(carry.Exponent), written.FormatColumnName(carry.Exponent+1)
	d := method.NewQuestion(g).
		SetFeedback(buggyrules.LinesUpLeft, "The first digits of %s are in different places. Put the ones under the ones.", digits.FormatList(addends...)).
		SetFeedback(buggyrules.ForgetsCarry, "The %s make %d, so there is a carry into the %s. Check that every carry is added.", column, carry.Result, nextColumn).
		SetFeedback(buggyrules.WritesWholeColumn, "%d %s will not fit in one place. Trade 10 of them, and carry into the %s.", carry.Result, column, nextColumn)
	// Aligning two addends of different lengths is part of the question, so the columns are not set out.
	if len(addends) == 2 && digits.Count(addends[0]) != digits.Count(addends[1]) {
		return d
	}
	return d.ConvertToColumns(method.Calculation)
}

func (sizes columnSizes) generateAddition(g *generator.Sampler) *generator.Draft {
	a, b := sizes.sampleAddends(g)
	return generateColumnSum(g, g.Shuffle(a, b)...)
}

func generateThreeAddendSum(g *generator.Sampler) *generator.Draft {
	return generateColumnSum(g, g.Shuffle(g.SampleWithDigits(g.Level+1), g.SampleWithDigits(3), g.SampleWithDigits(g.Level))...)
}

// generateHiddenDigit hides a tens digit that can only be found by allowing for the carry.
func (sizes columnSizes) generateHiddenDigit(g *generator.Sampler) *generator.Draft {
	a, b := sizes.sampleAddends(g)
	onesSum := a%10 + b%10
	if onesSum < 10 {
		return nil
	}
	hidden, other, total := digits.At(b, 1), digits.At(a, 1), generator.FormatWholeNumber(a+b)
	maskedText := strconv.Itoa(b/100) + "□" + strconv.Itoa(b%10)
	if b < 100 {
		maskedText = maskedText[1:]
	}
	revealed := diagram.NewColumns(written.Add(a, b)).WithResults(total)
	masked := revealed.WithHiddenDigit(1, 1)
	return g.NewMissingNumber(generator.FormatWholeNumber(hidden), "%s + %s = %s", generator.FormatWholeNumber(a), maskedText, total).
		SetPrompt("Which digit goes in the box?").SetModel(masked).
		AddBuggyAnswer(buggyrules.ForgetsCarry, generator.FormatWholeNumber((hidden+1)%10)).
		SetFeedback(buggyrules.ForgetsCarry, "The ones make %d, so a ten is carried. Count it in with the tens.", onesSum).
		SetHint("Start with the ones: %d + %d. Is there a carry into the tens?", a%10, b%10).IllustrateHint(masked.WithSteps(0, 1)).
		SetScaffold(generator.FormatWholeNumber(onesSum), "Start with the ones. What is %d + %d?", a%10, b%10).
		AddSolutionLine("Ones: %d + %d = {%d}, so 1 ten is carried.", a%10, b%10, onesSum).IllustrateLine(masked.WithSteps(1, 1)).
		AddSolutionLine("Tens, with the carry: %d + 1 = {%d} so far. The column must end in %d.", other, other+1, digits.At(a+b, 1)).
		IllustrateLine(masked.WithSteps(1, 2)).
		AddSolutionLine("%d + %d = %d, so the hidden digit is %[2]d.", other+1, hidden, other+1+hidden).IllustrateLine(revealed.WithAllSteps())
}
