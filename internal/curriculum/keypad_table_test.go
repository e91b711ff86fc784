package curriculum

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"testing"

	"gotest.tools/v3/golden"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/keypads"
	"foothold/internal/curriculum/testforms"
)

// tableSampleCount is how many questions of each skill and level, and how many lessons, the keypad table is built from.
const tableSampleCount = 400

// yieldTypedQuestions calls yield with the typed questions, and those with a typed scaffold, that a pupil can meet in
// skill: sampleCount of each level with their bare calculations, those of sampleCount/5 lessons, and the fixed ones.
func yieldTypedQuestions(skill *item.Skill, seed uint64, sampleCount int, yield func(q item.Question, isScaffold bool)) {
	addQuestion := func(q item.Question) {
		if q.Body.Traits().IsFreeText && !q.AnswerFormat.IsText() {
			yield(q, false)
		}
		if s := q.Scaffold; s != nil && len(s.Options) == 0 && !s.AnswerFormat.IsText() {
			yield(q, true)
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for index := range sampleCount * item.MaxLevel {
		q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
		if addQuestion(q); q.BareCalculation != nil {
			addQuestion(q.BuildBareQuestion())
		}
	}
	for range sampleCount / 5 {
		lesson := skill.GenerateLesson(random)
		for _, screen := range lesson.ListScreens() {
			if screen.Step != nil && screen.Step.Question != nil && screen.Step.Question.Skill == skill.ID {
				addQuestion(*screen.Step.Question)
			}
		}
	}
	for _, q := range listFixedQuestions(skill) {
		addQuestion(q)
	}
}

// listFixedQuestions returns the assessment questions of skill, and its remediations' corrections as scaffolds.
func listFixedQuestions(skill *item.Skill) (questions []item.Question) {
	for set := testforms.A; set <= testforms.Spare; set++ {
		for _, q := range testforms.ListQuestions(set) {
			if q.Skill == skill.ID {
				questions = append(questions, q)
			}
		}
	}
	for _, id := range skill.Misconceptions {
		for _, example := range Builtin().Misconception(id).Examples {
			questions = append(questions, item.Question{Skill: skill.ID, Body: item.ItemBody{Prompt: example.Problem}, Scaffold: &example.Correction})
		}
	}
	return questions
}

// findFormatSymbols returns the symbols of format, or none if it has no notation of its own.
func findFormatSymbols(format answer.Format) answer.Symbols {
	if format.Symbols() == answer.AllSymbols {
		return answer.NoSymbols
	}
	return format.Symbols()
}

var digitsPattern = regexp.MustCompile(`[\d\x{a0}]+`)

// buildKeypadTable returns the rows of skill. A row has the symbols of all its template's answers, and of every other
// answer to a question that differs from one of them only in its digits: two templates may look alike although only one
// has whole answers. If any key is negative, every row has the minus sign.
func buildKeypadTable(skill *item.Skill) keypads.Table {
	type row struct{ id, appearance string }
	rows, symbolsByAppearance, skillSymbols := map[row]bool{}, map[string]answer.Symbols{}, answer.NoSymbols
	yieldTypedQuestions(skill, 1, tableSampleCount, func(q item.Question, isScaffold bool) {
		text, key, symbols := q.Body.Prompt+q.Body.Display, q.Key, q.FindAnswerSymbols()|findFormatSymbols(q.AnswerFormat)
		if isScaffold {
			text, key, symbols = q.Scaffold.Prompt, q.Scaffold.Key, answer.FindSymbols(q.Scaffold.Key)|findFormatSymbols(q.Scaffold.AnswerFormat)
		}
		if isCorrection := q.ItemTemplate == ""; isCorrection {
			// A few fixed examples are too small a sample, so they also get the symbols that their problems show.
			symbols |= answer.FindSymbols(q.Body.Prompt)
		}
		appearance := digitsPattern.ReplaceAllString(text, "#")
		rows[row{q.FormatKeypadID(isScaffold), appearance}] = true
		symbolsByAppearance[appearance] |= symbols
		skillSymbols |= answer.FindSymbols(key) & answer.MinusSymbol
	})
	table := keypads.Table{}
	for r := range rows {
		table[r.id] |= symbolsByAppearance[r.appearance] | skillSymbols
	}
	return table
}

func TestKeypadTableIsCurrent(t *testing.T) {
	t.Parallel()
	table := keypads.Table{}
	for _, skill := range Builtin().Skills() {
		maps.Copy(table, buildKeypadTable(skill))
	}
	path, err := filepath.Abs("item/keypads/keypads.txt")
	if err != nil {
		t.Fatal(err)
	}
	golden.Assert(t, table.Format(), path)
}
