package retention

import (
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"foothold/internal/curriculum/item"
)

const oldRule, otherRule item.MisconceptionID = "old", "other"

// getTaughtAt returns 2 pm on the Monday before daylight saving ends in Sydney.
func getTaughtAt(t *testing.T) time.Time {
	t.Helper()
	location, err := time.LoadLocation("Australia/Sydney")
	if err != nil {
		t.Fatal(err)
	}
	return time.Date(2026, 3, 30, 14, 0, 0, 0, location)
}

// parseAnswers reads groups such as "slip:rrm 7:rrr", each with its day. A letter is a correct answer (r), the old rule's (m),
// the other rule's (o), both rules' (b), unexplained (x), or the other rule's on a question that only it gets wrong (c).
// A capital is guessable.
func parseAnswers(taughtAt time.Time, script string) (answers []Answer) {
	for group := range strings.FieldsSeq(script) {
		dayText, letters, _ := strings.Cut(group, ":")
		day, _ := strconv.Atoi(dayText)
		for _, letter := range letters {
			lower := unicode.ToLower(letter)
			a := Answer{At: taughtAt.AddDate(0, 0, day), IsExitSlip: dayText == "slip", IsCorrect: lower == 'r', IsGuessable: lower != letter}
			a.Matched = map[rune][]item.MisconceptionID{'m': {oldRule}, 'o': {otherRule}, 'c': {otherRule}, 'b': {oldRule, otherRule}}[lower]
			if a.Detectable = []item.MisconceptionID{otherRule}; lower != 'c' {
				a.Detectable = append(a.Detectable, oldRule)
			}
			answers = append(answers, a)
		}
	}
	return answers
}

func TestVerdictFollowsTheStatedRules(t *testing.T) {
	taughtAt := getTaughtAt(t)
	for script, expected := range map[string]Verdict{
		"": Inconclusive, "slip:r": Inconclusive, "slip:m": Inconclusive, "slip:rr": Inconclusive, "slip:o": Inconclusive,
		"slip:rrrrx": Cured, "slip:rrrrm": Inconclusive, "slip:rrrxx": Inconclusive, "slip:xxxxx": Inconclusive,
		"slip:rrrmm": Persisting, "slip:bbrrr": Persisting, "slip:mmmoo": Persisting, "slip:mmxxx": Inconclusive, "slip:oorrr": Swapped,
		"7:RRR": Inconclusive, "7:RRRR": Cured, "7:MM": Inconclusive, "7:MMM": Persisting, "7:Mm": Persisting,
		"slip:rrrrr 7:m": Cured, "slip:rrrrr 7:mrrrrr": Cured, "slip:rrrrr 7:mrm": Relapsed, "slip:mmmmm 7:mm": Persisting,
		"slip:mmmmm 7:rrr": Cured, "slip:mmmmm 7:oo": Swapped, "slip:ooooo 7:rrr": Cured, "slip:ooooo 7:mm": Persisting,
		"slip:rrrrr 7:rrr 28:rrr": Confirmed, "slip:rrrrr 7:rrr 28:mm": Relapsed, "slip:mmmmm 7:mm 28:rrr": Cured,
		"slip:rrrrr 7:mm 28:mm": Relapsed, "7:rrr 28:rrr 50:rrrrrr": Confirmed, "7:rrr 28:rrr 50:mmm": Relapsed,
		// Between the stages.
		"slip:rrrrr 3:mm": Cured, "slip:rrrrr 3:mrmrm": Relapsed, "slip:rrrrr 3:mrrrmrrrmrrr": Cured, "slip:mmmmm 3:rrrr": Persisting,
		"slip:mmmmm 3:rrrrr": Cured, "slip:rrrrr 3:crcrc": Swapped, "slip:mmmmm 3:ccc": Persisting,
		// A slip that is recorded late still comes first.
		"7:mm slip:rrrrr": Relapsed,
	} {
		actual := Evaluate(oldRule, taughtAt, parseAnswers(taughtAt, script))
		if actual.Verdict != expected || (actual.Replacement == otherRule) != (expected == Swapped) {
			t.Errorf("answers %q: finding = %q %q, expected %q", script, actual.Verdict.Name(), actual.Replacement, expected.Name())
		}
	}
}

func TestStagesAreDueInOrderFromLocalMidnight(t *testing.T) {
	taughtAt := getTaughtAt(t)
	const notDue = ExitSlip
	for _, test := range []struct {
		script string
		// now is offset from midnight at the start of day.
		day      int
		offset   time.Duration
		expected Stage
	}{
		{"", 7, -time.Second, notDue}, {"", 7, 0, OneWeek}, {"3:rrrrrr", 7, 0, OneWeek}, {"7:rrr", 8, 0, notDue}, {"7:rmr", 8, 0, OneWeek},
		{"7:xxxxxxxx", 8, 0, notDue}, {"7:rrr", 28, -time.Second, notDue}, {"7:rrr", 28, 0, FourWeeks}, {"7:rmr", 28, 0, FourWeeks},
		{"7:rrr 28:rrr", 29, 0, notDue}, {"", 60, 0, OneWeek}, {"60:rrr", 67, -time.Second, notDue}, {"60:rrr", 67, 0, FourWeeks},
	} {
		now := addDays(taughtAt, test.day).Add(test.offset)
		actual, isDue := Evaluate(oldRule, taughtAt, parseAnswers(taughtAt, test.script)).FindDueStage(now.UTC())
		if !isDue {
			actual = notDue
		}
		if actual != test.expected {
			t.Errorf("answers %q at %v: due stage = %d, expected %d", test.script, now, actual, test.expected)
		}
	}
}
