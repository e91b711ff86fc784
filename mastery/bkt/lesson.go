package bkt

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"slices"
)

// LessonLearnRate is the probability that a pupil of average ability who does not know a skill learns it from its lesson.
// The transition is applied before the first answer after the lesson, so a lesson alone changes no SkillState.
type LessonLearnRate float64

const (
	// DefaultLessonLearn is about what two questions teach at the default Params.Learn.
	DefaultLessonLearn LessonLearnRate = 0.25
	// maxLessonLearn keeps the estimate after a lesson low enough for the next answer to count.
	maxLessonLearn = 0.9
)

// IsZero makes JSON omit DefaultLessonLearn, which is also what an absent member means.
func (r LessonLearnRate) IsZero() bool { return r == DefaultLessonLearn }

// UnmarshalJSONFrom decodes s. LessonLearn is DefaultLessonLearn if it is absent.
func (s *SkillModel) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type withoutMethods SkillModel
	*s = SkillModel{LessonLearn: DefaultLessonLearn}
	return json.UnmarshalDecode(decoder, (*withoutMethods)(s))
}

// PredictedKnown is the estimate that the answer updates: DecayedPrior, after the transition of any lesson.
func (t *UpdateTrace) PredictedKnown() float64 {
	return t.DecayedPrior + (1-t.DecayedPrior)*t.LessonLearn
}

// backpropagateLesson differentiates PredictedKnown. From dKnown, its gradient, it returns that of DecayedPrior.
func (f *forwardPass) backpropagateLesson(q *modelInput, dKnown float64, p *pupilGradient, dSkill *termVector) float64 {
	if f.LessonLearn == 0 {
		return dKnown
	}
	dLogOdds := dKnown * (1 - f.DecayedPrior) * f.LessonLearn * (1 - f.LessonLearn)
	dSkill[lessonLearnTerm] += dLogOdds / float64(q.skill.LessonLearn*(1-q.skill.LessonLearn))
	dSkill[learnAbilityWeight] += dLogOdds * f.features[abilityWeight]
	p.ability += dLogOdds * q.skill.Weights[learnAbilityWeight]
	return dKnown * (1 - f.LessonLearn)
}

// hasLessons reports whether any row has Features.IsAfterLesson.
func (l *Log) hasLessons() bool {
	return slices.ContainsFunc(l.features, func(features packedFeatures) bool { return features.isAfterLesson })
}
