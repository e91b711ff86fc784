// Package roster has the pages for classes and their membership: pupils, groups, imports, sign-in cards and guardian
// invites.
package roster

import (
	"foothold/models"
	"foothold/views/ui"
)

// promptOption is the first option of a required select. Its empty value fails the browser's validation.
var promptOption = ui.Option{Label: "Choose…"}

func listUserOptions(first ui.Option, users []models.User) []ui.Option {
	options := []ui.Option{first}
	for _, user := range users {
		options = append(options, ui.Option{Value: ui.FormatID(user.ID), Label: user.Name})
	}
	return options
}

func listClassOptions(first ui.Option, classes []models.Class) []ui.Option {
	options := []ui.Option{first}
	for _, class := range classes {
		options = append(options, ui.Option{Value: ui.FormatID(class.ID), Label: class.Name})
	}
	return options
}
