package web

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"foothold/internal/apperror"
	"foothold/internal/spreadsheet"
)

// Attachment is a file for the browser to save.
type Attachment struct {
	Name, ContentType string
	// Action is the text of its audit entry.
	Action string
	Write  func(io.Writer) error
}

// Download writes file to a buffer, audits the download, and then sends it.
func (c *RequestContext) Download(file Attachment) error {
	var content bytes.Buffer
	if err := file.Write(&content); err != nil {
		return err
	}
	if err := c.Audit(file.Action); err != nil {
		return err
	}
	c.SetAttachmentName(file.Name)
	return c.Send(file.ContentType, content.Bytes())
}

// DownloadSpreadsheet downloads a table in the format given by the :format path parameter. name has no extension.
func (c *RequestContext) DownloadSpreadsheet(name, action string, write func(io.Writer, spreadsheet.Format) error) error {
	format := spreadsheet.Format(c.Param("format"))
	if format != spreadsheet.CSV && format != spreadsheet.XLSX {
		return apperror.ErrNotFound
	}
	return c.Download(Attachment{
		Name: name + "." + string(format), ContentType: format.ContentType(), Action: action,
		Write: func(file io.Writer) error { return write(file, format) },
	})
}

// SetAttachmentName makes the browser save the response as a file called name.
func (c *RequestContext) SetAttachmentName(name string) {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// Stream sends byteCount bytes from body without buffering them.
func (c *RequestContext) Stream(contentType string, byteCount int64, body io.Reader) error {
	c.Response().Header().Set(echo.HeaderContentLength, strconv.FormatInt(byteCount, 10))
	return c.echo.Stream(http.StatusOK, contentType, body)
}
