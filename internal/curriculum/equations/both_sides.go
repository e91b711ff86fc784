package equations

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineEquationsBothSides() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equations-both-sides", Name: "Equations with the letter on both sides", Topic: item.Equations, Year: 8,
		Description:    "Solves an equation such as 5x + 2 = 3x + 10, including those with negative or fractional solutions, and checks it.",
		Prerequisites:  []item.SkillID{"two-step-equations", "collect-like-terms", "multiply-divide-integers"},
		Codes:          generator.ParseCodes("AC9M8A02", "8.EE.C.7.b"),
		Misconceptions: []item.MisconceptionID{RepeatsOperation, ChangesOneSide, SubtractsCoefficient},
		HomeActivity: "Compare two real offers, such as a pool pass with a joining fee and paying at each visit. Write each cost for n visits, make them " +
			"equal and solve. Which offer is cheaper before that number of visits, and which after?",
		GenerateLesson: generator.NewLesson(declareBothSidesLesson),
	},
		generator.NewTemplateFrom("solve", "solving line by line", sampleBothSides, linearEquation.generateSolving).WithWeight(4),
		generator.NewTemplate("story", "finding when two amounts are equal", generateCatchUpStory),
		generator.NewTemplate("mistake", "finding a mistake in the working", func(g *generator.Sampler) *generator.Draft { return sampleMistakeSearch(g, sampleWholeBothSides, 3) }),
	)
}

// sampleWholeBothSides returns an equation that takes three steps, and has a whole solution.
func sampleWholeBothSides(g *generator.Sampler) linearEquation {
	for {
		smaller, gap := g.SampleInt(1, g.SelectByLevel(2, 5, 6)), g.SampleInt(2, g.SelectByLevel(3, 5, 5))
		solution, constant := g.SampleInt(2, 9), g.SampleInt(1, 12)
		if g.Level > 1 {
			constant *= g.Pick(1, -1)
		}
		if g.Level == item.MaxLevel {
			signs := g.Pick([2]int{1, -1}, [2]int{-1, 1}, [2]int{-1, -1})
			smaller, solution = smaller*signs[0], solution*signs[1]
		}
		e := newEquation(g.SampleLetter(), linear{coefficient: smaller + gap, constant: constant}, linear{coefficient: smaller, constant: constant + gap*solution})
		if e.left.coefficient != 0 && e.right.constant != 0 {
			return e.swapSidesIf(g.Level > 1 && g.SampleOneIn(4))
		}
	}
}

// sampleBothSides is sampleWholeBothSides, except that at the highest level the solution may be a fraction.
func sampleBothSides(g *generator.Sampler) linearEquation {
	e := sampleWholeBothSides(g)
	if g.Level == item.MaxLevel && e.right.constant != -1 && g.SampleOneIn(3) {
		e.right.constant++
	}
	return e
}

// catchUpStory has two amounts that change steadily. The one with the greater rate starts lower.
type catchUpStory struct {
	// text is formatted with that start and rate, and then the other start and rate.
	text, letter string
	// scale multiplies every number, to make it realistic.
	scale int
}

var catchUpStories = []catchUpStory{
	{"One gym charges $%d to join and $%d a visit. Another charges $%d to join and $%d a visit. After how many visits is the total cost the same?", "n", 2},
	{"A bean plant is %d cm tall and grows %d cm a week. A tomato plant is %d cm tall and grows %d cm a week. After how many weeks are they the same height?", "w", 2},
	{"One jar has $%d, and $%d is added each week. Another has $%d, and $%d is added each week. After how many weeks do they hold the same amount?", "w", 5},
	{"A tank holds %d L and fills at %d L a minute. Another holds %d L and fills at %d L a minute. After how many minutes do they hold the same amount?", "t", 5},
}

func generateCatchUpStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(catchUpStories...)
	slowRate, gap, start, solution := g.SampleInt(2, 4), g.SampleInt(1, g.Level+1), g.SampleInt(5, 10), g.SampleInt(g.SelectByLevel(5, 7, 9), g.SelectByLevel(8, 10, 14))
	fast := linear{coefficient: story.scale * (slowRate + gap), constant: story.scale * start}
	slow := linear{coefficient: story.scale * slowRate, constant: story.scale * (start + gap*solution)}
	w := newEquation(story.letter, fast, slow).buildWorking()
	w.model = diagram.NewTable(story.letter+"|first|second").AddRow("0|%d|%d", fast.constant, slow.constant).
		AddRow("1|%d + %d|%d + %d", fast.constant, fast.coefficient, slow.constant, slow.coefficient).AddRow("%s|?|?", story.letter)
	return w.draftWordProblem(g, fmt.Sprintf(story.text, fast.constant, fast.coefficient, slow.constant, slow.coefficient), fmt.Sprintf("Call that number %s, and make the amounts equal", story.letter))
}

func declareBothSidesLesson(l *generator.LessonDraft) {
	removedCount, solution, constant := l.SampleInt(2, 3), l.SampleInt(4, 7), l.SampleInt(1, 3)
	e := newEquation("x", linear{coefficient: removedCount + 2, constant: constant}, linear{coefficient: removedCount, constant: constant + 2*solution})
	views := []item.ModelView{generator.NewView("Start", buildBalance("x", e.left, e.right), "Every x weighs the same, whichever pan it is on.")}
	for _, s := range e.listSteps() {
		_, next, _, isLast := e.takeStep()
		if e = next; isLast {
			e.left, e.right = linear{coefficient: 1}, linear{constant: solution}
		}
		views = append(views, generator.NewView("Then "+s.label, buildBalance("x", e.left, e.right), "%s. Now %s.", s.instruction, s.result))
	}
	l.AddMeaning("You can take an unknown weight off both pans.").
		Explore("There is an x on both sides. Follow the moves, and watch the balance stay level.", views...).
		AddLine("First gather the letter on one side. That leaves a two-step equation.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			value, weight := g.SampleInt(8, 12), g.SampleInt(3, 6)
			return g.NewTyped(strconv.Itoa(value), "The balance is level. What is x?").
				SetDiagram(buildBalance("x", linear{coefficient: 3, constant: weight}, linear{coefficient: 2, constant: value + weight})).SetHint("Take 2x off both pans first.")
		}).
		AddLine("You can remove 2x from both sides without knowing what x is.")

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleBothSides(g).generateSolving(g) }
	l.AddWorkedExample(generateExample)

	constant = l.SampleInt(1, 5)
	e = newEquation("x", linear{coefficient: 5, constant: constant}, linear{coefficient: 2, constant: constant + 3*l.SampleInt(4, 6)})
	balance := diagram.NewBalance(fmt.Sprintf("x|x|x|x|x|%d", constant), fmt.Sprintf("x|x|%d", e.right.constant)).WithTone(diagram.Secondary, 5).WithTone(diagram.Removed, 6, 7)
	_, next, alternatives, _ := e.takeStep()
	l.AddMisconception(ChangesOneSide, "What is the next line for %s?", e.toLine()).
		Contrast(
			generator.NewClaim(balance.WithTone(diagram.Removed, 3, 4), "I took 2x from both sides: %s.", next.toLine()),
			generator.NewClaim(balance.WithTilt(diagram.TiltLeft), "I got rid of the 2x: %s.", alternatives[1].result.toLine())).
		AddLine("Taking 2x from only one pan tips the balance.").
		AddLine("Whatever you remove from one side, remove from the other too.")

	l.AddFadedExample(generateExample, 2)
	l.Level = 2
	l.AddFadedExample(generateExample, 3)
}
