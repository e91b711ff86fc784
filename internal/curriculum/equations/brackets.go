package equations

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineEquationsWithBrackets() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equations-with-brackets", Name: "Equations with brackets", Topic: item.Equations, Year: 8,
		Description:    "Solves an equation such as 4(x − 1) = 2(x + 5) by expanding its brackets first, and checks it.",
		Prerequisites:  []item.SkillID{"equations-both-sides", "expand-brackets"},
		Codes:          generator.ParseCodes("AC9M8A02", "8.EE.C.7.b", "7.EE.B.4.a"),
		Misconceptions: []item.MisconceptionID{algebra.MultipliesFirstTermOnly, algebra.KeepsSignInBrackets, RepeatsOperation, ChangesOneSide, SubtractsCoefficient},
		HomeActivity: "Measure the width of a book and the distance all the way around its cover. Tell your child both, and call the height h. They write " +
			"2(h + width) = distance, and solve it by expanding. Measure the height to check.",
		GenerateLesson: generator.NewLesson(declareBracketsLesson),
	},
		generator.NewTemplateFrom("solve", "expanding and then solving", sampleBracketEquation, linearEquation.generateBracketSolving).WithWeight(4),
		generator.NewTemplate("story", "solving a story with brackets", generateBracketStory),
		generator.NewTemplate("mistake", "finding a mistake in the working", func(g *generator.Sampler) *generator.Draft {
			return sampleMistakeSearch(g, sampleBracketEquation, g.SelectByLevel(3, g.SampleInt(3, 4), g.SampleInt(3, 4)))
		}),
	)
}

// sampleBracketEquation returns an equation with a whole solution and brackets on the left. The right side is a number
// at level 1, may have the letter at level 2, and may have brackets too at the highest level.
func sampleBracketEquation(g *generator.Sampler) linearEquation {
	for {
		left, solution := linear{g.SampleInt(2, g.SelectByLevel(4, 6, 6)), g.SelectByLevel(1, g.SampleInt(1, 3), g.SampleInt(1, 3)), g.SampleInt(2, 7)}, g.SampleInt(2, 9)
		if g.Level > 1 {
			left.constant *= g.Pick(1, -1)
		}
		right := linear{coefficient: g.SelectByLevel(0, g.Pick(0, 2, 3), g.SampleInt(1, 2))}
		if g.Level == item.MaxLevel {
			solution, right.factor = solution*g.Pick(1, -1), g.SampleInt(2, 5)
			if g.SampleOneIn(2) {
				left.factor, right = -left.factor, linear{}
			}
		}
		shortfall, factor := left.evaluate(solution)-right.evaluate(solution), cmp.Or(right.factor, 1)
		right.constant = shortfall / factor
		gap := left.expand().coefficient - right.expand().coefficient
		// Otherwise, multiplying only the first terms would change both sides equally, and give the correct solution.
		isDiagnostic := (left.factor-1)*left.constant != (factor-1)*right.constant
		hasSmallBrackets := right.factor == 0 || right.factor != left.factor && max(right.constant, -right.constant) <= 12
		if shortfall != 0 && shortfall%factor == 0 && intmath.Abs(gap) > 1 && isDiagnostic && hasSmallBrackets {
			return newEquation(g.SampleLetter(), left, right)
		}
	}
}

// buildBracketBalance returns a balance with a weight for each copy of the brackets of e, whose right side is a number.
func (e linearEquation) buildBracketBalance() *diagram.Balance {
	inside := generator.FormatLinear(e.left.coefficient, e.letter, e.left.constant)
	return diagram.NewBalance(strings.Repeat(inside+"|", e.left.factor), e.right.format(e.letter))
}

// buildBracketWorking is buildWorking with a model of the left side's brackets.
func (e linearEquation) buildBracketWorking() working {
	w := e.buildWorking()
	w.model = diagram.NewAreaModel(generator.FormatWholeNumber(e.left.factor), fmt.Sprintf("%s + %s", generator.NewTerm(e.left.coefficient, e.letter), generator.FormatWholeNumber(e.left.constant)))
	return w
}

func (e linearEquation) generateBracketSolving(g *generator.Sampler) *generator.Draft {
	return e.buildBracketWorking().generateSolving(g)
}

func generateBracketStory(g *generator.Sampler) *generator.Draft {
	count, extra, solution := g.SampleInt(3, g.SelectByLevel(4, 6, 6)), g.SampleInt(2, 7), g.SampleInt(8, 18)
	e := newEquation("x", linear{count, 1, extra}, linear{constant: count * (solution + extra)})
	prompt := fmt.Sprintf(g.Pick(
		"A group of %d friends each buy a ticket for x dollars and a snack for $%d. They spend $%d in all. Find x.",
		"Each of %d gift bags has x pencils and %d erasers. There are %d items in all. Find x."), count, extra, e.right.constant)
	setup := "Write the story as an equation"
	switch g.Level {
	case 2:
		setup = fmt.Sprintf("Width plus length is 2x + %d, and the perimeter is twice that", extra)
		e.left, e.right = linear{2, 2, extra}, linear{constant: 2 * (2*solution + extra)}
		prompt = fmt.Sprintf("A rectangle is x metres wide. Its length is %d metres more than its width, and its perimeter is %d metres. Find x.", extra, e.right.constant)
	case item.MaxLevel:
		// The discount is a multiple of the number of extra tickets, so that the price is whole.
		extraCount := g.SampleInt(2, 3)
		discount := extraCount * g.SampleInt(2, 4)
		e.left, e.right = linear{count + extraCount, 1, -discount}, linear{coefficient: count}
		prompt = fmt.Sprintf("An adult’s ticket costs x dollars, and a child’s costs $%d less. Tickets for %d children cost the same as tickets for %d adults. Find x.", discount, count+extraCount, count)
	}
	w := e.buildWorking()
	if e.right.coefficient == 0 {
		w.model = e.buildBracketBalance()
	}
	return w.draftWordProblem(g, prompt, setup)
}

func declareBracketsLesson(l *generator.LessonDraft) {
	count, constant, solution := l.SampleInt(2, 3), l.SampleInt(4, 6), l.SampleInt(7, 10)
	e := newEquation("x", linear{count, 1, constant}, linear{constant: count * (solution + constant)})
	total := e.right.format("x")
	l.AddMeaning("Brackets are like packets that you can open.").SetDisplay("%s", e.toLine()).
		Explore("Open the packets on the left pan. Its weight does not change.",
			generator.NewView("In packets", e.buildBracketBalance(), "There are %d packets, each holding x + %d.", count, constant),
			generator.NewView("Opened", diagram.NewBalance(strings.Repeat(fmt.Sprintf("x|%d|", constant), count), total), "Every packet had one x and one %d.", constant),
			generator.NewView("Sorted", buildBalance("x", e.left.expand(), e.right), "That is %s, an equation that you can already solve.", newEquation("x", e.left.expand(), e.right).toLine())).
		AddLine("Expanding only rewrites one side, so the other side stays as it is.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(strconv.Itoa(solution), "Solve %s. What is x?", newEquation("x", e.left.expand(), e.right).toLine()).SetHint("Subtract %d from both sides first.", count*constant)
		}).
		AddLine("It solves the first equation too: %s = %s.", e.left.formatSubstituted(solution), total)

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleBracketEquation(g).generateBracketSolving(g) }
	l.AddWorkedExample(generateExample)

	constant = l.SampleInt(2, 5)
	contrasted := newEquation("x", linear{3, 1, constant}, linear{constant: 3 * (l.SampleInt(6, 9) + constant)})
	_, expanded, alternatives, _ := contrasted.takeStep()
	l.AddMisconception(algebra.MultipliesFirstTermOnly, "What is the next line for %s?", contrasted.toLine()).
		Contrast(
			generator.NewClaim(diagram.NewBalance(fmt.Sprintf("x|x|x|%d|%[1]d|%[1]d", constant), contrasted.right.format("x")), "I multiplied both terms: %s.", expanded.toLine()),
			generator.NewClaim(diagram.NewBalance(fmt.Sprintf("x|x|x|%d", constant), contrasted.right.format("x")).WithTilt(diagram.TiltRight), "I multiplied the x: %s.", alternatives[0].result.toLine())).
		AddLine("Each of the 3 packets holds its own %d.", constant).
		AddLine("Losing two of them makes the left side too light.")

	l.AddFadedExample(generateExample, 2)
	l.AddFadedExample(generateExample, 3)
}
