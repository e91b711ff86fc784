package volume

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Misconceptions about volume.
const (
	MissesHiddenCubes item.MisconceptionID = "misses-hidden-cubes"
	CountsSquares     item.MisconceptionID = "counts-squares-as-cubes"
	AddsMeasurements  item.MisconceptionID = "adds-edges-for-volume"
	StopsAtArea       item.MisconceptionID = "gives-base-area-as-volume"
	TreatsPrismAsBox  item.MisconceptionID = "treats-every-prism-as-a-box"
	ConvertsByHundred item.MisconceptionID = "converts-capacity-by-hundred"
	VolumeIsLitres    item.MisconceptionID = "reads-cubic-units-as-litres"
)

const family item.Family = "volume and capacity"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listCountingMisconceptions(), listFormulaMisconceptions(), listCapacityMisconceptions())
}

func listCountingMisconceptions() []item.Misconception {
	causes := []item.Cause{{Name: "does not see a solid as layers of cubes", Prior: .3}}
	return []item.Misconception{{
		ID: MissesHiddenCubes, Name: "Misses the cubes that are hidden", Family: family, Causes: causes, Prior: .3,
		ParentDescription: "only the cubes that can be seen in a drawing count towards its volume",
		DefaultFeedback:   "Some cubes are hidden behind or under others. Count one layer at a time.",
		ReteachSteps: generator.FormatReteachSteps(
			"20 loose cubes for each pair, and a drawing of a 2 by 2 by 2 block.",
			"Count the 7 cubes that show in the drawing. Hand over exactly 7, and ask for the block. The top back cube has nothing to stand on.",
			"Build it with 8, then lift off the top layer. Each layer has 4. Count the top layer, which is all in view, and then the layers.",
			"Predict, then build: 3 by 2 by 2 (12), 3 by 3 by 2 (18), steps 3, 2 and 1 high and 2 wide (12).",
			"From a drawing, count a 3 by 3 by 3 block (27). An answer of 19 counts only what shows.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "How many cubes are in this solid block?", "How many cubes?").WithDiagram(diagram.NewCubeBox(3, 2, 2)).
				WithSteps("The top layer has 6 cubes.", "!The bottom layer has just the 4 that I can see.", "That makes 10 cubes.").
				WithExplanation("The bottom layer matches the top one.", "The top layer has only 5.", "The bottom layer should not be counted at all.").
				WithCorrection("12", "There are 2 layers of 6.", "2 × 6 = 12."),
			generator.NewExample("Asha", "How many cubes are in this solid?", "How many cubes?").WithDiagram(diagram.NewCubeStack([]int{2, 1}, []int{1, 0})).
				WithSteps("!I only need to count the cubes that show.", "I see one on top and two lower down.", "That makes 3 cubes.").
				WithExplanation("The top cube stands on a hidden one.", "The top cube should be counted twice, as it is higher.", "Only two cubes show.").
				WithCorrection("4", "The bottom layer has 3, and the top layer has 1.", "3 + 1 = 4."),
		),
	}, {
		ID: CountsSquares, Name: "Counts the visible squares as cubes", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "the volume of a block is the number of squares that show on its faces",
		DefaultFeedback:   "One cube can show two or three squares. Count the cubes in a layer, and then the layers.",
		ReteachSteps: generator.FormatReteachSteps(
			"loose cubes and some small stickers.",
			"Hold up one cube, corner first. Count the 3 squares that show. Ask whether you are holding 3 cubes.",
			"Build a 2 by 2 by 2 block and put a sticker on each of the 12 squares in view. Take it apart: some cubes have 2 or 3 stickers, and one has none.",
			"Say the cubes in one layer, then in all: 4 by 2 by 2 (8, 16), 3 by 3 by 2 (9, 18).",
			"From a drawing, count a 4 by 3 by 2 block (24). An answer of 26 counts squares.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Lou", "How many cubes are in this solid block?", "How many cubes?").WithDiagram(diagram.NewCubeBox(2, 2, 2)).
				WithSteps("I see 4 squares on the front.", "I see 4 on the top and 4 on the side.", "!So there are 12 cubes.").
				WithExplanation("Some cubes show more than one square.", "The back and the bottom should be added on too.", "The front has 6 squares.").
				WithCorrection("8", "There are 2 layers of 4.", "2 × 4 = 8."),
			generator.NewExample("Ezra", "How many cubes are in this row?", "How many cubes?").WithDiagram(diagram.NewCubeBox(4, 1, 1)).
				WithSteps("!Each square that I see is one cube.", "4 + 4 + 1 = 9.", "So there are 9 cubes.").
				WithExplanation("Each cube shows its front and its top.", "Each square is two cubes.", "The square at the end should count as 4 of them.").
				WithCorrection("4", "Point to each whole cube once.", "There are 4."),
		),
	}}
}

func listFormulaMisconceptions() []item.Misconception {
	causes := []item.Cause{{Name: "combines measurements without thinking of layers", Prior: .25}}
	return []item.Misconception{{
		ID: AddsMeasurements, Name: "Adds the measurements to get a volume", Family: family, Causes: causes, Prior: .15,
		ParentDescription: "the volume of a box 4 cm by 3 cm by 2 cm is 4 + 3 + 2",
		DefaultFeedback:   "Adding lengths does not count cubes. Find one layer, then multiply by the number of layers.",
		ReteachSteps: generator.FormatReteachSteps(
			"centimetre cubes and an open box 4 cm by 3 cm by 2 cm.",
			"Add the edges to get 9. Hand over 9 cubes to fill the box. They do not even cover its base.",
			"Lay a row of 4, then 3 rows, then 2 layers. Write 4 × 3 × 2 as you go: each number says how many of the last thing.",
			"Say one layer, then the volume: 5 by 2 by 3 (10, 30), 4 by 4 by 2 (16, 32), 6 by 3 by 4 (18, 72).",
			"Find the volume of a box 5 cm by 4 cm by 3 cm (60 cm³).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Gus", "What is the volume of this box?", "What is the volume, in cm³?").WithDiagram(newBox(5, 4, 3, "cm")).
				WithSteps("The edges are 5 cm, 4 cm and 3 cm.", "!I add them: 5 + 4 + 3 = 12.", "The volume is 12 cm³.").
				WithExplanation("There are 3 layers, each with 4 rows of 5.", "All twelve of the edges should be added, not just three.", "Only two edges are needed.").
				WithCorrection("60", "One layer has 5 × 4 = 20 cubes.", "20 × 3 = 60."),
			generator.NewExample("Nia", "A prism is 6 cm long. Its cross-section has an area of 10 cm². What is its volume?", "What is the volume, in cm³?").
				WithSteps("A slice 1 cm thick holds 10 cubes.", "There are 6 slices.", "!So the volume is 10 + 6 = 16 cm³.").
				WithExplanation("Each of the 6 slices holds 10.", "The 6 should be taken from the 10.", "There are 10 slices.").
				WithCorrection("60", "There are 6 slices of 10 cubes.", "6 × 10 = 60."),
		),
	}, {
		ID: StopsAtArea, Name: "Gives the area of the base as the volume", Family: family, Causes: causes, Prior: .15,
		ParentDescription: "volume is length times width, just as area is",
		DefaultFeedback:   "That counts just one layer. Use the height too.",
		ReteachSteps: generator.FormatReteachSteps(
			"a flat tray and a tall box with the same base, and some cubes.",
			"Work out length times width for both, and get the same number. Ask whether they hold the same amount.",
			"Cover each base with cubes: that is the number you found. Now count how many layers fit in each, and multiply.",
			"The base is 4 cm by 5 cm. Find the volume for a height of 1 cm (20), 3 cm (60) and 10 cm (200).",
			"Find the volume of a box 6 cm by 5 cm by 4 cm (120 cm³). An answer of 30 is one layer.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Kit", "What is the volume of this box?", "What is the volume, in cm³?").WithDiagram(newBox(6, 4, 3, "cm")).
				WithSteps("The base is 6 cm by 4 cm.", "6 × 4 = 24.", "!So the volume is 24 cm³.").
				WithExplanation("That fills only the bottom layer.", "The height should be added on to the 24.", "The base is 6 by 3.").
				WithCorrection("72", "There are 3 layers of 24.", "24 × 3 = 72."),
			generator.NewExample("Uma", "A room is 5 m long, 4 m wide and 3 m high. What is its volume?", "What is the volume, in m³?").
				WithSteps("!Volume is length times width.", "5 × 4 = 20.", "The volume is 20 m³.").
				WithExplanation("That gives the area of the floor.", "Volume is width times height.", "That gives the distance round the room.").
				WithCorrection("60", "The floor is 20 m², and the room is 3 m high.", "20 × 3 = 60."),
		),
	}, {
		ID: TreatsPrismAsBox, Name: "Multiplies three edges for every prism", Family: family, Causes: causes, Prior: .35,
		ParentDescription: "the volume of a triangular prism is base × height × length, with no halving",
		DefaultFeedback:   "That is the volume of a full box. Find the area of the real cross-section first.",
		ReteachSteps: generator.FormatReteachSteps(
			"a block of modelling clay 4 cm by 3 cm by 5 cm, and some thread.",
			"Work out 60 cm³. Cut it from corner to corner, and multiply the same three edges for one piece. Ask how half can still be 60.",
			"Print the end of the piece on grid paper: 6 squares, not 12. Always name the cross-section and find its area before using the length.",
			"Give the area, then the volume, for a length of 10: a triangle 6 by 4 (12, 120), a rectangle 6 by 4 (24, 240), a triangle 5 by 2 (5, 50).",
			"A prism 7 cm long has a triangle of base 8 cm and height 3 cm. Find its volume (84 cm³).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "What is the volume of this prism?", "What is the volume, in cm³?").WithDiagram(diagram.NewMeasuredPrism(diagram.WedgeProfile, 6, 4, 5, "cm")).
				WithSteps("I need the area of the front face.", "!That is 6 × 4 = 24 cm².", "24 × 5 = 120, so it is 120 cm³.").
				WithExplanation("A triangle is half of its rectangle.", "The front face is 6 + 4.", "The front face should be doubled, for the two ends.").
				WithCorrection("60", "The triangle is 6 × 4 ÷ 2 = 12 cm².", "12 × 5 = 60."),
			generator.NewExample("Jett", "What is the volume of this tent?", "What is the volume, in m³?").WithDiagram(diagram.NewMeasuredPrism(diagram.TentProfile, 3, 2, 4, "m")).
				WithSteps("!For any prism, I multiply the three numbers.", "3 × 2 × 4 = 24.", "The volume is 24 m³.").
				WithExplanation("That works only when the end is a rectangle.", "For any prism, the three numbers should be added together.", "A tent is not a prism.").
				WithCorrection("12", "The triangle is 3 × 2 ÷ 2 = 3 m².", "3 × 4 = 12."),
		),
	}}
}
