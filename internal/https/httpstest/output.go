package httpstest

import (
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// Output collects what a server writes. It is safe for concurrent use.
type Output struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (o *Output) Write(data []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(data)
}

func (o *Output) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}

// WaitForMatch waits until the output has a match for pattern, and returns the match.
func (o *Output) WaitForMatch(t testing.TB, pattern string) (match string) {
	t.Helper()
	expression := regexp.MustCompile(pattern)
	o.WaitUntil(t, "output that matches "+pattern, func() bool { match = expression.FindString(o.String()); return match != "" })
	return match
}

// WaitUntil polls condition. After a minute it stops the test, and prints description and the output.
func (o *Output) WaitUntil(t testing.TB, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting for %s:\n%s", description, o)
		}
	}
}
