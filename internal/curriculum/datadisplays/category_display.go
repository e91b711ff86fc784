package datadisplays

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// categoryDisplay is data in one kind of display, with what the questions that all displays share need to know of it.
type categoryDisplay struct {
	categoryData
	// illustrate returns the display with the counts at indexes worked out.
	illustrate func(indexes ...int) diagram.Source
	// formatReading returns a solution line that reads the count at index, which is its blank.
	formatReading func(index int) string
	misreadings   []misreading
}

// misreading is what a misconception makes of each count in a display.
type misreading struct {
	id       item.MisconceptionID
	read     func(count int) int
	feedback string
}

// addMisreadings adds, for each misreading, the answer that compute gives from the misread counts.
func (c categoryDisplay) addMisreadings(d *generator.Draft, compute func(counts []int) int) *generator.Draft {
	for _, rule := range c.misreadings {
		misread := make([]int, len(c.counts))
		for index, count := range c.counts {
			misread[index] = rule.read(count)
		}
		if result := compute(misread); result > 0 && !slices.Equal(misread, c.counts) {
			d.AddBuggyAnswer(rule.id, generator.FormatWholeNumber(result)).SetFeedback(rule.id, "%s", rule.feedback)
		}
	}
	return d
}

// newReading starts the question that asks for the count at index.
func (c categoryDisplay) newReading(g *generator.Sampler, index int) *generator.Draft {
	d := g.NewTyped(generator.FormatWholeNumber(c.counts[index]), "%s", c.formatCountQuestion(index)).SetDiagram(c.illustrate())
	return c.addMisreadings(d, func(counts []int) int { return counts[index] })
}

// sampleIndex returns the index of one of the counts.
func (c categoryData) sampleIndex(g *generator.Sampler) int { return g.SampleInt(0, len(c.counts)-1) }

// samplePair returns the indexes of two counts, the larger first.
func (c categoryData) samplePair(g *generator.Sampler) (larger, smaller int) {
	pair := g.SampleDistinct(2, 0, len(c.counts)-1)
	if c.counts[pair[0]] < c.counts[pair[1]] {
		return pair[1], pair[0]
	}
	return pair[0], pair[1]
}

func (t topic) formatDifferenceQuestion(larger, smaller int) string {
	other := t.formatName(smaller)
	if words := strings.Fields(t.verb); len(words) > 1 { // The last word is a preposition: "came by train than by tram".
		other = words[len(words)-1] + " " + other
	}
	return fmt.Sprintf("How many more %s than %s?", t.formatCounted(larger), other)
}

func (c categoryDisplay) generateDifference(g *generator.Sampler) *generator.Draft {
	larger, smaller := c.samplePair(g)
	high, low := c.counts[larger], c.counts[smaller]
	d := g.NewTyped(generator.FormatWholeNumber(high-low), "%s", c.formatDifferenceQuestion(larger, smaller)).SetDiagram(c.illustrate())
	return c.addMisreadings(d, func(counts []int) int { return counts[larger] - counts[smaller] }).
		AddBuggyAnswer(MoreIsLargerCount, generator.FormatWholeNumber(computeMoreAsLarger(high, low))).
		SetFeedback(MoreIsLargerCount, "%d is the whole count for %s. Find the gap between that and %s.", high, c.formatName(larger), c.formatName(smaller)).
		SetHint("The count for %s is %d. Find the count for %s, then the gap.", c.formatName(larger), high, c.formatName(smaller)).IllustrateHint(c.illustrate(larger)).
		SetScaffold(generator.FormatWholeNumber(low), "%s", c.formatCountQuestion(smaller)).
		AddSolutionLine("%s", c.formatReading(larger)).IllustrateLine(c.illustrate(larger)).
		AddSolutionLine("%s", c.formatReading(smaller)).IllustrateLine(c.illustrate(larger, smaller)).
		AddSolutionLine("Find the gap: %d − %d = {%d} more.", high, low, high-low)
}

func (c categoryDisplay) generateTotal(g *generator.Sampler) *generator.Draft {
	total, last, prompt := dataset.SumValues(c.counts), len(c.counts)-1, "How many altogether?"
	if c.unit != "" {
		prompt = fmt.Sprintf("How many %s are shown altogether?", c.unit)
	}
	return c.addMisreadings(g.NewTyped(generator.FormatWholeNumber(total), "%s", prompt).SetDiagram(c.illustrate()), dataset.SumValues).
		AddBuggyAnswer(CountsCategories, generator.FormatWholeNumber(countCategories(c.counts))).
		SetFeedback(CountsCategories, "There are %d groups, but each has its own count. Add the counts.", len(c.counts)).
		SetHint("The count for %s is %d. Find the others, then add them all.", c.formatName(0), c.counts[0]).IllustrateHint(c.illustrate(0)).
		SetScaffold(generator.FormatWholeNumber(c.counts[1]), "%s", c.formatCountQuestion(1)).
		AddSolutionLine("%s", c.formatReading(0)).IllustrateLine(c.illustrate(0)).
		AddSolutionLine("The others are %s.", english.FormatList(append(dataset.FormatValues(c.counts[1:last], 0), fmt.Sprintf("{%d}", c.counts[last]))...)).
		IllustrateLine(c.illustrate(c.listIndexes()...)).
		AddSolutionLine("Add them all: %s = {%d}.", dataset.FormatSum(c.counts), total)
}

// generateMismatch asks for the one name whose count in c differs from that in the display that buildCopy returns.
func (c categoryDisplay) generateMismatch(g *generator.Sampler, buildCopy func(categoryData) categoryDisplay, prompt string) *generator.Draft {
	index, example := c.sampleIndex(g), c.sampleIndex(g)
	changed := c.counts[index] + g.Pick(-1, 1)
	if changed < 1 || example == index {
		return nil
	}
	other := buildCopy(c.withCount(index, changed))
	return g.NewChoice(dataset.ListOptionsFirst(c.names, index), "%s", prompt).SetDiagram(diagram.NewStack(c.illustrate(), other.illustrate())).
		SetHint("Both show %d for %s. Check the others, one at a time.", c.counts[example], c.formatName(example)).
		IllustrateHint(diagram.NewStack(c.illustrate(example), other.illustrate(example))).
		SetScaffold(generator.FormatWholeNumber(c.counts[index]), "Look at the top picture. %s", c.formatCountQuestion(index)).
		AddSolutionLine("Check each group. The top picture shows {%d} for %s.", c.counts[index], c.formatName(index)).IllustrateLine(diagram.NewStack(c.illustrate(index), other.illustrate())).
		AddSolutionLine("The one below shows {%d}.", changed).IllustrateLine(diagram.NewStack(c.illustrate(index), other.illustrate(index))).
		AddSolutionLine("So the %s do not match.", c.formatName(index))
}

// sampleStatement returns a comparison of two counts, which is true if isTrue is set. A false one may be the buggy
// answer of MoreIsLargerCount.
func (c categoryData) sampleStatement(g *generator.Sampler, isTrue bool) string {
	larger, smaller := c.samplePair(g)
	high, low, offset := c.counts[larger], c.counts[smaller], 0
	if !isTrue {
		offset = g.Pick(1, 2, low)
	}
	switch g.SampleInt(0, g.Level) {
	case 0:
		if !isTrue {
			larger, smaller = smaller, larger
		}
		return g.Pick(fmt.Sprintf("%s has more than %s", c.names[larger], c.names[smaller]), fmt.Sprintf("%s has fewer than %s", c.names[smaller], c.names[larger]))
	case 1:
		return fmt.Sprintf("%s has exactly %d", c.names[smaller], low+min(offset, 1))
	case 2:
		return fmt.Sprintf("%s has %d more than %s", c.names[larger], high-low+offset, c.names[smaller])
	}
	return fmt.Sprintf("%s and %s have %d altogether", c.names[min(larger, smaller)], c.names[max(larger, smaller)], high+low+min(offset, 2))
}

func (c categoryDisplay) generateStatements(g *generator.Sampler) *generator.Draft {
	correct := []string{c.sampleStatement(g, true), c.sampleStatement(g, true)}
	incorrect := []string{c.sampleStatement(g, false), c.sampleStatement(g, false)}
	if g.Level > 1 {
		incorrect = append(incorrect, c.sampleStatement(g, false))
	}
	return g.NewSelectAll(correct, incorrect, "Tick all the true statements.").SetDiagram(c.illustrate()).
		SetHint("Write down each count first. %s has %d.", c.names[0], c.counts[0]).IllustrateHint(c.illustrate(0)).
		SetScaffold(generator.FormatWholeNumber(c.counts[1]), "%s", c.formatCountQuestion(1)).
		AddSolutionLine("%s", c.formatReading(0)).IllustrateLine(c.illustrate(0)).
		AddSolutionLine("The others are %s. Test each statement with these numbers.", dataset.FormatList(c.counts[1:])).IllustrateLine(c.illustrate(c.listIndexes()...)).
		AddSolutionLine("Two are true. %s. %s.", correct[0], correct[1])
}

// contrastDifference adds the lesson section that refutes MoreIsLargerCount.
func (c categoryDisplay) contrastDifference(l *generator.LessonDraft) {
	larger, smaller := slices.Index(c.counts, slices.Max(c.counts)), slices.Index(c.counts, slices.Min(c.counts))
	high, low := c.counts[larger], c.counts[smaller]
	l.AddMisconception(MoreIsLargerCount, "%s", c.formatDifferenceQuestion(larger, smaller)).
		Contrast(
			generator.NewClaim(c.illustrate(larger, smaller), "I found the gap. It is %d.", high-low),
			generator.NewClaim(c.illustrate(larger), "I counted %s. It is %d.", c.formatName(larger), high)).
		AddLine("The first %d match up. Only the extra ones are more.", low).
		AddLine("%d − %d = %d more.", high, low, high-low)
}
