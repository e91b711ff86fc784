package bkt

import (
	"encoding/json/v2"
	"fmt"
	"maps"
	"slices"
)

// Kind names a variant of the model.
type Kind string

// Standard is textbook BKT. Full adds ability, recent residuals, item difficulty, decay and prerequisites.
const (
	Standard Kind = "standard"
	Full     Kind = "full"
)

// Model holds every parameter that the estimates depend on. Treat it as read-only; it is then safe to share.
type Model struct {
	Kind   Kind                   `json:"model"`
	Pooled SkillModel             `json:"pooled"` // for skills not listed
	Skills map[string]SkillModel  `json:"skills,omitempty"`
	Items  map[string]ItemEffects `json:"items,omitempty"`
}

// SkillModel holds one skill's parameters and weights.
type SkillModel struct {
	Params
	Origin      Origin  `json:"origin,omitempty"`
	AnswerCount int     `json:"answers,omitzero"` // in the fitted log
	Weights     Weights `json:"weights,omitzero"`
	// TypicalDifficulty is the mean difficulty of the questions asked on the skill.
	TypicalDifficulty float64 `json:"usual_difficulty,omitzero"`
	// DifficultyAfter is added to an item's difficulty, keyed by the skill of the pupil's previous answer.
	DifficultyAfter map[string]float64 `json:"difficulty_after,omitzero"`
}

// Origin says how a skill's parameters were obtained.
type Origin string

// The origins. A skill whose answers were all correct, or all incorrect, is OriginSingleOutcome. With
// minPartlyPooledAnswers such answers it is OriginPartlyPooled: only the parameters that they identify are fitted.
const (
	OriginFitted        Origin = "fitted"
	OriginTooFewAnswers Origin = "pooled: too few answers"
	OriginSingleOutcome Origin = "pooled: all answers right or all wrong"
	OriginPartlyPooled  Origin = "partly pooled: many answers, all right or all wrong"
	OriginManual        Origin = "set by hand"
)

// ItemEffects are how one question, or one item template, differs from the average, in log-odds.
type ItemEffects struct {
	Difficulty           float64 `json:"difficulty,omitzero"` // lowers guess and raises slip
	Discrimination       float64 `json:"sharpness,omitzero"`  // lowers both
	AbilityWeight        float64 `json:"ability,omitzero"`    // added to the skill's weight on ability
	RecentResidualWeight float64 `json:"form,omitzero"`       // added to the skill's weight on the recent residual
}

// NewDefaultModel returns the full model that a new school starts with. docs/estimates.md gives its origin.
func NewDefaultModel() *Model {
	return &Model{Kind: Full, Pooled: SkillModel{
		Params: Params{Prior: 0.3, Learn: 0.12, Slip: 0.08, Guess: 0.3, Forget: 0.01, LessonLearn: DefaultLessonLearn},
		Weights: Weights{
			abilityWeight: 0.7, recentResidualWeight: 0.4, longTermResidualWeight: 0.8, skillResidualWeight: 0.25, levelWeight: -0.4,
			priorAbilityWeight: 0.7, priorLongTermResidualWeight: 0.2, priorPrerequisiteWeight: 0.6, priorYearGapWeight: 1.5,
			learnAbilityWeight: 0.9, yearGapWeight: 0.4, misconceptionWeight: 0.6, decayRate: 0.03,
		},
	}}
}

// GetParams returns the parameters of skill, or the pooled ones if it is not listed.
func (m *Model) GetParams(skill string) Params { return m.getSkill(skill).Params }

// getSkill returns the SkillModel called name, or the pooled one if it is not listed.
func (m *Model) getSkill(name string) SkillModel {
	if skillModel, ok := m.Skills[name]; ok {
		return skillModel
	}
	return m.Pooled
}

// WithParams returns a copy of the model in which skill has the parameters p and OriginManual, so that Fit keeps them.
func (m *Model) WithParams(skill string, p Params) (*Model, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	skillModel := m.getSkill(skill)
	skillModel.Params, skillModel.Origin = p, OriginManual
	edited := *m
	edited.Skills = make(map[string]SkillModel, len(m.Skills)+1)
	maps.Copy(edited.Skills, m.Skills)
	edited.Skills[skill] = skillModel
	return &edited, nil
}

// Parse decodes a model from JSON. It rejects unknown members, and parameters that are missing or invalid.
func Parse(data []byte) (*Model, error) {
	var m Model
	if err := json.Unmarshal(data, &m, json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true)); err != nil {
		return nil, fmt.Errorf("it is not a fitted model: %w", err)
	}
	if m.Kind != Standard && m.Kind != Full {
		return nil, fmt.Errorf(`its "model" is %q, not %q or %q`, m.Kind, Standard, Full)
	}
	if err := m.Pooled.validate(); err != nil {
		return nil, fmt.Errorf("pooled values: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(m.Skills)) {
		if err := m.Skills[name].validate(); err != nil {
			return nil, fmt.Errorf("skill %q: %w", name, err)
		}
	}
	return &m, nil
}

func (s SkillModel) validate() error {
	if s.Weights[decayRate] < 0 {
		return fmt.Errorf("fade is %g, but cannot be negative", s.Weights[decayRate])
	}
	return s.Validate()
}
