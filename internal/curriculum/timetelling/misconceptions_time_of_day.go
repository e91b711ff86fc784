package timetelling

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const timeOfDayFamily item.Family = "times-of-day"

var (
	halfDaysCause = item.Cause{Name: "Does not picture a day as two halves of 12 hours", Prior: .25}
	oneClockCause = item.Cause{Name: "Does not picture one moment on two clocks", Prior: .25}
)

func listTimeOfDayMisconceptions() []item.Misconception {
	zones := cityPair{perth, sydney}.buildTable()
	return []item.Misconception{{
		ID: IgnoresAmAndPm, Name: "Takes no notice of am and pm", Family: timeOfDayFamily, Prior: .2, Causes: []item.Cause{halfDaysCause},
		ParentDescription: "only the digits of a time matter, so that 3 pm comes before 9 am, and 3 hours after 11 am is 2 am",
		DefaultFeedback:   "Check am and pm. Is the time before noon or after noon?",
		ReteachSteps: generator.FormatReteachSteps(
			"two paper strips numbered 12, 1, 2 and on to 11, in different colours.",
			"School starts at 9 and ends at 3. Say that 3 is less than 9, so school ends before it starts.",
			"Join the strips at noon, and label them am and pm. Every number appears twice, so the letters say which strip. Walk a finger from 9 am to 3 pm, and clap where the colour changes.",
			"Find each on the strips: the earlier of 2 pm and 10 am (10 am); 4 hours after 10 am (2 pm); 3 hours after 11 pm (2 am).",
			"What time is 5 hours after 9 am? (2 pm). Check the letters."),
		Examples: generator.ListExamples(
			generator.NewExample("Max", "What time is 3 hours after 11:00 am?", "What time is it?").
				WithSteps("I count on: 12, 1, 2.", "The clock shows 2:00.", "!I started with am, so it is 2:00 am.").
				WithExplanation("After noon, am changes to pm.", "After 12, the count goes on to 14 am.", "The count starts at 11.").
				WithCorrection("2:00 pm", "One hour takes us to noon. Two more are after noon.", "It is 2:00 pm.").WithFormat(answer.TwelveHourFormat),
			generator.NewExample("Evie", "Which is earlier in the day, 4:00 pm or 9:00 am?", "Which is earlier?").WithDiagram(newHalvesLine()).
				WithSteps("!I only need to compare the hours.", "4 is less than 9.", "So 4:00 pm is earlier.").
				WithExplanation("All the am times come before the pm times.", "The larger hour is always the earlier one of two.", "The pm times come first.").
				WithCorrection("9:00 am", "9:00 am is before noon, and 4:00 pm is after noon.", "So 9:00 am is earlier.").WithOptions("4:00 pm", "9:00 am")),
	}, {
		ID: TwelveEndsHalfDay, Name: "Changes am and pm at 1 o'clock", Family: timeOfDayFamily, Prior: .3, Causes: []item.Cause{halfDaysCause},
		ParentDescription: "12 is the last hour of the morning, so that half an hour after noon is 12:30 am",
		DefaultFeedback:   "A new half of the day starts at 12:00, not at 1:00.",
		ReteachSteps: generator.FormatReteachSteps(
			"a digital clock that can be set, and a line from midnight to midnight.",
			"Write lunch at 12:30 am. Set the clock to that time, and ask what the sky looks like.",
			"Step the clock from 11:58 am to 12:01 pm, and watch the letters change at 12:00. The 12 acts as a zero: it starts each half of the day. On a 24-hour clock, the hour after midnight is 00.",
			"Mark each on the line: 15 minutes after noon (12:15 pm); 40 minutes after midnight (12:40 am); 1 hour after 11:20 am (12:20 pm).",
			"Write the time 10 minutes after midnight (12:10 am, or 00:10)."),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "What time is 1 hour after 11:30 am?", "What time is it?").
				WithSteps("One hour on, the clock shows 12:30.", "!It stays am until 1 o'clock.", "It is 12:30 am.").
				WithExplanation("It changes to pm at 12:00.", "It changes to pm at 11:00.", "The clock should show 1:30.").
				WithCorrection("12:30 pm", "This is half an hour after noon.", "It is 12:30 pm.").WithFormat(answer.TwelveHourFormat),
			generator.NewExample("Sofia", "Fireworks end 20 minutes after midnight. Write the time.", "What time is it?").
				WithSteps("The clock shows 12:20.", "It is night time.", "!Night is pm, so it is 12:20 pm.").
				WithExplanation("A new day starts at midnight, with am.", "The clock should show 1:20.", "Times with 12 in them never have am or pm.").
				WithCorrection("12:20 am", "From midnight until noon is am.", "It is 12:20 am.").WithFormat(answer.TwelveHourFormat)),
	}, {
		ID: ShiftsTenHours, Name: "Changes 24-hour times by 10", Family: timeOfDayFamily, Prior: .25, Causes: []item.Cause{halfDaysCause},
		ParentDescription: "17:00 is 7 pm, because you just take off the 1",
		DefaultFeedback:   "Noon is 12 hours after midnight, so the two clocks differ by 12, not 10.",
		ReteachSteps: generator.FormatReteachSteps(
			"a strip numbered 0 to 24 for each pair.",
			"Read 13:00 as 3 pm, and 12:00 as noon. Ask how 3 pm can be one hour after noon.",
			"Write the 12-hour times under the strip. Noon is under 12, and 1 pm is under 13. Every afternoon pair differs by 12, the hours that passed before noon.",
			"Change each and check it on the strip: 16:00 (4 pm), 19:30 (7:30 pm), 8 pm (20:00).",
			"Write 18:15 with am or pm (6:15 pm). An answer of 8:15 pm means that 10 was taken off."),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "Write the time 17:30 with am or pm.", "What time is it?").
				WithSteps("It is after noon, so it is pm.", "!I take the 1 off 17, which leaves 7.", "It is 7:30 pm.").
				WithExplanation("Take off the 12 hours before noon.", "Take off the 24 hours in a whole day.", "It should be am.").
				WithCorrection("5:30 pm", "17 − 12 = 5.", "It is 5:30 pm.").WithFormat(answer.TwelveHourFormat),
			generator.NewExample("Yara", "Write 4:15 pm as a 24-hour time.", "What is the 24-hour time?").
				WithSteps("!For pm, I add 10 to the hour.", "4 + 10 = 14.", "It is 14:15.").
				WithExplanation("Noon is 12 hours after midnight.", "For pm, the hour stays as it is.", "The 10 should go on the minutes too.").
				WithCorrection("16:15", "12 + 4 = 16.", "The time is 16:15.").WithFormat(answer.TwentyFourHourFormat)),
	}, {
		ID: ReversesZoneShift, Name: "Applies a time difference the wrong way", Family: timeOfDayFamily, Prior: .3, Causes: []item.Cause{oneClockCause},
		ParentDescription: "a time difference can be added or subtracted without checking which city is ahead",
		DefaultFeedback:   "The city with the greater UTC offset shows the later time. Check which way to count.",
		ReteachSteps: generator.FormatReteachSteps(
			"a globe, a torch and a number line from −12 to 12.",
			"The sun is rising in Sydney at 7 am. Claim that it is 9 am in Perth. Shine the torch on the globe, and see that Perth is still dark.",
			"Turn the globe eastwards: the east meets the sun first, so its clocks are ahead. Put both offsets on the number line. Moving right adds hours, and moving left subtracts them.",
			"Say ahead or behind first. At 3 pm in Sydney (+10), find the time in Perth, +8 (1 pm), Auckland, +12 (5 pm), and London, +1 (6 am).",
			"It is 10 am in Perth (+8). Find the time in Brisbane, +10 (12 pm). An answer of 8 am is reversed."),
		Examples: generator.ListExamples(
			generator.NewExample("Mila", "It is 4:00 pm in Sydney. What time is it in Perth?", "What time is it in Perth?").WithDiagram(zones).
				WithSteps("10 − 8 = 2, so they are 2 hours apart.", "!I add the 2 hours.", "It is 6:00 pm in Perth.").
				WithExplanation("Perth is behind Sydney, so subtract.", "The offsets should be added, to make 18.", "Perth is 8 hours ahead of Sydney.").
				WithCorrection("2:00 pm", "Perth has the smaller offset, so it is 2 hours behind.", "It is 2:00 pm.").WithFormat(answer.TwelveHourFormat),
			generator.NewExample("Hugo", "It is 9:00 am in Perth. What time is it in Sydney?", "What time is it in Sydney?").WithDiagram(zones).
				WithSteps("Sydney is 2 hours ahead of Perth.", "!Ahead means that its clocks show an earlier time.", "It is 7:00 am in Sydney.").
				WithExplanation("Ahead means a later time.", "Sydney is 10 hours ahead of Perth.", "Sydney is behind.").
				WithCorrection("11:00 am", "Sydney is ahead, so add 2 hours.", "It is 11:00 am.").WithFormat(answer.TwelveHourFormat)),
	}, {
		ID: IgnoresTimeZones, Name: "Leaves out the time difference on a journey", Family: timeOfDayFamily, Prior: .25, Causes: []item.Cause{oneClockCause},
		ParentDescription: "departure and arrival times are on the same clock, even when a flight crosses time zones",
		DefaultFeedback:   "The two cities have different clocks. Change both times to one city's time first.",
		ReteachSteps: generator.FormatReteachSteps(
			"two clocks, labelled Sydney and Auckland.",
			"One flight leaves Sydney at 9 am and reaches Auckland at 2 pm. Another leaves Auckland at 9 am and reaches Sydney at 10 am. Ask how it can take 5 hours one way and 1 hour back.",
			"Set the clocks 2 hours apart, and turn both through the 3-hour flight. A duration must be read on one clock. So change the departure to the destination's time first.",
			"Perth is 2 hours behind Sydney. Leave Perth at 8 am for 4 hours (land at 2 pm). Leave Sydney at 1 pm and land at 4 pm (5 hours).",
			"Leave Sydney at 10 am, and fly 3 hours to Auckland (land at 3 pm). An answer of 1 pm ignores the zones."),
		Examples: generator.ListExamples(
			generator.NewExample("Ivy", "A 4-hour flight leaves Perth at 9:00 am. What is the time in Sydney when it lands?", "What is the time in Sydney?").WithDiagram(zones).
				WithSteps("The flight takes 4 hours.", "4 hours after 9:00 am is 1:00 pm.", "!So the clocks in Sydney show 1:00 pm.").
				WithExplanation("1:00 pm is the time back in Perth.", "The 4 hours should be subtracted.", "The flight takes longer in Sydney time.").
				WithCorrection("3:00 pm", "9:00 am in Perth is 11:00 am in Sydney.", "4 hours later it is 3:00 pm.").WithFormat(answer.TwelveHourFormat),
			generator.NewExample("Remy", "A flight leaves Sydney at 1:00 pm and lands in Perth at 4:00 pm, local time. How long is it?", "How many hours is the flight?").WithDiagram(zones).
				WithSteps("!I can count straight from 1:00 pm to 4:00 pm.", "4 − 1 = 3.", "The flight takes 3 hours.").
				WithExplanation("The two times are on different clocks.", "The two times should be added.", "The 2 hours of difference must come off the 3.").
				WithCorrection("5", "1:00 pm in Sydney is 11:00 am in Perth.", "From 11:00 am to 4:00 pm is 5 hours.")),
	}}
}
