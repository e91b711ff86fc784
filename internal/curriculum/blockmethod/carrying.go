package blockmethod

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// ListCarryingViews returns the views of an Explore step that joins and trades blocks. m is an addition or a
// multiplication below 100 that carries 1 ten. startCaption describes its rows.
func (m Method) ListCarryingViews(startCaption string) []item.ModelView {
	ones, tens := m.Steps[0], m.Steps[1]
	joined := diagram.NewSideBySide(m.start.CombineColumn(0), diagram.NewColumns(m.Calculation).WithSteps(0, 1))
	return []item.ModelView{
		generator.NewView("Start", m.BuildPair(0), "%s", startCaption),
		generator.NewView("Join the ones", joined, "%s = %d. That is too many for the ones place.", ones.FormatTerms(m.Operator), ones.Result),
		generator.NewView("Trade 10 ones", m.BuildPair(1), "10 ones make 1 ten. Write %d in the ones, and a small 1 above the tens.", ones.Result%10),
		generator.NewView("Join the tens", m.BuildPair(2), "With the new ten there are %d tens. %s = %s", tens.Result, m.Calculation, m.Result),
	}
}

// ContrastDroppedCarry adds a section that refutes id, which leaves the carry out. m is as for ListCarryingViews.
func (m Method) ContrastDroppedCarry(l *generator.LessonDraft, id item.MisconceptionID) {
	ones, tens := m.Steps[0], m.Steps[1]
	joined := m.start.CombineColumn(0).CombineColumn(1).ClearMarks()
	formatClaim := func(tensCount int) string {
		return fmt.Sprintf("There are %d tens, so it is %[1]d%d.", tensCount, ones.Result%10)
	}
	l.AddMisconception(id, "What is %s?", m.Calculation).
		Contrast(
			generator.NewClaim(joined.TradeUp(0, 0), "%s", formatClaim(tens.Result)),
			generator.NewClaim(joined.Remove(0, 0, 10), "%s", formatClaim(tens.Result-1))).
		AddLine("The ones make %d. Ten of them cannot just disappear.", ones.Result).
		AddLine("They become 1 more ten, so always add the carry. %s = %s", m.Calculation, m.Result)
}
