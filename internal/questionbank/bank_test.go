package questionbank

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

const (
	kahootHeader  = "Quiz template\n\n\n\n\n\n\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n"
	quizizzHeader = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Image Link\n"
)

func TestQuestionFormats(t *testing.T) {
	for file, expected := range map[string]string{
		"Skill;Question;Answer\nhalves;Half of 7?;3 1/2\n":                    "Half of 7? [] 3 1/2 []",
		"Question,Answer,Wrong answers\nIs 7 odd or even?,odd,even|neither\n": "Is 7 odd or even? [even odd neither] odd []",
		"Question,Answer,Option A,Option B\nHalf of 8?,B,3,4\n":               "Half of 8? [3 4] 4 []",
		kahootHeader + "1,1 + 2,3,1,2,20,1\n2,,,,,,\n":                        "1 + 2 [3 1 2] 3 []",
		kahootHeader + "1,Even?,4,,6,20,\"1,3\"\n":                            "Even? [4 6] 4 [6]",
		quizizzHeader + "Half of 2?,Multiple Choice,2,1,3,2,\n":               "Half of 2? [2 1 3] 1 []",
		quizizzHeader + "Half of 1?,Fill-in-the-Blank,1/2,half,,,\n":          "Half of 1? [] 1/2 [half]",
		"Which is\nlarger?\nA. 0.5\nb) 0.25\nAnswer: a\n":                     "Which is\nlarger? [0.5 0.25] 0.5 []",
		"// note\n::Sum\\: easy::2 + 2 \\= {~3 =4\n\n~5} exactly":             "2 + 2 = _____ exactly [3 4 5] 4 []",
		"9 is prime.{f#Try 3 threes.}":                                        "9 is prime. [True False] False []",
		"A dozen?{=12 =twelve =%50%twelv}":                                    "A dozen? [] 12 [twelve]",
		"[html]<p>Is 3<sup>2</sup> &lt; 1<sup>1</sup>/<sub>2</sub>?</p>{no}":  "Is 3^2 < 1 1/2? [] no []",
		"[markdown]Work out **this**\\: 2 * 3 * 4{#24}":                       "Work out this: 2 * 3 * 4 [] 24 []",
		`Find \(1\frac\{1\}\{2\} \times 4\){#6:0}`:                            "Find 1 1/2 × 4 [] 6 []",
	} {
		drafts := readBank(t, file).Drafts
		q := drafts[0].Question
		if actual := fmt.Sprint(q.Body.Prompt, " ", q.Body.Options, " ", q.Key, " ", q.AlternativeKeys); actual != expected || len(drafts) != 1 || drafts[0].RejectionReason != "" {
			t.Errorf("%q: question = %q, draft count = %d, rejection reason = %q; expected only %q", file, actual, len(drafts), drafts[0].RejectionReason, expected)
		}
	}
}

func TestUnsupportedQuestionsAreRejectedWithReason(t *testing.T) {
	assertRejectionReasons(t, map[string]string{
		"Explain.{}":                                    "essay",
		"::Read::Use a pencil.":                         "description",
		"Pair up.{=1 -> one =2 -> two}":                 "matching",
		"Tick the evens.{~%50%2 ~%50%4 ~%-100%5}":       "multiple-answer",
		"[html]<img src\\=\"a.png\">How many?{#3}":      "picture",
		`Find \(\binom\{4\}\{2\}\){#6}`:                 "TeX",
		"One?{#1}\nTwo?{#2}":                            "blank line",
		"One?{=1":                                       "closing }",
		"Pick.\nA. 1\nB. 2\nANSWER: C":                  "not the letter",
		"Pick.\nA. 1\nB. 2\nNext.\nA. 1\nANSWER: A":     "not followed",
		"Question,Answer\nHalf?,1-Feb\n":                "turned into a date",
		"Question,Answer\nHalf?,1/02/2027\n":            "turned into a date",
		"Question,Answer\nHalf?,2027-02-01 00:00:00":    "turned into a date",
		kahootHeader + "1,Half?,2-Jan,1,2,20,2\n":       "turned into a date",
		"Question,Answer\nHalf?,1/0\n":                  "divides by zero",
		"Question,Answer\nHalf?,0..5\n":                 "cannot be read",
		"Question,Answer,Wrong 1\nHalf?,1/2,2/4\n":      "marked right",
		"Question,Answer,Option 1,Option 2\nQ,1,2,1":    "could be",
		quizizzHeader + "Evens?,Checkbox,2,4,5,\"1,2\"": "checkbox",
		quizizzHeader + "Like it?,Poll,yes,no,,,":       "poll",
	})
}

func TestGIFTRangesAreMarkedAsRanges(t *testing.T) {
	for _, file := range []string{"Estimate.{#50:2.5}", "Estimate.{#47.5..52.5}"} {
		q := readBank(t, file).Drafts[0].Question
		for submitted, expected := range map[string]answer.Verdict{"50": answer.Correct, "47.5": answer.Correct, "52 1/2": answer.Correct, "52.6": answer.Incorrect} {
			if actual := q.Mark(submitted).Verdict; actual != expected {
				t.Errorf("%s: verdict of %s = %v, expected %v", file, submitted, actual, expected)
			}
		}
	}
}

func TestIncorrectKeyOfExpressionAddsNote(t *testing.T) {
	drafts := readBank(t, "Question,Answer\n1/4 + 1/4,46419\n1/4 + 1/4,1/2\n").Drafts
	if len(drafts[0].Notes) != 1 || len(drafts[1].Notes) != 0 {
		t.Errorf("notes = %q and %q, expected one note and none", drafts[0].Notes, drafts[1].Notes)
	}
}

func TestWriteReadRoundTrip(t *testing.T) {
	questions := []item.Question{
		{Skill: "add", Level: 2, Body: item.ItemBody{Kind: item.KindTyped, Prompt: "-1/4 + 3/4"}, Key: "1/2", AnswerFormat: answer.SimplestFormat, Hint: "Count quarters.", WorkedSolution: []string{"2/4", "= 1/2"},
			BuggyAnswers: []item.BuggyAnswer{{Misconception: "add-across", Answer: "2/8", FeedbackText: "Look at the bottoms."}, {Answer: "1"}}},
		{Level: 1, Body: item.ItemBody{Kind: item.KindChoice, Prompt: "Smallest?", Options: []string{"3", "1", "2"}}, Key: "1"},
		{Level: 1, Body: item.ItemBody{Kind: item.KindTyped, Prompt: "About?"}, Key: "5", AlternativeKeys: []string{"five"}, AcceptedRange: &item.Range{Low: "4", High: "6"}},
	}
	for _, format := range []spreadsheet.Format{spreadsheet.CSV, spreadsheet.XLSX} {
		var file bytes.Buffer
		if err := Write(&file, format, questions); err != nil {
			t.Fatal(err)
		}
		var actual []item.Question
		for _, draft := range readBank(t, file.String()).Drafts {
			if draft.RejectionReason == "" {
				actual = append(actual, draft.Question)
			}
		}
		if diff := cmp.Diff(questions, actual); diff != "" {
			t.Errorf("%s:\n%s", format, diff)
		}
	}
}
