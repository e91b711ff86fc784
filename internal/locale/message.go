package locale

import (
	"context"
	"fmt"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// Args holds the values of a message's placeholders: Name fills {{.Name}}. Values are inserted as they are, so
// translate a skill's name first.
type Args struct {
	// Name is a child's, and Adult is a parent's or teacher's.
	Name, Adult, Class, School string
	// Curriculum text, already translated.
	Skill, Topic, Strand, Misconception, Status, Level string
	// Parts of dates, and formatted dates.
	Weekday, Month, Date, Time string
	// First and Second are the two ends of a range, or two formatted lists.
	First, Second, List          string
	Answer, Code, Address, Value string
	// Count selects the plural form.
	Count, Total, Day, Year int
}

// Mark returns text unchanged. It puts text in the catalogues, for a later call to Translate with a variable.
func Mark(text string) string { return text }

// Translate returns text in the language of ctx. Text that is in no catalogue, such as the name of a teacher's own skill,
// is returned unchanged and is never parsed.
func Translate(ctx context.Context, text string) string {
	target := GetLanguage(ctx)
	if target == English {
		return text
	}
	translation, err := target.getLocalizer().Localize(&i18n.LocalizeConfig{MessageID: text, TemplateParser: template.IdentityParser{}})
	if err != nil {
		return text
	}
	return translation
}

// Format returns text in the language of ctx, with its placeholders filled from args. text must be a string literal.
func Format(ctx context.Context, text string, args Args) string {
	return localizeMessage(ctx, &i18n.LocalizeConfig{DefaultMessage: &i18n.Message{ID: text, Other: text}, TemplateData: args})
}

// FormatPlural is Format for a message that depends on args.Count. one and other are its English forms.
func FormatPlural(ctx context.Context, one, other string, args Args) string {
	return localizeMessage(ctx, &i18n.LocalizeConfig{DefaultMessage: &i18n.Message{ID: other, One: one, Other: other}, TemplateData: args, PluralCount: args.Count})
}

func localizeMessage(ctx context.Context, config *i18n.LocalizeConfig) string {
	config.TemplateParser = cachingParser{}
	text, err := GetLanguage(ctx).getLocalizer().Localize(config)
	// With an error, text is the nearest available form. catalogtool's test rejects both cases.
	if text == "" && err != nil {
		panic(fmt.Errorf("format message %q: %w", config.DefaultMessage.ID, err))
	}
	return text
}

// cachingParser parses each template once. The library would parse a default message, which is English, on every call.
type cachingParser struct{}

// parsedTemplates maps source text to its template.ParsedTemplate.
var parsedTemplates sync.Map

func (cachingParser) Cacheable() bool { return false }

func (cachingParser) Parse(source, leftDelimiter, rightDelimiter string) (template.ParsedTemplate, error) {
	if parsed, isCached := parsedTemplates.Load(source); isCached {
		return parsed.(template.ParsedTemplate), nil
	}
	parsed, err := new(template.TextParser).Parse(source, leftDelimiter, rightDelimiter)
	if err == nil {
		parsedTemplates.Store(source, parsed)
	}
	return parsed, err
}
