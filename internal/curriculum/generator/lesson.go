package generator

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// LessonDraft builds a lesson from its sections, in the order in which they are added. Its Sampler starts at level 1;
// set Level to sample harder examples.
type LessonDraft struct {
	*Sampler
	sections []*SectionDraft
}

// SectionDraft builds one section from its steps, in the order in which they are added.
type SectionDraft struct {
	sampler *Sampler
	section item.LessonSection
}

// NewLesson returns the value of item.Skill.GenerateLesson for the lesson that declare builds.
func NewLesson(declare func(*LessonDraft)) func(*rand.Rand) item.Lesson {
	return func(r *rand.Rand) (lesson item.Lesson) {
		l := &LessonDraft{Sampler: &Sampler{random: r, Level: 1}}
		declare(l)
		for _, draft := range l.sections {
			lesson.Sections = append(lesson.Sections, draft.section)
		}
		return lesson
	}
}

func (l *LessonDraft) addSection(phase item.LessonPhase, problem item.ItemBody) *SectionDraft {
	draft := &SectionDraft{sampler: l.Sampler, section: item.LessonSection{Phase: phase, Problem: problem}}
	l.sections = append(l.sections, draft)
	return draft
}

// AddMeaning adds a section, headed by title, that shows what the skill means. Call Explore on it.
func (l *LessonDraft) AddMeaning(title string, args ...any) *SectionDraft {
	return l.addSection(item.PhaseMeaning, item.ItemBody{Prompt: fmt.Sprintf(title, args...)})
}

// AddMisconception adds a section, headed by problem, that refutes id. Call Contrast on it. id is "" for a common
// error that the skill does not diagnose.
func (l *LessonDraft) AddMisconception(id item.MisconceptionID, problem string, args ...any) *SectionDraft {
	draft := l.addSection(item.PhaseMisconception, item.ItemBody{Prompt: fmt.Sprintf(problem, args...)})
	draft.section.Misconception = id
	return draft
}

// AddWorkedExample samples a question from the item template draftQuestion, and adds a section that reveals its
// worked solution one line per step.
func (l *LessonDraft) AddWorkedExample(draftQuestion func(*Sampler) *Draft) {
	section, question := l.addExample(item.PhaseWorkedExample, draftQuestion, 0)
	for _, line := range question.q.ListSolutionLines() {
		section.addStep(item.LessonStep{Type: item.StepReveal}).addLine(line)
	}
}

// AddFadedExamples adds two faded examples. The pupil fills in the last blank of the first, and the last two of the
// second.
func (l *LessonDraft) AddFadedExamples(draftQuestion func(*Sampler) *Draft) {
	l.AddFadedExample(draftQuestion, 1)
	l.AddFadedExample(draftQuestion, 2)
}

// AddFadedExample samples a question from the item template draftQuestion, and adds a section in which the pupil
// fills in the last blankCount blanks of its worked solution. See Draft.AddSolutionLine.
func (l *LessonDraft) AddFadedExample(draftQuestion func(*Sampler) *Draft, blankCount int) {
	section, question := l.addExample(item.PhaseFadedExample, draftQuestion, blankCount)
	givenBlankCount := question.countBlanks() - blankCount
	for index, line := range question.q.ListSolutionLines() {
		if blank, found := parseBlank(question.markedLines[index]); found {
			if givenBlankCount--; givenBlankCount < 0 {
				section.addStep(item.LessonStep{Type: item.StepComplete, Question: l.buildBlankQuestion(blank)})
			}
		}
		section.addLine(line)
	}
}

func (d *Draft) countBlanks() (blankCount int) {
	for _, line := range d.markedLines {
		if _, found := parseBlank(line); found {
			blankCount++
		}
	}
	return blankCount
}

func (l *LessonDraft) buildBlankQuestion(b blank) *item.Question {
	q := &item.Question{Key: b.options[0], Body: item.ItemBody{Kind: item.KindTyped, Prompt: b.fill("□")}}
	if len(b.options) > 1 {
		q.Body.Kind, q.Body.Options = item.KindChoice, l.Shuffle(b.options...)
	} else {
		q.AnswerFormat = answer.InferAlgebraFormat(q.Key)
	}
	return q
}

// addExample adds a section for a question that has at least minBlankCount blanks, has a diagram for its working,
// and differs from the earlier sections' problems. After maxAttemptCount samples it accepts the last, so that the
// content tests can report the defect.
func (l *LessonDraft) addExample(phase item.LessonPhase, draftQuestion func(*Sampler) *Draft, minBlankCount int) (*SectionDraft, *Draft) {
	const maxAttemptCount = 60
	var question *Draft
	var problem item.ItemBody
	for range maxAttemptCount {
		question = l.sampleDraft(ItemTemplate{draft: draftQuestion})
		problem = question.q.Body
		if problem.IsDiagramOptional = false; problem.Diagram == nil || problem.IsDiagramSupporting {
			problem.Diagram = question.model
		}
		isRepeated := slices.ContainsFunc(l.sections, func(earlier *SectionDraft) bool {
			return earlier.section.Problem.Text() == problem.Text()
		})
		if !isRepeated && question.countBlanks() >= minBlankCount && len(question.q.HelpDiagrams.SolutionLines) > 0 {
			break
		}
	}
	section := l.addSection(phase, problem)
	section.section.Key = question.q.Key
	return section, question
}

// SetDisplay sets the expression that is shown in large type below the section's heading.
func (s *SectionDraft) SetDisplay(display string, args ...any) *SectionDraft {
	s.section.Problem.Display = fmt.Sprintf(display, args...)
	return s
}

// NewView returns a state of the model in an Explore step. label is the text of the button that selects it.
func NewView(label string, model diagram.Source, caption string, args ...any) item.ModelView {
	return item.ModelView{Label: label, Diagram: new(model.ToDiagram()), Text: fmt.Sprintf(caption, args...)}
}

// Explore adds a step in which the pupil switches the model among views. The first is shown initially.
func (s *SectionDraft) Explore(instruction string, views ...item.ModelView) *SectionDraft {
	return s.addStep(item.LessonStep{Type: item.StepExplore, Instruction: instruction, Views: views})
}

// Ask adds a step that asks the question which draftQuestion builds. It needs no help but, optionally, a hint.
func (s *SectionDraft) Ask(draftQuestion func(*Sampler) *Draft) *SectionDraft {
	q := s.sampler.sampleDraft(ItemTemplate{draft: draftQuestion}).q
	q.Scaffold, q.WorkedSolution, q.HelpDiagrams, q.BareCalculation = nil, nil, item.HelpDiagrams{}, nil
	return s.addStep(item.LessonStep{Type: item.StepAsk, Question: &q})
}

// AskAndConclude is Ask for a question with a worked solution. The step reveals the last line of that solution, with
// the solution's last diagram.
func (s *SectionDraft) AskAndConclude(draftQuestion func(*Sampler) *Draft) *SectionDraft {
	var accepted *Draft
	s.Ask(func(g *Sampler) *Draft {
		accepted = draftQuestion(g)
		return accepted
	})
	var conclusion item.SolutionLine
	for _, line := range accepted.q.ListSolutionLines() {
		conclusion = item.SolutionLine{Text: line.Text, Diagram: cmp.Or(line.Diagram, conclusion.Diagram)}
	}
	return s.addLine(conclusion)
}

// Claim is what a character says in a Contrast step, and the model of it.
type Claim struct {
	view item.ModelView
}

// NewClaim returns a Claim, in the first person: "I added 2 to both. It is 4/5."
func NewClaim(model diagram.Source, text string, args ...any) Claim {
	return Claim{NewView("", model, text, args...)}
}

// Contrast adds a step that shows both claims, in random order and under random names that are not in the
// section's problem, and asks who is right.
func (s *SectionDraft) Contrast(correct, incorrect Claim) *SectionDraft {
	names := s.sampler.SampleNames(2)
	for slices.ContainsFunc(names, func(name string) bool { return item.ContainsPhrase(s.section.Problem.Prompt, name) }) {
		names = s.sampler.SampleNames(2)
	}
	correct.view.Label, incorrect.view.Label = names[0], names[1]
	views := s.sampler.Shuffle(correct.view, incorrect.view)
	body := item.ItemBody{Kind: item.KindChoice, Prompt: "Who is right?", Options: []string{views[0].Label, views[1].Label}}
	return s.addStep(item.LessonStep{Type: item.StepContrast, Views: views, Question: &item.Question{Body: body, Key: names[0]}})
}

// AddLine adds a line that is revealed by the last step, or is shown from the start if there is no step yet.
func (s *SectionDraft) AddLine(text string, args ...any) *SectionDraft {
	return s.addLine(item.SolutionLine{Text: fmt.Sprintf(text, args...)})
}

// Illustrate sets the diagram of the line that was added last.
func (s *SectionDraft) Illustrate(illustration diagram.Source) *SectionDraft {
	lines := *s.getCurrentLines()
	lines[len(lines)-1].Diagram = new(illustration.ToDiagram())
	return s
}

func (s *SectionDraft) addStep(step item.LessonStep) *SectionDraft {
	s.section.Steps = append(s.section.Steps, step)
	return s
}

func (s *SectionDraft) addLine(line item.SolutionLine) *SectionDraft {
	lines := s.getCurrentLines()
	*lines = append(*lines, line)
	return s
}

func (s *SectionDraft) getCurrentLines() *[]item.SolutionLine {
	if stepCount := len(s.section.Steps); stepCount > 0 {
		return &s.section.Steps[stepCount-1].Lines
	}
	return &s.section.Lines
}
