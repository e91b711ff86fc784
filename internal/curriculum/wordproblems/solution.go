package wordproblems

import (
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// stage is the number of solution lines that a diagram follows. Stage 0 is the question's model.
type stage int

// selectLabel returns labels[s], or the last element if s is out of range.
func (s stage) selectLabel(labels ...string) string { return labels[min(int(s), len(labels)-1)] }

// revealAt returns label from stage start on, and diagram.Unknown before it.
func (s stage) revealAt(start stage, label string) string {
	if s < start {
		return diagram.Unknown
	}
	return label
}

// highlightAt returns diagram.Highlighted if s is target, and otherwise tone.
func (s stage) highlightAt(target stage, tone diagram.Tone) diagram.Tone {
	if s == target {
		return diagram.Highlighted
	}
	return tone
}

// setSolution sets draw(0) as the model of d, and adds each of lines with the diagram of its stage. An empty line skips
// its stage.
func setSolution(d *generator.Draft, draw func(stage) diagram.Source, lines ...string) *generator.Draft {
	for index, line := range lines {
		if line != "" {
			d.AddSolutionLine("%s", line).IllustrateLine(draw(stage(index + 1)))
		}
	}
	return d.SetModel(draw(0))
}

// markBlank returns a number or an amount of money as a solution line's blank, with "$" or "c" outside the braces.
func markBlank(amount string) string {
	number := strings.Trim(amount, "$c")
	return strings.Replace(amount, number, "{"+number+"}", 1)
}

// addGroups adds two segments that total groupCount × groupSize to the last row of m. Unless isCounted, only the first
// group is drawn, so that the model does not show groupCount.
func addGroups(m *diagram.BarModel, groupCount, groupSize int, label string, isCounted bool) *diagram.BarModel {
	if !isCounted {
		return m.AddPart(groupSize, label, diagram.Primary).AddPart((groupCount-1)*groupSize, "…", diagram.Blank)
	}
	return m.AddUnits(groupCount, groupSize, label, diagram.Primary).AddUnits(0, groupSize, "", diagram.Blank)
}

// setCalculationScaffold asks which of calculations, the correct one first, gives the value that description names. It
// is for a first step whose result is a buggy answer or the key, and so cannot be a typed scaffold's key.
func setCalculationScaffold(d *generator.Draft, description string, calculations ...string) *generator.Draft {
	return d.SetChoiceScaffold(calculations, "Which calculation gives %s?", description)
}

// setFirstStep makes intermediate the buggy answer of StopsEarly, and its calculation the scaffold's key.
func setFirstStep(d *generator.Draft, intermediate, description string, calculations ...string) *generator.Draft {
	return setCalculationScaffold(addStopsEarlyAnswer(d, intermediate, description), description, calculations...)
}

// listCalculations returns "left operator right" for each of operators.
func listCalculations(left, right string, operators ...string) []string {
	calculations := make([]string, len(operators))
	for index, operator := range operators {
		calculations[index] = left + " " + operator + " " + right
	}
	return calculations
}

// addStopsEarlyAnswer adds intermediate as the buggy answer of StopsEarly. description tells the pupil what that value
// is.
func addStopsEarlyAnswer(d *generator.Draft, intermediate, description string) *generator.Draft {
	return d.AddBuggyAnswer(StopsEarly, intermediate).
		SetFeedback(StopsEarly, "%s is %s. Read the question again: what is still to do?", intermediate, description)
}
