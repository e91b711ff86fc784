package content

import (
	"net/url"
	"slices"

	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
	"foothold/mastery/content"
	"foothold/models"
	"foothold/views/ui"
)

const newMisconceptionPath = "/skills/misconceptions/" + ui.UnsavedID

// buildPatternPath returns path with pattern as its query string.
func buildPatternPath(path string, p item.AnswerPattern) string {
	return path + "?" + url.Values{
		"skill": {string(p.Skill)}, "shape": {p.ItemTemplate}, "relation": {string(p.Relation)},
		"question": {p.QuestionText}, "key": {p.Key}, "given": {p.Answer},
	}.Encode()
}

// ParsePattern returns the pattern in the query of a path from buildPatternPath. It has no Skill if there is none.
func ParsePattern(query url.Values) item.AnswerPattern {
	return item.AnswerPattern{
		Skill: item.SkillID(query.Get("skill")), ItemTemplate: query.Get("shape"), Relation: item.RelationID(query.Get("relation")),
		QuestionText: query.Get("question"), Key: query.Get("key"), Answer: query.Get("given"),
	}
}

func formatPatternTitle(pattern item.AnswerPattern) string {
	switch pattern.Relation {
	case answerpattern.SameAnswer:
		return "Answers “" + pattern.Answer + "” whatever the numbers"
	case answerpattern.SameQuestion:
		return "Answers “" + pattern.Answer + "” to one question"
	default:
		return "Answers " + answerpattern.Describe(pattern)
	}
}

// prefillMisconception returns draft.Custom with a name and a description that draft.Pattern suggests, if there is one.
func prefillMisconception(draft content.MisconceptionDraft) models.CustomMisconception {
	if draft.Pattern != nil {
		const maxNameLength = 80
		name := []rune(formatPatternTitle(*draft.Pattern) + " (" + draft.SkillGraph.Skill(draft.Pattern.Skill).Name + ")")
		draft.Custom.Name = string(name[:min(len(name), maxNameLength)])
		draft.Custom.ParentDescription = "the answer to a question like this is " + answerpattern.Describe(*draft.Pattern)
	}
	return draft.Custom
}

// listMisconceptionDecisions returns the decisions that name the saved misconception of draft.
func listMisconceptionDecisions(draft content.MisconceptionDraft) []models.PatternDecision {
	return slices.DeleteFunc(slices.Clone(draft.PatternDecisions), func(d models.PatternDecision) bool { return d.MisconceptionID != draft.Custom.MisconceptionID() })
}
