package main

import (
	"errors"
	"os"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"
	"gotest.tools/v3/assert"

	"foothold/internal/locale"
)

func TestEveryCatalogIsCompleteAndCurrent(t *testing.T) {
	const moduleRoot, maxReportedCount = "../..", 20
	sources, err := listSourceMessages(os.DirFS(moduleRoot))
	assert.NilError(t, err)
	catalogs, err := readCatalogs(moduleRoot)
	assert.NilError(t, err)
	assert.Equal(t, len(catalogs), len(locale.ListLanguages())-1)
	for tag, catalog := range catalogs {
		if problems := validateCatalog(sources, tag, catalog); len(problems) > 0 {
			t.Errorf("catalogue %s has %d problems; run `go run ./internal/catalogtool` and translate the empty entries:\n%v",
				tag, len(problems), errors.Join(problems[:min(len(problems), maxReportedCount)]...))
		}
	}
}

func TestChangedEnglishIsBothMissingAndOutdated(t *testing.T) {
	sources := []locale.Entry{{English: "Secure"}, {English: "New wording"}}
	catalog := locale.Catalog{Entries: []locale.Entry{{English: "Old wording", Other: "旧"}, {English: "Secure", Other: "已掌握"}}}
	assert.Error(t, errors.Join(validateCatalog(sources, language.Chinese, catalog)...), "missing: \"New wording\"\noutdated: \"Old wording\"")
	assert.DeepEqual(t, mergeCatalog(sources, catalog).Entries, []locale.Entry{{English: "Secure", Other: "已掌握"}, {English: "New wording"}})
}

func TestValidateEntryRejectsFaultyTranslations(t *testing.T) {
	for _, testCase := range []struct {
		entry    locale.Entry
		expected string
	}{
		{locale.Entry{English: "Hi {{.Name}}", Other: "مرحبا"}, "placeholders differ"},
		{locale.Entry{English: "Hi {{.Name}}", Other: "{{.Name}} {{.Skill}}"}, "placeholders differ"},
		{locale.Entry{English: "Hi {{.Name}}", Other: "{{.Name}} {{Name"}, "placeholders differ"},
		{locale.Entry{English: "Add 12", Other: "اجمع 21"}, "number 12 is absent"},
		{locale.Entry{English: "Try 7 − 3", Other: "جرب 7 − 3"}, `notation "−" is outside backticks`},
		{locale.Entry{English: "Try 7", Other: "جرب `7"}, "stray backtick"},
		{locale.Entry{EnglishOne: "A skill", English: "{{.Count}} skills", Zero: "0", One: "1", Other: "{{.Count}}"}, "no plural form for count 2"},
	} {
		assert.Error(t, validateEntry(language.Arabic, testCase.entry), testCase.expected)
	}
}

func extractFromBody(body string) ([]locale.Entry, error) {
	return extractMessages(fstest.MapFS{
		"views/page_templ.go": {Data: []byte("package views\nfunc render() {" + body + "}")},
		"views/page_test.go":  {Data: []byte(`package views; var text = locale.Mark("In a test")`)},
	})
}

func TestExtractMessagesFindsEachKindOfCall(t *testing.T) {
	actual, err := extractFromBody(`locale.Translate(ctx, "A"); locale.Translate(ctx, name); other.Format(ctx, "B"); show(locale.Mark("C"))
		locale.FormatPlural(ctx, "One day", "{{.Count}} days", locale.Args{Count: 2})`)
	assert.NilError(t, err)
	assert.DeepEqual(t, actual, []locale.Entry{
		{Context: "views/page", English: "A"}, {Context: "views/page", English: "C"},
		{Context: "views/page", EnglishOne: "One day", English: "{{.Count}} days"},
	})
}

func TestExtractMessagesRejectsWhatCannotBeTranslated(t *testing.T) {
	for body, expected := range map[string]string{
		`locale.Format(ctx, "A" + name, args)`:                   "not a string literal",
		`locale.Translate(ctx, "A" + "B")`:                       "not a string literal",
		`locale.Format(ctx, "{{.Name}}", locale.Args{Skill: s})`: "no value for placeholder Name",
		`locale.Translate(ctx, "{{.Name}}")`:                     "no value for placeholder Name",
	} {
		_, err := extractFromBody(body)
		assert.ErrorContains(t, err, expected)
	}
}
