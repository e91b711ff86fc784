package learner

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item"
)

const (
	// recentAnswerDecay multiplies every StrandProgress.RecentAnswerCount at each answer, which gives a memory of about
	// 100 answers.
	recentAnswerDecay = .99
	// recentAnswerPrecision is the reciprocal of the unit to which that count is rounded down for storage.
	recentAnswerPrecision = 100
)

// StrandProgress is a pupil's placement and recent work in one strand.
type StrandProgress struct {
	Strand item.Strand `json:"strand"`
	// PlacementAnswerCount counts scored placement answers. HasStartedPractice is set by the first with purpose Practice.
	PlacementAnswerCount int  `json:"placed,omitzero"`
	HasStartedPractice   bool `json:"settled,omitzero"`
	// RecentAnswerCount is an exponentially decaying count of the other scored answers.
	RecentAnswerCount float64 `json:"recent,omitzero"`
}

// Strands has an entry for each strand in which the pupil has a scored answer.
type Strands []StrandProgress

// Get returns the entry of strand, or the zero value.
func (strands Strands) Get(strand item.Strand) StrandProgress {
	if index := strands.findIndex(strand); index >= 0 {
		return strands[index]
	}
	return StrandProgress{}
}

func (strands Strands) findIndex(strand item.Strand) int {
	return slices.IndexFunc(strands, func(entry StrandProgress) bool { return entry.Strand == strand })
}

// CountPlacementAnswers returns the number of scored placement answers in all strands.
func (strands Strands) CountPlacementAnswers() (answerCount int) {
	for _, entry := range strands {
		answerCount += entry.PlacementAnswerCount
	}
	return answerCount
}

// ComputeRecentShare returns the fraction of recent answers that were in strand, or 0 if there were none.
func (strands Strands) ComputeRecentShare(strand item.Strand) float64 {
	totalCount := 0.0
	for _, entry := range strands {
		totalCount += entry.RecentAnswerCount
	}
	return strands.Get(strand).RecentAnswerCount / max(1, totalCount)
}

// addAnswer adds a scored answer in strand to a task with purpose.
func (strands *Strands) addAnswer(strand item.Strand, purpose Purpose) {
	if strands.findIndex(strand) < 0 {
		*strands = append(*strands, StrandProgress{Strand: strand})
	}
	answered := &(*strands)[strands.findIndex(strand)]
	if purpose == Placement {
		answered.PlacementAnswerCount++
		return
	}
	answered.HasStartedPractice = answered.HasStartedPractice || purpose == Practice
	answered.RecentAnswerCount++
	for index := range *strands {
		count := &(*strands)[index].RecentAnswerCount
		*count = math.Floor(*count*recentAnswerDecay*recentAnswerPrecision) / recentAnswerPrecision
	}
}
