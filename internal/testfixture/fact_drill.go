package testfixture

import (
	"strconv"
	"testing"
	"time"

	"foothold/mastery/facts"
	"foothold/mastery/fluency"
	"foothold/models"
)

// RecallStrategy returns a pupil's answer to a number fact, and how long it takes.
type RecallStrategy func(facts.Fact) (answer int, elapsed time.Duration)

// RecallCorrectly answers every fact correctly in two seconds.
func RecallCorrectly(fact facts.Fact) (answer int, elapsed time.Duration) {
	return fact.Key(), 2 * time.Second
}

// CompleteDrill answers a whole mixed drill as pupil, advancing the clock, and returns the facts asked.
func (s *School) CompleteDrill(t testing.TB, pupil models.Pupil, strategy RecallStrategy) (asked []facts.Fact) {
	t.Helper()
	service := fluency.NewService(s.Store, s.Clock.Now)
	drillID, err := service.StartDrill(t.Context(), pupil.ID, "")
	Must(t, err)
	screen, err := service.LoadScreen(t.Context(), pupil.ID, drillID)
	for err == nil && screen.Recap == nil {
		if screen.Feedback != nil {
			screen, err = service.AdvanceDrill(t.Context(), pupil.ID, drillID, screen.Position)
			continue
		}
		fact, _ := facts.Parse(screen.Expression)
		answer, elapsed := strategy(fact)
		s.Clock.Advance(elapsed)
		asked = append(asked, fact)
		screen, err = service.SubmitAnswer(t.Context(), fluency.Submission{PupilID: pupil.ID, DrillID: drillID, Position: screen.Position, Answer: strconv.Itoa(answer)})
	}
	Must(t, err)
	return asked
}
