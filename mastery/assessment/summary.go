package assessment

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/models"
)

// Subscale selects questions: those of Skill, or those on which Misconception gives an incorrect answer. The zero
// Subscale selects all.
type Subscale struct {
	Skill         item.SkillID
	Misconception item.MisconceptionID
}

func (s Subscale) includesQuestion(q *item.Question) bool {
	return (s.Skill == "" || q.Skill == s.Skill) && (s.Misconception == "" || learner.CanDetect(*q, s.Misconception))
}

// Score is a pupil's result on a Subscale.
type Score struct{ CorrectCount, QuestionCount int }

// ComputeScore returns the score on subscale.
func (r Result) ComputeScore(subscale Subscale) (score Score) {
	for i, observation := range r.Answers {
		if subscale.includesQuestion(observation.Question) {
			score.QuestionCount++
			if r.MarkedAnswers[i].Verdict == answer.Correct {
				score.CorrectCount++
			}
		}
	}
	return score
}

func (s Score) computePercent() float64 {
	return 100 * float64(s.CorrectCount) / float64(max(s.QuestionCount, 1))
}

// computeErrorVariance returns the binomial variance of computePercent. Laplace smoothing keeps it above 0 for a
// perfect score.
func (s Score) computeErrorVariance() float64 {
	probability := float64(s.CorrectCount+1) / float64(s.QuestionCount+2)
	return 100 * 100 * probability * (1 - probability) / float64(max(s.QuestionCount, 1))
}

// RoundSummary is the class's result in one round, on one Subscale.
type RoundSummary struct {
	// CompleteCount pupils completed the round. AskedCount of them had a question of the subscale, with a mean score
	// of PercentCorrect. None had more than MaxQuestionCount.
	CompleteCount, AskedCount, MaxQuestionCount int
	PercentCorrect                              float64
	// DiagnosedCount pupils likely have the subscale's misconception or, if it has none, any. MatchedCount gave its
	// answer at least once.
	DiagnosedCount, MatchedCount int
	// PairedCount pupils completed the pretest too. Gain is their mean increase in percentage points, so that it does
	// not depend on who was absent.
	PairedCount int
	Gain        float64
	// GainInterval is nil if PairedCount is below 2.
	GainInterval *Interval
}

// Interval is a 95% confidence interval.
type Interval struct{ Low, High float64 }

// SummarizeRound summarises round on subscale.
func (r Report) SummarizeRound(round int, subscale Subscale) (s RoundSummary) {
	var gains, errorVariances []float64
	for _, pupil := range r.Pupils {
		result := pupil.Rounds[round]
		if !result.IsComplete {
			continue
		}
		s.CompleteCount++
		if id := subscale.Misconception; result.hasMisconception(id) || id == "" && len(result.Diagnosed) > 0 {
			s.DiagnosedCount++
		}
		if result.hasMatch(subscale.Misconception) {
			s.MatchedCount++
		}
		after := result.ComputeScore(subscale)
		if after.QuestionCount == 0 {
			continue
		}
		s.AskedCount, s.MaxQuestionCount = s.AskedCount+1, max(s.MaxQuestionCount, after.QuestionCount)
		s.PercentCorrect += after.computePercent()
		if round == 0 {
			continue
		}
		if before := pupil.Rounds[0].ComputeScore(subscale); before.QuestionCount > 0 {
			gains = append(gains, after.computePercent()-before.computePercent())
			errorVariances = append(errorVariances, after.computeErrorVariance()+before.computeErrorVariance())
		}
	}
	s.PercentCorrect /= float64(max(s.AskedCount, 1))
	if s.PairedCount = len(gains); s.PairedCount > 0 {
		s.Gain, s.GainInterval = stat.Mean(gains, nil), computeGainInterval(gains, stat.Mean(errorVariances, nil))
	}
	return s
}

// computeGainInterval returns the paired t interval of the mean of gains, or nil if there are fewer than 2. Their
// variance is taken to be at least minVariance, because on a short test a few pupils often gain the same by chance.
func computeGainInterval(gains []float64, minVariance float64) *Interval {
	if len(gains) < 2 {
		return nil
	}
	count := float64(len(gains))
	mean, variance := stat.MeanVariance(gains, nil)
	margin := distuv.StudentsT{Sigma: 1, Nu: count - 1}.Quantile(.975) * math.Sqrt(max(variance, minVariance)/count)
	return &Interval{Low: max(mean-margin, -100), High: min(mean+margin, 100)}
}

// hasMatch reports whether the pupil gave an answer that the misconception id produces.
func (r Result) hasMatch(id item.MisconceptionID) bool {
	for _, marked := range r.MarkedAnswers {
		if slices.Contains(marked.MatchedMisconceptions, id) {
			return true
		}
	}
	return false
}

// ListStrugglingPupils returns the pupils who got under half of the questions on skill correct in their latest
// complete round.
func (r Report) ListStrugglingPupils(skill item.SkillID) (pupils []models.Pupil) {
	for _, pupil := range r.Pupils {
		if score := pupil.findLatestResult().ComputeScore(Subscale{Skill: skill}); 2*score.CorrectCount < score.QuestionCount {
			pupils = append(pupils, pupil.Pupil)
		}
	}
	return pupils
}

// SplitMisconceptions returns the misconceptions to report on, most often matched first, and those that no answer
// matched. The decimal study reports on all of its own, in their order.
func (r Report) SplitMisconceptions() (reported, unmatched []*item.Misconception) {
	if r.Assessment.IsDecimalStudy() {
		return r.Misconceptions, nil
	}
	matchCounts := map[item.MisconceptionID]int{}
	for _, pupil := range r.Pupils {
		for _, round := range pupil.Rounds {
			for _, marked := range round.MarkedAnswers {
				for _, id := range marked.MatchedMisconceptions {
					matchCounts[id]++
				}
			}
		}
	}
	for _, misconception := range r.Misconceptions {
		if matchCounts[misconception.ID] > 0 {
			reported = append(reported, misconception)
		} else {
			unmatched = append(unmatched, misconception)
		}
	}
	slices.SortStableFunc(reported, func(a, b *item.Misconception) int { return matchCounts[b.ID] - matchCounts[a.ID] })
	return reported, unmatched
}
