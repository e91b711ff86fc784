package models

import (
	"context"
	"net/mail"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"foothold/internal/apperror"
	"foothold/internal/locale"
)

const (
	maxNameLength  = 100
	maxEmailLength = 254
	// MinPasswordLength is in characters.
	MinPasswordLength = 10
	maxPasswordLength = 200
	// MaxYear is the last year level. Year 0 means that it is not known.
	MaxYear = 12
)

// normalizeName collapses the white space in input. It returns ErrInvalid for field if the result is empty or longer
// than maxNameLength. fieldDescription, such as "a class name", goes in the message.
func normalizeName(field, fieldDescription, input string) (string, error) {
	name := collapseSpaces(input)
	switch {
	case name == "":
		return "", apperror.Invalid(field, "Enter %s.", fieldDescription)
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", apperror.Invalid(field, "Keep %s to %d characters or fewer.", fieldDescription, maxNameLength)
	}
	return name, nil
}

// normalizeUserName is normalizeName for an adult's name, with messages that can be translated.
func normalizeUserName(input string) (string, error) {
	name, err := normalizeName("name", "a name", input)
	if err == nil {
		return name, nil
	}
	return "", apperror.NewTranslatable(apperror.ErrInvalid, "name", func(ctx context.Context) string {
		if collapseSpaces(input) == "" {
			return locale.Translate(ctx, "Enter a name.")
		}
		return locale.Format(ctx, "Keep a name to {{.Total}} characters or fewer.", locale.Args{Total: maxNameLength})
	})
}

// collapseSpaces returns input in NFC, trimmed, with one space for each run of white space or control characters.
func collapseSpaces(input string) string {
	words := strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(input, "")), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	})
	return strings.Join(words, " ")
}

// NormalizeEmail returns input in its stored form, or ErrInvalid if it is not an email address.
func NormalizeEmail(input string) (string, error) {
	email := strings.ToLower(strings.TrimSpace(input))
	address, err := mail.ParseAddress(email)
	if err != nil || address.Address != email || len(email) > maxEmailLength {
		return "", apperror.Invalid("email", "%s", locale.Mark("Enter an email address like name@example.org."))
	}
	return email, nil
}

// ValidatePassword returns ErrInvalid if password is unacceptable as a new password. Following NIST SP 800-63B, it
// requires length and not a mix of symbols.
func ValidatePassword(password string) error {
	runes := []rune(strings.ToLower(password))
	length, word := len(runes), strings.TrimRight(string(runes), "0123456789! ")
	slices.Sort(runes)
	switch {
	case length < MinPasswordLength:
		return apperror.NewTranslatable(apperror.ErrInvalid, "password", func(ctx context.Context) string {
			return locale.Format(ctx, "Use at least {{.Total}} characters. Three or four words work well.", locale.Args{Total: MinPasswordLength})
		})
	case length > maxPasswordLength:
		return apperror.NewTranslatable(apperror.ErrInvalid, "password", func(ctx context.Context) string {
			return locale.Format(ctx, "Use {{.Total}} characters or fewer.", locale.Args{Total: maxPasswordLength})
		})
	case len(slices.Compact(runes)) < 4, strings.Contains("password teacher foothold qwertyuiop abcdefghijkl", word):
		return apperror.Invalid("password", "%s", locale.Mark("That password would be easy to guess. Three or four words work well."))
	}
	return nil
}

func validateYear(year int) error {
	if year < 0 || year > MaxYear {
		return apperror.Invalid("year", "Choose a year level from 1 to %d.", MaxYear)
	}
	return nil
}
