package faulttest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"foothold/internal/testfixture"
)

// practiseAndStop runs clients concurrently, and calls stopServer after attemptCount accepted attempts in total. An
// error status fails the test; transport errors are the expected effect of stopServer.
func practiseAndStop(t *testing.T, serverURL string, clients []*pupilClient, attemptCount int, stopServer func()) {
	t.Helper()
	accepted := make(chan struct{})
	var group sync.WaitGroup
	for _, c := range clients {
		group.Go(func() {
			err := c.submitAttempt(serverURL)
			for ; err == nil; err = c.submitAttempt(serverURL) {
				accepted <- struct{}{}
			}
			if _, isStatusError := errors.AsType[statusError](err); isStatusError {
				t.Error(err)
			}
		})
	}
	go func() { group.Wait(); close(accepted) }()
	var stopper sync.WaitGroup
	for range accepted {
		if attemptCount--; attemptCount == 0 {
			stopper.Go(stopServer)
		}
	}
	stopper.Wait()
	if attemptCount > 0 {
		t.Fatal("the server stopped responding before stopServer was called")
	}
}

func TestKillsNeitherLoseNorDuplicateAcknowledgedAttempts(t *testing.T) {
	t.Parallel()
	const killCount = 50
	s, random := newSchool(t, testfixture.NewDatabaseOptions(t), 12), rand.New(rand.NewPCG(7, 7))
	server := s.startServer(t)
	var clients []*pupilClient
	for i, pupil := range s.pupils {
		clients = append(clients, signIn(t, server.URL, pupil, uint64(i)))
	}
	resentCount := 0
	for range killCount {
		practiseAndStop(t, server.URL, clients, 1+random.IntN(30), server.Kill)
		for _, c := range clients {
			if c.isAnswering() {
				resentCount++
			}
		}
		server = s.startServer(t)
	}
	for _, c := range clients {
		testfixture.Must(t, c.submitAttempt(server.URL))
	}
	server.Stop()

	store, totalCount := testfixture.Open(t, s.options), 0
	for i, c := range clients {
		storedCount := assertAttemptLog(t, store, s.pupils[i], c.acknowledged)
		if storedCount != len(c.acknowledged) {
			t.Errorf("acknowledged attempt count = %d, stored attempt count = %d, expected equal", len(c.acknowledged), storedCount)
		}
		totalCount += storedCount
	}
	t.Logf("%d kills, %d attempts stored, %d interrupted and resent", killCount, totalCount, resentCount)
}

// Nothing is resent here, so an attempt that was stored but not acknowledged is detected.
func TestShutdownAcknowledgesEveryStoredAttempt(t *testing.T) {
	t.Parallel()
	s := newSchool(t, testfixture.NewDatabaseOptions(t), 12)
	server := s.startServer(t)
	var clients []*pupilClient
	for i, pupil := range s.pupils {
		c := signIn(t, server.URL, pupil, uint64(2*i+1)) // an odd seed selects htmx, whose response needs no second request
		testfixture.Must(t, c.submitAttempt(server.URL))
		clients = append(clients, c)
	}
	practiseAndStop(t, server.URL, clients, 60, server.Stop)
	store := testfixture.Open(t, s.options)
	for i, c := range clients {
		assertAttemptLog(t, store, s.pupils[i], c.acknowledged)
	}
}

func TestTwoServersAcceptConcurrentAttemptsOfOnePupil(t *testing.T) {
	t.Parallel()
	const roundCount = 25
	s := newSchool(t, testfixture.NewDatabaseOptions(t), 4)
	serverURLs := []string{s.startServer(t).URL, s.startServer(t).URL}
	tabs := make([][2]*pupilClient, len(s.pupils))
	for i, pupil := range s.pupils {
		for tab := range 2 {
			// Each signs in on one server and practises on the other.
			tabs[i][tab] = signIn(t, serverURLs[1-tab], pupil, uint64(2*i+tab))
		}
	}
	runConcurrently := func(action func(c *pupilClient, serverURL string) error) {
		var group errgroup.Group
		for _, pair := range tabs {
			for tab, c := range pair {
				group.Go(func() error { return action(c, serverURLs[tab]) })
			}
		}
		testfixture.Must(t, group.Wait())
	}
	for range roundCount {
		runConcurrently(func(c *pupilClient, serverURL string) (err error) {
			for c.pending = nil; err == nil && !c.isAnswering(); {
				_, err = c.sendNextRequest(serverURL)
			}
			return err
		})
		runConcurrently((*pupilClient).submitAttempt)
	}
	store, contestedCount := testfixture.Open(t, s.options), 0
	for i, pair := range tabs {
		contestedCount += 2*roundCount - assertAttemptLog(t, store, s.pupils[i], slices.Concat(pair[0].acknowledged, pair[1].acknowledged))
	}
	if contestedCount == 0 {
		t.Error("contested attempt count = 0, expected at least 1")
	}
	t.Logf("%d attempts were sent to both servers", contestedCount)
}
