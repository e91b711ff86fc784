package bkt

// This file differentiates forwardPass in reverse mode. A gradient, or a variable with the prefix d, is a derivative
// of the log-likelihood of this answer and all later ones.

type pupilGradient struct{ ability, abilityInformation, recentResidual, longTermResidual float64 }

type stateGradient struct{ known, skillResidual float64 }

// backpropagate converts the gradients p and s from after the answer to before it. It adds the gradient of the skill's
// terms to dSkill and returns that of the item. updatedPupil is whether updatePupil ran.
func (f *forwardPass) backpropagate(q *modelInput, updatedPupil bool, p *pupilGradient, s *stateGradient, dSkill *termVector) ItemEffects {
	dExpected := -s.skillResidual * f.skillResidualGain
	if updatedPupil {
		dExpected += f.backpropagatePupil(p)
	}
	dPosterior := s.known * (1 - f.Forget - f.Learn)
	f.backpropagateTransition(q, s.known, p, dSkill)

	// likelihood is the probability of the observed outcome, and evidence the denominator of Bayes' rule. sign is their
	// derivative with respect to PredictedCorrect and plainPrediction respectively.
	likelihood, evidence, likelihoodIfKnown, sign := 1-f.PredictedCorrect, 1-f.plainPrediction, f.Slip, -1.0
	if f.Correct {
		likelihood, evidence, likelihoodIfKnown, sign = f.PredictedCorrect, f.plainPrediction, 1-f.Slip, 1
	}
	inverse := 1 / evidence
	dCorrect := f.backpropagateAdjustment(q, sign/likelihood, dExpected, dSkill) - sign*dPosterior*f.Posterior*inverse
	dDecayedPrior := f.backpropagateLesson(q, dPosterior*likelihoodIfKnown*inverse+dCorrect*(1-f.Slip-f.Guess), p, dSkill)
	dSlip := -(sign*dPosterior*inverse + dCorrect) * f.PredictedKnown()
	dGuess := dCorrect * (1 - f.PredictedKnown())

	s.known = dDecayedPrior * f.Retention
	f.backpropagatePrior(q, dDecayedPrior, p, dSkill)
	return f.backpropagateGuessAndSlip(q, dGuess, dSlip, p, s, dSkill)
}

// backpropagateAdjustment differentiates adjustPrediction. From dPredicted and dExpected, the gradients of
// PredictedCorrect and expectedOutcome, it returns that of plainPrediction.
func (f *forwardPass) backpropagateAdjustment(q *modelInput, dPredicted, dExpected float64, dSkill *termVector) float64 {
	if f.Features == (Features{}) {
		return dPredicted + dExpected
	}
	// Outside its range, misconceptionWeight gets only a gradient that leads back into it.
	weight, dWeight := q.skill.Weights[misconceptionWeight], -(dPredicted*f.shiftedPrediction+dExpected*f.plainPrediction)*f.Features.MisconceptionRisk
	if dWeight > 0 && weight < maxMisconceptionWeight || dWeight < 0 && weight > 0 {
		dSkill[misconceptionWeight] += dWeight
	}
	dLogOdds := dPredicted * f.noMisconceptionProbability * f.shiftedPrediction * (1 - f.shiftedPrediction)
	dSkill[yearGapWeight] += dLogOdds * f.Features.YearGap
	return dLogOdds/(f.plainPrediction*(1-f.plainPrediction)) + dExpected*f.noMisconceptionProbability
}

// backpropagatePupil differentiates updatePupil, and returns the gradient of expectedOutcome.
func (f *forwardPass) backpropagatePupil(p *pupilGradient) float64 {
	dResidual := p.ability*f.abilityGain + p.recentResidual*recentResidualRate*recentResidualScale +
		p.longTermResidual*longTermResidualRate*longTermResidualScale
	dInformation := p.abilityInformation - p.ability*f.residual()*f.abilityGain*f.abilityGain
	p.abilityInformation = dInformation * abilityInformationDecay
	p.recentResidual = p.recentResidual * (1 - recentResidualRate) * f.recentResidualRetention()
	p.longTermResidual *= 1 - longTermResidualRate
	return dInformation*(1-2*f.expectedOutcome) - dResidual
}

func (f *forwardPass) recentResidualRetention() float64 {
	return 1 - (1-recentResidualBreakRetention)*f.features[afterBreakWeight]
}

// backpropagateTransition differentiates learning and forgetting.
func (f *forwardPass) backpropagateTransition(q *modelInput, dUpdatedEstimate float64, p *pupilGradient, dSkill *termVector) {
	maxLearn, learn := 1-f.Forget, q.skill.Learn
	dLearn := dUpdatedEstimate * (1 - f.Posterior)
	dLogOdds := dLearn * f.Learn * (1 - f.Learn/maxLearn)
	dSkill[learnAbilityWeight] += dLogOdds * f.features[abilityWeight]
	p.ability += dLogOdds * q.skill.Weights[learnAbilityWeight]
	dSkill[forgetTerm] += dLogOdds/(maxLearn-learn) - dLearn*f.Learn/maxLearn - dUpdatedEstimate*f.Posterior
	if learn > 0 {
		dSkill[learnTerm] += dLogOdds * maxLearn / (learn * (maxLearn - learn))
	}
}

// backpropagatePrior differentiates the personalised prior at a first opportunity, and otherwise the decay.
func (f *forwardPass) backpropagatePrior(q *modelInput, dDecayedPrior float64, p *pupilGradient, dSkill *termVector) {
	if !f.isFirstOpportunity {
		dSkill[decayRate] -= dDecayedPrior * f.DecayedPrior * f.Retention * f.sqrtElapsedDays()
		return
	}
	dLogOdds := dDecayedPrior * f.Prior * (1 - f.Prior)
	dSkill[priorTerm] += dLogOdds / (q.skill.Prior * (1 - q.skill.Prior))
	dSkill[priorAbilityWeight] += dLogOdds * f.features[abilityWeight]
	dSkill[priorLongTermResidualWeight] += dLogOdds * f.features[longTermResidualWeight]
	dSkill[priorPrerequisiteWeight] += dLogOdds * q.readiness
	dSkill[priorYearGapWeight] += dLogOdds * f.Features.YearGap
	p.ability += dLogOdds * q.skill.Weights[priorAbilityWeight]
	p.longTermResidual += dLogOdds * q.skill.Weights[priorLongTermResidualWeight]
}

// backpropagateGuessAndSlip differentiates shiftGuessAndSlip.
func (f *forwardPass) backpropagateGuessAndSlip(q *modelInput, dGuess, dSlip float64, p *pupilGradient, s *stateGradient, dSkill *termVector) ItemEffects {
	// From here on, gradients are with respect to log-odds.
	dGuess *= (1 - q.guessProbability) * f.typedGuess * (1 - f.typedGuess)
	dSlip *= (1 - q.guessProbability) * f.typedSlip * (1 - f.typedSlip)
	dShift, dNoise := dGuess-dSlip, dGuess+dSlip
	if f.isDiscriminationClamped {
		dGuess, dSlip, dNoise = dGuess-dNoise/4, dSlip-dNoise/4, 0
	}
	dSkill[guessTerm] += dGuess / (q.skill.Guess * (1 - q.skill.Guess))
	dSkill[slipTerm] += dSlip / (q.skill.Slip * (1 - q.skill.Slip))

	var dWeights [featureCount]float64
	for i, feature := range &f.features {
		if i >= practiceWeight || f.weights[i] > 0 {
			dWeights[i] = dShift * feature
			dSkill[i] += dWeights[i]
		}
	}
	p.ability += dShift * f.weights[abilityWeight]
	p.recentResidual += dShift * f.weights[recentResidualWeight] * f.recentResidualRetention()
	p.longTermResidual += dShift * f.weights[longTermResidualWeight]
	s.skillResidual += dShift * f.weights[skillResidualWeight]
	return ItemEffects{Difficulty: -dShift, Discrimination: -dNoise, AbilityWeight: dWeights[abilityWeight],
		RecentResidualWeight: dWeights[recentResidualWeight]}
}
