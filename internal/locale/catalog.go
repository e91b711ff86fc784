package locale

import (
	"embed"
	"fmt"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// CatalogExtension follows the language tag in a catalogue's file name.
const CatalogExtension = ".toml"

//go:embed catalogs
var catalogFiles embed.FS

// Catalog is the content of a catalogue file.
type Catalog struct {
	Entries []Entry `toml:"message"`
}

// Entry is one message with its translation.
type Entry struct {
	// Context tells a translator where the message is used.
	Context string `toml:"context"`
	// English identifies the message. EnglishOne is its singular, if it has plural forms.
	English    string `toml:"english"`
	EnglishOne string `toml:"english_one,omitempty"`
	// The CLDR plural forms. A message without plural forms has only Other, which is empty until it is translated.
	Zero  string `toml:"zero,omitempty"`
	One   string `toml:"one,omitempty"`
	Two   string `toml:"two,omitempty"`
	Few   string `toml:"few,omitempty"`
	Many  string `toml:"many,omitempty"`
	Other string `toml:"other"`
}

// ParseCatalog parses a catalogue file. An unknown key is an error, since it is usually a misspelt plural form.
func ParseCatalog(data []byte) (catalog Catalog, err error) {
	metadata, err := toml.Decode(string(data), &catalog)
	if unknownKeys := metadata.Undecoded(); err == nil && len(unknownKeys) > 0 {
		err = fmt.Errorf("unknown key %q", unknownKeys[0])
	}
	return catalog, err
}

func mustReadCatalog(path string) []Entry {
	data, _ := catalogFiles.ReadFile(path) // path is from a listing of catalogFiles
	catalog, err := ParseCatalog(data)
	if err != nil {
		panic(fmt.Errorf("parse embedded catalogue %s: %w", path, err))
	}
	return catalog.Entries
}

// The Unicode isolates (UAX #9), which stop a name or a calculation from being reordered with the text around it.
const (
	leftToRightIsolate    = "\u2066"
	firstStrongIsolate    = "\u2068"
	popDirectionalIsolate = "\u2069"
)

// rightToLeftMark gives a direction to a message that begins with an isolate, or has only isolates, such as a date.
const rightToLeftMark = "\u200f"

// LeftToRightPattern matches the markup of a right-to-left translation for text that runs left to right: `7 − 3 = 4`.
var LeftToRightPattern = regexp.MustCompile("`([^`]*)`")

var placeholderIsolator = strings.NewReplacer("{{", firstStrongIsolate+"{{", "}}", "}}"+popDirectionalIsolate)

// BuildMessage returns the translation of e. If isRightToLeft, its placeholders and left-to-right spans are isolated.
func (e Entry) BuildMessage(isRightToLeft bool) *i18n.Message {
	message := &i18n.Message{ID: e.English, Zero: e.Zero, One: e.One, Two: e.Two, Few: e.Few, Many: e.Many, Other: e.Other}
	if isRightToLeft {
		for _, form := range []*string{&message.Zero, &message.One, &message.Two, &message.Few, &message.Many, &message.Other} {
			*form = isolateSpans(*form)
		}
	}
	return message
}

func isolateSpans(form string) string {
	if strings.Contains(form, "{{") {
		form = rightToLeftMark + placeholderIsolator.Replace(form)
	}
	return LeftToRightPattern.ReplaceAllString(form, leftToRightIsolate+"${1}"+popDirectionalIsolate)
}

func buildMessages(entries []Entry, isRightToLeft bool) (messages []*i18n.Message) {
	for _, entry := range entries {
		if entry.Other != "" {
			messages = append(messages, entry.BuildMessage(isRightToLeft))
		}
	}
	return messages
}
