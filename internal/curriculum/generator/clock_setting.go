package generator

import (
	"fmt"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// NewClockSetting starts a question that asks for a clock to be set to key, a time such as "3:15" other than "12:00". The
// minute hand moves in steps of minuteStep.
func (g *Sampler) NewClockSetting(key string, minuteStep int, prompt string, args ...any) *Draft {
	face := diagram.NewClock(12, 0).HideHand(diagram.BothHands).AsCompact()
	face.MinuteStep = minuteStep
	return g.newDraft(item.KindClock, key, fmt.Sprintf(prompt, args...)).SetDiagram(face)
}
