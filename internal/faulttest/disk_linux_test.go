package faulttest

import (
	"errors"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models/backup"
	"foothold/models/database"
)

// limitFileSize makes the writes of processID fail beyond maxBytes of a file, to simulate a full disk.
func limitFileSize(t *testing.T, processID int, maxBytes uint64) {
	t.Helper()
	var limit unix.Rlimit
	testfixture.Must(t, unix.Prlimit(processID, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(maxBytes, limit.Max)
	testfixture.Must(t, unix.Prlimit(processID, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestFullDiskLosesNoAnswerAndServerRecovers(t *testing.T) {
	t.Parallel()
	s := newSchool(t, database.Options{Dir: t.TempDir()}, 2)
	server := s.startServer(t, "--no-backups", "--log-level=debug")
	clients := []*pupilClient{signIn(t, server.URL, s.pupils[0], 0), signIn(t, server.URL, s.pupils[1], 1)}
	for _, c := range clients {
		// Stop before an attempt that is certain to be accepted, which a typed guess is not.
		for len(c.acknowledged) < 5 || !c.isAnswering() || typedGuess.MatchString(c.pending.values.Get("answer")) {
			_, err := c.sendNextRequest(server.URL)
			testfixture.Must(t, err)
		}
	}

	limitFileSize(t, server.ProcessID(), 1)
	for _, c := range clients {
		statusErr, _ := errors.AsType[statusError](c.submitAttempt(server.URL))
		if statusErr.status < http.StatusInternalServerError {
			t.Fatalf("an answer that could not be saved got status %d", statusErr.status)
		}
		if !c.usesHtmx {
			c.pending = c.fillForm(statusErr.page) // without JavaScript, the error page has the only copy of the form
		}
	}
	_, err := clients[0].sendForm(server.URL, &form{"/sign-in", url.Values{"email": {"parent@example.org"}, "password": {testfixture.Password}}})
	if statusErr, _ := errors.AsType[statusError](err); statusErr.status != http.StatusInsufficientStorage || !strings.Contains(statusErr.Error(), "disk is full") {
		t.Errorf("an adult's sign-in = %v, expected status 507 and the cause", err)
	}
	for range 2 {
		fetchBody(t, server.URL+"/healthz", http.StatusServiceUnavailable)
	}

	limitFileSize(t, server.ProcessID(), unix.RLIM_INFINITY)
	fetchBody(t, server.URL+"/healthz", http.StatusOK)
	for _, c := range clients {
		if isAccepted, err := c.sendNextRequest(server.URL); !isAccepted {
			t.Errorf("the retry was not accepted: error = %v", err)
		}
	}
	server.Kill()
	assertNoPersonalData(t, server.Output(), s)
	store := testfixture.Open(t, s.options)
	for i, c := range clients {
		assertAttemptLog(t, store, s.pupils[i], c.acknowledged)
	}
}

func TestBackupAndRestoreOnFullDiskChangeNothing(t *testing.T) {
	s, backupDirectory := newSchool(t, database.Options{Dir: t.TempDir()}, 1), t.TempDir()
	backupPath, emptyOptions := filepath.Join(backupDirectory, "school.db"), database.Options{Dir: t.TempDir()}
	testfixture.Must(t, backup.Create(t.Context(), s.options, backupPath))

	compressedPath := filepath.Join(t.TempDir(), "school.db.zst")
	testfixture.Must(t, backup.Create(t.Context(), s.options, compressedPath))

	// The limit is on the test's own process, which is why this test is not parallel.
	limitFileSize(t, os.Getpid(), 64<<10)
	backUpErr := backup.Create(t.Context(), s.options, filepath.Join(backupDirectory, "second.db"))
	_, restoreErr := backup.Restore(t.Context(), emptyOptions, backupPath, false)
	keptPath, replaceErr := backup.Restore(t.Context(), s.options, backupPath, true)
	_, decompressErr := backup.Restore(t.Context(), emptyOptions, compressedPath, false)
	limitFileSize(t, os.Getpid(), unix.RLIM_INFINITY)

	if !errors.Is(decompressErr, apperror.ErrDiskFull) {
		t.Errorf("restore of a compressed backup = %v, expected ErrDiskFull", decompressErr)
	}
	if backUpErr == nil || restoreErr == nil || replaceErr == nil || keptPath != "" {
		t.Errorf("backup, restore and replace errors = %v; %v; %v, kept path = %q; expected three errors and no path", backUpErr, restoreErr, replaceErr, keptPath)
	}
	for directory, expectedCount := range map[string]int{backupDirectory: 1, emptyOptions.Dir: 0, filepath.Join(s.options.Dir, "backups"): 0} {
		if entries, _ := os.ReadDir(directory); len(entries) != expectedCount {
			t.Errorf("unexpected entries of directory %s: %v", directory, entries)
		}
	}
	_, err := testfixture.Open(t, s.options).Read(t.Context()).GetPupilByCard(s.pupils[0].Card)
	testfixture.Must(t, err)
}
