package ui

import (
	"context"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	languagetag "golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"foothold/internal/apperror"
	"foothold/internal/locale"
)

// LanguageParameter is the query parameter by which a link opens a translated page in a given language.
const LanguageParameter = "lang"

// AddLanguageParameter returns link with the LanguageParameter for language. It returns link unchanged for English, so
// that the page follows the reader's browser.
func AddLanguageParameter(link string, language *locale.Language) string {
	if language == locale.English {
		return link
	}
	separator := "?"
	if strings.Contains(link, "?") {
		separator = "&"
	}
	return link + separator + LanguageParameter + "=" + url.QueryEscape(language.Tag())
}

// BuildLanguageAttributes returns the lang and dir attributes of an element whose text is in language.
func BuildLanguageAttributes(language *locale.Language) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "lang", Value: language.Tag()}, {Key: "dir", Value: language.Direction()}}
}

// ListLanguageOptions returns an option for each language, named in English for staff.
func ListLanguageOptions() (options []Option) {
	for _, language := range locale.ListLanguages() {
		options = append(options, Option{Value: language.Tag(), Label: FormatLanguageForStaff(language)})
	}
	return options
}

// FormatLanguageForStaff returns the English name of language.
func FormatLanguageForStaff(language *locale.Language) string {
	if language == locale.English {
		return language.Name()
	}
	return display.English.Tags().Name(languagetag.Make(language.Tag()))
}

// FormatTranslationNotice returns the text of TranslationNotice, or "" in English.
func FormatTranslationNotice(ctx context.Context) string {
	if locale.GetLanguage(ctx) == locale.English {
		return ""
	}
	return locale.Translate(ctx, "An AI model wrote this translation, so it may have mistakes. Children’s questions and lessons stay in English.")
}

// TranslateError returns the message of err in the language of ctx.
func TranslateError(ctx context.Context, err *apperror.Error) string {
	if err.FormatMessage != nil {
		return err.FormatMessage(ctx)
	}
	return locale.Translate(ctx, err.Message)
}
