package measures

import (
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineInformalLengths() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "informal-lengths", Name: "Measuring length with blocks", Topic: item.Measures, Year: 2,
		Description:    "Measures and compares lengths with equal units that are laid end to end.",
		Prerequisites:  []item.SkillID{"count-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2M01", "1.MD.A.2", "2.MD.A.2"),
		Misconceptions: []item.MisconceptionID{AllowsGaps, ReadsFarEnd, IgnoresUnitSize},
		HomeActivity: "Measure a shoe, a book and a spoon with pegs laid end to end. Which is longest, and by how many pegs? Leave gaps on purpose and " +
			"let your child catch you. Then measure the book with coins, and ask why the number is bigger.",
		GenerateLesson: generator.NewLesson(declareInformalLengthsLesson),
	},
		generator.NewTemplate("count", "counting the blocks along an object", generateBlockCount),
		generator.NewTemplate("compare", "finding how much longer one object is", generateBlockDifference),
		generator.NewTemplate("fair", "spotting gaps and overlaps", generateFairMeasurement),
		generator.NewTemplate("rods", "measuring again with a smaller unit", generateSmallerUnit).AtLevels(2, 3),
	)
}

// newMeasuredRow returns object with blocks beneath it, from the start of the row to its far end.
func newMeasuredRow(object diagram.LongObject, start, length int) diagram.UnitRow {
	return diagram.UnitRow{Object: object, Start: start, Length: length, UnitCount: start + length}
}

func countAlong(row diagram.UnitRow) diagram.UnitRow { return row.Count(row.Start, row.Length) }

func sampleObject(g *generator.Sampler) diagram.LongObject {
	return g.Pick(diagram.ListLongObjects()...)
}

// generateBlockCount has spare blocks at both ends at the highest level.
func generateBlockCount(g *generator.Sampler) *generator.Draft {
	row := newMeasuredRow(sampleObject(g), g.SelectByLevel(0, 0, g.SampleInt(1, 3)), g.SampleInt(g.SelectByLevel(3, 7, 4), g.SelectByLevel(7, 11, 8)))
	row.UnitCount += g.SelectByLevel(0, g.SampleInt(0, 1), 1)
	d := g.NewTyped(strconv.Itoa(row.Length), "How many blocks long is the %s?", row.Object).SetUnit("blocks").SetDiagram(row).
		SetHint("Touch each block under the %s. Start with 1.", row.Object).IllustrateHint(row.Count(row.Start, 1)).
		SetChoiceScaffold(generator.ListOptions("The ones under it", "Just the end ones"), "Which blocks measure the %s?", row.Object)
	if row.Start > 0 {
		d.AddBuggyAnswer(ReadsFarEnd, strconv.Itoa(readFarEnd(row.Start, row.Length))).SetFeedback(ReadsFarEnd, "Some of those blocks come before the %s.", row.Object).
			SetChoiceScaffold(generator.ListOptions("The ones under it", "All of them"), "Which blocks measure the %s?", row.Object)
	}
	return d.AddSolutionLine("Find the first block under the %s. Say 1.", row.Object).IllustrateLine(row.Count(row.Start, 1)).
		AddSolutionLine("Count to its other end. It is {%d} blocks long.", row.Length).IllustrateLine(countAlong(row))
}

func generateBlockDifference(g *generator.Sampler) *generator.Draft {
	objects, shortLength := g.Shuffle(diagram.ListLongObjects()...), g.SampleInt(3, g.SelectByLevel(4, 7, 6))
	difference := g.SampleInt(2, g.SelectByLevel(3, 5, 5))
	long, short := newMeasuredRow(objects[0], 0, shortLength+difference), newMeasuredRow(objects[1], g.SelectByLevel(0, 0, g.SampleInt(1, difference-1)), shortLength)
	d := g.NewTyped(strconv.Itoa(difference), "How many blocks longer is the %s?", long.Object).SetUnit("blocks").SetDiagram(diagram.UnitRows{long, short}).
		SetHint("Count the blocks under the %s. Then under the %s.", long.Object, short.Object).
		SetScaffold(strconv.Itoa(long.Length), "How many blocks long is the %s?", long.Object)
	if short.Start > 0 {
		d.AddBuggyAnswer(ReadsFarEnd, strconv.Itoa(long.Length-readFarEnd(short.Start, short.Length))).SetFeedback(ReadsFarEnd, "They do not start together. Count under each one.")
	}
	return d.AddSolutionLine("The %s is {%d} blocks long.", long.Object, long.Length).IllustrateLine(diagram.UnitRows{countAlong(long), short}).
		AddSolutionLine("The %s is {%d} blocks long.", short.Object, short.Length).IllustrateLine(diagram.UnitRows{countAlong(long), countAlong(short)}).
		AddSolutionLine("%d − %d = {%d} blocks longer.", long.Length, short.Length, difference)
}

// spreadBlocks returns row with blockCount blocks, spaced from one end of its object to the other.
func spreadBlocks(row diagram.UnitRow, blockCount int) diagram.UnitRow {
	row.UnitCount, row.IsSpread = blockCount, true
	return row
}

// generateFairMeasurement has smaller gaps and overlaps at each level.
func generateFairMeasurement(g *generator.Sampler) *generator.Draft {
	fair := newMeasuredRow(sampleObject(g), 0, g.SampleInt(g.SelectByLevel(5, 6, 6), g.SelectByLevel(6, 8, 8)))
	partial := fair
	partial.UnitCount, partial.UnitStart = fair.Length-g.SelectByLevel(2, 1, 1), g.SampleInt(0, 1)
	rows := []diagram.UnitRow{fair, spreadBlocks(fair, fair.Length-g.SelectByLevel(2, 2, 1)), spreadBlocks(fair, fair.Length+g.SelectByLevel(3, 3, 2)), partial}
	panels := g.ShufflePanels(rows[0], rows[1], rows[2], rows[3])
	d := g.NewPanelChoice(panels, "Which %s is measured the right way?", fair.Object)
	for index, row := range rows {
		if acceptsUnevenUnits(row) {
			d.AddBuggyAnswer(AllowsGaps, panels.Letters[index])
		}
	}
	return d.SetHint("The blocks must just touch, from end to end.").
		SetChoiceScaffold(generator.ListYesNo(false), "Can there be gaps between the blocks?").
		AddSolutionLine("%s has gaps.", panels.Letters[1]).IllustrateLine(rows[1]).
		AddSolutionLine("In %s the blocks overlap.", panels.Letters[2]).IllustrateLine(rows[2]).
		AddSolutionLine("%s misses part of the %s.", panels.Letters[3], fair.Object).IllustrateLine(partial).
		AddSolutionLine("%s is right. The blocks just touch, from end to end.", panels.Letters[0]).IllustrateLine(countAlong(fair))
}

func generateSmallerUnit(g *generator.Sampler) *generator.Draft {
	rodLength := g.SelectByLevel(2, 2, g.Pick(2, 3, 3))
	rodCount := g.SampleInt(2, 12/rodLength)
	blocks := newMeasuredRow(sampleObject(g), 0, rodCount*rodLength)
	rods := blocks
	rods.UnitCount, rods.RodLength = rodCount, rodLength
	return g.NewTyped(strconv.Itoa(blocks.Length), "1 rod is %d blocks. How many blocks long is this?", rodLength).SetUnit("blocks").SetDiagram(rods).
		AddBuggyAnswer(IgnoresUnitSize, strconv.Itoa(ignoreUnitSize(rodCount))).SetFeedback(IgnoresUnitSize, "You counted rods. Blocks are smaller, so you need more.").
		SetHint("Count %d blocks for each rod.", rodLength).
		SetChoiceScaffold(generator.ListOptions("More blocks", "More rods"), "Blocks are smaller. Do you need more blocks or more rods?").
		AddSolutionLine("There are {%d} rods.", rodCount).IllustrateLine(rods.Count(0, rodCount)).
		AddSolutionLine("Count by %ds. That is {%d} blocks.", rodLength, blocks.Length).IllustrateLine(diagram.UnitRows{rods.Count(0, rodCount), countAlong(blocks)})
}

func declareInformalLengthsLesson(l *generator.LessonDraft) {
	row := newMeasuredRow(sampleObject(l.Sampler), 0, l.Pick(6, 8))
	started, rods := row, row
	started.UnitCount, rods.UnitCount, rods.RodLength = 2, row.Length/2, 2
	l.AddMeaning("We can measure with blocks.").
		Explore("Tap to lay the blocks.",
			generator.NewView("Start", started.Count(0, 2), "Start at one end. The blocks just touch."),
			generator.NewView("Finish", countAlong(row), "Go to the other end. The %s is %d blocks long.", row.Object, row.Length),
			generator.NewView("Try rods", diagram.UnitRows{countAlong(row), rods.Count(0, rods.UnitCount)}, "Rods are longer. You need only %d.", rods.UnitCount)).
		AddLine("The blocks are our units. They must all be the same size.").
		Ask(generateBlockCount).
		AddLine("Count the units to find the length.")
	l.AddWorkedExample(generateBlockDifference)

	shown := newMeasuredRow(sampleObject(l.Sampler), 0, l.SampleInt(6, 8))
	gapped := spreadBlocks(shown, shown.Length-2)
	l.AddMisconception(AllowsGaps, "How long is the %s?", shown.Object).
		Contrast(
			generator.NewClaim(countAlong(shown), "It is %d blocks long.", shown.Length),
			generator.NewClaim(gapped.Count(0, gapped.UnitCount), "It is %d blocks long.", gapped.UnitCount)).
		AddLine("The gaps were not measured. Leave no gaps.")
	l.AddFadedExample(generateBlockCount, 1)
	l.Level = 2
	l.AddFadedExample(generateBlockDifference, 2)
}
