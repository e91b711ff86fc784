package angles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const sizeFamily item.Family = "Turns and the size of an angle"

var seesPictureNotTurn = item.Cause{Name: "Sees an angle as a picture, not as an amount of turn", Prior: 0.25}

func listSizeMisconceptions() []item.Misconception {
	around := []diagram.TurnLandmark{"tree", "house", "boat", "flag"}
	pair := func(first, second *diagram.AngleFan) diagram.Source {
		return diagram.NewSideBySide(first.Shrink(), second.Shrink()).WithCaptions("A", "B")
	}
	names := []string{"acute angle", "right angle", "obtuse angle", "reflex angle"}
	return []item.Misconception{{
		ID: turnsTheOtherWay, Name: "Mixes up clockwise and anticlockwise", Family: sizeFamily, Prior: 0.2,
		ParentDescription: "clockwise is the other way round, especially when something starts by facing down or sideways",
		DefaultFeedback:   "Clockwise is the way clock hands go. Trace it with your finger.",
		ReteachSteps: generator.FormatReteachSteps("a clock with a second hand, and a toy car for each pair.",
			"Lay the clock on the floor. Ask everyone to turn clockwise, then compare their turn with the second hand.",
			"Put a toy on the clock and turn it with the hand. From up it goes to the right, but from down it goes to the left: it is always the toy's own right.",
			"Start facing up. Make a quarter turn clockwise (right), then a half turn (left), then a quarter turn anticlockwise (down).",
			"Face the car down. Make a quarter turn clockwise (left). An answer of right means the direction is still reversed."),
		Examples: generator.ListExamples(
			generator.NewExample("Mia", "Make a quarter turn clockwise.", "What will the turtle face?").WithDiagram(&diagram.Turn{Sprite: diagram.TurtleSprite, Landmarks: around}).
				WithSteps("It faces the tree.", "!I turn it left, to the flag.").
				WithExplanation("Clock hands go the other way.", "She needed two quarters.", "The turtle must end where it starts.").
				WithCorrection("house", "Clock hands go from the top to the right.", "It faces the house.").WithOptions("tree", "house", "boat", "flag"),
			generator.NewExample("Ben", "Make a quarter turn clockwise.", "What will the rocket face?").WithDiagram(&diagram.Turn{Sprite: diagram.RocketSprite, Start: 2, Landmarks: around}).
				WithSteps("!Clockwise always ends on the right.", "So it faces the house.").
				WithExplanation("From the bottom, clock hands go left.", "From the bottom, clock hands jump to the top.", "A quarter turn does not move it.").
				WithCorrection("flag", "Clock hands go from the bottom to the left.", "It faces the flag.").WithOptions("tree", "house", "boat", "flag")),
	}, {
		ID: countsStartAsQuarter, Name: "Counts the start as one quarter of a turn", Family: sizeFamily, Causes: []item.Cause{seesPictureNotTurn}, Prior: 0.15,
		ParentDescription: "the direction you start in counts as the first quarter, so that facing the other way takes three quarter turns",
		DefaultFeedback:   startFeedback,
		ReteachSteps: generator.FormatReteachSteps("a paper plate cut into quarters, and a pencil for each pair.",
			"Stand still and say: one! Ask whether you have turned yet.",
			"Turn a pencil on the table. Each time it sweeps a square corner, lay down a quarter of the plate. Count the pieces, not the places where it stops.",
			"One child turns the pencil and the other lays quarters: a half turn (2), a full turn (4), a three-quarter turn (3).",
			"Turn from facing the board to facing the back wall. How many quarters? (2). An answer of 3 counts the start."),
		Examples: generator.ListExamples(
			generator.NewExample("Leo", "How many quarter turns did the fish make?", "How many quarter turns?").WithDiagram(&diagram.Turn{Sprite: diagram.FishSprite, QuarterCount: 2}).
				WithSteps("!It starts facing up. That is 1.", "Right is 2, and down is 3.", "It made 3 quarter turns.").
				WithExplanation("It has not turned at the start.", "He must count the other way round.", "He missed one.").
				WithCorrection("2", "Up to right is 1. Right to down is 2."),
			generator.NewExample("Zara", "Make a half turn.", "What will the plane face?").WithDiagram(&diagram.Turn{Sprite: diagram.PlaneSprite, Landmarks: around}).
				WithSteps("A half turn is 2 quarters.", "!The tree is 1. It stops at the house, 2.").
				WithExplanation("Only the moves count.", "A half turn is 3 quarters.", "She went the wrong way.").
				WithCorrection("boat", "The house is 1. The boat is 2.").WithOptions("tree", "house", "boat", "flag")),
	}, {
		ID: judgesByArmLength, Name: "Thinks longer arms make a larger angle", Family: sizeFamily, Causes: []item.Cause{seesPictureNotTurn}, Prior: 0.3,
		ParentDescription: "an angle is bigger when its lines are drawn longer",
		DefaultFeedback:   "The length of the arms does not matter. Look at how wide the angle opens.",
		ReteachSteps: generator.FormatReteachSteps("two metre rulers, two pencils and some drinking straws.",
			"Show three o'clock on a watch and on the wall clock. Ask which hands make the bigger angle, and whether the clocks show different times.",
			"Open two pencils, and lay the metre rulers along them. Nothing turned, so the angle is the same. Now turn one pencil: that is what changes an angle.",
			"Make an angle with straws, then cut the arms shorter (the same angle). Make a short-armed angle that is larger than your partner's long one.",
			"Draw a narrow angle with long arms and a wide one with short arms. Which is larger? (the wide one)."),
		Examples: generator.ListExamples(
			generator.NewExample("Kai", "Which angle is larger?", "Which angle is larger?").WithDiagram(pair(diagram.NewAngle(0, 30), diagram.NewAngle(0, 70).WithArmLength(shortArmLength))).
				WithSteps("A has longer arms than B.", "!Longer arms make a larger angle.", "So A is larger.").
				WithExplanation("An angle is how far the arms open.", "Shorter arms always make the larger angle.", "Only the flat arm counts.").
				WithCorrection("B", "B opens wider at its point, so B is larger.").WithOptions("A", "B", "They are the same"),
			generator.NewExample("Ruby", "Which angle is larger?", "Which angle is larger?").WithDiagram(pair(diagram.NewAngle(0, 50).WithArmLength(shortArmLength), diagram.NewAngle(0, 50))).
				WithSteps("!I compare the gaps between the ends of the arms.", "B has the bigger gap.", "So B is larger.").
				WithExplanation("That gap grows when the arms get longer, but the turn does not.", "She should compare the lengths of the flat arms, and not the gaps at all.", "A has the bigger gap.").
				WithCorrection("They are the same", "Slide A onto B. The arms line up, so the angles are the same.").WithOptions("A", "B", "They are the same")),
	}, {
		ID: needsUprightCorner, Name: "Sees a right angle only when it is upright", Family: sizeFamily, Causes: []item.Cause{seesPictureNotTurn}, Prior: 0.25,
		ParentDescription: "a right angle must have one flat line and one upright line, like the letter L",
		DefaultFeedback:   uprightFeedback,
		ReteachSteps: generator.FormatReteachSteps("a book, and a torn-off paper corner for each child.",
			"Agree that the book's corner is a right angle. Tilt the book slowly, and ask when the corner changes.",
			"Trace the corner in five positions, and fit the paper tester into each. Right does not mean facing right or upright: it is a size, a quarter turn.",
			"Draw four tilted angles, of which two are traced from the tester. Your partner finds them (the two that the tester fits).",
			"Draw a square standing on one corner. How many right angles? (4)."),
		Examples: generator.ListExamples(
			generator.NewExample("Omar", "Is this a right angle?", "Is it a right angle?").WithDiagram(diagram.NewAngle(45, rightAngle)).
				WithSteps("Both arms are sloping.", "!A right angle needs a flat arm.", "So it is not a right angle.").
				WithExplanation("A right angle can point any way.", "A right angle must open to the right.", "It needs longer arms.").
				WithCorrection("Yes", "A square corner fits it exactly, so it is a right angle.").WithOptions("Yes", "No"),
			generator.NewExample("Isla", "Which is a right angle?", "Which is a right angle?").WithDiagram(pair(diagram.NewAngle(0, 70), diagram.NewAngle(200, rightAngle))).
				WithSteps("!I look for the one that sits flat, like an L.", "A sits flat.", "So A is the right angle.").
				WithExplanation("She should test each with a square corner.", "She should pick the one with the longest arms.", "B is the one that sits flat.").
				WithCorrection("B", "A square corner is too wide for A. It fits B exactly.").WithOptions("A", "B")),
	}, {
		ID: swapsAcuteAndObtuse, Name: "Swaps the names acute and obtuse", Family: sizeFamily, Prior: 0.15,
		ParentDescription: "acute angles are the wide ones and obtuse angles are the narrow ones",
		DefaultFeedback:   "Acute means sharp and obtuse means blunt. Compare the angle with a square corner.",
		ReteachSteps: generator.FormatReteachSteps("a sharp pencil, and two card strips joined by a split pin for each pair.",
			"Say that an acute pain is a sharp one. Show a very wide angle and ask whether it could prick anything.",
			"Open the strips slowly from closed. Chant acute until the square corner, then obtuse until the straight line. The capital A has an acute angle at its peak.",
			"Name the angle between the hands at one o'clock (acute), four o'clock (obtuse) and ten o'clock (acute).",
			"Sketch an obtuse angle (wider than a square corner, but not straight)."),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "Name the shaded angle.", "What is it called?").WithDiagram(diagram.NewAngle(0, 40)).
				WithSteps("It is smaller than a right angle.", "!Small angles are called obtuse.", "It is an obtuse angle.").
				WithExplanation("Small, sharp angles are acute.", "It is larger than a right angle.", "Small angles are reflex.").
				WithCorrection("acute angle", "It is less than a quarter turn, so it is an acute angle.").WithOptions(names...),
			generator.NewExample("Hana", "Name the shaded angle.", "What is it called?").WithDiagram(diagram.NewAngle(20, 130)).
				WithSteps("It is more than a quarter turn.", "It is less than a half turn.", "!So it is an acute angle.").
				WithExplanation("Angles of that size are called obtuse.", "It is more than a half turn.", "Every angle over a quarter turn is reflex.").
				WithCorrection("obtuse angle", "Between a quarter turn and a half turn is an obtuse angle.").WithOptions(names...)),
	}, {
		ID: ignoresReflexArc, Name: "Reads the inside of a reflex angle", Family: sizeFamily, Causes: []item.Cause{seesPictureNotTurn}, Prior: 0.25,
		ParentDescription: "an angle is always the smaller gap between two lines, even when the mark goes the long way round",
		DefaultFeedback:   "Follow the shading from one arm to the other. It may go the long way round.",
		ReteachSteps: generator.FormatReteachSteps("two paper circles in different colours for each pair, each slit to the centre and slotted together.",
			"Turn three quarters of the way round while a pupil turns one quarter the other way. You face the same wall: did you turn the same amount?",
			"Twist the circles. The same two edges always make two angles, one in each colour, which add to a full turn. The arc says which one is meant.",
			"Show a reflex angle, and estimate both colours. If the small one is 60°, find the large one (300°). Try 150° (210°).",
			"Draw a right angle and mark the outside. Name it, and give its size (reflex, 270°)."),
		Examples: generator.ListExamples(
			generator.NewExample("Eli", "Name the shaded angle.", "What is it called?").WithDiagram(diagram.NewAngle(0, 310)).
				WithSteps("!I look at the narrow gap between the arms.", "It is less than a quarter turn.", "It is an acute angle.").
				WithExplanation("The shading goes the long way round.", "The narrow gap is more than a quarter turn.", "Narrow angles are obtuse.").
				WithCorrection("reflex angle", "The shading is more than a half turn, so it is a reflex angle.").WithOptions(names...),
			generator.NewExample("Priya", "Name the shaded angle.", "What is it called?").WithDiagram(diagram.NewAngle(30, 230)).
				WithSteps("The arms make two angles.", "!I always name the smaller one.", "It is an obtuse angle.").
				WithExplanation("She must name the one that is shaded.", "She must always name the larger of the two.", "The smaller one is acute.").
				WithCorrection("reflex angle", "The shading goes past a straight line, so it is a reflex angle.").WithOptions(names...)),
	}}
}
