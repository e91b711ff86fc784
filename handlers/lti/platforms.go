package lti

import (
	"cmp"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/lms"
	"foothold/models"
	ltiview "foothold/views/lti"
)

func (h *Handler) loadTool(c *web.RequestContext) (ltiview.Tool, error) {
	key, err := h.LMS.LoadKey(c.Context())
	if err != nil {
		return ltiview.Tool{}, err
	}
	publicKeyPEM, err := key.MarshalPublicKeyPEM()
	return ltiview.Tool{Address: c.GetLinkAddress(), PublicKeyPEM: publicKeyPEM}, err
}

// ListPlatforms renders the platforms, and the form that registers one.
func (h *Handler) ListPlatforms(c *web.RequestContext) error {
	platforms, errPlatforms := c.Read().ListLTIPlatforms()
	tool, errTool := h.loadTool(c)
	if err := cmp.Or(errPlatforms, errTool); err != nil {
		return err
	}
	return c.Render(ltiview.PlatformListPage(platforms, tool))
}

// ShowPlatform renders :platform.
func (h *Handler) ShowPlatform(c *web.RequestContext) error {
	status, errStatus := lms.LoadPlatformStatus(c.Read(), c.PathID("platform"))
	tool, errTool := h.loadTool(c)
	if err := cmp.Or(errStatus, errTool); err != nil {
		return err
	}
	return c.Render(ltiview.PlatformPage(status, tool))
}

// CreatePlatform registers a platform.
func (h *Handler) CreatePlatform(c *web.RequestContext) error { return savePlatform(c, 0) }

// UpdatePlatform saves the settings of :platform.
func (h *Handler) UpdatePlatform(c *web.RequestContext) error {
	stored, err := c.Read().GetLTIPlatform(c.PathID("platform"))
	if err != nil {
		return err
	}
	return savePlatform(c, stored.ID)
}

func savePlatform(c *web.RequestContext, id int64) error {
	readLine := func(name string) string { return strings.TrimSpace(c.FormText(name)) }
	platform := models.LTIPlatform{
		ID: id, Name: readLine("name"), Issuer: readLine("issuer"), ClientID: readLine("client_id"), DeploymentIDs: c.FormLines("deployment_id"),
		AuthURL: readLine("auth_url"), TokenURL: readLine("token_url"), KeySetURL: readLine("jwks_url"), TokenAudience: readLine("token_audience"),
		OtherURLs: c.FormLines("other_urls"), CanCreateTeachers: c.FormText("creates_teachers") != "",
	}
	if err := c.Write(func(tx *models.Tx) error { return lms.SavePlatform(tx, c.Actor, &platform) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(ltiview.FormatPlatformPath(platform, ""), "%s is saved.", platform.Name)
}

// RetryRequests makes the queued roster syncs and scores of :platform due now.
func (h *Handler) RetryRequests(c *web.RequestContext) error {
	platform, err := c.Read().GetLTIPlatform(c.PathID("platform"))
	if err != nil {
		return err
	}
	if err := c.Write(func(tx *models.Tx) error { return tx.RetryLTIRequests(platform.ID) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(ltiview.FormatPlatformPath(platform, ""), "Foothold is trying again. Reload this page in a minute.")
}

// UnlinkInstructor stops :platform from signing in :user.
func (h *Handler) UnlinkInstructor(c *web.RequestContext) error {
	platform, errPlatform := c.Read().GetLTIPlatform(c.PathID("platform"))
	user, errUser := c.Read().GetUser(c.PathID("user"))
	if err := cmp.Or(errPlatform, errUser); err != nil {
		return err
	}
	err := c.WriteAndAudit("Unlinked a teacher from "+platform.Name, func(tx *models.Tx) error { return tx.UnlinkLTIInstructor(c.Actor, platform.ID, user) })
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ltiview.FormatPlatformPath(platform, ""), "%s is unlinked.", user.Name)
}

// RemovePlatform deletes :platform.
func (h *Handler) RemovePlatform(c *web.RequestContext) error {
	platform, err := c.Read().GetLTIPlatform(c.PathID("platform"))
	if err != nil {
		return err
	}
	if err := c.WriteAndAudit("Removed the learning platform "+platform.Name, func(tx *models.Tx) error { return tx.DeleteLTIPlatform(platform.ID) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(ltiview.PlatformsPath, "%s is removed.", platform.Name)
}
