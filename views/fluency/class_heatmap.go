package fluency

import (
	"fmt"
	"net/url"

	"foothold/mastery/facts"
	"foothold/mastery/fluency"
	"foothold/models"
	"foothold/views/ui"
)

// maxTeachingFactCount is how many of a class's weak facts are listed with their pupils.
const maxTeachingFactCount = 5

// classLabels is indexed by fluency.ClassStatus.
var classLabels = [...]struct{ class, text string }{
	fluency.ClassUnseen:   {"not-started", "Not tried"},
	fluency.ClassKnown:    {"secure", "Going well"},
	fluency.ClassSomeWeak: {"shaky", "Some need help"},
	fluency.ClassManyWeak: {"stuck", "Teach this"},
}

// newClassCellBuilder returns cells that count the weak pupils, and link to their names.
func newClassCellBuilder(class models.Class, heatmap fluency.ClassHeatmap) func(facts.Fact) cell {
	return func(fact facts.Fact) cell {
		classFact := heatmap.Facts[fact.Canonicalize()]
		label := classLabels[classFact.ComputeStatus()]
		c := cell{class: label.class, description: label.text}
		if classFact.TriedCount > 0 {
			c.description += ". " + formatWeakCount(classFact)
		}
		if weakCount := classFact.CountWeak(); weakCount > 0 {
			c.figure, c.path = fmt.Sprint(weakCount), ui.ClassPath(class.ID, "/facts?fact="+url.QueryEscape(classFact.String())+"#fact")
		}
		return c
	}
}

func formatWeakCount(fact fluency.ClassFact) string {
	text := fmt.Sprintf("Missed or slow for %d of the %d who tried it.", fact.CountWeak(), fact.TriedCount)
	if fact.TriedCount == 1 {
		text = "Only one child has tried it."
	}
	if fact.Recall > 0 {
		text += " Typical time " + formatRecall(fact.Recall) + "."
	}
	return text
}

// findClassFact returns the results on expression, if it is a fact.
func findClassFact(heatmap fluency.ClassHeatmap, expression string) (classFact fluency.ClassFact, isFound bool) {
	fact, isFact := facts.Parse(expression)
	return heatmap.Facts[fact.Canonicalize()], isFact
}
