package answerlog

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/mastery/bkt"
)

// readHistory formats the scored answers of the log in text, in replay order, and its notes.
func readHistory(t *testing.T, text string, headings map[string]string) (answers, notes string) {
	t.Helper()
	log, err := ReadLog(strings.NewReader(text), LogOptions{Headings: headings})
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for p := range bkt.NewDefaultModel().Replay(log.Log) {
		if p.IsScored {
			lines = append(lines, fmt.Sprintf("%s|%s|%s|%t", p.Pupil, p.Skill, p.Item, p.Correct))
		}
	}
	return strings.Join(lines, " "), strings.Join(log.Notes, " ")
}

func TestLogLayouts(t *testing.T) {
	for name, c := range map[string]struct {
		text, expected, expectedNote string
		headings                     map[string]string
	}{
		"out of order, with no response": {
			text:     "order_id,user_id,skill_name,correct\n10,a,x (y)+,1\n9,a,x (y)+,0\n11,a,x (y)+,-1\n",
			expected: "a|x (y)+||false a|x (y)+||true", expectedNote: "no response, not counted as answers: 1",
		},
		"saved from a spreadsheet": {
			text:     "Term 1\r\n\r\nCorrect;Skill Name;USER ID;Order ID\r\nTRUE;x;a;2,0\r\n;;;\r\n0,0;x;a;1,0\r\n",
			expected: "a|x||false a|x||true",
		},
		"names that differ by case": {
			text:     "user_id,skill_name,correct\nTom,x,1\nTOM,x,0\n",
			expected: "Tom|x||true TOM|x||false", expectedNote: "two pupils",
		},
		"ordered by time": {
			text:     "user_id,skill_name,correct,timestamp\na,x,1,2026-03-02T10:00:00+11:00\na,y,0,2026-03-01T22:00:00Z\na,z,0,\n",
			expected: "a|y||false a|z||false a|x||true",
		},
		"ASSISTments": {
			text:     ",order_id,user_id,problem_id,correct,skill_id,skill_name\n0,7,a,q,1,1.0,Mean\n1,7,a,q,1,1.0,Mean\n2,8,a,r,0,,\n3,7,a,q,1,2.0,Area\n",
			expected: "a|Area|q|true a|Mean|q|true", expectedNote: "counted once: 1",
		},
		"DataShop": {
			text: "Row\tAnon Student Id\tProblem Name\tStep Name\tFirst Transaction Time\tFirst Attempt\tKC (Mine)\n" +
				"1\ta\tP\t\"x\t2006-10-26 09:52:30.0\tcorrect\t\n2\ta\tP\ty=1\t2006-10-26 09:53:30.0\thint\tAdd~~Carry, twice\n",
			expected: "a|Add|P / y=1|false a|Carry, twice|P / y=1|false", expectedNote: "Row 2: not read (no skill)",
		},
		"mapped": {
			text:     "Row,Kid,Topic,OK,timestamp\n5,a,x,yes,1/2/26\n5,a,x,no,1/2/26\n",
			headings: map[string]string{"user_id": "Kid", "skill_name": "topic", "correct": "OK", "problem_id": "Row", "timestamp": ""},
			expected: "a|x|5|true a|x|5|false", expectedNote: `column "Topic"`,
		},
	} {
		if actual, notes := readHistory(t, c.text, c.headings); actual != c.expected || !strings.Contains(notes, c.expectedNote) {
			t.Errorf("%s: answers = %q, notes = %q; expected %q and a note with %q", name, actual, notes, c.expected, c.expectedNote)
		}
	}
}

func TestReadLogKeepsOrderIDLevelAndGuessProbability(t *testing.T) {
	text := "order_id,user_id,skill_name,correct,question_level,guess_chance\n007,a,x~~y,1,3,0.25\n"
	log, err := ReadLog(strings.NewReader(text), LogOptions{KeepsOrderIDs: true})
	if err != nil {
		t.Fatal(err)
	}
	if actual := log.GetAnswer(1); !slices.Equal(log.OrderIDs, []string{"007", "007"}) || actual.Level != 3 || actual.GuessProbability != 0.25 {
		t.Errorf("order ids = %v, answer = %+v; expected 007 twice, level 3 and guess probability 0.25", log.OrderIDs, actual)
	}
}

func TestReadLogValidatesFeatures(t *testing.T) {
	const prefix = "user_id,skill_name,correct,year_gap,misconception_risk,no_feedback,after_lesson\na,x,1,"
	log, err := ReadLog(strings.NewReader(prefix+"-1.5,0.25,1,1\n"), LogOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if actual, expected := log.GetAnswer(0).Features, (bkt.Features{YearGap: -1.5, MisconceptionRisk: .25, HasNoFeedback: true, IsAfterLesson: true}); actual != expected {
		t.Errorf("features = %+v, expected %+v", actual, expected)
	}
	for cells, column := range map[string]string{"3,0,0,0": "year_gap", "0,1.5,0,0": "misconception_risk", "0,0,2,0": "no_feedback", "0,0,0,2": "after_lesson"} {
		if _, err := ReadLog(strings.NewReader(prefix+cells+"\n"), LogOptions{}); err == nil || !strings.Contains(err.Error(), column) {
			t.Errorf("cells %s: error = %v, expected one that names %s", cells, err, column)
		}
	}
}

func TestReadLogAcceptsFlagSpellings(t *testing.T) {
	for cell, isSet := range map[string]bool{"1.0": true, "1,0": true, "TRUE": true, "True": true, "0.0": false, "false": false, "NA": false, "": false} {
		text := "user_id;skill_name;correct;no_feedback;after_lesson\na;x;1;" + cell + ";" + cell + "\n"
		log, err := ReadLog(strings.NewReader(text), LogOptions{})
		if err != nil {
			t.Fatalf("cell %q: %v", cell, err)
		}
		if actual, expected := log.GetAnswer(0).Features, (bkt.Features{HasNoFeedback: isSet, IsAfterLesson: isSet}); actual != expected {
			t.Errorf("cell %q: features = %+v, expected %+v", cell, actual, expected)
		}
	}
}

func TestParseTimestampAcceptsEveryLayout(t *testing.T) {
	expected := time.Date(2026, 3, 2, 9, 30, 0, 0, time.UTC)
	parser, monthFirstParser := newTimeParser(DayFirst), newTimeParser(MonthFirst)
	if actual, _ := monthFirstParser.parseTimestamp("3/2/2026 9:30 AM"); !actual.Equal(expected) {
		t.Errorf("month-first time = %v, expected %v", actual, expected)
	}
	for _, text := range []string{
		"2/03/2026 9:30", "02.03.2026 09:30:00", "2 Mar 2026 09:30",
		"1772443800", "1772443800.25", "1772443800000", "2026-03-02T09:30:00Z", "2026-03-02t20:30:00+11:00",
		"2026-03-02 09:30:00.0", "2026/3/2 9:30", "2026-03-02 20:30:00+11", "2026-03-02 09:30:00 UTC",
	} {
		if actual, ok := parser.parseTimestamp(text); !ok || !actual.Equal(expected) {
			t.Errorf("parseTimestamp(%q) = %v, %t; expected %v", text, actual, ok, expected)
		}
	}
}

func TestReadLogErrorsNameTheCause(t *testing.T) {
	const header = "order_id,user_id,skill_name,correct,timestamp\n"
	for text, expected := range map[string]string{
		header:                            "no rows",
		"order_id,user_id,correct\n1,a,1": `no column for "skill_name"`,
		header + "1,a,x,1,\n2,a,x,0.5,":   `row 3: correct is "0.5"`,
		header + "1,a,x,2,":               `correct is "2"`,
		header + "1,,x,1,":                "user_id is empty",
		header + "first,a,x,1,":           `order_id is "first"`,
		header + "3.3E+07,a,x,1,":         `order_id is "3.3E+07"`,
		header + "1.5,a,x,1,":             `order_id is "1.5"`,
		header + "1,a,x,1,01/02/2026":     "--dates day-first",
		header + "1,a,x,1,1.77244E+09":    `timestamp is "1.77244E+09"`,
		header + "1,a,x,1,46083.39":       "day number",
		header + "1,a,x,1,-5":             `timestamp is "-5"`,
	} {
		if _, err := ReadLog(strings.NewReader(text), LogOptions{}); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%q: error = %v, expected it to contain %q", text, err, expected)
		}
	}
	if _, err := ReadLog(strings.NewReader(header), LogOptions{Headings: map[string]string{"kid": "x"}}); err == nil || !strings.Contains(err.Error(), "user_id") {
		t.Errorf("error for an unknown column = %v, expected it to list user_id", err)
	}
}
