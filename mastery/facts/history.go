package facts

import (
	"encoding/binary"
	"errors"
	"slices"
	"sort"
	"time"
)

// Observation is one first attempt at a fact.
type Observation struct {
	At        time.Time
	IsCorrect bool
	// Recall is 0 if the answer has no time.
	Recall time.Duration
}

// History is up to maxObservations of each fact from one source, packed. Its size is bounded however many answers
// there are. It is immutable, and the zero value is empty.
type History string

// A History is a sequence of records, ordered by fact and then as added. These are the byte offsets of a record's
// fields: the fact's code, Unix seconds, and the recall time in recallResolution with correctFlag. Numbers are big-endian.
const (
	timeOffset, resultOffset, recordSize = 2, 6, 8
	correctFlag                          = 1 << 15

	maxObservations = 8
)

// ErrUnreadable means that a stored History is corrupt. Rebuild it from the answers.
var ErrUnreadable = errors.New("unpack fact history: invalid length, fact code or order")

// Unpack returns the History whose stored form is packed, or an empty one and ErrUnreadable.
func Unpack(packed []byte) (History, error) {
	h := History(packed)
	if len(h)%recordSize != 0 {
		return "", ErrUnreadable
	}
	for index := range h.countRecords() {
		code := h.readCode(index)
		if int(code>>8) >= len(Operations) || index > 0 && code < h.readCode(index-1) {
			return "", ErrUnreadable
		}
		if fact := decodeFact(code); !fact.isValid() || fact != fact.Canonicalize() {
			return "", ErrUnreadable
		}
	}
	return h, nil
}

// Pack returns the stored form of h.
func (h History) Pack() []byte { return []byte(h) }

// Add returns h with observation as the latest of fact.
func (h History) Add(fact Fact, observation Observation) History {
	code := encodeFact(fact)
	start, end := h.findRecords(code)
	observations := append(h.appendObservations(nil, start, end), observation)
	if len(observations) > maxObservations {
		index := selectEvictionIndex(observations)
		observations = slices.Delete(observations, index, index+1)
	}
	var packed []byte
	for _, o := range observations {
		result := uint16(min(o.Recall, MaxRecall) / recallResolution)
		if o.IsCorrect {
			result |= correctFlag
		}
		packed = binary.BigEndian.AppendUint16(packed, code)
		packed = binary.BigEndian.AppendUint32(packed, uint32(o.At.Unix()))
		packed = binary.BigEndian.AppendUint16(packed, result)
	}
	return h[:start*recordSize] + History(packed) + h[end*recordSize:]
}

// selectEvictionIndex prefers a correct answer that repeats one from the same day, so that one day's repetition cannot
// displace the earlier days on which the review interval depends. The latest recallSampleSize are never evicted.
func selectEvictionIndex(observations []Observation) int {
	for index := 1; index < len(observations)-recallSampleSize; index++ {
		if previous, o := observations[index-1], observations[index]; previous.IsCorrect && o.IsCorrect && !isLaterDay(previous.At, o.At) {
			return index
		}
	}
	return 0
}

// encodeFact returns the operation's index in the high byte, and the canonical row and column in four bits each.
func encodeFact(fact Fact) uint16 {
	fact = fact.Canonicalize()
	return uint16(slices.Index(Operations, fact.Operation)<<8 | fact.Row<<4 | fact.Column)
}

func decodeFact(code uint16) Fact {
	return Fact{Operations[code>>8], int(code >> 4 & 0xf), int(code & 0xf)}
}

func (h History) countRecords() int { return len(h) / recordSize }

func (h History) readCode(index int) uint16 {
	return uint16(h[index*recordSize])<<8 | uint16(h[index*recordSize+1])
}

// findRecords returns the half-open range of the indexes of the records with code.
func (h History) findRecords(code uint16) (start, end int) {
	start = sort.Search(h.countRecords(), func(index int) bool { return h.readCode(index) >= code })
	for end = start; end < h.countRecords() && h.readCode(end) == code; {
		end++
	}
	return start, end
}

func (h History) appendObservations(observations []Observation, start, end int) []Observation {
	for index := start; index < end; index++ {
		record := []byte(h[index*recordSize : (index+1)*recordSize])
		result := binary.BigEndian.Uint16(record[resultOffset:])
		observations = append(observations, Observation{
			At:        time.Unix(int64(binary.BigEndian.Uint32(record[timeOffset:])), 0).UTC(),
			IsCorrect: result&correctFlag != 0,
			Recall:    time.Duration(result&^correctFlag) * recallResolution,
		})
	}
	return observations
}
