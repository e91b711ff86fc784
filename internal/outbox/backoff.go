package outbox

import (
	"errors"
	"sync"
	"time"

	"foothold/internal/mail"
)

// The delay doubles with each consecutive failure. The maximum allows several attempts at a password reset, which stays
// queued for an hour.
const (
	initialRetryDelay = 30 * time.Second
	maxRetryDelay     = 15 * time.Minute
)

// backoff is an exponential delay after consecutive failures. The zero value has no delay.
type backoff struct {
	failedAt time.Time
	delay    time.Duration
}

// isActive is false if now precedes the failure, as it does after the clock has been set back.
func (b backoff) isActive(now time.Time) bool {
	return !now.Before(b.failedAt) && now.Sub(b.failedAt) < b.delay
}

func (b backoff) addFailure(now time.Time) backoff {
	return backoff{failedAt: now, delay: min(max(2*b.delay, initialRetryDelay), maxRetryDelay)}
}

// retryPolicy decides when sending is attempted. A failure delays every email, because its cause is
// usually the sender's. A repeated rejection of one address delays only that address, so that it cannot
// block the emails queued behind it. It is safe for concurrent use.
type retryPolicy struct {
	mutex      sync.Mutex
	server     backoff
	recipients map[string]backoff
}

// canSend reports whether an email to address may be attempted at now.
func (p *retryPolicy) canSend(address string, now time.Time) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return !p.server.isActive(now) && !p.recipients[address].isActive(now)
}

// recordResult updates the delays with err, the result of sending an email to address at now.
func (p *retryPolicy) recordResult(address string, now time.Time, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case err == nil || errors.Is(err, mail.ErrUndeliverable):
		p.server = backoff{}
		delete(p.recipients, address)
	case errors.Is(err, mail.ErrRejected):
		previous, isRepeated := p.recipients[address]
		p.recipients[address] = previous.addFailure(now)
		if !isRepeated {
			p.server = p.server.addFailure(now)
		}
	default:
		p.server = p.server.addFailure(now)
	}
}
