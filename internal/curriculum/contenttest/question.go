package contenttest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// Limits on how much a pupil reads at once. Lengths are in characters.
const (
	maxSentenceLength    = 170
	maxPromptLength      = 260
	maxSolutionLineCount = 8
)

// questionValidator validates one skill's questions, caching the sentences that are valid.
type questionValidator struct {
	skill           item.Skill
	solvers         []Solver
	isValidSentence map[string]bool
}

func (v questionValidator) validateQuestion(q item.Question) error {
	if q.Body.Prompt == "" || q.Key == "" || q.Hint == "" || q.Scaffold == nil || len(q.WorkedSolution) == 0 {
		return errors.New("the prompt, key, hint, scaffold or worked solution is missing")
	}
	for _, validate := range []func(item.Question) error{
		validateBody, v.verifyKey, validateAlgebraLines, v.validateBuggyAnswers, validateHelp, validateScaffold, v.validateSentences, v.validateBareCalculation,
	} {
		if err := validate(q); err != nil {
			return err
		}
	}
	return nil
}

func validateBody(q item.Question) error {
	if option, found := q.Body.FindDuplicateOption(); found {
		return fmt.Errorf("two options equal %s", option)
	}
	for _, line := range q.Body.Working {
		if err := validateWording(line, maxSentenceLength); err != nil {
			return err
		}
	}
	if err := q.Validate(); err != nil {
		return err
	}
	return errors.Join(validateTolerance(q), validateKeyIllustration(q))
}

func (v questionValidator) validateBuggyAnswers(q item.Question) error {
	ids := slices.Clone(q.UndetectedMisconceptions)
	for _, buggy := range q.BuggyAnswers {
		ids = append(ids, buggy.Misconception)
		if result := q.Mark(buggy.Answer); result.Verdict != answer.Incorrect {
			return fmt.Errorf("%s gives %q, which is not marked incorrect (%s)", buggy.Misconception, buggy.Answer, result.ValidationMessage)
		}
	}
	for _, id := range ids {
		if !slices.Contains(v.skill.Misconceptions, id) {
			return fmt.Errorf("the skill does not list %s", id)
		}
	}
	return nil
}

func validateHelp(q item.Question) error {
	if index := slices.IndexFunc(q.ListHelpTexts(), q.IsKeyRevealedBy); index >= 0 {
		return fmt.Errorf("%q reveals the key", q.ListHelpTexts()[index])
	}
	if len(q.WorkedSolution) > maxSolutionLineCount {
		return fmt.Errorf("the worked solution has more than %d lines", maxSolutionLineCount)
	}
	return validateKeyIsStated(q)
}

func validateScaffold(q item.Question) error {
	s := q.Scaffold
	if s.Mark(s.Key).Verdict != answer.Correct {
		return errors.New("the scaffold's key is not marked correct")
	}
	if q.HasScaffoldWithSameKey() {
		return errors.New("the scaffold's key equals the question's")
	}
	if q.HasScaffoldWithBuggyKey() {
		return errors.New("the scaffold's key is also a buggy answer")
	}
	if strings.Count(s.Prompt, "□") == 1 {
		return validateArithmetic(strings.Replace(s.Prompt, "□", s.Key, 1))
	}
	if _, expressionText, found := strings.Cut(strings.Replace(s.Prompt, "what is ", "What is ", 1), "What is "); found {
		expression, err := answer.ParseExpression(maskPronumerals(strings.TrimSuffix(expressionText, "?"), 'n'))
		if err == nil && expression.Op != answer.Leaf && expression.Mark(s.Key).Verdict == answer.Incorrect {
			return fmt.Errorf("the scaffold's key is not %s", expression)
		}
	}
	return nil
}

func (v questionValidator) validateSentences(q item.Question) error {
	if err := validateWording(q.Body.Prompt+" "+q.Body.Display, maxPromptLength); err != nil {
		return err
	}
	sentences := append([]string{q.Hint, q.Scaffold.Prompt}, q.WorkedSolution...)
	for _, buggy := range q.BuggyAnswers {
		sentences = append(sentences, buggy.FeedbackText)
	}
	for _, sentence := range sentences {
		if err := v.validateSentence(sentence); err != nil {
			return err
		}
	}
	return nil
}

func (v questionValidator) validateSentence(sentence string) error {
	if v.isValidSentence[sentence] {
		return nil
	}
	err := errors.Join(validateWording(sentence, maxSentenceLength), validateArithmetic(sentence), ValidateTerminology(sentence))
	v.isValidSentence[sentence] = err == nil
	return err
}

// forbiddenSubstrings are errors of formatting and grammar that come from interpolating numbers into sentences.
var forbiddenSubstrings = []string{
	"%!", "{", "}", "  ", " .", " ,", "..", " - ", " -1", " -2", " -3", " -4", " -5", " -6", " -7", " -8", " -9", " * ", " x ", " a 8", " a 11 ", " a 18 ",
	" 1 ones", " 1 tens", " 1 hundreds", " 1 thousands", " 1 tenths", " 1 hundredths", " 1 thousandths",
	" 1 parts", " 1 pieces", " 1 groups", " 1 places", " 1 steps", " 1 wholes", " 1 rows", " 1 lots", " 1 jumps",
}

func validateWording(text string, maxLength int) error {
	if utf8.RuneCountInString(text) > maxLength || strings.Count(text, "?") > 1 {
		return fmt.Errorf("%q is over %d characters, or asks more than one question", text, maxLength)
	}
	padded := " " + maskPronumerals(text, 'n')
	for _, substring := range forbiddenSubstrings {
		if strings.Contains(padded, substring) {
			return fmt.Errorf("%q has %q", text, substring)
		}
	}
	return nil
}
