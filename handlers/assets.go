package handlers

import (
	"github.com/labstack/echo/v4"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/static"
)

func serveAsset(c *web.RequestContext) error {
	asset, found := static.Find(c.Request().URL.Path)
	if !found {
		return apperror.ErrNotFound
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	header.Set(echo.HeaderVary, echo.HeaderAcceptEncoding)
	if asset.Gzipped == nil || !c.AcceptsGzip() {
		return c.Send(asset.ContentType, asset.Body)
	}
	header.Set(echo.HeaderContentEncoding, "gzip")
	return c.Send(asset.ContentType, asset.Gzipped())
}
