package web

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/ui"
)

// minCompressedBytes is the smallest page that is compressed. A smaller one fits in a few packets.
const minCompressedBytes = 8 << 10

var gzipWriterPool = sync.Pool{New: func() any {
	writer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only on an unknown level
	return writer
}}

// IsFragmentRequest reports whether htmx is asking for part of a page.
func (c *RequestContext) IsFragmentRequest() bool {
	return c.Request().Header.Get("HX-Request") == "true"
}

// RenderPageOrFragment sends the fragment to htmx, and the whole page to anyone else.
func (c *RequestContext) RenderPageOrFragment(page, fragment templ.Component) error {
	if c.IsFragmentRequest() {
		return c.Render(fragment)
	}
	return c.Render(page)
}

// Render sends component as HTML. It renders to a buffer first, so that a failure can still become an error page.
func (c *RequestContext) Render(component templ.Component) error {
	layout := &ui.LayoutData{Actor: c.Actor, School: c.School, Path: c.Request().URL.Path, ValidationError: c.validationError, IsDemo: c.IsDemo()}
	layout.IdempotencyKey = rand.Text()
	if c.validationError != nil {
		layout.SubmittedValues = c.Request().PostForm
	}
	if !c.IsFragmentRequest() {
		layout.Flash, layout.FlagCounts, layout.HasChat = c.popFlash(), c.countFlags(), c.server.features.HasChat
		layout.StalePupilCount = c.CountStalePupils()
		layout.IsBackupOverdue = c.Actor.Role == models.RoleAdmin && c.server.features.IsBackupOverdue(c.School)
		layout.LeaverNotice = c.getLeaverNotice()
	}
	layout.SSOName, layout.ReturnPath = c.server.features.SSOName, c.getReturnPath()
	c.Response().Header().Set("Content-Language", locale.GetLanguage(c.Context()).Tag())
	page := templ.GetBuffer()
	defer templ.ReleaseBuffer(page)
	if err := component.Render(ui.WithLayoutData(c.Context(), layout), page); err != nil {
		return err
	}
	if page.Len() < minCompressedBytes || !c.AcceptsGzip() {
		return c.Send(echo.MIMETextHTMLCharsetUTF8, page.Bytes())
	}
	compressed := templ.GetBuffer()
	defer templ.ReleaseBuffer(compressed)
	compressBody(compressed, page.Bytes())
	c.Response().Header().Set(echo.HeaderContentEncoding, "gzip")
	return c.Send(echo.MIMETextHTMLCharsetUTF8, compressed.Bytes())
}

// compressBody gzips body to output. Writing to memory cannot fail.
func compressBody(output *bytes.Buffer, body []byte) {
	writer := gzipWriterPool.Get().(*gzip.Writer)
	defer gzipWriterPool.Put(writer)
	writer.Reset(output)
	_, _ = writer.Write(body)
	_ = writer.Close()
}

// AcceptsGzip reports whether the client accepts a gzip response.
func (c *RequestContext) AcceptsGzip() bool {
	return strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip")
}

// Send responds with c.Status and body.
func (c *RequestContext) Send(contentType string, body []byte) error {
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(body)))
	return c.echo.Blob(c.Status, contentType, body)
}

// Redirect makes the browser load path, whether the request came from a plain form or from htmx.
func (c *RequestContext) Redirect(path string) error {
	if c.IsFragmentRequest() {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent()
	}
	return c.echo.Redirect(http.StatusSeeOther, path)
}

// RedirectWithFlash is RedirectWithMessage for a formatted message.
func (c *RequestContext) RedirectWithFlash(path, format string, args ...any) error {
	return c.RedirectWithMessage(path, fmt.Sprintf(format, args...))
}

// RedirectWithMessage redirects to path, where message is shown once. That page translates a message from locale.Mark.
func (c *RequestContext) RedirectWithMessage(path, message string) error {
	if err := c.setFlash(message); err != nil {
		return err
	}
	return c.Redirect(path)
}

// NoContent responds with 204, on which htmx leaves the page as it is.
func (c *RequestContext) NoContent() error { return c.echo.NoContent(http.StatusNoContent) }
