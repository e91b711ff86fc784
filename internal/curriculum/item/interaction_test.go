package item_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
	"foothold/internal/curriculum/item/diagram"
)

func newShading(key string, shape item.Shape, wholeCount, partCount int) item.Question {
	shading := &item.Shading{Shape: shape, WholeCount: wholeCount, PartCount: partCount}
	return item.Question{Key: key, Body: item.ItemBody{Kind: item.KindShade, Shading: shading, Diagram: new(shading.BuildDiagram(0))}}
}

func newBuilding(key string, pieces ...string) item.Question {
	return item.Question{Key: key, Body: item.ItemBody{Kind: item.KindBuild, Pieces: pieces}}
}

func newOpen(key string, format answer.Format, conditions ...condition.Condition) item.Question {
	return item.Question{Key: key, AnswerFormat: format, Body: item.ItemBody{Kind: item.KindOpen, Conditions: conditions}}
}

// markingCase is a question, and posts by their expected verdict. A post's fields are separated by "|".
type markingCase struct {
	question                    item.Question
	correct, incorrect, invalid []string
	// guessCount is the reciprocal of the expected guess probability, or 0 if that is 0.
	guessCount float64
}

var markingCases = map[string]markingCase{
	"select all": {
		item.Question{Key: "1/2; 2/4", Body: item.ItemBody{Kind: item.KindSelectAll, Options: []string{"2/4", "1/3", "1/2", "2/3", "3/4"}}},
		[]string{"1/2|2/4", "2/4| 1/2"}, []string{"1/2", "1/2|2/4|1/3"}, []string{"1/2|1/2", "1/2|2/4|4/8"}, 10,
	},
	"match": {
		item.Question{Key: "a → 1; b → 2; c → 3", Body: item.ItemBody{Kind: item.KindMatch, Stems: []string{"a", "b", "c"}, Options: []string{"3", "1", "4", "2"}}},
		[]string{"c → 3|a → 1|b → 2"}, []string{"a → 2|b → 1|c → 3", "a → 1|b → 2|c → 4"},
		[]string{"a → 1|b → 2|", "a → 1|b → 1|c → 3", "a → 1|a → 2|c → 3", "a → 1|b → 2|c → 5", "1|2|3"}, 24,
	},
	"clock": {
		item.Question{Key: "3:15", Body: item.ItemBody{Kind: item.KindClock, Diagram: new(diagram.Clock{Hour: 12, MinuteStep: 5}.ToDiagram())}},
		[]string{"3|:15"}, []string{"4|:15", "3:45"}, []string{"12|:00", "13|:15", "3|:17", "3:5", "3|:15|:15", "3"}, 143,
	},
	"chart": {
		item.Question{Key: "10; 0; 5", Body: item.ItemBody{Kind: item.KindChart, Chart: &item.Chart{Names: []string{"Red", "Blue", "Gold"}, Axis: diagram.NewGraphAxis("", 20, 5)}}},
		[]string{" 10|00|5"}, []string{"5|0|10", "10|0|20"}, []string{"0|0|0", "10|0", "10|0|5|5", "10|0|25", "10|1|5", "10|-5|5", "10|0|five"}, 124,
	},
	"mistake": {
		item.Question{Key: "Line 2", Body: item.ItemBody{Kind: item.KindMistake, Working: []string{"1 + 1 = 2", "2 + 2 = 5", "5 + 5 = 10"}}},
		nil, []string{"Line 1", "Line 3"}, []string{"Line 4", "2"}, 3,
	},
	"bar": {
		newShading("3/4", item.ShapeBar, 1, 8),
		[]string{"1/8#7|1/8#0|1/8#2|1/8#3|1/8#5|1/8#4"}, []string{"1/8#0|1/8#1|1/8#2", "1"}, []string{"1/3", "9/8", "1|-1/4", "0", "1/0"}, 7,
	},
	"circles":  {newShading("1 1/3", item.ShapeCircle, 2, 3), []string{"1/3#0|1/3#1|1/3#4|1/3#5"}, []string{"1/3#0", "2"}, []string{"7/3"}, 5},
	"counters": {newShading("3", item.ShapeCounters, 2, 6), []string{"1#11|1#0|1#4"}, []string{"1#0"}, []string{"13", "1/4"}, 11},
	"grid":     {newShading("35%", item.ShapeGrid, 1, 100), []string{"0.3|0.05"}, []string{"0.5|0.03"}, []string{"0|0", "1|0.01", "0.355"}, 99},
	"blocks":   {newBuilding("1.2", "1", "0.1", "0.01"), []string{"1|0.2|0", "0|1.1|0.1"}, []string{"1|0|0.02"}, []string{"0|0|0", "0.001", "999"}, 555},
	"money":    {newBuilding("$0.60", "$0.50", "$0.20"), []string{"0|0.6"}, []string{"0.5|0.2"}, []string{"0.3", "0.601"}, 17},
	"plot": {
		item.Question{Key: "(−3, 2)", Body: item.ItemBody{Kind: item.KindPlot, Diagram: new(diagram.NewPlane(4).ToDiagram())}},
		[]string{"(-3,2)"}, []string{"(2, −3)", "(0, 0)"}, []string{"(5, 0)", "(1, 2, 3)", "(−3, 2)|(1, 1)", "3"}, 81,
	},
	"points": {
		item.Question{Key: "(1, 2); (−3, 2)", Body: item.ItemBody{Kind: item.KindPoints, Plotting: &item.Plotting{Count: 2}, Diagram: new(diagram.NewPlane(4).ToDiagram())}},
		[]string{"(-3,2)|(1, 2)"}, []string{"(2, −3)|(1, 2)"}, []string{"(1, 2)", "(1, 2)|(1,2)", "(5, 0)|(1, 2)", "(1, 2)|(−3, 2)|(0, 0)"}, 81,
	},
	"squares": {
		item.Question{Key: "B3", Body: item.ItemBody{Kind: item.KindPoints, Plotting: &item.Plotting{Count: 1}, Diagram: new(diagram.GridMap{ColumnCount: 5, RowCount: 4, HasReferences: true}.ToDiagram())}},
		[]string{"b3"}, []string{"C2"}, []string{"F1", "A5", "A0", "B", "B3|C2", "(1, 2)", "é1"}, 20,
	},
	"between": {
		newOpen("0.35", answer.DecimalFormat, condition.Between("0.3", "0.4")),
		[]string{"0.301", ".39999999999999999999"}, []string{"0.3", "0.40", "3.5"}, []string{"7/20", "0.35 cm", "0.3.5"}, 0,
	},
	"common multiple": {
		newOpen("12", answer.WholeFormat, condition.MultipleOf(4), condition.MultipleOf(6)), []string{"24", "1200"}, []string{"0", "8", "-12", "12.5"}, nil, 12,
	},
	"odd factor": {
		newOpen("3", answer.WholeFormat, condition.FactorOf(30), condition.Odd(), condition.GreaterThan("1")), []string{"5", "15"}, []string{"1", "6", "9", "0", "7.5"}, nil, 2,
	},
	"rounds to":  {newOpen("48", answer.AnyFormat, condition.RoundsTo("50", "10")), []string{"45", "54.9"}, []string{"44.9", "55"}, []string{"50", "5:1"}, 0},
	"equivalent": {newOpen("6/8", answer.FractionFormat, condition.EquivalentTo("3/4")), []string{"75/100"}, []string{"4/5", "3/0"}, []string{"3/4", "3 / 4", "03/04", "0.75"}, 0},
	"digit":      {newOpen("0.4", answer.AnyFormat, condition.HasDigit(4, "0.1"), condition.LessThan("1")), []string{"0.49"}, []string{"0.04", "1.4"}, nil, 10},
}

func TestPostsAreMarkedByKind(t *testing.T) {
	malformed := []string{"", " ", "<b>", strings.Repeat("1", answer.MaxLength+1)}
	for name, c := range markingCases {
		t.Run(name, func(t *testing.T) {
			q := c.question
			if err := q.Validate(); err != nil {
				t.Fatal(err)
			}
			assertVerdicts := func(posts []string, expected ...answer.Verdict) {
				for _, post := range posts {
					result := q.Mark(q.ParseAnswer(strings.Split(post, "|")))
					if !slices.Contains(expected, result.Verdict) || result.Verdict < answer.Incorrect && result.ValidationMessage == "" {
						t.Errorf("post %q: result = %+v, expected a verdict in %v, with a message unless it is an attempt", post, result, expected)
					}
				}
			}
			assertVerdicts(append(c.correct, strings.ReplaceAll(q.Key, item.PartSeparator, "|")), answer.Correct)
			assertVerdicts(c.incorrect, answer.Incorrect)
			assertVerdicts(slices.Concat(c.invalid, malformed), answer.Unreadable, answer.FormatMismatch)
			if actual := q.GuessProbability(); actual != 0 && math.Round(1/actual) != c.guessCount || actual == 0 && c.guessCount != 0 {
				t.Errorf("GuessProbability() = %v, expected one in %v", actual, c.guessCount)
			}
		})
	}
}

func TestTooManyFieldsAreNotAnAnswer(t *testing.T) {
	q := markingCases["blocks"].question
	if actual := q.ParseAnswer(slices.Repeat([]string{"0.01"}, 120)); actual != "" {
		t.Errorf("ParseAnswer of 120 fields = %q, expected none", actual)
	}
}

func TestAnswersAreStoredAsReadableText(t *testing.T) {
	for _, c := range []struct{ name, post, expected string }{
		{"select all", "3/4|1/3", "1/3; 3/4"}, {"match", "c → 1|a → 3|b → 2", "a → 3; b → 2; c → 1"},
		{"bar", "1/8#0|1/8#5", "2/8"}, {"circles", "1/3#0|1/3#1", "2/3"}, {"circles", "5/3", "1 2/3"}, {"counters", "1#0|1#1", "2"},
		{"grid", "0.5|0.03", "53%"}, {"blocks", "2|1.3|0.01", "3.31"}, {"money", "1|0.2", "$1.20"}, {"plot", "(-1,0)", "(−1, 0)"},
	} {
		if actual := markingCases[c.name].question.ParseAnswer(strings.Split(c.post, "|")); actual != c.expected {
			t.Errorf("%s: ParseAnswer(%q) = %q, expected %q", c.name, c.post, actual, c.expected)
		}
	}
}

func TestHelpThatStatesTheKeyRevealsIt(t *testing.T) {
	for name, c := range map[string]struct{ revealing, safe string }{
		"select all": {"Tick 1/2 and 2/4.", "Compare 1/2, 2/4 and 1/3."}, "match": {"Join a to 1 and b to 2.", "Join b to 2."},
		"mistake": {"Look at line 2.", "Check line 1, then line 2."}, "bar": {"Shade 6/8.", "Shade 2 parts for each quarter."},
		"plot": {"Go to (−3, 2).", "Start at (0, 0)."}, "between": {"Try 0.31.", "Write 0.3 as 0.30."},
	} {
		if q := markingCases[name].question; !q.IsKeyRevealedBy(c.revealing) || q.IsKeyRevealedBy(c.safe) {
			t.Errorf("%s: expected %q to reveal the key, and %q not to", name, c.revealing, c.safe)
		}
	}
}

func TestBodyWithoutItsDataIsInvalid(t *testing.T) {
	bodies := []item.ItemBody{
		newOpen("1", answer.AnyFormat, condition.MultipleOf(0)).Body, newOpen("1", answer.AnyFormat, condition.Condition{Type: "prime"}).Body,
		newShading("1/2", "hexagon", 1, 6).Body, newShading("1/2", item.ShapeBar, 1, 20).Body, newBuilding("1", "1", "0").Body,
	}
	for _, c := range markingCases {
		bodies = append(bodies, item.ItemBody{Kind: c.question.Body.Kind})
	}
	for _, body := range bodies {
		if body.Validate() == nil {
			t.Errorf("Validate() = nil for %+v, expected an error", body)
		}
	}
}
