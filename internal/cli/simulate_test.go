package cli

import (
	"strings"
	"testing"
)

func TestSimulatePrintsTargetsAndRejectsInvalidFlags(t *testing.T) {
	for args, expected := range map[string]string{
		"--children 1 --parts selector": "at most 0.60",
		"--children 0":                  "must be from 1 to",
		"--parts everything":            "selector",
	} {
		var output strings.Builder
		exitCode := Run(append([]string{"simulate"}, strings.Fields(args)...), nil, &output, &output)
		if !strings.Contains(output.String(), expected) || (exitCode == 0) != strings.Contains(args, "selector") {
			t.Errorf("%s: exit code = %d, output = %q, expected it to contain %q", args, exitCode, &output, expected)
		}
	}
}
