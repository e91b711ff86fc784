package bkt

import "math"

// Features are the full model's inputs that come from outside BKT. Each zero value has no effect, so a log from another
// tutor needs none.
type Features struct {
	// YearGap is the pupil's estimated year level minus the skill's year, from -MaxYearGap to MaxYearGap.
	YearGap float64 `json:"year_gap,omitzero"`
	// MisconceptionRisk is the probability that the pupil holds a misconception that answers this question incorrectly.
	MisconceptionRisk float64 `json:"misconception_risk,omitzero"`
	// HasNoFeedback is set if the pupil is not told the answer, so that the question teaches nothing.
	HasNoFeedback bool `json:"no_feedback,omitzero"`
	// IsAfterLesson is set if the pupil has worked through the skill's lesson since their last answer on it.
	IsAfterLesson bool `json:"after_lesson,omitzero"`
}

const (
	// MaxYearGap bounds the magnitude of Features.YearGap, so that no year level makes a prior nearly certain.
	MaxYearGap = 2.5
	// The reciprocals of the units in which a Log stores YearGap and MisconceptionRisk.
	yearGapPrecision, riskPrecision = 10, 100
)

// packedFeatures is Features as a Log stores it.
type packedFeatures struct {
	yearGap, misconceptionRisk   int8
	hasNoFeedback, isAfterLesson bool
}

// pack limits each feature to its range, and rounds it. The model reads only packed features, so that a Log reproduces
// live practice exactly.
func (f Features) pack() packedFeatures {
	return packedFeatures{
		yearGap:           int8(math.Round(clamp(f.YearGap, -MaxYearGap, MaxYearGap) * yearGapPrecision)),
		misconceptionRisk: int8(math.Round(clamp(f.MisconceptionRisk, 0, 1) * riskPrecision)),
		hasNoFeedback:     f.HasNoFeedback, isAfterLesson: f.IsAfterLesson,
	}
}

func (p packedFeatures) unpack() Features {
	return Features{
		YearGap: float64(p.yearGap) / yearGapPrecision, MisconceptionRisk: float64(p.misconceptionRisk) / riskPrecision,
		HasNoFeedback: p.hasNoFeedback, IsAfterLesson: p.isAfterLesson,
	}
}

// PackedFeaturesSize is the number of bytes that AppendPacked appends.
const PackedFeaturesSize = 3

const noFeedbackBit, afterLessonBit = 1, 2

// AppendPacked appends f to packed, rounded as the model reads it. The layout is a stored format.
func (f Features) AppendPacked(packed []byte) []byte {
	p, flags := f.pack(), byte(0)
	if p.hasNoFeedback {
		flags |= noFeedbackBit
	}
	if p.isAfterLesson {
		flags |= afterLessonBit
	}
	return append(packed, byte(p.yearGap), byte(p.misconceptionRisk), flags)
}

// UnpackFeatures reverses AppendPacked.
func UnpackFeatures(packed [PackedFeaturesSize]byte) Features {
	return packedFeatures{int8(packed[0]), int8(packed[1]), packed[2]&noFeedbackBit != 0, packed[2]&afterLessonBit != 0}.unpack()
}
