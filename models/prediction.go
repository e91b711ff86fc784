package models

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// PupilAnswerCount is the number of a pupil's scored answers.
type PupilAnswerCount struct {
	PupilID     int64
	AnswerCount int
}

// CountAnswersByPupil returns a count for every pupil of the school who has a scored answer, including archived pupils.
func (tx *Tx) CountAnswersByPupil() (counts []PupilAnswerCount, err error) {
	err = forEachPupilEstimates(tx.db, func(pupilID int64, estimates learner.Estimates) {
		if answerCount := estimates.Skills.CountOpportunities(); answerCount > 0 {
			counts = append(counts, PupilAnswerCount{pupilID, answerCount})
		}
	})
	return counts, err
}

// Prediction is a scored answer with the probability, predicted before it, that it would be correct.
type Prediction struct {
	QuestionID, PupilID, TextHash int64
	SkillID                       item.SkillID
	ItemTemplate, SubmittedAnswer string
	Outcome                       learner.Outcome
	PredictedCorrect              float64
	Status                        bkt.Status // of the skill, after the answer
	AnsweredAt                    time.Time
}

// ForEachPrediction streams the first AnswerCount scored answers of each of pupils to yield, by pupil and then by time.
func (tx *Tx) ForEachPrediction(pupils []PupilAnswerCount, yield func(Prediction)) error {
	// Short histories share a query. A long one has its own, with AnswerCount as its LIMIT.
	const minLongHistoryLength = 1000
	pupils = slices.SortedFunc(slices.Values(pupils), func(a, b PupilAnswerCount) int { return cmp.Compare(a.PupilID, b.PupilID) })
	for len(pupils) > 0 {
		batchSize, query := len(pupils), tx.db.Where("status > 0").Order("pupil_id, answered_at, id")
		if longIndex := slices.IndexFunc(pupils, func(pupil PupilAnswerCount) bool { return pupil.AnswerCount >= minLongHistoryLength }); longIndex == 0 {
			batchSize, query = 1, query.Limit(pupils[0].AnswerCount)
		} else if longIndex > 0 {
			batchSize = longIndex
		}
		remaining := map[int64]int{}
		for _, pupil := range pupils[:batchSize] {
			remaining[pupil.PupilID] = pupil.AnswerCount
		}
		err := forEachPrediction(query.Where("pupil_id IN ?", slices.Collect(maps.Keys(remaining))), func(prediction Prediction) {
			if remaining[prediction.PupilID]--; remaining[prediction.PupilID] >= 0 {
				yield(prediction)
			}
		})
		if err != nil {
			return err
		}
		pupils = pupils[batchSize:]
	}
	return nil
}

// ForEachCustomPrediction streams the scored answers among the latest limit custom questions issued, in the order
// issued.
func (tx *Tx) ForEachCustomPrediction(limit int, yield func(Prediction)) error {
	latest := tx.db.Table("questions").Select("id").Where("skill_id LIKE 'own-%'").Order("id DESC").Limit(limit)
	return forEachPrediction(tx.db.Where("id IN (?)", latest).Order("id"), yield)
}

func forEachPrediction(query *gorm.DB, yield func(Prediction)) error {
	var prediction Prediction
	var packedUpdates sql.RawBytes
	var finder updateFinder
	query = query.Table("questions").Where(isScoredSQL).Select("id, pupil_id, skill_id, shape, text_hash, given, outcome, answered_at, " + updatesSQL)
	return forEachRow(query, func() {
		// Answers on a retired skill keep their outcome, but have no update.
		if update := finder.findUpdate(packedUpdates, prediction.QuestionID); update != nil {
			prediction.PredictedCorrect, prediction.Status = update.Trace.PredictedCorrect, update.Status
			yield(prediction)
		}
	}, &prediction.QuestionID, &prediction.PupilID, (*string)(&prediction.SkillID), &prediction.ItemTemplate, &prediction.TextHash, &prediction.SubmittedAnswer,
		(*string)(&prediction.Outcome), &prediction.AnsweredAt, &packedUpdates)
}
