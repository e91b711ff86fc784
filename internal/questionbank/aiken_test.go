package questionbank

import (
	"slices"
	"testing"
)

const (
	aikenOptions  = "A. 4\nB. 8\nANSWER: A\n"
	aikenQuestion = "What is half of 8?\n" + aikenOptions
	aikenExpected = "What is half of 8? [4|8] => 4"
)

func TestAikenTitlesAreSkippedWithNote(t *testing.T) {
	for _, title := range []string{
		"Halves\n", "Halves\n\n", "Year 4 maths, term 2\n", "Times tables 3\n\n", "Mrs Lee's fractions quiz.\n", "Name: ________\n",
		"Answer all 10 questions.\n\n", "Take your time.\n\n", "# Halves\n", "-----\n", "Question 1\n", "Why is that so?\n\n", "// by Ms Lee\n",
	} {
		bank := readBank(t, title+aikenQuestion)
		if actual := formatDrafts(bank.Drafts); actual != aikenExpected {
			t.Errorf("title %q: actual %q, expected %q", title, actual, aikenExpected)
		}
		assertNotes(t, bank.Notes, "Row 1: not read")
	}
}

func TestAikenLinesAfterTheAnswerStayOutOfTheNextPrompt(t *testing.T) {
	for trailer, expectedSolution := range map[string][]string{
		"ANSWER_EXPLANATION: Share 8 in two.\nSCORE: 2\n\n": {"Share 8 in two."},
		"Feedback: Share 8 in two.\nPoints: 1\n":            {"Share 8 in two."},
		"\nExplanation: 8 = 4 + 4.\nSo it is 4.\n\n":        {"8 = 4 + 4.", "So it is 4."},
		"Because 4 and 4 make 8.\n\n":                       nil,
		"\nSection B\n\n":                                   nil,
	} {
		bank := readBank(t, aikenQuestion+trailer+aikenQuestion+"\nThe end")
		if actual := formatDrafts(bank.Drafts); actual != aikenExpected+"\n"+aikenExpected {
			t.Errorf("trailer %q: actual %q, expected %q twice", trailer, actual, aikenExpected)
		}
		if actual := bank.Drafts[0].Question.WorkedSolution; !slices.Equal(actual, expectedSolution) {
			t.Errorf("trailer %q: worked solution = %q, expected %q", trailer, actual, expectedSolution)
		}
		assertNotes(t, bank.Notes, `"The end"`)
	}
}

func TestOptionLetterReferencesArePreserved(t *testing.T) {
	drafts := readBank(t, "Even?\nA. 4\nB. 8\nC. A and B\nANSWER: C\n\n"+aikenQuestion+"Explanation: The answer is A. B is wrong.").Drafts
	assertNotes(t, drafts[0].Notes, "labelled and in this order")
	assertNotes(t, drafts[1].Question.WorkedSolution, "The answer is “4”. “8” is wrong.")
	assertQuestions(t, map[string]string{"Question,Answer,Wrong answers\nFlat?,All of the above,square|circle": "Flat? [circle|square|All of the above] => All of the above"})
}

func TestAikenLayouts(t *testing.T) {
	assertQuestions(t, map[string]string{
		"Year 4 has 8 pupils.\nWhat is half?\n" + aikenOptions:         "Year 4 has 8 pupils.\nWhat is half? [4|8] => 4",
		"Sam has 8 pens.\n\nWhat is half?\n\n" + aikenOptions:          "Sam has 8 pens.\nWhat is half? [4|8] => 4",
		"Round to a whole number\n\n4.2\n" + aikenOptions:              "Round to a whole number\n4.2 [4|8] => 4",
		"A. Smith halves 8. What is left?\n" + aikenOptions:            "A. Smith halves 8. What is left? [4|8] => 4",
		"Half?\n(a) 4\n(b) 8\n**Correct answer: (a) 4**":               "Half? [4|8] => 4",
		"Is { a brace\n\nQuiz\n" + aikenQuestion:                       aikenExpected,
		"Half?\nA.4\nB.8\nHint: Share it.\nANSWER A":                   "Half? [4|8] => 4",
		"Half of 2<sup>0</sup>?\nA) $\\frac{1}{2}$\nB) 1\nAnswer - A.": "Half of 2^0? [1/2|1] => 1/2",
	})
	assertRejectionReasons(t, map[string]string{
		"Half?\nA. 4 B. 8\nANSWER: A":                "own line",
		"Half?\nA. four and\na bit\nB. 8\nANSWER: A": "row 3 is neither",
		"Even?\nA. 4\nB. 8\nC. 9\nANSWER: A, B":      "multiple-answer",
		"Half?\nA. 4\nB. 8\nANSWER: A) 8":            "not the letter",
		"Half?\nA. 4\nC. 8\nANSWER: A":               "in order",
	})
}
