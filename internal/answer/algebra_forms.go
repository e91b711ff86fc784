package answer

import "foothold/internal/answer/symbolic"

// The functions in this file are the values of algebraSyntax.findFormDefect.

const unsimplifiedTermMessage = correctValuePrefix + "Now write each term as simply as you can: one number, then each letter once, with no × sign."

func acceptAnyForm(_, _ symbolic.Statement) string { return "" }

func findExpansionDefect(_, actual symbolic.Statement) string {
	switch expression := actual.Sides[0]; {
	case expression.HasBracketedSum():
		return correctValuePrefix + "Now expand it, so that it has no brackets."
	case !expression.IsExpanded():
		return unsimplifiedTermMessage
	}
	return ""
}

func findSimplificationDefect(key, actual symbolic.Statement) string {
	if defect := findExpansionDefect(key, actual); defect != "" || actual.Sides[0].IsSimplified() {
		return defect
	}
	return correctValuePrefix + "Now collect the like terms."
}

// findFactorisationDefect requires as many bracketed factors as key has, so that "2(x² − 1)" does not pass for
// "2(x − 1)(x + 1)".
func findFactorisationDefect(key, actual symbolic.Statement) string {
	switch expression := actual.Sides[0]; {
	case expression.CountBracketedFactors() == 0:
		return correctValuePrefix + "Now factorise it: write a common factor in front of brackets."
	case expression.HasCommonFactor():
		return correctValuePrefix + "The terms in the brackets still have a common factor. Take out the highest one."
	case expression.CountBracketedFactors() < key.Sides[0].CountBracketedFactors():
		return correctValuePrefix + "It can be factorised further."
	case !expression.HasSimplifiedFactors():
		return correctValuePrefix + "Now write each factor as simply as you can."
	}
	return ""
}

// findEquationDefect requires a solution exactly if key is one. An equation that models a story is not its solution.
func findEquationDefect(key, actual symbolic.Statement) string {
	if actual.IsSolved() && !key.IsSolved() {
		return "That is the solution. Write the equation that the question describes."
	}
	return findSolutionDefect(key, actual)
}

// findSolutionDefect requires actual to be solved if key is.
func findSolutionDefect(key, actual symbolic.Statement) string {
	if key.IsSolved() && !actual.IsSolved() {
		return "That is true. " + formatUnsolvedMessage(actual)
	}
	return ""
}

func formatUnsolvedMessage(statement symbolic.Statement) string {
	if statement.FindIsolatedValue() != nil {
		return "Now write the number in its simplest form."
	}
	return "Keep going until the letter is alone on one side."
}
