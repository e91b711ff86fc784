package addsubtract

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineOddAndEven() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "odd-and-even", Name: "Odd and even numbers", Topic: item.AddSubtract, Year: 4,
		Description:    "Tells odd from even by the last digit, and predicts whether an answer will be odd or even.",
		Prerequisites:  []item.SkillID{"place-value"},
		Codes:          generator.ParseCodes("AC9M4N02", "2.OA.C.3"),
		Misconceptions: []item.MisconceptionID{ParityByFirstDigit},
		HomeActivity: "On a walk, read the house numbers on each side of the street. Which digit tells you the side? " +
			"Add two numbers from the odd side a few times, and ask what always happens and why.",
		GenerateLesson: generator.NewLesson(declareOddAndEvenLesson),
	},
		generator.NewTemplate("which-number", "spotting odd and even numbers", generateWhichParity).WithWeight(2),
		generator.NewTemplate("next", "finding the next odd or even number", generateNextOfParity),
		generator.NewTemplate("which-sum", "telling whether an answer will be odd or even", generateWhichSumParity).AtLevels(2, 3).WithWeight(2),
	)
}

func formatParity(n int) string { return [...]string{"even", "odd"}[n%2] }

// explainParity adds the lines that find the parity of n by pairing its ones.
func explainParity(d *generator.Draft, n int) *generator.Draft {
	ones := n % 10
	d.AddSolutionLine("Every ten is 5 pairs, so look at the ones. The ones digit of %d is {%d}.", n, ones).
		IllustrateLine(diagram.NewPlaceValueChart(strconv.Itoa(n)).HighlightColumn(0))
	return d.AddSolutionLine("%s, so %d is {%s|%s}.", describePairing(ones), n, formatParity(n), formatParity(n+1)).IllustrateLine(diagram.NewPairs(cmp.Or(ones, 10)))
}

func describePairing(ones int) string {
	switch ones {
	case 0:
		return "There are no ones to be left over"
	case 1:
		return "That one has no partner"
	}
	return fmt.Sprintf("Put %d in pairs. %s left over", ones, [...]string{"None are", "One is"}[ones%2])
}

// sampleWithEndParities returns a number whose first digit has the parity of first and whose last digit has the parity
// of last.
func sampleWithEndParities(g *generator.Sampler, first, last int) int {
	for {
		if n := g.SampleWithDigits(g.Level + 1); n/digits.GetLeadingPlaceValue(n)%2 == first%2 && n%2 == last%2 {
			return n
		}
	}
}

func generateWhichParity(g *generator.Sampler) *generator.Draft {
	targetParity := g.SampleInt(0, 1)
	oppositeParity := 1 - targetParity
	key, distractor := sampleWithEndParities(g, g.Pick(oppositeParity, oppositeParity, targetParity), targetParity),
		sampleWithEndParities(g, targetParity, oppositeParity)
	// The hint pairs the ones of distractor, so it must have some.
	if distractor%10 == 0 {
		return nil
	}
	d := g.NewChoice(digits.FormatEach(key, distractor, sampleWithEndParities(g, oppositeParity, oppositeParity),
		sampleWithEndParities(g, oppositeParity, oppositeParity)), "Which number is %s?", formatParity(targetParity))
	if key/digits.GetLeadingPlaceValue(key)%2 == oppositeParity {
		d.AddBuggyAnswer(ParityByFirstDigit, generator.FormatWholeNumber(distractor)).
			SetFeedback(ParityByFirstDigit, "The first digit of %d is %s, but it is the ones digit that decides.", distractor, formatParity(targetParity))
	}
	return explainParity(d, key).
		SetHint("Only the ones digit matters. Start with %d: can its ones be put in pairs?", distractor).
		SetChoiceScaffold(generator.ListOptions(formatParity(distractor), formatParity(key)), "%d ends in %d. Is it odd or even?", distractor, distractor%10)
}

func generateNextOfParity(g *generator.Sampler) *generator.Draft {
	n, offset := g.SampleWithDigits(g.Level+1), g.Pick(1, 2, 2)
	targetParity, line := formatParity(n+offset), diagram.NewLine(n-1, n+3, 1).WithEndLabels()
	d := g.NewTyped(generator.FormatWholeNumber(n+offset), "What is the next %s number after %d?", targetParity, n).
		SetHint("Is %d odd or even? Odd and even numbers take turns as you count on.", n).
		SetChoiceScaffold(generator.ListOptions(formatParity(n), formatParity(n+1)), "Look at the ones digit. Is %d odd or even?", n)
	if g.Level == 1 {
		d.SetModel(diagram.NewPlaceValueChart(strconv.Itoa(n)))
	}
	return explainParity(d, n).AddSolutionLine("Odd and even take turns, so the next %s number is {%s}.", targetParity, generator.FormatWholeNumber(n+offset)).
		IllustrateLine(line.Jump(n, n+offset).Highlight(n + offset))
}

// parityExpression is a sum or product of a and b. onesResult is the same operation applied to their ones digits.
type parityExpression struct {
	a, b       int
	operator   string
	onesResult int
}

func sampleParityExpression(g *generator.Sampler, targetParity int) parityExpression {
	for {
		e := parityExpression{a: g.SampleWithDigits(g.Level), b: g.SampleWithDigits(2), operator: " + "}
		e.onesResult = e.a%10 + e.b%10
		if g.Level == item.MaxLevel && g.SampleOneIn(2) {
			e.operator, e.onesResult = " × ", e.a%10*(e.b%10)
		}
		if e.onesResult%2 == targetParity {
			return e
		}
	}
}

func (e parityExpression) String() string { return digits.Join(e.operator, e.a, e.b) }
func (e parityExpression) formatOnesExpression() string {
	return digits.Join(e.operator, e.a%10, e.b%10)
}

// generateParityGeneralization asks about the sum of a given number and any odd, even or whole number.
func generateParityGeneralization(g *generator.Sampler) *generator.Draft {
	n, addend, claimedParity := g.SampleInt(3, 30), g.SampleInt(2, 9), formatParity(g.SampleInt(0, 1))
	key, addendName, secondAddend := generator.Never, "an "+formatParity(addend)+" number", addend+2
	conclusion := fmt.Sprintf("Adding 2 more never changes odd or even. Every answer is %s", formatParity(n+addend))
	if g.SampleOneIn(3) {
		key, addendName, secondAddend, conclusion = generator.Sometimes, "a whole number", addend+1, "It depends on the number added"
	} else if formatParity(n+addend) == claimedParity {
		key = generator.Always
	}
	d := g.NewGeneralization(key, "When you add %s to %d, the answer is %s.", addendName, n, claimedParity).
		SetHint("Try it with a few numbers. Start with %d + %d and %[1]d + %[3]d.", n, addend, secondAddend).
		SetChoiceScaffold(generator.ListOptions(formatParity(n+addend), formatParity(n+addend+1)), "Is %d + %d odd or even?", n, addend)
	for _, example := range []int{addend, secondAddend} {
		d.AddSolutionLine("%d + %d = {%d}, which is %s.", n, example, n+example, formatParity(n+example)).IllustrateLine(diagram.NewPairsOfSum(n, example))
	}
	return d.AddSolutionLine("%s, so it is %s true.", conclusion, strings.ToLower(key))
}

func generateWhichSumParity(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateParityGeneralization(g)
	}
	targetParity := g.SampleInt(0, 1)
	key, distractor := sampleParityExpression(g, targetParity), sampleParityExpression(g, 1-targetParity)
	options := generator.ListOptions(key.String(), distractor.String(), sampleParityExpression(g, 1-targetParity).String(),
		sampleParityExpression(g, 1-targetParity).String())
	return g.NewChoice(options, "Which one has an %s answer? You do not need to work them all out.", formatParity(targetParity)).
		SetHint("Tens always make pairs, so use only the ones digits. Try it with %s.", distractor).
		SetChoiceScaffold(generator.ListOptions(formatParity(distractor.onesResult), formatParity(targetParity)), "Try %s. The ones give %s. Is that odd or even?",
			distractor, distractor.formatOnesExpression()).
		AddSolutionLine("Only the ones digits matter: %s = %d, which is %s.", key.formatOnesExpression(), key.onesResult, formatParity(targetParity)).
		AddSolutionLine("So %s has an %s answer.", key, formatParity(targetParity))
}
