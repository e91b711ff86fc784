// Package bkt is Bayesian Knowledge Tracing (Corbett and Anderson, 1995): one estimate for each pupil and skill, the
// status that follows from it, and the fitting of its parameters to a log. It does no I/O and knows nothing of the
// curriculum.
package bkt

import "fmt"

// Params are one skill's BKT probabilities. Slip and Guess are those of an average pupil on an average typed question.
type Params struct {
	Prior  float64 `json:"prior"`  // known before the first answer
	Learn  float64 `json:"learn"`  // learnt from one question
	Slip   float64 `json:"slip"`   // incorrect although known
	Guess  float64 `json:"guess"`  // correct although not known
	Forget float64 `json:"forget"` // lost between one question and the next
	// LessonLearn is read only by the full model.
	LessonLearn LessonLearnRate `json:"lesson_learn,omitzero"`
}

const (
	// minProbability is the minimum distance of a parameter from 1, and of Prior, Slip and Guess from 0.
	minProbability = 0.0001
	// standardEstimateMargin keeps an estimate away from 0 and 1, which Bayes' rule could never leave.
	standardEstimateMargin = 1e-9
)

// Validate returns an error, worded for an administrator, if the parameters are out of range or degenerate.
func (p Params) Validate() error {
	for _, parameter := range []struct {
		name            string
		value, minValue float64
	}{
		{"prior", p.Prior, minProbability}, {"learn", p.Learn, 0}, {"slip", p.Slip, minProbability},
		{"guess", p.Guess, minProbability}, {"forget", p.Forget, 0},
	} {
		if !(parameter.value >= parameter.minValue && parameter.value <= 1-minProbability) { // also catches NaN
			return fmt.Errorf("%s is %g, but it is a chance and must be from %g to %g (write 20%% as 0.2)",
				parameter.name, parameter.value, parameter.minValue, 1-minProbability)
		}
	}
	if !(p.LessonLearn >= 0 && p.LessonLearn <= maxLessonLearn) {
		return fmt.Errorf("lesson_learn is %g, but it must be from 0 to %g (write 20%% as 0.2)", p.LessonLearn, maxLessonLearn)
	}
	if p.Guess+p.Slip > 1-minProbability {
		return fmt.Errorf("guess (%g) and slip (%g) must add up to less than 1, or a right answer would be no sign of knowing the skill",
			p.Guess, p.Slip)
	}
	if p.Learn+p.Forget > 1-minProbability {
		return fmt.Errorf("learn (%g) and forget (%g) must add up to less than 1, or a right answer would leave the estimate no higher than a wrong one",
			p.Learn, p.Forget)
	}
	return nil
}

// Update is the textbook BKT step from the estimate known: Bayes' rule, then learning and forgetting.
func (p Params) Update(known float64, correct bool) float64 {
	return clampProbability(p.applyTransition(p.computePosterior(known, correct)), standardEstimateMargin)
}

func (p Params) predictCorrect(known float64) float64 {
	return known*(1-p.Slip) + (1-known)*p.Guess
}

func (p Params) computePosterior(known float64, correct bool) float64 {
	jointIfKnown, jointIfUnknown := known*p.Slip, (1-known)*(1-p.Guess)
	if correct {
		jointIfKnown, jointIfUnknown = known*(1-p.Slip), (1-known)*p.Guess
	}
	return jointIfKnown / (jointIfKnown + jointIfUnknown)
}

func (p Params) applyTransition(known float64) float64 {
	return known*(1-p.Forget) + (1-known)*p.Learn
}

// clampProbability limits probability to [margin, 1-margin].
func clampProbability(probability, margin float64) float64 {
	return clamp(probability, margin, 1-margin)
}

func clamp(value, low, high float64) float64 {
	if value < low {
		return low
	}
	if value > high {
		return high
	}
	return value
}

func multiplyOdds(probability, factor float64) float64 {
	return probability * factor / (1 - probability + probability*factor)
}
