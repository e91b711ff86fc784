package secret

import (
	"context"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/unicode/norm"
)

// Cost is the memory and pass count of one Argon2id hash.
type Cost struct{ MemoryKiB, Passes uint32 }

// DefaultCost is the OWASP Password Storage Cheat Sheet's setting for 19 MiB.
func DefaultCost() Cost { return Cost{MemoryKiB: 19 * 1024, Passes: 2} }

const (
	maxConcurrentHashes = 1
	costFormat          = "m=%d,t=%d,p=1"
)

// PasswordHasher hashes and verifies adults' passwords, one at a time so that concurrent sign-ins cannot exhaust
// memory.
type PasswordHasher struct {
	cost      Cost
	semaphore *semaphore.Weighted
}

// NewPasswordHasher returns a hasher that uses cost for new hashes.
func NewPasswordHasher(cost Cost) *PasswordHasher {
	return &PasswordHasher{cost: cost, semaphore: semaphore.NewWeighted(maxConcurrentHashes)}
}

// Hash returns a salted Argon2id hash in the PHC string format.
func (p *PasswordHasher) Hash(ctx context.Context, password string) (string, error) {
	salt := GenerateKey()[:16]
	key, err := p.deriveKey(ctx, password, salt, p.cost)
	if err != nil {
		return "", err
	}
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, p.cost.MemoryKiB, p.cost.Passes, encode(salt), encode(key)), nil
}

// Verify reports whether password matches hash. An empty hash matches nothing but takes the same time, to prevent
// account enumeration by timing.
func (p *PasswordHasher) Verify(ctx context.Context, hash, password string) (bool, error) {
	cost, salt, expected, ok := parseHash(hash)
	if !ok {
		cost = p.cost
	}
	actual, err := p.deriveKey(ctx, password, salt, cost)
	return err == nil && ok && subtle.ConstantTimeCompare(actual, expected) == 1, err
}

func (p *PasswordHasher) deriveKey(ctx context.Context, password string, salt []byte, cost Cost) ([]byte, error) {
	if err := p.semaphore.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer p.semaphore.Release(1)
	if cost.MemoryKiB >= 1024 {
		// Without a forced collection, the buffers of several hashes accumulate before any is reused.
		defer runtime.GC()
	}
	// Keyboards differ in how they compose accents.
	return argon2.IDKey([]byte(norm.NFKC.String(password)), salt, cost.Passes, cost.MemoryKiB, 1, 32), nil
}

func parseHash(hash string) (cost Cost, salt, key []byte, ok bool) {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		return cost, nil, nil, false
	}
	_, costErr := fmt.Sscanf(parts[3], costFormat, &cost.MemoryKiB, &cost.Passes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	key, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
	return cost, salt, key, costErr == nil && saltErr == nil && keyErr == nil && cost.Passes > 0
}
