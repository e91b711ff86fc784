package timetelling

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const clockFamily item.Family = "reading-clocks"

var (
	twoScalesCause = item.Cause{Name: "Reads both hands on one scale", Prior: .2}
	hourSpanCause  = item.Cause{Name: "Does not see an hour as the space between two numerals", Prior: .25}
)

// newClockExample starts an erroneous example in which characterName reads a clock.
func newClockExample(characterName string, hour, minute int) generator.ExampleDraft {
	return generator.NewExample(characterName, "What time is it?", "What time is it really?").WithDiagram(diagram.NewClock(hour, minute))
}

func listClockMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: SwapsHands, Name: "Swaps the hands of a clock", Family: clockFamily, Prior: .15, Causes: []item.Cause{twoScalesCause},
		ParentDescription: "the long hand tells the hour, so that 3 o'clock is read as a time just after 12",
		DefaultFeedback:   "The short hand tells the hour. Check which hand is short.",
		ReteachSteps: generator.FormatReteachSteps(
			"a geared clock, and a paper-plate clock for each pair.",
			"Show 1, 2, 3 and 4 o'clock, and read the long hand each time. Ask: can it be 12 o'clock all afternoon?",
			"Turn the clock through three hours. The long hand races round and comes back. The short hand moves on one number each hour, so it counts the hours. Cover the long hand and tell the time anyway.",
			"One sets a clock. The other touches the short hand first, then reads it: short on 5, long on 12 (5 o'clock); short between 8 and 9, long on 6 (half past 8).",
			"Draw 9 o'clock (short hand on 9, long hand on 12). Check the lengths of the hands."),
		Examples: generator.ListExamples(
			newClockExample("Max", 4, 0).WithSteps("!The long hand tells the hour.", "It is on 12.", "It is 12 o'clock.").
				WithExplanation("The short hand tells the hour.", "The top hand tells the hour.", "You add the two numbers together.").
				WithCorrection("4 o'clock", "The long hand on 12 means o'clock.", "The short hand is on 4. It is 4 o'clock.").WithOptions("12 o'clock", "4 o'clock", "half past 4"),
			newClockExample("Evie", 9, 30).WithSteps("One hand is on 6.", "The other hand is past 9.", "!The hour is 6, so it is half past 6.").
				WithExplanation("The hand on 6 is the long hand.", "The hour is always the bigger number.", "A hand on 6 means o'clock.").
				WithCorrection("half past 9", "The long hand on 6 means half past.", "The short hand is past 9. It is half past 9.").WithOptions("half past 9", "half past 6", "6 o'clock")),
	}, {
		ID: ReadsComingHour, Name: "Names the coming hour", Family: clockFamily, Prior: .3, Causes: []item.Cause{hourSpanCause},
		ParentDescription: "the hour is the number that the short hand is heading for, so that 3:45 is read as 4:45",
		DefaultFeedback:   "Look for the number that the short hand has already passed.",
		ReteachSteps: generator.FormatReteachSteps(
			"a geared clock, a drawn clock face and coloured pencils.",
			"Turn the clock from 3:20 to 4:05, reading the nearest number as the hour: 3:20, 4:45, 4:05. Ask whether time has gone backwards.",
			"Colour the whole space from 3 to 4, and call it the 3 o'clock space. The hour stays 3 until the short hand leaves it, just as you are 7 until your eighth birthday.",
			"One sets a time. The other names the space, then the time: short hand near 7, long hand on 10 (6:50); halfway from 1 to 2 (half past 1).",
			"Show 8:55 and ask for the time (8:55). An answer of 9:55 means that the nearest number is still being read."),
		Examples: generator.ListExamples(
			newClockExample("Arlo", 2, 30).WithSteps("The long hand on 6 means half past.", "!The short hand is going to 3, so the hour is 3.", "It is half past 3.").
				WithExplanation("Use the number it has gone past.", "Use the number by the long hand.", "The long hand on 6 means o'clock.").
				WithCorrection("half past 2", "The short hand has gone past 2, but not 3.", "It is half past 2.").WithOptions("half past 3", "half past 6", "half past 2"),
			newClockExample("Sofia", 7, 30).WithSteps("!The short hand is by the 8, so the hour is 8.", "The long hand is on 6.", "It is half past 8.").
				WithExplanation("It is not 8 o'clock yet.", "It is past 9 already.", "The long hand tells the hour.").
				WithCorrection("half past 7", "The short hand is halfway from 7 to 8.", "It is half past 7.").WithOptions("half past 7", "half past 8", "8 o'clock")),
	}, {
		ID: NumeralAsMinutes, Name: "Reads a clock's numerals as minutes", Family: clockFamily, Prior: .2, Causes: []item.Cause{twoScalesCause},
		ParentDescription: "the long hand on the 4 means 4 minutes past, and not 20",
		DefaultFeedback:   "Each big number is 5 more minutes. Count by fives from the top.",
		ReteachSteps: generator.FormatReteachSteps(
			"a clock with minute marks, and sticky notes.",
			"Show half past 2 and read it as 2:06. Ask: is 6 minutes half an hour?",
			"Count the small spaces from 12 to 1, then to 2, then to 3. Stick 5, 10 and 15 outside the rim, and go on to 60. The inside numbers are for the short hand, and the outside ones for the long hand.",
			"One names a numeral, and the other gives its minutes: 2 (10), 7 (35), 9 (45), 11 (55).",
			"Show 1:40 and ask for the time (1:40). An answer of 1:08 means that the numeral is being read."),
		Examples: generator.ListExamples(
			newClockExample("Theo", 9, 20).WithSteps("The short hand has passed 9.", "!The long hand is on 4, so that is 4 minutes.", "It is 9:04.").
				WithExplanation("Each number is 5 more minutes.", "Each number is 10 more minutes.", "The 4 is the hour.").
				WithCorrection("9:20", "Count by fives to the 4: 5, 10, 15, 20.", "The time is 9:20.").WithFormat(answer.TwelveHourFormat),
			newClockExample("Yara", 1, 35).WithSteps("The hour is 1.", "The long hand is on 7.", "!I write the 7 as the minutes: 1:07.").
				WithExplanation("The long hand has passed 35 small spaces.", "The 7 should be written first.", "The minutes should be written as 70, not 07.").
				WithCorrection("1:35", "7 × 5 = 35 minutes.", "The time is 1:35.").WithFormat(answer.TwelveHourFormat)),
	}, {
		ID: SwapsPastAndTo, Name: "Swaps past and to", Family: clockFamily, Prior: .2,
		ParentDescription: "quarter to 4 and quarter past 4 are the same, or are the other way round",
		DefaultFeedback:   "Past means after the hour. To means that the hour has not come yet.",
		ReteachSteps: generator.FormatReteachSteps(
			"a geared clock, and a paper plate folded in half for each pair.",
			"Say that a party starts at 4 o'clock. Show 4:15 and call it quarter to 4. Ask: are we early or late?",
			"Label the right half of the plate past and the left half to. Turn the long hand from 12: it moves away, past the hour. After 6 it climbs back, on its way to the next hour.",
			"One sets the long hand, and the other says past or to: on 3 (quarter past), on 9 (quarter to), on 11 (5 minutes to).",
			"Show quarter to 2 (long hand on 9, short hand just before 2)."),
		Examples: generator.ListExamples(
			newClockExample("Mila", 4, 45).WithSteps("The long hand is on 9.", "!That means quarter past.", "It is quarter past 5.").
				WithExplanation("On 9, there is a quarter still to go.", "On 9, it is half past.", "On 9, the long hand means 9 o'clock.").
				WithCorrection("quarter to 5", "The long hand on 9 means quarter to.", "The next hour is 5. It is quarter to 5.").WithOptions("quarter past 5", "quarter to 5", "quarter to 9"),
			newClockExample("Hugo", 7, 15).WithSteps("!The long hand on 3 means quarter to.", "The short hand is near 7.", "It is quarter to 7.").
				WithExplanation("7 o'clock has already gone.", "7 o'clock has not come yet.", "The long hand tells the hour.").
				WithCorrection("quarter past 7", "The long hand has gone a quarter turn past 12.", "It is quarter past 7.").WithOptions("quarter past 7", "quarter to 7", "half past 7")),
	}, {
		ID: KeepsHourWithTo, Name: "Uses the wrong hour with \"to\"", Family: clockFamily, Prior: .25, Causes: []item.Cause{hourSpanCause},
		ParentDescription: "3:45 is quarter to 3, because past and to both go with the same hour",
		DefaultFeedback:   "A time with \"to\" names the hour that is coming next.",
		ReteachSteps: generator.FormatReteachSteps(
			"a geared clock.",
			"Turn the clock and chant: 3 o'clock, quarter past 3, half past 3, quarter to 3. Turn one more quarter. Ask: did we get to 3?",
			"Say each name in full: a quarter of an hour to go until 4 o'clock. Turn the last quarter to check. A digital clock still shows 3, because 4 o'clock has not come.",
			"One sets a time with the long hand on 9. The other names the hour that is coming: short hand before 6 (quarter to 6), before 1 (quarter to 1).",
			"Show 10:45 and ask for its name (quarter to 11)."),
		Examples: generator.ListExamples(
			newClockExample("Ivy", 5, 45).WithSteps("The long hand on 9 means quarter to.", "The short hand has passed 5.", "!So it is quarter to 5.").
				WithExplanation("Name the hour that comes next.", "Name the hour that came before 5.", "It should be quarter past.").
				WithCorrection("quarter to 6", "The short hand is on its way to 6.", "It is quarter to 6.").WithOptions("quarter to 4", "quarter to 5", "quarter to 6"),
			newClockExample("Remy", 1, 45).WithSteps("There is a quarter of an hour to go.", "!The next o'clock will be 1 o'clock.", "It is quarter to 1.").
				WithExplanation("The short hand has already left 1.", "There is half an hour to go.", "The next o'clock will be 9 o'clock.").
				WithCorrection("quarter to 2", "The next o'clock is 2 o'clock.", "It is quarter to 2.").WithOptions("quarter to 2", "quarter to 1", "quarter past 2")),
	}}
}
