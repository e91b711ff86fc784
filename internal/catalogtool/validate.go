package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"foothold/internal/locale"
)

// maxCheckedCount is high enough for the counts from 0 to reach each plural form that a whole number below a million has.
const maxCheckedCount = 111

var (
	placeholderPattern = regexp.MustCompile(`\{\{\.(\w+)\}\}`)
	digitsPattern      = regexp.MustCompile(`\d+`)
	// mathsPattern matches the notation that the bidirectional algorithm would reorder in right-to-left text.
	mathsPattern = regexp.MustCompile(`[+−×÷=<>≤≥√$°%²³]|\d\s+:\s+\d|\d \d`)
)

func listPlaceholders(text string) (names []string) {
	for _, match := range placeholderPattern.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// validateCatalog returns an error for each of sources that catalog lacks or mistranslates, and for each outdated entry.
func validateCatalog(sources []locale.Entry, tag language.Tag, catalog locale.Catalog) (problems []error) {
	translations := indexEntries(catalog.Entries)
	for _, source := range sources {
		if err := validateEntry(tag, translations[getKey(source)]); err != nil {
			problems = append(problems, fmt.Errorf("%w: %q", err, source.English))
		}
	}
	sourceByKey := indexEntries(sources)
	for _, entry := range catalog.Entries {
		if _, isCurrent := sourceByKey[getKey(entry)]; !isCurrent {
			problems = append(problems, fmt.Errorf("outdated: %q", entry.English))
		}
	}
	return problems
}

func validateEntry(tag language.Tag, entry locale.Entry) error {
	if entry.Other == "" {
		return errors.New("missing")
	}
	for _, form := range []string{entry.Zero, entry.One, entry.Two, entry.Few, entry.Many, entry.Other} {
		if form == "" {
			continue
		}
		if err := validateForm(entry, form, locale.IsRightToLeft(tag)); err != nil {
			return err
		}
	}
	if entry.EnglishOne == "" {
		return nil
	}
	bundle := i18n.NewBundle(tag)
	if err := bundle.AddMessages(tag, entry.BuildMessage(false)); err != nil {
		return err
	}
	localizer := i18n.NewLocalizer(bundle, tag.String())
	for count := range maxCheckedCount + 1 {
		if _, err := localizer.Localize(&i18n.LocalizeConfig{MessageID: entry.English, PluralCount: count, TemplateData: locale.Args{}}); err != nil {
			return fmt.Errorf("no plural form for count %d", count)
		}
	}
	return nil
}

// validateForm checks that form, one of entry's, has the placeholders and the numbers of the English text. A form other
// than Other may leave out Count.
func validateForm(entry locale.Entry, form string, isRightToLeft bool) error {
	expected, actual := listPlaceholders(entry.English), listPlaceholders(form)
	if form != entry.Other && slices.Contains(expected, "Count") {
		actual = append(actual, "Count")
	}
	slices.Sort(expected)
	slices.Sort(actual)
	if !slices.Equal(slices.Compact(expected), slices.Compact(actual)) || strings.Contains(placeholderPattern.ReplaceAllString(form, ""), "{{") {
		return errors.New("placeholders differ")
	}
	numbers := digitsPattern.FindAllString(form, -1)
	for _, number := range digitsPattern.FindAllString(entry.English, -1) {
		if !slices.Contains(numbers, number) {
			return fmt.Errorf("number %s is absent", number)
		}
	}
	unmarked := form
	if isRightToLeft {
		unmarked = locale.LeftToRightPattern.ReplaceAllString(form, "…")
		if notation := mathsPattern.FindString(unmarked); notation != "" {
			return fmt.Errorf("notation %q is outside backticks", notation)
		}
	}
	if strings.Contains(unmarked, "`") {
		return errors.New("stray backtick")
	}
	return nil
}
