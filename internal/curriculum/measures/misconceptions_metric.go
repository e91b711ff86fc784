package measures

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const metricFamily item.Family = "metric-units"

var (
	unitSenseCause = item.Cause{Name: "Cannot picture the size of a unit", Prior: .3}
	bareDigitCause = item.Cause{Name: "Works with the digits and leaves out the units", Prior: .2}
)

func listMetricMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: SwapsUnitSizes, Name: "Swaps the small and the large unit", Family: metricFamily, Prior: .25, Causes: []item.Cause{unitSenseCause},
		ParentDescription: "an apple could weigh 150 kilograms, or a door be 2 centimetres high",
		DefaultFeedback:   "Picture just one of that unit. Then picture that many of them.",
		ReteachSteps: generator.FormatReteachSteps(
			"a paperclip, a 1 kg bag, a metre ruler, a teaspoon and a 1 L carton.",
			"Say that the door is 2 centimetres high. Draw that door, and ask who will walk through it.",
			"Pass round each benchmark and name it: a finger's width and a giant step, a paperclip and the bag, drops and the carton. Test a unit by picturing that many benchmarks.",
			"Choose the unit and give a benchmark: a bus is 12 (metres) long; an egg is 60 (grams); a bucket holds 9 (litres).",
			"A dog has a mass of 20 what? (kilograms). Ask what 20 grams would be like."),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "A banana has a mass of about 120 what?", "Which unit makes sense?").
				WithSteps("Mass is in grams or kilograms.", "!120 is a big number, so it needs the big unit.", "It is 120 kilograms.").
				WithExplanation("That is as heavy as 120 bags of flour.", "Mass is measured in litres.", "Big numbers always go with the small unit.").
				WithCorrection("grams", "120 kilograms is heavier than most grown-ups.", "A banana is about 120 grams.").WithOptions("grams", "kilograms", "litres"),
			generator.NewExample("Yara", "A bed is about 2 what long?", "Which unit makes sense?").
				WithSteps("!A centimetre is about one giant step.", "A bed is about 2 giant steps long.", "It is 2 centimetres long.").
				WithExplanation("A giant step is about a metre.", "A bed is 20 giant steps long.", "Length is measured in kilograms.").
				WithCorrection("metres", "2 centimetres is only two fingers wide.", "A bed is about 2 metres long.").WithOptions("centimetres", "metres", "grams")),
	}, {
		ID: MixesUpAttributes, Name: "Uses a unit that measures something else", Family: metricFamily, Prior: .15, Causes: []item.Cause{unitSenseCause},
		ParentDescription: "litres, kilograms and metres all just mean a lot, so that any of them can measure anything",
		DefaultFeedback:   "First decide what is measured: how long, how heavy, or how much it holds.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bottle of water, a ruler, scales and a measuring jug.",
			"Ask how heavy the bottle is, and try to find out with the ruler.",
			"Measure the one bottle three ways, and read the unit on each tool. Make three headings: length (cm, m), mass (g, kg) and capacity (mL, L).",
			"Name the tool and the unit: how tall a plant is (ruler, cm); how heavy a melon is (scales, kg); how much a cup holds (jug, mL).",
			"Which unit tells how much a bath holds? (litres)."),
		Examples: generator.ListExamples(
			generator.NewExample("Mila", "Which unit tells how much a bath holds?", "Which unit is right?").
				WithSteps("A bath is big.", "I need a large unit.", "!Kilograms are large, so I use kilograms.").
				WithExplanation("Kilograms tell how heavy it is.", "A bath needs a small unit.", "Kilograms tell how long something is.").
				WithCorrection("litres", "How much it holds is its capacity.", "The large unit of capacity is litres.").WithOptions("kilograms", "litres", "metres"),
			generator.NewExample("Hugo", "Which unit tells how heavy a strawberry is?", "Which unit is right?").
				WithSteps("How heavy means mass.", "!The small unit of mass is millilitres.", "I use millilitres.").
				WithExplanation("Millilitres measure capacity.", "How heavy means length.", "A strawberry needs the large unit.").
				WithCorrection("grams", "Mass is measured in grams and kilograms.", "A strawberry is light, so use grams.").WithOptions("millilitres", "kilograms", "grams")),
	}, {
		ID: JoinsUnitDigits, Name: "Joins the digits of two units", Family: metricFamily, Prior: .3, Causes: []item.Cause{bareDigitCause},
		ParentDescription: "you can just push the numbers together, so that 2 m 5 cm is 25 cm",
		DefaultFeedback:   "Change the large unit into the small one first. Then add.",
		ReteachSteps: generator.FormatReteachSteps(
			"a long tape measure.",
			"Mark 1 m 5 cm on the floor. Then mark 15 cm, and ask whether they are the same.",
			"Find 1 m on the tape: it says 100. Go on 5 more to 105. Write 100 + 5, and show that the zero holds the tens place.",
			"Write each as an addition first: 2 m 8 cm (208 cm), 1 kg 50 g (1050 g), 3 L 75 mL (3075 mL).",
			"Write 4 kg 20 g in grams (4020). An answer of 420 joins the digits."),
		Examples: generator.ListExamples(
			generator.NewExample("Ivy", "Write 3 m 7 cm in centimetres.", "How many centimetres is it?").
				WithSteps("There are 3 metres and 7 centimetres.", "!I write the 3 and the 7 side by side.", "It is 37 cm.").
				WithExplanation("The 3 metres are 300 cm.", "The 3 and the 7 add to 10.", "The 7 goes first.").WithCorrection("307", "3 × 100 = 300 cm.", "300 + 7 = 307 cm."),
			generator.NewExample("Remy", "Write 2 kg 50 g in grams.", "How many grams is it?").
				WithSteps("1 kg is 1000 g.", "So 2 kg is 2000 g.", "!I put 2 in front of 50, to get 250 g.").
				WithExplanation("The 50 must be added to 2000.", "2 kg is only 200 g.", "The 50 must be multiplied by 1000.").WithCorrection("2050", "2 kg is 2000 g.", "2000 + 50 = 2050 g.")),
	}, {
		ID: ConvertsByHundred, Name: "Converts every unit by 100", Family: metricFamily, Prior: .3, Causes: []item.Cause{unitSenseCause},
		ParentDescription: "every large unit is 100 small ones, so that 1 kg is 100 g",
		DefaultFeedback:   "Not every unit changes by 100. Think what kilo, centi and milli mean.",
		ReteachSteps: generator.FormatReteachSteps(
			"a 1 L carton, a measuring jug, water and a ruler.",
			"Say that a litre is 100 mL. Pour 100 mL into the carton, and ask whether it is full.",
			"Keep pouring and count to 1000. The prefix gives the number: centi is a hundredth, milli is a thousandth, and kilo is a thousand. Count the 10 mm in a centimetre on the ruler.",
			"Say the fact first, then convert: 3 kg (3000 g), 4 cm (40 mm), 2 m (200 cm), 5 km (5000 m).",
			"Write 2 L in millilitres (2000). An answer of 200 uses 100."),
		Examples: generator.ListExamples(
			generator.NewExample("Max", "Write 4 kg in grams.", "How many grams is it?").
				WithSteps("!1 kg is 100 g.", "4 × 100 = 400.", "It is 400 g.").
				WithExplanation("Kilo means a thousand.", "Kilo means ten.", "The 4 should be divided by 100.").WithCorrection("4000", "1 kg is 1000 g.", "4 × 1000 = 4000 g."),
			generator.NewExample("Evie", "Write 6 cm in millimetres.", "How many millimetres is it?").WithDiagram(diagram.Ruler{End: 70, HasMillimetres: true}.AddObject(diagram.Ribbon, 0, 60)).
				WithSteps("Millimetres are smaller, so I multiply.", "!I multiply by 100.", "It is 600 mm.").
				WithExplanation("A centimetre has only 10 mm.", "A centimetre has 1000 mm.", "Changing to millimetres means dividing.").WithCorrection("60", "1 cm is 10 mm.", "6 × 10 = 60 mm.")),
	}, {
		ID: ConvertsBackwards, Name: "Converts in the opposite direction", Family: metricFamily, Prior: .35, Causes: []item.Cause{unitSenseCause},
		ParentDescription: "changing to a larger unit makes a larger number, so that 300 cm is 30 000 m",
		DefaultFeedback:   "It takes more small units, and fewer large units, to make the same amount.",
		ReteachSteps: generator.FormatReteachSteps(
			"a tape measure, and metre rulers.",
			"Measure a pupil as 140 cm. Multiply by 100, and announce that they are 14 000 metres tall.",
			"Lay metre rulers along 300 cm of tape: only 3 fit. Large units cover more, so fewer are needed. Before calculating, say whether the number will grow or shrink.",
			"Say more or fewer, then convert: 500 cm in metres (5), 2.5 kg in grams (2500), 750 mL in litres (0.75).",
			"Write 4200 m in kilometres (4.2). Ask for the reason for dividing."),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "Write 300 cm in metres.", "How many metres is it?").
				WithSteps("1 m is 100 cm.", "!Metres are larger, so I multiply by 100.", "It is 30\u00a0000 m.").
				WithExplanation("Larger units mean fewer of them.", "1 m is 1000 cm, so multiply by 1000.", "The 100 should be added.").WithCorrection("3", "Every 100 cm makes 1 m.", "300 ÷ 100 = 3 m."),
			generator.NewExample("Sofia", "Write 2.5 L in millilitres.", "How many millilitres is it?").
				WithSteps("1 L is 1000 mL.", "Millilitres are smaller than litres.", "!So I divide by 1000, and get 0.0025 mL.").
				WithExplanation("It takes more of a smaller unit.", "The division should be by 100.", "Millilitres are the larger of the two units.").WithCorrection("2500", "Each litre makes 1000 mL.", "2.5 × 1000 = 2500 mL.")),
	}, {
		ID: IgnoresMetricUnits, Name: "Compares or adds without matching the units", Family: metricFamily, Prior: .25, Causes: []item.Cause{bareDigitCause},
		ParentDescription: "only the numbers matter, so that 90 cm is longer than 1.2 m",
		DefaultFeedback:   "The units are different. Change them to the same unit first.",
		ReteachSteps: generator.FormatReteachSteps(
			"string, scissors and a tape measure.",
			"Say that 40 cm is longer than 2 m, because 40 is more than 2. Cut both and hold them up.",
			"A number counts its own unit, so counts of different units cannot be compared or added. Underline each unit. Rewrite 2 m as 200 cm, and then compare and add.",
			"Underline the units, then match them: the longer of 1.3 m and 95 cm (1.3 m); 2 kg + 300 g (2300 g); 1.5 L + 250 mL (1750 mL).",
			"Add 1.2 m and 50 cm (170 cm, or 1.7 m). An answer of 51.2 ignores the units."),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "Which is heavier, 1.2 kg or 900 g?", "Which is heavier?").
				WithSteps("!I only need to compare the two numbers.", "900 is more than 1.2.", "So 900 g is heavier.").
				WithExplanation("The units must match first.", "A decimal is always heavier.", "Grams are the larger unit.").
				WithCorrection("1.2 kg", "1.2 kg is 1200 g, which is more than 900 g.", "So 1.2 kg is heavier.").WithOptions("1.2 kg", "900 g"),
			generator.NewExample("Yara", "Add 2 m and 45 cm.", "How many centimetres is the total?").
				WithSteps("I need the total length.", "!I add the 2 and the 45.", "It is 47 cm.").
				WithExplanation("The 2 m must become 200 cm first.", "The total should be written as 47 m.", "The 2 m must become 20 cm first.").WithCorrection("245", "2 m is 200 cm.", "200 + 45 = 245 cm.")),
	}}
}
