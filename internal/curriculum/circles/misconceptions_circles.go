package circles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// Misconceptions about circles.
const (
	SwapsRadiusAndDiameter item.MisconceptionID = "swaps-radius-and-diameter"
	TakesChordAsDiameter   item.MisconceptionID = "any-chord-is-a-diameter"
	SwapsCircleFormulas    item.MisconceptionID = "swaps-circle-formulas"
	UsesWholeCircle        item.MisconceptionID = "sector-as-whole-circle"
)

const circleFamily item.Family = "circle measures"

var (
	unclearCentreCause  = item.Cause{Name: "does not relate a circle's lines to its centre", Prior: .2}
	recitedFormulaCause = item.Cause{Name: "recalls circle formulas without their meaning", Prior: .3}
)

func defineSwapsRadiusAndDiameter() item.Misconception {
	return item.Misconception{
		ID: SwapsRadiusAndDiameter, Name: "Swaps the radius and the diameter", Family: circleFamily, Causes: []item.Cause{unclearCentreCause, recitedFormulaCause}, Prior: .35,
		ParentDescription: "the radius and the diameter can stand in for each other, so whichever length is shown goes into the formula",
		DefaultFeedback:   "A radius goes from the centre to the edge. A diameter goes right across, through the centre.",
		ReteachSteps: generator.FormatReteachSteps(
			"compasses, rulers and a round lid 10 cm across.",
			"Ask for a circle the same size as the lid, with the compasses opened to 10 cm. Put the lid on the result. Why is it too big?",
			"The compasses hold one radius, from centre to edge. Draw two radii in a line to make a diameter. Before any calculation, write both r and d beside the circle.",
			"Write both lengths for each: radius 7 (diameter 14), diameter 18 (radius 9), diameter 5 (radius 2.5).",
			"A wheel is 60 cm across. How long is a spoke from its centre to its edge? (30 cm).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "Find the radius of this circle.", "What is the radius, in cm?").WithDiagram(circle{radius: 6, unit: mensuration.Centimetres}.showDiameter()).
				WithSteps("The line through the centre is 12 cm long.", "!The radius is twice as long as that line.", "The radius is 24 cm.").
				WithExplanation("The radius is half of the diameter.", "The radius is the same length as the diameter.", "The radius is three diameters.").
				WithCorrection("6", "12 cm goes right across, so it is the diameter.", "12 ÷ 2 = 6 cm."),
			generator.NewExample("Mabel", "A lid has a radius of 5 cm. Two lids sit side by side, touching. How far is it across both?", "How far is it across both, in cm?").
				WithDiagram(circle{radius: 5}.buildRow(2)).
				WithSteps("!Each lid is 5 cm across.", "There are 2 lids, and 2 × 5 = 10.", "It is 10 cm across both.").
				WithExplanation("5 cm reaches only from the centre to the edge.", "5 cm is the distance all the way around each lid.", "Each lid is 2.5 cm across.").
				WithCorrection("20", "Each diameter is 2 × 5 = 10 cm.", "2 × 10 = 20 cm."),
		),
	}
}

func defineTakesChordAsDiameter() item.Misconception {
	figure := diagram.NewCircle(5).ShadeArc(0, diagram.Blank, "").AddPoints("ABCD", diagram.Outline{{-4, 3}, {4, 3}, {-5, 0}, {5, 0}}...).AddSegments("AB")
	return item.Misconception{
		ID: TakesChordAsDiameter, Name: "Calls any line across a circle a diameter", Family: circleFamily, Causes: []item.Cause{unclearCentreCause}, Prior: .2,
		ParentDescription: "any straight line from one side of a circle to the other is a diameter, even if it misses the centre",
		DefaultFeedback:   "That line goes from edge to edge, but check whether it passes through the centre.",
		ReteachSteps: generator.FormatReteachSteps(
			"identical paper circles and rulers.",
			"Each pupil rules any line from edge to edge and measures it. List the lengths. Can one circle have all of these diameters?",
			"Fold the circle exactly in half, twice, to find its centre. Every line through the centre has the same length, and no other line is as long. The rest are chords.",
			"Partners rule five lines and sort them by folding: does the fold make two equal halves? (Only for a diameter.)",
			"In a circle of radius 5 cm, a line from edge to edge is 8 cm long. Is it a diameter? (No: a diameter is 10 cm.)",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Rafi", "O is the centre. What is the line AB called?", "What is AB called?").WithDiagram(figure.ShowNames("ABO")).
				WithSteps("AB is a straight line.", "It goes from edge to edge.", "!So AB must be a diameter.").
				WithExplanation("A diameter must also pass through the centre.", "A diameter must go straight up and down the page.", "A diameter must be curved.").
				WithCorrection("A chord", "AB joins two points on the edge, but misses O.", "It is a chord.").WithOptions("A radius", "A chord", "An arc"),
			generator.NewExample("June", "O is the centre. Find the diameter of this circle.", "What is the diameter, in cm?").
				WithDiagram(figure.LabelSide("AB", "8 cm").AddPoint("E", 3, -4).AddSegments("OE").LabelSide("OE", "5 cm").ShowNames("O")).
				WithSteps("The 8 cm line goes from edge to edge.", "!Any line from edge to edge is a diameter.", "The diameter is 8 cm.").
				WithExplanation("That line misses the centre, so it is shorter than a diameter.", "The diameter is the shorter of the two lines.", "The diameter is the two lines added together.").
				WithCorrection("10", "The 5 cm line is a radius.", "2 × 5 = 10 cm."),
		),
	}
}

func defineSwapsCircleFormulas() item.Misconception {
	return item.Misconception{
		ID: SwapsCircleFormulas, Name: "Swaps the formulas for circumference and area", Family: circleFamily, Causes: []item.Cause{recitedFormulaCause}, Prior: .35,
		ParentDescription: "2πr and πr² do the same job, so the radius is doubled for an area or squared for a circumference",
		DefaultFeedback:   "A circumference is a length: π times the diameter. An area counts squares: π times the radius squared.",
		ReteachSteps: generator.FormatReteachSteps(
			"centimetre grid paper, compasses and string.",
			"Draw a circle of radius 5 cm and claim that its area is 2 × 3.14 × 5, about 31 cm². Count the squares in just one quarter: nearly 20. Can the claim be right?",
			"Lay string around the edge: about 31 cm, just over three diameters. Draw the 5 by 5 square on the radius: just over three of those cover the circle. Square units go with the squared radius.",
			"Say \"string\" or \"squares\" first, for a radius of 10: the fence (62.8), the turf (314). For a radius of 3: the ribbon (18.84), the icing (28.26).",
			"The area of a circle of radius 4 cm (50.24 cm²). An answer of 25.12 is its circumference.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Dara", "Find the area of this circle. Use 3.14 for π.", "What is the area, in cm²?").WithDiagram(circle{radius: 5, unit: mensuration.Centimetres}.showRadius()).
				WithSteps("The radius is 5 cm.", "!For the area, I work out 2 × 3.14 × 5.", "The area is 31.4 cm².").
				WithExplanation("That gives the distance around the edge.", "That should have used 10 cm as the radius.", "That should be halved.").
				WithCorrection("78.5", "Square the radius: 5 × 5 = 25.", "3.14 × 25 = 78.5 cm²."),
			generator.NewExample("Lewis", "Find the circumference. Use 3.14 for π.", "What is the circumference, in m?").WithDiagram(circle{radius: 10, unit: mensuration.Metres}.showRadius()).
				WithSteps("!The distance around is π times the radius squared.", "10 × 10 = 100, and 3.14 × 100 = 314.", "The circumference is 314 m.").
				WithExplanation("Squaring the radius gives the area inside.", "It is the diameter that should be squared.", "The distance around is π times the radius only.").
				WithCorrection("62.8", "The diameter is 2 × 10 = 20 m.", "3.14 × 20 = 62.8 m."),
		),
	}
}

func defineUsesWholeCircle() item.Misconception {
	return item.Misconception{
		ID: UsesWholeCircle, Name: "Treats a sector as a whole circle", Family: circleFamily, Causes: []item.Cause{recitedFormulaCause}, Prior: .25,
		ParentDescription: "the formula for a whole circle also gives the area or curved edge of a slice, whatever its angle",
		DefaultFeedback:   "That is for a whole circle. Use the angle to find what fraction of the circle you have.",
		ReteachSteps: generator.FormatReteachSteps(
			"paper circles of radius 10 cm, scissors and protractors.",
			"Work out a circle's area: 314 cm². Cut out a quarter. Its radius is still 10 cm, so does it still cover 314 cm²?",
			"Count how many of the slice fill the circle, and link that to its angle out of 360. Write three lines each time: the fraction, the whole circle, then that fraction of it.",
			"For a radius of 10 cm: the area of a semicircle (157 cm²), the arc of a quarter (15.7 cm), the area of a 36° sector (31.4 cm²).",
			"A circle covers 60 cm². What does a 120° sector of it cover? (20 cm²).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ines", "Find the area of this sector. Use 3.14 for π.", "What is the area, in cm²?").WithDiagram(sector{circle{radius: 10, unit: mensuration.Centimetres}, 90}.buildFigure()).
				WithSteps("The radius squared is 10 × 10 = 100.", "3.14 × 100 = 314.", "!So the sector's area is 314 cm².").
				WithExplanation("The sector is only a quarter of that circle.", "The area should then be multiplied by the 90 degrees.", "The radius should be doubled.").
				WithCorrection("78.5", "90° is 1/4 of a circle.", "314 ÷ 4 = 78.5 cm²."),
			generator.NewExample("Callum", "Find the length of this arc. Use 3.14 for π.", "How long is the arc, in m?").WithDiagram(sector{circle{radius: 5, unit: mensuration.Metres}, 180}.buildFigure().HighlightCurve(0, "")).
				WithSteps("The diameter is 2 × 5 = 10 m.", "!The arc is π times the diameter.", "The arc is 31.4 m long.").
				WithExplanation("The arc goes only halfway around.", "The arc is π times the radius squared.", "The arc goes a quarter of the way around.").
				WithCorrection("15.7", "The whole circumference is 3.14 × 10 = 31.4 m.", "31.4 ÷ 2 = 15.7 m."),
		),
	}
}
