package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models/database"
)

func TestImportCommands(t *testing.T) {
	dataDirectory := t.TempDir()
	testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	const names = "Li, Renée\n"
	for _, step := range []struct {
		content, command, expectedStdout, expectedStderr string
		expectedExitCode                                 int
	}{
		{names, "roster --dry-run", "given_name,family_name,class,year,parent_email,school_email\nRenée,Li,,,,\n", "", 0},
		{names, "roster", "", "--class", 1},
		{names, "roster --class 4A", "Pupils: 1 added. New classes: 1.\n", "", 0},
		{names, "roster --class 4A", "Pupils: 1 already here. New classes: 0.\n", "", 0},
		{"Half?{=1/2}\n\nWhy?{}", "questions --dry-run", "prompt,kind,key\nHalf?,typed,1/2\n", `Row 3: skipped "Why?": essay`, 0},
		{"Half?{=1/2}", "questions --skill Halves", "Questions: 1 added. New skills: 1.\n", "", 0},
		{"Half?{=1/2}", "questions --skill Halves", "Questions: 1 already here. New skills: 0.\n", "", 0},
		{"Question,Answer,Author\nHalf?,1/2,Lee", "questions --dry-run", "prompt,kind,key\nHalf?,typed,1/2\n", `not read: "Author"`, 0},
		{"Half?{=1/2}", "questions --dry-run --year 99", "prompt,kind,key\nHalf?,typed,1/2\n", "will be refused", 0},
		{"Dear parents", "questions --dry-run", "", "not GIFT or Aiken", 1},
	} {
		t.Setenv("FOOTHOLD_DATA", dataDirectory)
		file := filepath.Join(t.TempDir(), "file")
		testfixture.Must(t, os.WriteFile(file, []byte(step.content), 0o600))
		stdout, stderr, exitCode := captureRun(append(strings.Fields("import "+step.command), file)...)
		if exitCode != step.expectedExitCode || stdout != step.expectedStdout || !strings.Contains(stderr, step.expectedStderr) {
			t.Errorf("%s: unexpected exit code %d, stdout %q or stderr %q", step.command, exitCode, stdout, stderr)
		}
	}
}
