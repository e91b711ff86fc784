package learner

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// ErrUnreadableObservation means that a stored Observation is corrupt or absent. Replay the pupil's attempts.
var ErrUnreadableObservation = errors.New("unpack observation: invalid varint, skill or outcome")

// listFlags returns the booleans of o that are stored, lowest bit first.
func (o *Observation) listFlags() [9]*bool {
	return [...]*bool{
		&o.Answer.Part.HasPart, &o.Answer.Part.IsGuessable, &o.Answer.MisconceptionUnresolved, &o.Answer.IsAssessment, &o.IsAtRisk, &o.IsStepBack,
		&o.Answer.MisconceptionPersists, &o.Answer.UsesLegacyEntryRule, &o.IsPaper,
	}
}

// listIntegers returns the small integers of o, in their stored order.
func (o *Observation) listIntegers() [6]*int {
	return [...]*int{&o.Level, &o.PupilYear, &o.RulesVersion, &o.Answer.UnscoredStreak, &o.Answer.Part.Index, &o.Answer.Part.AnswerCount}
}

// Pack returns o as bytes. They have a built-in skill's index in place of its ID, so they can be unpacked only under the
// same model fingerprint, and their layout may change with algorithmVersion.
func (o *Observation) Pack() []byte {
	const capacityHint = 48
	packed := appendVarints(make([]byte, 0, capacityHint), int64(o.AnswerIndex), o.At.Unix(), int64(slices.Index(observedOutcomes, o.Outcome)))
	if index, isBuiltin := curriculum.Builtin().Index(o.Skill); isBuiltin {
		packed = appendVarints(packed, int64(index))
	} else {
		packed = appendString(appendVarints(packed, -1), o.Skill)
	}
	if !o.Outcome.IsScored() {
		return packed
	}
	var flags int64
	for bit, isSet := range o.listFlags() {
		if *isSet {
			flags |= 1 << bit
		}
	}
	for _, value := range o.listIntegers() {
		packed = appendVarints(packed, int64(*value))
	}
	// With its bytes reversed, a probability such as 0 or 1/4 is a short varint.
	packed = appendVarints(packed, flags, int64(o.Answer.Part.Required), int64(bits.ReverseBytes64(math.Float64bits(o.GuessProbability))))
	return o.Features.AppendPacked(appendString(packed, o.ItemTemplate))
}

// Unpack sets o to what Pack returned packed for, or returns ErrUnreadableObservation.
func (o *Observation) Unpack(packed []byte) error {
	r, builtinSkills := varintReader{unread: packed}, curriculum.Builtin().Skills()
	*o = Observation{AnswerIndex: int(r.readVarint()), At: time.Unix(r.readVarint(), 0).UTC()}
	outcomeIndex, skillIndex := r.readVarint(), r.readVarint()
	if outcomeIndex < 0 || outcomeIndex >= int64(len(observedOutcomes)) || skillIndex >= int64(len(builtinSkills)) {
		return ErrUnreadableObservation
	}
	if o.Outcome = observedOutcomes[outcomeIndex]; skillIndex >= 0 {
		o.Skill = builtinSkills[skillIndex].ID
	} else {
		o.Skill = item.SkillID(r.readString())
	}
	if o.Outcome.IsScored() {
		o.readAnswer(&r)
	}
	if part := o.Answer.Part; !r.isComplete() || part.Index < 0 || part.Index >= len(bkt.SkillState{}.Parts) {
		return ErrUnreadableObservation
	}
	return nil
}

func (o *Observation) readAnswer(r *varintReader) {
	for _, value := range o.listIntegers() {
		*value = int(r.readVarint())
	}
	flags := r.readVarint()
	for bit, isSet := range o.listFlags() {
		*isSet = flags>>bit&1 == 1
	}
	o.Answer.Correct, o.Answer.HintRequested, o.Answer.Part.Required = o.Outcome == Correct, o.Outcome == HintRequested, bkt.PartSet(r.readVarint())
	o.GuessProbability, o.ItemTemplate = math.Float64frombits(bits.ReverseBytes64(uint64(r.readVarint()))), r.readString()
	o.Features = bkt.UnpackFeatures([bkt.PackedFeaturesSize]byte(r.readBytes(bkt.PackedFeaturesSize)))
	if !(o.GuessProbability >= 0 && o.GuessProbability <= 1) {
		r.markFailed()
	}
}
