package taskarchive

import (
	_ "embed" // for packedDictionary
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// maxDetailsSize bounds the memory that corrupt details can make the decoder allocate.
const maxDetailsSize = 8 << 20

// packedDictionary is a Zstandard dictionary with the ID 1, itself compressed. `zstd --train` built it from the details of
// sampled built-in tasks. It is a stored format: never change it. A later one needs another ID, and the decoder needs both.
//
//go:embed dictionary_1.zst
var packedDictionary []byte

var loadDictionary = sync.OnceValues(func() ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(packedDictionary, nil)
})

var loadEncoder = sync.OnceValues(func() (*zstd.Encoder, error) {
	dictionary, err := loadDictionary()
	if err != nil {
		return nil, err
	}
	// The window must reach the start of the dictionary. Each concurrent call would take several megabytes of tables.
	const windowSize = 1 << 20
	return zstd.NewWriter(nil, zstd.WithEncoderDict(dictionary), zstd.WithWindowSize(windowSize), zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false))
})

var loadDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	dictionary, err := loadDictionary()
	if err != nil {
		return nil, err
	}
	return zstd.NewReader(nil, zstd.WithDecoderDicts(dictionary), zstd.WithDecoderMaxMemory(maxDetailsSize))
})

func compress(text []byte) ([]byte, error) {
	encoder, err := loadEncoder()
	if err != nil {
		return nil, fmt.Errorf("create the encoder of task details: %w", err)
	}
	return encoder.EncodeAll(text, nil), nil
}

func decompress(packed []byte) ([]byte, error) {
	decoder, err := loadDecoder()
	if err != nil {
		return nil, fmt.Errorf("create the decoder of task details: %w", err)
	}
	text, err := decoder.DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("decompress task details: %w", err)
	}
	return text, nil
}
