package ui

import (
	"context"
	"strings"
	"sync"

	"foothold/models"
)

// getFamilyReplacer replaces school terms with family terms. Pairs match in order, so a phrase precedes any word in it.
var getFamilyReplacer = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"Teacher or parent", "Parent", "Your teacher", "Your parent", ", like your teacher", "", "your teacher", "your parent",
		"Another teacher", "Another adult",
		"Class code", "Family code", "This class’s", "Your family’s", "This class", "Your family",
		"The whole class", "All the children", "the whole class", "all the children", "Back to the class", "Back to the children",
		"your school", "your family", "Most schools", "Most families",
		"pupils’", "children’s", "pupils", "children", "Pupils", "Children", "pupil", "child", "Pupil", "Child",
	)
})

// Reword returns text in family terms if the school is a family. text must be a fixed string, never user input.
func Reword(ctx context.Context, text string) string {
	return RewordForSchool(GetLayoutData(ctx).School, text)
}

// RewordForSchool is Reword for text that is not rendered by a template.
func RewordForSchool(school models.School, text string) string {
	if school.IsFamily() {
		return getFamilyReplacer().Replace(text)
	}
	return text
}

// ChooseWording returns familyText if the school is a family, and otherwise schoolText. It is for sentences that Reword
// cannot convert.
func ChooseWording(ctx context.Context, schoolText, familyText string) string {
	if GetLayoutData(ctx).School.IsFamily() {
		return familyText
	}
	return schoolText
}
