package account

import (
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/models"
	accountview "foothold/views/account"
)

// ShowCardLink renders the form that asks the holder of a web.CardLink for their card.
func (h *Handler) ShowCardLink(c *web.RequestContext) error {
	link, isPending := c.GetCardLink()
	if !isPending {
		return c.Redirect("/")
	}
	// Both of the page's forms end the login session of anyone else.
	c.Actor = models.Actor{}
	return c.Render(accountview.CardLinkPage(web.CardLinkPath, describeAccount(link), c.GetCookie(classCookie)))
}

// LinkByTypedCard verifies the posted class code, name and secret. It links the pending account if that has the
// pupil's name. Otherwise the next pupil at a shared device may have taken the page for the usual sign-in form, so it
// redirects to ShowCard, which asks whose the account is.
func (h *Handler) LinkByTypedCard(c *web.RequestContext) error {
	link, isPending := c.GetCardLink()
	switch {
	case !isPending:
		c.SetValidationError(&apperror.Error{Kind: apperror.ErrConflict, Message: "That took a little too long. Please start again."})
		return h.ShowPupilSignIn(c)
	case link.ID != c.FormText("link"):
		return c.Redirect(web.CardLinkPath)
	}
	pupil, err := authenticateTypedCard(c)
	if err != nil {
		return err
	}
	if !pupil.MatchesAccountName(link.Name) {
		return redirectToCard(c, pupil)
	}
	return linkAndSignIn(c, link, pupil)
}

// linkAndSignIn links the account of link to pupil, whose card has been verified, and signs them in. On a conflict it
// redirects to ShowCard, which explains it and offers a sign-in without the link.
func linkAndSignIn(c *web.RequestContext, link web.CardLink, pupil models.Pupil) error {
	err := c.Write(func(tx *models.Tx) error {
		return tx.LinkByCard(pupil, link.BuildIdentity(pupil), link.Name, link.Email)
	})
	switch {
	case errors.Is(err, apperror.ErrConflict):
		return redirectToCard(c, pupil)
	case err != nil:
		return err
	}
	return c.SignInPupilAt(pupil, link.NextPath)
}

// renderLinkConfirmation asks pupil whether the account of link is theirs, unless it cannot be.
func renderLinkConfirmation(c *web.RequestContext, link web.CardLink, pupil models.Pupil) error {
	err := c.Read().ValidateCardLink(pupil, link.BuildIdentity(pupil), link.Name, link.Email)
	switch {
	case errors.Is(err, apperror.ErrConflict):
		return c.Render(accountview.LinkConflictPage(pupil, describeAccount(link), err.Error()))
	case err != nil:
		return err
	}
	return c.Render(accountview.LinkConfirmationPage(pupil, describeAccount(link)))
}

func describeAccount(link web.CardLink) accountview.PendingAccount {
	return accountview.PendingAccount{LinkID: link.ID, ProviderName: link.ProviderName, Name: link.Name, Email: link.Email}
}
