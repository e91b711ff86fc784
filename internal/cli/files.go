package cli

import (
	"fmt"
	"io"
	"os"

	"foothold/internal/spreadsheet"
	"foothold/mastery/bkt"
)

// parseFile calls parse on the file at path, and prefixes its error with path.
func parseFile[T any](path string, parse func(io.Reader) (T, error)) (result T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return result, err
	}
	defer file.Close()
	if result, err = parse(file); err != nil {
		return result, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

func readModel(path string) (*bkt.Model, error) {
	return parseFile(path, func(file io.Reader) (*bkt.Model, error) {
		data, err := spreadsheet.Limits{MaxBytes: 1 << 30}.ReadAll(file)
		if err != nil {
			return nil, err
		}
		return bkt.Parse(data)
	})
}
