package locale

import (
	"testing"
	"time"

	"golang.org/x/text/language"
	"gotest.tools/v3/assert"
)

func TestMatchLanguageFollowsTheBrowsersPreferences(t *testing.T) {
	for header, expected := range map[string]string{
		"":                          "en-AU",
		"not a header;;":            "en-AU",
		"*":                         "en-AU",
		"en-US,en;q=0.9,zh;q=0.8":   "en-AU",
		"en-IN,ar;q=0.5":            "en-AU",
		"fr-FR,fr;q=0.9":            "en-AU",
		"fr,vi;q=0.8,en;q=0.5":      "vi",
		"en;q=0.4,ar-LB":            "ar",
		"ar;q=0,en;q=0.1":           "en-AU",
		"zh":                        "zh-Hans",
		"zh-CN,zh;q=0.9,en;q=0.8":   "zh-Hans",
		"zh-Hans-AU,en-AU;q=0.9":    "zh-Hans",
		"zh-TW,zh;q=0.9,en;q=0.8":   "zh-Hans",
		"vi-VN,vi;q=0.9,en-US;q=.8": "vi",
	} {
		assert.Check(t, MatchLanguage(header).Tag() == expected, "MatchLanguage(%q) = %s, expected %s", header, MatchLanguage(header).Tag(), expected)
	}
}

func TestEachLanguageHasItsOwnNameAndDirection(t *testing.T) {
	for tag, expected := range map[string]string{"en-AU": "English ltr", "ar": "العربية rtl", "vi": "Tiếng Việt ltr", "zh-Hans": "简体中文 ltr"} {
		assert.Equal(t, FindLanguage(tag).Name()+" "+FindLanguage(tag).Direction(), expected)
	}
	assert.Assert(t, FindLanguage("fr") == nil)
}

func newArabicLanguage(entries ...Entry) *Language {
	return newLanguage(language.Arabic, func() []Entry { return entries })
}

func TestFormatPluralSelectsTheLanguagesForm(t *testing.T) {
	ctx := WithLanguage(t.Context(), newArabicLanguage(Entry{
		English: "{{.Count}} skills", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other",
	}))
	for count, expected := range map[int]string{0: "zero", 1: "one", 2: "two", 3: "few", 11: "many", 100: "other"} {
		assert.Equal(t, FormatPlural(ctx, "{{.Count}} skill", "{{.Count}} skills", Args{Count: count}), expected)
	}
	for count, expected := range map[int]string{0: "0 skills", 1: "1 skill", 2: "2 skills"} {
		assert.Equal(t, FormatPlural(t.Context(), "{{.Count}} skill", "{{.Count}} skills", Args{Count: count}), expected)
	}
}

func TestRightToLeftMessagesIsolateNamesAndCalculations(t *testing.T) {
	ctx := WithLanguage(t.Context(), newArabicLanguage(Entry{English: "Ask {{.Name}} 7 − 3.", Other: "اسأل {{.Name}} `7 − 3`."}))
	assert.Equal(t, Format(ctx, "Ask {{.Name}} 7 − 3.", Args{Name: "Sam (2)"}), "\u200fاسأل \u2068Sam (2)\u2069 \u20667 − 3\u2069.")
}

func TestUsersTextIsNeverATemplate(t *testing.T) {
	const text = "{{.Name}} `and` {{"
	for _, target := range ListLanguages() {
		assert.Equal(t, Translate(WithLanguage(t.Context(), target), text), text)
	}
	assert.Equal(t, Format(t.Context(), "Hello, {{.Name}}.", Args{Name: text}), "Hello, "+text+".")
}

func TestUntranslatedMessageFallsBackToEnglish(t *testing.T) {
	ctx := WithLanguage(t.Context(), newArabicLanguage(Entry{English: "Hello, {{.Name}}."}))
	assert.Equal(t, Format(ctx, "Hello, {{.Name}}.", Args{Name: "Sam"}), "Hello, Sam.")
}

func TestDatesAndListsFollowTheLanguage(t *testing.T) {
	at := time.Date(2027, time.March, 2, 15, 4, 0, 0, time.UTC)
	assert.Equal(t, FormatDateTime(t.Context(), at), "2 Mar 2027, 3:04 pm")
	assert.Equal(t, FormatWeekdayAndDate(t.Context(), at), "Tuesday 2 March")
	assert.Equal(t, FormatList(t.Context(), "2", "3", "5"), "2, 3 and 5")
	assert.Equal(t, FormatList(t.Context(), "2"), "2")
	chinese := WithLanguage(t.Context(), FindLanguage("zh-Hans"))
	assert.Equal(t, FormatDate(chinese, at), "2027年3月2日")
	assert.Equal(t, FormatList(chinese, "2", "3", "5"), "2、3和5")
}

func TestParseCatalogRejectsAnUnknownKey(t *testing.T) {
	_, err := ParseCatalog([]byte("[[message]]\nenglish = 'a'\nfwe = 'b'\n"))
	assert.ErrorContains(t, err, `unknown key "message.fwe"`)
}
