package teaching

import (
	"fmt"
	"net/url"

	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

var questionCountOptions = []int{6, 12, 18, 24, 36}

func buildWorksheetFormPath(class models.Class) string {
	return ui.ClassPath(class.ID, "/work/worksheet")
}

// BuildWorksheetPath returns a URL that holds all of plan, and so always gives the same worksheet.
func BuildWorksheetPath(class models.Class, plan progress.WorksheetPlan) string {
	query := url.Values{"questions": {fmt.Sprint(plan.QuestionCount)}, "seed": {fmt.Sprint(plan.Seed)}}
	for _, part := range plan.Parts {
		query.Add("skill", fmt.Sprint(part.Level, ".", part.SkillID))
	}
	if plan.Misconception != "" {
		query.Set("misconception", string(plan.Misconception))
	}
	if plan.AssigneeKey != models.ClassAssigneeKey {
		query.Set("for", plan.AssigneeKey)
	}
	return buildWorksheetFormPath(class) + "/print?" + query.Encode()
}

// buildVariantPath is BuildWorksheetPath for plan with another questionCount and seed.
func buildVariantPath(class models.Class, plan progress.WorksheetPlan, questionCount int, seed uint64) string {
	plan.QuestionCount, plan.Seed = questionCount, seed
	return BuildWorksheetPath(class, plan)
}

func computeFirstQuestionNumber(previousSections []progress.WorksheetSection) int {
	number := 1
	for _, section := range previousSections {
		number += len(section.Questions)
	}
	return number
}
