package backup

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"foothold/models/database"
)

// A Plain backup is a SQLite file followed by the SHA-256 of that file. SQLite ignores the trailer,
// because its header holds the page count: https://www.sqlite.org/fileformat2.html#the_database_header
//
// Two independent signs tell it from a file that never had a checksum, so damage to one cannot
// disable verification: its size is no multiple of minPageSize, and its file change counter is
// checksumMarker. SQLite increments that counter when it writes, so a database that was restored or
// copied from a backup does not keep the marker.
const (
	sqliteMagic           = "SQLite format 3\x00"
	sqliteHeaderSize      = 100
	minPageSize           = 512
	pageSizeOffset        = 16
	changeCounterOffset   = 24
	pageCountOffset       = 28
	versionValidForOffset = 92 // must equal the change counter, or SQLite disregards the page count
	checksumMarker        = "Foot"
)

// appendChecksum turns the closed SQLite database at path into a backup, and syncs it.
func appendChecksum(path string) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	for _, offset := range []int64{changeCounterOffset, versionValidForOffset} {
		if _, err := file.WriteAt([]byte(checksumMarker), offset); err != nil {
			return err
		}
	}
	return appendSHA256(file)
}

// appendSHA256 appends the SHA-256 of the content of file, and syncs it.
func appendSHA256(file *os.File) error {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	digest := sha256.New()
	if _, err := io.Copy(digest, file); err != nil {
		return err
	}
	if _, err := file.Write(digest.Sum(nil)); err != nil {
		return err
	}
	return file.Sync()
}

// verifyChecksum returns an error if the file at path has a checksum that does not match, or has
// lost it. hasChecksum is false for an earlier release's backup, and for a plain database file.
func verifyChecksum(path string) (hasChecksum bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return false, err
	}
	header := make([]byte, sqliteHeaderSize)
	if _, err := file.ReadAt(header, 0); err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	if !bytes.HasPrefix(header, []byte(sqliteMagic)) {
		return false, fmt.Errorf("%w, or its header is damaged", database.ErrNotFoothold)
	}
	if info.Size()%minPageSize == 0 && !bytes.HasPrefix(header[changeCounterOffset:], []byte(checksumMarker)) {
		return false, nil
	}
	return true, verifySHA256(file)
}

// verifySHA256 returns ErrDamaged unless file, whose offset must be 0, ends with the SHA-256 of its other bytes.
func verifySHA256(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	digest := sha256.New()
	if _, err := io.CopyN(digest, file, info.Size()-sha256.Size); err != nil {
		return err
	}
	expected, err := io.ReadAll(file)
	if err == nil && !bytes.Equal(digest.Sum(nil), expected) {
		err = fmt.Errorf("%w: its checksum does not match, so it was changed or truncated after it was made", database.ErrDamaged)
	}
	return err
}
