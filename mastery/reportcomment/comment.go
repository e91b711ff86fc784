// Package reportcomment drafts the comment on a term report from a pupil's evidence, by fixed rules. A drafted sentence
// is stored as its rule and arguments, so that it can be read in any language. It does no I/O.
package reportcomment

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxLength is the most characters in an edited comment, which must fit on the report's one page.
const MaxLength = 800

// Sentence is a drafted sentence, or a run of the teacher's own words. Its JSON is a stored format.
type Sentence struct {
	// Rule is empty for the teacher's own words, which are in Text.
	Rule Rule   `json:"rule,omitzero"`
	Text string `json:"text,omitzero"`
	// The arguments of Rule. Text is in English, and is not an ID, so that retiring a skill changes no comment.
	Year          int      `json:"year,omitzero"`
	Skills        []string `json:"skills,omitempty"`
	Area          string   `json:"area,omitzero"` // a strand or a topic
	Misconception string   `json:"misconception,omitzero"`
}

// IsDrafted reports whether a rule wrote s.
func (s Sentence) IsDrafted() bool { return s.Rule != "" }

// Comment is one paragraph.
type Comment []Sentence

// Format returns the comment on the pupil called name, in the language of ctx.
func (c Comment) Format(ctx context.Context, name string) string {
	texts := make([]string, len(c))
	for i, sentence := range c {
		texts[i] = sentence.Format(ctx, name)
	}
	return strings.Join(texts, " ")
}

// FormatEnglish is Format for the text that a teacher edits.
func (c Comment) FormatEnglish(name string) string {
	return NormalizeText(c.Format(context.Background(), name))
}

// HasOwnWords reports whether any of c was written by a teacher, and so cannot be translated.
func (c Comment) HasOwnWords() bool {
	return slices.ContainsFunc(c, func(s Sentence) bool { return !s.IsDrafted() })
}

// Equal reports whether c and other have the same sentences.
func (c Comment) Equal(other Comment) bool {
	return slices.EqualFunc(c, other, func(a, b Sentence) bool {
		return a.Rule == b.Rule && a.Text == b.Text && a.Year == b.Year && a.Area == b.Area && a.Misconception == b.Misconception &&
			slices.Equal(a.Skills, b.Skills)
	})
}

// NormalizeText returns text as one paragraph, with single spaces.
func NormalizeText(text string) string { return strings.Join(strings.Fields(text), " ") }

// Parse returns text, a comment on the pupil called name, as a Comment. Each drafted sentence of candidates that text has
// unchanged, as a whole sentence, keeps its rule.
func Parse(text, name string, candidates Comment) (comment Comment) {
	englishTexts := make([]string, len(candidates))
	for i, candidate := range candidates {
		if candidate.IsDrafted() {
			englishTexts[i] = Comment{candidate}.FormatEnglish(name)
		}
	}
	var ownWords []string
	flushOwnWords := func() {
		if len(ownWords) > 0 {
			comment, ownWords = append(comment, Sentence{Text: strings.Join(ownWords, " ")}), nil
		}
	}
	for remaining := NormalizeText(text) + " "; strings.TrimLeft(remaining, " ") != ""; {
		index := slices.IndexFunc(englishTexts, func(english string) bool {
			rest, hasPrefix := strings.CutPrefix(remaining, english)
			return hasPrefix && strings.HasPrefix(rest, " ")
		})
		if index >= 0 && (len(ownWords) == 0 || isSentenceEnd(ownWords[len(ownWords)-1])) {
			flushOwnWords()
			comment, remaining = append(comment, candidates[index]), remaining[len(englishTexts[index])+1:]
			continue
		}
		var word string
		word, remaining, _ = strings.Cut(remaining, " ")
		ownWords = append(ownWords, word)
	}
	flushOwnWords()
	return comment
}

func isSentenceEnd(word string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `"'”’)`))
	return strings.ContainsRune(".!?。！？؟", last)
}
