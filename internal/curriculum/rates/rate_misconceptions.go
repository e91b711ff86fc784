package rates

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const rateFamily item.Family = "meaning of a rate"

var perCause = item.Cause{Name: "does not read per as for each one", Prior: .2}

func listRateMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: InvertsRate, Name: "Divides in the wrong order for a rate", Family: rateFamily, Causes: []item.Cause{perCause}, Prior: .2,
		ParentDescription: "the order of a division does not matter for a rate, so 20 km in 4 hours is 4 ÷ 20 km per hour",
		DefaultFeedback:   "Check the order of your division. What does your answer count, and for each what?",
		ReteachSteps: generator.FormatReteachSteps("20 counters and 4 cups for each pair.",
			"Say that 20 km in 4 hours is 4 ÷ 20 = 0.2 km per hour. Add 0.2 km for each of the 4 hours. Where is the rest of the walk?",
			"Share 20 counters (kilometres) among 4 cups (hours). Each hour gets 5. The unit after per is the one that you divide by.",
			"Say the unit first, then divide: $48 for 3 hours ($16 per hour), 2 L in 8 minutes (0.25 L per minute).",
			"5 kg costs $4. Find the dollars per kilogram ($0.80)."),
		Examples: generator.ListExamples(
			generator.NewExample("Noor", "A walker covers 20 km in 4 hours. What is the speed in km/h?", "What is the speed in km/h?").
				WithSteps("Speed is a rate, so I divide.", "!I work out 4 ÷ 20.", "The speed is 0.2 km/h.").
				WithExplanation("The kilometres are shared among the hours.", "The kilometres should be multiplied by the hours.", "The hours should be taken away.").
				WithCorrection("5", "Kilometres per hour is kilometres divided by hours.", "20 ÷ 4 = 5, so the speed is 5 km/h."),
			generator.NewExample("Eli", "A tap drips 2 L in 8 hours. What is the rate in litres per hour?", "How many litres per hour is it?").
				WithSteps("!I always divide the larger number by the smaller.", "8 ÷ 2 = 4.", "The rate is 4 L per hour.").
				WithExplanation("Litres per hour means litres divided by hours.", "Litres per hour means litres times hours.", "The hours have to be changed to minutes before dividing.").
				WithCorrection("0.25", "Share 2 L among 8 hours.", "2 ÷ 8 = 0.25, so the rate is 0.25 L per hour.")),
	}, {
		ID: SwapsOperation, Name: "Confuses multiplying and dividing with a rate", Family: rateFamily, Causes: []item.Cause{perCause}, Prior: .25,
		ParentDescription: "multiplying and dividing are interchangeable with a rate, so 120 km at 60 km/h takes 120 × 60 hours",
		DefaultFeedback:   "Start from the amount for one. Should your answer be larger or smaller than that?",
		ReteachSteps: generator.FormatReteachSteps("paper strips and mini whiteboards.",
			"Say that 120 km at 60 km/h takes 120 × 60 = 7200 hours. That is 300 days. Ask how far the car has gone after just 2 hours.",
			"Draw a double number line with 1 hour above 60 km. Mark the known quantity. Multiply to build a total, and divide to count the lots in a total.",
			"Sketch the line first: 4 hours at 15 km/h (60 km), 90 km at 15 km/h (6 hours), 90 km in 3 hours (30 km/h).",
			"How long does 200 L take at 20 L per minute (10 minutes)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Kai", "A bus travels 120 km at 60 km/h. How many hours does it take?", "How many hours does it take?").
				WithSteps("The bus covers 60 km each hour.", "!To find the time, I work out 120 × 60.", "It takes 7200 hours.").
				WithExplanation("The time is how many lots of 60 km fit into 120 km.", "The time is what is left when 60 is taken from 120.", "The time is how many lots of 120 km fit into just 60 km.").
				WithCorrection("2", "Each lot of 60 km takes 1 hour.", "120 ÷ 60 = 2, so it takes 2 hours."),
			generator.NewExample("Zoe", "On a plan, 1 cm stands for 4 m. A path is 8 cm long on the plan. How long is the real path?", "How many metres long is the path?").
				WithSteps("The path is 8 cm on the plan.", "Each centimetre stands for 4 m.", "!I work out 8 ÷ 4, so the path is 2 m long.").
				WithExplanation("There are 8 lots of 4 m, so multiply.", "The 8 and the 4 should be added.", "The division should be the other way around.").
				WithCorrection("32", "Each of the 8 centimetres stands for 4 m.", "8 × 4 = 32, so the path is 32 m long.")),
	}, {
		ID: TotalAsUnitRate, Name: "Uses the amount for several as the amount for one", Family: rateFamily, Causes: []item.Cause{perCause}, Prior: .2,
		ParentDescription: "the amount given is always for one, so if 3 kg costs $12 then 5 kg costs 5 × $12",
		DefaultFeedback:   "The amount in the question is for more than one. Find the amount for one first.",
		ReteachSteps: generator.FormatReteachSteps("play money and 5 blocks for each pair.",
			"Say that 3 kg costs $12, so 5 kg costs $60. Use the same rule to price 3 kg: it gives $36, but the label says $12.",
			"Share $12 among 3 blocks, so that each has $4. Add 2 more blocks at $4 each. Record the rows 3, 1 and 5 in a table.",
			"Write the row for one every time: 4 m for $20, so 7 m ($35); 2 hours for $36, so 5 hours ($90).",
			"A car uses 8 L per 100 km. How much does it use in 300 km (24 L)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Ari", "A pump moves 60 L in 3 minutes. How much does it move in 5 minutes?", "How many litres does it move?").
				WithSteps("!Each minute, the pump moves 60 L.", "60 × 5 = 300.", "It moves 300 L.").
				WithExplanation("60 L is for 3 minutes, not for 1 minute.", "60 L should be multiplied by 3 and then by 5.", "2 more minutes adds 2 more litres.").
				WithCorrection("100", "In 1 minute it moves 60 ÷ 3 = 20 L.", "In 5 minutes it moves 20 × 5 = 100 L."),
			generator.NewExample("Mei", "A car uses 7 L per 100 km. How much petrol does it use in 400 km?", "How many litres does it use?").
				WithSteps("The trip is 400 km long.", "!I need 400 lots of 7 L.", "It uses 2800 L.").
				WithExplanation("There is one lot of 7 L for every 100 km.", "There is one lot of 100 L for every 7 km.", "The trip needs 400 divided by 7.").
				WithCorrection("28", "400 km is 4 lots of 100 km.", "7 × 4 = 28, so it uses 28 L.")),
	}, {
		ID: ComparesTotals, Name: "Compares totals instead of rates", Family: rateFamily, Prior: .2,
		ParentDescription: "the larger total always has the higher rate, however long it took",
		DefaultFeedback:   "Those totals are for different amounts. Compare the amount for one.",
		ReteachSteps: generator.FormatReteachSteps("a timer and counters.",
			"One pupil moves counters quickly for 5 seconds, and another slowly for 30 seconds. The slow pupil moves more. Who was faster?",
			"A fair comparison needs equal times. Divide each total by its time to find the counters per second.",
			"Which rate is higher: $60 in 3 hours or $75 in 5 hours (the first); 90 words in 3 minutes or 70 in 2 minutes (the second)?",
			"Which is faster: 40 km in 2 hours, or 54 km in 3 hours (the first)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Tom", "A red hose delivers 60 L in 4 minutes. A blue hose delivers 72 L in 6 minutes. What is the higher rate?", "What is the higher rate, in litres per minute?").
				WithSteps("The blue hose delivers more water.", "!So the blue hose must be faster.", "The higher rate is 12 L per minute.").
				WithExplanation("The blue hose also ran for longer.", "The longer time is always faster.", "The litres and minutes should be added.").
				WithCorrection("15", "Red: 60 ÷ 4 = 15. Blue: 72 ÷ 6 = 12.", "The higher rate is 15 L per minute."),
			generator.NewExample("Isla", "One printer prints 100 pages in 5 minutes. Another prints 75 pages in 3 minutes. What is the higher rate?", "What is the higher rate, in pages per minute?").
				WithSteps("!100 is more than 75, so the first printer is faster.", "100 ÷ 5 = 20.", "The higher rate is 20 pages per minute.").
				WithExplanation("The times differ, so compare the pages for 1 minute.", "The printer with fewer pages is always the faster of the two.", "The pages should be multiplied by the minutes.").
				WithCorrection("25", "First: 100 ÷ 5 = 20. Second: 75 ÷ 3 = 25.", "The higher rate is 25 pages per minute.")),
	}, {
		ID: MinutesAsDecimal, Name: "Writes minutes as the decimal part of an hour", Family: rateFamily, Prior: .35,
		ParentDescription: "1 hour 30 minutes is 1.3 hours, as if an hour had 100 minutes",
		DefaultFeedback:   "An hour has 60 minutes, so the digits after the point are not minutes.",
		ReteachSteps: generator.FormatReteachSteps("a clock face and paper strips.",
			"Write 30 minutes as 0.3 hours, twice. Add them to get 0.6 hours. But two half hours make one whole hour.",
			"Fold a strip for 1 hour into quarters. Label one edge 15, 30, 45, 60 and the other 0.25, 0.5, 0.75, 1. Divide minutes by 60 to get hours.",
			"Convert: 1 hour 15 minutes (1.25 hours), 12 minutes (0.2 hours), 2.5 hours (150 minutes).",
			"How far is 45 minutes at 80 km/h (60 km)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Jack", "A train travels at 80 km/h for 1 hour 30 minutes. How far does it go?", "How many kilometres does it go?").
				WithSteps("I need the time in hours.", "!1 hour 30 minutes is 1.3 hours.", "80 × 1.3 = 104, so it goes 104 km.").
				WithExplanation("30 minutes is half an hour, or 0.5 hours.", "30 minutes is too short to count.", "1 hour 30 minutes should be written as 130.").
				WithCorrection("120", "The time is 90 ÷ 60 = 1.5 hours.", "80 × 1.5 = 120, so it goes 120 km."),
			generator.NewExample("Priya", "A cyclist rides 5 km at 20 km/h. How many minutes does it take?", "How many minutes does it take?").
				WithSteps("Time is distance divided by speed.", "5 ÷ 20 = 0.25, so it takes 0.25 hours.", "!That is 25 minutes.").
				WithExplanation("0.25 hours is a quarter of 60 minutes.", "0.25 hours is two and a half minutes.", "The time should be 20 divided by 5.").
				WithCorrection("15", "An hour has 60 minutes.", "0.25 × 60 = 15, so it takes 15 minutes.")),
	}, {
		ID: AveragesRates, Name: "Averages two rates without weighting them", Family: rateFamily, Prior: .35,
		ParentDescription: "an overall speed or price is always halfway between the two rates, even if one applies to much more",
		DefaultFeedback:   "The two rates do not apply to equal amounts. Find the totals, then divide.",
		ReteachSteps: generator.FormatReteachSteps("counters and 4 cups for each pair.",
			"Walk for 3 hours at 2 km/h, then jog for 1 hour at 10 km/h. Halfway is 6 km/h, which gives 24 km in 4 hours. Was it that far?",
			"Put 2, 2, 2 and 10 counters in 4 cups, one for each hour. Level them to 4 each: the total distance divided by the total time.",
			"Find the totals first: 1 hour at 60 km/h and 3 hours at 80 km/h (75 km/h); 4 kg at $5 and 1 kg at $20 ($8 per kilogram).",
			"2 hours at 10 km/h, then 1 hour at 25 km/h (15 km/h)."),
		Examples: generator.ListExamples(
			generator.NewExample("Luca", "A truck travels for 1 hour at 40 km/h, then for 3 hours at 80 km/h. What is its average speed?", "What is the average speed in km/h?").
				WithSteps("The two speeds are 40 km/h and 80 km/h.", "!The average speed is halfway between them.", "It is 60 km/h.").
				WithExplanation("More time is spent at the faster speed.", "The two speeds should be added together.", "Only the faster speed counts.").
				WithCorrection("70", "The distance is 40 + 80 × 3 = 280 km, in 4 hours.", "280 ÷ 4 = 70, so it is 70 km/h."),
			generator.NewExample("Ruby", "A mix has 4 kg of oats at $5 per kilogram and 1 kg of nuts at $25 per kilogram. What does 1 kg of it cost?", "How many dollars does 1 kg cost?").
				WithSteps("!I add the two prices and halve the result.", "30 ÷ 2 = 15.", "1 kg costs $15.").
				WithExplanation("Most of the mix is oats, so the price is nearer $5.", "Nuts cost more, so the price must be nearer to $25.", "The prices should be added, and not halved.").
				WithCorrection("9", "The 5 kg cost 4 × $5 + $25 = $45.", "$45 ÷ 5 = $9.")),
	}}
}
