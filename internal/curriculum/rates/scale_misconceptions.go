package rates

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const scaleFamily item.Family = "meaning of a scale"

var scaleRatioCause = item.Cause{Name: "does not read a scale as what 1 cm stands for", Prior: .25}

func listScaleMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: IgnoresScaleUnits, Name: "Mixes centimetres and metres in a scale", Family: scaleFamily, Causes: []item.Cause{scaleRatioCause}, Prior: .35,
		ParentDescription: "a scale of 1:50 means that 1 centimetre stands for 50 metres",
		DefaultFeedback:   "Both sides of a scale are in the same unit. Check your centimetres and metres.",
		ReteachSteps: generator.FormatReteachSteps("a metre ruler and centimetre grid paper.",
			"Draw a desk 2 cm long at 1:50. If 1 cm stood for 50 m, the desk would be 100 m long. Would it fit in the room?",
			"Lay a 1 cm strip beside 50 cm on the ruler: 50 strips fit. A scale says how many times as long, so both sides have the same unit. Convert to metres afterwards.",
			"What does 1 cm stand for at 1:200 (2 m), at 1:500 (5 m) and at 1:20 (0.2 m)?",
			"1 cm stands for 3 m. Write the scale as a ratio (1:300)."),
		Examples: generator.ListExamples(
			generator.NewExample("Owen", "This plan of a deck has a scale of 1:200. How long is the longer side of the real deck?", "How many metres long is it?").WithDiagram(buildPlanFigure(4*one, 2*one)).
				WithSteps("The longer side is 4 cm on the plan.", "!Each centimetre stands for 200 m.", "4 × 200 = 800, so it is 800 m long.").
				WithExplanation("Each centimetre stands for 200 cm.", "Each centimetre stands for 200 mm.", "The 200 should be divided by the 4.").
				WithCorrection("8", "1 cm stands for 200 cm, which is 2 m.", "4 × 2 = 8, so it is 8 m long."),
			generator.NewExample("Hana", "A pool is 25 m long. On a plan it is 5 cm long. Complete the scale 1:□", "How many centimetres does 1 cm stand for?").
				WithSteps("!The ratio of the plan to the pool is 5:25.", "I divide both numbers by 5.", "The scale is 1:5.").
				WithExplanation("The lengths must be in the same unit first.", "The real length must be written first.", "The two lengths should be multiplied together first.").
				WithCorrection("500", "25 m is 2500 cm.", "2500 ÷ 5 = 500, so the scale is 1:500.")),
	}, {
		ID: LargerNumberLargerPlan, Name: "Expects a larger scale number to give a larger plan", Family: scaleFamily, Causes: []item.Cause{scaleRatioCause}, Prior: .3,
		ParentDescription: "a plan at 1:200 is larger than one at 1:100, because 200 is larger",
		DefaultFeedback:   "The more each centimetre stands for, the fewer centimetres you draw.",
		ReteachSteps: generator.FormatReteachSteps("rulers and centimetre grid paper.",
			"Vote on whether a 10 m wall is longer at 1:100 or at 1:500. Then draw both: 10 cm and 2 cm.",
			"The second number says how many times the wall has been shrunk. Divide 1000 cm by 50, 100, 200 and 500, and line up the drawings.",
			"Predict the larger plan, then check: 20 m at 1:200 and 1:500 (10 cm and 4 cm); 6 m at 1:50 and 1:100 (12 cm and 6 cm).",
			"A plan at 1:100 is too large for the page. Should you try 1:50 or 1:200 (1:200)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "A room is 6 cm long on a plan at 1:100. How long is it on a plan at 1:200?", "How many centimetres long is it at 1:200?").
				WithSteps("200 is double 100.", "!So the new plan is twice as long.", "The room is 12 cm long on it.").
				WithExplanation("Each centimetre stands for more, so the plan is smaller.", "The plan is 100 cm longer, because 200 is 100 more than 100.", "It is the same room, so the plan is the same size.").
				WithCorrection("3", "The room is 6 × 100 = 600 cm long.", "600 ÷ 200 = 3, so it is 3 cm long."),
			generator.NewExample("Asha", "A hall is 20 m long. It is drawn at 1:200 and at 1:500. How long is the larger plan?", "How many centimetres long is the larger plan?").
				WithSteps("!500 is larger, so 1:500 gives the larger plan.", "20 m is 2000 cm, and 2000 ÷ 500 = 4.", "The larger plan is 4 cm long.").
				WithExplanation("1:500 shrinks the hall more than 1:200 does.", "Both scales give a plan of the same size.", "The length should be multiplied by 500.").
				WithCorrection("10", "At 1:500 it is 2000 ÷ 500 = 4 cm long.", "At 1:200 it is 2000 ÷ 200 = 10 cm long.")),
	}}
}
