package loadtest

import (
	"cmp"
	"database/sql"
	"encoding/json/v2"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/models/database"
)

var (
	otherProgram = flag.String("against", "", "another build of foothold, which BenchmarkCycles runs in turn with this one")
	warmUpCount  = flag.Int("warm-up", 100, "untimed cycles per pupil in BenchmarkCycles, unless the school was kept")
)

// cyclesPerTurn is how many cycles each pupil makes with one program before the other has its turn.
const cyclesPerTurn = 10

// cycleRun is a server whose pupils answer without pause. It uses only commands, forms and columns that every release has.
type cycleRun struct {
	server *browsertest.Server
	pool   connectionPool
	// idleClients has the pupils who have no request in progress.
	idleClients chan *pupilClient
	selectTask  *sql.Stmt

	cycles    latencyStats
	serverCPU time.Duration
}

// startCycleRun serves directory with the program that newCommand runs, and brings pupilCount pupils to a question. If
// directory has no school, it creates one, in which each pupil makes warmUpCount cycles.
func startCycleRun(tb testing.TB, newCommand func(args ...string) *exec.Cmd, directory string, pupilCount, warmUpCount int) *cycleRun {
	tb.Helper()
	path := database.Options{Dir: directory}.FilePath()
	_, errMissing := os.Stat(path)
	run := &cycleRun{server: browsertest.ServeCommand(tb, newCommand("--data", directory, "--no-backups")), idleClients: make(chan *pupilClient, pupilCount)}
	run.pool = newConnectionPool(tb, strings.TrimPrefix(run.server.URL, "http://"))
	run.pool.sendFirstRequests(tb)
	if errMissing != nil {
		form := url.Values{"school": {"Load"}, "kind": {"school"}, "time_zone": {"UTC"}, "name": {"Admin"}, "email": {"admin@example.org"}, "password": {testfixture.Password}}
		_, err := run.pool[0].send(request{path: run.server.WaitForOutput(`/setup/\S+`), isPost: true, form: form.Encode()})
		testfixture.Must(tb, err)
		testfixture.Must(tb, newCommand("import", "roster", writeRoster(tb, pupilCount), "--data", directory).Run())
	}
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(10000)&_pragma=query_only(1)")
	testfixture.Must(tb, err)
	tb.Cleanup(func() { _ = db.Close() })
	db.SetMaxOpenConns(2)
	run.selectTask, err = db.Prepare("SELECT task FROM questions WHERE id = ?")
	testfixture.Must(tb, err)
	run.pool.runJobs(tb, &latencyStats{}, pupilCount, func(conn *connection, i int) error {
		client, classCode := &pupilClient{}, ""
		defer func() { run.idleClients <- client }()
		err := db.QueryRow("SELECT given_name, secret, code FROM pupils JOIN classes ON classes.id = class_id WHERE given_name = ?", fmt.Sprint("Child", i)).
			Scan(&client.GivenName, &client.Secret, &classCode)
		return errors.Join(err, client.signIn(conn, classCode), client.advanceToQuestion(conn))
	})
	if errMissing != nil {
		run.pool.runJobs(tb, &latencyStats{}, pupilCount*warmUpCount, run.runCycle)
	}
	return run
}

// writeRoster returns the path of a new roster of pupilCount pupils, in classes of Years 3 to 7.
func writeRoster(tb testing.TB, pupilCount int) string {
	tb.Helper()
	roster, path := []byte("Given name,Family name,Class,Year\n"), filepath.Join(tb.TempDir(), "roster.csv")
	for i := range pupilCount {
		roster = fmt.Appendf(roster, "Child%d,Lake,Room %d,%d\n", i, i/classSize, 3+i/classSize%5)
	}
	testfixture.Must(tb, os.WriteFile(path, roster, 0o600))
	return path
}

// runCycle has the pupil who has been idle longest read their key from the database, answer, and advance to a new question.
func (run *cycleRun) runCycle(conn *connection, _ int) error {
	client := <-run.idleClients
	defer func() { run.idleClients <- client }()
	var stored []byte
	var task learner.Task
	if err := run.selectTask.QueryRow(client.questionID).Scan(&stored); err != nil {
		return err
	}
	if err := json.Unmarshal(stored, &task); err != nil {
		return err
	}
	if err := client.submitAnswer(conn, client.encodeAnswerForm(task, rand.New(rand.NewPCG(1, uint64(client.questionID))))); err != nil {
		return err
	}
	return client.advanceToQuestion(conn)
}

// runTurn times cyclesPerTurn cycles for each pupil.
func (run *cycleRun) runTurn(tb testing.TB) {
	tb.Helper()
	run.serverCPU -= readCPUTime(tb, run.server)
	run.pool.runJobs(tb, &run.cycles, cyclesPerTurn*cap(run.idleClients), run.runCycle)
	run.serverCPU += readCPUTime(tb, run.server)
}

// readCPUTime returns the user and system time that server has used.
func readCPUTime(tb testing.TB, server *browsertest.Server) time.Duration {
	tb.Helper()
	process, errProcess := procfs.NewProc(server.ProcessID())
	stat, errStat := process.Stat()
	testfixture.Must(tb, errors.Join(errProcess, errStat))
	return time.Duration(stat.CPUTime() * float64(time.Second))
}

func (run *cycleRun) reportMetrics(b *testing.B, prefix string) {
	b.Helper()
	b.ReportMetric(run.cycles.computeRate(), prefix+"cycles/s")
	b.ReportMetric(run.cycles.computeP99(), prefix+"cycle-p99-ms")
	b.ReportMetric(run.pool.collectRequestLatencies().computeP99(), prefix+"request-p99-ms")
	b.ReportMetric(toMilliseconds(run.serverCPU)/float64(len(run.cycles.latencies)), prefix+"server-CPU-ms/cycle")
	b.ReportMetric(readPeakMegabytes(b, run.server), prefix+"server-peak-MB")
}

// BenchmarkCycles has -practising pupils answer without pause, on SQLite. With -against, the two programs take turns.
func BenchmarkCycles(b *testing.B) {
	directory := cmp.Or(*keepDirectory, b.TempDir())
	newCommand := func(args ...string) *exec.Cmd { return browsertest.NewCommand(b, args...) }
	runs := []*cycleRun{startCycleRun(b, newCommand, filepath.Join(directory, "this"), *practisingCount, *warmUpCount)}
	if *otherProgram != "" {
		newOtherCommand := func(args ...string) *exec.Cmd {
			command := newCommand(args...)
			command.Path = *otherProgram
			return command
		}
		runs = append(runs, startCycleRun(b, newOtherCommand, filepath.Join(directory, "other"), *practisingCount, *warmUpCount))
	}
	for _, run := range runs {
		run.pool.collectRequestLatencies()
	}
	for b.Loop() {
		for _, run := range runs {
			run.runTurn(b)
		}
	}
	b.ReportMetric(0, "ns/op")
	runs[0].reportMetrics(b, "")
	if len(runs) > 1 {
		runs[1].reportMetrics(b, "other-")
		b.ReportMetric(runs[0].cycles.computeRate()/runs[1].cycles.computeRate(), "x-other")
	}
}

// This tests the benchmark's harness, at a small size and without timing.
func TestEachCycleStoresOneFirstAttempt(t *testing.T) {
	const pupilCount, warmUpCount = 3, 2
	options := database.Options{Dir: t.TempDir()}
	run := startCycleRun(t, func(args ...string) *exec.Cmd { return browsertest.NewCommand(t, args...) }, options.Dir, pupilCount, warmUpCount)
	run.runTurn(t)
	tx, actual := testfixture.Open(t, options).Read(t.Context()), 0
	pupils, err := tx.ListPupils(models.NewOperatorActor(), models.IsTeacher)
	testfixture.Must(t, err)
	for _, pupil := range pupils {
		actual += countFirstAttempts(t, tx, pupil.ID)
	}
	if expected := pupilCount * (warmUpCount + cyclesPerTurn); actual != expected {
		t.Errorf("first attempt count = %d, expected %d", actual, expected)
	}
}
