// Package fluency renders the number facts drill and the heatmaps.
package fluency

import (
	"fmt"
	"time"

	"foothold/internal/locale"
	"foothold/mastery/facts"
)

// cell is one fact in a heatmap.
type cell struct {
	// class selects the shape and colour, and description is the state in words.
	class, description string
	// figure, if set, is shown below the shape. path, if set, makes the cell a link.
	figure, path string
	// isWithheld hides the dividend, which would give away the key of an open question.
	isWithheld bool
}

var operationNames = map[facts.Operation]string{
	facts.Addition: locale.Mark("Adding"), facts.Multiplication: locale.Mark("Times tables"), facts.Division: locale.Mark("Dividing"),
}

// formatCellText returns what a screen reader says for the cell of fact.
func formatCellText(fact facts.Fact, c cell) string {
	if c.isWithheld && fact.Operation == facts.Division {
		return c.description
	}
	return fact.String() + ": " + c.description
}

func formatRowHeading(operation facts.Operation, term int) string {
	if operation == facts.Division {
		return fmt.Sprintf("÷%d", term)
	}
	return fmt.Sprint(term)
}

// formatCorner returns the heading of the column of row headings.
func formatCorner(operation facts.Operation) string {
	if operation == facts.Division {
		return "="
	}
	return operation.Symbol()
}

// formatSeconds returns recall as a bare number of seconds, or "" if there is no time.
func formatSeconds(recall time.Duration) string {
	if recall == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", recall.Seconds())
}

// formatRecall returns recall with its unit, or a dash if there is no time.
func formatRecall(recall time.Duration) string {
	if recall == 0 {
		return "–"
	}
	return formatSeconds(recall) + " s"
}
