package results

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery/progress"
)

// TopicSkills is one topic's skills in teaching order.
type TopicSkills struct {
	Topic  item.Topic
	Skills []*item.Skill
}

// ListTopicSkills groups the skills of graph by topic.
func ListTopicSkills(graph *curriculum.SkillGraph) []TopicSkills {
	var topics []TopicSkills
	for _, group := range graph.GroupByTopic() {
		topics = append(topics, TopicSkills{group[0].Topic, group})
	}
	return topics
}

// StrandTopics is consecutive topics of one strand. Name is the strand, or item.CustomTopic for that topic.
type StrandTopics struct {
	Name   string
	Topics []TopicSkills
}

// GroupByStrand groups topics, which are in the order of ListTopicSkills.
func GroupByStrand(topics []TopicSkills) (strands []StrandTopics) {
	for _, topic := range topics {
		name := cmp.Or(string(topic.Topic.Strand()), string(item.CustomTopic))
		if len(strands) == 0 || strands[len(strands)-1].Name != name {
			strands = append(strands, StrandTopics{Name: name})
		}
		last := &strands[len(strands)-1]
		last.Topics = append(last.Topics, topic)
	}
	return strands
}

// HasTopic reports whether topic is one of the strand's.
func (s StrandTopics) HasTopic(topic item.Topic) bool {
	return slices.ContainsFunc(s.Topics, func(other TopicSkills) bool { return other.Topic == topic })
}

// FormatSecureCount says how many skills topics have, and how many of them are secure in pupilProgress.
func FormatSecureCount(ctx context.Context, pupilProgress progress.PupilProgress, topics ...TopicSkills) string {
	secureCount, skillCount := 0, 0
	for _, topic := range topics {
		for _, skill := range topic.Skills {
			if skillCount++; pupilProgress.GetSkillMastery(skill).Status.IsMastered() {
				secureCount++
			}
		}
	}
	if secureCount == 0 {
		return locale.FormatPlural(ctx, "{{.Count}} skill", "{{.Count}} skills", locale.Args{Count: skillCount})
	}
	return locale.Format(ctx, "{{.Count}} of {{.Total}} secure", locale.Args{Count: secureCount, Total: skillCount})
}

// The arcs' SVG view box is arcWidth wide, and arcRowHeight high for each skill.
const arcWidth, arcRowHeight = 40, 10

// formatArcPath returns an SVG path with a curve from each skill to its prerequisites in the same topic.
func (t TopicSkills) formatArcPath() string {
	var path strings.Builder
	for row, skill := range t.Skills {
		for earlierRow, earlierSkill := range t.Skills[:row] {
			if slices.Contains(skill.Prerequisites, earlierSkill.ID) {
				startY, endY := earlierRow*arcRowHeight+arcRowHeight/2, row*arcRowHeight+arcRowHeight/2
				controlX := arcWidth - min(50, 8+8*(row-earlierRow))
				fmt.Fprintf(&path, "M%d %dC%d %d %d %d %d %d", arcWidth, startY, controlX, startY, controlX, endY, arcWidth, endY)
			}
		}
	}
	return path.String()
}

func (t TopicSkills) formatViewBox() string {
	return fmt.Sprintf("0 0 %d %d", arcWidth, len(t.Skills)*arcRowHeight)
}

// Anchor returns the element id of the topic's card.
func (t TopicSkills) Anchor() string { return "topic-" + string(t.Skills[0].ID) }
