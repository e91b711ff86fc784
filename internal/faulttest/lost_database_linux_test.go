package faulttest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/models/backup"
	"foothold/models/database"
)

func TestStartWithoutDatabaseKeepsBackupsAndPrintsRestoreCommand(t *testing.T) {
	for name, loseDatabase := range map[string]func(path string) error{
		"missing": os.Remove,
		"empty":   func(path string) error { return os.Truncate(path, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			options := database.Options{Dir: filepath.Join(t.TempDir(), "Tess's school")}
			fixture := testfixture.NewAt(t, options)
			for range 3 {
				testfixture.Must(t, backup.NewManager(fixture.Store, 0).Rotate(t.Context()))
				fixture.Clock.Advance(24 * time.Hour)
			}
			testfixture.Must(t, errors.Join(fixture.Store.Close(), loseDatabase(options.FilePath())))

			server := school{options: options}.startServer(t)
			command := server.WaitForOutput(`foothold restore .*2026-03-03T.*--replace`)
			server.WaitForOutput("/setup/")
			server.Stop()
			if entries, err := os.ReadDir(filepath.Join(options.Dir, "backups")); len(entries) != 3 {
				t.Fatalf("backups = %v, %v, expected 3", entries, err)
			}

			program := browsertest.NewCommand(t)
			script := exec.CommandContext(t.Context(), "sh", "-c", `foothold() { "$PROGRAM" "$@"; }; `+command)
			script.Env = append(program.Env, "PROGRAM="+program.Path)
			if output, err := script.CombinedOutput(); err != nil {
				t.Fatalf("%s: %v: %s", command, err, output)
			}
			_, err := testfixture.Open(t, options).Read(t.Context()).GetPupilByCard(fixture.Pupil.Card)
			testfixture.Must(t, err)
		})
	}
}

func TestStartWithCorruptDatabaseFailsAndPrintsRestoreCommand(t *testing.T) {
	options := database.Options{Dir: t.TempDir()}
	store := testfixture.NewAt(t, options).Store
	testfixture.Must(t, errors.Join(backup.NewManager(store, 0).Rotate(t.Context()), store.Close()))
	testfixture.Must(t, os.Truncate(options.FilePath(), 10_000))

	output, err := browsertest.NewCommand(t, "serve", "--data", options.Dir).CombinedOutput()
	if expected := "foothold restore " + filepath.Join(options.Dir, "backups"); err == nil || !strings.Contains(string(output), expected) {
		t.Errorf("output = %q with error %v, expected %q and an error", output, err, expected)
	}
}
