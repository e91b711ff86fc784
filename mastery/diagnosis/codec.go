package diagnosis

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"foothold/mastery/misconception"
)

// formatVersion is the first number of packed beliefs. All numbers are varints, and each list follows its length.
// Version 1 had a count of unexplained errors, and one log likelihood ratio in place of each logLikelihoods.
const formatVersion = 2

// A probability is stored in 16 bits cut from its float32: 5 of exponent and 11 of mantissa. That
// spans 2^-31 to 1, to one part in 4,000.
const (
	probabilitySize    = 2
	droppedBitCount    = 12
	minProbabilityBits = (127 - 31) << 23
)

// ErrUnreadable means that stored beliefs are corrupt or in another format. Replay the pupil's answers.
var ErrUnreadable = errors.New("unpack beliefs: invalid encoding or format version")

// packedBelief is a misconception.Belief in its stored form. Beliefs stay in this form between updates, so that a replay in
// memory gives the same result as live practice, and a request decodes only the networks that it uses.
type packedBelief []byte

// packBelief returns belief in its stored form, reusing buffer if that is large enough.
func packBelief(buffer packedBelief, belief misconception.Belief) packedBelief {
	packed := slices.Grow(buffer[:0], probabilitySize*len(belief))
	for _, probability := range belief {
		packed = binary.LittleEndian.AppendUint16(packed, encodeProbability(float32(probability)))
	}
	return packed
}

// unpackInto replaces belief, unless p has another number of states.
func (p packedBelief) unpackInto(belief misconception.Belief) (isUnpacked bool) {
	if len(p) != probabilitySize*len(belief) {
		return false
	}
	for state := range belief {
		belief[state] = float64(decodeProbability(binary.LittleEndian.Uint16(p[probabilitySize*state:])))
	}
	return true
}

func encodeProbability(probability float32) uint16 {
	bits := max(math.Float32bits(probability), minProbabilityBits) - minProbabilityBits
	return uint16((bits + 1<<(droppedBitCount-1)) >> droppedBitCount)
}

func decodeProbability(encoded uint16) float32 {
	return math.Float32frombits(uint32(encoded)<<droppedBitCount + minProbabilityBits)
}

// Pack returns the stored form of the beliefs.
func (b *Beliefs) Pack() []byte {
	capacityHint := 32*len(b.evidence) + 8*len(b.streaks) + 16
	for _, j := range b.joints {
		capacityHint += len(j.probabilities) + 16
	}
	packed := appendVarints(make([]byte, 0, capacityHint), formatVersion, int64(len(b.joints)))
	for _, j := range b.joints {
		packed = append(appendVarints(packed, int64(j.network), j.updatedAt, int64(len(j.probabilities))), j.probabilities...)
	}
	packed = appendVarints(packed, int64(len(b.evidence)))
	for _, counts := range b.evidence {
		likely := int64(0)
		if counts.isLikely {
			likely = 1
		}
		packed = appendVarints(packed, int64(counts.misconception), int64(counts.credit))
		packed = appendVarints(appendLogLikelihoods(packed, counts.logLikelihoods), likely, int64(len(counts.matchedQuestions)))
		for _, question := range counts.matchedQuestions {
			packed = appendVarints(packed, int64(question))
		}
	}
	packed = appendVarints(packed, int64(len(b.streaks)))
	for _, streak := range b.streaks {
		packed = appendVarints(packed, int64(streak.skill), int64(streak.correctCount))
	}
	return packed
}

// appendLogLikelihoods appends 0 for ruledOutLogLikelihoods, the commonest value, and otherwise 1 and the elements.
func appendLogLikelihoods(packed []byte, l logLikelihoods) []byte {
	if l == ruledOutLogLikelihoods {
		return appendVarints(packed, 0)
	}
	packed = appendVarints(packed, 1)
	for _, row := range l {
		for _, tenths := range row {
			packed = appendVarints(packed, int64(tenths))
		}
	}
	return packed
}

func appendVarints(packed []byte, values ...int64) []byte {
	for _, value := range values {
		packed = binary.AppendVarint(packed, value)
	}
	return packed
}

// Unpack reads what Pack wrote. The result does not refer to packed. Empty input is the zero Beliefs.
func Unpack(packed []byte) (Beliefs, error) {
	if len(packed) == 0 {
		return Beliefs{}, nil
	}
	d := decoder{unread: slices.Clone(packed)}
	version := d.readVarint()
	if version == 1 {
		d.readVarint() // the count of unexplained errors
	} else if version != formatVersion {
		return Beliefs{}, ErrUnreadable
	}
	var b Beliefs
	b.joints = make([]jointBelief, d.readLength())
	for i := range b.joints {
		b.joints[i] = jointBelief{uint32(d.readVarint()), d.readVarint(), d.readProbabilities()}
	}
	b.evidence = make([]evidenceCounts, d.readLength())
	for i := range b.evidence {
		counts := evidenceCounts{misconception: uint32(d.readVarint()), credit: int8(d.readVarint()),
			logLikelihoods: d.readLogLikelihoods(version), isLikely: d.readVarint() == 1}
		matchedCount := d.readLength()
		counts.matchedQuestions = slices.Grow(counts.matchedQuestions, matchedCount)
		for range matchedCount {
			counts.matchedQuestions = append(counts.matchedQuestions, uint32(d.readVarint()))
		}
		b.evidence[i] = counts
	}
	b.streaks = make([]skillStreak, d.readLength())
	for i := range b.streaks {
		b.streaks[i] = skillStreak{uint32(d.readVarint()), uint8(d.readVarint())}
	}
	if d.hasFailed || len(d.unread) > 0 {
		return Beliefs{}, ErrUnreadable
	}
	return b, nil
}

// decoder consumes packed beliefs. After the first invalid value, hasFailed is set and every read returns zero.
type decoder struct {
	unread    []byte
	hasFailed bool
}

func (d *decoder) markFailed() { d.unread, d.hasFailed = nil, true }

func (d *decoder) readVarint() int64 {
	value, size := binary.Varint(d.unread)
	if size <= 0 {
		d.markFailed()
		return 0
	}
	d.unread = d.unread[size:]
	return value
}

// readLogLikelihoods reads what appendLogLikelihoods wrote. The single ratio of version 1 applies at every level.
func (d *decoder) readLogLikelihoods(version int64) (l logLikelihoods) {
	first := int8(d.readVarint())
	if version == 1 {
		return logLikelihoods{rulePresent: {first, first, first, first}}
	}
	if first == 0 {
		return ruledOutLogLikelihoods
	}
	for hypothesis := range l {
		for level := range levelCount {
			l[hypothesis][level] = int8(d.readVarint())
		}
	}
	return l
}

// readLength reads the length of a list whose elements take at least one byte each.
func (d *decoder) readLength() int {
	length := d.readVarint()
	if length < 0 || length > int64(len(d.unread)) {
		d.markFailed()
		return 0
	}
	return int(length)
}

// readProbabilities reads a length in bytes, and the probabilities in those bytes.
func (d *decoder) readProbabilities() packedBelief {
	byteCount := d.readLength()
	if byteCount%probabilitySize != 0 {
		d.markFailed()
		return nil
	}
	probabilities := slices.Clip(d.unread[:byteCount])
	d.unread = d.unread[byteCount:]
	return probabilities
}
