package locale

import "context"

// FormatList joins items, which are already translated, as a sentence does: "2, 3 and 5".
func FormatList(ctx context.Context, items ...string) (list string) {
	for i, item := range items {
		switch i {
		case 0:
			list = item
		case len(items) - 1:
			list = Format(ctx, "{{.First}} and {{.Second}}", Args{First: list, Second: item})
		default:
			list = Format(ctx, "{{.First}}, {{.Second}}", Args{First: list, Second: item})
		}
	}
	return list
}

// QuoteNames translates the names of skills, and returns them as a FormatList, each in quotation marks.
func QuoteNames(ctx context.Context, names ...string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = Format(ctx, "“{{.Skill}}”", Args{Skill: Translate(ctx, name)})
	}
	return FormatList(ctx, quoted...)
}
