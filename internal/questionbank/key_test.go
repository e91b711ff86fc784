package questionbank

import "testing"

func TestTypedKeyWithSeveralNumbers(t *testing.T) {
	assertQuestions(t, map[string]string{
		"Question,Answer\nHalf of 1.5,3/4 or 0.75\n":          "Half of 1.5 => 3/4|0.75",
		"Question,Answer\nWhat fits?,3 or more\n":             "What fits? => 3 or more",
		"Question,Answer,Form\nSolve it,5 or -5,text\n":       "Solve it => 5 or -5",
		"Question,Answer\nCount by fives,\"5,10,15\"\n":       "Count by fives => 5,10,15",
		"Question,Answer\nWrite a million,\"1,000,00\"\n":     "skipped",
		"Question,A,B,Answer\nWhich fit?,3 or 4,5 or 6,A\n":   "Which fit? [3 or 4|5 or 6] => 3 or 4",
		"Q,Question Title,Correct response\nQ1,Half of 8,4\n": "Half of 8 => 4",
	})
}

func TestChoiceIsNotReadAsTyped(t *testing.T) {
	assertQuestions(t, map[string]string{
		"Question,Answer,Distractor 1\nWhich of these is prime?,29,21\n":             "Which of these is prime? [21|29] => 29",
		"Question,Answer,Distractor 1\nWhich of these is prime: 21 or 29?,29,21\n":   "Which of these is prime: 21 or 29? => 29",
		"Question,Option,Option,Option,Answer\nWhich is prime?,21,27,29,3\n":         "skipped",
		"Question,First choice,Second choice,Answer\nWhich is prime?,21,29,2\n":      "skipped",
		"Question,Calculator option,Answer\nWhat is the smallest odd number?,no,1\n": "What is the smallest odd number? => 1",
	})
}
