package loadtest

import (
	"context"
	"encoding/json/v2"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/models"
)

var (
	practisingCount = flag.Int("practising", 300, "pupils who practise during BenchmarkReplay")
	thinkTime       = flag.Duration("think", time.Second, "mean time that each of them takes over a question")
)

const (
	replayPollInterval = 200 * time.Millisecond
	replayTimeout      = 20 * time.Minute
)

// practiceLatencies are the timings of one period of practice.
type practiceLatencies struct{ answers, nextQuestions latencyStats }

// startPractice starts the server and signs in pupilCount of the pupils who have a history, each at a question.
func startPractice(tb testing.TB, s school, pupilCount int) *loadTestRun {
	tb.Helper()
	s.pupils = slices.DeleteFunc(s.pupils, func(p models.Pupil) bool { return !strings.HasPrefix(p.GivenName, "Child") })
	if len(s.pupils) < pupilCount {
		tb.Fatalf("the school has %d pupils with a history, expected at least %d", len(s.pupils), pupilCount)
	}
	s.pupils = s.pupils[:pupilCount]
	run := startLoadTest(tb, s)
	run.pool.runJobs(tb, &latencyStats{}, pupilCount, func(conn *connection, i int) error { return run.clients[i].advanceToQuestion(conn) })
	return run
}

// practiseDuring has each pupil practise on a separate connection, and runs pollers, until period returns. Each pupil
// answers at least once. The latencies are added to total.
func (run *loadTestRun) practiseDuring(tb testing.TB, pollers []pagePoller, meanThinkTime time.Duration, total *practiceLatencies, period func() error) {
	tb.Helper()
	ctx, cancel := context.WithCancel(tb.Context())
	var group sync.WaitGroup
	for _, poller := range pollers {
		group.Go(func() { poller.poll(ctx, tb) })
	}
	byPupil := make([]practiceLatencies, len(run.clients))
	for i := range run.clients {
		conn, random := dialServer(tb, run.address), rand.New(rand.NewPCG(2, uint64(i)))
		group.Go(func() {
			for isRunning := true; isRunning; isRunning = ctx.Err() == nil {
				time.Sleep(time.Duration(2 * random.Float64() * float64(meanThinkTime)))
				if err := run.clients[i].answerAndAdvance(conn, run.store.Read(tb.Context()), random, &byPupil[i]); err != nil {
					tb.Error(err)
					return
				}
			}
		})
	}
	err := period()
	cancel()
	group.Wait()
	testfixture.Must(tb, err)
	for _, latencies := range byPupil {
		total.answers.latencies = append(total.answers.latencies, latencies.answers.latencies...)
		total.nextQuestions.latencies = append(total.nextQuestions.latencies, latencies.nextQuestions.latencies...)
	}
	if tb.Failed() {
		tb.FailNow()
	}
}

func (p *pupilClient) answerAndAdvance(conn *connection, tx *models.Tx, random *rand.Rand, total *practiceLatencies) error {
	form, err := p.buildAnswerForm(tx, random)
	if err != nil {
		return err
	}
	sentAt := time.Now()
	if err := p.submitAnswer(conn, form); err != nil {
		return err
	}
	answeredAt := time.Now()
	err = p.advanceToQuestion(conn)
	total.answers.latencies = append(total.answers.latencies, answeredAt.Sub(sentAt))
	total.nextQuestions.latencies = append(total.nextQuestions.latencies, time.Since(answeredAt))
	return err
}

// changePooledParameters makes every pupil stale and changes every stored prediction, as a refit does.
func changePooledParameters(tx *models.Tx) error {
	revision, err := tx.LockDomainRevision()
	if err != nil {
		return err
	}
	model := bkt.NewDefaultModel()
	model.Pooled.Slip += float64(1+revision.Revision%20) / 1000 // differs from the last run's, in a kept school
	modelJSON, err := json.Marshal(model)
	set := models.ParameterSet{Note: "Benchmark", BKTModelJSON: string(modelJSON)}
	return errors.Join(err, tx.CreateParameterSet(&set), tx.ActivateParameterSet(set.ID))
}

// waitUntilReplayed returns once no pupil is stale. The first stale answer starts the server's replay.
func (run *loadTestRun) waitUntilReplayed(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, replayTimeout)
	defer cancel()
	engine := mastery.New(run.store, time.Now, 1)
	for ctx.Err() == nil {
		if staleCount, err := engine.CountStalePupils(ctx, models.NewOperatorActor()); err != nil || staleCount == 0 {
			return err
		}
		time.Sleep(replayPollInterval)
	}
	return ctx.Err()
}

// practiseDuringReplay changes the parameters, so that each pupil's next answer is stale, and times practice until the replay ends.
func (run *loadTestRun) practiseDuringReplay(tb testing.TB, pollers []pagePoller, meanThinkTime time.Duration, total *practiceLatencies) (replayDuration time.Duration) {
	tb.Helper()
	testfixture.Must(tb, run.store.Write(tb.Context(), changePooledParameters))
	run.practiseDuring(tb, pollers, meanThinkTime, total, func() error {
		defer func(startedAt time.Time) { replayDuration = time.Since(startedAt) }(time.Now())
		return run.waitUntilReplayed(tb.Context())
	})
	return replayDuration
}

// BenchmarkReplay times answers with no replay, and then during a replay of the whole school. Any failed request fails it.
func BenchmarkReplay(b *testing.B) {
	run := startPractice(b, openSchool(b, getBenchmarkOptions(b), *pupilCount, *answersPerPupil), *practisingCount)
	testfixture.Must(b, run.waitUntilReplayed(b.Context())) // a kept school may be stale
	pollers := run.newPollers(b)
	var idle, replaying practiceLatencies
	run.practiseDuring(b, pollers, *thinkTime, &idle, func() error { time.Sleep(10 * *thinkTime); return nil })
	var replayDuration time.Duration
	for b.Loop() {
		replayDuration += run.practiseDuringReplay(b, pollers, *thinkTime, &replaying)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(replayDuration.Seconds()/float64(b.N), "replay-s")
	b.ReportMetric(float64(len(replaying.answers.latencies)), "answers")
	b.ReportMetric(replaying.answers.computeP99(), "answer-p99-ms")
	b.ReportMetric(toMilliseconds(slices.Max(replaying.answers.latencies)), "answer-max-ms")
	b.ReportMetric(replaying.nextQuestions.computeP99(), "next-question-p99-ms")
	b.ReportMetric(idle.answers.computeP99(), "no-replay-answer-p99-ms")
	b.ReportMetric(readPeakMegabytes(b, run.server), "server-peak-MB")
}

// This tests the benchmark's harness, at a small size and without timing.
func TestEstimatesIncludeAnswersDuringReplay(t *testing.T) {
	const pupilCount, answerCount = 4, 150
	run := startPractice(t, openSchool(t, testfixture.NewDatabaseOptions(t), pupilCount, answerCount), pupilCount)
	run.practiseDuringReplay(t, run.newPollers(t), time.Millisecond, &practiceLatencies{})
	engine := mastery.New(run.store, time.Now, 1)
	for _, client := range run.clients {
		actual := testfixture.LoadLearnerState(t, run.store, client.ID)
		testfixture.ForceReplay(t, engine, client.ID)
		if diff := cmp.Diff(testfixture.LoadLearnerState(t, run.store, client.ID), actual); diff != "" {
			t.Errorf("pupil_id=%d differs from a replay with no answers meanwhile (-expected +actual):\n%s", client.ID, diff)
		}
	}
}
