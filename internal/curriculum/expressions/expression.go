package expressions

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
)

// token is an operator or bracket, or a number if operator is "".
type token struct {
	operator string
	number   int
}

// expression is an arithmetic expression as a token list, so that it can be evaluated one operation at a time.
type expression []token

// maxResult bounds every intermediate result, so that the order of operations is the only difficulty.
const maxResult = 150

// instantiatePattern samples the numbers of a pattern such as "L − n × n": s is from 2 to 5, n from 2 to 9 and L from
// 10 to 48.
func instantiatePattern(g *generator.Sampler, pattern string) expression {
	var e expression
	for word := range strings.FieldsSeq(pattern) {
		switch word {
		case "s":
			e = append(e, token{number: g.SampleInt(2, 5)})
		case "n":
			e = append(e, token{number: g.SampleInt(2, 9)})
		case "L":
			e = append(e, token{number: g.SampleInt(10, 48)})
		case "2", "3":
			e = append(e, token{number: int(word[0] - '0')})
		default:
			e = append(e, token{operator: word})
		}
	}
	return e
}

// sampleExpression instantiates one of patterns so that every intermediate result is a positive integer, no step
// isDegenerate, and help text can name a base unambiguously.
func sampleExpression(g *generator.Sampler, patterns []string) expression {
	pattern := g.Pick(patterns...)
	for {
		if e := instantiatePattern(g, pattern); e.evaluate() > 0 && !e.hasRepeatedBase() && !slices.ContainsFunc(e.listReductions(), expression.isDegenerate) {
			return e
		}
	}
}

// isDegenerate reports whether e has the number 1, or 2², which equals both 2 × 2 and 2 + 2.
func (e expression) isDegenerate() bool {
	index := e.indexOf("^")
	return slices.Contains(e, token{number: 1}) || index > 0 && e[index-1].number == 2 && e[index+1].number == 2
}

// hasRepeatedBase reports whether the base of the first power in e is also another operand, as in 4 × 4². Exponents
// are not operands.
func (e expression) hasRepeatedBase() bool {
	baseIndex := e.indexOf("^") - 1
	if baseIndex < 0 || e[baseIndex].operator != "" {
		return false
	}
	for index, t := range e {
		if isExponent := index > 0 && e[index-1].operator == "^"; index != baseIndex && !isExponent && t == e[baseIndex] {
			return true
		}
	}
	return false
}

// hasDistinctNumbers counts exponents as numbers.
func (e expression) hasDistinctNumbers() bool {
	for index, t := range e {
		if t.operator == "" && slices.Contains(e[:index], t) {
			return false
		}
	}
	return true
}

var spacingReplacer = strings.NewReplacer("( ", "(", " )", ")", "[ ", "[", " ]", "]", " ^ ", "")

func (e expression) String() string {
	words := make([]string, len(e))
	for i, t := range e {
		if words[i] = t.operator; t.operator == "" {
			words[i] = generator.FormatWholeNumber(t.number)
		}
		if i > 0 && e[i-1].operator == "^" {
			words[i] = answer.FormatSuperscript(words[i])
		}
	}
	return spacingReplacer.Replace(strings.Join(words, " "))
}

func (e expression) indexOf(operators ...string) int {
	return slices.IndexFunc(e, func(t token) bool { return slices.Contains(operators, t.operator) })
}

// findBrackets returns the indexes of the first innermost pair of brackets.
func (e expression) findBrackets() (start, end int, found bool) {
	if end = e.indexOf(")"); end < 0 {
		return 0, 0, false
	}
	for start = end; e[start].operator != "("; {
		start--
	}
	return start, end, true
}

// findNextIndex returns the index of the operator to evaluate next.
func (e expression) findNextIndex() int {
	if start, end, found := e.findBrackets(); found {
		return start + 1 + e[start+1:end].findNextIndex()
	}
	if index := e.indexOf("^"); index >= 0 {
		return index
	}
	if index := e.indexOf("×", "÷"); index >= 0 {
		return index
	}
	return e.indexOf("+", "−")
}

// encloseRange returns e with e[start:end] between the tokens opening and closing.
func (e expression) encloseRange(start, end int, opening, closing string) expression {
	return slices.Concat(e[:start], expression{{operator: opening}}, e[start:end], expression{{operator: closing}}, e[end:])
}

// subexpressionAt returns the operator at index with its two operands.
func (e expression) subexpressionAt(index int) expression { return e[index-1 : index+2] }

// evaluateOperation returns the result of the operator at index, or 0 if that is not an integer from 1 to maxResult.
func (e expression) evaluateOperation(index int) int {
	a, b, result := e[index-1].number, e[index+1].number, 0
	switch e[index].operator {
	case "+":
		result = a + b
	case "−":
		result = a - b
	case "×":
		result = a * b
	case "÷":
		if a%b == 0 && a/b <= 12 {
			result = a / b
		}
	case "^":
		result = 1
		for range b {
			result *= a
		}
	}
	if result < 0 || result > maxResult {
		return 0
	}
	return result
}

// findSpan returns the range of the operation at index, with any brackets that enclose only that operation.
func (e expression) findSpan(index int) (start, end int) {
	start, end = index-1, index+2
	if start > 0 && e[start-1].operator == "(" && e[end].operator == ")" {
		return start - 1, end + 1
	}
	return start, end
}

// reduceAt returns e with the span of the operation at index replaced by its result.
func (e expression) reduceAt(index int) expression {
	start, end := e.findSpan(index)
	return slices.Concat(e[:start], expression{{number: e.evaluateOperation(index)}}, e[end:])
}

// evaluate returns the value of e, or 0 if evaluateOperation returns 0 for any operation.
func (e expression) evaluate() int {
	for len(e) > 1 {
		index := e.findNextIndex()
		if e.evaluateOperation(index) == 0 {
			return 0
		}
		e = e.reduceAt(index)
	}
	return e[0].number
}
