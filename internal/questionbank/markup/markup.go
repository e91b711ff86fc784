// Package markup converts the HTML, MathML, Markdown and TeX of a question bank to the plain text
// that questions are stored in, and rejects what plain text cannot represent exactly.
package markup

import (
	"fmt"
	"strings"
)

// Format is the declared format of a source text. The values are those of GIFT's [format] prefix.
// TeX is converted in every format.
type Format string

// The formats.
const (
	// Auto converts HTML and Markdown only where the text is unmistakably marked up.
	Auto     Format = "moodle"
	HTML     Format = "html"
	Markdown Format = "markdown"
	Plain    Format = "plain"
)

// Blank is the text of a gap for the pupil to fill.
const Blank = "_____"

const (
	maxSourceBytes = 100_000
	maxDepth       = 50
)

// Text is a converted text.
type Text struct {
	Plain string
	// HasEmphasis reports that bold, italics, underlining or colour was removed.
	HasEmphasis bool
}

// UnsupportedError describes content that plain text cannot represent, in words for a teacher.
type UnsupportedError struct {
	// Content is a noun phrase; Advice is an imperative clause.
	Content, Advice string
}

func (e *UnsupportedError) Error() string { return "it has " + e.Content + "; " + e.Advice }

var (
	errMedia    = &UnsupportedError{"a picture or recording, which cannot be imported", "give the same facts in words"}
	errTable    = &UnsupportedError{"a table, which cannot be imported", "give its values in a sentence"}
	errOverline = &UnsupportedError{"a bar or dot over its text, which plain text cannot show", `use words, as in "0.3 recurring"`}
	errStrike   = &UnsupportedError{"crossed-out text, which plain text cannot show", "remove it, or say in words what is crossed out"}
	errEmphasis = &UnsupportedError{"a number or sign marked by underlining, bold, italics or colour, which plain text cannot show", `name it in words, as in "the 3 in 538"`}
	errTooDeep  = &UnsupportedError{fmt.Sprintf("formatting nested more than %d deep", maxDepth), "paste it again as plain text"}
	errTooLong  = &UnsupportedError{fmt.Sprintf("more than %d kB of text and formatting", maxSourceBytes/1000), "shorten it, or paste it again as plain text"}
)

// converter holds the state of one conversion. It continues after an error, and keeps the first.
type converter struct {
	err         error
	hasEmphasis bool
	depth       int
}

func (c *converter) recordError(err *UnsupportedError) {
	if c.err == nil {
		c.err = err
	}
}

// Convert returns source as plain text; a source without markup is returned unchanged. The error is
// an *UnsupportedError, and the Text is then only an approximation, for identifying the source in a report.
func Convert(source string, format Format) (Text, error) {
	switch {
	case !strings.ContainsAny(source, "<«&\\$*_^{[`|~#/⁄") && (format != HTML || !strings.Contains(source, "\n")):
		return Text{Plain: source}, nil
	case len(source) > maxSourceBytes && strings.Contains(source, "data:image/"):
		return Text{}, errMedia
	case len(source) > maxSourceBytes:
		return Text{}, errTooLong
	}
	var c converter
	text := source
	if format != Plain {
		text = convertMarkdown(text, format)
		if format == HTML || hasHTML(text) {
			text = c.convertHTML(text, format)
		}
	}
	if text = c.resolveMarkers(c.convertTeX(text)); text != source {
		text = NormalizeSpaces(text)
	}
	return Text{Plain: text, HasEmphasis: c.hasEmphasis}, c.err
}

// NormalizeSpaces collapses the whitespace within each line of text and removes empty lines.
func NormalizeSpaces(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
