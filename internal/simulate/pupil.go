package simulate

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

// Parameters of the simulated pupils. They were fixed before the selector was tuned: changing one invalidates every
// published figure. Unlike in BKT, a pupil's strength on a skill is continuous from 0 to 1, and grows a little with
// each question.
const (
	// knownThreshold is the strength at which a skill is truly known: it solves 85% of middle-level questions.
	knownThreshold = .75
	// The log odds of solving a question rise with strength and ability, and fall with level.
	proficiencyWeight, abilityWeight, levelWeight = 7, .3, .6
	// learnRate is the fraction of the remaining strength that an average pupil with the prerequisites gains from one
	// question with feedback. Without the prerequisites it is scaled by as little as minReadinessFactor.
	learnRate, minReadinessFactor = .12, .1
	// Strength decays with a time constant, the stability, in days. Each correct answer on a later day multiplies it by
	// stabilityGrowth.
	newStability, establishedStability, stabilityGrowth = 90, 1000, 1.8
	// remediationSuccessProbability and feedbackSuccessProbability are the probabilities that a misconception is
	// removed by its remediation, or by the feedback on a buggy answer.
	remediationSuccessProbability, feedbackSuccessProbability = .6, .01
	// accidentalMatchProbability is the probability that a typed error matches a buggy rule that the pupil does not
	// have.
	accidentalMatchProbability = .25
	// defaultConsistency is the probability that a pupil applies a misconception that they have. Real pupils range from
	// 30% to 83%.
	defaultConsistency = .6
	// The fractions of pupils with no misconception, and with at most one. The rest have two.
	noMisconceptionFraction, atMostOneMisconceptionFraction = .5, .85
)

// Profile is the parameters of a SimulatedPupil.
type Profile struct {
	Year int
	// Ability is in standard deviations: -1.5 is weak, 0 average and 1.5 strong.
	Ability        float64
	Misconceptions []item.MisconceptionID
	// Consistency is the probability of applying one of Misconceptions; 0 means defaultConsistency.
	Consistency float64
	// IsStatic disables learning, forgetting and remediation, so that a diagnosis has a constant ground truth.
	IsStatic bool
}

// SampleProfile samples a profile for year. Half have no misconception, 35% one and 15% two, from the skills of year
// and the year before.
func SampleProfile(skills *curriculum.SkillGraph, year int, r *rand.Rand) Profile {
	var candidates []item.MisconceptionID
	for _, skill := range skills.Skills() {
		if skill.Year == year || skill.Year == year-1 {
			candidates = append(candidates, skill.Misconceptions...)
		}
	}
	return Profile{Year: year, Ability: min(max(r.NormFloat64(), -2.5), 2.5), Misconceptions: sampleMisconceptions(candidates, r)}
}

func sampleMisconceptions(candidates []item.MisconceptionID, r *rand.Rand) []item.MisconceptionID {
	candidates = slices.Compact(slices.Sorted(slices.Values(candidates)))
	r.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	count := 0
	if sample := r.Float64(); sample >= atMostOneMisconceptionFraction {
		count = 2
	} else if sample >= noMisconceptionFraction {
		count = 1
	}
	return candidates[:min(count, len(candidates))]
}

// SimulatedPupil is a generative model of one pupil. It is not safe for concurrent use.
type SimulatedPupil struct {
	Profile
	skills        *curriculum.SkillGraph
	random        *rand.Rand
	proficiencies map[item.SkillID]*proficiency
	// dontKnowProbability applies only when the pupil cannot solve the question.
	learnRateScale, slipProbability, dontKnowProbability float64
	// firstInputAt is the time from which the initial proficiencies decay.
	firstInputAt time.Time
}

// proficiency is a pupil's state on one skill, as of practisedAt.
type proficiency struct {
	strength, stability float64
	practisedAt         time.Time
}

// NewPupil samples a pupil's initial knowledge from profile. An average pupil knows about a third of their own year's
// skills and three quarters of the previous year's, fewer where a prerequisite is missing.
func NewPupil(skills *curriculum.SkillGraph, profile Profile, r *rand.Rand) *SimulatedPupil {
	p := &SimulatedPupil{
		Profile: profile, skills: skills, random: r, proficiencies: map[item.SkillID]*proficiency{},
		learnRateScale:  math.Exp(.3*profile.Ability + .2*r.NormFloat64()),
		slipProbability: .02 + .06*r.Float64(), dontKnowProbability: .2 * r.Float64(),
	}
	p.Misconceptions = slices.Clone(p.Misconceptions)
	if p.Consistency == 0 {
		p.Consistency = defaultConsistency
	}
	topicOffsets := map[item.Topic]float64{}
	for _, skill := range skills.Skills() {
		if _, isSampled := topicOffsets[skill.Topic]; !isSampled {
			topicOffsets[skill.Topic] = .4 * r.NormFloat64()
		}
		probability := computeSigmoid(2 * (float64(p.Year-skill.Year) - .4 + .8*p.Ability + topicOffsets[skill.Topic]))
		p.proficiencies[skill.ID] = &proficiency{strength: r.Float64() * (.2 + .4*probability), stability: newStability}
		if p.computeReadiness(skill, p.firstInputAt) < knownThreshold {
			probability *= .3
		}
		if r.Float64() < probability {
			p.setKnown(skill.ID)
		}
	}
	return p
}

// setKnown gives skill a high strength and stability. It removes no misconception.
func (p *SimulatedPupil) setKnown(skill item.SkillID) {
	p.proficiencies[skill] = &proficiency{strength: .85 + .15*p.random.Float64(), stability: establishedStability}
}

// isKnown is the ground truth that BKT estimates: a strength of at least knownThreshold, and none of the skill's
// misconceptions.
func (p *SimulatedPupil) isKnown(skill *item.Skill, now time.Time) bool {
	return p.computeStrength(skill.ID, now) >= knownThreshold && !slices.ContainsFunc(skill.Misconceptions, p.hasMisconception)
}

func (p *SimulatedPupil) hasMisconception(id item.MisconceptionID) bool {
	return slices.Contains(p.Misconceptions, id)
}

func (p *SimulatedPupil) computeStrength(skill item.SkillID, now time.Time) float64 {
	skillProficiency := p.proficiencies[skill]
	if skillProficiency == nil {
		return 0
	}
	return skillProficiency.strength * math.Exp(-p.computeElapsedDays(skillProficiency, now)/skillProficiency.stability)
}

func (p *SimulatedPupil) computeElapsedDays(skillProficiency *proficiency, now time.Time) float64 {
	if p.IsStatic || p.firstInputAt.IsZero() {
		return 0
	}
	since := skillProficiency.practisedAt
	if since.IsZero() {
		since = p.firstInputAt
	}
	return now.Sub(since).Hours() / 24
}

// computeReadiness returns the strength of the weakest prerequisite of skill.
func (p *SimulatedPupil) computeReadiness(skill *item.Skill, now time.Time) float64 {
	weakest := 1.0
	for _, prerequisite := range skill.Prerequisites {
		weakest = min(weakest, p.computeStrength(prerequisite, now))
	}
	return weakest
}

// computeSolveProbability returns the probability of solving a question of skill at level, before any slip.
func (p *SimulatedPupil) computeSolveProbability(skill item.SkillID, level int, now time.Time) float64 {
	return computeSigmoid(proficiencyWeight*(p.computeStrength(skill, now)-.5) + abilityWeight*p.Ability - levelWeight*float64(level-2))
}

// applyPractice applies the learning from one question with its feedback.
func (p *SimulatedPupil) applyPractice(id item.SkillID, isCorrect bool, now time.Time) {
	skillProficiency, skill := p.proficiencies[id], p.skills.Skill(id)
	if p.IsStatic || skillProficiency == nil {
		return
	}
	strength, readiness := p.computeStrength(id, now), p.computeReadiness(skill, now)
	if isCorrect && !skillProficiency.practisedAt.IsZero() && p.computeElapsedDays(skillProficiency, now) > .5 {
		skillProficiency.stability *= stabilityGrowth
	}
	skillProficiency.strength = strength + learnRate*p.learnRateScale*(minReadinessFactor+(1-minReadinessFactor)*readiness*readiness)*(1-strength)
	skillProficiency.practisedAt = now
}

func (p *SimulatedPupil) sampleRemoval(id item.MisconceptionID, probability float64) {
	if !p.IsStatic && p.random.Float64() < probability {
		p.Misconceptions = slices.DeleteFunc(p.Misconceptions, func(other item.MisconceptionID) bool { return other == id })
	}
}

func computeSigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
