package content

import (
	"foothold/internal/curriculum"
	"foothold/mastery"
	"foothold/models"
)

// Library is every skill and misconception, with the school's custom content as stored.
type Library struct {
	models.CustomContent
	// SkillGraph includes every custom skill. Those skills cannot generate questions.
	SkillGraph *curriculum.SkillGraph
}

// FindEditableSource returns the custom question that issued is a copy of, if actor may edit it.
func (l Library) FindEditableSource(issued models.Question, actor models.Actor) (models.CustomQuestion, bool) {
	skill, errSkill := l.FindSkill(issued.SkillID)
	custom, errQuestion := l.FindQuestion(skill, issued.ItemTemplate)
	return custom, errSkill == nil && errQuestion == nil && skill.IsEditableBy(actor)
}

// LoadLibrary reads the school's custom content, including what is retired.
func LoadLibrary(tx *models.Tx) (library Library, err error) {
	if library.CustomContent, err = tx.LoadCustomContent(); err == nil {
		library.SkillGraph, err = mastery.BuildFullSkillGraph(library.CustomContent)
	}
	return library, err
}
