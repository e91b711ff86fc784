// Package browsertest drives the real program in Chromium, over plain http under a host name that
// is not localhost, as on a school's network.
package browsertest

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"foothold/internal/cli"
	"foothold/internal/testfixture"
)

const (
	runAsProgramVariable = "FOOTHOLD_TEST_AS_PROGRAM"
	waitTimeout          = 30 * time.Second
	// outputTimeout allows for the demo command, which simulates a school before it listens.
	outputTimeout = 2 * time.Minute
)

// Main implements a package's TestMain. It lets NewCommand run the test binary as foothold, which saves a build. That
// process calls each of atExit when its command has ended.
func Main(m interface{ Run() int }, atExit ...func()) {
	if os.Getenv(runAsProgramVariable) == "" {
		os.Exit(m.Run())
	}
	code := cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	for _, callback := range atExit {
		callback()
	}
	os.Exit(code)
}

// NewCommand returns a command that runs foothold with args, on a free loopback port if it serves.
func NewCommand(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	testfixture.Must(t, err)
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), runAsProgramVariable+"=1", "FOOTHOLD_ADDR=127.0.0.1:0")
	return command
}

// Server is foothold running as its own process.
type Server struct {
	URL string // on loopback; a Browser reaches it under Host

	t        testing.TB
	command  *exec.Cmd
	output   lockedBuffer
	stopOnce sync.Once
}

// Serve runs foothold with args, on a free loopback port, until Stop or the end of the test.
func Serve(t testing.TB, args ...string) *Server {
	t.Helper()
	return ServeCommand(t, NewCommand(t, args...))
}

// ServeCommand is Serve for a command from NewCommand that has not started.
func ServeCommand(t testing.TB, command *exec.Cmd) *Server {
	t.Helper()
	s := &Server{t: t, command: command}
	s.command.Stdout, s.command.Stderr = &s.output, &s.output
	testfixture.Must(t, s.command.Start())
	t.Cleanup(s.Stop)
	s.URL = s.WaitForOutput(`http://127\.0\.0\.1:\d+`)
	return s
}

// WaitForOutput waits until the server's output has a match for pattern, and returns the match.
func (s *Server) WaitForOutput(pattern string) (match string) {
	s.t.Helper()
	expression := regexp.MustCompile(pattern)
	if !waitUntilWithin(outputTimeout, func() bool { match = expression.FindString(s.output.String()); return match != "" }) {
		s.t.Fatalf("timed out waiting for server output that matches %s:\n%s", pattern, s.output.String())
	}
	return match
}

// Stop interrupts the server, and fails the test unless it shuts down cleanly having logged no error.
func (s *Server) Stop() {
	s.stopOnce.Do(func() {
		if s.command.Process.Signal(os.Interrupt) != nil {
			_ = s.command.Process.Kill() // Windows has no interrupt
			_ = s.command.Wait()
			return
		}
		if err := s.command.Wait(); err != nil || strings.Contains(s.output.String(), "level=ERROR") {
			s.t.Errorf("the server logged an error or exited with error %v:\n%s", err, s.output.String())
		}
	})
}

func waitUntil(condition func() bool) bool { return waitUntilWithin(waitTimeout, condition) }

func waitUntilWithin(timeout time.Duration, condition func() bool) bool {
	for deadline := time.Now().Add(timeout); !condition(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

type lockedBuffer struct {
	mutex  sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.String()
}

// Kill kills the server's process, to simulate a crash.
func (s *Server) Kill() {
	s.stopOnce.Do(func() {
		_ = s.command.Process.Kill() // fails only if it has ended already
		_ = s.command.Wait()
	})
}

// ProcessID returns the server's process ID.
func (s *Server) ProcessID() int { return s.command.Process.Pid }

// Output returns the server's standard output and standard error so far.
func (s *Server) Output() string { return s.output.String() }
