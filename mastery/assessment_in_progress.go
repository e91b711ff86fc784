package mastery

import (
	"slices"
	"time"

	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/testforms"
	"foothold/models"
)

// IsAssessmentInProgress reports whether any of pupilIDs has begun, and not finished, an open round
// of an assessment of classID. Until they finish, pupils are shown nothing that hints at its keys.
func IsAssessmentInProgress(tx *models.Tx, now time.Time, classID int64, pupilIDs ...int64) (bool, error) {
	scope, err := LoadScopeInProgress(tx, now, classID, pupilIDs...)
	return len(scope.Skills) > 0, err
}

// LoadScopeInProgress returns the combined scope of the assessments for which IsAssessmentInProgress is true.
func LoadScopeInProgress(tx *models.Tx, now time.Time, classID int64, pupilIDs ...int64) (scope blueprint.Scope, err error) {
	assessments, err := tx.ListRunningAssessments(classID, now)
	if err != nil || len(assessments) == 0 {
		return scope, err
	}
	unfinished, err := tx.ListUnfinishedAssessmentSessions(pupilIDs)
	for _, assessment := range assessments {
		round, isOpen := assessment.FindOpenRound(now)
		if isOpen && slices.ContainsFunc(unfinished, func(s models.AssessmentSession) bool { return s.AssessmentID == assessment.ID && s.Round == round }) {
			scope.Add(BuildAssessmentScope(assessment))
		}
	}
	return scope, err
}

// BuildAssessmentScope returns the skills and misconceptions that assessment asks about.
func BuildAssessmentScope(assessment models.Assessment) blueprint.Scope {
	if assessment.IsDecimalStudy() {
		return blueprint.Scope{Skills: testforms.ListSkills(), Misconceptions: testforms.ListMisconceptions()}
	}
	scope := blueprint.Scope{Misconceptions: assessment.Misconceptions}
	for _, skill := range assessment.Skills {
		scope.Skills = append(scope.Skills, skill.ID)
	}
	return scope
}
