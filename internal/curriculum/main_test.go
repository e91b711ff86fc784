package curriculum

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// Generating questions makes much garbage beside a small live heap.
	debug.SetGCPercent(800)
	m.Run()
}
