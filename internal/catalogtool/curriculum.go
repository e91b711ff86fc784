package main

import (
	"foothold/internal/curriculum"
	"foothold/internal/locale"
)

// listCurriculumMessages lists the built-in curriculum's text for parents. Questions and lessons stay in English.
func listCurriculumMessages() (messages []locale.Entry) {
	addMessage := func(context, english string) {
		messages = append(messages, locale.Entry{Context: context, English: english})
	}
	for _, skill := range curriculum.Builtin().Skills() {
		addMessage("strand", string(skill.Strand))
		addMessage("topic", string(skill.Topic))
		addMessage("skill name", skill.Name)
		addMessage("skill goal", skill.Description)
		addMessage("home activity", skill.HomeActivity)
		for _, part := range skill.Parts {
			addMessage("skill part: can manage …", part.Name)
		}
	}
	for _, misconception := range curriculum.Builtin().Misconceptions() {
		addMessage("misconception: may think that …", misconception.ParentDescription)
	}
	return messages
}
