package shapes

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const congruenceFamily item.Family = "Congruence and similarity"

var countsAnyThreeFacts = item.Cause{Name: "Thinks any three matching facts prove congruence", Prior: 0.3}

func listCongruenceMisconceptions() []item.Misconception {
	const mustBeCongruent = "Must they be congruent?"
	causes := []item.Cause{countsAnyThreeFacts}
	return []item.Misconception{{
		ID: acceptsEqualAngles, Name: "Thinks three equal angles prove congruence", Family: congruenceFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "two triangles with the same angles must also be the same size",
		DefaultFeedback:   "An enlargement has the same angles too. Check whether any sides are known to match.",
		ReteachSteps: generator.FormatReteachSteps("protractors, rulers and scissors.",
			"Everyone draws a triangle with angles of 40°, 60° and 80°, and cuts it out. Try to stack them exactly.",
			"Nest them at one corner: they have one shape and many sizes, so they are similar. Repeat with 8 cm between the 40° and 60° angles. One side fixes the size.",
			"Congruent, or only similar? Three equal angles (similar), two angles and a matching side (congruent), three sides (congruent).",
			"Are all equilateral triangles congruent? (no, only similar)."),
		Examples: generator.ListExamples(
			generator.NewExample("Eli", "Two triangles both have angles of 50°, 60° and 70°. "+mustBeCongruent, mustBeCongruent).
				WithSteps("All three angles match.", "!That is the AAA test for congruence.", "They are congruent.").
				WithExplanation("One could be an enlargement of the other.", "The test is called SSS.", "Those three angles cannot belong to a triangle.").
				WithCorrection("No", "No sides are known to match, so they may be different sizes.").WithOptions("Yes", "No"),
			generator.NewExample("Grace", "Are these triangles congruent?", "Are they congruent?").WithDiagram(drawCounterexample(aaaFacts)).
				WithSteps("!Congruent means having the same shape.", "Their angles match, so they have the same shape.", "They are congruent.").
				WithExplanation("Congruent shapes have the same size as well.", "Their angles do not match.", "Congruent shapes must touch.").
				WithCorrection("No", "One is smaller. They are similar, but not congruent.").WithOptions("Yes", "No")),
	}, {
		ID: acceptsAnyAngle, Name: "Uses SAS when the angle is not between the sides", Family: congruenceFamily, Causes: causes, Prior: 0.35,
		ParentDescription: "two matching sides and any matching angle prove that two triangles are identical",
		DefaultFeedback:   "Check where the angle lies. It must be between the two known sides.",
		ReteachSteps: generator.FormatReteachSteps("compasses, rulers and protractors.",
			"Draw a 10 cm side with a 30° angle at one end. From the other end, swing a 6 cm arc. It crosses the arm twice: which triangle is right?",
			"The 6 cm side can swing, because nothing fixes its direction. Put the 30° between the two sides, and nothing can move. Trace side, angle, side with one finger.",
			"Is it SAS? AB, AC and angle A (yes). AB, BC and angle A (no). BC, CA and angle C (yes).",
			"PQ and QR are known. Which angle does SAS need? (Q)."),
		Examples: generator.ListExamples(
			generator.NewExample("Luca", "Do the marks prove that these triangles are congruent?", "Do the marks prove it?").WithDiagram(drawCounterexample(ssaFacts)).
				WithSteps("Two sides and one angle match.", "!Any two sides and an angle make SAS.", "They are congruent.").
				WithExplanation("The angle is not between those sides.", "That is the AAS test.", "Only one pair of sides is marked as being equal.").
				WithCorrection("No", "The angle is not between the marked sides, and the triangles differ.").WithOptions("Yes", "No"),
			generator.NewExample("Aisha", "In two triangles, sides AB and BC match. Which angle must match for SAS?", "At which vertex is the angle?").
				WithSteps("!It does not matter which angle I use.", "I choose the angle at A.").
				WithExplanation("It must be where the two sides meet.", "It must be the largest of the three angles.", "It must be a right angle.").
				WithCorrection("B", "AB and BC meet at B.").WithOptions("A", "B", "C")),
	}, {
		ID: matchesAlphabetically, Name: "Matches vertices in alphabetical order", Family: congruenceFamily, Prior: 0.2,
		ParentDescription: "A always matches P and B always matches Q, whatever order the letters are written in",
		DefaultFeedback:   "Match the letters by their positions in the two names, not by the alphabet.",
		ReteachSteps: generator.FormatReteachSteps("two identical scalene card triangles for each pair.",
			"Label one ABC. Turn the other over and label it so that ABC matches RPQ. Ask pupils to stack them with A on P.",
			"Stack them so that they fit, and read off the pairs. Write RPQ under ABC: the order of the letters is the instruction for stacking.",
			"ABC is congruent to QRP. What matches A (Q), side BC (RP) and angle C (P)?",
			"DEF is congruent to ZXY. What matches side DE? (ZX)."),
		Examples: generator.ListExamples(
			generator.NewExample("Kirra", "Triangle ABC is congruent to RPQ. Its angles are 40° at A, 60° at B and 80° at C. Find angle P.", "What is angle P?").
				WithSteps("!P comes first in the alphabet, so it matches A.", "Matching angles are equal.", "Angle P is 40°.").
				WithExplanation("P is second in RPQ, so it matches B.", "P matches C, as both are at an end.", "Matching angles add to 180°.").
				WithCorrection("60°", "Write RPQ under ABC. P matches B, so it is 60°.").WithFormat(answer.AngleFormat),
			generator.NewExample("Tariq", "Triangle ABC is congruent to QRP. AB is 9 cm, BC is 6 cm and CA is 7 cm. Find QR.", "How many centimetres long is QR?").
				WithSteps("Matching sides are equal.", "!Q matches B, and R matches C.", "QR is 6 cm.").
				WithExplanation("Q and R are written first, like A and B.", "Q matches C, and R matches A.", "Matching sides do not have to be equal in length.").
				WithCorrection("9", "Write QRP under ABC. QR matches AB, so it is 9 cm.")),
	}, {
		ID: enlargesByAdding, Name: "Enlarges a shape by adding to each side", Family: congruenceFamily, Prior: 0.35,
		ParentDescription: "adding the same amount to every side keeps a shape the same, so that 2 by 5 enlarges to 6 by 9",
		DefaultFeedback:   "Adding to each side changes the shape. Find what the sides are multiplied by.",
		ReteachSteps: generator.FormatReteachSteps("grid paper and rulers.",
			"Draw a thin 1 by 4 rectangle. Add 10 to both sides and draw 11 by 14. Ask whether it is the same shape.",
			"The first is four times as long as it is high, and an enlargement must be too. Draw 2 by 8 and 3 by 12 from the same corner: their diagonals line up.",
			"Find the scale factor first: 2 by 5 becomes 6 by what? (15). 4 by 6 becomes 6 by what? (9).",
			"A 3 by 4 photo is enlarged to 9 by what? (12). An answer of 10 adds 6."),
		Examples: generator.ListExamples(
			generator.NewExample("Ari", "Two triangles are similar. A 4 cm side becomes 12 cm. What does a 5 cm side become?", "How many centimetres long is it?").
				WithSteps("4 cm becomes 12 cm.", "!So every side grows by 8 cm.", "5 + 8 = 13 cm.").
				WithExplanation("Every side is multiplied by 3.", "Every side grows by 12 cm.", "Only the shortest side changes.").
				WithCorrection("15", "The scale factor is 12 ÷ 4 = 3.", "5 × 3 = 15, so it is 15 cm."),
			generator.NewExample("Chloe", "Is a 2 cm by 6 cm rectangle similar to a 4 cm by 8 cm one?", "Are they similar?").
				WithSteps("!I check whether both sides grow by the same amount.", "Both grow by 2 cm.", "They are similar.").
				WithExplanation("She should check for one scale factor.", "She should check that their areas are equal.", "All rectangles are similar.").
				WithCorrection("No", "2 × 2 = 4, but 6 × 2 = 12, not 8.").WithOptions("Yes", "No")),
	}, {
		ID: enlargesAngles, Name: "Multiplies angles by the scale factor", Family: congruenceFamily, Prior: 0.2,
		ParentDescription: "when a shape is enlarged, its angles get bigger along with its sides",
		DefaultFeedback:   "An enlargement multiplies only the lengths. Think about what keeps the shape the same.",
		ReteachSteps: generator.FormatReteachSteps("a small triangle and its double-sized copy for each pair.",
			"Double every angle of a square. Ask pupils to draw the shape with four corners of 180°.",
			"Fit each corner of the small triangle into the matching corner of the large one. The arms are longer but the turn is the same, and the angles still add to 180°.",
			"Enlarge by 3: a 5 cm side (15 cm), a 40° angle (40°), a right angle (90°).",
			"A triangle with a 35° angle is enlarged by 2. Find the matching angle (35°)."),
		Examples: generator.ListExamples(
			generator.NewExample("Sione", "A triangle with a 30° angle is enlarged by a scale factor of 3. Find the matching angle.", "What is the angle?").
				WithSteps("The sides are multiplied by 3.", "!So are the angles.", "The angle is 90°.").
				WithExplanation("Angles stay the same in an enlargement.", "The angles are divided by 3.", "The angles each have 3 degrees added to them.").
				WithCorrection("30°", "Longer arms do not change an angle. It is still 30°.").WithFormat(answer.AngleFormat),
			generator.NewExample("Fatima", "A roof slopes at 40°. A model of it is half the size. What is the model's slope?", "What is the angle?").
				WithSteps("!Everything in the model is halved.", "40° ÷ 2 = 20°.").
				WithExplanation("Only the lengths are halved.", "A smaller model needs double the angle.", "Nothing is halved.").
				WithCorrection("40°", "The model is the same shape, so its slope is still 40°.").WithFormat(answer.AngleFormat)),
	}}
}
