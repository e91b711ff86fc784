package backup

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"foothold/models/database"
)

// Salvage is the result of SalvageCompressedDatabase.
type Salvage struct {
	// OriginalPath is where the compressed file is kept. It is empty if the database was not compressed.
	OriginalPath string
	// Of the database's SizeBytes, IntactBytes were recovered and passed their frames' checksums.
	SizeBytes, IntactBytes int64
}

// SalvageCompressedDatabase decompresses a backup that was copied into the place of the SQLite database, as far as its
// damage allows. What is lost reads as zeros. Call it before the database is opened.
func SalvageCompressedDatabase(ctx context.Context, options database.Options) (salvage Salvage, err error) {
	if options.URL != "" {
		return salvage, nil
	}
	file, err := os.Open(options.FilePath())
	if err != nil {
		return salvage, nil // opening the database creates the file, or reports the error
	}
	if !isCompressed(file) {
		return salvage, file.Close()
	}
	plain, err := createDraftWith(ctx, options.Dir, func(output *os.File) (err error) {
		salvage, err = salvageFrames(ctx, output, file)
		return errors.Join(err, output.Sync())
	})
	_ = file.Close() // it was only read, and Windows cannot rename an open file
	if err != nil {
		return salvage, fmt.Errorf("%s is a compressed backup, and nothing was salvaged: %w", options.FilePath(), err)
	}
	defer plain.remove()
	if salvage.OriginalPath, err = renameToBackup(options, BeforeRestore, Compressed); err != nil {
		return salvage, err
	}
	return salvage, renameDurably(plain.path, options.FilePath())
}

// salvageFrames decodes each frame of compressed to its offset in output, and continues after a damaged one.
func salvageFrames(ctx context.Context, output, compressed *os.File) (salvage Salvage, err error) {
	decoder, err := newDecoder()
	if err != nil {
		return salvage, err
	}
	defer decoder.Close()
	if salvage.SizeBytes, err = readStatedSize(decoder, compressed); err != nil {
		return salvage, err
	}
	frames, err := listFrames(cooperativeReader{ctx, compressed}, salvage.SizeBytes)
	if err != nil {
		return salvage, err
	}
	for _, frame := range frames {
		if err := decoder.Reset(io.NewSectionReader(compressed, frame.start, frame.end-frame.start)); err != nil {
			return salvage, err
		}
		remainingSize := salvage.SizeBytes - frame.plainOffset
		byteCount, err := io.Copy(io.NewOffsetWriter(output, frame.plainOffset), io.LimitReader(cooperativeReader{ctx, decoder}, remainingSize+sha256.Size+1))
		if err = wrapDecoderError(err); err == nil {
			salvage.IntactBytes += min(byteCount, remainingSize)
		} else if !database.IsDamaged(err) {
			return salvage, err
		}
	}
	// SQLite rejects a file that is shorter than its header states.
	return salvage, output.Truncate(salvage.SizeBytes)
}

// frameRange locates a frame in a compressed file, and its content in the database.
type frameRange struct{ start, end, plainOffset int64 }

// listFrames splits compressed at each frameMarker whose offset is within a database of statedSize.
func listFrames(compressed io.Reader, statedSize int64) ([]frameRange, error) {
	reader, frames := bufio.NewReaderSize(compressed, frameSize), []frameRange{{end: math.MaxInt64}}
	for position := int64(0); ; position++ {
		window, err := reader.Peek(frameMarkerSize)
		if errors.Is(err, io.EOF) {
			return frames, nil
		}
		if err != nil {
			return nil, err
		}
		if encodedOffset, found := bytes.CutPrefix(window, []byte(frameMarker)); found {
			frames[len(frames)-1].end = min(frames[len(frames)-1].end, position)
			if offset := binary.LittleEndian.Uint64(encodedOffset); offset%frameSize == 0 && offset <= uint64(statedSize) {
				frames = append(frames, frameRange{position, math.MaxInt64, int64(offset)})
			}
		}
		_, _ = reader.Discard(1) // Peek has buffered it
	}
}
