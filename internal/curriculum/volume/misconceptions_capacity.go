package volume

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func listCapacityMisconceptions() []item.Misconception {
	causes := []item.Cause{{Name: "has no picture of a litre as a cube", Prior: .3}}
	return []item.Misconception{{
		ID: ConvertsByHundred, Name: "Uses 100 between cubic units and litres", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "a litre is 100 cm³, or a cubic metre is 100 litres, because a metre is 100 cm",
		DefaultFeedback:   "Check the factor. A litre fills a cube that is 10 cm long, 10 cm wide and 10 cm high.",
		ReteachSteps: generator.FormatReteachSteps(
			"a base-ten flat, a base-ten large cube and a 1 L carton.",
			"Hold the flat, 100 cm³, beside the carton. Ask whether the whole litre would fit inside it.",
			"Stack ten flats to match the large cube: 10 × 10 × 10. Then mark out a metre cube, with ten litre cubes along each edge: 1000 again.",
			"Convert: 3000 cm³ to litres (3), 2.5 L to cm³ (2500), 4 m³ to litres (4000).",
			"How many litres is 600 cm³ (0.6)? An answer of 6 uses 100.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Isla", "How many litres does this tank hold?", "How many litres?").WithDiagram(newBox(30, 20, 20, "cm")).
				WithSteps("The volume is 30 × 20 × 20 = 12\u00a0000 cm³.", "!Each litre is 100 cm³.", "So it holds 120 L.").
				WithExplanation("Each litre is 1000 cm³.", "Each litre is 10 cm³.", "The three edges should be added.").
				WithCorrection("12", "A litre is a 10 cm cube, which is 1000 cm³.", "12\u00a0000 ÷ 1000 = 12."),
			generator.NewExample("Cody", "A rainwater tank has a volume of 3 m³. How many litres does it hold?", "How many litres?").
				WithSteps("A metre is 100 cm.", "!So a cubic metre is 100 L.", "The tank holds 300 L.").
				WithExplanation("Ten 1 L cubes fit along each of its three edges.", "A metre is really 1000 cm.", "A cubic metre and a litre are just two names for one amount.").
				WithCorrection("3000", "A cubic metre holds 10 × 10 × 10 = 1000 L.", "3 × 1000 = 3000."),
		),
	}, {
		ID: VolumeIsLitres, Name: "Reads a number of cubic units as litres", Family: family, Causes: causes, Prior: .2,
		ParentDescription: "a volume of 500 cm³ holds 500 litres",
		DefaultFeedback:   "A litre is not the same size as a cubic centimetre or a cubic metre. Change the unit.",
		ReteachSteps: generator.FormatReteachSteps(
			"a centimetre cube, a lunch box, a ruler and a 1 L bottle of water.",
			"Measure the lunch box and find about 1500 cm³. Ask whether 1500 bottles would pour into it.",
			"Hold the centimetre cube beside the bottle: it holds just 1 mL. Write the unit beside every number, and make changing it a step of its own.",
			"Give the capacity: 250 cm³ (250 mL), 4000 cm³ (4 L), 2 m³ (2000 L).",
			"A tank is 20 cm by 10 cm by 10 cm. How many litres does it hold (2)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Beau", "How many litres does this box hold?", "How many litres?").WithDiagram(newBox(20, 10, 15, "cm")).
				WithSteps("The base is 20 × 10 = 200 cm².", "The volume is 200 × 15 = 3000 cm³.", "!So it holds 3000 L.").
				WithExplanation("Each cm³ holds only a millilitre.", "Each cm³ holds 10 litres.", "The volume should be 200 + 15 instead.").
				WithCorrection("3", "3000 cm³ holds 3000 mL.", "3000 ÷ 1000 = 3."),
			generator.NewExample("Lena", "A pool has a volume of 24 m³. How many litres does it hold?", "How many litres?").
				WithSteps("!One cubic metre holds one litre.", "There are 24 cubic metres.", "So it holds 24 L.").
				WithExplanation("One cubic metre holds 1000 litres.", "One cubic metre holds only one millilitre.", "It holds 10 litres.").
				WithCorrection("24000", "Each cubic metre holds 1000 L.", "24 × 1000 = 24\u00a0000."),
		),
	}}
}
