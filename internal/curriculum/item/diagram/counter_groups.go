package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// CounterGroups is a Figure of counters on plates, with loose counters below them. It may have only one or the other.
type CounterGroups struct {
	Groups []CounterGroup `json:"groups,omitempty"`
	Loose  Runs           `json:"loose,omitempty"`
	// Capacity is the number of counters for which every plate has room, if that is more than any holds.
	Capacity int `json:"room,omitzero"`
}

// CounterGroup is one plate of CounterGroups.
type CounterGroup struct {
	Counters Runs   `json:"counters,omitempty"`
	Label    string `json:"label,omitempty"`
}

const maxPlateCount, maxPlateCapacity, maxLooseCounterCount, maxCounterCount, maxPlateLabelLength = 12, 25, 60, 144, 8

// NewGroups returns groupCount plates of groupSize counters.
func NewGroups(groupCount, groupSize int) CounterGroups {
	return CounterGroups{Groups: slices.Repeat([]CounterGroup{{Counters: newRuns(groupSize)}}, groupCount)}
}

// NewSharing returns total counters part of the way through being shared: each of groupCount plates has dealtCount,
// and the rest are loose. The plates have the same size for every dealtCount.
func NewSharing(total, groupCount, dealtCount int) CounterGroups {
	groups := NewGroups(groupCount, dealtCount)
	groups.Loose, groups.Capacity = newRuns(total-groupCount*dealtCount), total/groupCount
	return groups
}

// NewCounters returns loose counters, with a different tone for each of counts.
func NewCounters(counts ...int) CounterGroups { return CounterGroups{Loose: newRuns(counts...)} }

// NewFractionOfSet returns total loose counters, of which shadedCount are shaded and the rest are blank.
func NewFractionOfSet(shadedCount, total int) CounterGroups {
	return CounterGroups{Loose: newRuns(shadedCount).add(total-shadedCount, Blank)}
}

// NewGroupsOf returns groupCount plates that each hold a different tone for each of counts, as for a ratio.
func NewGroupsOf(groupCount int, counts ...int) CounterGroups {
	return CounterGroups{Groups: slices.Repeat([]CounterGroup{{Counters: newRuns(counts...)}}, groupCount)}
}

// AddLoose appends count loose counters.
func (c CounterGroups) AddLoose(count int, tone Tone) CounterGroups {
	c.Loose = c.Loose.add(count, tone)
	return c
}

// WithLooseTone gives tone to the last count loose counters that are not removed.
func (c CounterGroups) WithLooseTone(tone Tone, count int) CounterGroups {
	c.Loose = c.Loose.setLastTone(count, tone)
	return c
}

// WithTone gives tone to the counters on count plates, starting at index start.
func (c CounterGroups) WithTone(tone Tone, start, count int) CounterGroups {
	c.Groups = slices.Clone(c.Groups)
	for index := range count {
		group := &c.Groups[start+index]
		group.Counters = Runs{}.add(group.Counters.Count(), tone)
	}
	return c
}

// WithLabels sets the captions of the first plates.
func (c CounterGroups) WithLabels(labels ...string) CounterGroups {
	c.Groups = slices.Clone(c.Groups)
	for index, label := range labels {
		c.Groups[index].Label = label
	}
	return c
}

// ComputeCapacity returns the number of counters for which every plate needs room.
func (c *CounterGroups) ComputeCapacity() int {
	capacity := max(c.Capacity, 1)
	for _, group := range c.Groups {
		capacity = max(capacity, group.Counters.Count())
	}
	return capacity
}

// Describe implements Figure. It lists the plates singly, so that they are still to be counted.
func (c *CounterGroups) Describe() string {
	if len(c.Groups) == 0 {
		return "A set of " + c.Loose.describe("counter") + "."
	}
	plates := make([]string, len(c.Groups))
	for index, group := range c.Groups {
		plates[index] = "a plate of " + group.Counters.describe("counter") + describeRowLabel(group.Label)
	}
	text := "Counters on plates: " + strings.Join(plates, "; ") + "."
	if len(c.Loose) > 0 {
		text += " Not on a plate: " + c.Loose.describe("counter") + "."
	}
	return text
}

// Validate implements Figure.
func (c *CounterGroups) Validate() error {
	if len(c.Groups)+len(c.Loose) == 0 {
		return fmt.Errorf("counter groups %+v: expected Groups or Loose", *c)
	}
	err := c.Loose.validate()
	for _, group := range c.Groups {
		err = errors.Join(err, group.Counters.validate())
	}
	return err
}

// ComputeValue returns the number of counters that are not removed or, if some are blank, the fraction that is shaded.
func (c *CounterGroups) ComputeValue() string {
	all := slices.Clone(c.Loose)
	for _, group := range c.Groups {
		all = append(all, group.Counters...)
	}
	if blankCount := all.countTone(Blank); blankCount > 0 {
		return fmt.Sprintf("%d/%d", all.countRemaining()-blankCount, all.countRemaining())
	}
	return strconv.Itoa(all.countRemaining())
}

// Layout implements Figure.
func (c *CounterGroups) Layout() Layout {
	var labels []string
	for _, group := range c.Groups {
		labels = append(labels, group.Label)
	}
	capacity := c.ComputeCapacity()
	isTooLarge := len(c.Groups) > maxPlateCount || capacity > maxPlateCapacity || capacity*len(c.Groups) > maxCounterCount ||
		c.Loose.Count() > maxLooseCounterCount || hasLongLabel(maxPlateLabelLength, labels...)
	return Layout{IsTooLarge: isTooLarge, Labels: labels}
}

// ToDiagram implements Source.
func (c CounterGroups) ToDiagram() Diagram { return New(&c) }
