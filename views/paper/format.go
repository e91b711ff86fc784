// Package paper renders a stored paper quiz: its form, its printed sheets, its grid of answers and its results.
package paper

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/internal/quizimport"
	"foothold/mastery/paper"
	"foothold/models"
	"foothold/views/question"
	"foothold/views/ui"
)

// FormatCreated returns the message for a new quiz, in which the skills in missing have no question.
func FormatCreated(quiz models.PaperQuiz, missing []*item.Skill) string {
	// A flash message is stored in a cookie, so its length is bounded.
	const maxNamedCount = 4
	message := "Quiz " + quiz.Code + " is ready, with " + english.FormatCount(len(quiz.Questions), "question") + "."
	switch {
	case len(missing) > maxNamedCount:
		return fmt.Sprintf("%s It leaves out %d of the skills: it is too short, or their answers are drawn.", message, len(missing))
	case len(missing) > 0:
		return message + " It is too short for these, or their answers are drawn: " + ui.JoinSkillNames(missing) + "."
	}
	return message
}

// markStyle is how a paper.Mark is shown: never by its class, a colour, alone.
type markStyle struct{ symbol, label, class string }

var markStyles = map[paper.Mark]markStyle{
	paper.Correct:        {"✓", "Right", "good"},
	paper.Incorrect:      {"✗", "Wrong", "warn"},
	paper.Blank:          {"–", "Left blank", "info"},
	paper.Unreadable:     {"?", "Unreadable: not counted", "alert"},
	paper.FormatMismatch: {"≈", "Right value, not written as asked: not counted", "alert"},
	paper.NotAsked:       {"/", "Not asked", ""},
}

func formatScore(score paper.Score) string {
	if score.ScoredCount == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d", score.CorrectCount, score.ScoredCount)
}

// formatShortQuestion returns q in a few characters for a column's heading, or "" if it is not that short.
func formatShortQuestion(q item.Question) string {
	const maxLength = 16
	if utf8.RuneCountInString(q.Body.Display) > maxLength {
		return ""
	}
	return q.Body.Display
}

// formatEntryHint says what to type for the answer to body, unless that is just what the pupil wrote.
func formatEntryHint(body item.ItemBody) string {
	switch body.Kind {
	case item.KindChoice:
		return "letter"
	case item.KindSelectAll:
		return "letters"
	case item.KindOrder:
		return "letters in order"
	case item.KindMistake:
		return "line number"
	case item.KindSolve:
		return "last line"
	}
	return ""
}

// formatCellTitle returns the reminder of q that the grid shows while its cell has the focus.
func formatCellTitle(index int, q item.Question) string {
	title := fmt.Sprintf("%d. %s", index+1, strings.TrimSpace(question.RewordForPrint(q.Body.Prompt)+" "+q.Body.Display))
	if hint := formatEntryHint(q.Body); hint != "" {
		title += " (type the " + hint + ")"
	}
	return title
}

// formatOption returns the option of body with this index, without a label that repeats letter.
func formatOption(body item.ItemBody, index int, letter string) string {
	return strings.TrimPrefix(strings.TrimPrefix(body.FormatOptions()[index], letter+". "), strings.ToLower(letter)+". ")
}

// maxSlipQuestionCount is the length up to which sheets share a page, to be cut apart.
const maxSlipQuestionCount = 6

// FormatSkillField returns the name of the field for the skill of the question with this index.
func FormatSkillField(index int) string { return "skill-" + strconv.Itoa(index+1) }

// listSkillOptions returns the built-in skills of the strand Number, by topic.
func listSkillOptions() []ui.Option {
	options := []ui.Option{{Label: "No skill: mark it, but don’t record it"}}
	for _, skills := range curriculum.Builtin().GroupByTopic() {
		for _, skill := range skills {
			if skill.Strand == item.Number {
				options = append(options, ui.Option{Value: string(skill.ID), Label: fmt.Sprintf("%s (Year %d)", skill.Name, skill.Year), Group: string(skill.Topic)})
			}
		}
	}
	return options
}

func listTopicOptions(graph *curriculum.SkillGraph) []ui.Option {
	options := []ui.Option{{Label: "Choose a topic"}}
	for _, skills := range graph.GroupByTopic() {
		topic := skills[0].Topic
		options = append(options, ui.Option{Value: string(topic), Label: string(topic), Group: string(topic.Strand())})
	}
	return options
}

// ChoiceFieldPrefix precedes a row's index in the name of the field that chooses its pupil.
const ChoiceFieldPrefix = "row-"

// newChoiceField returns the field that chooses the pupil of row, which has this index.
func newChoiceField(index int, row quizimport.Row) ui.Field {
	field := ui.Field{Name: ChoiceFieldPrefix + strconv.Itoa(index), Label: "Who is “" + cmp.Or(row.Name, "no name") + "”?", Hint: row.Problem}
	if row.IsLeftOut {
		field.Value = ui.FormatID(quizimport.LeaveOut)
	} else if row.Sheet != nil {
		field.Value = ui.FormatID(row.Sheet.PupilID)
	}
	return field
}

func listChoiceOptions(pupils []models.Pupil) []ui.Option {
	options := []ui.Option{{Label: "Choose"}, {Value: ui.FormatID(quizimport.LeaveOut), Label: "Leave this row out"}}
	for _, pupil := range pupils {
		options = append(options, ui.Option{Value: ui.FormatID(pupil.ID), Label: pupil.Name()})
	}
	return options
}
