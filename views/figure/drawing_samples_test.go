package figure

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// drawingSample is a diagram, with the number of elements in its SVG that match each of some selectors.
type drawingSample struct {
	name            string
	source          diagram.Source
	countBySelector map[string]int
}

// listDrawingSamples returns typical and extreme examples of every figure that is laid out as a drawing.
func listDrawingSamples() []drawingSample {
	const a, b, c, mark, gone = diagram.Primary, diagram.Secondary, diagram.Tertiary, diagram.Highlighted, diagram.Removed
	type counts = map[string]int
	bar := generator.NewBar
	tree := diagram.NewFactorTree(60).SplitLeaf(60, 6).SplitToPrimes()
	steps := diagram.NewSteps("20 − [(2 + 1)] × 2²", "20 − 3 × [2²]", "20 − [3 × 4]", "[20 − 12]", "8")
	percent := diagram.NewDoubleNumberLine("Per cent", "Dollars", 100).WithPair(100, "100%", "$80")
	return []drawingSample{
		{"bars added", generator.NewBarDiagram(bar(2, 8).AddParts(3, b).WithLabel("5/8"), bar(7, 8).RemoveParts(2).WithPartLabel("1/8")), counts{".tone-a": 7, ".tone-b": 3, ".tone-gone": 2}},
		{"bars cut", generator.NewBarDiagram(bar(2, 3).WithLabel("2/3"), bar(2, 3).CutParts(4).WithLabel("8/12"), bar(3, 8).CutParts(6).WithLabel("37.5%")), counts{"rect": 63, ".tone-a": 28}},
		{"bars grouped", generator.NewImproperBar(12, 4).NumberGroups(3, 4).AddBrace(0, 12, "3 wholes").WithTone(9, 3, mark), counts{"rect": 12, "text": 5, ".tone-mark": 3}},
		{"bars extreme", generator.NewBarDiagram(generator.NewImproperBar(43, 8).WithLabel("5 3/8").NumberGroups(2, 21), generator.NewUnequalBar(1, 1, 3, 2, 2).AddParts(1, c).WithLabel("Annabelle")), counts{"rect": 52}},
		{"circles", generator.NewCircleDiagram(bar(3, 4).CutParts(2).WithLabel("6/8"), generator.NewUnequalBar(1, 5, 1, 1, 2).AddParts(1, b)), counts{".piece": 12, ".tone-a": 7}},
		{"circle", generator.NewCircleDiagram(bar(4, 6).RemoveParts(1).WithPartLabel("1/6")), counts{".tone-a": 3, ".tone-gone": 1}},
		{"circles extreme", generator.NewCircleDiagram(generator.NewImproperBar(17, 3).WithLabel("5 2/3"), bar(1, 1), bar(5, 24).WithLabel("5/24")), counts{".piece": 43, ".tone-a": 23}},
		{"part-whole", diagram.NewBarModel("").AddPart(30, "30", a).AddPart(70, "?", b).WithTotal("100"), counts{`.tone-a[width="102"]`: 1, `.tone-b[x="102"][width="238"]`: 1}},
		{"comparison", diagram.NewBarModel("Mia").AddPart(85, "85", a).AddRow("Oliver").AddPart(60, "60", b).AddDifference(25, "?").WithGrandTotal("145"), counts{".dashed": 1, "text": 6}},
		{"ratio", diagram.NewBarModel("Red").AddUnits(3, 8, "$8", a).AddBrace(0, 1, "?").AddRow("Blue").AddUnits(5, 8, "$8", b).WithGrandTotal("$64"), counts{".tone-a": 3, `text:contains("$8")`: 8}},
		{"discount", diagram.NewBarModel("").AddUnits(8, 1250, "$12.50", a).AddUnits(2, 1250, "", gone).WithTotal("$125").AddBrace(0, 1, "You pay ?").AddBrace(1, 1, "20% off"), counts{"rect": 10, `text:contains("$12.50")`: 1}},
		{"bar model extreme", diagram.NewBarModel("Sale price").AddPart(2, "$2", a).AddPart(3, "$3", b).AddPart(990, "$990", c).AddPart(5, "$5", mark).AddRow("Cost").AddUnits(30, 25, "1/30", a).WithTotal("1 whole").WithGrandTotal("$1750.00"), counts{"rect": 34}},
		{"area", diagram.NewProductModel(23, 48).WorkCell(2), counts{"rect": 4, `text:contains("800"), text:contains("160"), text:contains("120")`: 3, `text:contains("24")`: 0}},
		{"area division", diagram.NewAreaModel("4", "100 + 20 + 3").RevealCells(3).HideColumns(1).HighlightCell(1).WithTotal("400 + 80 + 12 = 492"), counts{`text:contains("?")`: 2}},
		{"area extreme", diagram.NewProductModel(987, 9876).WorkCell(11).WithTotal("987 × 9876 = ?"), counts{"rect": 12}},
		{"area fractions", diagram.NewAreaModel("1 + 2/3", "2 + 1/4").WorkCell(3), counts{"rect": 4}},
		{"square", diagram.NewSquareModel("?", "49"), counts{`rect[width="130"][height="130"]`: 1}},
		{"unit square", diagram.NewUnitSquare(3, 4, "3/4").WithRows(2, 3, "2/3"), counts{`.tone-mark[width="135"][height="120"]`: 1}},
		{"tenths", diagram.NewUnitSquare(1, 10, "0.1").WithRows(7, 10, "0.7"), counts{`.tone-mark[width="18"][height="126"]`: 1}},
		{"balance", diagram.NewBalance("8|4", "□|5").WithTone(mark, 2).WithTotals("12", "12"), counts{`rect[y="-44"]`: 4}},
		{"balance tilted", diagram.NewBalance("8 + 4", "12 + 5"), counts{`.tone-a[y="-58"]`: 1, `.tone-b[y="-30"]`: 1, `text:contains("<")`: 1}},
		{"balance extreme", diagram.NewBalance("1|2|3|1/2|5|100", "120 × 35 ÷ 100").WithTilt(diagram.TiltHeld).WithTone(gone, 1).WithTotals("109 1/2", "?"), counts{"rect.backdrop": 2}},
		{"double line start", percent.WithPair(30, "30%", "?"), counts{"text": 8}},
		{"double line", percent.WithSteps(10).WithPair(10, "10%", "$8").WithPair(30, "30%", "?").AddArrow(100, 10, "÷ 10").AddArrow(10, 30, "× 3").HighlightPair(30), counts{".operation": 4, ".tone-mark": 2}},
		{"double line extreme", percent.WithPair(1, "1%", "$0.80").WithPair(3, "3%", "$2.40").WithPair(99, "99%", "$79.20").AddArrow(100, 1, "÷ 100").AddArrow(1, 3, "× 3"), counts{".operation": 4}},
		{"ratio table", diagram.NewTable("").AddRow("Red|2|6").AddRow("Blue|3|?").WithRowHeadings().ScaleColumns(1, 2, "× 3").WithTone(1, 2, mark), counts{".piece": 6, ".backdrop": 2, ".operation": 2}},
		{"rate table", diagram.NewTable("Pens|Cost").AddRow("4|$6").AddRow("1|$1.50").AddRow("10|?").ScaleRows(1, 2, "÷ 4").ScaleRows(2, 3, "× 10"), counts{".arrow": 4}},
		{"table extreme", diagram.NewTable("In|1|2|3|4|5|6|7").AddRow("Out|1/2|1|1 1/2|2|2 1/2|3|?").WithRowHeadings().AddArrow(diagram.EdgeBottom, 1, 2, "+ 1/2").AddArrow(diagram.EdgeBottom, 2, 3, "+ 1/2").AddArrow(diagram.EdgeRight, 0, 1, "÷ 2").WithColumnTone(4, gone), counts{".tone-gone": 2}},
		{"tree asking", tree.AskSplit(2), counts{"text": 5, ".tone-a": 1}},
		{"tree", tree.HighlightLeaves(2, 2).WithResult("60 = 2 × 2 × 3 × 5"), counts{".tone-mark": 2, ".tone-a": 2}},
		{"tree extreme", diagram.NewFactorTree(9600).SplitLeaf(9600, 25).SplitLeaf(384, 6).SplitLeaf(64, 2).SplitLeaf(32, 2).SplitLeaf(16, 2).SplitLeaf(8, 2).SplitLeaf(4, 2), counts{"text": 15}},
		{"venn", diagram.NewVenn("Factors of 12", []int{1, 2, 3, 4, 6, 12}, "Factors of 18", []int{1, 2, 3, 6, 9, 18}).HighlightNumbers(6), counts{"text": 10, ".tone-mark": 1}},
		{"venn extreme", diagram.NewVenn("Multiples of 100", []int{100, 200, 300, 400, 500, 600, 700, 800, 900}, "Factors of 900", []int{100, 300, 900, 450, 225, 180, 150, 90, 75, 60, 50, 45, 36}).HighlightCommon(), counts{"path.tone-mark": 1}},
		{"lists", diagram.NewNumberList("Multiples of 4", 4, 8, 12, 16, 20, 24, 28, 32, 36, 40).AddList("Multiples of 6", 6, 12, 18, 24, 30, 36).RevealNumbers(1, 5).MarkCommon().WithTone(mark, 12), counts{"rect": 15, ".tone-a": 2, ".tone-mark": 2}},
		{"steps started", steps.RevealLines(2), counts{".tone-mark": 1, `text:contains("12")`: 0}},
		{"steps", steps, counts{".tone-mark": 4}},
		{"steps extreme", diagram.NewSteps("[1 2/3] × 2 1/4 + 3/4 × (100 − 96)", "5/3 × [2 1/4] + 3/4 × (100 − 96)", "≈ [4] + 3", "7"), counts{".tone-mark": 3}},
		{"flow", diagram.NewFlow("?").AddStep("× 3", "").AddStep("+ 2", "17").WithInverse(1, "− 2").WithValue(1, "15"), counts{".arrow": 3, ".tone-mark": 1}},
		{"flow extreme", diagram.NewFlow("1000").AddStep("+ 125", "1125").AddStep("+ 125", "1250").AddStep("", "1375").AddStep("?", "1500").AddStep("+ 1/2", "?").AddStep("double", ""), counts{".arrow": 6}},
		{"decision", diagram.NewFlow("14").WithDecision("Is it even?", "÷ 2", "+ 1").TakeBranch(true, "7"), counts{".taken": 1}},
		{"decision extreme", diagram.NewFlow("7").AddStep("× 3", "21").WithDecision("Is it a multiple of 3 and 5?", "subtract 100", "× 3, then + 1"), counts{".taken": 0}},
	}
}
