package admin

import (
	"strings"
	"testing"

	"foothold/mastery/evaluate"
	"foothold/mastery/training"
)

func TestNegativeVerdictMentionsActiveRefit(t *testing.T) {
	methods := []evaluate.MethodResult{{AUC: 0.6, LogLoss: 0.6}, {AUC: 0.7, LogLoss: 0.5}, {AUC: 0.7, LogLoss: 0.5}}
	for isRefitted, expected := range map[bool]string{false: "A refit may help", true: "Even after the refit"} {
		if actual := formatAccuracyVerdict(training.Accuracy{Methods: methods, IsRefitted: isRefitted}); !strings.Contains(actual, expected) {
			t.Errorf("verdict = %q, expected it to contain %q", actual, expected)
		}
	}
}
