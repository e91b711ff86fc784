package item

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// KindPoints is answered by selecting points of the body's Plane, or squares of its GridMap, in any order. It posts one
// field per position, as diagram.Target names it.
const KindPoints Kind = "points"

// Plotting is what a KindPoints question asks for.
type Plotting struct {
	// Count is the number of positions to select.
	Count int `json:"count"`
	// IsPolygon is set if they are the vertices of a convex polygon, which the key lists in order.
	IsPolygon bool `json:"joined,omitzero"`
}

const maxPlottingCount = 8

// GetSelectable returns the figure on which a KindPoints question is answered, or nil if the body has no such figure.
func (b ItemBody) GetSelectable() diagram.Selectable {
	switch {
	case b.Diagram == nil:
		return nil
	case b.Diagram.Plane != nil && b.Diagram.Plane.HasAxes() && b.Diagram.Plane.AxisLimit-b.Diagram.Plane.AxisStart() < maxAnswerTickCount:
		return b.Diagram.Plane
	case b.Diagram.Map != nil && b.Diagram.Map.HasReferences && !b.Diagram.Layout().IsTooLarge:
		return b.Diagram.Map
	}
	return nil
}

// FormatPositions returns the answer to a KindPoints question in which positions of figure are selected.
func FormatPositions(figure diagram.Selectable, positions []diagram.GridPoint) string {
	values := make([]string, len(positions))
	for index, position := range positions {
		values[index] = figure.FormatTarget(position)
	}
	return strings.Join(values, PartSeparator)
}

// FormatTargetCount returns how many positions a KindPoints question asks for: "3 points" or "1 square".
func (b ItemBody) FormatTargetCount() string {
	if b.Diagram.Map != nil {
		return english.FormatCount(b.Plotting.Count, "square")
	}
	return english.FormatCount(b.Plotting.Count, "point")
}

// parsePositions returns the positions that values name, or nil if one is repeated or is not on figure.
func parsePositions(figure diagram.Selectable, values []string) (positions []diagram.GridPoint) {
	for _, value := range values {
		position, found := figure.FindTarget(value)
		if !found || slices.Contains(positions, position) {
			return nil
		}
		positions = append(positions, position)
	}
	return positions
}

type pointsInteraction struct{}

func (pointsInteraction) traits() Traits { return Traits{IsMultipart: true, IsAnsweredOnDiagram: true} }

func (pointsInteraction) validateBody(body ItemBody) error {
	if body.GetSelectable() == nil || body.Plotting == nil || body.Plotting.Count < 1 || body.Plotting.Count > maxPlottingCount {
		return fmt.Errorf("kind %q requires a Plane with axes or a GridMap with references, and a Plotting of 1 to %d positions", body.Kind, maxPlottingCount)
	}
	return nil
}

func (pointsInteraction) validateKey(Question) error { return nil }

// parseAnswer sorts the positions, so that a selection has one text.
func (pointsInteraction) parseAnswer(q Question, fields []string) string {
	figure := q.Body.GetSelectable()
	positions := parsePositions(figure, normalizeFields(fields))
	slices.SortFunc(positions, func(a, b diagram.GridPoint) int { return slices.Compare([]int{a.X, a.Y}, []int{b.X, b.Y}) })
	return FormatPositions(figure, positions)
}

func (pointsInteraction) formatFields(_ Question, submitted string) []string {
	return SplitParts(submitted)
}

func (p pointsInteraction) mark(q Question, submitted string) answer.Result {
	if len(parsePositions(q.Body.GetSelectable(), SplitParts(submitted))) != q.Body.Plotting.Count {
		return rejectAnswer("Choose " + q.Body.FormatTargetCount() + " on the grid, then check.")
	}
	return newResult(p.isSameAnswer(q, q.Key, submitted))
}

func (pointsInteraction) isSameAnswer(_ Question, a, b string) bool {
	return hasSameElements(SplitParts(a), SplitParts(b))
}

// countGuesses counts the positions: a guesser may copy a shape's outline, and guess only where it goes.
func (pointsInteraction) countGuesses(body ItemBody) int {
	if grid := body.Diagram.Map; grid != nil {
		return grid.ColumnCount * grid.RowCount
	}
	return plotInteraction{}.countGuesses(body)
}

// listCandidateAnswers returns the key with all its positions, or only its first, moved one step.
func (pointsInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	figure := q.Body.GetSelectable()
	key := parsePositions(figure, SplitParts(q.Key))
	for quarterCount := range 4 {
		moved := diagram.TranslateGridPoints(key, diagram.NewGridPoint(1, 0).RotateBy(quarterCount))
		for _, positions := range [][]diagram.GridPoint{moved, slices.Concat(moved[:min(1, len(key))], key[min(1, len(key)):])} {
			if candidate := FormatPositions(figure, positions); parsePositions(figure, SplitParts(candidate)) != nil && !slices.Contains(candidates, candidate) {
				candidates = append(candidates, candidate)
			}
		}
	}
	return candidates, false
}

// isKeyRevealedBy is true if helpText names every position of the key, unless the question does too.
func (pointsInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	namesKey := func(text string) bool {
		return !slices.ContainsFunc(SplitParts(q.Key), func(value string) bool { return !strings.Contains(text, value) })
	}
	return namesKey(helpText) && !namesKey(q.Body.Prompt+q.Body.Display)
}

func (pointsInteraction) illustrateKey(q Question) diagram.Diagram {
	figure := q.Body.GetSelectable()
	return figure.MarkTargets(parsePositions(figure, SplitParts(q.Key)), q.Body.Plotting.IsPolygon)
}
