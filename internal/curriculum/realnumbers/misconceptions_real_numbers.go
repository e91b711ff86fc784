package realnumbers

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// Misconceptions about recurring decimals and irrational numbers.
const (
	RoundedIsExact         item.MisconceptionID = "takes-an-approximation-as-exact"
	TestsBeforeSimplifying item.MisconceptionID = "tests-denominator-before-simplifying"
	AllRootsIrrational     item.MisconceptionID = "every-root-is-irrational"
	RecurringIsIrrational  item.MisconceptionID = "recurring-means-irrational"
)

const realNumberFamily item.Family = "rational and irrational numbers"

var appearanceCause = item.Cause{Name: "classifies a number by how it is written", Prior: .25}

func listRealNumberMisconceptions() []item.Misconception {
	return []item.Misconception{defineRoundedIsExact(), defineTestsBeforeSimplifying(), defineAllRootsIrrational(), defineRecurringIsIrrational()}
}

// newOptionExample starts an erroneous example that asks which of options has property.
func newOptionExample(characterName, property string, options ...string) generator.ExampleDraft {
	last := len(options) - 1
	problem := fmt.Sprintf("Which %s: %s or %s?", property, strings.Join(options[:last], ", "), options[last])
	return generator.NewExample(characterName, problem, "Which one really "+property+"?").WithOptions(options...)
}

func defineRoundedIsExact() item.Misconception {
	return item.Misconception{
		ID: RoundedIsExact, Name: "Takes an approximation as exact", Family: realNumberFamily, Prior: .3,
		ParentDescription: "a few decimal places are the whole number, so 1/3 is exactly 0.33 and π is exactly 3.14",
		DefaultFeedback:   "A decimal that has been cut short is close, but not exact.",
		ReteachSteps: generator.FormatReteachSteps("calculators and $1 in play money.",
			"Share $1 among three at 33c each. What is left? Multiply 0.33, 0.333 and 0.3333 by 3.",
			"Divide 1 by 3 by hand, and ring the remainder that keeps returning. Introduce ≈. Compare the π key with 3.14 and 22 ÷ 7.",
			"Choose = or ≈: 1/4 and 0.25 (=), 2/3 and 0.67 (≈), π and 3.14 (≈).", "Is 1/6 exactly 0.16 (no, the 6 recurs)?"),
		Examples: generator.ListExamples(
			newOptionExample("Remy", "equals 2/3", "0.66", "0.666…", "0.6").
				WithSteps("20 ÷ 3 gives 6, remainder 2.", "20 ÷ 3 gives 6 again, remainder 2.", "!Two places are enough, so it is 0.66.").
				WithExplanation("There is still a remainder to divide.", "The first digit should be 7.", "The division should stop after just one place.").
				WithCorrection("0.666…", "The remainder is 2 every time.", "So the 6 repeats for ever: 0.666…"),
			newOptionExample("Otis", "is rational", "π", "√5", "√16").
				WithSteps("!π is exactly 3.14.", "3.14 is the fraction 314/100.", "So π is rational.").
				WithExplanation("3.14 is only the start of π.", "π is exactly 22/7.", "3.14 cannot be written as a fraction.").
				WithCorrection("√16", "No fraction equals π or √5.", "√16 = 4, which is rational.")),
	}
}

func defineTestsBeforeSimplifying() item.Misconception {
	return item.Misconception{
		ID: TestsBeforeSimplifying, Name: "Tests the denominator before simplifying", Family: realNumberFamily, Prior: .25, Causes: []item.Cause{appearanceCause},
		ParentDescription: "any fraction with a 3 or a 7 in its denominator recurs, even 3/12, which is 0.25",
		DefaultFeedback:   "Simplify the fraction before you look at its denominator.",
		ReteachSteps: generator.FormatReteachSteps("calculators.",
			"Predict whether 1/6, 2/6 and 3/6 recur. Check each one.",
			"Write 3/6 and 9/12 with both terms in primes, and cancel. Only a prime that is still in the denominator can stop it from making a power of ten.",
			"Does it terminate: 6/15 (yes), 4/15 (no), 7/28 (yes)?", "Does 9/30 terminate (yes, it is 0.3)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Does 9/12 terminate or recur?", "What is 9/12 as a decimal?").WithFormat(answer.DecimalFormat).
				WithSteps("12 = 2 × 2 × 3", "!The denominator has a 3, so it must recur.", "9/12 is a recurring decimal.").
				WithExplanation("That 3 cancels with one in the 9.", "12 has no factor of 3.", "Every even denominator gives a terminating decimal.").
				WithCorrection("0.75", "9/12 = 3/4", "3/4 = 0.75, which terminates."),
			generator.NewExample("Tully", "Does 14/35 terminate or recur?", "What is 14/35 as a decimal?").WithFormat(answer.DecimalFormat).
				WithSteps("!Only the 35 matters, so I ignore the 14.", "35 = 5 × 7", "The 7 makes it recur.").
				WithExplanation("14 and 35 share a factor of 7.", "It is the 5 that makes it recur.", "35 is a prime.").
				WithCorrection("0.4", "14/35 = 2/5", "2/5 = 0.4, which terminates.")),
	}
}

func defineAllRootsIrrational() item.Misconception {
	return item.Misconception{
		ID: AllRootsIrrational, Name: "Calls every square root irrational", Family: realNumberFamily, Prior: .25, Causes: []item.Cause{appearanceCause},
		ParentDescription: "a root sign makes a number irrational, so √25 is irrational",
		DefaultFeedback:   "Work out the root first. The root of a square number is a whole number.",
		ReteachSteps: generator.FormatReteachSteps("grid paper and calculators.",
			"Agree that 5 is rational. Draw a square of area 25 and measure its side. Can one length be both rational and irrational?",
			"List √1 to √16 from a calculator. Ring those that are exact, and link them to the square numbers.",
			"Rational or irrational: √36 (rational), √40 (irrational), √121 (rational)?", "Which is irrational, √64 or √65 (√65)?"),
		Examples: generator.ListExamples(
			newOptionExample("Pip", "is irrational", "√49", "0.7", "√7").
				WithSteps("0.7 is 7/10, so it is rational.", "!√49 has a root sign, so it is irrational.", "I choose √49.").
				WithExplanation("√49 is exactly 7.", "0.7 is not a fraction.", "√49 is exactly 24.5.").
				WithCorrection("√7", "√49 = 7, which is rational.", "7 is not a square number, so √7 is irrational."),
			newOptionExample("Indi", "is irrational", "√10", "√100", "1/10").
				WithSteps("!No square root can be written as a fraction.", "√100 is a square root.", "I choose √100.").
				WithExplanation("The root of a square number is a whole number.", "Every square root is a fraction.", "Only roots of odd numbers are irrational.").
				WithCorrection("√10", "√100 = 10, which is rational.", "10 is not a square number, so √10 is irrational.")),
	}
}

func defineRecurringIsIrrational() item.Misconception {
	return item.Misconception{
		ID: RecurringIsIrrational, Name: "Calls a recurring decimal irrational", Family: realNumberFamily, Prior: .3, Causes: []item.Cause{appearanceCause},
		ParentDescription: "every decimal that goes on for ever is irrational, so 0.333… is irrational",
		DefaultFeedback:   "A decimal that repeats comes from a fraction.",
		ReteachSteps: generator.FormatReteachSteps("calculators.",
			"Agree that 1/3 is rational. Divide 1 by 3. Has the number changed?",
			"Sort decimals into three columns: stops, repeats, neither. Find a fraction for each in the first two, using ninths and elevenths. Put √2 and π in the third.",
			"Find the fraction: 0.777… (7/9), 0.1818… (2/11), 0.666… (2/3).", "Is 0.444… rational (yes, it is 4/9)?"),
		Examples: generator.ListExamples(
			newOptionExample("Remy", "is irrational", "0.555…", "√3", "0.5").
				WithSteps("0.5 stops, so it is rational.", "0.555… never stops.", "!So 0.555… is irrational.").
				WithExplanation("It repeats, and equals the fraction 5/9.", "It is the same as 0.5.", "It does stop, after three decimal places.").
				WithCorrection("√3", "0.555… is 5/9, which is rational.", "3 is not a square number, so √3 is irrational."),
			newOptionExample("Otis", "is irrational", "2/11", "√9", "π").
				WithSteps("2/11 is 0.1818…", "!It goes on for ever, so it is irrational.", "I choose 2/11.").
				WithExplanation("Every fraction of integers is rational.", "2/11 is exactly 0.18.", "A number below one is never irrational.").
				WithCorrection("π", "2/11 is a fraction, and √9 = 3.", "The digits of π never stop or repeat.")),
	}
}
