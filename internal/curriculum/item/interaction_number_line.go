package item

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

// KindNumberLine is answered by selecting an unlabelled tick of the body's NumberLine. Its field holds the tick's index.
const KindNumberLine Kind = "line"

// maxAnswerTickCount is how many ticks fit across a phone as touch targets.
const maxAnswerTickCount = 13

type numberLineInteraction struct{}

func (numberLineInteraction) traits() Traits { return Traits{IsAnsweredOnDiagram: true} }

func (numberLineInteraction) validateBody(body ItemBody) error {
	if body.Diagram == nil || body.Diagram.Line == nil {
		return fmt.Errorf("kind %q requires a NumberLine diagram", body.Kind)
	}
	return nil
}

func (numberLineInteraction) validateKey(q Question) error {
	line := q.Body.Diagram.Line
	if index := line.FindTick(q.Key); index < 0 || line.Ticks[index] != "" || len(line.Ticks) > maxAnswerTickCount {
		return fmt.Errorf("key %q must be on an unlabelled tick, of at most %d ticks", q.Key, maxAnswerTickCount)
	}
	return nil
}

func (n numberLineInteraction) parseAnswer(q Question, fields []string) string {
	values, _ := n.listCandidateAnswers(q)
	index, err := strconv.Atoi(strings.TrimSpace(fields[0]))
	if err != nil || index < 0 || index >= len(values) {
		return ""
	}
	return values[index]
}

func (numberLineInteraction) formatFields(q Question, submitted string) []string {
	return []string{strconv.Itoa(q.Body.Diagram.Line.FindTick(submitted))}
}

func (numberLineInteraction) mark(q Question, submitted string) answer.Result {
	if _, err := answer.Parse(submitted); err != nil {
		return answer.Result{ValidationMessage: "Choose a mark on the number line."}
	}
	return newResult(answer.AreEquivalent(q.Key, submitted))
}

func (numberLineInteraction) isSameAnswer(q Question, a, b string) bool { return q.hasSameValue(a, b) }

func (numberLineInteraction) countGuesses(body ItemBody) (unlabelledCount int) {
	for _, label := range body.Diagram.Line.Ticks {
		if label == "" {
			unlabelledCount++
		}
	}
	return unlabelledCount
}

// listCandidateAnswers returns the value of every tick, in the notation of the key.
func (numberLineInteraction) listCandidateAnswers(q Question) ([]string, bool) {
	return q.Body.Diagram.Line.FormatTickValues(q.Key), true
}

// isKeyRevealedBy is false because the body shows the key: the pupil must find its position.
func (numberLineInteraction) isKeyRevealedBy(Question, string) bool { return false }

// illustrateKey returns the question's number line with an arrow at the key.
func (numberLineInteraction) illustrateKey(q Question) diagram.Diagram {
	line := *q.Body.Diagram.Line
	if index := line.FindTick(q.Key); index >= 0 {
		line.ArrowIndex = &index
	}
	return diagram.New(&line)
}
