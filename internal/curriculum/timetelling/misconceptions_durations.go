package timetelling

import (
	"time"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const durationFamily item.Family = "durations-and-dates"

var bareNumbersCause = item.Cause{Name: "Treats times as ordinary numbers", Prior: .25}

func listDurationMisconceptions() []item.Misconception {
	may := diagram.Calendar{Month: time.May, FirstColumn: 3}
	buses := diagram.NewTable("Stop|Bus 1|Bus 2|Bus 3").WithRowHeadings().AddRow("Station|08:05|08:35|09:05").AddRow("Pool|08:33|09:03|09:33")
	return []item.Misconception{{
		ID: CountsStartDay, Name: "Counts the starting day", Family: durationFamily, Prior: .3,
		ParentDescription: "today counts as the first day, so that 3 May to 7 May is 5 days",
		DefaultFeedback:   "Count the hops from one day to the next. Do not count the day you start on.",
		ReteachSteps: generator.FormatReteachSteps(
			"a calendar page and a counter for each pair.",
			"Count from today to tomorrow, touching today first: 1, 2. Ask: is tomorrow 2 days away?",
			"Put a counter on today. It has not moved, so say 0. Each hop is one sleep. Say the next number only when the counter lands.",
			"Hop and count the sleeps: 4 to 9 (5), 12 to 19 (7), 3 days after 20 (23).",
			"How many days from 6 to 10? (4). An answer of 5 means that the start is still counted."),
		Examples: generator.ListExamples(
			generator.NewExample("Max", "It is 5 May. How many days until 8 May?", "How many days is it?").WithDiagram(may.Circle(5, 8)).
				WithSteps("I put my finger on 5.", "!I count 5, 6, 7 and 8.", "That is 4 days.").
				WithExplanation("The 5 should not be counted.", "The 9 should be counted too.", "Count only 6 and 7.").WithCorrection("3", "Hop to 6, 7 and 8.", "That is 3 days."),
			generator.NewExample("Evie", "What date is 4 days after 12 May?", "What date in May is it?").WithDiagram(may.Circle(12)).
				WithSteps("!I say 1 on the 12.", "I say 2, 3 and 4 on the next days.", "It is 15 May.").
				WithExplanation("Say 1 after the first hop.", "Count back, not on.", "Count down the column, not along.").WithCorrection("16", "Hop to 13, 14, 15 and 16.", "It is 16 May.")),
	}, {
		ID: CountsCalendarRows, Name: "Counts a calendar's rows, not its dates", Family: durationFamily, Prior: .15,
		ParentDescription: "the second Monday is always in the second row, even if the first row has no Monday",
		DefaultFeedback:   "An empty box is not a day of this month. Count only the dates.",
		ReteachSteps: generator.FormatReteachSteps(
			"a calendar page for a month that starts on a Thursday, and counters.",
			"Point to the empty box under Monday, and call it the first Monday. Ask for its date.",
			"That box belongs to last month. Put a counter on each Monday that has a date, and count the counters: first, second, third.",
			"Cover and count: the first Tuesday (6), the second Monday (12), the third Friday (16).",
			"Find the second Wednesday (14). An answer of 7 means that the empty box was counted."),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "What date is the second Monday?", "What date in May is it?").WithDiagram(may).
				WithSteps("I find the Monday column.", "!I look in the second row.", "It is 5 May.").
				WithExplanation("The first row has no Monday.", "That is the wrong column.", "The second Monday is always 2 May.").WithCorrection("12", "The first Monday is 5 May.", "The second Monday is 12 May."),
			generator.NewExample("Sofia", "What date is the third Tuesday?", "What date in May is it?").WithDiagram(may).
				WithSteps("I find the Tuesday column.", "Its dates are 6, 13, 20 and 27.", "!The third box down is 13, so it is 13 May.").
				WithExplanation("An empty box does not count.", "Count up from the last row.", "Count along the row, not down.").WithCorrection("20", "Count the dates: 6, 13, 20.", "The third Tuesday is 20 May.")),
	}, {
		ID: TradesTimeInHundreds, Name: "Trades hours in hundreds", Family: durationFamily, Prior: .3, Causes: []item.Cause{bareNumbersCause},
		ParentDescription: "an hour has 100 minutes, so that 2:50 to 3:10 is 60 minutes",
		DefaultFeedback:   "Time does not go in hundreds. An hour has 60 minutes, and a minute has 60 seconds.",
		ReteachSteps: generator.FormatReteachSteps(
			"a geared clock and mini whiteboards.",
			"Work out 2:55 to 3:05 as 305 − 255 = 50 minutes. Then turn the clock from one to the other. Ask: was that nearly an hour?",
			"Count the minutes round the clock: the hour changes after 59, not after 99. Draw a timeline, jump to the next o'clock and then on. Write 1 hour as 60 minutes before adding any more.",
			"Use a timeline or a bar: 4:40 to 5:15 (35 minutes); 30 minutes after 7:45 (8:15); 1 hour 20 minutes in minutes (80).",
			"How long is it from 9:50 to 10:20? (30 minutes). An answer of 70 means that hundreds are still being traded."),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "How many minutes are in 1 hour and 30 minutes?", "How many minutes is it?").
				WithSteps("!The hour is 100 minutes.", "100 + 30 = 130.", "It is 130 minutes.").
				WithExplanation("An hour is 60 minutes.", "An hour is 24 minutes.", "The 30 should be taken away.").WithCorrection("90", "1 hour is 60 minutes.", "60 + 30 = 90 minutes."),
			generator.NewExample("Yara", "How many minutes is it from 2:50 to 3:10?", "How many minutes is it?").WithDiagram(diagram.NewClock(2, 50)).
				WithSteps("I need the gap between the two times.", "!I work out 310 − 250.", "It is 60 minutes.").
				WithExplanation("The hour changes after 60 minutes, not 100.", "The two times should be added.", "Only the minutes matter, so take 10 away from 50.").
				WithCorrection("20", "It is 10 minutes to 3 o'clock, then 10 more.", "10 + 10 = 20 minutes.")),
	}, {
		ID: ComparesTimeNumbers, Name: "Compares durations by their numbers alone", Family: durationFamily, Prior: .2, Causes: []item.Cause{bareNumbersCause},
		ParentDescription: "50 seconds is longer than 2 minutes, because 50 is more than 2",
		DefaultFeedback:   "Look at the units as well as the numbers. Change them to the same unit first.",
		ReteachSteps: generator.FormatReteachSteps(
			"a stopwatch, and cards with times on them.",
			"Offer 20 seconds of free time or 1 minute. Time both in silence, and ask which was longer.",
			"A number means nothing without its unit. Write 1 minute as 60 seconds, and then compare it with 20 seconds. Always change the larger unit into the smaller.",
			"Choose the longer: 2 minutes or 90 seconds (2 minutes); 1 day or 30 hours (30 hours); 2 weeks or 10 days (2 weeks).",
			"Which is longer, 2 hours or 100 minutes? (2 hours). Ask for the reason."),
		Examples: generator.ListExamples(
			generator.NewExample("Mila", "Which is longer, 2 minutes or 90 seconds?", "Which is longer?").
				WithSteps("The numbers are 2 and 90.", "90 is more than 2.", "!So 90 seconds is longer.").
				WithExplanation("The units must match before you compare.", "The smaller number is always the longer time.", "Seconds are longer than minutes.").
				WithCorrection("2 minutes", "2 minutes is 120 seconds, which is more than 90.", "So 2 minutes is longer.").WithOptions("2 minutes", "90 seconds"),
			generator.NewExample("Hugo", "Which is shorter, 1 day or 20 hours?", "Which is shorter?").
				WithSteps("!I only need to look at the numbers.", "1 is less than 20.", "So 1 day is shorter.").
				WithExplanation("1 day is 24 hours.", "1 day is 12 hours.", "1 day is the same as 20 hours.").
				WithCorrection("20 hours", "1 day is 24 hours, and 20 is less than 24.", "So 20 hours is shorter.").WithOptions("1 day", "20 hours")),
	}, {
		ID: TakesNearestService, Name: "Takes the nearest time in a timetable", Family: durationFamily, Prior: .2,
		ParentDescription: "the best bus is the one with the closest time, even if it has gone or arrives too late",
		DefaultFeedback:   "The closest time may be on the wrong side. Check whether it is before or after.",
		ReteachSteps: generator.FormatReteachSteps(
			"a printed timetable and a ruler for each pair.",
			"Say that a film starts at 09:00, and choose the bus that arrives at 09:03 because it is closest. Act out arriving.",
			"Stand the ruler in the row, between the times either side of 09:00. To arrive in time, look to its left. To catch the next service after 09:00, look to its right.",
			"Buses arrive at 10:12, 10:42 and 11:12. Be there by 10:40 (10:12). Be there by 11:10 (10:42). The next after 10:15 (10:42).",
			"Trains leave at 14:05 and 14:35. You arrive at 14:08. How long do you wait? (27 minutes)."),
		Examples: generator.ListExamples(
			generator.NewExample("Ivy", "You must be at the pool by 09:00. Which bus do you catch?", "What is the number of the bus to catch?").WithDiagram(buses).
				WithSteps("I look along the Pool row.", "!09:03 is closest to 09:00, so that will do.", "I catch bus 2.").
				WithExplanation("That bus arrives after 09:00.", "The Station row is the one to use.", "Bus 3 is closer still.").WithCorrection("1", "Bus 2 is 3 minutes too late.", "Bus 1 arrives at 08:33, in time."),
			generator.NewExample("Remy", "You get to the station at 08:40. How long do you wait for a bus?", "How many minutes do you wait?").WithDiagram(buses).
				WithSteps("I look along the Station row.", "The closest time is 08:35.", "!That is 5 minutes away, so I wait 5 minutes.").
				WithExplanation("The 08:35 bus has already left.", "The wait is 40 minutes, from the time 08:40.", "The Pool row is the one to use.").
				WithCorrection("25", "The next bus leaves at 09:05.", "20 + 5 = 25 minutes.")),
	}}
}
