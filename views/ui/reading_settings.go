package ui

import (
	"context"

	"github.com/a-h/templ"

	"foothold/models"
)

// minOlderYear is the first year of secondary school. From it, a pupil's pages have no cartoon characters.
const minOlderYear = 7

// buildRootAttributes returns the classes of the html element, by which styles and scripts apply the reading settings
// and year of a pupil. It returns nil for any other actor.
func buildRootAttributes(actor models.Actor) templ.Attributes {
	if actor.Role != models.RolePupil {
		return nil
	}
	return templ.Attributes{"class": templ.Classes(
		"pupil", templ.KV("read-aloud", actor.Reading.IsReadAloud), templ.KV("larger-text", actor.Reading.HasLargerText),
		templ.KV("fewer-words", actor.Reading.HasFewerWords), templ.KV("older", actor.Year >= minOlderYear),
	).String()}
}

// HasFewerWords reports whether the actor is a pupil with that reading setting. Their pages hide every element that
// has the class "omissible".
func HasFewerWords(ctx context.Context) bool { return GetLayoutData(ctx).Actor.Reading.HasFewerWords }

// ChooseWords returns shortText if HasFewerWords, and otherwise fullText.
func ChooseWords(ctx context.Context, fullText, shortText string) string {
	if HasFewerWords(ctx) {
		return shortText
	}
	return fullText
}
