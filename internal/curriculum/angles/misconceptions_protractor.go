package angles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const protractorFamily item.Family = "Reading a protractor"

var readsWithoutCounting = item.Cause{Name: "Reads a number off the scale, and does not count up from the first arm", Prior: 0.3}

func listProtractorMisconceptions() []item.Misconception {
	const problem = "Measure the angle."
	causes := []item.Cause{readsWithoutCounting}
	return []item.Misconception{{
		ID: readsOtherScale, Name: "Reads the other scale of a protractor", Family: protractorFamily, Causes: causes, Prior: 0.3,
		ParentDescription: "either row of numbers on a protractor will do, so that a 50° angle measures 130°",
		DefaultFeedback:   "Find the scale that has 0 on one arm, and count up along that scale.",
		ReteachSteps: generator.FormatReteachSteps("a protractor each, and a sheet of angles that open to the left and to the right.",
			"Measure a 40° angle as 140°. Hold a 90° paper corner against it, and ask how it can be more than 90°.",
			"Put a finger on the 0 that lies on an arm, and slide it round to the other arm, counting in tens aloud. The second scale is only for angles that open the other way.",
			"Say acute or obtuse first, then measure: 30° opening left (not 150°), 110° opening right (not 70°), 145° opening left (not 35°).",
			"Measure a 65° angle that opens to the left. An answer of 115° means the other scale."),
		Examples: generator.ListExamples(
			newAngleExample("Jack", problem, diagram.NewProtractor(0, 50)).WithSteps("One arm is on the base line.", "!I read the outer number at the other arm.", "The angle is 130°.").
				WithExplanation("The inner scale is the one that starts on the arm.", "He should add the inner and the outer numbers together.", "The base line is in the wrong place.").
				WithCorrection("50°", "The inner scale has 0 on the first arm.", "Count up to the other arm: 50°."),
			newAngleExample("Mei", problem, diagram.NewProtractor(180, 60)).WithSteps("!I always use the smaller of the two numbers.", "The arm crosses 60 and 120.", "The angle is 60°.").
				WithExplanation("She must use the scale with 0 on an arm.", "She must always use the larger of the two numbers.", "She must subtract the two numbers.").
				WithCorrection("120°", "The angle is obtuse, and the outer scale starts on its arm.", "It is 120°.")),
	}, {
		ID: countsMarksBackward, Name: "Counts a protractor's small marks the wrong way", Family: protractorFamily, Causes: causes, Prior: 0.2,
		ParentDescription: "the small marks on a protractor always count up in one direction, as on a ruler, so that 47° is read as 53°",
		DefaultFeedback:   "Find the tens on each side of the arm. Your answer must be between them.",
		ReteachSteps: generator.FormatReteachSteps("a protractor each, and angles of 47°, 72° and 118°.",
			"Read the 47° angle as 53°. Ask which two tens the arm lies between, and whether 53 is between them.",
			"Sweep from 0 and stop at the last ten before the arm. Keep moving the same way and count on in ones. On the inner scale, that is from right to left.",
			"Say the two tens first, then the size: 72° (70 and 80), 118° (110 and 120), then one that your partner draws.",
			"Measure a 36° angle. An answer of 44° was counted from 40 in the wrong direction."),
		Examples: generator.ListExamples(
			newAngleExample("Noah", problem, diagram.NewProtractor(0, 47)).WithSteps("I use the inner scale.", "The arm is 3 marks from 50.", "!So the angle is 53°.").
				WithExplanation("The arm has not reached 50 yet.", "He should use the outer scale.", "Each small mark is worth 2 degrees.").
				WithCorrection("47°", "The arm is between 40 and 50.", "Count on 7 from 40: 47°."),
			newAngleExample("Ava", problem, diagram.NewProtractor(0, 114)).WithSteps("The arm is 4 marks to the left of 110.", "!Going left always means counting down.", "The angle is 106°.").
				WithExplanation("The inner scale gets larger as it goes to the left.", "The arm is to the right of 110.", "She should have counted down from the 70 on the outer scale.").
				WithCorrection("114°", "The arm is between 110 and 120.", "Count on 4 from 110: 114°.")),
	}, {
		ID: ignoresFirstArm, Name: "Reads one arm when neither is on zero", Family: protractorFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "the number that one line points to is the angle, even when the other line is not on zero",
		DefaultFeedback:   "Neither arm is on 0. Read both arms on the same scale.",
		ReteachSteps: generator.FormatReteachSteps("a protractor and a 40° card wedge for each pair.",
			"Measure the wedge from 0. Slide it round until its far edge is on 100, and ask whether it has grown.",
			"An angle is the number of degrees between its arms. Count the tens from one edge to the other, then show that subtracting the readings gives the same 40°.",
			"Find the angle with arms at 30 and 80 (50°), at 70 and 160 (90°), and at 45 and 110 (65°).",
			"The arms are at 20 and 130 (110°). An answer of 130° ignores the first arm."),
		Examples: generator.ListExamples(
			newAngleExample("Dev", problem, diagram.NewProtractor(30, 100)).WithSteps("I use the inner scale.", "The second arm is at 100.", "!So the angle is 100°.").
				WithExplanation("The first arm is at 30, not at 0.", "The outer scale gives the answer.", "He should add the readings of the two arms.").
				WithCorrection("70°", "The arms are at 30 and 100.", "100° − 30° = 70°."),
			newAngleExample("Lily", problem, diagram.NewProtractor(90, 140)).WithSteps("!I only need to read one arm.", "It is at 140 on the inner scale.", "The angle is 140°.").
				WithExplanation("That works only if the other arm is on 0.", "She read the wrong one of the two arms.", "That works only for angles that are acute.").
				WithCorrection("50°", "The arms are at 90 and 140.", "140° − 90° = 50°.")),
	}}
}
