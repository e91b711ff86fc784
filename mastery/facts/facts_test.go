package facts

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/assert"
)

const day = 24 * time.Hour

var (
	startTime   = time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)
	sevenEights = Fact{Multiplication, 7, 8}
)

func TestParseReadsEveryFactInBothOrders(t *testing.T) {
	all := ListFacts(Operations...)
	assert.Equal(t, len(all), 55+45+81)
	for _, fact := range all {
		for _, shown := range []Fact{fact, fact.commute()} {
			parsed, isFact := Parse(shown.String())
			assert.Assert(t, isFact && parsed == shown && parsed.Canonicalize() == fact, "%s parsed as %v", shown, parsed)
		}
	}
	for _, text := range []string{"", "7", "7 × 0", "1 × 8", "7 × 11", "57 ÷ 7", "7 ÷ 0", "13 − 5", "7 × □ = 56", "2 + 3 × 4", "0.7 × 8", "-7 × 8", "1/2 + 3"} {
		_, isFact := Parse(text)
		assert.Assert(t, !isFact, "%q parsed as a fact", text)
	}
}

func TestStrategiesHaveCorrectArithmetic(t *testing.T) {
	equation := regexp.MustCompile(`(\d+) ([+−×]) (\d+) = (\d+)`)
	for _, fact := range ListFacts(Operations...) {
		strategy := fact.FormatStrategy()
		assert.Assert(t, strings.Contains(strategy, strconv.Itoa(fact.Key())) || fact.Key() == 10, "%s: %q omits the key", fact, strategy)
		for _, match := range equation.FindAllStringSubmatch(strategy, -1) {
			left, _ := strconv.Atoi(match[1])
			right, _ := strconv.Atoi(match[3])
			expected := map[string]int{"+": left + right, "−": left - right, "×": left * right}[match[2]]
			assert.Equal(t, match[4], strconv.Itoa(expected), "%s: %q", fact, strategy)
		}
	}
	assert.Equal(t, sevenEights.FormatStrategy(), "5 × 8 and two more eights: 40 + 16 = 56.")
}

func TestListRevealingFacts(t *testing.T) {
	family := []Fact{sevenEights, {Division, 7, 8}, {Division, 8, 7}}
	assert.DeepEqual(t, ListRevealingFacts("What number goes in the box? 7 × □ = 56"), family)
	assert.DeepEqual(t, ListRevealingFacts("Work it out. 8 × 7"), family)
	assert.DeepEqual(t, ListRevealingFacts("Work it out. 15 − 8"), []Fact{{Addition, 7, 8}})
	assert.Assert(t, ListRevealingFacts("Work it out. 7 + 8 + 9") == nil && ListRevealingFacts("") == nil)
}

func TestComputeRecall(t *testing.T) {
	const second = time.Second
	for name, c := range map[string]struct {
		timing   Timing
		expected time.Duration
	}{
		"no JavaScript":               {Timing{ServerInterval: 3 * second}, 3 * second},
		"slow link":                   {Timing{ServerInterval: 40 * second, BrowserElapsed: 2 * second}, 2 * second},
		"browser above server":        {Timing{ServerInterval: 3 * second, BrowserElapsed: 9 * second}, 3 * second},
		"within server resolution":    {Timing{ServerInterval: 2 * second, ServerResolution: second, BrowserElapsed: 2500 * time.Millisecond}, 2500 * time.Millisecond},
		"negative browser time":       {Timing{ServerInterval: 3 * second, BrowserElapsed: -second}, 3 * second},
		"implausibly short":           {Timing{ServerInterval: 3 * second, BrowserElapsed: time.Millisecond}, 3 * second},
		"immediate":                   {Timing{}, recallResolution},
		"pause":                       {Timing{ServerInterval: 31 * second}, 0},
		"pause before the page loads": {Timing{ServerInterval: time.Hour, BrowserElapsed: 2 * second}, 0},
		"clock went backwards":        {Timing{ServerInterval: -second}, 0},
	} {
		assert.Equal(t, c.timing.ComputeRecall(), c.expected, name)
	}
}

// buildHistory adds an observation of sevenEights for each character of outcomes, a minute apart: q is quick, s is slow,
// u is correct but untimed, and x is a miss. A space advances a day.
func buildHistory(outcomes string) (history History) {
	now := startTime
	for _, outcome := range outcomes {
		if now = now.Add(time.Minute); outcome == ' ' {
			now = now.Add(day)
			continue
		}
		recall := map[rune]time.Duration{'q': 2 * time.Second, 's': 7 * time.Second}[outcome]
		history = history.Add(sevenEights, Observation{At: now, IsCorrect: outcome != 'x', Recall: recall})
	}
	return history
}

func TestStatusAndReviewInterval(t *testing.T) {
	for _, c := range []struct {
		outcomes     string
		expected     Status
		intervalDays int
	}{
		{"q", Provisional, 1}, {"uu", Provisional, 1}, {"qq", Fluent, 1}, {"s", Slow, 1}, {"qsq", Fluent, 1}, {"sssqq", Fluent, 1},
		{"x", Missed, 0}, {"q q q x", Missed, 0}, {"xqq", Missed, 1}, {"xqqq", Fluent, 1}, {"x q", Provisional, 1},
		{"xq q", Fluent, 3}, {"xq q q", Fluent, 7}, {"xq q q q", Fluent, 14}, {"xq q q q q q", Fluent, 30}, {"s s s s s", Slow, 3},
		{"q q q q qqqqqqqqqqqq", Fluent, 30},
	} {
		state := Evidence{Drill: buildHistory(c.outcomes)}.ComputeState(sevenEights.commute())
		assert.Equal(t, state.Status, c.expected, c.outcomes)
		assert.Equal(t, state.DueAt.Sub(state.LastAnsweredAt), max(0, time.Duration(c.intervalDays)*day-minDayGap), c.outcomes)
	}
}

func TestSourcesAreMergedInTimeOrder(t *testing.T) {
	laterMiss := History("").Add(sevenEights, Observation{At: startTime.Add(time.Hour)})
	assert.Equal(t, Evidence{Practice: laterMiss, Drill: buildHistory("qqq")}.ComputeState(sevenEights).Status, Missed)
	assert.Equal(t, Evidence{Practice: laterMiss, Drill: buildHistory(" qq")}.ComputeState(sevenEights).Status, Fluent)
}

func TestHistorySizeIsBounded(t *testing.T) {
	var history History
	all := ListFacts(Operations...)
	for round := range 3 * maxObservations {
		for _, fact := range slices.Backward(all) {
			history = history.Add(fact, Observation{At: startTime.Add(time.Duration(round) * day), IsCorrect: round%3 > 0})
		}
	}
	assert.Equal(t, len(history), len(all)*maxObservations*recordSize)
	unpacked, err := Unpack(history.Pack())
	assert.NilError(t, err)
	assert.Equal(t, unpacked, history)
}

func TestPackedLayoutIsPinned(t *testing.T) {
	const expected = "\x01\x78\x69\xa4\xd3\x3c\x80\x14"
	assert.Equal(t, buildHistory("q"), History(expected))
	for _, corrupt := range []string{expected[1:], "\x03" + expected[1:], "\x01\x87" + expected[2:], "\x01\x7f" + expected[2:], expected + "\x00" + expected[1:]} {
		_, err := Unpack([]byte(corrupt))
		assert.Assert(t, errors.Is(err, ErrUnreadable), "%q", corrupt)
	}
}
