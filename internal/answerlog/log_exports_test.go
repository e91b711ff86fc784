package answerlog

import (
	"strings"
	"testing"
	"time"
)

func TestLogExportsOfOtherTools(t *testing.T) {
	const oldestFirst = "a|x||false a|y||true a|z||true"
	for name, c := range map[string]struct{ text, expectedAnswers, expectedNote string }{
		"Date, newest first": {
			"pupil,skill,Date,correct\na,z,2026-05-09,1\na,y,2026-05-04,1\na,x,2026-05-04,0\n", oldestFirst, "from the bottom up",
		},
		"Date without separators": {"pupil,skill,Date,correct\na,y,20260504,1\na,z,20260509,1\na,x,20260501,0\n", oldestFirst, ""},
		"Date and time of day": {
			"pupil,skill,Date,Time,correct\na,z,2026-05-04,1:05 pm,1\na,x,2026-05-04,9:00,0\na,y,2026-05-04,11:30:10,1\n", oldestFirst, "",
		},
		"Time holds the date too": {
			"pupil,skill,Time,correct\na,y,2026-05-04 10:00,1\na,z,2026-05-05 08:00,1\na,x,2026-05-04 09:00,0\n", oldestFirst, "",
		},
		"ambiguous Date, oldest first": {
			"pupil,skill,Date,correct\na,x,4/5/2026,0\na,y,1/6/2026,1\na,z,13/6/2026,1\n", oldestFirst, "file order",
		},
		"Date is a week":                {"pupil,skill,Date,correct\na,x,Week 2,0\na,y,Week 1,1\na,z,Week 3,1\n", oldestFirst, `file order, oldest first. Skills are taken from the column "skill". Columns not read: "Date"`},
		"Date is a small number":        {"pupil,skill,Date,correct\na,x,3,0\na,y,1,1\na,z,2,1\n", oldestFirst, `Columns not read: "Date"`},
		"Time is a lesson":              {"pupil,skill,Time,correct\na,x,Period 2,0\na,y,Period 1,1\na,z,Period 3,1\n", oldestFirst, `Columns not read: "Time"`},
		"one Date is a week":            {"pupil,skill,Date,correct\na,x,2026-05-04,0\na,y,Week 2,1\na,z,2026-05-19,1\n", oldestFirst, `Row 3: Date is not a date or time`},
		"one Time is a word":            {"pupil,skill,Date,Time,correct\na,x,2026-05-04,9:00,0\na,y,2026-05-05,lunch,1\na,z,2026-05-06,9:00,1\n", oldestFirst, `Row 3: Time is not a time of day`},
		"skill ids as floats":           {"user_id,skill_id,correct\na,4.0,1\na,4,0\na,4.10,1\n", "a|4||true a|4||false a|4.10||true", ""},
		"skill id with a decimal comma": {"user_id;skill_id;correct\na;4,0;1\n", "a|4||true", ""},
		"skill id lists":                {"user_id,skill_id,correct\na,1;2,1\nb,\"1,2\",0\nc,\"1.0, 2.0\",1\n", "a|1||true a|2||true b|1||false b|2||false c|1||true c|2||true", "counted once for each: 3"},
		"skill names are exact":         {"user_id,skill_name,correct\na,4.0,1\na,4;17,0\n", "a|4.0||true a|4;17||false", `"4;17" is taken as one skill`},
		"Outcome outside DataShop":      {"pupil,skill,Outcome\na,x,wrong\na,y,right\na,z,right\n", oldestFirst, ""},
		"Date is a weekday":             {"pupil,skill,Date,correct\na,x,Mon,0\na,y,Tue,1\na,z,Wed,1\n", oldestFirst, `Columns not read: "Date"`},
		"written months": {
			"pupil,skill,Started on,correct\na,z,9-May-26,1\na,y,\"May 4, 2026\",1\na,x,30 April 2026  9:15 AM,0\n", oldestFirst, "",
		},
		"Google Forms": {
			"Timestamp,pupil,skill,correct\n2026/05/04 1:15:00 PM GMT+10,a,z,1\n2026/05/04 9:15:00 AM GMT+10,a,y,1\n2026/05/03 2:00:00 PM GMT+10,a,x,0\n", oldestFirst, "",
		},
		"other missing skills": {"user_id,skill_name,correct\na,x,1\na,noskill,1\na,(blank),0\na,?,1\n", "a|x||true", "Rows 3-5: not read (no skill)"},
		"Time is a duration":   {"pupil,skill,Time,correct\na,x,40,0\na,y,12,1\na,z,3,1\n", oldestFirst, `Columns not read: "Time"`},
		"no order":             {"pupil,skill,correct\na,x,0\na,y,1\na,z,1\n", oldestFirst, "file order"},
		"ambiguous Date beside order_id": {
			"order_id,pupil,skill,Date,correct\n2,a,y,1/2/26,1\n1,a,x,1/2/26,0\n3,a,z,1/2/26,1\n", oldestFirst, `Columns not read: "Date"`,
		},
		"missing values": {
			"order_id,user_id,skill_name,correct,timestamp,problem_id\n1,a,x,1,NA,NULL\n2,a,NA,0,,\n3,a,NULL,1,,\n4,a,.,1,,\n5,a,nan,1,,\n6,a,x,NA,,\n",
			"a|x||true", `Rows 3-6: not read (no skill): "NA", "NULL", ".", "nan"`,
		},
		"missing pupil":       {"user_id,skill_name,correct\nNULL,x,1\n", "NULL|x||true", `"NULL" is taken as one pupil's name`},
		"collapsed skill ids": {"order_id,user_id,skill_id,correct\n1,a,8_21,1\n2,a,8,0\n", "a|21||true a|8||true a|8||false", "several skills"},
		"collapsed skill ids beside a name": {
			"order_id,user_id,skill_id,skill_name,correct\n1,a,8_21,Mean,1\n", "a|Mean||true", "counted for the named skill only",
		},
		"collapsed ids as a name":  {"user_id,skill_name,correct\na,8_21,1\n", "a|8_21||true", `"8_21" is taken as one skill`},
		"outcome as a float":       {"user_id,skill_name,correct\na,x,0.000\na,y,1E+00\na,z,1.000\n", oldestFirst, ""},
		"underscore in a skill id": {"order_id,user_id,skill_id,correct\n1,a,add_2,1\n", "a|add_2||true", ""},
		"DataShop transactions": {
			"Row\tAnon Student Id\tTime\tProblem Name\tStep Name\tAttempt At Step\tOutcome\tKC (Own)\n" +
				"1\ta\t2026-05-04 10:00:00\tP\ts\t1\tHINT\tx\n2\ta\t2026-05-04 10:00:09\tP\ts\t2\tCORRECT\tx\n" +
				"3\ta\t2026-05-04 10:00:10\tP\ts\t\tHINT_MSG\tx\n4\ta\t2026-05-04 10:02:00\tQ\ts\t1\tCORRECT\tx\n",
			"a|x|P / s|false a|x|Q / s|true", "Rows 3-4: not read (not a first attempt)",
		},
		"title and extra column": {
			"Term 2\norder_id,user_id,skill_name,correct,Room\n1,a,x,1,7\n", "a|x||true", `Columns not read: "Room". Row 1: not read (above the header)`,
		},
	} {
		actualAnswers, actualNotes := readHistory(t, c.text, nil)
		if actualAnswers != c.expectedAnswers || !strings.Contains(actualNotes, c.expectedNote) {
			t.Errorf("%s: answers %q, notes %q; expected %q and a note with %q", name, actualAnswers, actualNotes, c.expectedAnswers, c.expectedNote)
		}
	}
}

func TestTransactionsAreReadIfTheAttemptColumnIsIgnored(t *testing.T) {
	actual, _ := readHistory(t, "Anon Student Id,Outcome,KC (Default)\na,CORRECT,x\n", map[string]string{"attempt_at_step": ""})
	if expected := "a|x||true"; actual != expected {
		t.Errorf("answers = %q, expected %q", actual, expected)
	}
}

func TestLogDateAndTimeColumnsAreCombined(t *testing.T) {
	log, err := ReadLog(strings.NewReader("pupil;skill;Date;Time;correct;guess_chance\na;x;4/5/2026;14:30;1;0,25\n"), LogOptions{DateOrder: DayFirst})
	if err != nil {
		t.Fatal(err)
	}
	expected := time.Date(2026, time.May, 4, 14, 30, 0, 0, time.UTC)
	if actual := log.GetAnswer(0); !actual.At.Equal(expected) || actual.GuessProbability != 0.25 {
		t.Errorf("answer = %+v, expected time %v and guess probability 0.25", actual, expected)
	}
}

func TestAmbiguousLogExportsAreRejectedWithAdvice(t *testing.T) {
	for text, expected := range map[string]string{
		"pupil,skill,Date,correct\na,x,19/05/2026,1\na,x,04/05/2026,1\n":                    "--dates day-first",
		"pupil,skill,timestamp,correct\na,x,Week 2,1\n":                                     "row 2: timestamp",
		"pupil,skill,Date,correct\na,x,19/05/2026,1\na,x,TBC,1\na,x,04/05/2026,1\n":         "--dates day-first",
		"Anon Student Id,Step Name,Outcome,KC (Default)\na,s,HINT,x\na,s,CORRECT,x\n":       `no "Attempt At Step" column`,
		"pupil,skill,Date,correct\na,x,04/05/2026,1\na,x,01/06/2026,1\n":                    "--dates day-first",
		"pupil,skill,Date,correct\na,x,46146,1\n":                                           "every Date looks like a spreadsheet's day number",
		"Anon Student Id,Attempt At Step,Outcome,KC (Default),KC (Default)\na,1,HINT,x,y\n": "export by student-step",
	} {
		if _, err := ReadLog(strings.NewReader(text), LogOptions{}); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%q: error = %v, expected it to contain %q", text, err, expected)
		}
	}
}
