package spreadsheet

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ReadLines reads a text file that is not a table. Each line is normalised as a cell is; line n has
// index n-1. notes names the encoding, unless it is UTF-8.
func ReadLines(src io.Reader, limits Limits) (lines, notes []string, err error) {
	decoder := newTextDecoder(limits.limitReader(src))
	data, err := io.ReadAll(decoder)
	if err != nil {
		return nil, nil, err
	}
	for line := range strings.Lines(normalizeLineEnds(string(data))) {
		if len(lines) == limits.MaxRows {
			return nil, nil, fmt.Errorf("%w: it has more than %d lines", ErrTooLarge, limits.MaxRows)
		}
		if !isReadable(line) {
			return nil, nil, newUnreadableError(Location{Row: len(lines) + 1}, line)
		}
		lines = append(lines, normalizeCell(line))
	}
	return lines, decoder.listNotes(), nil
}

func normalizeLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// isNormalizedASCII is the fast path: it reports whether text is printable ASCII that needs no trimming or unescaping.
func isNormalizedASCII(text string) bool {
	for i := range len(text) {
		if text[i]-' ' > '~'-' ' {
			return false
		}
	}
	return text == "" || text[0] != ' ' && text[0] != escapePrefix && text[len(text)-1] != ' '
}

// isReadable reports whether text has neither NUL nor the replacement character that a failed decoding leaves.
func isReadable(text string) bool {
	return !strings.ContainsRune(text, utf8.RuneError) && !strings.Contains(strings.TrimRight(text, "\x00\n"), "\x00")
}

func newUnreadableError(location Location, text string) error {
	return location.Errorf(`%s has a character that cannot be read; type it again if it shows so, and save the file as "CSV UTF-8" or .xlsx, or text as UTF-8`, Quote(text))
}

// normalizeCell trims text, converts it to NFC and removes invisible characters.
func normalizeCell(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r == '\ufeff', r == '\u200b', r == '\u00ad', unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, normalizeLineEnds(text))
	return norm.NFC.String(strings.TrimSpace(text))
}

func normalizeCells(cells []string) (normalized []string) {
	for _, cell := range cells {
		normalized = append(normalized, normalizeCell(cell))
	}
	return normalized
}

// findFirstValue returns the index of the first of cells that is not empty once normalized, or -1.
func findFirstValue(cells []string) int {
	return slices.IndexFunc(cells, func(cell string) bool { return normalizeCell(cell) != "" })
}

func isBlankRow(cells []string) bool { return findFirstValue(cells) < 0 }

// Quote returns text in double quotes for a message, truncated to 40 runes.
func Quote(text string) string {
	const maxLength = 40
	runes := []rune(normalizeCell(text[:min(len(text), utf8.UTFMax*(maxLength+1))]))
	if len(runes) > maxLength {
		runes = append(runes[:maxLength], '…')
	}
	return `"` + strings.ReplaceAll(string(runes), "\n", " ") + `"`
}

// parseDateTime parses a cell that an xlsx file stores as a date or time. Excel stores no time zone.
func parseDateTime(text string) (time.Time, bool) {
	if timeOfDay, isTimeOnly := strings.CutPrefix(text, "1900-01-00 "); isTimeOnly {
		text = "1899-12-31 " + timeOfDay // Excel's day 0, on which a bare time falls
	}
	parsed, err := time.Parse(time.DateTime, text)
	return parsed, err == nil
}

// NormalizeForMatch reduces text to its lower-case letters and digits, so that its spellings compare equal.
func NormalizeForMatch(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
