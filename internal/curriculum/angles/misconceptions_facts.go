package angles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const factFamily item.Family = "Angle facts"

var recallsRulesWithoutLooking = item.Cause{Name: "Applies a remembered rule without checking it against the diagram", Prior: 0.25}

func listFactMisconceptions() []item.Misconception {
	const problem, parallelProblem = "Find angle y.", "The lines are parallel. Find angle y."
	causes, unknown := []item.Cause{recallsRulesWithoutLooking}, Mark{UnknownLabel, diagram.Secondary}
	given := func(label string) Mark { return Mark{label, diagram.Primary} }
	markPair := func(slope float64, first int, firstLabel string, second int, secondLabel string) diagram.Source {
		return transversal{figure: diagram.NewTransversal(slope).WithSize(280, 160)}.markAngle(first, firstLabel, diagram.Primary).markAngle(second, secondLabel, diagram.Secondary).figure
	}
	pairNames := []string{"corresponding", "alternate", "co-interior"}
	return []item.Misconception{{
		ID: UsesOtherTotal, Name: "Uses the wrong total: 90°, 180° or 360°", Family: factFamily, Causes: causes, Prior: 0.2,
		ParentDescription: "angles on a line or in a triangle add to 360°, or that angles around a point add to 180°",
		DefaultFeedback:   "Check the total. See how much of a full turn these angles make together.",
		ReteachSteps: generator.FormatReteachSteps("a paper circle and a paper triangle each.",
			"Draw 50° on a straight line, and write 310° beside it. Ask pupils to show 310° with their arms, and compare it with the drawing.",
			"The whole circle is 360°. Fold it for a straight line, 180°, and again for a right angle, 90°. Tear off the triangle's corners: they cover the half circle.",
			"Say the total first: on a line with 115° (65°), around a point with 200° and 70° (90°), in a triangle with 50° and 60° (70°).",
			"Two angles on a line: one is 35° (145°). An answer of 325° uses the full turn."),
		Examples: generator.ListExamples(
			newAngleExample("Sam", problem, buildFan(0, []int{70, 110}, []Mark{given("70°"), unknown})).WithSteps("The angles are on a straight line.", "!So they add to 360°.", "y = 360° − 70° = 290°.").
				WithExplanation("A straight line is only a half turn.", "Angles on a straight line are equal.", "Angles on a straight line add up to 90°.").
				WithCorrection("110°", "Angles on a straight line add to 180°.", "y = 180° − 70° = 110°."),
			newAngleExample("Nina", problem, buildFan(0, []int{60, 80, 220}, []Mark{given("60°"), given("80°"), unknown})).WithSteps("The known angles make 60° + 80° = 140°.", "!I take that from 180°.", "y = 40°.").
				WithExplanation("These angles fill a whole turn around the point.", "She should have subtracted the two known angles from each other.", "The known angles make 120°.").
				WithCorrection("220°", "Angles around a point add to 360°.", "y = 360° − 140° = 220°.")),
	}, {
		ID: SkipsRightAngle, Name: "Leaves out a right angle that has no number", Family: factFamily, Prior: 0.15,
		ParentDescription: "a corner marked with a little square does not count, because it has no number",
		DefaultFeedback:   "The small square is an angle too. Count it with the known angles.",
		ReteachSteps: generator.FormatReteachSteps("card wedges of 90°, 30° and 60°, and a ruler.",
			"Fit the wedges along the ruler. Work out the last one as 180° − 30° = 150°, and ask whether that wedge is obtuse.",
			"Lift out the square wedge to show the gap that it fills. The small square is a label that means 90°. Write 90° beside every one before calculating.",
			"Each has a right angle: on a line with 25° (65°), in a triangle with 52° (38°), around a point with 140° (130°).",
			"A right-angled triangle has an angle of 35°. Find the third (55°). An answer of 145° leaves the square out."),
		Examples: generator.ListExamples(
			newAngleExample("Luca", problem, buildFan(0, []int{35, 90, 55}, []Mark{given("35°"), given(""), unknown})).WithSteps("Angles on a straight line add to 180°.", "!The only known angle is 35°.", "y = 180° − 35° = 145°.").
				WithExplanation("The small square is a known angle too.", "The total should be 360°.", "Angle y is equal to the angle on the far side.").
				WithCorrection("55°", "The known angles make 35° + 90° = 125°.", "y = 180° − 125° = 55°."),
			newAngleExample("Grace", problem, buildTriangle([]int{90, 40, 50}, given(""), given("40°"), unknown)).WithSteps("!The corner with no number can be left out.", "180° − 40° = 140°.", "y = 140°.").
				WithExplanation("Its square mark means that it is 90°.", "A corner with no number is always equal to y.", "Its square mark means 100°.").
				WithCorrection("50°", "The known angles make 90° + 40° = 130°.", "y = 180° − 130° = 50°.")),
	}, {
		ID: EquatesSupplements, Name: "Takes angles that add to 180° as equal", Family: factFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "any two angles at crossing or parallel lines are equal, even when one is sharp and the other is wide",
		DefaultFeedback:   "One of these angles is acute and the other is obtuse. They cannot be equal.",
		ReteachSteps: generator.FormatReteachSteps("baking paper, rulers and two coloured pencils.",
			"Draw a slanting line across two parallel lines, and label a co-interior pair 60° and 60°. Trace one and lay it on the other.",
			"Colour all the acute angles one colour and all the obtuse angles another. Angles of one colour are equal. One of each colour makes a straight line, 180°.",
			"Say same colour or different first: beside 70° on a line (110°), co-interior with 125° (55°), alternate to 48° (48°).",
			"Find the angle that is co-interior with 64° (116°)."),
		Examples: generator.ListExamples(
			newAngleExample("Tom", problem, buildCrossing(-20, 40, 140).WithAngle(0, "40°", diagram.Primary).WithAngle(1, UnknownLabel, diagram.Secondary)).
				WithSteps("Two straight lines cross.", "!All the angles at a crossing are equal.", "y = 40°.").
				WithExplanation("Only the angles opposite each other are equal.", "Only the angles that are next to each other are equal.", "The two angles add to 90°.").
				WithCorrection("140°", "The two angles are on a straight line.", "y = 180° − 40° = 140°."),
			newAngleExample("Aisha", parallelProblem, markPair(65, 4, "65°", 3, UnknownLabel)).WithSteps("The arms of the two angles make a C.", "They are co-interior.", "!So they are equal, and y = 65°.").
				WithExplanation("Co-interior angles add to 180°.", "These angles are alternate.", "Co-interior angles add up to a full turn.").
				WithCorrection("115°", "Co-interior angles add to 180°.", "y = 180° − 65° = 115°.")),
	}, {
		ID: SubtractsEqualAngle, Name: "Subtracts from 180° when angles are equal", Family: factFamily, Causes: causes, Prior: 0.2,
		ParentDescription: "every missing angle is found by taking the given one away from 180°",
		DefaultFeedback:   "Compare the two angles by eye. See whether both are acute, both are obtuse, or there is one of each.",
		ReteachSteps: generator.FormatReteachSteps("a pair of scissors, baking paper and rulers.",
			"Open the scissors to about 30°. Ask whether the handles can be open 150° at the same time.",
			"Trace an angle at a crossing, and spin it half a turn onto the opposite one. Slide it along a transversal onto the corresponding one. Subtract only for one acute and one obtuse angle.",
			"Say equal or add to 180° first: vertically opposite 35° (35°), corresponding to 118° (118°), co-interior with 80° (100°).",
			"Find the angle that is alternate to 52° (52°). An answer of 128° subtracts without looking."),
		Examples: generator.ListExamples(
			newAngleExample("Kirra", problem, buildCrossing(-25, 50, 130).WithAngle(0, "50°", diagram.Primary).WithAngle(2, UnknownLabel, diagram.Secondary)).
				WithSteps("!There are straight lines, so the marked angles add to 180°.", "180° − 50° = 130°.", "y = 130°.").
				WithExplanation("They are opposite, not side by side.", "The marked angles add to 360°.", "The two marked angles make a right angle.").
				WithCorrection("50°", "Vertically opposite angles are equal, so y is 50°."),
			newAngleExample("Ari", parallelProblem, markPair(55, 2, "55°", 4, UnknownLabel)).WithSteps("The angles are alternate.", "!Alternate angles add to 180°.", "y = 125°.").
				WithExplanation("Alternate angles are equal.", "These angles are co-interior.", "Alternate angles add to 90°.").
				WithCorrection("55°", "Both angles are acute. Alternate angles are equal, so y is 55°.")),
	}, {
		ID: swapsPairNames, Name: "Swaps alternate and corresponding angles", Family: factFamily, Prior: 0.2,
		ParentDescription: "angles in matching corners are called alternate, and those in a Z shape are called corresponding",
		DefaultFeedback:   "To correspond is to match. To alternate is to swap from one side to the other.",
		ReteachSteps: generator.FormatReteachSteps("masking tape for two parallel lines and a transversal on the floor.",
			"Stand two pupils in a Z, and call them corresponding. Ask whether each is in the same corner of their own crossing.",
			"Corresponding means matching: both stand at the front left. Alternate means swapping sides: both stand between the lines, with the transversal between them.",
			"One pupil picks a corner between the lines. The partner steps to the corresponding corner (outside the lines), then the alternate one (inside, across the transversal).",
			"Sketch a transversal and mark one alternate pair (a Z, between the lines)."),
		Examples: generator.ListExamples(
			generator.NewExample("Chloe", "Name the pair of angles x and y.", "What kind of pair are they?").WithDiagram(markPair(60, 0, "x", 4, "y")).
				WithSteps("Each is in the upper right corner of its crossing.", "!Angles in matching corners are called alternate.").
				WithExplanation("Matching corners correspond.", "They are in different corners.", "Matching corners are co-interior.").
				WithCorrection("corresponding", "They are in matching corners, so they are corresponding angles.").WithOptions(pairNames...),
			generator.NewExample("Tariq", "Name the pair of angles x and y.", "What kind of pair are they?").WithDiagram(markPair(60, 2, "x", 4, "y")).
				WithSteps("The two angles are equal.", "!Equal angles are always corresponding.", "They are corresponding.").
				WithExplanation("The name depends on where the angles lie.", "The two angles are not equal.", "Equal angles in parallel lines are always co-interior.").
				WithCorrection("alternate", "They are between the lines, on opposite sides, so they are alternate angles.").WithOptions(pairNames...)),
	}, {
		ID: equatesWrongPair, Name: "Makes the wrong two angles of an isosceles triangle equal", Family: factFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "any two angles of an isosceles triangle can be the equal ones, wherever the equal sides are",
		DefaultFeedback:   "The equal angles are opposite the equal sides. The angle between those sides is the odd one out.",
		ReteachSteps: generator.FormatReteachSteps("a tall paper isosceles triangle each.",
			"Label the sharp corner 30°, and one of the others 30° too. Fold one onto the other.",
			"Mark the equal sides and fold them together. The two corners that meet are the equal pair, and the fold cuts the odd one in half. Turn the triangle on its side and find them again.",
			"Ring the equal pair first. The odd angle is 40° (70° and 70°). One of the pair is 40° (40° and 100°).",
			"The equal sides meet at 50°. Find the other angles (65° each)."),
		Examples: generator.ListExamples(
			newAngleExample("Fatima", problem, buildTriangle([]int{70, 70, 40}, unknown, Mark{}, given("40°")).MarkEqualSides(1, "AC", "BC")).
				WithSteps("Two sides are equal, so two angles are equal.", "!So y matches the 40° angle.", "y = 40°.").
				WithExplanation("The 40° angle is between the equal sides.", "All three angles are equal.", "Equal sides do not tell you anything about angles.").
				WithCorrection("70°", "The other two angles share 180° − 40° = 140°.", "y = 140° ÷ 2 = 70°."),
			newAngleExample("Sione", problem, buildTriangle([]int{50, 50, 80}, given("50°"), Mark{}, unknown).MarkEqualSides(1, "AC", "BC").WithRotation(125).WithSize(260, 150)).
				WithSteps("!The two angles that I do not know are the equal pair.", "They share 180° − 50° = 130°.", "y = 65°.").
				WithExplanation("The 50° angle is one of the equal pair.", "They should share 360° − 50° between them.", "Angle y is equal to 50°.").
				WithCorrection("80°", "The angles opposite the equal sides are both 50°.", "y = 180° − 100° = 80°.")),
	}, {
		ID: countsSidesAsTriangles, Name: "Counts 180° for every side of a polygon", Family: factFamily, Causes: causes, Prior: 0.2,
		ParentDescription: "a polygon's angles add to 180° for each of its sides, so that a pentagon has 900°",
		DefaultFeedback:   "Draw lines from just one corner, and count the triangles that they make.",
		ReteachSteps: generator.FormatReteachSteps("rulers, and printed polygons with 4 to 8 sides.",
			"Use 4 × 180° = 720° for a rectangle. Then add its four right angles.",
			"Rule the diagonals from one corner, and colour each triangle's angles: they fill the polygon's corners exactly. The first and last triangles use two sides each, so there are 2 fewer triangles than sides.",
			"Draw, count and multiply: a pentagon (540°), a hexagon (720°), an octagon (1080°).",
			"Find the angle sum for 10 sides (1440°). An answer of 1800° counts a triangle for each side."),
		Examples: generator.ListExamples(
			newAngleExample("Linh", "Find the angle sum of this hexagon.", diagram.NewRegularPolygon(6, 4).WithSummary("A hexagon.")).
				WithSteps("A hexagon has 6 sides.", "!So it splits into 6 triangles from one corner.", "6 × 180° = 1080°.").
				WithExplanation("From one corner there are only 4 triangles.", "From one corner there are only 5 triangles.", "Each triangle adds 360°.").
				WithCorrection("720°", "It splits into 4 triangles.", "4 × 180° = 720°."),
			generator.NewExample("Jarrah", "The angles of a polygon add to 900°. How many sides does it have?", "How many sides?").
				WithSteps("900° ÷ 180° = 5.", "That makes 5 triangles.", "!So it has 5 sides.").
				WithExplanation("There are 2 more sides than triangles.", "There are 2 fewer sides than triangles.", "Each triangle brings 3 sides.").
				WithCorrection("7", "It splits into 5 triangles.", "5 + 2 = 7 sides.")),
	}}
}
