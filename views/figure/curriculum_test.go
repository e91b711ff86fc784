package figure

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestGeneratedDiagramsAreLegible(t *testing.T) {
	for _, skill := range curriculum.Builtin().Skills() {
		t.Run(string(skill.ID), func(t *testing.T) {
			t.Parallel()
			for _, d := range sampleDiagrams(skill) {
				if err := validateDiagramLabels(d); err != nil {
					t.Fatalf("%v in: %s", err, d.Describe())
				}
			}
		})
	}
}

// sampleDiagrams returns the diagrams of seeded questions and lessons of skill. Some elements are nil.
func sampleDiagrams(skill *item.Skill) (diagrams []*diagram.Diagram) {
	const questionCount, lessonCount = 150, 15
	random := rand.New(rand.NewPCG(1, 1))
	for index := range questionCount {
		q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
		diagrams = append(append(diagrams, q.Body.Diagram), q.HelpDiagrams.List()...)
	}
	for seed := range uint64(lessonCount) {
		for _, screen := range skill.GenerateSeededLesson(seed).ListScreens() {
			if diagrams = append(diagrams, screen.Diagram); screen.Step == nil {
				continue
			}
			for _, view := range screen.Step.Views {
				diagrams = append(diagrams, view.Diagram)
			}
			if screen.Step.Question != nil {
				diagrams = append(diagrams, screen.Step.Question.Body.Diagram)
			}
		}
	}
	return diagrams
}

// validateDiagramLabels applies validateLabels to d, or to each of its panels, if it is laid out as a drawing.
func validateDiagramLabels(d *diagram.Diagram) error {
	if d == nil {
		return nil
	}
	if d.Composite != nil {
		for index, panel := range d.Composite.Panels {
			if err := validateDiagramLabels(&panel.Diagram); err != nil {
				return fmt.Errorf("panel %d: %w", index, err)
			}
		}
	}
	if laidOut, isDrawing := renderFigure(d).(*drawing); isDrawing {
		return validateLabels(laidOut)
	}
	return nil
}
