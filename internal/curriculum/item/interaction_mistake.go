package item

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
)

// KindMistake is answered by selecting the first incorrect line of ItemBody.Working. Its field holds the line's name.
const KindMistake Kind = "mistake"

const (
	minWorkingLineCount = 3
	maxWorkingLineCount = 5
)

// FormatLineName returns the answer that selects the line of ItemBody.Working at index: "Line 1" for 0.
func FormatLineName(index int) string { return "Line " + strconv.Itoa(index+1) }

const mistakePromptSuffix = " made a mistake. Which line is the first to go wrong?"

// FormatMistakePrompt returns the prompt of a KindMistake question about the working of characterName.
func FormatMistakePrompt(characterName string) string { return characterName + mistakePromptSuffix }

// FindMistakenCharacter returns the name in the prompt of b, if that is a result of FormatMistakePrompt.
func (b ItemBody) FindMistakenCharacter() (characterName string, found bool) {
	return strings.CutSuffix(b.Prompt, mistakePromptSuffix)
}

// mistakeInteraction is a choice among the names of the lines.
type mistakeInteraction struct{ choiceInteraction }

func (mistakeInteraction) traits() Traits { return Traits{} }

func (mistakeInteraction) validateBody(body ItemBody) error {
	if lineCount := len(body.Working); lineCount < minWorkingLineCount || lineCount > maxWorkingLineCount {
		return fmt.Errorf("kind %q has %d lines of working, expected %d to %d", body.Kind, lineCount, minWorkingLineCount, maxWorkingLineCount)
	}
	return nil
}

func (m mistakeInteraction) mark(q Question, submitted string) answer.Result {
	if names, _ := m.listCandidateAnswers(q); !slices.Contains(names, submitted) {
		return rejectAnswer("Choose the first line that is wrong.")
	}
	return newResult(submitted == q.Key)
}

func (mistakeInteraction) countGuesses(body ItemBody) int { return len(body.Working) }

func (mistakeInteraction) listCandidateAnswers(q Question) (names []string, isExhaustive bool) {
	for index := range q.Body.Working {
		names = append(names, FormatLineName(index))
	}
	return names, true
}

// isKeyRevealedBy is true if helpText names the key's line and no other.
func (m mistakeInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	names, _ := m.listCandidateAnswers(q)
	return !slices.ContainsFunc(names, func(name string) bool { return ContainsPhrase(helpText, name) != (name == q.Key) })
}
