package volume

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/solids"
)

func defineCountCubes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "count-cubes", Name: "Volume by counting cubes", Topic: item.Volume, Year: 5,
		Description:    "Finds the volume of a solid made of cubes, layer by layer, including hidden cubes.",
		Prerequisites:  []item.SkillID{"area-by-counting", "times-tables", "faces-edges-vertices"},
		Codes:          generator.ParseCodes("AC9M7M02", "5.MD.C.4"),
		Misconceptions: []item.MisconceptionID{MissesHiddenCubes, CountsSquares},
		HomeActivity: "Build a block from sugar cubes or toy bricks while your child looks away. Ask how many are in it without touching it. " +
			"Check by lifting off one layer at a time.",
		GenerateLesson: generator.NewLesson(declareCountCubesLesson),
	},
		generator.NewTemplate("block", "counting the cubes in a block", generateBlockCount),
		generator.NewTemplate("towers", "counting the cubes in an uneven stack", generateStackCount),
		generator.NewTemplate("complete", "finding the cubes needed to finish a block", generateCompletion),
		generator.NewTemplate("layers", "finding the number of layers from a volume", generateLayerCount).AtLevels(2, 3),
	)
}

// listLayerCounts returns the number of cubes in each layer of stack, from the bottom, and their total.
func listLayerCounts(stack diagram.CubeStack) (counts []string, total int) {
	for layer := 1; layer <= stack.MaxHeight(); layer++ {
		count := len(slices.DeleteFunc(slices.Concat(stack.Heights...), func(height int) bool { return height < layer }))
		counts, total = append(counts, strconv.Itoa(count)), total+count
	}
	return counts, total
}

// newCubeCount starts a question that asks for the volume of stack.
func newCubeCount(g *generator.Sampler, stack diagram.CubeStack) *generator.Draft {
	_, total := listLayerCounts(stack)
	d := g.NewTyped(strconv.Itoa(total), "How many cubes are in this solid? It has no hidden gaps.")
	if g.Level > 1 {
		d.SetPrompt("This solid is made of 1\u00a0cm³ cubes, with no hidden gaps. What is its volume?").SetUnit("cm³")
	}
	return d.SetDiagram(stack).
		AddBuggyAnswer(MissesHiddenCubes, strconv.Itoa(countVisibleCubes(stack))).AddBuggyAnswer(CountsSquares, strconv.Itoa(countVisibleSquares(stack))).
		SetFeedback(MissesHiddenCubes, "That is how many cubes you can see. Others are hidden underneath, holding them up.").
		SetFeedback(CountsSquares, "That is how many squares you can see. One cube can show two or three squares, or none.").RequireDiagnostic()
}

func sampleBlock(g *generator.Sampler) (columnCount, rowCount, height int) {
	return g.SampleInt(g.Level+1, 2*g.Level+2), g.SampleInt(2, g.Level+2), g.SampleInt(max(2, g.Level), g.Level+2)
}

func generateBlockCount(g *generator.Sampler) *generator.Draft {
	columnCount, rowCount, height := sampleBlock(g)
	block, layerSize := diagram.NewCubeBox(columnCount, rowCount, height), columnCount*rowCount
	return newCubeCount(g, block).
		SetHint("The top layer has %d rows of %d cubes. Every layer is the same.", rowCount, columnCount).IllustrateHint(block.MarkLayer(height)).
		SetScaffold(strconv.Itoa(layerSize), "How many cubes are in the top layer?").
		AddSolutionLine("One layer has %d rows of %d: %[1]d × %[2]d = {%d} cubes.", rowCount, columnCount, layerSize).IllustrateLine(block.MarkLayer(height)).
		AddSolutionLine("Count the layers: {%d}.", height).IllustrateLine(block.Separate()).
		AddSolutionLine("%d × %d = {%d} cubes.", height, layerSize, height*layerSize)
}

func sampleTowers(g *generator.Sampler) diagram.CubeStack {
	return solids.SampleStack(g, g.SelectByLevel(g.SampleInt(2, 3), 3, 4), g.SelectByLevel(2, g.SampleInt(2, 3), 3), g.SelectByLevel(g.SampleInt(2, 3), 3, 4))
}

func generateStackCount(g *generator.Sampler) *generator.Draft {
	stack := sampleTowers(g)
	counts, total := listLayerCounts(stack)
	return newCubeCount(g, stack).
		SetHint("Count each of the %d layers. Every tower starts in the bottom layer, even if that cube is hidden.", len(counts)).
		SetScaffold(counts[0], "How many cubes are in the bottom layer?").
		AddSolutionLine("Lift the layers apart. The bottom layer has {%s} cubes.", counts[0]).IllustrateLine(stack.Separate().MarkLayer(1)).
		AddSolutionLine("The next layer has {%s}.", counts[1]).IllustrateLine(stack.Separate().MarkLayer(2)).
		AddSolutionLine("Add all the layers: %s = {%d} cubes.", strings.Join(counts, " + "), total).IllustrateLine(stack.Separate())
}

func generateCompletion(g *generator.Sampler) *generator.Draft {
	stack := sampleTowers(g)
	counts, total := listLayerCounts(stack)
	columnCount, rowCount, height := len(stack.Heights[0]), len(stack.Heights), stack.MaxHeight()
	volume := columnCount * rowCount * height
	return g.NewTyped(strconv.Itoa(volume-total), "%s is building a solid block, %d cubes across, %d deep and %d high. How many more cubes are needed?", g.SampleName(), columnCount, rowCount, height).SetDiagram(stack).
		AddBuggyAnswer(MissesHiddenCubes, strconv.Itoa(volume-countVisibleCubes(stack))).
		SetFeedback(MissesHiddenCubes, "Some cubes that are already there are hidden under others. Count those too.").
		SetHint("The finished block has %d layers, each with %d rows of %d. Compare that with the cubes so far.", height, rowCount, columnCount).
		SetScaffold(strconv.Itoa(volume), "How many cubes will the finished block have?").
		AddSolutionLine("The finished block has %d × %d × %d = {%d} cubes.", columnCount, rowCount, height, volume).IllustrateLine(diagram.NewCubeBox(columnCount, rowCount, height)).
		AddSolutionLine("Layer by layer, there are %s = {%d} so far.", strings.Join(counts, " + "), total).IllustrateLine(stack.Separate()).
		AddSolutionLine("%d − %d = {%d} more.", volume, total, volume-total).RequireDiagnostic()
}

func generateLayerCount(g *generator.Sampler) *generator.Draft {
	columnCount, rowCount, height := sampleBlock(g)
	layer, layerSize := diagram.NewCubeBox(columnCount, rowCount, 1), columnCount*rowCount
	return g.NewTyped(strconv.Itoa(height), "%s uses %d cubes to build a solid block. This is its bottom layer. How many layers does the block have?", g.SampleName(), height*layerSize).SetDiagram(layer).
		SetHint("Count the cubes in this layer. How many layers like it use up %d cubes?", height*layerSize).
		SetScaffold(strconv.Itoa(layerSize), "How many cubes are in one layer?").
		AddSolutionLine("One layer has %d × %d = {%d} cubes.", rowCount, columnCount, layerSize).IllustrateLine(layer.MarkLayer(1)).
		AddSolutionLine("%d ÷ %d = {%d} layers.", height*layerSize, layerSize, height).IllustrateLine(diagram.NewCubeBox(columnCount, rowCount, height).MarkLayer(1))
}

func declareCountCubesLesson(l *generator.LessonDraft) {
	columnCount := l.SampleInt(3, 5)
	block := diagram.NewCubeBox(columnCount, 2, 3)
	l.AddMeaning("Volume is how much space a solid takes up.").
		Explore("Build a block from cubes. Count as it grows.",
			generator.NewView("One cube", diagram.NewCubeBox(1, 1, 1), "A cube with 1 cm edges is one cubic centimetre: 1 cm³."),
			generator.NewView("A row", diagram.NewCubeBox(columnCount, 1, 1), "One row has %d cubes.", columnCount),
			generator.NewView("A layer", diagram.NewCubeBox(columnCount, 2, 1), "2 rows make a layer of %d cubes.", 2*columnCount),
			generator.NewView("Three layers", block.Separate(), "3 layers have 3 × %d = %d cubes.", 2*columnCount, 6*columnCount),
			generator.NewView("Stacked", block, "Some cubes are hidden now, but there are still %d.", 6*columnCount)).
		AddLine("We measure volume by counting the cubes that fill the solid.").
		Ask(generateStackCount).
		AddLine("A cube cannot float, so look for hidden ones under it.")
	l.AddWorkedExample(generateBlockCount)
	small := diagram.NewCubeBox(2, 2, 2)
	l.AddMisconception(MissesHiddenCubes, "How many cubes are in this block?").
		Contrast(
			generator.NewClaim(small.Separate(), "2 layers of 4. There are 8."),
			generator.NewClaim(small, "I can see 7, so there are 7.")).
		AddLine("One cube is hidden at the back, holding up the cube above it.").
		AddLine("Counting in layers finds the hidden cubes too.")
	l.AddFadedExample(generateBlockCount, 2)
	l.AddFadedExample(generateStackCount, 3)
}
