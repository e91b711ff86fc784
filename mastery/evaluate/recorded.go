package evaluate

import "foothold/mastery/bkt"

// ScoreRecordedPredictions scores stored predictions under name, and then the two baselines on the same answers.
// getPrediction returns the prediction for a row of log, or false to exclude that row.
func ScoreRecordedPredictions(name string, log *bkt.Log, getPrediction func(rowIndex int) (LabeledPrediction, bool)) []MethodResult {
	replayModel := bkt.NewDefaultModel()
	baseline := fitBaselines(log, replayModel)
	var recorded, byPercent, byStreak []LabeledPrediction
	for p := range replayModel.Replay(log) {
		percent := baseline.predictPercentCorrect(&p)
		if prediction, isScored := getPrediction(p.RowIndex); isScored {
			recorded, byPercent, byStreak = append(recorded, prediction), append(byPercent, percent), append(byStreak, baseline.predictThreeInARow(&p))
		}
	}
	return []MethodResult{scoreMethod(name, recorded), scoreMethod(methodNames[percentMethod], byPercent), scoreMethod(methodNames[streakMethod], byStreak)}
}

// LossComparison compares any two predictors by their summed log losses, pupil by pupil. The zero value is empty.
type LossComparison struct {
	AnswerCount            int
	oldLossSum, newLossSum float64
	pupils                 []pupilLossReduction
}

// Add records one held-out pupil, whose answerCount answers have the summed losses oldLoss and newLoss.
func (l *LossComparison) Add(answerCount int, oldLoss, newLoss float64) {
	if answerCount > 0 {
		l.AnswerCount, l.oldLossSum, l.newLossSum = l.AnswerCount+answerCount, l.oldLossSum+oldLoss, l.newLossSum+newLoss
		l.pupils = append(l.pupils, pupilLossReduction{answerCount: float64(answerCount), lossReduction: oldLoss - newLoss})
	}
}

// MeanLosses returns the log losses per answer, or 0 if there were no answers.
func (l *LossComparison) MeanLosses() (oldLoss, newLoss float64) {
	answerCount := float64(max(l.AnswerCount, 1))
	return l.oldLossSum / answerCount, l.newLossSum / answerCount
}

// IsImprovement has the meaning of Comparison.IsImprovement.
func (l *LossComparison) IsImprovement() bool {
	oldLoss, newLoss := l.MeanLosses()
	return newLoss < oldLoss && len(l.pupils) > 1 && computePValue(l.pupils, oldLoss-newLoss) < significanceLevel
}
