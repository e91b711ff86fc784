package assessment

import (
	"net/url"
	"strconv"

	"foothold/internal/curriculum/item"
	"foothold/mastery/assessment"
	"foothold/models"
	"foothold/views/ui"
)

// The values of the field "kind".
const (
	AdaptiveKind   = "quick"
	threeRoundKind = "tests"
)

func buildPlanPath(class models.Class) string { return ui.ClassPath(class.ID, "/checks/new") }

func formatKind(isAdaptive bool) string {
	if isAdaptive {
		return AdaptiveKind
	}
	return threeRoundKind
}

// encodePlanInput returns the fields that reproduce input.
func encodePlanInput(input assessment.PlanInput) url.Values {
	values := url.Values{"kind": {formatKind(input.IsAdaptive)}, "seed": {strconv.FormatUint(input.Seed, 10)}}
	for _, id := range input.SkillIDs {
		values.Add("skills", string(id))
	}
	if input.QuestionCount > 0 {
		values.Set("length", strconv.Itoa(input.QuestionCount))
	}
	return values
}

// buildVariantPath returns the path of the preview of input, with the field name set to value.
func buildVariantPath(class models.Class, input assessment.PlanInput, name, value string) string {
	values := encodePlanInput(input)
	values.Set(name, value)
	return buildPlanPath(class) + "?" + values.Encode()
}

func listTopicOptions(topics []item.Topic) []ui.Option {
	options := []ui.Option{{Label: "Choose a topic"}}
	for _, topic := range topics {
		options = append(options, ui.Option{Value: string(topic), Label: string(topic)})
	}
	return options
}

func countSkillQuestions(questions []item.Question, skill item.SkillID) (count int) {
	for _, q := range questions {
		if q.Skill == skill {
			count++
		}
	}
	return count
}

func isCustomSkill(skill *item.Skill) bool { return skill.ID.IsCustom() }
