package chance

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func listRandomnessMisconceptions() []item.Misconception {
	const family item.Family = "repeated trials"
	causes := []item.Cause{{Name: "expects a few trials to look like the long run", Prior: .3}}
	return []item.Misconception{{
		ID: ResultIsDue, Name: "Thinks that a result is due", Family: family, Causes: causes, Prior: .35,
		ParentDescription: "after several heads in a row, tails is more likely because it is its turn",
		DefaultFeedback:   "Nothing about it has changed since the last go. It cannot remember what happened.",
		ReteachSteps: generator.FormatReteachSteps(
			"a coin for each child.",
			"Everyone tosses until they get two heads in a row, predicts the next toss, then makes it. Repeat, and tally those next tosses. Did tails win easily?",
			"Pass round a coin that has just shown heads three times, and a new one. Ask what is different about them. Each toss starts afresh.",
			"Say what is more likely next: a coin after 4 tails (equal); a bag of 3 red and 3 blue after red is put back (equal); the same after red is kept (blue).",
			"A die has not shown 6 in ten rolls. Is a 6 now more likely than a 2 (no)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ollie", "A fair coin lands on heads 4 times in a row. What is more likely next?", "What is more likely next?").
				WithSteps("A fair coin gives heads about half the time.", "!So tails has to catch up now.", "Tails is more likely.").
				WithExplanation("Earlier tosses do not change the coin.", "Heads is on a run, so it will keep on coming.", "Tails needs 5 heads first.").
				WithOptions("Heads", "Tails", "They are equally likely").WithCorrection("They are equally likely", "The coin still has one head and one tail.", "They are equally likely."),
			generator.NewExample("Tess", "This spinner has landed on red 3 times in a row. What is more likely next?", "What is more likely next?").WithDiagram(buildExampleDevice(diagram.SpinnerDevice, 3, 1)).
				WithSteps("!Red has used up its 3 turns.", "Only blue has not had a turn.", "So blue is more likely.").
				WithExplanation("Spinning does not use up any part.", "Red has 4 turns to use up before blue.", "Blue can never come up at all on this one.").
				WithOptions("Red", "Blue", "They are equally likely").WithCorrection("Red", "Red still has 3 of the 4 parts.", "So red is still more likely."),
		),
	}, {
		ID: TrustsShortTrial, Name: "Takes a few trials as the true chance", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "7 heads in 10 tosses shows that the chance of heads is 7 in 10",
		DefaultFeedback:   "A few trials can be far from the true chance. Think about what many trials would show.",
		ReteachSteps: generator.FormatReteachSteps(
			"one coin to share, and a whiteboard.",
			"Each child tosses the same coin 5 times and announces its chance of heads. Ask how one coin can have so many different chances.",
			"Pool the results one child at a time, working out the share of heads. It jumps about at first, then steadies near a half.",
			"Say which to trust: 4 heads in 5 or 260 in 500 (the 500); a spinner that is half red, or its 3 reds in 3 spins (the spinner).",
			"A fair coin gives 8 heads in 10. About how many heads would you expect in 1000 tosses (500)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Hugo", "A fair coin gives 7 heads in 10 tosses. About how many heads would you expect in 100 more?", "About how many heads?").
				WithSteps("It gave 7 heads in 10 tosses.", "!So it will give 7 heads in every 10.", "I expect about 70 heads.").
				WithExplanation("Ten tosses are too few to go by.", "The coin must now give extra tails to make up for it.", "It is 7 heads in 100.").
				WithCorrection("50", "A fair coin gives heads about half the time.", "Half of 100 is 50."),
			generator.NewExample("Ivy", "Three spins give blue, blue, red. Which colour is more likely on this spinner?", "Which is more likely?").WithDiagram(buildExampleDevice(diagram.SpinnerDevice, 4, 2)).
				WithSteps("Blue came up twice.", "Red came up once.", "!So blue is the more likely colour.").
				WithExplanation("The parts tell us more than three spins do.", "The last spin is the only one that counts.", "Two colours are always equally likely.").
				WithOptions("Red", "Blue", "They are equally likely").WithCorrection("Red", "Red has 4 of the 6 parts.", "Over many spins, red will come up more."),
		),
	}, {
		ID: ExpectsExactResults, Name: "Expects results to match the chances exactly", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "a fair coin must give exactly 5 heads in 10 tosses",
		DefaultFeedback:   "Results vary from try to try. They are usually near what we expect, but seldom exact.",
		ReteachSteps: generator.FormatReteachSteps(
			"a coin and a sticky note for each child.",
			"Ask how many heads a fair coin gives in 10 tosses. Everyone tries. Ask whether all the coins that missed 5 are broken.",
			"Stick the results above a line from 0 to 10. They cluster around 5, but most are not 5. Replace “exactly” with “about”.",
			"Say whether a fair coin could do it: 6 heads in 10 (yes), 47 heads in 100 (yes), 12 heads in 10 (no).",
			"A coin gives 11 heads in 20 tosses. Does that show that it is unfair (no)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Zac", "A coin is tossed 20 times, and gives 12 heads. How many tails were there?", "How many tails were there?").
				WithSteps("!A coin gives tails exactly half the time.", "Half of 20 is 10.", "So there were 10 tails.").
				WithExplanation("Real results need not be half and half.", "There are always more tails than heads in the end.", "Half of 20 is really 12.").
				WithCorrection("8", "Every toss that was not heads was tails.", "20 − 12 = 8."),
			generator.NewExample("Nell", "A coin gives 6 heads and 4 tails. Could it be a fair coin?", "Could it be fair?").
				WithSteps("A fair coin gives heads about half the time.", "Half of 10 tosses is 5.", "!It did not give 5, so it cannot be fair.").
				WithExplanation("A fair coin often misses 5 by a little.", "A fair coin gives 6 heads every time.", "Half of the 10 tosses should have been 4 instead.").
				WithOptions("Yes", "No").WithCorrection("Yes", "Results vary, and 6 is close to 5.", "Yes, it could be fair."),
		),
	}, {
		ID: PrefersMixedRuns, Name: "Thinks that a mixed sequence is likelier than a tidy one", Family: family, Causes: causes, Prior: .35,
		ParentDescription: "heads, tails, heads, heads, tails is more likely than five heads, because it looks more random",
		DefaultFeedback:   "Each exact sequence is one path of the tree, however tidy or mixed it looks.",
		ReteachSteps: generator.FormatReteachSteps(
			"a coin for each pair.",
			"One partner waits for HHH and the other for HTH. Toss in sets of three, and pool the matches. Is the mixed one far ahead?",
			"Draw the tree of three tosses and trace both: one path each, out of 8. There are many mixed sequences, but each one is as rare as HHH.",
			"Give each probability for three tosses: TTT (1/8), THT (1/8), exactly one head in any order (3/8).",
			"Which is more likely in four tosses: TTTT or HTTH (they are equal)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Rafi", "A coin is tossed 3 times. Which is more likely: HHH or HTH?", "Which is more likely?").
				WithSteps("HHH has only heads, and HTH has both sides.", "!A sequence that looks random happens more often.", "So HTH is more likely.").
				WithExplanation("Each sequence is one path of the tree.", "A sequence with a pattern happens more often.", "HTH can never happen.").
				WithOptions("HHH", "HTH", "They are equally likely").WithCorrection("They are equally likely", "Each is 1 of 8 paths.", "They are equally likely."),
			generator.NewExample("Cleo", "A die is rolled twice. Which is more likely: 6 then 6, or 2 then 5?", "Which is more likely?").
				WithSteps("!Matching numbers are special, so 6 then 6 is the rarest pair.", "2 then 5 looks ordinary.", "So 2 then 5 is more likely.").
				WithExplanation("Each pair is one of 36 equally likely pairs.", "A 6 is harder to roll than any other number on a die.", "Bigger numbers come up more.").
				WithOptions("6 then 6", "2 then 5", "They are equally likely").WithCorrection("They are equally likely", "Each needs one particular number on each roll.", "They are equally likely."),
		),
	}, {
		ID: IgnoresRemoval, Name: "Forgets that a kept counter changes the bag", Family: family, Prior: .2,
		ParentDescription: "the chances stay the same even after something is taken out and not put back",
		DefaultFeedback:   "A counter that is kept is no longer in the bag. Count what is left.",
		ReteachSteps: generator.FormatReteachSteps(
			"a clear bag, 2 red counters and 2 blue counters.",
			"Hand out one red counter, then the other, asking each time whether red still has an even chance. Invite someone to pick a red.",
			"Refill the bag. Draw it before and after each pick, crossing out what is kept. The next pick is from the second drawing.",
			"Start with 3 red and 3 blue. Give the chance of red after: keeping a red (2 of 5), keeping a blue (3 of 5), putting a red back (3 of 6).",
			"A box has 4 apples and 4 pears. An apple is eaten. Which is more likely to be picked next (a pear)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ned", "Jo takes a red counter from this bag and keeps it. Which colour is more likely next?", "Which is more likely next?").WithDiagram(buildExampleDevice(diagram.BagDevice, 3, 3)).
				WithSteps("The bag starts with 3 red and 3 blue.", "!The next pick is from 3 red and 3 blue too.", "So they are equally likely.").
				WithExplanation("Only 2 red counters are left.", "Only 2 blue counters are left in it.", "Red is lucky now.").
				WithOptions("Red", "Blue", "They are equally likely").WithCorrection("Blue", "Now there are 2 red and 3 blue.", "So blue is more likely."),
			generator.NewExample("Bree", "Two blue counters are taken from this bag and kept. How many blue counters could be picked next?", "How many blue counters are left?").WithDiagram(buildExampleDevice(diagram.BagDevice, 2, 5)).
				WithSteps("!One pick never changes the next pick.", "I count 5 blue counters.", "So 5 could be picked.").
				WithExplanation("Counters that are kept cannot be picked again.", "The red counters should be counted as well.", "Taking blue out makes more blue.").
				WithCorrection("3", "Two of the 5 are gone.", "5 − 2 = 3."),
		),
	}}
}
