package evaluate

import "foothold/mastery/bkt"

const (
	secureStreakLength = 3
	// The percent-correct baseline calls a skill secure at 80% of at least five answers.
	secureCorrectRate, minSecureAnswerCount = 0.8, 5
)

// baselines are two simple predictors. For a fair comparison, each is calibrated on the training pupils' results.
type baselines struct {
	overall Bin
	bySkill map[string]*Bin
	// byPupilSkill is each training pupil's share of bySkill.
	byPupilSkill map[pupilSkill]Bin
	byStreak     [secureStreakLength + 1]Bin

	pupil         string
	correctCounts map[string]int // the current pupil's, by skill
}

type pupilSkill struct{ pupil, skill string }

// fitBaselines counts the outcomes in train. replayModel serves only to iterate over the log in order.
func fitBaselines(train *bkt.Log, replayModel *bkt.Model) *baselines {
	b := &baselines{bySkill: map[string]*Bin{}, byPupilSkill: map[pupilSkill]Bin{}, correctCounts: map[string]int{}}
	for p := range replayModel.Replay(train) {
		if !p.IsScored {
			continue
		}
		if b.bySkill[p.Skill] == nil {
			b.bySkill[p.Skill] = &Bin{}
		}
		prediction := newLabeledPrediction(&p)
		b.overall.add(prediction)
		b.bySkill[p.Skill].add(prediction)
		b.byStreak[min(p.StateBefore.CorrectStreak(), secureStreakLength)].add(prediction)
		own := b.byPupilSkill[pupilSkill{p.Pupil, p.Skill}]
		own.add(prediction)
		b.byPupilSkill[pupilSkill{p.Pupil, p.Skill}] = own
	}
	return b
}

// predictPercentCorrect predicts the pupil's correct rate on the skill so far, smoothed toward the skill's rate among
// the other pupils: on a skill that few have tried, their own answers would give away the one being predicted. Call it
// once for each scored p, in replay order.
func (b *baselines) predictPercentCorrect(p *bkt.ReplayPrediction) LabeledPrediction {
	if p.Pupil != b.pupil {
		b.pupil = p.Pupil
		clear(b.correctCounts)
	}
	priorRate := b.baseRate()
	if skill := b.bySkill[p.Skill]; skill != nil {
		priorRate = computeSmoothedRate(skill.subtract(b.byPupilSkill[pupilSkill{p.Pupil, p.Skill}]), priorRate)
	}
	soFar := Bin{AnswerCount: p.StateBefore.OpportunityCount, CorrectRate: float64(b.correctCounts[p.Skill]) / float64(max(1, p.StateBefore.OpportunityCount))}
	if p.Correct {
		b.correctCounts[p.Skill]++
	}
	return LabeledPrediction{PredictedCorrect: computeSmoothedRate(soFar, priorRate), Correct: p.Correct,
		IsSecure: soFar.AnswerCount >= minSecureAnswerCount && soFar.CorrectRate >= secureCorrectRate}
}

// predictThreeInARow predicts the training pupils' correct rate after a correct streak of the same length.
func (b *baselines) predictThreeInARow(p *bkt.ReplayPrediction) LabeledPrediction {
	streak := min(p.StateBefore.CorrectStreak(), secureStreakLength)
	return LabeledPrediction{PredictedCorrect: computeSmoothedRate(b.byStreak[streak], b.baseRate()), Correct: p.Correct,
		IsSecure: streak == secureStreakLength}
}

// subtract returns the answer count and correct rate of b without part, which it includes.
func (b *Bin) subtract(part Bin) Bin {
	answerCount := b.AnswerCount - part.AnswerCount
	correctCount := b.CorrectRate*float64(b.AnswerCount) - part.CorrectRate*float64(part.AnswerCount)
	return Bin{AnswerCount: answerCount, CorrectRate: correctCount / float64(max(1, answerCount))}
}

func (b *baselines) baseRate() float64 { return computeSmoothedRate(b.overall, 0.5) }

// computeSmoothedRate returns the correct rate of observed, with pseudoCount more answers at priorRate.
func computeSmoothedRate(observed Bin, priorRate float64) float64 {
	const pseudoCount = 2
	return (observed.CorrectRate*float64(observed.AnswerCount) + pseudoCount*priorRate) / (float64(observed.AnswerCount) + pseudoCount)
}
