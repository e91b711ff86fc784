package ui

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"foothold/internal/apperror"
	"foothold/models"
)

// OwnerField is the hidden field that identifies the actor for whom a form was rendered, so that an old tab cannot post
// as the next person to sign in.
const OwnerField = "_for"

// IdempotencyKeyField is the hidden field, different on every render of a page, by which the server
// tells a repeated submit from a new one with the same values.
const IdempotencyKeyField = "_key"

// FormatOwner returns actor's value for OwnerField.
func FormatOwner(actor models.Actor) string {
	return fmt.Sprintf("%d.%d", actor.UserID, actor.PupilID)
}

// Field is a labelled control. When its Form is rejected, it shows the submitted value instead of Value.
type Field struct {
	Name, Label, Hint string
	Value             string
	ID                string // needed only when a page has two fields of one name
	Type              string // of an Input; "text" when empty
	Autocomplete      string // "off" when empty
	IsOptional        bool
	Attributes        templ.Attributes
}

// Option is one choice in a Select, Radios or Checkboxes.
type Option struct {
	Value, Label, Hint string
	// Group is the heading that a Select puts above consecutive options that share it.
	Group string
}

// groupOptions splits options wherever Group changes.
func groupOptions(options []Option) (groups [][]Option) {
	for index, option := range options {
		if index == 0 || option.Group != options[index-1].Group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], option)
	}
	return groups
}

type rejectedFormKey struct{}

// WithFormAction returns the context for the fields of the form that posts to action. If that form has just been
// rejected, GetRejectedForm finds its values there.
func WithFormAction(ctx context.Context, action string) context.Context {
	path, _, _ := strings.Cut(action, "?")
	if layout := GetLayoutData(ctx); layout.ValidationError != nil && layout.Path == path {
		return context.WithValue(ctx, rejectedFormKey{}, layout)
	}
	return ctx
}

// GetRejectedForm returns the values submitted in the enclosing form and the error that rejected them, or nils.
func GetRejectedForm(ctx context.Context) (url.Values, *apperror.Error) {
	if layout, ok := ctx.Value(rejectedFormKey{}).(*LayoutData); ok {
		return layout.SubmittedValues, layout.ValidationError
	}
	return nil, nil
}

func (f Field) id() string { return cmp.Or(f.ID, f.Name) }

func (f Field) getValue(ctx context.Context) string {
	if submitted, _ := GetRejectedForm(ctx); submitted != nil && f.Type != "password" {
		return submitted.Get(f.Name)
	}
	return f.Value
}

// IsChecked reports whether value is among the field's submitted values, or among checkedValues if its form was not
// rejected.
func (f Field) IsChecked(ctx context.Context, value string, checkedValues []string) bool {
	if submitted, _ := GetRejectedForm(ctx); submitted != nil {
		checkedValues = submitted[f.Name]
	}
	return slices.Contains(checkedValues, value)
}

func (f Field) getErrorMessage(ctx context.Context) string {
	if _, validationErr := GetRejectedForm(ctx); validationErr != nil && validationErr.Field == f.Name {
		return TranslateError(ctx, validationErr)
	}
	return ""
}

// buildAttributes returns the attributes that every kind of control shares.
func (f Field) buildAttributes(ctx context.Context) templ.Attributes {
	attributes := templ.Attributes{"id": f.id(), "name": f.Name, "required": !f.IsOptional}
	var describedBy []string
	if f.Hint != "" {
		describedBy = append(describedBy, f.id()+"-hint")
	}
	if f.getErrorMessage(ctx) != "" {
		describedBy = append(describedBy, f.id()+"-problem")
		attributes["aria-invalid"], attributes["autofocus"] = "true", true
	}
	if len(describedBy) > 0 {
		attributes["aria-describedby"] = strings.Join(describedBy, " ")
	}
	return attributes
}

// IsFormRejected reports whether the form that posts to action has just been rejected.
func IsFormRejected(ctx context.Context, action string) bool {
	_, validationErr := GetRejectedForm(WithFormAction(ctx, action))
	return validationErr != nil
}
