package web

import (
	"encoding/base64"
	"io"
	"strings"

	"foothold/internal/apperror"
)

// ReadUploadedFile returns the content of the form's field "file".
func (c *RequestContext) ReadUploadedFile() (content []byte, isUploaded bool, err error) {
	file, _, openErr := c.Request().FormFile("file")
	if isUploaded = openErr == nil; isUploaded {
		defer file.Close()
		content, err = io.ReadAll(file)
	}
	return content, isUploaded, err
}

// ReadImportSource returns the uploaded file, the pasted text, or the source that a preview page has carried forward.
func (c *RequestContext) ReadImportSource() ([]byte, error) {
	pasted := c.FormText("pasted")
	upload, isUploaded, err := c.ReadUploadedFile()
	switch {
	case isUploaded && strings.TrimSpace(pasted) != "":
		return nil, apperror.Invalid("pasted", "Choose a file or paste the text, but not both.")
	case isUploaded:
		return upload, err
	case strings.TrimSpace(pasted) != "":
		return []byte(pasted), nil
	}
	source, err := base64.StdEncoding.DecodeString(c.FormText("source"))
	if err != nil || len(source) == 0 {
		return nil, apperror.Invalid("file", "Choose a file, or paste the text.")
	}
	return source, nil
}

// FormatImportError returns the message for an import that cause has stopped.
func FormatImportError(cause error) string {
	return "Nothing was imported: " + strings.TrimSuffix(cause.Error(), ".") + "."
}

// EncodeImportSource encodes source for the hidden field that ReadImportSource reads in the next step.
func EncodeImportSource(source []byte) string { return base64.StdEncoding.EncodeToString(source) }
