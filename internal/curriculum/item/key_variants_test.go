package item

import "testing"

type variantCase struct{ prompt, key, correct, notAttempted, incorrect string }

func assertVariants(t *testing.T, cases []variantCase) {
	t.Helper()
	for _, test := range cases {
		assertVerdicts(t, newTypedQuestion(test.prompt, test.key), test.correct, test.notAttempted, test.incorrect)
	}
}

func TestAnswerInAnotherUnitIsConverted(t *testing.T) {
	assertVariants(t, []variantCase{
		{"How long is a fortnight?", "14 days", "", "2 weeks|336 hours", "5 weeks|14 weeks"},
		{"How much is left?", "35 cm", "", "0.35 m|350 mm", "3.5 m|35 m"},
		{"Half of 3 L", "1.5 L", "", "1500 mL", "150 ml"},
		{"How long is the lesson?", "45 minutes", "45 m", "3/4 hour", "1 hour|45 km"},
		{"Find the area", "24 cm²", "24 square cm|24 cm squared", "2400 mm2", "24 cm|2 m2"},
		{"What is the temperature?", "-5°C", "-5 C|-5c", "", "5 C"},
		{"Find the cost", "75c", "", "0.75|$0.75", "$7.50|0.75c"},
		{"Find the cost", "£1.55", "£1.55p", "", "£1.50p"},
		{"How many minutes are in 2 hours?", "120", "120 mins", "2 hours", "120 hours|120 s"},
		{"Convert 3 m to cm", "300", "300 cm", "3000 mm", "300 m|300 mm"},
		{"Convert 3 L to mL", "3000", "3000 ml", "", "3000 L"},
		{"How many km per hour?", "60", "60 km/h", "", ""},
		{"It is 3 long in metres. What is that in cm?", "300", "300 cm", "", ""},
		{"How long is the film?", "1 hour 30 minutes", "1h 30min|1h30m|1 hr and 30 mins", "90 minutes|1.5 hours|1 1/2 hours|1:30", "1 hour 45 minutes|130 min"},
		{"Write 345 cm in m and cm", "3 m 45 cm", "3 metres, 45 centimetres", "3.45 m|345 cm", "34 m 5 cm"},
	})
}

func TestTextKeyAcceptsItsVariants(t *testing.T) {
	assertVariants(t, []variantCase{
		{"Write 42 in words", "forty-two", "Forty two", "42", "fourty two|forty"},
		{"Write 1205 in words", "one thousand, two hundred and five", "one thousand two hundred five|a thousand two hundred and five", "", "one thousand and five"},
		{"How many sides?", "six", "", "6|6 sides", "five"},
		{"What is the 3 worth in 5.3?", "3 tenths", "", "0.3|3/10|three tenths", "3 tens"},
		{"Name the angle", "right angle", "a right-angle!", "", "acute angle|angle right|90"},
		{"Where is the point?", "(3, 4)", "3,4|(3 4)", "", "(4, 3)|34|3.4"},
		{"Where is the point?", "(3, -4)", "3,-4|3 -4", "", "3-4|3,4"},
		{"What comes next?", "110, 120", "110,120|110 and 120", "", "110120|120, 110"},
		{"List the factors of 6", "1, 2, 3, 6", "1 2 3 6|6,3,2 and 1", "", "1236|12,36|1,2,3|1,2,3,6,6"},
		{"List the factors of 6 in order", "1, 2, 3, 6", "", "", "6,3,2,1"},
		{"Share $20 in the ratio 2:3", "$8 and $12", "8 and 12|$8, $12", "", "$12 and $8"},
		{"Write the inequality", "x ≥ 3", "x>=3", "", "x>3"},
		{"Find the circumference", "4π", "4 pi", "", "4"},
	})
}

func TestExpressionKeyAcceptsItsTermsInAnyOrder(t *testing.T) {
	assertVariants(t, []variantCase{
		{"Simplify 2x + 3 + x", "3x + 3", "3+3x", "3(x+1)|2x+3+x", "6x|3x+2|3y+3"},
		{"Simplify", "2a - b", "-b+2a", "a+a-b", "b-2a|2b-a"},
		{"Simplify 3 × a", "3a", "", "3*a", "3|3+a"},
		{"Simplify", "2x² + 1", "1+2x^2|2x squared + 1", "", "4x^2+1|2x+1"},
		{"Write 12 as a product of primes", "2 × 2 × 3", "2x2x3|3*2*2", "2x6|12", "2x3"},
		{"Write 4205 in expanded form", "4,000 + 200 + 5", "4000+200+5|5 + 4 000 + 200", "4205|4200+5", "400+20+5"},
		{"Write 16 as a power of 2", "2^4", "2⁴", "4^2|16", "24"},
		{"Which interval is the mode?", "10-20", "", "", "20-30"},
		{"Solve 2x = 1", "x = 0.5", "0.5 = x|x=.50", "x=1/2|y=0.5", "x=2"},
		{"Write the rule", "y = 2x + 1", "y=1+2x", "2x+1", "y=x+2"},
	})
}

func TestBuggyAnswerOverridesTextVariant(t *testing.T) {
	q := newTypedQuestion("Write 3 groups of 4", "3 × 4")
	q.BuggyAnswers = []BuggyAnswer{{Answer: "4 × 3"}}
	assertVerdicts(t, q, "3x4", "", "4 × 3|4x3")
}

func TestPromptSelectsTimeRoundingAndShareFormats(t *testing.T) {
	assertVariants(t, []variantCase{
		{"What time is it?", "4 o'clock", "4 o’clock|4 oclock|4:00|4", "", "5 o'clock|4:30"},
		{"Write 3:40 pm in 24-hour time", "1540", "15:40", "3:40 pm", "1440"},
		{"Round 3.46 to 1 decimal place", "3.5", "", "3.50", "3.4"},
		{"Round 3.499 to 2 decimal places", "3.5", "3.50", "", "3.49"},
		{"There are 10 boys and 15 girls. Write boys : girls", "10:15", "2:3", "", "15:10"},
		{"Share 20 in the ratio 2:3", "8:12", "", "4:6|2:3", "12:8"},
	})
}
