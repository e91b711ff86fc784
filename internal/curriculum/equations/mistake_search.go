package equations

import (
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
)

// listMistakenLines returns a solution of e that goes wrong at the step at errorIndex and is consistent afterwards. It
// returns nil if there is no such step, or if the sampled misconception does not lead to another whole solution.
func (e linearEquation) listMistakenLines(g *generator.Sampler, errorIndex int) (lines []string) {
	s, next, alternatives, isLast := e.takeStep()
	for range errorIndex {
		if isLast || next.isSolved() {
			return nil
		}
		lines = append(lines, s.result.String())
		s, next, alternatives, isLast = next.takeStep()
	}
	if isLast {
		return append(lines, g.Pick(s.errors...).result.String())
	}
	incorrect := g.Pick(alternatives...).result
	if numerator, denominator := incorrect.computeSolution(); denominator == 0 || numerator%denominator != 0 {
		return nil
	}
	lines = append(lines, incorrect.toLine().String())
	for _, later := range incorrect.listSteps() {
		lines = append(lines, later.result.String())
	}
	return lines
}

// sampleMistakeSearch returns a working of lineCount lines. It retries sample for one line, so that each is equally
// often the key.
func sampleMistakeSearch(g *generator.Sampler, sample func(*generator.Sampler) linearEquation, lineCount int) *generator.Draft {
	const maxAttemptCount = 40
	errorIndex := g.SampleInt(0, lineCount-1)
	for range maxAttemptCount {
		e := sample(g)
		lines := e.listMistakenLines(g, errorIndex)
		if len(lines) != lineCount || symbolic.AreEquivalent(lines[errorIndex], e.toLine().String()) {
			continue
		}
		w := e.buildWorking()
		d := w.setFirstStepScaffold(g.NewMistakeSearch(errorIndex, lines...).SetDisplay("%s", w.problem)).
			SetHint("Solve %s yourself, and compare your working line by line.", w.problem)
		w.steps = w.steps[:errorIndex+1]
		return w.explainSteps(d).AddSolutionLine("%s has %s instead, so it is the first to go wrong.", d.Key(), lines[errorIndex])
	}
	return nil
}
