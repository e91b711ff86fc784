package item

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

// KindClock is answered by setting the hands of the body's Clock. It posts an hour ("3") and minutes (":15"), or one
// whole time ("3:15").
const KindClock Kind = "clock"

// The hands start at 12:00, which is therefore never a key, and is not an attempt.
const initialClockTime = "12:00"

// FormatClockFields returns the two fields that post a time.
func FormatClockFields(hour, minute int) (hourField, minuteField string) {
	return strconv.Itoa(hour), fmt.Sprintf(":%02d", minute)
}

func formatClockAnswer(hour, minute int) string {
	hourField, minuteField := FormatClockFields((hour+11)%12+1, minute)
	return hourField + minuteField
}

// parseClockAnswer is the inverse of formatClockAnswer.
func parseClockAnswer(text string) (hour, minute int, ok bool) {
	hourText, minuteText, _ := strings.Cut(text, ":")
	// Text that is not a number gives 0, which the comparison with text rejects.
	hour, _ = strconv.Atoi(hourText)
	minute, _ = strconv.Atoi(minuteText)
	return hour, minute, hour >= 1 && minute >= 0 && minute < 60 && formatClockAnswer(hour, minute) == text
}

type clockInteraction struct{}

func (clockInteraction) traits() Traits { return Traits{IsAnsweredOnDiagram: true} }

func (clockInteraction) validateBody(body ItemBody) error {
	if body.Diagram == nil || body.Diagram.Clock == nil || body.Diagram.Clock.MinuteStep < 1 || 60%body.Diagram.Clock.MinuteStep != 0 {
		return fmt.Errorf("kind %q requires a Clock diagram whose MinuteStep divides 60", body.Kind)
	}
	return nil
}

func (clockInteraction) validateKey(Question) error { return nil }

func (clockInteraction) parseAnswer(_ Question, fields []string) string {
	submitted := strings.Join(normalizeFields(fields), "")
	if _, _, isTime := parseClockAnswer(submitted); !isTime {
		return ""
	}
	return submitted
}

func (clockInteraction) formatFields(_ Question, submitted string) []string {
	hour, minutes, _ := strings.Cut(submitted, ":")
	return []string{hour, ":" + minutes}
}

func (clockInteraction) mark(q Question, submitted string) answer.Result {
	if _, minute, isTime := parseClockAnswer(submitted); !isTime || submitted == initialClockTime || minute%q.Body.Diagram.Clock.MinuteStep != 0 {
		return rejectAnswer("Move the hands to show the time.")
	}
	return newResult(submitted == q.Key)
}

func (clockInteraction) isSameAnswer(_ Question, a, b string) bool { return a == b }

func (clockInteraction) countGuesses(body ItemBody) int {
	return 12*60/body.Diagram.Clock.MinuteStep - 1
}

// listCandidateAnswers returns the key with either hand one step out.
func (clockInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	hour, minute, _ := parseClockAnswer(q.Key)
	step := q.Body.Diagram.Clock.MinuteStep
	candidates = []string{
		formatClockAnswer(hour+1, minute), formatClockAnswer(hour-1, minute),
		formatClockAnswer(hour, (minute+step)%60), formatClockAnswer(hour, (minute+60-step)%60),
	}
	return slices.DeleteFunc(candidates, func(candidate string) bool { return candidate == initialClockTime }), false
}

func (clockInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	return ContainsPhrase(helpText, q.Key) && !q.Body.isVisible(q.Key)
}

func (clockInteraction) illustrateKey(q Question) diagram.Diagram {
	hour, minute, _ := parseClockAnswer(q.Key)
	return diagram.NewClock(hour, minute).ToDiagram()
}
