package loadtest

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/models/database"
)

// printProcessStatus writes /proc/self/status, which has the peak memory, to standard error. The kernel's rusage figure
// for a child process starts from its parent's.
func printProcessStatus() {
	status, _ := os.ReadFile("/proc/self/status") // without it, the benchmark finds no figure and fails
	fmt.Fprintf(os.Stderr, "%s", status)
}

// commandCost is the duration and peak memory of one command's process.
type commandCost struct {
	command   string
	duration  time.Duration
	megabytes float64
}

// commandRunner runs commands in a directory of input files, and records their costs.
type commandRunner struct {
	tb        testing.TB
	directory string
	costs     []commandCost
}

// runEveryCommand runs each command on a school of pupilCount pupils with answerCount answers each, or on a file of
// proportional size.
func runEveryCommand(tb testing.TB, pupilCount, answerCount int) []commandCost {
	tb.Helper()
	runner := &commandRunner{tb: tb, directory: tb.TempDir()}
	dataDirectory := filepath.Join(runner.directory, "school")
	prepareSchool(tb, dataDirectory, pupilCount, answerCount)
	runner.writeInputs(pupilCount)

	runner.measureStartup("serve", "--data", dataDirectory, "--no-backups")
	runner.measureStartup("demo", "--data", filepath.Join(runner.directory, "demo"))
	runner.measureCommand("reset-password", "admin@example.org --data school", nil)
	log, err := os.Create(filepath.Join(runner.directory, "log.csv"))
	testfixture.Must(tb, err)
	defer log.Close()
	runner.measureCommand("export log", "--data school", log)
	runner.measureCommand("import roster", "roster.csv --data school", nil)
	runner.measureCommand("import questions", "questions.csv --data school", nil)
	runner.measureCommand("backup", "backup.db --data school", nil)
	runner.measureCommand("restore", "backup.db --data restored", nil)
	runner.measureCommand("backup backup.db.zst", "--data school", nil)
	runner.measureCommand("restore backup.db.zst", "--data decompressed", nil)
	if empty := testfixture.NewDatabaseOptions(tb); empty.URL != "" {
		runner.measureCommand("move", "--data restored --database "+empty.URL, nil)
	}
	runner.measureCommand("skills", "", nil)
	runner.measureCommand("trace", strings.Repeat("right wrong ", pupilCount/2), nil)
	runner.measureCommand("fit", "log.csv --out params.json", nil)
	runner.measureCommand("predict", "log.csv --params params.json", nil)
	runner.measureCommand("evaluate", "log.csv", nil)
	runner.measureCommand("diagnose", "quiz.csv --train quiz.csv", nil)
	// The other experiments take minutes at any size, since they cover every skill. Package simulate tests them.
	runner.measureCommand("simulate", fmt.Sprint("--children ", max(1, pupilCount/100), " --parts selector,checks,level,attention"), nil)
	return runner.costs
}

// prepareSchool seeds a school in dataDirectory or, with -keep, copies there one that is seeded once.
func prepareSchool(tb testing.TB, dataDirectory string, pupilCount, answerCount int) {
	tb.Helper()
	options := database.Options{Dir: dataDirectory}
	if *keepDirectory != "" {
		options.Dir = filepath.Join(*keepDirectory, fmt.Sprint("commands-", pupilCount, "x", answerCount))
	}
	if _, err := os.Stat(options.FilePath()); err != nil {
		seedSchool(tb, testfixture.NewAt(tb, options), pupilCount, answerCount)
	}
	if options.Dir != dataDirectory {
		testfixture.Must(tb, os.CopyFS(dataDirectory, os.DirFS(options.Dir)))
	}
}

// writeInputs writes a roster and a question bank with pupilCount rows each, and a quiz with 20 subtractions per pupil.
func (runner *commandRunner) writeInputs(pupilCount int) {
	random := rand.New(rand.NewPCG(1, 1))
	roster, questions := bytes.NewBufferString("Given name,Family name,Class,Year\n"), bytes.NewBufferString("Skill,Question,Answer\n")
	quiz := bytes.NewBufferString("student,question,answer\n")
	for i := range pupilCount {
		fmt.Fprintf(roster, "Ren%d,Lake,Intake %d,3\n", i, i/classSize)
		fmt.Fprintf(questions, "Doubles %d,Double %d,%d\n", i/100, i+1, 2*i+2)
		for index := range 20 {
			// An answer is correct, 10 too large, or too large by a random offset.
			minuend, subtrahend, offset := 51+2*index, 19+index, []int{0, 0, 10, random.IntN(20)}[(i+random.IntN(2))%4]
			fmt.Fprintf(quiz, "Ren%d,%d-%d,%d\n", i, minuend, subtrahend, minuend-subtrahend+offset)
		}
	}
	for name, file := range map[string]*bytes.Buffer{"roster.csv": roster, "questions.csv": questions, "quiz.csv": quiz} {
		testfixture.Must(runner.tb, os.WriteFile(filepath.Join(runner.directory, name), file.Bytes(), 0o600))
	}
}

// measureStartup times command until it prints its URL.
func (runner *commandRunner) measureStartup(command string, args ...string) {
	startedAt := time.Now()
	server := browsertest.Serve(runner.tb, append([]string{command}, args...)...)
	defer server.Stop()
	runner.costs = append(runner.costs, commandCost{command, time.Since(startedAt), readPeakMegabytes(runner.tb, server)})
}

func (runner *commandRunner) measureCommand(command, args string, stdout io.Writer) {
	runner.tb.Helper()
	var stderr bytes.Buffer
	process := browsertest.NewCommand(runner.tb, strings.Fields(command+" "+args)...)
	process.Dir = runner.directory
	process.Stdin, process.Stdout, process.Stderr = strings.NewReader(testfixture.Password+"\n"), stdout, &stderr
	startedAt := time.Now()
	if err := process.Run(); err != nil {
		runner.tb.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	runner.costs = append(runner.costs, commandCost{command, time.Since(startedAt), parsePeakMegabytes(runner.tb, stderr.Bytes())})
}

func readPeakMegabytes(tb testing.TB, server *browsertest.Server) float64 {
	tb.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.ProcessID()))
	testfixture.Must(tb, err)
	return parsePeakMegabytes(tb, status)
}

func parsePeakMegabytes(tb testing.TB, status []byte) float64 {
	tb.Helper()
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	testfixture.Must(tb, err)
	return kilobytes * 1024 / 1e6
}

// BenchmarkCommands runs each command once on a tenth of the school, and once on all of it.
func BenchmarkCommands(b *testing.B) {
	for _, schoolSize := range []int{*pupilCount / 10, *pupilCount} {
		b.Run(strconv.Itoa(schoolSize), func(b *testing.B) {
			for _, c := range runEveryCommand(b, schoolSize, *answersPerPupil) {
				b.Run(c.command, func(b *testing.B) {
					b.ReportMetric(float64(c.duration), "ns/op")
					b.ReportMetric(c.megabytes, "peak-MB")
				})
			}
		})
	}
}

func TestEveryCommandIsBenchmarked(t *testing.T) {
	help, err := browsertest.NewCommand(t, "--help").Output()
	testfixture.Must(t, err)
	var expected, actual []string
	for _, line := range regexp.MustCompile(`(?m)^  ([a-z][a-z-]*(?: [a-z]+)?)`).FindAllStringSubmatch(string(help), -1) {
		if line[1] != "move" || os.Getenv(testfixture.DatabaseVariable) != "" {
			expected = append(expected, line[1])
		}
	}
	for _, c := range runEveryCommand(t, 10, 20) {
		if !strings.HasSuffix(c.command, ".zst") { // a second run of backup or restore
			actual = append(actual, c.command)
		}
	}
	if slices.Sort(expected); !slices.Equal(slices.Sorted(slices.Values(actual)), expected) {
		t.Errorf("benchmarked commands = %q, expected %q", actual, expected)
	}
}
