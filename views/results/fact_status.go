package results

import (
	"foothold/internal/locale"
	"foothold/mastery/facts"
)

// FactLabel is how a fact's status is shown. Class selects its shape and colour.
type FactLabel struct{ Class, Adult, Pupil string }

// FactLabels is indexed by facts.Status. It avoids the words of a skill's status, and a pupil's label never mentions speed.
var FactLabels = [...]FactLabel{
	facts.Unseen:      {"not-started", locale.Mark("Not tried"), "Not tried"},
	facts.Missed:      {"shaky", locale.Mark("Missed lately"), "Learning"},
	facts.Slow:        {"nearly", locale.Mark("Right, but slow"), "Getting there"},
	facts.Provisional: {"refresher", locale.Mark("Right so far"), "Good start"},
	facts.Fluent:      {"secure", locale.Mark("By heart"), "By heart"},
}
