package results

import (
	"context"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/views/ui"
)

// FormatCodes lists the codes of skill in the school's framework. It lists all those of a custom skill, since the
// school entered them.
func FormatCodes(ctx context.Context, skill *item.Skill) string {
	var ids []string
	for _, code := range skill.Codes {
		if skill.ID.IsCustom() || ui.GetLayoutData(ctx).School.UsesFramework(code.Framework) {
			ids = append(ids, code.ID)
		}
	}
	return strings.Join(ids, ", ")
}
