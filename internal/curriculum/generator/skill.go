// Package generator builds skills and their questions. A skill is a declaration and a few item templates; a template
// is a function that samples numbers and drafts one question:
//
//	func generateTensSum(g *generator.Sampler) *generator.Draft {
//		a, b := g.SampleInt(1, 4*g.Level), g.SampleInt(1, 9)
//		return g.NewExpression(fmt.Sprintf("%d + %d", 10*a, 10*b), generator.FormatWholeNumber(10*(a+b))).
//			SetHint("Count in tens.").
//			SetScaffold(generator.FormatWholeNumber(a+b), "What is %d + %d?", a, b).
//			AddSolutionLine("%d + %d = %d", a, b, a+b).
//			AddSolutionLine("So %d + %d = %d.", 10*a, 10*b, 10*(a+b))
//	}
package generator

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
)

// maxSampleCount bounds rejection sampling. A template that accepts one sample in twenty does not reach it.
const maxSampleCount = 2000

// ItemTemplate is one generator of a skill's questions.
type ItemTemplate struct {
	name   string
	draft  func(*Sampler) *Draft
	levels []int
	weight int
	// optionCount is the argument of AsChoice, or 0.
	optionCount int
	// partName is the item.Part.Name of the template's questions, apart from its secondPart.
	partName   string
	secondPart *secondPart
	isTrivial  func(item.Question) bool
}

// NewTemplate returns the template called name, whose questions are the part of the skill that parents read as
// partName. draft returns nil to reject its sample. A sample is also rejected if two options are equal, or if the hint
// or scaffold contains the key by coincidence.
func NewTemplate(name, partName string, draft func(*Sampler) *Draft) ItemTemplate {
	return ItemTemplate{name: name, partName: partName, draft: draft, weight: 1}
}

// NewTemplateFrom is NewTemplate for a template in two stages: it passes the result of sample to draft, which is
// usually a method expression. Templates can then share one sampler.
func NewTemplateFrom[T any](name, partName string, sample func(*Sampler) T, draft func(T, *Sampler) *Draft) ItemTemplate {
	return NewTemplate(name, partName, func(g *Sampler) *Draft { return draft(sample(g), g) })
}

// AsChoice converts each of the template's typed questions into a choice of optionCount options.
func (t ItemTemplate) AsChoice(optionCount int) ItemTemplate {
	t.optionCount = optionCount
	return t
}

// AtLevels restricts the template to levels.
func (t ItemTemplate) AtLevels(levels ...int) ItemTemplate {
	t.levels = levels
	return t
}

// WithWeight sets the template's relative frequency, which is 1 by default.
func (t ItemTemplate) WithWeight(weight int) ItemTemplate {
	t.weight = weight
	return t
}

// NewSkill returns skill with its Strand, its Parts, and a Generate function that samples from templates.
func NewSkill(skill item.Skill, templates ...ItemTemplate) item.Skill {
	misconceptions := skill.Misconceptions
	skill.Strand, skill.Parts = skill.Topic.Strand(), buildParts(templates, misconceptions)
	skill.ListProbeSources = newProbeSourceLister(skill.Parts, misconceptions)
	skill.Generate = func(r *rand.Rand, level int) item.Question {
		g := &Sampler{random: r, Level: min(max(level, 1), item.MaxLevel), misconceptions: misconceptions}
		return g.generateQuestion(g.sampleTemplate(templates))
	}
	if generateLesson := skill.GenerateLesson; generateLesson != nil {
		skill.GenerateLesson = func(r *rand.Rand) item.Lesson { return nameLessonQuestions(generateLesson(r), skill.ID) }
	}
	return skill
}

// nameLessonQuestions gives each step's question skillID, and an item template that is named after its position in
// lesson. They select its keypad.
func nameLessonQuestions(lesson item.Lesson, skillID item.SkillID) item.Lesson {
	for sectionIndex, section := range lesson.Sections {
		for stepIndex, step := range section.Steps {
			if step.Question != nil {
				step.Question.Skill, step.Question.ItemTemplate = skillID, fmt.Sprintf("lesson-%d-%d", sectionIndex+1, stepIndex+1)
			}
		}
	}
	return lesson
}

func (g *Sampler) sampleTemplate(templates []ItemTemplate) ItemTemplate {
	var chosen ItemTemplate
	total := 0
	for _, template := range templates {
		if template.levels == nil || slices.Contains(template.levels, g.Level) {
			total += template.weight
			if g.random.IntN(total) < template.weight {
				chosen = template
			}
		}
	}
	return chosen
}

func (g *Sampler) generateQuestion(template ItemTemplate) item.Question {
	question := g.sampleDraft(template).q
	question.ItemTemplate = template.name
	return question
}

// sampleDraft returns a finalised draft of template. It returns the last if all are rejected, so that the content
// tests can report its defect.
func (g *Sampler) sampleDraft(template ItemTemplate) *Draft {
	lastDraft := &Draft{}
	for range maxSampleCount {
		draft := template.draft(g)
		if draft == nil {
			continue
		}
		lastDraft = draft
		draft.optionCount = cmp.Or(template.optionCount, draft.optionCount)
		if draft.finalize() && !slices.ContainsFunc(draft.q.ListHelpTexts(), draft.q.IsKeyRevealedBy) {
			break
		}
	}
	return lastDraft
}

// ParseCodes returns the curriculum code for each of ids.
func ParseCodes(ids ...string) []item.Code {
	codes := make([]item.Code, len(ids))
	for i, id := range ids {
		codes[i] = item.NewCode(id)
	}
	return codes
}
