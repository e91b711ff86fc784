package account

import (
	"cmp"
	"time"

	"foothold/handlers/web"
	"foothold/models"
	accountview "foothold/views/account"
)

// cardConfirmTimeout is the lifetime of web.CardCookie.
const cardConfirmTimeout = 5 * time.Minute

// ScanCard moves the card's token from the URL to a cookie. A URL that redirects is not kept in the
// tab's history, so Back cannot reach it. It signs nobody in, because link previews cause a GET too.
func (h *Handler) ScanCard(c *web.RequestContext) error {
	pupil, err := loadCardHolder(c)
	if err != nil {
		return err
	}
	return redirectToCard(c, pupil)
}

// redirectToCard redirects to ShowCard for pupil, whose card has been verified.
func redirectToCard(c *web.RequestContext, pupil models.Pupil) error {
	if err := c.SetCookie(web.CardCookie, pupil.Card, cardConfirmTimeout); err != nil {
		return err
	}
	return c.Redirect(accountview.CardPath)
}

// ShowCard renders the confirmation form for the scanned card, and for any pending web.CardLink.
func (h *Handler) ShowCard(c *web.RequestContext) error {
	if c.GetCookie(web.CardCookie) == "" {
		return c.Redirect("/")
	}
	pupil, err := loadCardHolder(c)
	if err != nil {
		return err
	}
	// The page names only the card's holder, and each of its forms ends the session of anyone else.
	c.Actor = models.Actor{}
	if link, isPending := c.GetCardLink(); isPending {
		return renderLinkConfirmation(c, link, pupil)
	}
	return c.Render(accountview.CardSignInPage(pupil))
}

// ConfirmCard handles the form of ShowCard. If the card or the pending link has changed since, it redirects to the
// current form.
func (h *Handler) ConfirmCard(c *web.RequestContext) error {
	pupil, err := loadCardHolder(c)
	link, _ := c.GetCardLink()
	switch linkID := c.FormText("link"); {
	case err != nil || pupil.ID != c.FormID("pupil") || linkID != "" && linkID != link.ID:
		return c.Redirect(accountview.CardPath)
	case linkID != "":
		return linkAndSignIn(c, link, pupil)
	default:
		return c.SignInPupil(pupil)
	}
}

// SignInByCard signs in the holder of :card. It never links an account.
func (h *Handler) SignInByCard(c *web.RequestContext) error {
	pupil, err := loadCardHolder(c)
	if err != nil {
		return err
	}
	return c.SignInPupil(pupil)
}

func loadCardHolder(c *web.RequestContext) (models.Pupil, error) {
	pupil, err := c.Read().GetPupilByCard(cmp.Or(c.Param("card"), c.GetCookie(web.CardCookie)))
	return pupil, web.WithNotFoundMessage(err, "This card doesn’t work any more. Ask for a new one.")
}
