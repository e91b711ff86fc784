package content

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/content"
	"foothold/views/ui"
)

// The names of the question form's fields for its picture.
const ImageIDField, ImageDescriptionField, RemoveImageField = "image_id", "alt", "remove_image"

// FormatBuggyAnswerField returns the name of the form field for name in row of a question's buggy answers.
func FormatBuggyAnswerField(name string, row int) string { return name + "_" + strconv.Itoa(row) }

// listBuggyAnswerRows returns the buggy answers of q and two empty ones, up to a total of content.MaxOptions.
func listBuggyAnswerRows(q item.Question) []item.BuggyAnswer {
	rows := slices.Concat(q.BuggyAnswers, make([]item.BuggyAnswer, 2))
	return rows[:min(len(rows), content.MaxOptions)]
}

func getAcceptedRange(q item.Question) item.Range {
	if q.AcceptedRange == nil {
		return item.Range{}
	}
	return *q.AcceptedRange
}

// listMisconceptionOptions lists the custom misconceptions, then the built-in ones under the topic with the most skills
// that detect them.
func listMisconceptionOptions(library content.Library) []ui.Option {
	options := []ui.Option{{Label: "None"}}
	for _, custom := range library.Misconceptions {
		options = append(options, ui.Option{Value: string(custom.MisconceptionID()), Label: custom.Name + " (ours)", Group: "Our own"})
	}
	topics := findMainTopics(curriculum.Builtin())
	builtin := slices.SortedFunc(slices.Values(curriculum.Builtin().Misconceptions()), func(a, b *item.Misconception) int {
		return cmp.Or(item.CompareTopics(topics[a.ID], topics[b.ID]), strings.Compare(a.Name, b.Name))
	})
	for _, m := range builtin {
		options = append(options, ui.Option{Value: string(m.ID), Label: m.Name, Group: cmp.Or(string(topics[m.ID]), "Any calculation")})
	}
	return options
}

// findMainTopics maps each misconception that a skill detects to the first topic with the most such skills.
func findMainTopics(graph *curriculum.SkillGraph) map[item.MisconceptionID]item.Topic {
	topics, maxCounts := map[item.MisconceptionID]item.Topic{}, map[item.MisconceptionID]int{}
	for _, skills := range graph.GroupByTopic() {
		counts := map[item.MisconceptionID]int{}
		for _, skill := range skills {
			for _, id := range skill.Misconceptions {
				if counts[id]++; counts[id] > maxCounts[id] {
					topics[id], maxCounts[id] = skill.Topic, counts[id]
				}
			}
		}
	}
	return topics
}

func listLevelOptions() (options []ui.Option) {
	for i, word := range [item.MaxLevel]string{"easiest", "middle", "hardest"} {
		options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Label: fmt.Sprintf("%d, the %s", i+1, word)})
	}
	return options
}

func listFormatOptions() (options []ui.Option) {
	for _, format := range answer.ListFormats() {
		options = append(options, ui.Option{Value: string(format), Label: format.Label()})
	}
	return options
}
