package multiplydivide

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// productStrategy derives a table fact on an array of rowCount rows of rowSize counters.
type productStrategy struct{ rowCount, rowSize int }

// tablesByEase orders the times tables by how easily a fact is derived in them.
var tablesByEase = []int{2, 10, 5, 3, 4, 9, 6, 7, 8}

// chooseStrategy returns the strategy of whichever of a and b has the easier table. The 5 and 10 times tables are skip
// counted, so that factor is the row size.
func chooseStrategy(a, b int) productStrategy {
	if slices.Index(tablesByEase, b) < slices.Index(tablesByEase, a) {
		a, b = b, a
	}
	if a%5 == 0 {
		return productStrategy{rowCount: b, rowSize: a}
	}
	return productStrategy{rowCount: a, rowSize: b}
}

func (s productStrategy) newArray() diagram.Array {
	return diagram.NewArray(s.rowCount, s.rowSize).WithSideCounts()
}

// formatRows returns the label of rowCount rows: their product, or their size if there is one row.
func (s productStrategy) formatRows(rowCount int) string {
	if rowCount == 1 {
		return generator.FormatWholeNumber(s.rowSize)
	}
	return formatProductEquation(rowCount, s.rowSize)
}

// newSplitArray returns the array with firstCount rows and the remaining rows in different tones, with their products.
func (s productStrategy) newSplitArray(firstCount int) diagram.Array {
	return s.newArray().ShadeRows(firstCount, diagram.Primary, s.formatRows(firstCount)).
		ShadeRows(s.rowCount-firstCount, diagram.Secondary, s.formatRows(s.rowCount-firstCount))
}

func (s productStrategy) newSolvedArray() diagram.Array {
	return s.newArray().ShadeRows(s.rowCount, diagram.Primary, s.formatRows(s.rowCount))
}

// explainMethod adds the hint, which starts with hintPrefix, the scaffold, and the solution lines that reach the product.
func (s productStrategy) explainMethod(d *generator.Draft, hintPrefix string) *generator.Draft {
	switch {
	case s.rowCount == 2:
		return s.explainDouble(d, hintPrefix)
	case s.rowSize%5 == 0:
		return s.explainSkipCount(d, hintPrefix)
	case s.rowCount == 9:
		return s.explainFromTenRows(d, hintPrefix)
	case s.rowCount <= 4:
		return s.explainSplit(d, hintPrefix, 2)
	case s.rowCount == 8:
		return s.explainSplit(d, hintPrefix, 4)
	}
	return s.explainSplit(d, hintPrefix, 5)
}

func (s productStrategy) explainDouble(d *generator.Draft, hintPrefix string) *generator.Draft {
	n := s.rowSize
	options := generator.ListOptions(digits.Join(" + ", n, n), digits.Join(" + ", n, 1))
	if n != 2 {
		options = append(options, digits.Join(" + ", n, 2))
	}
	return d.SetHint("%sTwo rows of %d make double %d.", hintPrefix, n, n).IllustrateHint(s.newSplitArray(1)).
		SetChoiceScaffold(options, "Which addition is double %d?", n).
		AddSolutionLine("Two rows of %d make double %d.", n, n).IllustrateLine(s.newSplitArray(1)).
		AddSolutionLine("Add the two rows: %d + %d = {%d}.", n, n, 2*n).IllustrateLine(s.newSolvedArray())
}

func (s productStrategy) explainSkipCount(d *generator.Draft, hintPrefix string) *generator.Draft {
	countedCount := 2
	if s.rowCount == s.rowSize { // the total of two rows is then the buggy answer
		countedCount = 3
	}
	d.SetHint("%sCount by %ds, once for each of the %d rows.", hintPrefix, s.rowSize, s.rowCount).IllustrateHint(newCountedRows(s.rowCount, s.rowSize, 1)).
		SetScaffold(generator.FormatWholeNumber(countedCount*s.rowSize), "Start counting by %ds. How many are in the first %d rows?", s.rowSize, countedCount)
	return addSkipCountLines(d, s.rowCount, s.rowSize, "row", newCountedRows)
}

func (s productStrategy) explainFromTenRows(d *generator.Draft, hintPrefix string) *generator.Draft {
	n, tenRows := s.rowSize, productStrategy{10, s.rowSize}
	return d.SetHint("%sStart with 10 rows of %d, then take one row away.", hintPrefix, n).
		IllustrateHint(tenRows.newArray().ShadeRows(9, diagram.Primary, "").ShadeRows(1, diagram.Highlighted, "extra row")).
		SetScaffold(generator.FormatWholeNumber(10*n), "Start with 10 rows. What is %s?", formatProduct(10, n)).
		AddSolutionLine("10 rows are easier than 9: %s = {%d}.", formatProduct(10, n), 10*n).IllustrateLine(tenRows.newSolvedArray()).
		AddSolutionLine("Take the extra row away: %d − %d = {%d}.", 10*n, n, 9*n).
		IllustrateLine(tenRows.newArray().ShadeRows(9, diagram.Primary, s.formatRows(9)).ShadeRows(1, diagram.Removed, ""))
}

// explainSplit starts from the product of knownCount rows, and adds the remaining rows.
func (s productStrategy) explainSplit(d *generator.Draft, hintPrefix string, knownCount int) *generator.Draft {
	n, restCount := s.rowSize, s.rowCount-knownCount
	known, rest := knownCount*n, restCount*n
	nextStep, lastLine := "add "+english.FormatCount(restCount, "more row"), "Add the two parts"
	switch restCount {
	case knownCount:
		nextStep, lastLine = "double that", fmt.Sprintf("Double it for %d rows", s.rowCount)
	case 1:
		lastLine = "Add one more row"
	}
	d.SetHint("%sStart with %d rows of %d, then %s.", hintPrefix, knownCount, n, nextStep).
		IllustrateHint(s.newArray().ShadeRows(knownCount, diagram.Primary, formatProduct(knownCount, n)).ShadeRows(restCount, diagram.Secondary, formatProduct(restCount, n))).
		SetScaffold(generator.FormatWholeNumber(known), "Start with %d rows. What is %s?", knownCount, formatProduct(knownCount, n))
	if known == s.rowCount+n { // known is then the buggy answer
		incorrectAddend := known
		if rest == known {
			incorrectAddend = n
		}
		options := generator.ListOptions(digits.Join(" + ", known, rest), digits.Join(" + ", known, restCount), digits.Join(" + ", known, incorrectAddend))
		d.SetChoiceScaffold(options, "%d rows of %d make %d. Which addition gives all %d rows?", knownCount, n, known, s.rowCount)
	}
	d.AddSolutionLine("Start with %d rows: %s = {%d}.", knownCount, formatProduct(knownCount, n), known).
		IllustrateLine(s.newArray().ShadeRows(knownCount, diagram.Primary, s.formatRows(knownCount)).ShadeRows(restCount, diagram.Secondary, ""))
	if restCount > 1 && restCount != knownCount {
		d.AddSolutionLine("Now the other %d rows: %s = {%d}.", restCount, formatProduct(restCount, n), rest).IllustrateLine(s.newSplitArray(knownCount))
	}
	return d.AddSolutionLine("%s: %d + %d = {%d}.", lastLine, known, rest, known+rest).IllustrateLine(s.newSolvedArray())
}
