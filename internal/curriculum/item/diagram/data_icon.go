package diagram

import (
	"slices"
	"strings"
)

// Icon names a small picture in a display of data. views/figure has the outline of each.
type Icon string

// The icons that stand for any item in a Pictograph. Both can be cut in quarters.
const (
	CircleIcon Icon = "circle"
	SquareIcon Icon = "square"
)

var dataIcons = []Icon{
	CircleIcon, SquareIcon, "triangle", "star", "heart", "apple", "banana", "pear", "cherry", "car", "bus", "boat", "truck",
	"cat", "fish", "bird", "rabbit", "leaf", "flower", "tree", "shell", "kite", "ball", "drum", "book",
}

// ListIcons returns every Icon.
func ListIcons() []Icon { return slices.Clone(dataIcons) }

// FindIcon returns the icon that name refers to, in either number and any case, or "" if there is none.
func FindIcon(name string) Icon {
	name = strings.ToLower(name)
	for _, singular := range []string{name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es"), strings.Replace(name, "ies", "y", 1), strings.Replace(name, "ves", "f", 1)} {
		if slices.Contains(dataIcons, Icon(singular)) {
			return Icon(singular)
		}
	}
	return ""
}

func haveIcons(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return FindIcon(name) == "" })
}

// describeRepeated lists word count times, so that the counting is still to do.
func describeRepeated(word string, count int) string {
	if count <= 0 {
		return "empty"
	}
	return strings.Repeat(word+", ", count-1) + word
}
