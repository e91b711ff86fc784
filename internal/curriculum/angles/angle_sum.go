package angles

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// UnknownLabel is the name of the angle that a question asks for.
const UnknownLabel = "y"

// Sum is a set of angles with a known total, from which one angle, or several equal ones, is to be found.
type Sum struct {
	// Subject starts the sentence "... add to 180°": "Angles on a straight line".
	Subject string
	Sizes   []int
	// UnknownIndexes are the elements of Sizes that are labelled UnknownLabel.
	UnknownIndexes []int
	// Draw returns the figure with a mark on each angle.
	Draw func(marks []Mark) diagram.Source
	// TotalLine and TotalDiagram, if set, derive the total in the first line of the solution.
	TotalLine    string
	TotalDiagram diagram.Source
}

// Mark is how one angle is drawn. A right angle with no Label has a square.
type Mark struct {
	Label string
	Tone  diagram.Tone
}

// sumStage is a line of the worked solution of a Sum.
type sumStage int

const (
	askedStage sumStage = iota
	totalStage
	knownStage
	remainderStage
	solvedStage
)

func addSizes(sizes []int) (total int) {
	for _, size := range sizes {
		total += size
	}
	return total
}

func (s Sum) listKnownSizes() (sizes []int) {
	for index, size := range s.Sizes {
		if !slices.Contains(s.UnknownIndexes, index) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func (s Sum) drawStage(stage sumStage) diagram.Source {
	marks := make([]Mark, len(s.Sizes))
	for index, size := range s.Sizes {
		isUnknown, mark := slices.Contains(s.UnknownIndexes, index), Mark{generator.FormatDegrees(size), diagram.Primary}
		switch {
		case isUnknown && stage < solvedStage:
			mark = Mark{UnknownLabel, diagram.Secondary}
		case size == rightAngle && stage < knownStage:
			mark.Label = ""
		}
		if stage == totalStage || stage == knownStage && !isUnknown || stage >= remainderStage && isUnknown {
			mark.Tone = diagram.Highlighted
		}
		marks[index] = mark
	}
	return s.Draw(marks)
}

// Generate drafts the question, with help that subtracts the known angles from the total. It returns nil if the unknown
// is a right angle or equals a known one.
func (s Sum) Generate(g *generator.Sampler, prompt string) *generator.Draft {
	known, degrees, unknownCount := s.listKnownSizes(), s.Sizes[s.UnknownIndexes[0]], len(s.UnknownIndexes)
	if degrees == rightAngle || slices.Contains(known, degrees) {
		return nil
	}
	total, knownSum, subject := addSizes(s.Sizes), addSizes(known), strings.ToLower(s.Subject[:1])+s.Subject[1:]
	d := s.addBuggyAnswers(g.NewAngle(degrees, "%s", prompt), subject).SetDiagram(s.drawStage(askedStage)).
		SetHint("Think what the %s add to. Then take away %s.", subject, english.FormatList(formatSizes(known)...)).
		SetAngleScaffold(total, "What do the %s add to?", subject)
	if s.TotalLine == "" {
		d.AddSolutionLine("%s add to {%d}°.", s.Subject, total).IllustrateLine(s.drawStage(totalStage))
	} else {
		d.AddSolutionLine("%s", s.TotalLine).IllustrateLine(s.TotalDiagram)
	}
	if len(known) > 1 {
		d.AddSolutionLine("Add the known angles: %s = {%d}°.", formatAddition(known), knownSum).IllustrateLine(s.drawStage(knownStage))
	}
	if unknownCount == 1 {
		d.AddSolutionLine("So %s = %d° − %d° = {%d}°.", UnknownLabel, total, knownSum, degrees)
	} else {
		d.AddSolutionLine("That leaves %d° − %d° = {%d}° for %d equal angles.", total, knownSum, total-knownSum, unknownCount).IllustrateLine(s.drawStage(remainderStage)).
			AddSolutionLine("So %s = %d° ÷ %d = {%d}°.", UnknownLabel, total-knownSum, unknownCount, degrees)
	}
	return d.IllustrateLine(s.drawStage(solvedStage))
}

func (s Sum) addBuggyAnswers(d *generator.Draft, subject string) *generator.Draft {
	known, total, unknownCount := s.listKnownSizes(), addSizes(s.Sizes), len(s.UnknownIndexes)
	knownSum := addSizes(known)
	if remainder := confuseTotal(total) - knownSum; remainder > 0 && remainder%unknownCount == 0 {
		d.AddBuggyAnswer(UsesOtherTotal, generator.FormatDegrees(remainder/unknownCount)).
			SetFeedback(UsesOtherTotal, "That makes the total %d°. Check what the %s add to.", confuseTotal(total), subject)
	}
	if remainder := total - sumWithoutRightAngles(known); slices.Contains(known, rightAngle) && remainder%unknownCount == 0 {
		d.AddBuggyAnswer(SkipsRightAngle, generator.FormatDegrees(remainder/unknownCount)).
			SetFeedback(SkipsRightAngle, "The small square is an angle too. It stands for 90°, so count it with the known angles.")
	}
	return d
}

// sampleSizes returns count multiples of step, each at least minSize, that add to total.
func sampleSizes(g *generator.Sampler, total, count, minSize, step int) []int {
	sizes := make([]int, count)
	for index := range count - 1 {
		remainingCount := count - index
		sizes[index] = sampleMultiple(g, minSize, min(total-minSize*(remainingCount-1), 2*total/remainingCount-minSize), step)
		total -= sizes[index]
	}
	sizes[count-1] = total
	return g.Shuffle(sizes...)
}

// SampleSizes returns count angles of at least minSize that add to total, in steps that get finer with the level. If
// hasRightAngle is set, one of them is a right angle.
func SampleSizes(g *generator.Sampler, total, count, minSize int, hasRightAngle bool) []int {
	step := g.SelectByLevel(10, 5, 1)
	if !hasRightAngle {
		return sampleSizes(g, total, count, minSize, step)
	}
	return g.Shuffle(append(sampleSizes(g, total-rightAngle, count-1, minSize, step), rightAngle)...)
}

func formatAddition(sizes []int) string { return strings.Join(formatSizes(sizes), " + ") }

// sampleAngleSets returns four sets of count angles, and each as an option. The first adds to a straight angle, the second
// to a full turn, and the others to a little more and a little less than the first.
func sampleAngleSets(g *generator.Sampler, count, minSize int) (sets [][]int, options []string) {
	for index, total := range []int{straightAngle, fullTurn, straightAngle + g.Pick(10, 20), straightAngle - g.Pick(10, 20)} {
		sets = append(sets, SampleSizes(g, total, count, max(minSize, total/count-35), false))
		options = append(options, english.FormatList(formatSizes(sets[index])...))
	}
	return sets, options
}
