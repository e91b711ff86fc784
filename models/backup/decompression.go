package backup

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/klauspost/compress/zstd"

	"foothold/models/database"
)

const (
	// maxWindowSize bounds the decoder's memory. It is the zstd command's default limit.
	maxWindowSize = 128 << 20
	// maxCompressionRatio bounds the disk space that a file can claim. An empty school's ratio is under 100.
	maxCompressionRatio = 1000
)

// decompressIfNeeded returns the path of the backup at path as a plain SQLite file. If that is a draft in directory,
// removeDraft deletes it.
func decompressIfNeeded(ctx context.Context, path, directory string) (plainPath string, removeDraft func(), err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", nil, err
	}
	defer file.Close()
	if !isCompressed(file) {
		return path, func() {}, nil
	}
	if _, found := readTrailer(file); found {
		if err := verifySHA256(file); err != nil {
			return "", nil, err
		}
	}
	plain, err := createDraftWith(ctx, directory, func(output *os.File) error { return decompressBackup(ctx, output, file) })
	if err != nil {
		return "", nil, err
	}
	return plain.path, plain.remove, nil
}

// decompressBackup writes the content of compressed to output. It stops if that exceeds the size in its SQLite header.
func decompressBackup(ctx context.Context, output io.Writer, compressed *os.File) error {
	decoder, err := newDecoder()
	if err != nil {
		return err
	}
	defer decoder.Close()
	statedSize, err := readStatedSize(decoder, compressed)
	if err != nil {
		return err
	}
	if err := decoder.Reset(io.NewSectionReader(compressed, 0, math.MaxInt64)); err != nil {
		return err
	}
	maxSize := statedSize + sha256.Size
	actualSize, err := io.Copy(output, io.LimitReader(cooperativeReader{ctx, decoder}, maxSize+1))
	if actualSize > maxSize {
		return fmt.Errorf("%w: it decompresses to more than the %d bytes that its header states", database.ErrDamaged, statedSize)
	}
	if err == nil && actualSize < statedSize {
		err = io.ErrUnexpectedEOF // it ends between two frames
	}
	return wrapDecoderError(err)
}

func newDecoder() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindowSize))
}

// readStatedSize returns the page size times the page count, from the SQLite header at the start of compressed.
func readStatedSize(decoder *zstd.Decoder, compressed *os.File) (int64, error) {
	info, err := compressed.Stat()
	if err == nil {
		err = decoder.Reset(io.NewSectionReader(compressed, 0, info.Size()))
	}
	header := make([]byte, sqliteHeaderSize)
	if err == nil {
		_, err = io.ReadFull(decoder, header[:len(sqliteMagic)])
	}
	if err == nil && !bytes.HasPrefix(header, []byte(sqliteMagic)) {
		return 0, fmt.Errorf("%w, or its header is damaged", database.ErrNotFoothold)
	}
	if err == nil {
		_, err = io.ReadFull(decoder, header[len(sqliteMagic):])
	}
	if err != nil {
		return 0, wrapDecoderError(err)
	}
	pageSize := int64(binary.BigEndian.Uint16(header[pageSizeOffset:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	statedSize := pageSize * int64(binary.BigEndian.Uint32(header[pageCountOffset:]))
	if statedSize > maxCompressionRatio*info.Size() {
		return 0, fmt.Errorf("%w: its header states %d bytes, which is over %d times its size, so it may have been truncated",
			database.ErrDamaged, statedSize, maxCompressionRatio)
	}
	return statedSize, nil
}

// wrapDecoderError adds ErrDamaged to an error of the zstd decoder, and returns any other unchanged.
func wrapDecoderError(err error) error {
	_, isFileError := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil, isFileError, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return fmt.Errorf("%w: it was truncated", database.ErrDamaged)
	default:
		return fmt.Errorf("%w: it cannot be decompressed: %w", database.ErrDamaged, err)
	}
}
