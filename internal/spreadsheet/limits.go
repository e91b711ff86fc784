package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// ErrTooLarge is wrapped by every error for a file that exceeds a limit.
var ErrTooLarge = errors.New("the file is too big")

// Limits bound one file. Both must be set.
type Limits struct {
	// MaxBytes bounds the file, and also the uncompressed size of a zip or xlsx.
	MaxBytes int64
	MaxRows  int
}

const (
	maxRowBytes = 1 << 20
	maxColumns  = 2000
	// A workbook is decompressed in memory, so this applies even if Limits.MaxBytes is larger.
	maxUncompressedBytes = 256 << 20
	maxZipParts          = 2000
)

// ReadAll reads all of src. The error wraps ErrTooLarge if src exceeds MaxBytes.
func (l Limits) ReadAll(src io.Reader) ([]byte, error) { return io.ReadAll(l.limitReader(src)) }

func (l Limits) limitReader(src io.Reader) io.Reader {
	return &limitedReader{src: src, maxBytes: l.MaxBytes}
}

type limitedReader struct {
	src                 io.Reader
	bytesRead, maxBytes int64
}

func (r *limitedReader) Read(buffer []byte) (int, error) {
	n, err := r.src.Read(buffer)
	if r.bytesRead += int64(n); r.bytesRead > r.maxBytes {
		return 0, fmt.Errorf("%w: the limit is %s", ErrTooLarge, formatMegabytes(r.maxBytes))
	}
	return n, err
}

func formatMegabytes(size int64) string { return fmt.Sprintf("%.4g MB", float64(size)/(1<<20)) }

// IsZip reports whether a file that starts with prefix is a zip, which an xlsx also is.
func IsZip(prefix []byte) bool { return bytes.HasPrefix(prefix, []byte("PK\x03\x04")) }

// OpenZip opens the archive in data, and rejects one whose uncompressed size exceeds limits.MaxBytes. The declared
// sizes can be trusted, as archive/zip returns an error for an entry that exceeds its own.
func OpenZip(data []byte, limits Limits) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, newCorruptFileError(err)
	}
	if len(archive.File) > maxZipParts {
		return nil, fmt.Errorf("%w: it holds more than %d files", ErrTooLarge, maxZipParts)
	}
	limit := min(limits.MaxBytes, maxUncompressedBytes)
	remainingBytes := uint64(limit)
	for _, part := range archive.File {
		if part.UncompressedSize64 > remainingBytes {
			return nil, fmt.Errorf("%w: it unpacks to more than %s", ErrTooLarge, formatMegabytes(limit))
		}
		remainingBytes -= part.UncompressedSize64
	}
	return archive, nil
}

func newCorruptFileError(cause error) error {
	return fmt.Errorf("the file is damaged or incomplete (%w); save or download it again", cause)
}

const oldExcelMagic = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

func rejectUnsupportedFormat(prefix []byte) error {
	switch {
	case bytes.HasPrefix(prefix, []byte(oldExcelMagic)):
		return errors.New("this is an old .xls file or one with a password; save it as .xlsx without a password")
	case bytes.HasPrefix(prefix, []byte("%PDF-")):
		return errors.New("this is a PDF; export the table as .xlsx or CSV instead")
	case bytes.HasPrefix(prefix, []byte("\x1f\x8b")):
		return errors.New("this file is compressed with gzip; unpack it first")
	}
	return nil
}
