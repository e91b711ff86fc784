package shapes

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const propertyFamily item.Family = "Properties of triangles and quadrilaterals"

var reasonsFromOneExample = item.Cause{Name: "Reasons from one familiar example, not from the definition", Prior: 0.3}

func listPropertyMisconceptions() []item.Misconception {
	causes, triangleNames := []item.Cause{reasonsFromOneExample}, []string{acuteAngled, rightAngled, obtuseAngled}
	return []item.Misconception{{
		ID: allowsOneName, Name: "Gives a shape only one name", Family: propertyFamily, Causes: causes, Prior: 0.35,
		ParentDescription: "a shape can have only one name, so that a square cannot also be a rectangle",
		DefaultFeedback:   "A shape belongs to every family whose rule it follows. Check each rule.",
		ReteachSteps: generator.FormatReteachSteps("card quadrilaterals and two loops of string.",
			"Ask for the rule for a rectangle (four right angles). Hold up a square, and ask which part of the rule it breaks.",
			"Overlap two loops, for four right angles and for four equal sides. Sort the cards: squares land in both. Put both loops inside a ring for parallelograms.",
			"List every name: a rhombus (parallelogram, quadrilateral), a square (rectangle, rhombus, parallelogram, quadrilateral).",
			"True or false: every square is a rhombus (true), and every rhombus is a square (false)."),
		Examples: generator.ListExamples(
			generator.NewExample("Ava", "Is this shape a rectangle?", "Is it a rectangle?").WithDiagram(newRegular(4).drawMarked()).
				WithSteps("It has four equal sides and four right angles.", "So it is a square.", "!That means it cannot be a rectangle.").
				WithExplanation("It follows the rule for a rectangle too.", "It is not really a square.", "A rectangle must have two long sides and two short.").
				WithCorrection("Yes", "A rectangle needs four right angles, and a square has them.").WithOptions("Yes", "No"),
			generator.NewExample("Dev", "Is this rhombus a parallelogram?", "Is it a parallelogram?").WithDiagram(newParallelogram(14, 14, 60).drawMarked()).
				WithSteps("!It already has a name, so it cannot have another.", "It is not a parallelogram.").
				WithExplanation("Families of shapes can sit inside one another.", "It has no parallel sides.", "A parallelogram needs right angles.").
				WithCorrection("Yes", "Both pairs of opposite sides are parallel, so it is a parallelogram.").WithOptions("Yes", "No")),
	}, {
		ID: namesByAcuteAngle, Name: "Calls a triangle acute-angled if it has acute angles", Family: propertyFamily, Prior: 0.2,
		ParentDescription: "a triangle is acute-angled as soon as one or two of its angles are acute",
		DefaultFeedback:   "Every triangle has at least two acute angles. It is named after its largest angle.",
		ReteachSteps: generator.FormatReteachSteps("rulers, paper and a paper corner each.",
			"Challenge pupils to draw a triangle with fewer than two acute angles. Ask what use the name would be if every triangle had it.",
			"The angles share 180°, so only one can be 90° or more. Find all three, ring the largest and compare it with 90°.",
			"Find the third angle, then name it: 30° and 40° (obtuse-angled), 25° and 65° (right-angled), 50° and 60° (acute-angled).",
			"A triangle has angles of 35° and 45°. Name it (obtuse-angled, as the third is 100°)."),
		Examples: generator.ListExamples(
			generator.NewExample("Noah", "Name this triangle by its angles.", "What is it called?").WithDiagram(drawWithAngles([]int{30, 40, 110}, 3)).
				WithSteps("30° and 40° are acute.", "!Most of its angles are acute, so it is acute-angled.").
				WithExplanation("The largest angle decides the name.", "40° is not acute.", "The smallest of the angles decides the name.").
				WithCorrection(obtuseAngled, "The largest angle is 110°, so it is obtuse-angled.").WithOptions(triangleNames...),
			generator.NewExample("Lily", "Name this triangle by its angles.", "What is it called?").WithDiagram(drawWithAngles([]int{35, 55, 90}, 2)).
				WithSteps("!I only need the two angles that are shown.", "Both are less than 90°.", "It is acute-angled.").
				WithExplanation("She must find the third angle as well.", "55° is obtuse.", "She should add the two angles and name the total.").
				WithCorrection(rightAngled, "The third angle is 180° − 35° − 55° = 90°, so it is right-angled.").WithOptions(triangleNames...)),
	}, {
		ID: acceptsFlatTriangle, Name: "Thinks two sides need only equal the third", Family: propertyFamily, Prior: 0.25,
		ParentDescription: "sticks of 3, 4 and 7 cm make a triangle, because the two short ones add up to the long one",
		DefaultFeedback:   "If the two shorter sides only equal the longest, they lie flat along it.",
		ReteachSteps: generator.FormatReteachSteps("straws cut to 3, 4, 5, 6 and 7 cm.",
			"Ask for a triangle from the 3, 4 and 7 cm straws, with all the ends touching.",
			"The long side is the direct route between two corners. Going by the third corner is a detour, so it must be longer. Swap 4 cm for 5 cm and watch the corner lift.",
			"Predict, then build: 3, 4 and 5 (yes), 3, 3 and 6 (no), 4, 4 and 7 (yes).",
			"Can 5, 6 and 11 cm make a triangle? (no, they lie flat)."),
		Examples: generator.ListExamples(
			generator.NewExample("Tom", "Can sticks of 4 cm, 5 cm and 9 cm make a triangle?", "Can they make a triangle?").
				WithSteps("The shorter sticks add to 9 cm.", "!That reaches the ends of the long stick, so it works.").
				WithExplanation("They reach only by lying flat.", "They add to 10 cm.", "All three sticks have to be equal.").
				WithCorrection("No", "4 + 5 = 9, which is not more than 9.").WithOptions("Yes", "No"),
			generator.NewExample("Mei", "Can sticks of 6 cm, 12 cm and 6 cm make a triangle?", "Can they make a triangle?").
				WithSteps("!The two shorter sides of a triangle add up to the longest.", "6 + 6 = 12.", "So they make a triangle.").
				WithExplanation("They must add to more than the longest.", "They must add to less than the longest side.", "Two sides cannot be equal.").
				WithCorrection("No", "The two 6 cm sticks lie flat along the 12 cm one.").WithOptions("Yes", "No")),
	}, {
		ID: linksSidesToAngles, Name: "Thinks equal sides and equal angles always go together", Family: propertyFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "a shape with equal sides must have equal angles, and the other way round, so that a rhombus or a rectangle is regular",
		DefaultFeedback:   "Check the sides and the angles separately. A shape can pass one test and fail the other.",
		ReteachSteps: generator.FormatReteachSteps("equal card strips joined by split pins.",
			"Make a square and agree that it is regular. Push it over, and ask what happened to the sides and to the angles.",
			"Three equal strips are rigid, which is why the idea works for triangles. Four or more can flex. A long rectangle shows the reverse: equal angles, but unequal sides.",
			"Say which tests each passes: a rhombus (sides), a rectangle (angles), a stop sign (both).",
			"Make a shape from five equal strips that is not regular (a house shape)."),
		Examples: generator.ListExamples(
			generator.NewExample("Sam", "Is this rhombus a regular polygon?", "Is it regular?").WithDiagram(newParallelogram(14, 14, 55).drawMarked()).
				WithSteps("All four sides are equal.", "!So all four angles are equal too.", "It is regular.").
				WithExplanation("Two angles are acute and two are obtuse.", "Its sides are not equal.", "A regular polygon needs five or more sides.").
				WithCorrection("No", "Its sides are equal, but its angles are not.").WithOptions("Yes", "No"),
			generator.NewExample("Nina", "Is this rectangle a regular polygon?", "Is it regular?").WithDiagram(newParallelogram(20, 10, 90).drawMarked()).
				WithSteps("!Equal angles are enough to make a shape regular.", "All its angles are 90°.", "It is regular.").
				WithExplanation("The sides must all be equal as well.", "Its angles are not equal.", "A regular polygon cannot have right angles.").
				WithCorrection("No", "Its angles are equal, but its sides are not.").WithOptions("Yes", "No")),
	}, {
		ID: assumesEqualDiagonals, Name: "Thinks a quadrilateral's diagonals are always equal", Family: propertyFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "the two diagonals of any parallelogram, rhombus or kite are the same length, as they are in a rectangle",
		DefaultFeedback:   "Picture the shape leaning a long way over. One diagonal stretches and the other shrinks.",
		ReteachSteps: generator.FormatReteachSteps("a rectangle of card strips and split pins, and string.",
			"Cut string to fit one diagonal, and show that it fits the other. Push the frame over, and try the string again.",
			"Leaning stretches one diagonal and shrinks the other. They still cross at their middles. Cutting each other in half is not the same as being equal to each other.",
			"Draw and measure: which have equal diagonals? A rectangle (yes), a leaning rhombus (no), a square (yes).",
			"A parallelogram's half-diagonals are 3 cm and 5 cm. How long are its diagonals? (6 cm and 10 cm)."),
		Examples: generator.ListExamples(
			generator.NewExample("Jack", "In parallelogram ABCD the diagonals cross at X. AX is 8 cm and BX is 5 cm. Find BD.", "How many centimetres long is BD?").
				WithSteps("AC is 2 × 8 = 16 cm.", "!The diagonals are equal.", "So BD is 16 cm.").
				WithExplanation("They cut each other in half, but need not be equal.", "AC is 13 cm.", "The shorter diagonal is always half of the longer diagonal.").
				WithCorrection("10", "BX is half of BD.", "2 × 5 = 10, so BD is 10 cm."),
			generator.NewExample("Priya", "Are the diagonals of this rhombus equal?", "Are they equal?").WithDiagram(drawWithDiagonals(newParallelogram(14, 14, 50))).
				WithSteps("!A rhombus has equal sides, so its diagonals are equal too.", "AC is as long as BD.").
				WithExplanation("Its angles differ, so the diagonals differ.", "A rhombus does not have equal sides.", "Diagonals are never equal.").
				WithCorrection("No", "AC is opposite an obtuse angle, so it is longer than BD.").WithOptions("Yes", "No")),
	}}
}
