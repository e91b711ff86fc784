package diagram

import (
	"fmt"
	"slices"
	"strings"
)

// DataCards is a Figure of raw data: a card for each value, in reading order.
type DataCards struct {
	Items   []string `json:"items"`
	Marked  []int    `json:"marked,omitempty"`
	Crossed []int    `json:"crossed,omitempty"`
	// IsPictorial draws each item as its icon.
	IsPictorial bool `json:"pictures,omitzero"`
	// Note is a line below the cards, such as a calculation.
	Note string `json:"note,omitempty"`
}

const maxDataCardCount = 30

// NewDataCards returns a card for each of items.
func NewDataCards(items ...string) *DataCards { return &DataCards{Items: items} }

// NewNumberCards returns a card for each of values.
func NewNumberCards(values ...int) *DataCards { return NewDataCards(formatNumbers(values...)...) }

// AsPictures returns a copy of c that draws each item as its icon: see FindIcon.
func (c DataCards) AsPictures() *DataCards {
	c.IsPictorial = true
	return &c
}

// Mark returns a copy of c in which only the cards at indexes are highlighted.
func (c DataCards) Mark(indexes ...int) *DataCards {
	c.Marked = indexes
	return &c
}

// CrossOut returns a copy of c in which only the cards at indexes are crossed out.
func (c DataCards) CrossOut(indexes ...int) *DataCards {
	c.Crossed = indexes
	return &c
}

// WithNote returns a copy of c with the formatted line below its cards.
func (c DataCards) WithNote(format string, args ...any) *DataCards {
	c.Note = fmt.Sprintf(format, args...)
	return &c
}

// FindTone returns the tone of the card at index.
func (c *DataCards) FindTone(index int) Tone { return findDataTone(index, c.Marked, c.Crossed) }

func findDataTone(index int, marked, crossed []int) Tone {
	switch {
	case slices.Contains(marked, index):
		return Highlighted
	case slices.Contains(crossed, index):
		return Removed
	}
	return Blank
}

// ToDiagram implements Source.
func (c *DataCards) ToDiagram() Diagram { return New(c) }

// Describe implements Figure.
func (c *DataCards) Describe() string {
	items := make([]string, len(c.Items))
	for index, label := range c.Items {
		items[index] = describeTonedLabel(label, c.FindTone(index))
	}
	text := "Cards that show: " + strings.Join(items, "; ") + "."
	if c.Note != "" {
		text += " Below them: " + describeLabel(c.Note) + "."
	}
	return text
}

// Validate implements Figure. An equation in Note must be true.
func (c *DataCards) Validate() error {
	if len(c.Items) == 0 || c.IsPictorial && !haveIcons(c.Items) {
		return fmt.Errorf("data cards: Items = %q, expected at least one, and icons for all if IsPictorial", c.Items)
	}
	if err := validateDataIndexes("data cards", len(c.Items), c.Marked, c.Crossed); err != nil || !strings.Contains(c.Note, "=") {
		return err
	}
	return validateEqual(c.Note)
}

// ComputeValue returns "", because a data set is not a number.
func (c *DataCards) ComputeValue() string { return "" }

// Layout implements Figure.
func (c *DataCards) Layout() Layout {
	return Layout{Labels: c.Items, IsTooLarge: len(c.Items) > maxDataCardCount || hasLongLabel(maxDataNameLength, c.Items...) || hasLongLabel(maxGraphTitleLength, c.Note)}
}
