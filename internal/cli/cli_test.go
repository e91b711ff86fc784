package cli

import "strings"

// captureRun calls Run with args, and returns its output and exit code.
func captureRun(args ...string) (stdout, stderr string, exitCode int) {
	var stdoutBuffer, stderrBuffer strings.Builder
	exitCode = Run(args, nil, &stdoutBuffer, &stderrBuffer)
	return stdoutBuffer.String(), stderrBuffer.String(), exitCode
}
