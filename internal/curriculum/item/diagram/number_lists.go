package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// NumberLists is a Figure of named lists of numbers, one above another.
type NumberLists struct {
	Lists []NumberList `json:"lists"`
	// Tones override the tone of a number in every list, in order.
	Tones []NumberTone `json:"tones,omitempty"`
}

// NumberList is one list of NumberLists.
type NumberList struct {
	Name    string `json:"name"`
	Numbers []int  `json:"numbers"`
	// HiddenCount is the number of final numbers that are not drawn. Their space is reserved.
	HiddenCount int `json:"hidden,omitzero"`
}

// NumberTone is the tone of a number in NumberLists.
type NumberTone struct {
	Number int  `json:"number"`
	Tone   Tone `json:"tone,omitempty"`
}

const maxListCount, maxListLength, maxListNameLength, maxListNumberLength = 3, 16, 30, 4

// NewNumberList returns one list.
func NewNumberList(name string, numbers ...int) *NumberLists {
	return NumberLists{}.AddList(name, numbers...)
}

// AddList returns a copy of l with another list beneath.
func (l NumberLists) AddList(name string, numbers ...int) *NumberLists {
	l.Lists = appendCopy(l.Lists, NumberList{Name: name, Numbers: slices.Clone(numbers)})
	return &l
}

// RevealNumbers returns a copy of l in which the list at listIndex shows only its first count numbers.
func (l NumberLists) RevealNumbers(listIndex, count int) *NumberLists {
	l.Lists = updateCopy(l.Lists, listIndex, func(list *NumberList) { list.HiddenCount = max(len(list.Numbers)-count, 0) })
	return &l
}

// WithTone returns a copy of l with tone on numbers in every list.
func (l NumberLists) WithTone(tone Tone, numbers ...int) *NumberLists {
	for _, number := range numbers {
		l.Tones = appendCopy(l.Tones, NumberTone{number, tone})
	}
	return &l
}

// MarkCommon returns a copy of l with Primary on the numbers that every list shows.
func (l NumberLists) MarkCommon() *NumberLists {
	return l.WithTone(Primary, slices.DeleteFunc(slices.Clone(l.Lists[0].ListVisible()), func(number int) bool {
		return slices.ContainsFunc(l.Lists, func(list NumberList) bool { return !slices.Contains(list.ListVisible(), number) })
	})...)
}

// ListVisible returns the numbers that are drawn.
func (l NumberList) ListVisible() []int {
	return l.Numbers[:len(l.Numbers)-min(max(l.HiddenCount, 0), len(l.Numbers))]
}

// FindTone returns the tone of number.
func (l *NumberLists) FindTone(number int) (tone Tone) {
	for _, candidate := range l.Tones {
		if candidate.Number == number {
			tone = candidate.Tone
		}
	}
	return tone
}

// ToDiagram implements Source.
func (l *NumberLists) ToDiagram() Diagram { return New(l) }

// Describe implements Figure.
func (l *NumberLists) Describe() string {
	var sentences []string
	for _, list := range l.Lists {
		labels := formatNumbers(list.ListVisible()...)
		for index := range labels {
			if tone := l.FindTone(list.Numbers[index]); tone != Blank {
				labels[index] += " " + describeTone(tone)
			}
		}
		sentences = append(sentences, fmt.Sprintf("%s: %s.", cmp.Or(list.Name, "A list"), describeLabels(labels)))
	}
	return strings.Join(sentences, " ")
}

// Validate implements Figure. Each list must agree with its name.
func (l *NumberLists) Validate() error {
	if len(l.Lists) == 0 || slices.ContainsFunc(l.Lists, func(list NumberList) bool { return len(list.Numbers) == 0 }) {
		return fmt.Errorf("number lists: Lists = %+v, expected at least one list, and a number in each", l.Lists)
	}
	var errs []error
	for _, list := range l.Lists {
		errs = append(errs, validateMembers(list.Name, slices.DeleteFunc(slices.Clone(list.Numbers), func(number int) bool { return l.FindTone(number) == Removed })))
	}
	return errors.Join(errs...)
}

// ComputeValue returns "", because a list is not a number.
func (l *NumberLists) ComputeValue() string { return "" }

// Layout implements Figure.
func (l *NumberLists) Layout() Layout {
	layout := Layout{IsTooLarge: len(l.Lists) > maxListCount}
	for _, list := range l.Lists {
		layout.Labels = append(layout.Labels, formatNumbers(list.ListVisible()...)...)
		layout.IsTooLarge = layout.IsTooLarge || len(list.Numbers) > maxListLength || hasLongLabel(maxListNameLength, list.Name) ||
			hasLongLabel(maxListNumberLength, formatNumbers(list.Numbers...)...)
	}
	return layout
}
