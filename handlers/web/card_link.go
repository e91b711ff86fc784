package web

import (
	"cmp"
	"crypto/rand"
	"encoding/json/v2"
	"errors"
	"strings"
	"time"

	"foothold/models"
)

// CardLinkPath is the page that asks the holder of an unlinked account for their card.
const CardLinkPath = "/sign-in/link"

// CardLinkLifetime is short, because a pupil may leave a shared device without finishing.
const CardLinkLifetime = 5 * time.Minute

// maxHintBytes keeps a CardLink within a cookie's 4 kB.
const maxHintBytes = 120

// CardLink is an authenticated outside account that is not yet linked to a pupil.
type CardLink struct {
	Issuer, Subject string
	ProviderName    string // such as "Google"
	// Name and Email are the account holder's, as the provider sent them, and may be empty or unverified. They are
	// displayed, and can prevent a link, but never select a pupil.
	Name, Email string
	// NextPath is where the pupil goes once signed in. See SignInPupilAt.
	NextPath string

	// ID and ExpiresAt are set by StartCardLink. A form posts ID, so that an old tab cannot link a later account.
	ID        string
	ExpiresAt time.Time
}

// BuildIdentity returns the row that links the account to pupil.
func (l CardLink) BuildIdentity(pupil models.Pupil) models.PupilIdentity {
	return models.PupilIdentity{Issuer: l.Issuer, Subject: l.Subject, PupilID: pupil.ID,
		ProviderName: l.ProviderName, AccountName: cmp.Or(l.Email, l.Name), Method: models.LinkedByCard}
}

// StartCardLink signs this browser out, stores link in a cookie, and redirects to CardLinkPath. The cookie lasts for
// CardLinkLifetime, or until the next SignIn or SignOut.
func (c *RequestContext) StartCardLink(link CardLink) error {
	link.ID, link.ExpiresAt = rand.Text(), c.server.config.Now().Add(CardLinkLifetime)
	link.ProviderName, link.Name, link.Email = truncateHint(link.ProviderName), truncateHint(link.Name), truncateHint(link.Email)
	encoded, err := json.Marshal(link)
	if err != nil {
		return err
	}
	if err := errors.Join(c.SignOut(), c.SetCookie(cardLinkCookie, string(encoded), CardLinkLifetime)); err != nil {
		return err
	}
	return c.Redirect(CardLinkPath)
}

func truncateHint(text string) string {
	return sanitizeText(strings.ToValidUTF8(text[:min(len(text), maxHintBytes)], ""))
}

// GetCardLink returns this browser's pending link, and whether it has one that has not expired.
func (c *RequestContext) GetCardLink() (link CardLink, isPending bool) {
	if json.Unmarshal([]byte(c.GetCookie(cardLinkCookie)), &link) != nil || c.server.config.Now().After(link.ExpiresAt) {
		return CardLink{}, false
	}
	return link, true
}
