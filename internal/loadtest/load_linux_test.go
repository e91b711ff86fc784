package loadtest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/views/ui"
)

// The intervals at which a parent's page and a class's page are loaded while the pupils answer.
const parentPollInterval, teacherPollInterval = 50 * time.Millisecond, 200 * time.Millisecond

// loadTestRun is a running server with a signed-in client for each pupil.
type loadTestRun struct {
	school
	server  *browsertest.Server
	address string
	pool    connectionPool
	clients []pupilClient
	random  *rand.Rand

	signIns, answers, nextQuestions latencyStats
}

func startLoadTest(tb testing.TB, s school) *loadTestRun {
	tb.Helper()
	run := &loadTestRun{school: s, server: browsertest.Serve(tb, "--data", s.options.Dir, "--database", s.options.URL, "--no-backups"), random: rand.New(rand.NewPCG(1, 1))}
	run.address = strings.TrimPrefix(run.server.URL, "http://")
	run.pool = newConnectionPool(tb, run.address)
	run.pool.sendFirstRequests(tb)
	classes, err := s.store.Read(tb.Context()).ListClasses(models.NewOperatorActor())
	testfixture.Must(tb, err)
	codes := map[int64]string{}
	for _, class := range classes {
		codes[class.ID] = class.Code
	}
	for _, pupil := range s.pupils {
		run.clients = append(run.clients, pupilClient{Pupil: pupil})
	}
	signIn := func(conn *connection, i int) error { return run.clients[i].signIn(conn, codes[run.clients[i].ClassID]) }
	run.pool.runJobs(tb, &run.signIns, min(classSize, len(run.clients)), signIn)
	run.pool.runJobs(tb, &latencyStats{}, len(run.clients), signIn)
	return run
}

// runRound has every pupil advance to a new question, and then every pupil answer it. The two phases are timed
// separately, so that the answers are all first attempts, which cost the most.
func (run *loadTestRun) runRound(tb testing.TB, pollers []pagePoller) {
	tb.Helper()
	ctx, cancel := context.WithCancel(tb.Context())
	var group sync.WaitGroup
	defer group.Wait()
	defer cancel()
	for _, poller := range pollers {
		group.Go(func() { poller.poll(ctx, tb) })
	}
	run.pool.runJobs(tb, &run.nextQuestions, len(run.clients), func(conn *connection, i int) error { return run.clients[i].advanceToQuestion(conn) })
	forms := make([]string, len(run.clients))
	for i := range forms {
		var err error
		forms[i], err = run.clients[i].buildAnswerForm(run.store.Read(ctx), run.random)
		testfixture.Must(tb, err)
	}
	run.pool.runJobs(tb, &run.answers, len(run.clients), func(conn *connection, i int) error { return run.clients[i].submitAnswer(conn, forms[i]) })
}

// pagePoller is a signed-in adult who loads a page once per interval.
type pagePoller struct {
	*connection
	cookie   string
	interval time.Duration
	getPath  func() string
}

func (p pagePoller) poll(ctx context.Context, tb testing.TB) {
	for ticks := time.Tick(p.interval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if _, err := p.send(request{path: p.getPath(), cookie: p.cookie}); err != nil {
				tb.Error(err)
				return
			}
		}
	}
}

func (run *loadTestRun) newPollers(tb testing.TB) []pagePoller {
	tb.Helper()
	newPoller := func(role models.Role, interval time.Duration, getPath func() string) pagePoller {
		users, err := run.store.Read(tb.Context()).ListUsers(role)
		testfixture.Must(tb, err)
		first := slices.MinFunc(users, func(a, b models.User) int { return cmp.Compare(a.ID, b.ID) })
		conn, form := dialServer(tb, run.address), url.Values{"email": {first.Email}, "password": {testfixture.Password}}
		header, err := conn.send(request{path: "/sign-in", isPost: true, form: form.Encode()})
		testfixture.Must(tb, err)
		return pagePoller{conn, getSessionCookie(header), interval, getPath}
	}
	return []pagePoller{
		newPoller(models.RoleParent, parentPollInterval, func() string { return "/parent" }),
		newPoller(models.RoleAdmin, teacherPollInterval, func() string { return ui.ClassPath(run.pupils[rand.IntN(len(run.pupils))].ClassID, "") }),
	}
}

// BenchmarkLoad alternates between a round of the school's answers and the same number of baseline requests. A cycle is
// a first attempt and every request from there to the next question.
func BenchmarkLoad(b *testing.B) {
	options := getBenchmarkOptions(b)
	run := startLoadTest(b, openSchool(b, options, *pupilCount, *answersPerPupil))
	pollers, baselinePool := run.newPollers(b), newConnectionPool(b, startBaseline(b, options.Dir))
	var baseline latencyStats
	for b.Loop() {
		run.runRound(b, pollers)
		baselinePool.runJobs(b, &baseline, len(run.clients), func(conn *connection, i int) error {
			_, err := conn.send(request{path: fmt.Sprint("/answer/", i+1), isPost: true, form: "answer=12"})
			return err
		})
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(run.answers.latencies))/(run.answers.elapsed+run.nextQuestions.elapsed).Seconds(), "cycles/s")
	b.ReportMetric(run.answers.computeRate(), "answers/s")
	b.ReportMetric(run.answers.computeP99(), "answer-p99-ms")
	b.ReportMetric(baseline.computeRate(), "baseline/s")
	b.ReportMetric(baseline.computeP99(), "baseline-p99-ms")
	b.ReportMetric(run.answers.computeRate()/baseline.computeRate(), "x-baseline")
	b.ReportMetric(run.nextQuestions.computeRate(), "next-questions/s")
	b.ReportMetric(toMilliseconds(run.signIns.elapsed), "30-sign-ins-ms")
	b.ReportMetric(readPeakMegabytes(b, run.server), "server-peak-MB")
}

// This tests the benchmark's harness, at a small size and without timing.
func TestEachRoundStoresOneFirstAttemptPerPupil(t *testing.T) {
	const roundCount, answerCount = 12, 20
	run := startLoadTest(t, openSchool(t, testfixture.NewDatabaseOptions(t), 8, answerCount))
	pollers := run.newPollers(t)
	for range roundCount {
		run.runRound(t, pollers)
	}
	for _, client := range run.clients {
		expected := roundCount
		if strings.HasPrefix(client.GivenName, "Child") {
			expected += answerCount
		}
		if actual := countFirstAttempts(t, run.store.Read(t.Context()), client.ID); actual != expected {
			t.Errorf("%s: first attempt count = %d, expected %d", client.GivenName, actual, expected)
		}
	}
}

// countFirstAttempts counts the tasks other than lessons that pupilID has attempted.
func countFirstAttempts(t *testing.T, tx *models.Tx, pupilID int64) int {
	t.Helper()
	attempted, err := tx.ListLatestAnswers(pupilID, math.MaxInt32)
	testfixture.Must(t, err)
	return len(slices.DeleteFunc(attempted, func(q models.Question) bool { return q.Purpose == learner.Lesson }))
}
