package account

import (
	"time"

	"foothold/handlers/web"
	"foothold/internal/secret"
	"foothold/models"
)

// A whole school shares one IP address, so sign-in attempts are limited per account. The limit per browser is much
// lower, so a pupil who guesses a classmate's secret locks out only their own browser. A card's QR code is never
// throttled.
var (
	BrowserAttemptLimit = models.RateLimit{MaxAttempts: 5, Period: 10 * time.Minute}
	AccountAttemptLimit = models.RateLimit{MaxAttempts: 40, Period: time.Hour}
)

// emailLinkLimit limits what anyone can make Foothold send to one inbox.
var emailLinkLimit = models.RateLimit{MaxAttempts: 3, Period: time.Hour}

// throttleCredentialCheck runs check as one attempt at the password or secret of subject. The attempt is counted first,
// so that concurrent attempts cannot exceed the limit, and is refunded if check succeeds.
func throttleCredentialCheck(c *web.RequestContext, subject string, check func() error) error {
	browserID, err := getOrCreateBrowserID(c)
	if err != nil {
		return err
	}
	err = c.Write(func(tx *models.Tx) error {
		if err := tx.Throttle(subject, browserID, BrowserAttemptLimit); err != nil {
			return err
		}
		return tx.Throttle(subject, "", AccountAttemptLimit)
	})
	if err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	return c.Write(func(tx *models.Tx) error { return tx.RefundThrottleAttempt(subject, browserID, "") })
}

func getOrCreateBrowserID(c *web.RequestContext) (string, error) {
	if id := c.GetCookie(browserCookie); id != "" {
		return id, nil
	}
	id := secret.GenerateToken()
	return id, c.SetCookie(browserCookie, id, persistentCookieLifetime)
}
