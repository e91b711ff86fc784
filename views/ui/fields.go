package ui

import (
	"context"
	"fmt"
	"strconv"

	"github.com/a-h/templ"

	"foothold/internal/locale"
	"foothold/models"
)

// NewYearLevelField returns the optional "year" field with year as its value.
func NewYearLevelField(year int) Field {
	return Field{Name: "year", Label: "Year level", Value: strconv.Itoa(year), IsOptional: true}
}

// ListYearOptions returns an option labelled noYearLabel for year 0, and then one for each year level.
func ListYearOptions(noYearLabel string) []Option {
	options := []Option{{Value: "0", Label: noYearLabel}}
	for year := 1; year <= models.MaxYear; year++ {
		options = append(options, Option{Value: strconv.Itoa(year), Label: fmt.Sprint("Year ", year)})
	}
	return options
}

// NewPasswordField returns the field in which a new password is chosen.
func NewPasswordField(ctx context.Context, label string) Field {
	return Field{
		Name: "password", Label: label, Type: "password", Autocomplete: "new-password",
		Hint: locale.Format(ctx, "At least {{.Total}} characters. Three or four words work well.", locale.Args{Total: models.MinPasswordLength}),
	}
}

// ListPupilOptions returns an option for each pupil, with the pupil's id as its value.
func ListPupilOptions(pupils []models.Pupil) (options []Option) {
	for _, pupil := range pupils {
		options = append(options, Option{Value: FormatID(pupil.ID), Label: pupil.Name(), Hint: pupil.ExternalID})
	}
	return options
}

// DisableAutocorrect returns the attributes that stop a tablet's keyboard from correcting or learning a name or code.
func DisableAutocorrect(autocapitalize string) templ.Attributes {
	return templ.Attributes{"autocapitalize": autocapitalize, "autocorrect": "off", "spellcheck": "false"}
}
