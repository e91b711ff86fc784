package decimals

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func definePowersOfTen() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "decimals-powers-of-ten", Name: "Decimals times and divided by 10, 100, 1000", Topic: item.Decimals, Year: 6,
		Description:    "Multiplies and divides decimals by 10, 100 and 1000 by moving each digit to a new place.",
		Prerequisites:  []item.SkillID{"thousandths", "multiply-by-tens"},
		Codes:          generator.ParseCodes("AC9M6N06", "5.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.AppendsZero, buggyrules.ShiftsWrongWay},
		GenerateLesson: generator.NewLesson(declarePowersOfTenLesson),
		HomeActivity: "Draw columns from hundreds to thousandths, with a fixed point. Put digit cards on it to make 4.25. Call out " +
			"\"times 10\" or \"divided by 100\": your child slides the cards and reads the new number. Check on a calculator.",
	},
		generator.NewTemplate("multiply", "multiplying by 10 or 100 or 1000",
			func(g *generator.Sampler) *generator.Draft { return samplePlaceShift(g, true).generateExpression(g) }).WithWeight(2),
		generator.NewTemplate("divide", "dividing by 10 or 100 or 1000",
			func(g *generator.Sampler) *generator.Draft { return samplePlaceShift(g, false).generateExpression(g) }).WithWeight(2),
		generator.NewTemplate("missing", "finding the missing 10 or 100 or 1000", generateMissingPower).AtLevels(2, 3),
		generator.NewTemplate("convert", "changing units", generateConvertUnits).AtLevels(2, 3),
	)
}

// placeShift multiplies or divides from by 10^distance.
type placeShift struct {
	from             number
	distance         int
	isMultiplication bool
}

func samplePlaceShift(g *generator.Sampler, isMultiplication bool) placeShift {
	s := placeShift{distance: g.SelectByLevel(1, g.SampleInt(1, 2), g.SampleInt(2, 3)), isMultiplication: isMultiplication}
	if isMultiplication {
		s.from = sampleDecimal(g, 0, g.Pick(9, 40), g.SampleInt(1, min(g.Level+1, 3)))
	} else {
		s.from = sampleDecimal(g, 0, g.Pick(9, 99), g.SampleInt(0, min(g.Level, 4-s.distance)))
	}
	return s
}

// computeExponent returns the power of ten by which from is multiplied. It is negative for a division.
func (s placeShift) computeExponent() int {
	if s.isMultiplication {
		return s.distance
	}
	return -s.distance
}

func (s placeShift) formatResult() string {
	return generator.FormatDecimal(s.from.units, s.from.places-s.computeExponent())
}

// describeEffect returns the operator, the direction in which the digits move and its opposite, and the change in value.
func (s placeShift) describeEffect() (operator, direction, opposite, change string) {
	if s.isMultiplication {
		return "×", "left", "right", "larger"
	}
	return "÷", "right", "left", "smaller"
}

// formatOperation returns the operator and the power of ten: "× 100".
func (s placeShift) formatOperation() string {
	operator, _, _, _ := s.describeEffect()
	return fmt.Sprintf("%s %d", operator, generator.Pow10(s.distance))
}

func (s placeShift) formatExpression() string { return s.from.String() + " " + s.formatOperation() }

// hasSingleDigit reports whether from is a whole number below 10.
func (s placeShift) hasSingleDigit() bool { return s.from.places == 0 && s.from.units < 10 }

// findLeadingDigit returns the first non-zero digit of from, and the exponent of its place.
func (s placeShift) findLeadingDigit() (digit, exponent int) {
	text := strconv.Itoa(s.from.units)
	return int(text[0] - '0'), len(text) - 1 - s.from.places
}

// buildChart returns from above the result, with arrows. A spare column at each end of from leaves room to move either way.
func (s placeShift) buildChart() diagram.PlaceValueChart {
	_, exponent := s.findLeadingDigit()
	return diagram.NewShiftChart(s.from.String(), s.formatResult(), s.computeExponent()).WithColumns(exponent+1, -s.from.places-1)
}

func removeShiftArrows(chart diagram.PlaceValueChart) diagram.PlaceValueChart {
	chart.Shift = 0
	return chart
}

func (s placeShift) generateExpression(g *generator.Sampler) *generator.Draft {
	return s.explainShift(s.newQuestion(g))
}

func (s placeShift) newQuestion(g *generator.Sampler) *generator.Draft {
	return g.NewExpression(s.formatExpression(), s.formatResult()).
		AddBuggyAnswer(buggyrules.ShiftsWrongWay, placeShift{s.from, s.distance, !s.isMultiplication}.formatResult()).
		SetFeedback(buggyrules.AppendsZero, "Every digit of %s needs to move to a larger place. Check the digits after the point.", s.from)
}

func (s placeShift) explainShift(d *generator.Draft) *generator.Draft {
	_, direction, opposite, change := s.describeEffect()
	digit, exponent := s.findLeadingDigit()
	chart, powerOfTen := s.buildChart().WithLabels("", s.formatOperation()), generator.Pow10(s.distance)
	start := removeShiftArrows(chart.ClearRow(1))
	highlighted := start.WithTone(diagram.Highlighted, 0, exponent)
	instruction := "Move every digit"
	if len(chart.Marks) > 0 {
		instruction = "Move every digit, and hold each empty place with a zero"
	}
	distances := []string{english.FormatCount(s.distance, "place")}
	for _, distance := range []int{s.distance%3 + 1, (s.distance+1)%3 + 1} {
		distances = append(distances, english.FormatCount(distance, "place"))
	}
	places := generator.ListOptions(formatPlaceName(-exponent - s.computeExponent()))
	for candidate := chart.MaxExponent; candidate >= chart.MinExponent(); candidate-- {
		if name := formatPlaceName(-candidate); name != places[0] && len(places) < 4 && max(candidate-exponent, exponent-candidate) <= s.distance {
			places = append(places, name)
		}
	}
	if s.hasSingleDigit() {
		d.SetHint("The %d starts in the ones, and its value becomes %d times %s. Which place does it move to?", digit, powerOfTen, change)
	} else {
		d.SetHint("The value of each digit of %s becomes %d times %s. Start with the %d in the %s: where does it go?",
			s.from, powerOfTen, change, digit, formatPlaceName(-exponent))
	}
	reason := "Each place is worth 10 times the place to its right"
	if s.distance > 1 {
		reason = fmt.Sprintf("One move makes it 10 times %s, and %d = 10%s", change, powerOfTen, strings.Repeat(" × 10", s.distance-1))
	}
	return d.SetModel(start).IllustrateHint(highlighted).
		SetChoiceScaffold(places, "In %s, which place does the %d in the %s move to?", s.formatExpression(), digit, formatPlaceName(-exponent)).
		AddSolutionLine("Each digit's value becomes %d times %s, so it moves to the {%s|%s}.", powerOfTen, change, direction, opposite).IllustrateLine(highlighted).
		AddSolutionLine("%s. So a digit moves {%s}.", reason, strings.Join(distances, "|")).IllustrateLine(chart.ClearRow(1)).
		AddSolutionLine("%s: %s = {%s}.", instruction, s.formatExpression(), s.formatResult()).IllustrateLine(chart)
}

func generateMissingPower(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(3) {
		return generateShiftMatch(g)
	}
	s := samplePlaceShift(g, g.SampleOneIn(2))
	operator, direction, _, change := s.describeEffect()
	digit, exponent := s.findLeadingDigit()
	chart, powerOfTen := s.buildChart(), generator.Pow10(s.distance)
	highlighted := removeShiftArrows(chart).WithTone(diagram.Highlighted, 0, exponent).WithTone(diagram.Highlighted, 1, exponent+s.computeExponent())
	subject := "each digit"
	if s.hasSingleDigit() {
		subject = fmt.Sprintf("the %d", digit)
	}
	return g.NewMissingNumber(generator.FormatWholeNumber(powerOfTen), "%s %s □ = %s", s.from, operator, s.formatResult()).
		SetModel(removeShiftArrows(chart)).
		SetHint("Follow the %d that starts in the %s. How many places has it moved in %s?", digit, formatPlaceName(-exponent), s.formatResult()).
		IllustrateHint(highlighted).
		SetScaffold(generator.FormatWholeNumber(s.distance), "From %s to %s, how many places has %s moved?", s.from, s.formatResult(), subject).
		AddSolutionLine("The %d has moved from the %s to the %s.", digit, formatPlaceName(-exponent), formatPlaceName(-exponent-s.computeExponent())).
		IllustrateLine(highlighted).
		AddSolutionLine("That is %s to the %s. Each move makes it 10 times %s.", english.FormatCount(s.distance, "place"), direction, change).IllustrateLine(chart).
		AddSolutionLine("So %s %s {%d} = %s.", s.from, operator, powerOfTen, s.formatResult()).IllustrateLine(chart.WithLabels("", s.formatOperation()))
}

// listShifts returns from multiplied and divided by 10 and 100.
func listShifts(from number) []placeShift {
	return []placeShift{{from, 1, true}, {from, 2, true}, {from, 1, false}, {from, 2, false}}
}

func generateShiftMatch(g *generator.Sampler) *generator.Draft {
	from := sampleDecimal(g, 1, 40, 1)
	shifts := listShifts(from)
	var stems, partners []string
	for _, s := range shifts {
		stems, partners = append(stems, s.formatExpression()), append(partners, s.formatResult())
	}
	d := g.NewMatch(stems, partners, "Match each calculation to its answer.").
		AddBuggyMatch(buggyrules.ShiftsWrongWay, slices.Concat(partners[2:], partners[:2])...).
		SetModel(diagram.NewPlaceValueChart(from.String()).WithColumns(3, -3)).
		SetHint("Multiplying moves the digits of %s to larger places. Dividing moves them to smaller places.", from).
		SetChoiceScaffold(generator.ListOptions("Left", "Right"), "Which way do the digits of %s move when you multiply by 10?", from)
	for _, s := range shifts {
		_, direction, _, _ := s.describeEffect()
		d.AddSolutionLine("The digits move %s %s: %s = %s.", english.FormatCount(s.distance, "place"), direction, s.formatExpression(), s.formatResult()).
			IllustrateLine(s.buildChart().WithColumns(3, -3))
	}
	return d
}

func generateConvertUnits(g *generator.Sampler) *generator.Draft {
	type unitPair struct {
		large, small string
		distance     int
	}
	u := g.Pick(unitPair{"cm", "mm", 1}, unitPair{"m", "cm", 2}, unitPair{"km", "m", 3}, unitPair{"kg", "g", 3}, unitPair{"L", "mL", 3})
	s := placeShift{sampleDecimal(g, 0, 9, g.SampleInt(1, u.distance)), u.distance, g.SampleOneIn(2)}
	from, to, powerOfTen := u.large, u.small, generator.Pow10(u.distance)
	operations, reason := []string{fmt.Sprintf("Multiply by %d", powerOfTen), fmt.Sprintf("Divide by %d", powerOfTen)}, "A smaller unit needs a larger number"
	if !s.isMultiplication {
		s.from, from, to, reason = number{s.from.padTo(u.distance).units, 0}, u.small, u.large, "A larger unit needs a smaller number"
		slices.Reverse(operations)
	}
	d := s.newQuestion(g).SetDisplay("").SetUnit(to).SetPrompt("There are %d %s in 1 %s. What is %s %s in %s?", powerOfTen, u.small, u.large, s.from, from, to).
		AddSolutionLine("%s, so %s.", reason, strings.ToLower(operations[0]))
	return s.explainShift(d).SetHint("You are changing %s %s into %s. %s.", s.from, from, to, reason).
		SetChoiceScaffold(operations, "How do you change %s %s into %s?", s.from, from, to).
		SetModel(diagram.NewPlaceValueChart(s.from.String()).WithColumns(3, -3)).
		IllustrateHint(diagram.NewPlaceValueChart(s.from.String()).WithColumns(3, -3))
}
