package bkt

import "math"

const (
	// fullEstimateMargin keeps the full model's estimates where four decimal places still reproduce the next update.
	fullEstimateMargin = 0.001
	// predictionMargin keeps a prediction from rounding to 0 or 1 at six decimal places.
	predictionMargin = 1e-6
	// maxMisconceptionWeight leaves some probability of a correct answer under a certain misconception.
	maxMisconceptionWeight = 0.95
	maxLogOddsShift        = 6
	secondsPerDay          = 24 * 60 * 60
	minBreakSeconds        = 30 * 60
)

// Constants of the ability and residual updates, chosen by cross-validation. The scales give each average a standard
// deviation of about 0.5.
const (
	abilityPriorPrecision        = 3     // of a new pupil's ability of 0
	abilityInformationDecay      = 0.995 // per answer, so that ability never stops adapting
	recentResidualRate           = 0.35
	recentResidualScale          = 2
	recentResidualBreakRetention = 0.5
	longTermResidualRate         = 0.025
	longTermResidualScale        = 5
	skillResidualPriorPrecision  = 2.5
	skillResidualInformation     = 0.17 // per answer
	maxSkillResidualCount        = 200  // answers
	practiceHalfSaturation       = 12   // answers at which the practice feature is half its limit
	minStreakLength              = 3
)

// modelInput is an Opportunity with its skill and item parameters resolved.
type modelInput struct {
	skill                              *SkillModel
	item                               ItemEffects
	isFullModel                        bool
	guessProbability, level, readiness float64
	features                           packedFeatures
	at                                 int64
}

// forwardPass is the calculation for one answer, with the intermediate values that backpropagate needs.
type forwardPass struct {
	UpdateTrace
	features, weights              [featureCount]float64
	typedGuess, typedSlip          float64
	abilityGain, skillResidualGain float64
	// plainPrediction is from the estimate, guess and slip alone. shiftedPrediction also allows for the year gap.
	plainPrediction, shiftedPrediction float64
	noMisconceptionProbability         float64
	// expectedOutcome is what residuals are measured from: PredictedCorrect without yearGapWeight, so that a year gap
	// affects a status only through the prior.
	expectedOutcome                             float64
	isFirstOpportunity, isDiscriminationClamped bool
}

// predict fills in the UpdateTrace up to PredictedCorrect.
func (f *forwardPass) predict(p *PupilState, s *SkillState, q *modelInput) {
	skill := q.skill
	f.isFirstOpportunity = s.OpportunityCount == 0
	f.UpdateTrace = UpdateTrace{Prior: s.KnownProbability, Retention: 1, Guess: skill.Guess, Slip: skill.Slip, Learn: skill.Learn, Forget: skill.Forget}
	if f.isFirstOpportunity {
		f.Prior = skill.Prior
	}
	if q.isFullModel {
		f.Features = q.features.unpack()
		f.computeFeatures(p, s, q)
		f.personalizeParameters(p, s, q)
		f.shiftGuessAndSlip(q)
	}
	f.DecayedPrior = f.Prior * f.Retention
	f.plainPrediction = clampProbability(f.params().predictCorrect(f.PredictedKnown()), predictionMargin)
	f.adjustPrediction(&skill.Weights)
}

// adjustPrediction computes PredictedCorrect from plainPrediction and the Features. Bayes' rule reads none
// of its results, so a failure counts in full whatever explains it.
func (f *forwardPass) adjustPrediction(weights *Weights) {
	f.shiftedPrediction = f.plainPrediction
	if f.Features.YearGap != 0 {
		f.shiftedPrediction = clampProbability(multiplyOdds(f.plainPrediction, computeOdds(weights[yearGapWeight]*f.Features.YearGap)), predictionMargin)
	}
	f.noMisconceptionProbability = 1 - clamp(weights[misconceptionWeight], 0, maxMisconceptionWeight)*f.Features.MisconceptionRisk
	f.PredictedCorrect = max(f.shiftedPrediction*f.noMisconceptionProbability, predictionMargin)
	f.expectedOutcome = f.plainPrediction * f.noMisconceptionProbability
}

func (f *forwardPass) params() Params {
	return Params{Learn: f.Learn, Slip: f.Slip, Guess: f.Guess, Forget: f.Forget}
}

func (f *forwardPass) computeFeatures(p *PupilState, s *SkillState, q *modelInput) {
	opportunityCount := float64(s.OpportunityCount)
	f.features = [featureCount]float64{
		abilityWeight: p.Ability, recentResidualWeight: p.RecentResidual, longTermResidualWeight: p.LongTermResidual, skillResidualWeight: s.SkillResidual,
		practiceWeight: 2 * opportunityCount / (opportunityCount + practiceHalfSaturation), noveltyWeight: 1 / (1 + opportunityCount), levelWeight: q.level,
	}
	if s.CorrectStreak() >= minStreakLength {
		f.features[streakWeight] = 1
	}
	if s.OpportunityCount > 0 && s.CorrectStreak() == s.OpportunityCount {
		f.features[noFailureWeight] = 1
	}
	if p.LastAnsweredAt != 0 && q.at-p.LastAnsweredAt > minBreakSeconds {
		f.features[afterBreakWeight] = 1
		f.features[recentResidualWeight] *= recentResidualBreakRetention
	}
	f.weights = [featureCount]float64(q.skill.Weights[:])
	f.weights[abilityWeight] += q.item.AbilityWeight
	f.weights[recentResidualWeight] += q.item.RecentResidualWeight
	for i := range practiceWeight {
		if f.weights[i] < 0 {
			f.weights[i] = 0
		}
	}
}

// personalizeParameters adjusts Prior or Retention, Learn and LessonLearn for the pupil.
func (f *forwardPass) personalizeParameters(p *PupilState, s *SkillState, q *modelInput) {
	weights := &q.skill.Weights
	if f.isFirstOpportunity {
		priorShift := weights[priorAbilityWeight]*p.Ability + weights[priorLongTermResidualWeight]*p.LongTermResidual +
			weights[priorPrerequisiteWeight]*q.readiness + weights[priorYearGapWeight]*f.Features.YearGap
		f.Prior = clampProbability(multiplyOdds(f.Prior, computeOdds(priorShift)), fullEstimateMargin)
	} else if s.LastAnsweredAt != 0 && q.at-s.LastAnsweredAt >= secondsPerDay/2 {
		f.ElapsedDays = math.Round(float64(q.at-s.LastAnsweredAt) / secondsPerDay)
		f.Retention = 1 / (1 + weights[decayRate]*f.sqrtElapsedDays())
	}
	// Scaling within [0, 1 - Forget] keeps Learn + Forget below 1.
	maxLearn, learnOdds := 1-f.Forget, computeOdds(weights[learnAbilityWeight]*p.Ability)
	f.Learn = maxLearn * multiplyOdds(f.Learn/maxLearn, learnOdds)
	if f.Features.IsAfterLesson {
		f.LessonLearn = multiplyOdds(float64(q.skill.LessonLearn), learnOdds)
	}
	if f.Features.HasNoFeedback {
		f.Learn = 0
	}
}

// shiftGuessAndSlip shifts guess and slip by the same log-odds in opposite directions, then applies the item's
// discrimination and guess probability. None of these can raise guess + slip to 1.
func (f *forwardPass) shiftGuessAndSlip(q *modelInput) {
	shift := -q.item.Difficulty
	for i, feature := range &f.features {
		shift += f.weights[i] * feature
	}
	easeOdds, noiseOdds := computeOdds(shift), 1.0
	if q.item.Discrimination != 0 {
		noiseOdds = computeOdds(-q.item.Discrimination)
	}
	// An item with low discrimination keeps at least half of the skill's log odds ratio between known and unknown.
	oddsRatio := (1 - f.Guess) * (1 - f.Slip) / (f.Guess * f.Slip)
	if f.isDiscriminationClamped = noiseOdds*noiseOdds*noiseOdds*noiseOdds > oddsRatio; f.isDiscriminationClamped {
		noiseOdds = math.Sqrt(math.Sqrt(oddsRatio))
	}
	f.typedGuess, f.typedSlip = multiplyOdds(f.Guess, noiseOdds*easeOdds), multiplyOdds(f.Slip, noiseOdds/easeOdds)
	f.Guess, f.Slip = q.guessProbability+(1-q.guessProbability)*f.typedGuess, (1-q.guessProbability)*f.typedSlip
}

// updateSkillState completes the UpdateTrace up to UpdatedEstimate, and records the outcome in s.
func (f *forwardPass) updateSkillState(s *SkillState, q *modelInput, correct bool) {
	params := f.params()
	f.Correct = correct
	f.Posterior = params.computePosterior(f.PredictedKnown(), correct)
	f.UpdatedEstimate = clampProbability(params.applyTransition(f.Posterior), standardEstimateMargin)
	if q.isFullModel {
		f.UpdatedEstimate = clampProbability(f.UpdatedEstimate, fullEstimateMargin)
		f.skillResidualGain = 1 / (skillResidualPriorPrecision + skillResidualInformation*float64(min(s.OpportunityCount, maxSkillResidualCount)))
		s.SkillResidual += f.skillResidualGain * f.residual()
	}
	s.recordOutcome(f.UpdatedEstimate, correct, q.at)
}

// updatePupil applies the residual to the measures that span skills. Ability takes one Newton step.
func (f *forwardPass) updatePupil(p *PupilState, q *modelInput) {
	residual := f.residual()
	p.AbilityInformation = abilityInformationDecay*p.AbilityInformation + f.expectedOutcome*(1-f.expectedOutcome)
	f.abilityGain = 1 / (abilityPriorPrecision + p.AbilityInformation)
	p.Ability += f.abilityGain * residual
	p.RecentResidual = (1-recentResidualRate)*f.features[recentResidualWeight] + recentResidualRate*recentResidualScale*residual
	p.LongTermResidual = (1-longTermResidualRate)*p.LongTermResidual + longTermResidualRate*longTermResidualScale*residual
	p.LastAnsweredAt = max(p.LastAnsweredAt, q.at)
}

func (f *forwardPass) sqrtElapsedDays() float64 { return math.Sqrt(f.ElapsedDays) }

func (f *forwardPass) residual() float64 {
	if f.Correct {
		return 1 - f.expectedOutcome
	}
	return -f.expectedOutcome
}

func computeOdds(logOdds float64) float64 {
	return math.Exp(clamp(logOdds, -maxLogOddsShift, maxLogOddsShift))
}
