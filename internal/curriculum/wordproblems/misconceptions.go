package wordproblems

import "foothold/internal/curriculum/item"

// Misconceptions about word problems.
const (
	FollowsKeyword    item.MisconceptionID = "follows-the-keyword"
	StopsEarly        item.MisconceptionID = "stops-before-the-last-step"
	RoundsWrongWay    item.MisconceptionID = "rounds-against-the-story"
	JudgesByOneNumber item.MisconceptionID = "judges-value-by-one-number"
)

const family item.Family = "word problems"

var ignoresContextCause = item.Cause{Name: "calculates without picturing the story", Prior: .3}

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{defineFollowsKeyword(), defineStopsEarly(), defineRoundsWrongWay(), defineJudgesByOneNumber()}
}

func defineFollowsKeyword() item.Misconception {
	return item.Misconception{
		ID: FollowsKeyword, Name: "Lets one word choose the operation", Family: family, Prior: .25,
		Causes:            []item.Cause{ignoresContextCause},
		ParentDescription: "one word tells you what to do, so \"more\" always means add and \"left\" always means subtract",
		DefaultFeedback:   "One word can trick you. Picture the story. Should the answer be bigger or smaller?",
		ReteachSteps: []string{
			"Read a story with its numbers covered: \"Ana has some cards. That is some more than Ben has.\" Ask who has more.",
			"Draw a bar for each child, longer and shorter, before uncovering any number.",
			"Uncover 12 and 5. Write them on the bars and put a question mark on the part to find.",
			"Set beside it: \"Ana has 12. Ben has 5 more.\" Both say \"more\". Ask why only one is an addition.",
			"Finish with each child writing a story that says \"left\" but needs adding.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Pip", Problem: "Mia has 15 shells. That is 6 more than Leo has. How many does Leo have?",
			Steps:      []string{"The story says \"more\", so I add.", "15 + 6 = 21.", "Leo has 21 shells."},
			ErrorIndex: 0, Explanation: "It is Mia who has more, so Leo must have fewer than 15.",
			Distractors:    []string{"The word \"more\" always means subtract.", "The two numbers should be multiplied."},
			Correction:     item.Scaffold{Prompt: "How many shells does Leo have?", Key: "9"},
			WorkedSolution: []string{"Mia has more, so Leo has fewer.", "15 − 6 = 9."},
		}, {
			CharacterName: "Remy", Problem: "Zara has 12 grapes left after eating 5. How many did Zara start with?",
			Steps:      []string{"Zara has 12 now and ate 5.", "The story says \"left\", so I take 5 from 12.", "Zara started with 7."},
			ErrorIndex: 1, Explanation: "Zara had more before eating, so the 5 must be put back.",
			Distractors:    []string{"The 12 should be taken from the 5.", "The 5 does not matter, because those are gone."},
			Correction:     item.Scaffold{Prompt: "How many grapes did Zara start with?", Key: "17"},
			WorkedSolution: []string{"Put the eaten grapes back with the ones that are left.", "12 + 5 = 17."},
		}},
	}
}

func defineStopsEarly() item.Misconception {
	return item.Misconception{
		ID: StopsEarly, Name: "Stops before the last step", Family: family, Prior: .2,
		Causes:            []item.Cause{ignoresContextCause},
		ParentDescription: "the first number you work out is the answer, so they give the total cost when asked what is left",
		DefaultFeedback:   "This problem has more than one step. Read the question again: what is still to do?",
		ReteachSteps: []string{
			"Show a two-step story without its question. List everything that could be worked out.",
			"Reveal the question. Children write the answer sentence first, with a gap: \"There are __ rolls left.\"",
			"After each calculation, label the result in words, such as \"18 rolls at the start\".",
			"Hold each label against the answer sentence. If they do not match, there is another step.",
			"Finish with a new story. Partners check each other's labels before the numbers.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Tully", Problem: "Sam has $20 and buys 3 pens at $4 each. How much money is left?",
			Steps:      []string{"There are 3 pens at $4 each.", "3 × $4 = $12.", "So $12 is left."},
			ErrorIndex: 2, Explanation: "$12 is what Sam spends, not what is left.",
			Distractors:    []string{"The 3 and the 4 should be added.", "The $12 should be added to the $20."},
			Correction:     item.Scaffold{Prompt: "How much money is left?", Key: "$8"},
			WorkedSolution: []string{"Spent: 3 × $4 = $12.", "Left: $20 − $12 = $8."},
		}, {
			CharacterName: "Indi", Problem: "Ava has 10 cards. Dev has 4 more than Ava. How many do they have altogether?",
			Steps:      []string{"Dev has 10 + 4 = 14.", "I have used both numbers, so I am finished.", "They have 14 altogether."},
			ErrorIndex: 1, Explanation: "That is only Dev's cards. Ava's still have to be added.",
			Distractors:    []string{"Dev has only 4 cards.", "The 4 still has to be taken away."},
			Correction:     item.Scaffold{Prompt: "How many cards do they have altogether?", Key: "24"},
			WorkedSolution: []string{"Dev has 10 + 4 = 14.", "Together: 10 + 14 = 24."},
		}},
	}
}

func defineRoundsWrongWay() item.Misconception {
	return item.Misconception{
		ID: RoundsWrongWay, Name: "Deals with a remainder without checking the story", Family: family, Prior: .2,
		Causes:            []item.Cause{ignoresContextCause},
		ParentDescription: "a remainder is always treated the same way, so saving $5 a week reaches $23 in 4 weeks",
		DefaultFeedback:   "Try your answer in the story. Is there enough money?",
		ReteachSteps: []string{
			"Work out 23 ÷ 5 together with play money, and leave the $3 remainder on the table.",
			"Ask how many $5 tickets $23 can buy. Act it out: the $3 buys nothing.",
			"Ask how many weeks of saving $5 it takes to reach $23. Act it out: the $3 needs another week.",
			"Agree on a check: try the whole numbers on both sides of the answer in the story.",
			"Finish with pairs writing two stories for 30 ÷ 4, one with the answer 7 and one with 8.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Marlo", Problem: "Kai saves $6 a week for a $26 ball. How many weeks until there is enough?",
			Steps:      []string{"26 ÷ 6 is 4, with a remainder of 2.", "I can forget about the remainder.", "It takes 4 weeks."},
			ErrorIndex: 1, Explanation: "Kai would still be $2 short, so another week is needed.",
			Distractors:    []string{"The 2 means two more weeks.", "The 2 should be taken from the 4."},
			Correction:     item.Scaffold{Prompt: "How many weeks does it take?", Key: "5"},
			WorkedSolution: []string{"4 weeks give 4 × $6 = $24, which is not enough.", "5 weeks give $30, so it takes 5 weeks."},
		}, {
			CharacterName: "Bo", Problem: "Tickets cost $8. How many can Nina buy with $30?",
			Steps:      []string{"A remainder always means one more.", "30 ÷ 8 is 3, with a remainder of 6.", "Nina can buy 4 tickets."},
			ErrorIndex: 0, Explanation: "The $6 left over is not enough for another ticket.",
			Distractors:    []string{"A remainder always means one fewer.", "The remainder is the number of tickets."},
			Correction:     item.Scaffold{Prompt: "How many tickets can Nina buy?", Key: "3"},
			WorkedSolution: []string{"4 tickets cost 4 × $8 = $32, which is too much.", "So Nina can buy 3."},
		}},
	}
}

func defineJudgesByOneNumber() item.Misconception {
	return item.Misconception{
		ID: JudgesByOneNumber, Name: "Judges value by price or size alone", Family: family, Prior: .2,
		ParentDescription: "the cheapest pack, or the biggest one, is always the best value",
		DefaultFeedback:   "The packs are different sizes. Compare the cost of the same amount from each.",
		ReteachSteps: []string{
			"Offer 2 pencils for $3, 5 for $5 and 10 for $12. Take a vote on the best buy.",
			"Ask what 10 pencils would cost, bought each way.",
			"Share each price among its pencils with play money, to find the cost of one.",
			"Show a supermarket shelf label and find its unit price. Ask why shops have to show it.",
			"Finish with children pricing three packs so that the middle size is the best value.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Otis", Problem: "Which is better value: 2 mangoes for $6, or 5 mangoes for $10?",
			Steps:      []string{"The prices are $6 and $10.", "$6 is less money.", "So 2 for $6 is better value."},
			ErrorIndex: 2, Explanation: "It costs less, but it also buys fewer mangoes.",
			Distractors:    []string{"The dearer pack is always better value.", "The prices should be added first."},
			Correction:     item.Scaffold{Prompt: "How much is one mango in the better buy?", Key: "$2"},
			WorkedSolution: []string{"$6 ÷ 2 = $3 each, and $10 ÷ 5 = $2 each.", "So 5 for $10 is better value, at $2 each."},
		}, {
			CharacterName: "Wren", Problem: "Which is better value: 3 pies for $12, or 8 pies for $40?",
			Steps:      []string{"A bigger pack is always better value.", "8 pies is the bigger pack.", "So 8 for $40 is better value."},
			ErrorIndex: 0, Explanation: "Only the cost of one pie can show which is better.",
			Distractors:    []string{"A smaller pack is always better value.", "Packs of the same food are always equal value."},
			Correction:     item.Scaffold{Prompt: "How much is one pie in the better buy?", Key: "$4"},
			WorkedSolution: []string{"$12 ÷ 3 = $4 each, and $40 ÷ 8 = $5 each.", "So 3 for $12 is better value, at $4 each."},
		}},
	}
}
