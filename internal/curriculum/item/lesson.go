package item

import (
	"errors"
	"fmt"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// Lesson teaches one skill. It is stored whole when issued, so its JSON names are a stored format.
type Lesson struct {
	Sections []LessonSection `json:"sections"`
}

// LessonPhase is the purpose of a LessonSection.
type LessonPhase string

// The phases, in the order in which a lesson has them.
const (
	PhaseMeaning       LessonPhase = "meaning"
	PhaseWorkedExample LessonPhase = "example"
	PhaseMisconception LessonPhase = "misconception"
	PhaseFadedExample  LessonPhase = "faded"
)

// LessonSection is one problem, whose solution lines are revealed by its steps.
type LessonSection struct {
	Phase LessonPhase `json:"phase"`
	// Problem stays on the screen throughout the section. It is never an input control.
	Problem ItemBody `json:"problem"`
	// Key is the answer to the Problem of a worked or faded example.
	Key string `json:"key,omitempty"`
	// Misconception is the one that a PhaseMisconception section refutes, if the skill declares it.
	Misconception MisconceptionID `json:"misconception,omitempty"`
	// Lines are shown before the first step.
	Lines []SolutionLine `json:"lines,omitempty"`
	Steps []LessonStep   `json:"steps"`
}

// SolutionLine is a line of working. Its Diagram, if it has one, replaces the diagram on the screen.
type SolutionLine struct {
	Text    string           `json:"text"`
	Diagram *diagram.Diagram `json:"picture,omitempty"`
}

// StepType is the action that a LessonStep asks for.
type StepType string

// The step types.
const (
	// StepReveal asks for a tap.
	StepReveal StepType = "reveal"
	// StepExplore lets the pupil switch a model among its Views.
	StepExplore StepType = "explore"
	// StepAsk asks its Question.
	StepAsk StepType = "ask"
	// StepComplete asks for the □ in its Question's prompt, which is the next line of working.
	StepComplete StepType = "complete"
	// StepContrast shows its two Views side by side. Its Question is a choice of their labels.
	StepContrast StepType = "contrast"
)

// LessonStep is one action of the pupil, and the lines that it reveals.
type LessonStep struct {
	Type StepType `json:"type"`
	// Instruction introduces the Views of a StepExplore.
	Instruction string         `json:"instruction,omitempty"`
	Views       []ModelView    `json:"views,omitempty"`
	Question    *Question      `json:"question,omitempty"`
	Lines       []SolutionLine `json:"lines"`
}

// ModelView is one state of a model.
type ModelView struct {
	// Label names the control that selects the view, or the character who makes its claim.
	Label   string           `json:"label"`
	Text    string           `json:"text"`
	Diagram *diagram.Diagram `json:"picture,omitempty"`
}

// LessonScreen is a lesson at one position. It holds keys, so a page is built from it and never given it.
type LessonScreen struct {
	SectionIndex int
	Section      *LessonSection
	// Lines are those revealed so far. The last NewLineCount were revealed by the previous step.
	Lines        []SolutionLine
	NewLineCount int
	// Diagram is that of the last of Lines to have one, or else the problem's. It may be nil.
	Diagram *diagram.Diagram
	// Step is the pending step. It is nil on a section's last screen, which shows all its lines.
	Step *LessonStep
}

// ListScreens returns a screen for each step, and one for the end of each section.
func (l *Lesson) ListScreens() []LessonScreen {
	screens := make([]LessonScreen, 0, l.CountScreens())
	for sectionIndex := range l.Sections {
		section := &l.Sections[sectionIndex]
		screen := LessonScreen{SectionIndex: sectionIndex, Section: section, Diagram: section.Problem.Diagram}
		screen.revealLines(section.Lines)
		screen.NewLineCount = 0
		for stepIndex := range section.Steps {
			screen.Step = &section.Steps[stepIndex]
			screens = append(screens, screen)
			screen.revealLines(screen.Step.Lines)
		}
		screen.Step = nil
		screens = append(screens, screen)
	}
	return screens
}

func (s *LessonScreen) revealLines(lines []SolutionLine) {
	s.Lines, s.NewLineCount = slices.Concat(s.Lines, lines), len(lines)
	for _, line := range lines {
		if line.Diagram != nil {
			s.Diagram = line.Diagram
		}
	}
}

// FindStep returns the Step of the screen at screenIndex in ListScreens, without building the screens. It is nil if the
// screen has none, or if there is no such screen.
func (l *Lesson) FindStep(screenIndex int) *LessonStep {
	for sectionIndex := range l.Sections {
		steps := l.Sections[sectionIndex].Steps
		if screenIndex >= 0 && screenIndex < len(steps) {
			return &steps[screenIndex]
		}
		screenIndex -= len(steps) + 1
	}
	return nil
}

// CountScreens returns the length of ListScreens.
func (l *Lesson) CountScreens() int { return l.CountSteps() + len(l.Sections) }

// CountSteps returns the number of steps in all sections.
func (l *Lesson) CountSteps() (stepCount int) {
	for _, section := range l.Sections {
		stepCount += len(section.Steps)
	}
	return stepCount
}

// Validate returns an error if the lesson cannot be rendered and marked.
func (l *Lesson) Validate() error {
	if l.CountSteps() == 0 {
		return errors.New("lesson has no steps")
	}
	for index, screen := range l.ListScreens() {
		if err := screen.validate(); err != nil {
			return fmt.Errorf("lesson screen %d: %w", index, err)
		}
	}
	return nil
}

func (s LessonScreen) validate() error {
	for _, d := range s.ListDiagrams() {
		if _, err := d.Figure(); err != nil {
			return err
		}
	}
	if s.Step == nil {
		return nil
	}
	if (s.Step.Type == StepExplore || s.Step.Type == StepContrast) && len(s.Step.Views) == 0 {
		return fmt.Errorf("step type %q requires Views", s.Step.Type)
	}
	switch s.Step.Type {
	case StepReveal, StepExplore:
		if s.Step.Question != nil {
			return fmt.Errorf("step type %q must have no Question", s.Step.Type)
		}
		return nil
	case StepAsk, StepComplete, StepContrast:
		if s.Step.Question == nil {
			return fmt.Errorf("step type %q requires a Question", s.Step.Type)
		}
		return s.Step.Question.Body.Validate()
	}
	return fmt.Errorf("unknown step type %q", s.Step.Type)
}

// ListDiagrams returns Diagram and those of the pending step's views, without any that are nil.
func (s LessonScreen) ListDiagrams() []*diagram.Diagram {
	diagrams := []*diagram.Diagram{s.Diagram}
	if s.Step != nil {
		for _, view := range s.Step.Views {
			diagrams = append(diagrams, view.Diagram)
		}
	}
	return slices.DeleteFunc(diagrams, func(d *diagram.Diagram) bool { return d == nil })
}
