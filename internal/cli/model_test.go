package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/internal/testfixture"
)

// enterLogDirectory changes to a temporary directory with log.csv, whose main skill has markup and a colon in its name.
func enterLogDirectory(t *testing.T) {
	t.Chdir(t.TempDir())
	log, random := "order_id,user_id,skill_name,correct\n0,p0,rare,1\n", rand.New(rand.NewPCG(1, 0))
	for row := range 240 {
		log += fmt.Sprintf("%d,p%d,<b>a:b</b>,%d\n", row+1, row/12, min(1, random.IntN(2+row%12)))
	}
	testfixture.Must(t, os.WriteFile("log.csv", []byte(log), 0o600))
}

func runModelCommand(t *testing.T, command string, expectedExitCode int) (stdout, stderr string) {
	t.Helper()
	stdout, stderr, exitCode := captureRun(strings.Fields(command)...)
	if exitCode != expectedExitCode {
		t.Fatalf("%s: unexpected exit code %d, stderr = %q", command, exitCode, stderr)
	}
	return stdout, stderr
}

func TestTracePrintsReferenceSequence(t *testing.T) {
	stdout, _ := runModelCommand(t, "trace --prior .2 --learn .15 --slip .1 --guess .2 right right wrong Right right", 0)
	if expected := "right 0.6000\nright 0.8903\nwrong 0.5781\nright 0.8814\nright 0.9753\n"; stdout != expected {
		t.Errorf("stdout = %q, expected %q", stdout, expected)
	}
}

func TestPredictUsesFittedModelAndPreservesRowOrder(t *testing.T) {
	enterLogDirectory(t)
	stdout, stderr := runModelCommand(t, "fit log.csv --out params.json --model standard --fix prior=0.2 --fix learn=0.15 --fix slip=0.1 --fix guess=0.2 --fix <b>a:b</b>:prior=0.5", 0)
	if stdout != "" || !strings.Contains(stderr, `take the pooled values: "rare"`) {
		t.Errorf("fit: unexpected stdout %q or stderr %q", stdout, stderr)
	}
	const laterLog = "Kid,order_id,skill_name,correct\nq,2,new,1\nq,1,new,1\nq,3,new,1\nq,4,new,-1\nq,5,<b>a:b</b>,0\n"
	testfixture.Must(t, os.WriteFile("later.csv", []byte(laterLog), 0o600))
	stdout, stderr = runModelCommand(t, "predict later.csv --params params.json --column user_id=Kid", 0)
	const expected = "order_id,p_known,p_correct,secure\n2,0.600000,0.620000,0\n1,0.200000,0.340000,0\n" +
		"3,0.890323,0.823226,0\n4,0.977351,0.884146,1\n5,0.500000,0.550000,0\n"
	if stdout != expected || !strings.Contains(stderr, `did not see take the pooled values: "new"`) {
		t.Errorf("predict: unexpected stdout %q or stderr %q", stdout, stderr)
	}
}

func TestEvaluateWritesTableAndSelfContainedReport(t *testing.T) {
	enterLogDirectory(t)
	stdout, _ := runModelCommand(t, "evaluate log.csv --html report.html", 0)
	for _, expected := range []string{"method,auc,rmse,log_loss,calibration_error,", "\nfull,0.", "\nstandard,0.", "\npercent correct,0.", "\nthree in a row,0."} {
		if !strings.Contains(stdout, expected) {
			t.Errorf("expected %q in stdout %q", expected, stdout)
		}
	}
	if secondStdout, _ := runModelCommand(t, "evaluate log.csv", 0); secondStdout != stdout {
		t.Errorf("stdout of the second run = %q, expected %q", secondStdout, stdout)
	}
	html, err := os.ReadFile("report.html")
	testfixture.Must(t, err)
	page, err := goquery.NewDocumentFromReader(strings.NewReader(string(html)))
	testfixture.Must(t, err)
	if chartCount := page.Find("svg[role=img]:has(circle)").Length(); chartCount != 4 || !strings.Contains(page.Find("h3").Text(), "<b>a:b</b>") {
		t.Errorf("chart count = %d, headings = %q, expected 4 charts and the skill name", chartCount, page.Find("h3").Text())
	}
	if page.Find("[src], [href], b").Length() > 0 || strings.Contains(string(html), "url(/") {
		t.Error("the report references an external file, or does not escape a skill name")
	}
}

func TestModelCommandErrorsNameCause(t *testing.T) {
	enterLogDirectory(t)
	for command, expected := range map[string]string{
		"trace right maybe":                             `answer 2 is "maybe"`,
		"trace --guess .95 right":                       "add up to less than 1",
		"fit log.csv --out log.csv":                     "is the log itself",
		"fit log.csv --out p.json --fix guess":          "a name and a number",
		"fit log.csv --out p.json --fix guess=2":        "guess is 2",
		"fit log.csv --out p.json --column user_id=Kid": `no column for "Kid"`,
		"predict log.csv --params log.csv":              "not a fitted model",
		"evaluate log.csv --folds 1":                    "at least 2 folds",
		"evaluate log.csv --html log.csv":               "is the log itself",
	} {
		if stdout, stderr := runModelCommand(t, command, 1); stdout != "" || !strings.Contains(stderr, expected) {
			t.Errorf("%s: unexpected stdout %q or stderr %q", command, stdout, stderr)
		}
	}
}
