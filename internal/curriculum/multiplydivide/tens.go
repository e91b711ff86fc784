package multiplydivide

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineMultiplyByTens() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-by-tens", Name: "Multiplying and dividing by 10, 100, 1000", Topic: item.MultiplyDivide, Year: 4,
		Description:    "Moves digits to larger or smaller places to work out 34 × 100 or 5600 ÷ 10.",
		Prerequisites:  []item.SkillID{"rename-numbers", "first-tables"},
		Codes:          generator.ParseCodes("AC9M4N05", "4.NBT.A.1", "5.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.CountsZerosOnce},
		HomeActivity: "Draw columns from ones to ten thousands, and put digit cards for 34 in them. Call \"times 10\" or " +
			"\"divide by 10\" while your child slides the cards and reads the new number.",
		GenerateLesson: generator.NewLesson(declareMultiplyByTensLesson),
	},
		generator.NewTemplateFrom("multiply", "multiplying by 10 or 100 or 1000", samplePlaceShift, placeShift.generateProduct).WithWeight(2),
		generator.NewTemplateFrom("divide", "dividing by 10 or 100 or 1000", samplePlaceShift, placeShift.generateQuotient).WithWeight(2),
		generator.NewTemplateFrom("missing-power", "finding the missing 10 or 100 or 1000",
			samplePlaceShift, placeShift.generateMissingPower).AtLevels(2, 3),
	)
}

// placeShift relates a number, small, to large(), whose digits are placeCount places further left.
type placeShift struct{ small, placeCount int }

func samplePlaceShift(g *generator.Sampler) placeShift {
	s := placeShift{g.SampleNonRound(11, 99), g.SelectByLevel(1, g.SampleInt(1, 2), g.SampleInt(2, 3))}
	if g.Level > 1 {
		s.small = g.Pick(s.small, 10*s.small, g.SampleNonRound(101, 509))
	}
	return s
}

func (s placeShift) multiplier() int { return generator.Pow10(s.placeCount) }
func (s placeShift) large() int      { return s.small * s.multiplier() }

// digitMove is a placeShift in one direction: from operator multiplier() = to.
type digitMove struct {
	placeShift
	from, to            int
	operator, direction string
}

func (s placeShift) toMultiplication() digitMove {
	return digitMove{s, s.small, s.large(), "×", "left"}
}
func (s placeShift) toDivision() digitMove { return digitMove{s, s.large(), s.small, "÷", "right"} }

// getLeadingExponents returns the power of ten of the first digit, before and after the move.
func (m digitMove) getLeadingExponents() (from, to int) {
	return digits.Count(m.from) - 1, digits.Count(m.to) - 1
}

func (m digitMove) formatOperation() string { return fmt.Sprintf("%s %d", m.operator, m.multiplier()) }

func (m digitMove) formatExpression() string {
	return generator.FormatWholeNumber(m.from) + " " + m.formatOperation()
}

// formatDistance returns a phrase such as "2 places to the left".
func (m digitMove) formatDistance() string {
	return english.FormatCount(m.placeCount, "place") + " to the " + m.direction
}

// newChart returns both numbers, with an arrow for each digit.
func (m digitMove) newChart() diagram.PlaceValueChart {
	fromExponent, toExponent := m.getLeadingExponents()
	return diagram.NewShiftChart(generator.FormatWholeNumber(m.from), generator.FormatWholeNumber(m.to), toExponent-fromExponent).WithLabels("", m.formatOperation())
}

// explainFirstDigit adds the model, hint and scaffold, and the line that moves the first digit. change says how the
// value of a digit changes.
func (m digitMove) explainFirstDigit(d *generator.Draft, change string) *generator.Draft {
	fromExponent, toExponent := m.getLeadingExponents()
	options := generator.ListOptions(digits.FormatColumnName(toExponent), digits.FormatColumnName(toExponent+1), digits.FormatColumnName(toExponent-1))
	model := m.newChart().ClearRow(1)
	model.Shift = 0
	moved := model.WithTone(diagram.Highlighted, 0, fromExponent)
	firstDigit := digits.At(m.from, fromExponent)
	d.SetModel(model).SetHint("%s Start with the %d in the %s. Where does it move to?", change, firstDigit, digits.FormatColumnName(fromExponent)).IllustrateHint(moved).
		SetChoiceScaffold(options, "In %s, which place does the first digit move to?", m.formatExpression())
	moved.Rows = diagram.NewPlaceValueChart(generator.FormatWholeNumber(m.from), strconv.Itoa(firstDigit)+strings.Repeat(" ", toExponent)).Rows
	return d.AddSolutionLine("%s The %d moves from the %s to the {%s}.", change, firstDigit, digits.FormatColumnName(fromExponent), strings.Join(options, "|")).
		IllustrateLine(moved.WithTone(diagram.Highlighted, 1, toExponent))
}

func (s placeShift) generateProduct(g *generator.Sampler) *generator.Draft {
	m, key := s.toMultiplication(), generator.FormatWholeNumber(s.large())
	d := g.NewExpression(formatShuffledProduct(g, s.small, s.multiplier()), key)
	if s.small%10 == 0 {
		d.SetFeedback(buggyrules.CountsZerosOnce, "%d already ends in a zero. That zero moves %s with the other digits.", s.small, english.FormatCount(s.placeCount, "place"))
	}
	placeholders := "Zeros hold the empty places"
	if s.placeCount == 1 {
		placeholders = "A zero holds the empty ones place"
	}
	return m.explainFirstDigit(d, fmt.Sprintf("Each digit becomes worth %d times as much.", s.multiplier())).
		AddSolutionLine("Every digit moves %s.", m.formatDistance()).IllustrateLine(m.newChart().ClearPlaceholders()).
		AddSolutionLine("%s: %s = {%s}.", placeholders, m.formatExpression(), key).IllustrateLine(m.newChart())
}

func (s placeShift) generateQuotient(g *generator.Sampler) *generator.Draft {
	if g.Level == 2 && s.small < 100 && g.SampleOneIn(2) {
		return generateShiftMatch(g, s.small)
	}
	m := s.toDivision()
	d := g.NewExpression(m.formatExpression(), generator.FormatWholeNumber(s.small))
	placeholders := fmt.Sprintf("The last %d zeros are", s.placeCount)
	if s.placeCount == 1 {
		placeholders = "The last zero is"
	}
	return m.explainFirstDigit(d, fmt.Sprintf("Each digit’s value is divided by %d.", s.multiplier())).
		AddSolutionLine("Move every digit %s. They make {%d}.", m.formatDistance(), s.small).IllustrateLine(m.newChart()).
		AddSolutionLine("%s no longer needed. So %s = %d.", placeholders, m.formatExpression(), s.small)
}

// generateShiftMatch matches four calculations with their results, which all have the significant digits of n.
func generateShiftMatch(g *generator.Sampler, n int) *generator.Draft {
	moves := g.Shuffle(placeShift{10 * n, 1}.toMultiplication(), placeShift{10 * n, 2}.toMultiplication(),
		placeShift{n, g.SampleInt(1, 2)}.toDivision(), placeShift{10 * n, g.SampleInt(1, 2)}.toDivision())
	var stems, partners []string
	for _, m := range moves {
		stems, partners = append(stems, m.formatExpression()), append(partners, generator.FormatWholeNumber(m.to))
	}
	d := g.NewMatch(stems, partners, "Match each calculation with its answer.").
		SetHint("Start with %s. Decide which way the digits move, and how many places.", stems[0]).
		SetScaffold(generator.FormatWholeNumber(moves[0].placeCount), "In %s, how many places does each digit move?", stems[0])
	for index, m := range moves {
		d.AddSolutionLine("The digits move %s: %s = {%s}.", m.formatDistance(), stems[index], partners[index]).IllustrateLine(m.newChart())
	}
	return d
}

func (s placeShift) generateMissingPower(g *generator.Sampler) *generator.Draft {
	m := g.Pick(s.toMultiplication(), s.toDivision())
	from, to := generator.FormatWholeNumber(m.from), generator.FormatWholeNumber(m.to)
	fromExponent, toExponent := m.getLeadingExponents()
	model := diagram.NewPlaceValueChart(from, to).WithLabels("", m.operator+" ?")
	marked := model.WithTone(diagram.Highlighted, 0, fromExponent).WithTone(diagram.Highlighted, 1, toExponent)
	return g.NewMissingNumber(generator.FormatWholeNumber(s.multiplier()), "%s %s □ = %s", from, m.operator, to).SetModel(model).
		SetHint("Find the place of the first digit in %s, then in %s. How far has it moved?", from, to).IllustrateHint(marked).
		SetScaffold(generator.FormatWholeNumber(s.placeCount), "How many places does the first digit move?").
		AddSolutionLine("The first digit moves from the %s to the %s: %s.",
			digits.FormatColumnName(fromExponent), digits.FormatColumnName(toExponent), m.formatDistance()).IllustrateLine(marked).
		AddSolutionLine("Moving %s is the same as %s {%d}.", m.formatDistance(), m.operator, s.multiplier()).IllustrateLine(m.newChart()).
		AddSolutionLine("So %s = %s.", m.formatExpression(), to)
}
