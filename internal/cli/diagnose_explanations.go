package cli

import (
	"slices"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
)

// rowExplainer explains the incorrect answers of a file. It keeps one search for each distinct question, which is nil
// if the question has no calculation.
type rowExplainer map[*item.Question]*explanation.Search

// explainAnswer returns the ids of the causes of observation, those of its best explanation first, and that explanation in
// words. matched are the misconceptions that the model matched to it, which are always included.
func (searches rowExplainer) explainAnswer(observation diagnosis.AnswerObservation, matched []item.MisconceptionID) (ids []string, description string) {
	search, isCached := searches[observation.Question]
	if !isCached {
		search, _ = explanation.NewQuestionSearch(*observation.Question, nil)
		searches[observation.Question] = search
	}
	if search != nil {
		if explanations := search.Explain(observation.SubmittedAnswer); len(explanations) > 0 {
			ids, description = explanation.ListLikelyCauseIDs(explanations), explanations[0].Describe()
		}
	}
	for _, id := range matched {
		if len(ids) == 0 {
			description = curriculum.Builtin().Misconception(id).Name
		}
		if !slices.Contains(ids, string(id)) {
			ids = append(ids, string(id))
		}
	}
	return ids, description
}
