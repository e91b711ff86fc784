package questionbank

import (
	"strings"
	"testing"
)

func readBank(t *testing.T, file string) Bank {
	t.Helper()
	bank, err := Read(strings.NewReader(file))
	if err != nil {
		t.Fatalf("Read(%q): %v", file, err)
	}
	return bank
}

// formatDrafts writes a line for each of drafts: "prompt [option|option] => key|also", or "skipped".
func formatDrafts(drafts []Draft) string {
	var lines []string
	for _, draft := range drafts {
		q := draft.Question
		line := q.Body.Prompt
		if len(q.Body.Options) > 0 {
			line += " [" + strings.Join(q.Body.Options, "|") + "]"
		}
		if line += " => " + strings.Join(append([]string{q.Key}, q.AlternativeKeys...), "|"); draft.RejectionReason != "" {
			line = "skipped"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// assertQuestions compares the questions of each file with their expected formatDrafts text.
func assertQuestions(t *testing.T, expectedByFile map[string]string) {
	t.Helper()
	for file, expected := range expectedByFile {
		drafts := readBank(t, file).Drafts
		if actual := formatDrafts(drafts); actual != expected {
			t.Errorf("%q:\nactual   %q\nexpected %q\nfirst rejection reason: %q", file, actual, expected, drafts[0].RejectionReason)
		}
	}
}

// assertRejectionReasons checks that the first question of each file is rejected with a reason that contains the expected text.
func assertRejectionReasons(t *testing.T, expectedByFile map[string]string) {
	t.Helper()
	for file, expected := range expectedByFile {
		drafts := readBank(t, file).Drafts
		if actual := drafts[0].RejectionReason; !strings.Contains(actual, expected) {
			t.Errorf("%q: rejection reason = %q, expected %q in it; read as %q", file, actual, expected, formatDrafts(drafts))
		}
	}
}

func assertNotes(t *testing.T, notes []string, expected ...string) {
	t.Helper()
	for _, text := range expected {
		if !strings.Contains(strings.Join(notes, "\n"), text) {
			t.Errorf("notes = %q, expected %q in them", notes, text)
		}
	}
}
