package wordproblems

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineTwoStepProblems() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "two-step-problems", Name: "Problems with two steps", Topic: item.WordProblems, Year: 4,
		Description:    "Finds the hidden first question in a story, answers it, and uses that to finish the problem.",
		Prerequisites:  []item.SkillID{"multiply-divide-stories"},
		Codes:          generator.ParseCodes("AC9M4N08", "3.OA.D.8", "4.OA.A.3"),
		Misconceptions: []item.MisconceptionID{StopsEarly},
		HomeActivity: "Tell a kitchen story: \"We have 3 packs of 6 rolls and we eat 5.\" Stop before the question. Ask your child for " +
			"two things that could be worked out, and which one has to come first.",
		GenerateLesson: generator.NewLesson(declareTwoStepProblemsLesson),
	},
		generator.NewTemplate("packs", "multiplying and then taking away", generateMultiplyThenSubtract),
		generator.NewTemplate("pool", "adding and then dividing", generateAddThenDivide),
		generator.NewTemplate("both", "comparing and then adding", generateCompareThenTotal),
		generator.NewTemplate("keep", "taking away and then dividing", generateSubtractThenDivide).AtLevels(2, 3),
	)
}

// sampleEqualGroups returns two different factors.
func sampleEqualGroups(g *generator.Sampler) (groupCount, groupSize int) {
	groupCount = g.SampleInt(g.SelectByLevel(3, 5, 4), g.SelectByLevel(5, 9, 8))
	return groupCount, g.SampleMatching(g.SelectByLevel(4, 6, 12), g.SelectByLevel(8, 10, 24), func(size int) bool { return size != groupCount })
}

// packs is equal packs, from which usedCount objects are eaten.
type packs struct{ packCount, packSize, usedCount int }

func (p packs) computeTotal() int { return p.packCount * p.packSize }

func (p packs) drawModel(s stage) diagram.Source {
	leftCount := p.computeTotal() - p.usedCount
	return diagram.NewBarModel("").AddUnits(p.packCount, p.packSize, generator.FormatWholeNumber(p.packSize), s.highlightAt(1, diagram.Primary)).
		WithTotal("at the start: "+s.revealAt(1, generator.FormatWholeNumber(p.computeTotal()))).
		AddRow("").AddPart(p.usedCount, generator.FormatWholeNumber(p.usedCount), diagram.Secondary).
		AddPart(leftCount, s.revealAt(2, generator.FormatWholeNumber(leftCount)), s.highlightAt(2, diagram.Blank)).
		AddBrace(0, 1, "eaten").AddBrace(1, 1, "left")
}

func generateMultiplyThenSubtract(g *generator.Sampler) *generator.Draft {
	packCount, packSize := sampleEqualGroups(g)
	total := packCount * packSize
	used := g.SampleMatching(total/3, total*3/4, func(used int) bool { return used != packCount && used != packSize && 2*used != total })
	d := g.NewTyped(generator.FormatWholeNumber(total-used),
		"%s's family brings %d packs of %d sausages to a sausage sizzle. %d sausages are eaten. How many are left?", g.SampleName(), packCount, packSize, used).
		SetBareCalculation("(%d × %d) − %d", packCount, packSize, used).
		SetHint("First find how many sausages are in %d packs of %d.", packCount, packSize)
	setFirstStep(d, generator.FormatWholeNumber(total), "the number of sausages at the start",
		fmt.Sprintf("%d × %d", packCount, packSize), fmt.Sprintf("%d + %d", packCount, packSize), fmt.Sprintf("%d + %d", packSize, used))
	return setSolution(d, packs{packCount, packSize, used}.drawModel,
		fmt.Sprintf("First find the sausages at the start: %d × %d = {%d}.", packCount, packSize, total),
		fmt.Sprintf("Then take away the ones eaten: %d − %d = {%d}.", total, used, total-used)).
		AddSolutionLine("So %d sausages are left.", total-used)
}

// pool is two amounts whose total is divided into shareCount equal shares. format writes an amount.
type pool struct {
	first, second, shareCount int
	shareName                 string
	format                    func(int) string
}

func (p pool) drawModel(s stage) diagram.Source {
	total := p.first + p.second
	return diagram.NewBarModel("").AddPart(p.first, p.format(p.first), s.highlightAt(1, diagram.Primary)).AddPart(p.second, p.format(p.second), s.highlightAt(1, diagram.Secondary)).
		WithTotal("altogether: "+s.revealAt(1, p.format(total))).
		AddRow("").AddUnits(p.shareCount, total/p.shareCount, s.revealAt(2, p.format(total/p.shareCount)), s.highlightAt(2, diagram.Blank)).
		AddBrace(0, 1, fmt.Sprintf("%d %s", p.shareCount, p.shareName))
}

// explainMethod adds the scaffold and the solution. totalName and shareDescription name the results of the two steps.
func (p pool) explainMethod(d *generator.Draft, totalName, shareDescription string) *generator.Draft {
	first, second, total := p.format(p.first), p.format(p.second), p.format(p.first+p.second)
	d.SetBareCalculation("(%s + %s) ÷ %d", first, second, p.shareCount).SetHint("First put %s and %s together, to find %s.", first, second, totalName)
	setFirstStep(d, total, totalName, first+" + "+second,
		p.format(max(p.first, p.second))+" − "+p.format(min(p.first, p.second)), fmt.Sprintf("%s × %d", first, p.shareCount))
	return setSolution(d, p.drawModel,
		fmt.Sprintf("First find %s: %s + %s = %s.", totalName, first, second, markBlank(total)),
		fmt.Sprintf("Then %s: %s ÷ %d = %s.", shareDescription, total, p.shareCount, markBlank(p.format((p.first+p.second)/p.shareCount))))
}

func generateAddThenDivide(g *generator.Sampler) *generator.Draft {
	boxCount, boxSize := sampleEqualGroups(g)
	total, names := boxCount*boxSize, g.SampleNames(2)
	first, fruit := g.SampleInt(total/3, total*2/3), g.Pick("mangoes", "lemons", "plums")
	if 2*first == total || first%boxSize == 0 {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(boxSize), "%s picks %d %s and %s picks %d. They pack them equally into %d boxes. How many go in each box?",
		names[0], first, fruit, names[1], total-first, boxCount)
	return pool{first, total - first, boxCount, "boxes", generator.FormatWholeNumber}.
		explainMethod(d, "the total number of "+fruit, "share them among the boxes").
		AddSolutionLine("So %d %s go in each box.", boxSize, fruit)
}

// comparison is two children's amounts. second is a multiple of first if isMultiplicative.
type comparison struct {
	names            []string
	things           string
	first, second    int
	isMultiplicative bool
}

func sampleComparison(g *generator.Sampler) comparison {
	multiplier, first := sampleEqualGroups(g)
	c := comparison{g.SampleNames(2), sampleCollectable(g), first, first * multiplier, true}
	if g.Level == 1 || g.SampleOneIn(2) {
		c.first, c.isMultiplicative = first*multiplier, false
		c.second = c.first + g.SampleInt(c.first/4, c.first*3/4)
	}
	return c
}

func (c comparison) formatPrompt() string {
	relation := fmt.Sprintf("%d more than %s", c.second-c.first, c.names[0])
	if c.isMultiplicative {
		relation = fmt.Sprintf("%d times as many", c.second/c.first)
	}
	return fmt.Sprintf("%s has %d %s. %s has %s. How many do they have altogether?", c.names[0], c.first, c.things, c.names[1], relation)
}

// listSecondAmountOptions returns the calculation of second, then two distractors.
func (c comparison) listSecondAmountOptions() []string {
	if c.isMultiplicative {
		multiplier := c.second / c.first
		return []string{fmt.Sprintf("%d × %d", multiplier, c.first), fmt.Sprintf("%d + %d", multiplier, c.first), fmt.Sprintf("%d + %[1]d", c.first)}
	}
	return listCalculations(generator.FormatWholeNumber(c.first), generator.FormatWholeNumber(c.second-c.first), "+", "−", "×")
}

func (c comparison) formatSecondAmount() string { return c.listSecondAmountOptions()[0] }

func (c comparison) drawModel(s stage) diagram.Source {
	firstLabel, tone := generator.FormatWholeNumber(c.first), diagram.Secondary
	if s > 0 {
		tone = diagram.Highlighted
	}
	m := diagram.NewBarModel(c.names[0]).AddPart(c.first, firstLabel, s.highlightAt(2, diagram.Primary)).AddRow(c.names[1]).AddPart(c.first, firstLabel, tone)
	if c.isMultiplicative {
		m = m.AddUnits(c.second/c.first-1, c.first, firstLabel, tone)
	} else {
		m = m.AddPart(c.second-c.first, generator.FormatWholeNumber(c.second-c.first), tone)
	}
	return m.AddBrace(0, 2, s.revealAt(1, generator.FormatWholeNumber(c.second))).WithGrandTotal(s.revealAt(2, generator.FormatWholeNumber(c.first+c.second)))
}

func generateCompareThenTotal(g *generator.Sampler) *generator.Draft {
	c := sampleComparison(g)
	d := g.NewTyped(generator.FormatWholeNumber(c.first+c.second), "%s", c.formatPrompt()).
		SetBareCalculation("%d + (%s)", c.first, c.formatSecondAmount()).
		SetHint("You know that %s has %d. First find how many %s has.", c.names[0], c.first, c.names[1])
	setFirstStep(d, generator.FormatWholeNumber(c.second), "the number that "+c.names[1]+" has", c.listSecondAmountOptions()...)
	return setSolution(d, c.drawModel,
		fmt.Sprintf("First find how many %s has: %s = {%d}.", c.names[1], c.formatSecondAmount(), c.second),
		fmt.Sprintf("Then add both bars: %d + %d = {%d}.", c.first, c.second, c.first+c.second)).
		AddSolutionLine("So they have %d %s altogether.", c.first+c.second, c.things)
}

func generateSubtractThenDivide(g *generator.Sampler) *generator.Draft {
	bagSize, bagCount := sampleEqualGroups(g)
	packed := bagSize * bagCount
	kept := g.SampleMatching(6, 15, func(kept int) bool { return kept != bagSize && kept != bagCount })
	total := packed + kept
	d := g.NewTyped(generator.FormatWholeNumber(bagCount),
		"%s bakes %d Anzac biscuits and keeps %d. The rest go into bags of %d for the fete. How many bags are filled?", g.SampleName(), total, kept, bagSize).
		SetBareCalculation("(%d − %d) ÷ %d", total, kept, bagSize).
		SetHint("First find how many of the %d biscuits go to the fete, after %d are kept.", total, kept)
	setFirstStep(d, generator.FormatWholeNumber(packed), "the number of biscuits for the fete",
		fmt.Sprintf("%d − %d", total, kept), fmt.Sprintf("%d + %d", total, kept), fmt.Sprintf("%d − %d", total, bagSize))
	draw := func(s stage) diagram.Source {
		m := diagram.NewBarModel("").AddPart(packed, "fete: "+s.revealAt(1, generator.FormatWholeNumber(packed)), s.highlightAt(1, diagram.Blank)).
			AddPart(kept, generator.FormatWholeNumber(kept), diagram.Secondary).WithTotal(generator.FormatWholeNumber(total))
		return addGroups(m.AddRow(""), bagCount, bagSize, generator.FormatWholeNumber(bagSize), s >= 2).
			AddBrace(0, 2, s.revealAt(2, generator.FormatWholeNumber(bagCount))+" bags")
	}
	return setSolution(d, draw,
		fmt.Sprintf("First find the biscuits for the fete: %d − %d = {%d}.", total, kept, packed),
		fmt.Sprintf("Then put them in groups of %d: %d ÷ %[1]d = {%[3]d}.", bagSize, packed, bagCount)).
		AddSolutionLine("So %d bags are filled.", bagCount)
}
