package secret

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestVerifyAcceptsOnlyMatchingPassword(t *testing.T) {
	hasher := NewPasswordHasher(Cost{MemoryKiB: 8, Passes: 1})
	hash, _ := NewPasswordHasher(DefaultCost()).Hash(t.Context(), "caf\u00e9 au lait")
	if !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatalf("hash = %q, expected the PHC prefix of DefaultCost", hash)
	}
	for _, c := range []struct {
		hash, password string
		expected       bool
	}{
		{hash, "caf\u00e9 au lait", true},
		{hash, "cafe\u0301 au lait", true},
		{hash, "cafe au lait", false},
		{"", "", false},
		{"$argon2id$v=19$m=8,t=0,p=1$$", "", false},
	} {
		if actual, err := hasher.Verify(t.Context(), c.hash, c.password); actual != c.expected || err != nil {
			t.Errorf("Verify(%q, %q) = %t, %v", c.hash, c.password, actual, err)
		}
	}
}

func TestHashBlocksAtConcurrencyLimit(t *testing.T) {
	hasher := NewPasswordHasher(Cost{MemoryKiB: 8, Passes: 1})
	hasher.semaphore.TryAcquire(maxConcurrentHashes)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := hasher.Hash(ctx, "a long wait"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Hash at the concurrency limit: error = %v, expected context.DeadlineExceeded", err)
	}
}

func TestPupilWordListHas128DistinctWords(t *testing.T) {
	words := strings.Fields(pupilWords)
	slices.Sort(words)
	if distinctCount := len(slices.Compact(words)); distinctCount < 128 {
		t.Errorf("distinct word count = %d, expected at least 128", distinctCount)
	}
}
