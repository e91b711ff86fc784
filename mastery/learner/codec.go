package learner

import (
	"encoding/binary"
	"encoding/json/v2"
	"errors"
	"math"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/facts"
)

// maxMagnitude bounds every stored log-odds and evidence weight. No answer history comes near it.
const maxMagnitude = 1e9

// Packed is a LearnerState in its stored form.
type Packed struct {
	SelectionState string `gorm:"column:notes"` // JSON
	Beliefs        []byte `gorm:"column:beliefs"`
	Estimates      []byte `gorm:"column:estimates"`
	Facts          []byte `gorm:"column:facts"`
	Activity       []byte `gorm:"column:activity"`
}

// Encode returns the stored form of the learner.
func (l *LearnerState) Encode() (Packed, error) {
	selectionState, err := json.Marshal(l.SelectionState)
	return Packed{SelectionState: string(selectionState), Beliefs: l.Beliefs.Pack(), Estimates: l.Pack(), Facts: l.Facts.Pack(), Activity: l.Activity.Pack()}, err
}

// Decode reads what Encode wrote. Each part that cannot be decoded is left empty and reported
// in the error, so the result is usable either way.
func (p Packed) Decode() (*LearnerState, error) {
	estimates, estimatesErr := UnpackValid(p.Estimates)
	beliefs, beliefsErr := diagnosis.Unpack(p.Beliefs)
	factHistory, factsErr := facts.Unpack(p.Facts)
	activity, activityErr := UnpackActivity(p.Activity, nil)
	l := &LearnerState{Estimates: estimates, Beliefs: beliefs, Facts: factHistory, Activity: activity}
	selectionStateErr := json.Unmarshal([]byte(p.SelectionState), &l.SelectionState)
	if selectionStateErr != nil {
		l.SelectionState = SelectionState{}
	}
	return l, errors.Join(estimatesErr, beliefsErr, factsErr, activityErr, selectionStateErr)
}

// Packed estimates are the skills' IDs concatenated, a record for each skill, and a record for the pupil.
// These are the byte offsets of the records' fields. Numbers are little-endian, and times are Unix
// seconds in 32 bits, which last until 2106.
const (
	knownOffset, skillResidualOffset, streakGuessOffset                                 = 0, 8, 16
	opportunityCountOffset, practiceCountOffset, securedAtOffset, skillAnsweredAtOffset = 24, 28, 32, 36
	// idEndOffset holds the index at which the skill's ID ends in the concatenated IDs.
	idEndOffset, recentOffset, recheckRemainingOffset, flagsOffset = 40, 44, 46, 47
	// A record ends at impliedAtOffset in layout version 0. Each part has one byte.
	impliedAtOffset, failedPartOffset, partsOffset = 48, 52, 53
	skillRecordSize                                = partsOffset + bkt.MaxPartCount
	secureFlag, persistsFlag, lacksCoverageFlag    = 1, 2, 4
	// A part's byte has its credit or failure streak in the low four bits, then two each for its failure count and latest outcome.
	partFailureShift, partOutcomeShift = 4, 6

	abilityOffset, abilityInformationOffset, recentResidualOffset, longTermResidualOffset = 0, 8, 16, 24
	// lastSkillOffset holds a 1-based index into the skills, or 0 for none.
	pupilAnsweredAtOffset, lastSkillOffset, idsLengthOffset = 32, 36, 40
	// The length of the IDs has three bytes, and the last byte is the layout version.
	versionOffset, pupilRecordSize = 43, 44
	layoutVersion                  = 1
)

// ErrUnreadable means that stored estimates are corrupt. Replay the pupil's answers.
var ErrUnreadable = errors.New("unpack estimates: invalid length, offset or value")

// Pack returns the stored form of the estimates.
func (e Estimates) Pack() []byte {
	idsLength := 0
	for _, skill := range e.Skills {
		idsLength += len(skill.ID)
	}
	packed := make([]byte, idsLength+len(e.Skills)*skillRecordSize+pupilRecordSize)
	r, idEnd := record(packed[idsLength:]), 0
	for _, skill := range e.Skills {
		idEnd += copy(packed[idEnd:], skill.ID)
		r.writeUint32(idEndOffset, int64(idEnd))
		r.writeState(skill.State)
		r = r[skillRecordSize:]
	}
	r.writeFloat(abilityOffset, e.Pupil.Ability)
	r.writeFloat(abilityInformationOffset, e.Pupil.AbilityInformation)
	r.writeFloat(recentResidualOffset, e.Pupil.RecentResidual)
	r.writeFloat(longTermResidualOffset, e.Pupil.LongTermResidual)
	r.writeUint32(pupilAnsweredAtOffset, e.Pupil.LastAnsweredAt)
	r.writeUint32(idsLengthOffset, int64(idsLength))
	r[versionOffset] = layoutVersion
	if index, found := e.Skills.findIndex(item.SkillID(e.Pupil.LastSkill)); found {
		r.writeUint32(lastSkillOffset, int64(index+1))
	}
	return packed
}

// Unpack reads what Pack wrote, in this or an earlier layout version. The result does not refer to packed.
func Unpack(packed []byte) (Estimates, error) {
	if len(packed) < pupilRecordSize {
		return Estimates{}, ErrUnreadable
	}
	body, r := packed[:len(packed)-pupilRecordSize], record(packed[len(packed)-pupilRecordSize:])
	idsLength, lastSkill := r.readUint32(idsLengthOffset)&(1<<24-1), r.readUint32(lastSkillOffset)
	if idsLength > int64(len(body)) || r[versionOffset] > layoutVersion {
		return Estimates{}, ErrUnreadable
	}
	recordSize := [...]int{impliedAtOffset, skillRecordSize}[r[versionOffset]]
	skills, isValid := unpackSkills(string(body[:idsLength]), body[idsLength:], recordSize)
	if !isValid || lastSkill > int64(len(skills)) {
		return Estimates{}, ErrUnreadable
	}
	pupil := bkt.PupilState{
		Ability: r.readFloat(abilityOffset), AbilityInformation: r.readFloat(abilityInformationOffset),
		RecentResidual: r.readFloat(recentResidualOffset), LongTermResidual: r.readFloat(longTermResidualOffset), LastAnsweredAt: r.readUint32(pupilAnsweredAtOffset),
	}
	if lastSkill > 0 {
		pupil.LastSkill = string(skills[lastSkill-1].ID)
	}
	return Estimates{pupil, skills}, nil
}

// unpackSkills decodes records of recordSize bytes. They are valid if they are complete and partition ids into non-empty IDs.
func unpackSkills(ids string, records []byte, recordSize int) (skills Skills, isValid bool) {
	skills = make(Skills, len(records)/recordSize)
	var idStart int64
	for index := range skills {
		// The fields that an earlier layout lacks are zero.
		var padded [skillRecordSize]byte
		copy(padded[:recordSize], records[index*recordSize:])
		r := record(padded[:])
		idEnd := r.readUint32(idEndOffset)
		if idEnd <= idStart || idEnd > int64(len(ids)) || r[failedPartOffset] > bkt.MaxPartCount {
			return nil, false
		}
		skills[index] = SkillState{item.SkillID(ids[idStart:idEnd]), r.readState()}
		idStart = idEnd
	}
	return skills, len(records)%recordSize == 0 && idStart == int64(len(ids))
}

// UnpackValid is Unpack, and also returns ErrUnreadable for numbers that are out of range.
func UnpackValid(packed []byte) (Estimates, error) {
	estimates, err := Unpack(packed)
	if !estimates.isInRange() {
		return Estimates{}, ErrUnreadable
	}
	return estimates, err
}

// isInRange reports whether every number is one that the model could have stored. NaN is not.
func (e Estimates) isInRange() bool {
	isBounded := func(number float64) bool { return math.Abs(number) <= maxMagnitude }
	isProbability := func(number float64) bool { return number >= 0 && number <= 1 }
	for _, state := range e.Skills.All() {
		if !isProbability(state.KnownProbability) || !isProbability(state.StreakGuessProbability) || !isBounded(state.SkillResidual) {
			return false
		}
	}
	p := e.Pupil
	return isBounded(p.Ability) && isBounded(p.RecentResidual) && isBounded(p.LongTermResidual) && isBounded(p.AbilityInformation) && p.AbilityInformation >= 0
}

// record reads and writes fixed-width fields by byte offset.
type record []byte

func (r record) readState() bkt.SkillState {
	s := bkt.SkillState{
		KnownProbability: r.readFloat(knownOffset), SkillResidual: r.readFloat(skillResidualOffset), StreakGuessProbability: r.readFloat(streakGuessOffset),
		OpportunityCount: int(r.readUint32(opportunityCountOffset)), PracticeCountSinceSecure: int(r.readUint32(practiceCountOffset)),
		SecuredAt: r.readUint32(securedAtOffset), LastAnsweredAt: r.readUint32(skillAnsweredAtOffset),
		RecentOutcomes: int(binary.LittleEndian.Uint16(r[recentOffset:])), RecheckRemaining: int(r[recheckRemainingOffset]),
		IsSecure: r[flagsOffset]&secureFlag != 0, MisconceptionPersists: r[flagsOffset]&persistsFlag != 0,
		LacksCoverage: r[flagsOffset]&lacksCoverageFlag != 0, ImpliedAt: r.readUint32(impliedAtOffset), FailedPartNumber: r[failedPartOffset],
	}
	for index, packed := range r[partsOffset:skillRecordSize] {
		s.Parts[index] = unpackPart(packed)
	}
	return s
}

// packPart returns part as one byte. Its low bits hold FailureStreak after a failure, and Credit otherwise: the other is 0.
func packPart(part bkt.PartState) byte {
	return part.Credit | part.FailureStreak | part.FailureCount<<partFailureShift | byte(part.LatestOutcome)<<partOutcomeShift
}

func unpackPart(packed byte) bkt.PartState {
	part := bkt.PartState{FailureCount: packed >> partFailureShift & bkt.MaxPartFailureCount, LatestOutcome: bkt.PartOutcome(packed >> partOutcomeShift)}
	if lowBits := packed & bkt.MaxPartCredit; part.LatestOutcome == bkt.PartFailed {
		part.FailureStreak = lowBits
	} else {
		part.Credit = lowBits
	}
	return part
}

func (r record) writeState(s bkt.SkillState) {
	r.writeFloat(knownOffset, s.KnownProbability)
	r.writeFloat(skillResidualOffset, s.SkillResidual)
	r.writeFloat(streakGuessOffset, s.StreakGuessProbability)
	r.writeUint32(opportunityCountOffset, int64(s.OpportunityCount))
	r.writeUint32(practiceCountOffset, int64(s.PracticeCountSinceSecure))
	r.writeUint32(securedAtOffset, s.SecuredAt)
	r.writeUint32(skillAnsweredAtOffset, s.LastAnsweredAt)
	binary.LittleEndian.PutUint16(r[recentOffset:], uint16(s.RecentOutcomes))
	r[recheckRemainingOffset] = byte(s.RecheckRemaining)
	if s.IsSecure {
		r[flagsOffset] |= secureFlag
	}
	if s.MisconceptionPersists {
		r[flagsOffset] |= persistsFlag
	}
	if s.LacksCoverage {
		r[flagsOffset] |= lacksCoverageFlag
	}
	r.writeUint32(impliedAtOffset, s.ImpliedAt)
	r[failedPartOffset] = s.FailedPartNumber
	for index, part := range s.Parts {
		r[partsOffset+index] = packPart(part)
	}
}

func (r record) readFloat(offset int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(r[offset:]))
}

func (r record) readUint32(offset int) int64 { return int64(binary.LittleEndian.Uint32(r[offset:])) }

func (r record) writeFloat(offset int, value float64) {
	binary.LittleEndian.PutUint64(r[offset:], math.Float64bits(value))
}

func (r record) writeUint32(offset int, value int64) {
	binary.LittleEndian.PutUint32(r[offset:], uint32(value))
}
