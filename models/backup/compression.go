package backup

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/klauspost/compress/zstd"

	"foothold/models/database"
)

// Format is the encoding of a backup. Its value is the extension of the file's name.
type Format string

// The formats. Decompressing a Compressed backup with any zstd tool gives a Plain one.
const (
	Plain      Format = ".db"
	Compressed Format = ".db.zst"
)

// A Compressed backup is a zstd stream (RFC 8878) of independent frames, so that damage loses only the frames that it
// touches. Two kinds of skippable frame, which other tools ignore, are Foothold's:
//
//	frameMarker, then a uint64   precedes each frame but the first, with its offset in the Plain backup
//	trailerMarker, then 2 hashes ends the file, with the school's digest and the SHA-256 of every byte before it
const (
	frameSize       = 1 << 20
	frameMarker     = "\x50\x2a\x4d\x18\x10\x00\x00\x00Foothold"
	frameMarkerSize = len(frameMarker) + 8
	trailerMarker   = "\x51\x2a\x4d\x18\x48\x00\x00\x00Foothold"
	trailerSize     = len(trailerMarker) + 2*sha256.Size
)

// compressBackup writes the Plain backup at plainPath to outputPath as a Compressed one, synced and verified.
func compressBackup(ctx context.Context, plainPath, outputPath string) (err error) {
	plain, err := os.Open(plainPath)
	if err != nil {
		return err
	}
	defer plain.Close()
	output, err := os.OpenFile(outputPath, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, output.Close()) }()
	if err := writeFrames(ctx, output, plain); err != nil {
		return err
	}
	digest := readSchoolDigest(ctx, plainPath)
	if _, err := output.Write(append([]byte(trailerMarker), digest[:]...)); err != nil {
		return err
	}
	if err := appendSHA256(output); err != nil {
		return err
	}
	return decompressBackup(ctx, io.Discard, output) // each frame has a checksum of its input
}

// writeFrames compresses plain on the calling goroutine alone, so that a backup leaves the other cores to requests.
func writeFrames(ctx context.Context, output io.Writer, plain io.Reader) error {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(frameSize), zstd.WithLowerEncoderMem(true))
	if err != nil {
		return err
	}
	input, encoded := make([]byte, frameSize), []byte(nil)
	for offset := uint64(0); ; offset += frameSize {
		byteCount, err := io.ReadFull(cooperativeReader{ctx, plain}, input)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
			return err
		}
		if encoded = encoded[:0]; offset > 0 {
			encoded = binary.LittleEndian.AppendUint64(append(encoded, frameMarker...), offset)
		}
		encoded = encoder.EncodeAll(input[:byteCount], encoded)
		if _, err := output.Write(encoded); err != nil {
			return err
		}
	}
}

// cooperativeReader yields the processor before each Read, and fails once ctx is done.
type cooperativeReader struct {
	ctx    context.Context
	source io.Reader
}

func (r cooperativeReader) Read(buffer []byte) (int, error) {
	runtime.Gosched()
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.source.Read(buffer)
}

// isCompressed reports whether file begins with a zstd frame.
func isCompressed(file *os.File) bool {
	start := make([]byte, zstd.HeaderMaxSize)
	byteCount, _ := file.ReadAt(start, 0) // an unreadable file is reported when it is read as a Plain backup
	return new(zstd.Header).Decode(start[:byteCount]) == nil
}

// readTrailer returns the school's digest from the trailer of a compressed file. found is false if the file was
// truncated, or was compressed by another tool.
func readTrailer(file *os.File) (digest schoolDigest, found bool) {
	trailer := make([]byte, trailerSize)
	info, err := file.Stat()
	if err == nil {
		_, err = file.ReadAt(trailer, info.Size()-int64(trailerSize))
	}
	hashes, found := bytes.CutPrefix(trailer, []byte(trailerMarker))
	if err != nil || !found {
		return digest, false
	}
	return schoolDigest(hashes), true
}

// verifyStoredBackup verifies the automatic backup at path. It needs no disk space: a Compressed one was decompressed
// when it was made, so its checksum suffices.
func verifyStoredBackup(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if !isCompressed(file) {
		verified, err := openBackup(ctx, path)
		if err != nil {
			return err
		}
		return verified.Close()
	}
	if _, found := readTrailer(file); !found {
		return fmt.Errorf("%w: its checksum is missing, so it was changed or truncated after it was made", database.ErrDamaged)
	}
	return verifySHA256(file)
}
