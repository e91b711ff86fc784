package bkt

import "math"

// buildModel converts the trainer's current parameters to a Model. It releases the training sequences.
func (t *trainer) buildModel() *Model {
	pooled := t.computeUnconstrainedTerms(&trainableSkill{})
	m := t.buildPooledModel(&pooled)
	skills := make([]SkillModel, len(t.skills))
	for index := range skills {
		unconstrained := t.computeUnconstrainedTerms(&t.skillParameters[index])
		skills[index] = t.skills[index].buildSkillModel(&unconstrained)
		skills[index].DifficultyAfter = map[string]float64{}
	}
	for index, transition := range t.data.transitions {
		skills[transition.skill].DifficultyAfter[t.getSkillName(transition.previousSkill)] = roundLogOdds(t.transitionParameters[index].value())
	}
	t.setTypicalDifficulties(skills)
	t.data.sequences = nil // frees memory for the items, of which a long log can have a million
	for index, skill := range skills {
		m.Skills[t.skills[index].name] = skill
	}
	if m.Items == nil {
		m.Items = make(map[string]ItemEffects, len(t.itemParameters))
	}
	for index, name := range t.log.items.list {
		if item := t.itemParameters[index].value(); item != (ItemEffects{}) {
			m.Items[name] = ItemEffects{roundLogOdds(item.Difficulty), roundLogOdds(item.Discrimination), roundLogOdds(item.AbilityWeight),
				roundLogOdds(item.RecentResidualWeight)}
		}
	}
	return m
}

// setTypicalDifficulties gives each skill the difficulty at which its slip equals the weighted mean slip of its
// questions. Later opportunities weigh more, as a secure pupil meets those questions.
func (t *trainer) setTypicalDifficulties(skills []SkillModel) {
	slips, weights := make([]float64, len(skills)), make([]float64, len(skills))
	opportunityCounts := make([]int32, t.data.stateCount)
	for _, examples := range t.data.sequences {
		for i := range examples {
			e := &examples[i]
			item := t.itemParameters[e.item].value()
			weight := float64(min(opportunityCounts[e.state]+1, SecureStreakLength))
			opportunityCounts[e.state]++
			slips[e.skill] += weight * multiplyOdds(skills[e.skill].Slip,
				computeOdds(item.Difficulty+t.transitionParameters[e.transition].value()-item.Discrimination))
			weights[e.skill] += weight
		}
	}
	for index, weight := range weights {
		if weight > 0 {
			skills[index].TypicalDifficulty = roundLogOdds(logit(slips[index]/weight) - logit(skills[index].Slip))
		}
	}
}

// getSkillName returns "" for index -1, which matches PupilState.LastSkill before the first answer.
func (t *trainer) getSkillName(index int32) string {
	if index < 0 {
		return ""
	}
	return t.skills[index].name
}

// roundLogOdds rounds to three decimal places: more would only lengthen the JSON.
func roundLogOdds(logOdds float64) float64 { return math.Round(logOdds*1000) / 1000 }
