package contenttest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func generateAddition(g *generator.Sampler) *generator.Draft {
	low := g.SelectByLevel(15, 50, 150)
	a, b := g.SampleInt(low, low+34), g.SampleInt(15, 49)
	tens, line := b-b%10, diagram.NewLine(0, 250, 10)
	return g.NewExpression(fmt.Sprintf("%d + %d", a, b), generator.FormatWholeNumber(a+b)).RequireDiagnostic().SetHint("Add the tens first.").
		SetScaffold(generator.FormatWholeNumber(a%10+b%10), "What is %d + %d?", a%10, b%10).
		AddSolutionLine("%d + %d = {%d}", a, tens, a+tens).IllustrateLine(line.Jump(a, a+tens)).AddSolutionLine("%d + %d = {%d}", a, b, a+b)
}

func declareAdditionLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for count := 1; count <= minViewCount; count++ {
		views = append(views, generator.NewView(fmt.Sprint("Add ", count), diagram.NewTenFrames(5, count), "5 + %d = %d", count, 5+count))
	}
	l.AddMeaning("Adding makes more.").Explore("Add some.", views...).AddLine("Count them all.").
		Ask(generateAddition).AddLine("That is the total.")
	l.AddWorkedExample(generateAddition)
	l.AddMisconception(buggyrules.ForgetsCarry, "What is 18 + 3?").
		Contrast(generator.NewClaim(diagram.NewTenFrames(21), "18 + 3 = 21"), generator.NewClaim(diagram.NewTenFrames(11), "18 + 3 = 11")).AddLine("Carry the ten.")
	l.AddFadedExamples(generateAddition)
}

func newAdditionSkill() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "adding", Name: "Adding", Description: "Adds.", Topic: item.AddSubtract, Year: 3, Codes: generator.ParseCodes("AC9M3N03", "3.NBT.A.2"),
		HomeActivity: strings.Repeat("Add things up together. ", 3), Misconceptions: []item.MisconceptionID{buggyrules.ForgetsCarry},
		GenerateLesson: generator.NewLesson(declareAdditionLesson),
	}, generator.NewTemplate("typed", "typing an answer", generateAddition),
		generator.NewTemplate("choice", "picking an answer", func(g *generator.Sampler) *generator.Draft { return generateAddition(g).ConvertToChoice(4) }))
}

func TestValidSkillPasses(t *testing.T) {
	Suite{Skills: []item.Skill{newAdditionSkill()}}.Run(t)
}

func TestEachDefectIsReported(t *testing.T) {
	for expected, mutate := range map[string]func(*item.Question){
		"the solver gives": func(q *item.Question) { q.Body.Display += " + 1" },
		"no solver":        func(q *item.Question) { q.Body.Display = "" },
		"is false": func(q *item.Question) {
			q.WorkedSolution = append([]string{"So 3 tens + 1/2 = 31."}, q.WorkedSolution...)
		},
		"bare calculation's key": func(q *item.Question) {
			q.BareCalculation = &item.BareCalculation{Prompt: "Add.", Display: "1 + 1", Key: "2"}
		},
		`bare calculation "Add.`: func(q *item.Question) {
			q.BareCalculation = &item.BareCalculation{Prompt: "Add.", Display: "1 + 1", Key: q.Key}
		},
		"does not state":        func(q *item.Question) { q.WorkedSolution = []string{"Add."} },
		"scaffold's key is not": func(q *item.Question) { q.Scaffold.Key = "1000" },
		"reveals the key":       func(q *item.Question) { q.Hint = "Try " + q.Key + "." },
		"retired phrase":        func(q *item.Question) { q.Hint = "Add the tops." },
		"is also a buggy answer": func(q *item.Question) {
			q.BuggyAnswers = []item.BuggyAnswer{{Misconception: buggyrules.ForgetsCarry, Answer: q.Scaffold.Key}}
		},
		"also asked at level 1": func(q *item.Question) { q.Key, q.Body = "2", item.ItemBody{Prompt: "1 + 1"} },
		"more than one":         func(q *item.Question) { q.Hint = "Why? How?" },
		"two options equal":     func(q *item.Question) { q.Body.Options = append(q.Body.Options, q.Key+".0") },
		"is not marked incorrect": func(q *item.Question) {
			q.BuggyAnswers = []item.BuggyAnswer{{Misconception: buggyrules.ForgetsCarry, Answer: q.Key}}
		},
		"does not list":          func(q *item.Question) { q.UndetectedMisconceptions = []item.MisconceptionID{buggyrules.LinesUpLeft} },
		"is detectable in only":  func(q *item.Question) { q.BuggyAnswers = nil },
		"position is biased":     func(q *item.Question) { slices.Sort(q.Body.Options) },
		"only one item template": func(q *item.Question) { q.ItemTemplate = "same" },
		"different questions":    func(q *item.Question) { q.Body = item.ItemBody{Prompt: "Same."} },
	} {
		t.Run(expected, func(t *testing.T) {
			t.Parallel()
			skill := newAdditionSkill()
			generate := skill.Generate
			skill.Generate = func(r *rand.Rand, level int) item.Question {
				q := generate(r, level)
				mutate(&q)
				return q
			}
			if err := errors.Join(Suite{}.ValidateSkill(skill)...); err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("error = %v, expected one containing %q", err, expected)
			}
		})
	}
}

func TestArithmeticInSentences(t *testing.T) {
	for sentence, expected := range map[string]bool{
		"So 3 + 4 = 7, and 7 × 2 = 14.": true, "So 3 + 4 = 7, and 7 × 2 = 15.": false,
		"Tens: 1/2 = 2/4 = 0.5": true, "Tens: 1/2 = 2/4 = 0.4": false,
		"25% of $80 = $20.": true, "25% of $80 = $25.": false,
		"13 ÷ 4 = 3 r 1": true, "13 ÷ 4 = 3 r 2": false,
		"2:3 = 4:6": true, "2:3 = 4:5": false,
		"0.35 < 0.4 < 0.45": true, "0.4 < 0.35": false,
		"14 tenths = 1.4": true, "14 tenths = 0.14": false,
	} {
		if err := validateArithmetic(sentence); (err == nil) != expected {
			t.Errorf("%q: %v", sentence, err)
		}
	}
}
