package cli

import (
	"io"
	"strings"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models/database"
)

func TestDemoRejectsRealSchool(t *testing.T) {
	dataDirectory := t.TempDir()
	testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	var stderr strings.Builder
	exitCode := Run([]string{"demo", "--addr", "127.0.0.1:0", "--data", dataDirectory}, nil, io.Discard, &stderr)
	if exitCode == 0 || !strings.Contains(stderr.String(), "real school") {
		t.Errorf("exit code = %d, stderr = %q, expected a failure that mentions the real school", exitCode, stderr.String())
	}
}
