package contenttest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"foothold/internal/curriculum/item"
)

// Limits on a lesson. At about 15 seconds a screen, maxScreenCount is four and a half minutes.
const (
	lessonSeedCount        = 200
	minDistinctLessonCount = 100
	maxScreenCount         = 18
	maxLessonWordCount     = 20
	maxViewLabelLength     = 22
	minViewCount           = 3
	maxViewCount           = 6
)

var requiredPhases = []item.LessonPhase{item.PhaseMeaning, item.PhaseWorkedExample, item.PhaseMisconception, item.PhaseFadedExample}

// validateLessons returns the defect of the skill's first invalid lesson.
func (v questionValidator) validateLessons() error {
	if !v.skill.HasLesson() {
		return errors.New("GenerateLesson is nil")
	}
	generate := func(seed uint64) item.Lesson { return v.skill.GenerateLesson(rand.New(rand.NewPCG(seed, 0))) }
	if !reflect.DeepEqual(generate(0), generate(0)) {
		return errors.New("seed 0 gives two different lessons")
	}
	problemTexts := map[string]bool{}
	for seed := range uint64(lessonSeedCount) {
		lesson := generate(seed)
		if err := v.validateLesson(&lesson); err != nil {
			return fmt.Errorf("lesson of seed %d: %w\n%s", seed, err, &lesson)
		}
		var text string
		for _, section := range lesson.Sections {
			text += section.Problem.Text()
		}
		problemTexts[text] = true
	}
	if len(problemTexts) < minDistinctLessonCount {
		return fmt.Errorf("only %d different lessons in %d, expected %d", len(problemTexts), lessonSeedCount, minDistinctLessonCount)
	}
	return nil
}

func (v questionValidator) validateLesson(lesson *item.Lesson) error {
	var errs errorList
	var phases []item.LessonPhase
	var fadedStepCounts []int
	problemTexts := map[string]bool{}
	for _, section := range lesson.Sections {
		phases, problemTexts[section.Problem.Text()] = append(phases, section.Phase), true
		if section.Phase == item.PhaseFadedExample {
			fadedStepCounts = append(fadedStepCounts, len(section.Steps))
		}
		errs = append(errs, v.validateSection(section))
	}
	screens := lesson.ListScreens()
	for _, screen := range screens {
		for _, d := range screen.ListDiagrams() {
			errs = append(errs, d.Validate())
		}
	}
	errs.require(slices.Equal(slices.Compact(phases), requiredPhases), "expected the phases %s, in that order", requiredPhases)
	errs.require(len(problemTexts) == len(lesson.Sections), "two sections have the same problem")
	errs.require(len(screens) <= maxScreenCount, "%d screens, expected at most %d", len(screens), maxScreenCount)
	errs.require(len(fadedStepCounts) >= 2 && fadedStepCounts[0] >= 1 && fadedStepCounts[0] < fadedStepCounts[1],
		"faded examples have %v blanks, expected two examples with more blanks in the second", fadedStepCounts)
	return errors.Join(append(errs, lesson.Validate())...)
}

func (v questionValidator) validateSection(section item.LessonSection) error {
	errs := errorList{validateWording(section.Problem.Prompt+" "+section.Problem.Display, maxPromptLength)}
	lines := section.Lines
	for _, step := range section.Steps {
		lines = slices.Concat(lines, step.Lines)
		errs = append(errs, v.validateStep(step))
	}
	for _, line := range lines {
		errs = append(errs, v.validateLessonSentence(line.Text))
	}
	hasStep := func(stepType item.StepType) bool {
		return slices.ContainsFunc(section.Steps, func(step item.LessonStep) bool { return step.Type == stepType })
	}
	switch section.Phase {
	case item.PhaseMeaning:
		errs.require(hasStep(item.StepExplore), "the meaning section has no Explore step")
		errs = append(errs, v.validateLessonSentence(section.Problem.Prompt), validateArithmetic(section.Problem.Display))
	case item.PhaseMisconception:
		errs.require(hasStep(item.StepContrast), "the misconception section has no Contrast step")
		errs.require(slices.Contains(v.skill.Misconceptions, section.Misconception) || len(v.skill.Misconceptions) == 0,
			"the skill does not list misconception %q", section.Misconception)
	default:
		errs = append(errs, v.verifyKey(item.Question{Body: section.Problem, Key: section.Key}), validateLineDiagrams(section.Problem, lines))
	}
	return errors.Join(errs...)
}

// validateLineDiagrams requires every line to change the diagram, except that the last may only state the answer.
func validateLineDiagrams(problem item.ItemBody, lines []item.SolutionLine) error {
	if len(lines) < 2 {
		return errors.New("the example has fewer than 2 lines")
	}
	previous := problem.Diagram
	for index, line := range lines {
		if line.Diagram == nil && index == len(lines)-1 {
			break
		}
		if line.Diagram == nil || previous != nil && reflect.DeepEqual(line.Diagram.WithAltText(""), previous.WithAltText("")) {
			return fmt.Errorf("the diagram does not change at %q", line.Text)
		}
		previous = line.Diagram
	}
	return nil
}

func (v questionValidator) validateStep(step item.LessonStep) error {
	var errs errorList
	errs.require(len(step.Lines) > 0, "a step of type %q reveals no line", step.Type)
	if step.Question != nil {
		errs = append(errs, validateBody(*step.Question))
	}
	switch step.Type {
	case item.StepExplore:
		errs.require(len(step.Views) >= minViewCount && len(step.Views) <= maxViewCount, "%d views, expected %d to %d", len(step.Views), minViewCount, maxViewCount)
		errs = append(errs, v.validateLessonSentence(step.Instruction))
		for index, view := range step.Views {
			errs = append(errs, v.validateLessonSentence(view.Text), validateWording(view.Label, maxViewLabelLength))
			errs.require(!slices.ContainsFunc(step.Views[:index], func(other item.ModelView) bool {
				return other.Label == view.Label || reflect.DeepEqual(other.Diagram, view.Diagram)
			}), "view %q repeats the label or the diagram of an earlier one", view.Label)
		}
	case item.StepAsk:
		q := *step.Question
		errs = append(errs, v.verifyKey(q), v.validateLessonSentence(q.Body.Prompt), v.validateLessonSentence(q.Hint))
		errs.require(!slices.ContainsFunc(q.ListHelpTexts(), q.IsKeyRevealedBy), "the help of %q reveals its key", q.Body.Prompt)
	case item.StepComplete:
		errs.require(strings.Count(step.Question.Body.Prompt, "□") == 1, "%q must have exactly one □", step.Question.Body.Prompt)
	case item.StepContrast:
		errs.require(step.Views[0].Text != step.Views[1].Text, "both claims are %q", step.Views[0].Text)
		for _, view := range step.Views {
			errs = append(errs, validateLessonWording(view.Text))
			if view.Label == step.Question.Key {
				errs = append(errs, validateArithmetic(view.Text))
			}
		}
	}
	return errors.Join(errs...)
}

func (v questionValidator) validateLessonSentence(sentence string) error {
	return errors.Join(validateLessonWording(sentence), v.validateSentence(sentence))
}

// validateLessonWording counts numbers as words, and operators as none.
func validateLessonWording(sentence string) error {
	words := slices.DeleteFunc(strings.Split(sentence, " "), func(token string) bool {
		return !strings.ContainsFunc(token, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	})
	if len(words) > maxLessonWordCount {
		return fmt.Errorf("%q has %d words, expected at most %d", sentence, len(words), maxLessonWordCount)
	}
	return validateWording(sentence, maxSentenceLength)
}
