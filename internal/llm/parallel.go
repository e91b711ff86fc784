package llm

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// maxSamplesPerLevel bounds the search for a parallel question.
const maxSamplesPerLevel = 25

// numeral matches a whole number or a decimal. A fraction is two numerals.
var numeral = compileLazily(`\d+(?:[, \x{a0}\x{202f}]\d{3}\b)*(?:\.\d+)?`)

// listNumerals returns the numerals in text without separators or trailing decimal zeros.
func listNumerals(text string) []string {
	numerals := numeral().FindAllString(text, -1)
	for i, digits := range numerals {
		digits = strings.NewReplacer(",", "", " ", "", "\u00a0", "", "\u202f", "").Replace(digits)
		if strings.Contains(digits, ".") {
			digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
		}
		numerals[i] = digits
	}
	return numerals
}

// withheldValues is what the model must not be sent while a question is unsolved.
type withheldValues struct {
	masker
	question item.Question
	numerals []string
}

func newWithheldValues(question item.Question) withheldValues {
	keys := slices.Concat(question.AlternativeKeys, []string{question.Key})
	numerals := listNumerals(question.Body.Text() + "\n" + strings.Join(keys, "\n"))
	// A numeric key is masked like any number. As a phrase it would take its sign or unit with it, unlike an incorrect guess.
	wordKeys := slices.DeleteFunc(keys, numeral().MatchString)
	return withheldValues{masker: newMasker(slices.Concat(question.Body.Options, question.Body.Stems, wordKeys)), question: question, numerals: numerals}
}

// appearIn reports whether text has one of the question's numerals, options or keys, or a value equal to its key.
func (w withheldValues) appearIn(text string) bool {
	return slices.ContainsFunc(listNumerals(text), func(n string) bool { return slices.Contains(w.numerals, n) }) ||
		w.phrases != nil && w.phrases.MatchString(text) || w.question.IsKeyRevealedBy(text)
}

// findParallel returns a question from the same template with none of the withheld values, omitting any line of its
// worked solution that has one. The result is deterministic. It returns false for a custom question, and for a template
// whose options or numbers are fixed, such as true or false.
func (w withheldValues) findParallel(skill *item.Skill) (item.Question, bool) {
	question := w.question
	if skill == nil || skill.ID.IsCustom() || strings.HasPrefix(question.ItemTemplate, item.CustomPrefix) {
		return item.Question{}, false
	}
	seed := fnv.New64a()
	seed.Write([]byte(question.Body.Text()))
	random := rand.New(rand.NewPCG(seed.Sum64(), 0))
	for i := range item.MaxLevel * maxSamplesPerLevel {
		// The question's own level is sampled first.
		candidate := skill.GenerateTemplateQuestion(random, question.ItemTemplate, 1+(question.Level-1+i/maxSamplesPerLevel)%item.MaxLevel)
		if candidate.ItemTemplate == question.ItemTemplate && !answer.AreEquivalent(candidate.Key, question.Key) &&
			!w.appearIn(formatQuestion(candidate.Body)+"\n"+candidate.Key) {
			candidate.WorkedSolution = slices.DeleteFunc(slices.Clone(candidate.WorkedSolution), w.appearIn)
			return candidate, true
		}
	}
	return item.Question{}, false
}

// formatQuestion returns body as one line of plain text. It omits a supporting diagram, whose numerals would rule out
// most parallel questions.
func formatQuestion(body item.ItemBody) string {
	body = body.WithoutSupportingDiagram()
	parts := []string{body.Prompt, body.Display, strings.Join(body.FormatLines(), item.PartSeparator)}
	if body.Diagram != nil {
		parts = append(parts, "("+body.Diagram.Describe()+")")
	}
	if len(body.Options) > 0 {
		parts = append(parts, "("+strings.Join(body.Options, item.PartSeparator)+")")
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
