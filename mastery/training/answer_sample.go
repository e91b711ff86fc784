package training

import (
	"math/rand/v2"
	"strconv"

	"foothold/mastery/bkt"
	"foothold/mastery/evaluate"
	"foothold/models"
)

// maxAnswersPerPupil keeps a few very active pupils from filling a sample. It is about two years of practice.
const maxAnswersPerPupil = 3000

// answerSample is a random sample of pupils, not of answers, since each prediction depends on the pupil's earlier
// answers.
type answerSample struct {
	pupils            []models.PupilAnswerCount
	answerCount       int
	schoolAnswerCount int
}

// samplePupils adds pupils until the sample has at least maxAnswerCount answers. It is deterministic.
func samplePupils(tx *models.Tx, maxAnswerCount int) (s answerSample, err error) {
	counts, err := tx.CountAnswersByPupil()
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(counts), func(a, b int) { counts[a], counts[b] = counts[b], counts[a] })
	for _, pupil := range counts {
		s.schoolAnswerCount += pupil.AnswerCount
		if s.answerCount < maxAnswerCount {
			pupil.AnswerCount = min(pupil.AnswerCount, maxAnswersPerPupil)
			s.pupils, s.answerCount = append(s.pupils, pupil), s.answerCount+pupil.AnswerCount
		}
	}
	return s, err
}

func formatPupilID(pupilID int64) string { return strconv.FormatInt(pupilID, 10) }

// splitForRefit always holds out the same quarter of pupils, so no refit has ever trained on them.
func splitForRefit(log *bkt.Log) (fitted, heldOut *bkt.Log) {
	return evaluate.SplitByPupil(log, 0.25, 1)
}
