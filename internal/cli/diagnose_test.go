package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const quizAnswers = `student,question,answer
Ava,1/2+1/3,2/5
Ben,1/2+1/3,10/12
Ava,2/7+1/4,3/11
Ben,2/7+1/4,3/11
Ava,1/6+3/4,4/10
Ben,1/6+3/4,1/6+3/4
Ava,5/9-2/9,3/0
`

func runDiagnose(t *testing.T, answers string, flags ...string) [][]string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "answers.csv")
	if err := os.WriteFile(path, []byte(answers), 0o600); err != nil {
		t.Fatal(err)
	}
	if slices.Contains(flags, "--train") {
		flags = append(flags, path)
	}
	stdout, stderr, exitCode := captureRun(append([]string{"diagnose", path}, flags...)...)
	if exitCode != 0 {
		t.Fatal(stderr)
	}
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestDiagnoseRequiresTwoMatchingQuestions(t *testing.T) {
	rows := runDiagnose(t, quizAnswers, "--suspected")
	if len(rows) != 2 || !slices.Equal(rows[1][:2], []string{"Ava", "adds-tops-and-bottoms"}) || rows[1][3] != "likely" ||
		!strings.HasPrefix(rows[1][6], "1/2 + 1/3 = 2/5; ") {
		t.Errorf("rows = %q, expected only Ava's likely adds-tops-and-bottoms", rows)
	}
}

func TestDiagnoseRowsPreserveInputOrder(t *testing.T) {
	for _, flags := range [][]string{{"--rows"}, {"--rows", "--train"}} {
		rows := runDiagnose(t, quizAnswers, flags...)
		var marks []string
		for _, row := range rows {
			marks = append(marks, row[3])
		}
		if strings.Join(marks, " ") != "mark wrong right wrong wrong wrong unreadable wrong" || rows[5][4] != "4/10" {
			t.Errorf("flags %v: unexpected marks or prediction in %q", flags, rows)
		}
	}
}

func TestDiagnoseEvaluatePrintsEachMetricPerGroup(t *testing.T) {
	answers := quizAnswers
	for _, suffix := range []string{"2", "3", "4", "5"} {
		answers += strings.NewReplacer("Ava", "Ava"+suffix, "Ben", "Ben"+suffix).Replace(quizAnswers)
	}
	rows := runDiagnose(t, answers, "--evaluate")
	if len(rows)%4 != 1 || !slices.Equal(rows[1][:3], []string{"all", "exact answer", "10"}) {
		t.Errorf("rows = %q, expected a header and 4 rows for each group", rows)
	}
}

func TestDiagnoseRowsExplainWrongAnswers(t *testing.T) {
	for _, test := range []struct{ question, submitted, shows, explanation string }{
		{"7/13*8/13", "63/13", "keeps-the-denominator;slip-neighbouring-fact", "with a slip"},
		{"368+457*7", "5005", "works-left-to-right;forgets-the-carry", ", then "},
		{"4213+2524", "6837", "slip-number-fact", "A slip"},
		{"-(16)^2", "-32", "power-as-product", "power"},
		{"5.5 % of 400", "5.5", "percent-as-amount", "percentage"},
		{"1/3 *(-6)", "- 1/18", "scales-only-the-denominator", "denominator"},
		{"4/7:3/7", "1.3/7", "keeps-the-denominator", "denominator"},
		{"5/9−2/9", "3/0", "adds-tops-and-bottoms", "denominators"},
		{"√64", "32", "square-root-is-half", "square root"},
		{"47+38", "9173", "", ""},
		{"47+38", "85", "", ""},
	} {
		t.Run(test.question+"="+test.submitted, func(t *testing.T) {
			rows := runDiagnose(t, "student,question,answer\nAva,"+test.question+","+test.submitted+"\n", "--rows")
			shows, explanation := rows[1][6], rows[1][7]
			if rows[0][7] != "explanation" || shows != test.shows || !strings.Contains(explanation, test.explanation) || shows == "" != (explanation == "") {
				t.Errorf("rows = %q, expected shows %q and an explanation with %q", rows, test.shows, test.explanation)
			}
		})
	}
}

func TestDiagnoseFindsAddingOnATimesTableQuiz(t *testing.T) {
	answers := "student,question,answer\n"
	for index := range 10 {
		a, b := 3+index%7, 12-index
		answers += fmt.Sprintf("Ava,%d x %d,%d\nBen,%[1]d x %[2]d,%[4]d\n", a, b, a+b, a*(b-1))
	}
	// Ben recalls a neighbouring fact every time, which is a slip.
	if rows := runDiagnose(t, answers, "--suspected"); len(rows) != 2 || !slices.Equal(rows[1][:2], []string{"Ava", "adds-instead-of-multiplying"}) || rows[1][3] != "likely" {
		t.Errorf("rows = %q, expected only that Ava is likely to add instead of multiplying", rows)
	}
}
