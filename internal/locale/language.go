// Package locale translates the text that families read. A message is identified by its English text, and each other
// language is one file in catalogs. internal/catalogtool finds the messages, so their text must be a string literal in a
// call to Translate, Format, FormatPlural or Mark.
package locale

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// Language is English, or a language that has a catalogue.
type Language struct {
	tag language.Tag
	// tagText and isRightToLeft are derived from tag.
	tagText       string
	isRightToLeft bool
	// getLocalizer parses the catalogue on its first call.
	getLocalizer func() *i18n.Localizer
}

// English is the language of the source text, and the default.
var English = newLanguage(language.MustParse("en-AU"), nil)

var rightToLeftScripts = []string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

func newLanguage(tag language.Tag, readEntries func() []Entry) *Language {
	result := &Language{tag: tag, tagText: tag.String(), isRightToLeft: IsRightToLeft(tag)}
	result.getLocalizer = sync.OnceValue(func() *i18n.Localizer {
		bundle := i18n.NewBundle(tag)
		if readEntries != nil {
			bundle.MustAddMessages(tag, buildMessages(readEntries(), result.IsRightToLeft())...)
		}
		return i18n.NewLocalizer(bundle, tag.String())
	})
	return result
}

var getLanguages = sync.OnceValue(func() []*Language {
	languages := []*Language{English}
	paths, _ := fs.Glob(catalogFiles, "catalogs/*"+CatalogExtension) // fails only on a malformed pattern
	for _, catalogPath := range paths {
		tag := language.MustParse(strings.TrimSuffix(path.Base(catalogPath), CatalogExtension))
		languages = append(languages, newLanguage(tag, func() []Entry { return mustReadCatalog(catalogPath) }))
	}
	return languages
})

var getMatcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, candidate := range getLanguages() {
		tags = append(tags, candidate.tag)
	}
	return language.NewMatcher(tags)
})

// ListLanguages returns English, followed by the other languages in the order of their tags.
func ListLanguages() []*Language { return slices.Clone(getLanguages()) }

// FindLanguage returns the language whose Tag is tag, or nil.
func FindLanguage(tag string) *Language {
	for _, candidate := range getLanguages() {
		if candidate.Tag() == tag {
			return candidate
		}
	}
	return nil
}

// MatchLanguage returns the language that best fits an Accept-Language header, or English if none does.
func MatchLanguage(acceptLanguage string) *Language {
	preferred, _, _ := language.ParseAcceptLanguage(acceptLanguage) // a malformed header prefers nothing
	if _, index, confidence := getMatcher().Match(preferred...); confidence != language.No {
		return getLanguages()[index]
	}
	return English
}

// Tag returns the BCP 47 tag, which is stored and is the value of a lang attribute.
func (l *Language) Tag() string { return l.tagText }

// Name returns the language's name in that language.
func (l *Language) Name() string {
	if l == English {
		return "English"
	}
	return display.Self.Name(l.tag)
}

// IsRightToLeft reports whether the language's script is written from right to left.
func (l *Language) IsRightToLeft() bool { return l.isRightToLeft }

// IsRightToLeft reports whether the script of tag is written from right to left.
func IsRightToLeft(tag language.Tag) bool {
	script, _ := tag.Script()
	return slices.Contains(rightToLeftScripts, script.String())
}

// Direction returns the value of a dir attribute.
func (l *Language) Direction() string {
	if l.IsRightToLeft() {
		return "rtl"
	}
	return "ltr"
}

// MarkDirection returns line, prefixed with rightToLeftMark if the language needs it. In plain text, that sets the direction
// of a line that starts with Latin letters (UAX #9, rule P2).
func (l *Language) MarkDirection(line string) string {
	if l.isRightToLeft {
		return rightToLeftMark + line
	}
	return line
}

type languageKey struct{}

// WithLanguage returns a context in which messages are translated into target.
func WithLanguage(ctx context.Context, target *Language) context.Context {
	return context.WithValue(ctx, languageKey{}, target)
}

// GetLanguage returns the language of ctx, which is English by default.
func GetLanguage(ctx context.Context) *Language {
	if target, isSet := ctx.Value(languageKey{}).(*Language); isSet {
		return target
	}
	return English
}
