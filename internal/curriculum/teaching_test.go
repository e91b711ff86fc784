package curriculum

import (
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
)

// proportion counts the samples that have a property.
type proportion struct{ matchCount, sampleCount int }

func (p *proportion) add(isMatch bool) {
	p.sampleCount++
	if isMatch {
		p.matchCount++
	}
}

func (p proportion) percentage() float64 { return 100 * float64(p.matchCount) / float64(p.sampleCount) }

func TestQuestionsHaveModelsAndHintsUseTheirNumbers(t *testing.T) {
	t.Parallel()
	const samplesPerLevel = 40
	var earlyDiagrams, hintNumbers, solutionDiagrams proportion
	for _, skill := range Builtin().Skills() {
		random := rand.New(rand.NewPCG(5, 0))
		for index := range samplesPerLevel * item.MaxLevel {
			q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
			hintNumbers.add(contenttest.UsesQuestionNumbers(q))
			solutionDiagrams.add(len(q.HelpDiagrams.SolutionLines) > 0)
			if q.Level == 1 && skill.Year <= 5 {
				earlyDiagrams.add(q.Body.Diagram != nil)
			}
		}
	}
	for _, check := range []struct {
		name          string
		actual        proportion
		minPercentage float64
	}{
		{"level 1 questions up to Year 5 with a diagram", earlyDiagrams, 60},
		{"hints with a number from the question", hintNumbers, 75},
		{"worked solutions with diagrams", solutionDiagrams, 75},
	} {
		t.Logf("%s: %.1f%% of %d", check.name, check.actual.percentage(), check.actual.sampleCount)
		if check.actual.percentage() < check.minPercentage {
			t.Errorf("%s: %.1f%%, expected at least %.0f%%", check.name, check.actual.percentage(), check.minPercentage)
		}
	}
}

func TestTextForAdultsAndRemediationsUsesCorrectTerms(t *testing.T) {
	for _, skill := range Builtin().Skills() {
		texts := []string{skill.Name, skill.Description, skill.HomeActivity}
		for _, part := range skill.Parts {
			texts = append(texts, part.Name)
		}
		if err := contenttest.ValidateTerminology(texts...); err != nil {
			t.Errorf("%s: %v", skill.ID, err)
		}
	}
	for _, m := range listBuiltinMisconceptions() {
		// Name, ParentDescription and a character's Steps state the faulty rule, so they may use its wording.
		texts := []string{m.DefaultFeedback}
		for _, example := range m.Examples {
			texts = append(append(texts, example.Explanation), example.WorkedSolution...)
		}
		if err := contenttest.ValidateTerminology(texts...); err != nil {
			t.Errorf("%s: %v", m.ID, err)
		}
	}
}
