package item

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

// KindPlot is answered by selecting a point of the body's Plane. Its field holds the point, as FormatPoint writes it.
const KindPlot Kind = "plot"

// FormatPoint formats a pair of coordinates: "(−3, 2)".
func FormatPoint(x, y int) string { return diagram.NewGridPoint(x, y).String() }

// parsePoint is the inverse of FormatPoint.
func parsePoint(text string) (x, y int, ok bool) {
	point, ok := diagram.ParseGridPoint(text)
	return point.X, point.Y, ok
}

func (b ItemBody) getAxisRange() (low, high int) {
	return b.Diagram.Plane.AxisStart(), b.Diagram.Plane.AxisLimit
}

type plotInteraction struct{}

func (plotInteraction) traits() Traits { return Traits{IsAnsweredOnDiagram: true} }

func (plotInteraction) validateBody(body ItemBody) error {
	if body.Diagram == nil || body.Diagram.Plane == nil || !body.Diagram.Plane.HasAxes() {
		return fmt.Errorf("kind %q requires a Plane diagram with axes", body.Kind)
	}
	if low, high := body.getAxisRange(); high <= low || high-low >= maxAnswerTickCount {
		return fmt.Errorf("kind %q has axes from %d to %d, expected at most %d ticks", body.Kind, low, high, maxAnswerTickCount)
	}
	return nil
}

func (plotInteraction) validateKey(Question) error { return nil }

func (plotInteraction) parseAnswer(_ Question, fields []string) string {
	if fields = normalizeFields(fields); len(fields) == 1 {
		if x, y, ok := parsePoint(fields[0]); ok {
			return FormatPoint(x, y)
		}
	}
	return ""
}

func (plotInteraction) formatFields(_ Question, submitted string) []string {
	return []string{submitted}
}

func (plotInteraction) mark(q Question, submitted string) answer.Result {
	low, high := q.Body.getAxisRange()
	if x, y, ok := parsePoint(submitted); !ok || min(x, y) < low || max(x, y) > high {
		return rejectAnswer("Choose a point on the grid.")
	}
	return newResult(submitted == q.Key)
}

func (plotInteraction) isSameAnswer(_ Question, a, b string) bool { return a == b }

func (plotInteraction) countGuesses(body ItemBody) int {
	low, high := body.getAxisRange()
	return (high - low + 1) * (high - low + 1)
}

// listCandidateAnswers returns those of the key's neighbours and reflections that are on the plane.
func (plotInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	low, high := q.Body.getAxisRange()
	x, y, _ := parsePoint(q.Key)
	for _, point := range [][2]int{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}, {y, x}, {-x, y}, {x, -y}} {
		if min(point[0], point[1]) >= low && max(point[0], point[1]) <= high {
			candidates = append(candidates, FormatPoint(point[0], point[1]))
		}
	}
	return candidates, false
}

func (plotInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	return strings.Contains(helpText, q.Key) && !strings.Contains(q.Body.Prompt+q.Body.Display, q.Key)
}

func (plotInteraction) illustrateKey(q Question) diagram.Diagram {
	x, y, _ := parsePoint(q.Key)
	return q.Body.Diagram.Plane.Plot(x, y, "").ToDiagram()
}
