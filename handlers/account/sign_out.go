package account

import "foothold/handlers/web"

// SignOut ends the browser's login session, and redirects to the posted next path if that is local.
func (h *Handler) SignOut(c *web.RequestContext) error {
	if err := c.SignOut(); err != nil {
		return err
	}
	return redirectToNext(c)
}
