package measures

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const measuringFamily item.Family = "measuring-with-units"

var (
	repeatedUnitCause = item.Cause{Name: "Does not see a measurement as a count of equal units", Prior: .25}
	unreadScaleCause  = item.Cause{Name: "Does not work out what a space on a scale is worth", Prior: .3}
)

func listMeasuringMisconceptions() []item.Misconception {
	ruler, pencil := diagram.Ruler{End: 120}, newMeasuredRow(diagram.Pencil, 0, 7)
	newAmounts := func(method diagram.AmountMethod, first, second diagram.Amount) diagram.Amounts {
		return diagram.Amounts{Method: method, Items: []diagram.Amount{first, second}}
	}
	return []item.Misconception{{
		ID: AllowsGaps, Name: "Measures with gaps or overlaps", Family: measuringFamily, Prior: .25, Causes: []item.Cause{repeatedUnitCause},
		ParentDescription: "blocks only need to reach from one end to the other, even with gaps or overlaps",
		DefaultFeedback:   "Look between the blocks. They must just touch.",
		ReteachSteps: generator.FormatReteachSteps(
			"equal paper strips and a tub of blocks.",
			"Measure a strip with 4 spread-out blocks, then with 7 that touch. Ask whether the strip grew.",
			"Colour the parts of the strip that the 4 blocks miss. Those parts were never counted. Push the blocks together and fill the rest. Show that overlapping counts a part twice.",
			"Both partners measure the same book, pencil and shoe (their counts should match). If not, hunt for the gap.",
			"Measure a strip that is 6 blocks long (6). Watch that the blocks touch."),
		Examples: generator.ListExamples(
			generator.NewExample("Max", "How many blocks long is the pencil?", "How many blocks is it really?").WithDiagram(diagram.UnitRows{spreadBlocks(pencil, 5), pencil}).
				WithSteps("I start at one end.", "!I spread out 5 blocks to reach the other end.", "It is 5 blocks long.").
				WithExplanation("There must be no gaps.", "Start in the middle.", "The gaps should be bigger.").WithCorrection("7", "Use the row where the blocks touch.", "It is 7 blocks long."),
			generator.NewExample("Evie", "How long is the pencil, in blocks?", "How many blocks is it really?").WithDiagram(diagram.UnitRows{spreadBlocks(pencil, 10), pencil}).
				WithSteps("!I squeeze in more by overlapping them.", "I count 10 blocks.", "It is 10 blocks long.").
				WithExplanation("Some parts get counted twice.", "Even more blocks should be squeezed in.", "Leave small gaps.").WithCorrection("7", "Use the row where the blocks just touch.", "It is 7 blocks long.")),
	}, {
		ID: IgnoresUnitSize, Name: "Counts units without regard to their size", Family: measuringFamily, Prior: .2, Causes: []item.Cause{repeatedUnitCause},
		ParentDescription: "a length has one number whatever it is measured with, so that 4 rods is also 4 blocks",
		DefaultFeedback:   "The units are different sizes. You need more of the smaller one.",
		ReteachSteps: generator.FormatReteachSteps(
			"blocks, and rods made of two blocks.",
			"Measure a book as 4 rods. Hand over 4 blocks and ask a pupil to reach the end with them.",
			"Snap each rod in two. The length stays, but the count doubles. Always say the unit with the number: 4 rods, 8 blocks.",
			"Measure in rods, predict the blocks, then check: 3 rods (6 blocks), 5 rods (10 blocks).",
			"A ribbon is 6 rods long. How many blocks? (12)."),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "1 rod is 2 blocks. How many blocks long is the ribbon?", "How many blocks long is it?").
				WithDiagram(diagram.UnitRow{Object: diagram.Ribbon, Length: 8, UnitCount: 4, RodLength: 2}).
				WithSteps("I count the rods.", "There are 4.", "!So it is 4 blocks long.").
				WithExplanation("Each rod is worth 2 blocks.", "There are really 5 rods.", "Blocks are smaller, so use fewer.").WithCorrection("8", "Count by twos: 2, 4, 6, 8.", "It is 8 blocks long."),
			generator.NewExample("Sofia", "1 rod is 3 blocks. How many blocks long is the straw?", "How many blocks long is it?").
				WithDiagram(diagram.UnitRow{Object: diagram.Straw, Length: 9, UnitCount: 3, RodLength: 3}).
				WithSteps("!The size of the unit does not matter.", "I count 3 rods.", "It is 3 blocks long.").
				WithExplanation("Smaller units give a bigger count.", "Smaller units give a smaller count.", "Add 3 to the count.").WithCorrection("9", "Count by threes: 3, 6, 9.", "It is 9 blocks long.")),
	}, {
		ID: JudgesByLooks, Name: "Judges mass or capacity by looks", Family: measuringFamily, Prior: .3,
		ParentDescription: "the taller jar always holds more, and the bigger box is always heavier",
		DefaultFeedback:   "Looks can trick you. Use the cups or the balance.",
		ReteachSteps: generator.FormatReteachSteps(
			"a tall thin vase, a wide tub, rice, a cup, a balance, a big empty box and a stone.",
			"Take a vote on which holds more. Fill the vase, pour it into the tub, and look at the room that is left.",
			"Fill each with cups and count: wide matters as well as tall. Put the box and the stone on the balance: what a thing is made of matters as well as its size.",
			"Guess, then measure two containers and two objects (the one with more cups holds more; the lower side is heavier).",
			"A tall jar holds 4 cups and a short jar holds 6. Which holds more? (the short jar)."),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "Which jar holds more?", "Which jar really holds more?").WithDiagram(newAmounts(diagram.ByCups, diagram.Amount{Height: 6, UnitCount: 5}, diagram.Amount{Height: 2, UnitCount: 8})).
				WithSteps("Jar A is taller.", "!A taller jar always holds more.", "Jar A holds more.").
				WithExplanation("Count the cups to find out.", "A shorter jar always holds more.", "All jars hold the same.").
				WithCorrection("Jar B", "Jar A holds 5 cups. Jar B holds 8.", "Jar B holds more.").WithOptions("Jar A", "Jar B"),
			generator.NewExample("Yara", "Which box is heavier?", "Which box is really heavier?").WithDiagram(newAmounts(diagram.ByBalance, diagram.Amount{Height: 2, UnitCount: 6}, diagram.Amount{Height: 6, UnitCount: 2})).
				WithSteps("I look at the two boxes.", "Box B is bigger.", "!So Box B is heavier.").
				WithExplanation("The heavier side goes down.", "The heavier side goes up.", "Small boxes are always heavier.").
				WithCorrection("Box A", "The side with Box A is down.", "Box A is heavier.").WithOptions("Box A", "Box B")),
	}, {
		ID: ReadsFarEnd, Name: "Reads the far end, wherever the object starts", Family: measuringFamily, Prior: .35, Causes: []item.Cause{repeatedUnitCause},
		ParentDescription: "a length is the number at the far end, so that a pencil from 2 cm to 9 cm is 9 cm long",
		DefaultFeedback:   "Look at where it starts. Count only the spaces that it covers.",
		ReteachSteps: generator.FormatReteachSteps(
			"rulers, centimetre cubes and a crayon for each pair.",
			"Measure the crayon from 0. Slide it along 5 cm and read its far end again. Ask whether it grew.",
			"Lay cubes beside the crayon, and slide them with it. The count never changes. The end number counts spaces from 0, so take off the empty ones before the start.",
			"Place a strip and find its length: from 2 to 9 (7 cm), from 5 to 11 (6 cm), from 1 to 10 (9 cm).",
			"A leaf lies from 3 cm to 8 cm. How long is it? (5 cm). An answer of 8 cm reads the far end."),
		Examples: generator.ListExamples(
			generator.NewExample("Mila", "How long is the pencil?", "How many centimetres long is it?").WithDiagram(ruler.AddObject(diagram.Pencil, 20, 90)).
				WithSteps("I look at the tip.", "It is at 9.", "!So the pencil is 9 cm long.").
				WithExplanation("It does not start at 0.", "Its tip is at 10.", "The 2 should be added to the 9.").WithCorrection("7", "Count the spaces from 2 to 9.", "It is 7 cm long."),
			generator.NewExample("Hugo", "How many blocks long is the crayon?", "How many blocks long is it?").WithDiagram(newMeasuredRow(diagram.Crayon, 3, 5)).
				WithSteps("!I start counting at the first block in the row.", "I stop at the tip, on 8.", "It is 8 blocks long.").
				WithExplanation("Count only the blocks under it.", "Count only the blocks before it.", "Count one more at the end.").WithCorrection("5", "Start where the crayon starts.", "It is 5 blocks long.")),
	}, {
		ID: CountsMarks, Name: "Counts marks, not spaces", Family: measuringFamily, Prior: .25, Causes: []item.Cause{repeatedUnitCause, unreadScaleCause},
		ParentDescription: "you measure by counting the little lines, and not the spaces between them",
		DefaultFeedback:   "The spaces are the units. Count the spaces, not the marks.",
		ReteachSteps: generator.FormatReteachSteps(
			"rulers, centimetre cubes, and a drawn scale from 0 to 100 with five spaces.",
			"Put one cube on a ruler and count the marks that it touches: 1, 2. Ask whether it is 2 cm long.",
			"Colour each space in turn, and count as your finger slides across it. A mark only shows where a space ends. On the scale, 4 small marks make 5 spaces, so each is 20.",
			"Slide and count the spaces: from 3 to 8 (5); from 0 to 100 with 3 marks between (4 spaces of 25).",
			"A stick lies from 4 cm to 10 cm. How long is it? (6 cm). An answer of 7 cm counts marks."),
		Examples: generator.ListExamples(
			generator.NewExample("Ivy", "How long is the ribbon?", "How many centimetres long is it?").WithDiagram(ruler.AddObject(diagram.Ribbon, 30, 80)).
				WithSteps("It goes from 3 to 8.", "!I count the marks: 3, 4, 5, 6, 7 and 8.", "That is six marks, so it is 6 cm.").
				WithExplanation("A centimetre is a space, not a mark.", "Neither of the end marks should be counted.", "The length is the last number.").
				WithCorrection("5", "There are 5 spaces from 3 to 8.", "It is 5 cm long."),
			generator.NewExample("Remy", "How long is the straw?", "How many centimetres long is it?").WithDiagram(ruler.AddObject(diagram.Straw, 0, 60)).
				WithSteps("!I say 1 at the very first mark.", "I count each mark up to the end.", "It is 7 cm long.").
				WithExplanation("Say 1 at the end of the first space.", "Say 2 at the first mark.", "Start counting from the other end of the straw.").
				WithCorrection("6", "The first mark is 0. There are 6 spaces after it.", "It is 6 cm long.")),
	}, {
		ID: CountsMarksAsOnes, Name: "Counts each small mark as one", Family: measuringFamily, Prior: .35, Causes: []item.Cause{unreadScaleCause},
		ParentDescription: "every small mark is worth 1, so that two marks past 100 g is always 102 g",
		DefaultFeedback:   "Check your counting. It must land on the next number on the scale.",
		ReteachSteps: generator.FormatReteachSteps(
			"a measuring jug, and drawn scales from 100 to 200 with 2, 4 and 5 spaces.",
			"Count the five spaces aloud: 101, 102, 103, 104, 105. Point to the 200 that is printed there.",
			"The spaces share the 100 between the two numbers. Count the spaces and divide: 100 ÷ 5 = 20. Count on by twenties, and land on 200.",
			"Find one space, then the first mark past 100: with 2 spaces (50, 150), 4 spaces (25, 125), 10 spaces (10, 110).",
			"There are 5 spaces from 0 to 50. What is the third mark? (30). An answer of 3 counts by ones."),
		Examples: generator.ListExamples(
			generator.NewExample("Max", "How much water is in the jug?", "How many millilitres is it?").WithDiagram(newJug(500, 100, 50).WithReading(250)).
				WithSteps("The water is 1 mark past 200.", "!Each mark is 1 mL more.", "There is 201 mL.").
				WithExplanation("That mark is halfway to 300.", "Each mark is 10 mL more.", "The marks should be counted down from 200.").WithCorrection("250", "Two spaces make 100 mL, so each is 50 mL.", "200 + 50 = 250 mL."),
			generator.NewExample("Evie", "What mass does the scale show?", "How many grams is it?").WithDiagram(newScale(gram, 400, 100, 50).WithReading(150)).
				WithSteps("The pointer has passed 100.", "It is at the next mark.", "!The next number after 100 is 101, so it is 101 g.").
				WithExplanation("Each space here is 50 g.", "Each space here is 100 g.", "It has passed 200.").WithCorrection("150", "The mark is halfway from 100 to 200.", "100 + 50 = 150 g.")),
	}, {
		ID: StopsAtNumberedMark, Name: "Reads only the numbered marks", Family: measuringFamily, Prior: .15, Causes: []item.Cause{unreadScaleCause},
		ParentDescription: "a reading must be one of the printed numbers, so the part past the last number is left out",
		DefaultFeedback:   "It has gone past that number. Count on the extra part too.",
		ReteachSteps: generator.FormatReteachSteps(
			"two measuring jugs and water.",
			"Fill one jug to 200 mL and the other to 250 mL. Call them both 200, and ask who would like which share.",
			"Every mark has a value, even if there is no room to print it. Write the missing numbers on tape beside the marks, and read the jugs again.",
			"One pours to a mark with no number, and the other reads it: halfway from 300 to 400 (350), halfway from 0 to 100 (50).",
			"The water is halfway from 400 to 500. How much is there? (450 mL)."),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "How much water is in the jug?", "How many millilitres is it?").WithDiagram(newJug(1000, 200, 100).WithReading(700)).
				WithSteps("I find the top of the water.", "The last number under it is 600.", "!So there is 600 mL.").
				WithExplanation("The water goes above 600.", "Use the number above the water, 800.", "Add 1 for the mark.").WithCorrection("700", "The water is halfway from 600 to 800.", "600 + 100 = 700 mL."),
			generator.NewExample("Sofia", "What mass does the scale show?", "How many kilograms is it?").WithDiagram(newScale(kilogram, 60, 10, 5).WithReading(35)).
				WithSteps("!Marks with no number do not count.", "The pointer has passed 30.", "It shows 30 kg.").
				WithExplanation("Every mark has a value.", "The pointer has passed 40.", "Those marks are grams.").WithCorrection("35", "The pointer is halfway from 30 to 40.", "30 + 5 = 35 kg.")),
	}}
}
