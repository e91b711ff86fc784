package bkt

import "time"

// PupilState is what the full model keeps about a pupil across all skills. The zero value is a new pupil.
type PupilState struct {
	Ability            float64 // log-odds above the average pupil
	AbilityInformation float64 // decayed Fisher information about Ability; the higher, the less one answer changes it
	RecentResidual     float64 // short moving average of residuals (outcome minus prediction)
	LongTermResidual   float64 // long moving average of residuals
	LastSkill          string  // of the last answer
	LastAnsweredAt     int64   // in Unix seconds; 0 if unknown
}

// Opportunity is a question about to be answered.
type Opportunity struct {
	Skill, Item      string
	Level            int          // 1 to 3, or 0 if unknown: sets the difficulty of an item not seen before
	GuessProbability float64      // of a blind guess being correct; 0 for a typed answer
	At               time.Time    // zero if unknown
	Prerequisites    []SkillState // read only at the skill's first answer
	Features
}

// Observation is a scored first attempt.
type Observation struct {
	Correct                 bool
	HintRequested           bool // before attempting: scored as incorrect
	MisconceptionUnresolved bool // a misconception of the skill is not ruled out: blocks becoming secure
	MisconceptionPersists   bool // a misconception of the skill has survived its remediation: Stuck, unless secure
	IsAssessment            bool // an assessment teaches nothing, so a failure in one does not count toward Stuck
	Part                    PartObservation
	UsesLegacyEntryRule     bool // the task predates coverage: the skill can become secure as it could then, even with parts missing
	UnscoredStreak          int  // correct answers since the skill's last failure that were not scored: they count toward SecureStreakLength
}

// Prediction holds the probabilities, before an answer, that the skill is known and that the answer will be correct.
type Prediction struct{ PredictedKnown, PredictedCorrect float64 }

// UpdateTrace holds the intermediate values of one update, in order of calculation. With P for PredictedKnown:
//
//	DecayedPrior    = Prior × Retention
//	P               = DecayedPrior + (1 − DecayedPrior) × LessonLearn
//	Posterior       = P × (1 − Slip) ÷ (P × (1 − Slip) + (1 − P) × Guess)   if Correct
//	                = P × Slip ÷ (P × Slip + (1 − P) × (1 − Guess))         if not
//	UpdatedEstimate = Posterior × (1 − Forget) + (1 − Posterior) × Learn, clamped to [0.001, 0.999]
type UpdateTrace struct {
	Prior                  float64    `json:"before"`        // the previous estimate, or this pupil's initial one
	ElapsedDays            float64    `json:"days,omitzero"` // whole days since the last answer on the skill
	Retention              float64    `json:"kept"`          // the fraction of the estimate that remains after ElapsedDays
	DecayedPrior           float64    `json:"faded"`
	LessonLearn            float64    `json:"lesson_learn,omitzero"` // for this pupil; 0 unless Features.IsAfterLesson
	Guess                  float64    `json:"guess"`                 // for this pupil and this question
	Slip                   float64    `json:"slip"`
	PredictedCorrect       float64    `json:"correct"` // allowing for Features
	Correct                bool       `json:"right"`   // and unaided
	Posterior              float64    `json:"weighed"`
	Learn                  float64    `json:"learn"`
	Forget                 float64    `json:"forget"`
	UpdatedEstimate        float64    `json:"after"`
	TypicalItemProbability float64    `json:"outlook"`           // of a correct answer to a typical typed question, after the update
	Rule                   StatusRule `json:"rule,omitempty"`    // the status rule that this answer met, if any
	Features               Features   `json:"features,omitzero"` // as the model read them
}

// Predict returns the prediction for opportunity, given the pupil's states p and s.
func (m *Model) Predict(p PupilState, s SkillState, opportunity Opportunity) Prediction {
	skill := m.getSkill(opportunity.Skill)
	var pass forwardPass
	pass.predict(&p, &s, m.buildInput(&skill, &p, opportunity))
	return Prediction{PredictedKnown: clampProbability(pass.PredictedKnown(), predictionMargin), PredictedCorrect: pass.PredictedCorrect}
}

// ApplyObservation updates p and s with one scored answer. Practice, replay, import and evaluation all use it.
func (m *Model) ApplyObservation(p *PupilState, s *SkillState, opportunity Opportunity, observation Observation) UpdateTrace {
	skill := m.getSkill(opportunity.Skill)
	q := m.buildInput(&skill, p, opportunity)
	var pass forwardPass
	pass.predict(p, s, q)
	pass.updateSkillState(s, q, observation.Correct && !observation.HintRequested)
	if q.isFullModel {
		pass.updatePupil(p, q)
		p.LastSkill = opportunity.Skill
	}
	pass.TypicalItemProbability = predictTypicalItem(*p, s, q)
	pass.Rule = s.applyStatusRule(pass.UpdateTrace, opportunity.GuessProbability, observation)
	return pass.UpdateTrace
}

func (m *Model) buildInput(skill *SkillModel, p *PupilState, opportunity Opportunity) *modelInput {
	q := &modelInput{skill: skill, isFullModel: m.Kind == Full, guessProbability: opportunity.GuessProbability,
		level: computeLevelFeature(opportunity.Level), features: opportunity.pack(), at: toUnixSeconds(opportunity.At)}
	q.item = m.Items[opportunity.Item]
	q.item.Difficulty += skill.DifficultyAfter[p.LastSkill]
	for i := range opportunity.Prerequisites {
		q.readiness += opportunity.Prerequisites[i].readiness() / float64(len(opportunity.Prerequisites))
	}
	return q
}

// predictTypicalItem returns the probability of a correct answer to a typical typed question on the skill of input,
// ignoring the transient RecentResidual.
func predictTypicalItem(p PupilState, s *SkillState, input *modelInput) float64 {
	p.RecentResidual = 0
	var pass forwardPass
	pass.predict(&p, s, &modelInput{skill: input.skill, isFullModel: input.isFullModel, item: ItemEffects{Difficulty: input.skill.TypicalDifficulty}})
	return pass.PredictedCorrect
}

func computeLevelFeature(level int) float64 {
	if level == 0 {
		return 0
	}
	return float64(level - 2)
}

func toUnixSeconds(at time.Time) int64 {
	if at.IsZero() {
		return 0
	}
	return at.Unix()
}
