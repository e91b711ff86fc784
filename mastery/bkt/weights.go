package bkt

import (
	"encoding/json/v2"
	"fmt"
	"slices"
)

// Weights are the coefficients of the full model's features, in log-odds (except misconceptionWeight and decayRate).
type Weights [weightCount]float64

// Indexes into Weights. Those before featureCount shift one answer's guess and slip. Those before practiceWeight
// multiply measures of the pupil's results, and are clamped at 0 so that a correct answer never lowers a prediction.
const (
	abilityWeight          = iota // PupilState.Ability
	recentResidualWeight          // residuals of the last few answers, on any skill
	longTermResidualWeight        // residuals of about the last forty
	skillResidualWeight           // residuals on this skill
	practiceWeight                // rises from 0 toward 2 with answers on this skill
	noveltyWeight                 // 1 at the skill's first answer, then falling
	streakWeight                  // 1 after three consecutive correct answers
	noFailureWeight               // 1 while the skill has had answers and no failure, up to 16 of them
	afterBreakWeight              // 1 at the first answer after a break
	levelWeight                   // -1, 0 or 1 for an easy, medium or hard question
	priorAbilityWeight
	priorLongTermResidualWeight
	priorPrerequisiteWeight
	priorYearGapWeight // Features.YearGap
	learnAbilityWeight
	yearGapWeight       // Features.YearGap, on the prediction of every answer
	misconceptionWeight // the probability that a misconception is applied; see Features.MisconceptionRisk
	decayRate
	weightCount

	featureCount = priorAbilityWeight
)

// weightNames are the weights' names in stored JSON and in FixedParameter.Name, so they must not change.
var weightNames = [weightCount]string{
	"ability", "form", "trend", "knack", "practice", "novelty", "streak", "unbroken", "rust", "level",
	"prior_ability", "prior_trend", "prior_prerequisites", "prior_year_gap", "learn_ability", "year_gap", "misconception", "fade",
}

// MarshalJSON writes the weights by name.
func (w Weights) MarshalJSON() ([]byte, error) {
	byName := make(map[string]float64, len(w))
	for i, name := range weightNames {
		byName[name] = w[i]
	}
	return json.Marshal(byName, json.Deterministic(true))
}

// UnmarshalJSON reads weights by name; one that is left out is 0.
func (w *Weights) UnmarshalJSON(data []byte) error {
	var byName map[string]float64
	if err := json.Unmarshal(data, &byName); err != nil {
		return err
	}
	*w = Weights{}
	for name, weight := range byName {
		index := slices.Index(weightNames[:], name)
		if index < 0 {
			return fmt.Errorf("there is no weight called %q", name)
		}
		w[index] = weight
	}
	return nil
}
