package learner

import (
	"errors"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
	"foothold/mastery/workinglevel"
)

// digestVersion is the first varint of a packed Digest. Departures keep their digests, so every released version must decode.
const digestVersion = 1

// The bits of a packed Digest's flags.
const placementFlag, behindFlag = 1, 2

// ErrUnreadableDigest means that a stored Digest is absent, corrupt or in another format. Replay the pupil's answers.
var ErrUnreadableDigest = errors.New("unpack digest: invalid encoding or format version")

// Digest is the part of a LearnerState that the school page reads for every pupil. It is stored with each update of the
// state, at about a fiftieth of its size, and does not depend on when it is read.
type Digest struct {
	// SelectionState has only WorkingLevels (without PeriodStartedAt), RecentFailures, CurrentRun.IsPlacement and
	// YearLevelWork (without FailedYear).
	SelectionState SelectionState
	// Misconceptions are those that adults are told of: the likely ones, and those whose remediation is unresolved.
	Misconceptions []diagnosis.ExpiringFinding
}

// PackDigest returns the stored form of the Digest of l.
func (d *DomainModel) PackDigest(l *LearnerState) []byte {
	const capacityHint = 384
	state, flags := &l.SelectionState, int64(0)
	if state.CurrentRun.IsPlacement {
		flags |= placementFlag
	}
	if state.YearLevelWork.IsBehind {
		flags |= behindFlag
	}
	packed := appendVarints(make([]byte, 0, capacityHint), digestVersion, flags)
	for _, failures := range []RecentFailures{state.RecentFailures, state.YearLevelWork.Failures} {
		packed = appendVarints(packed, int64(failures.Bits), int64(failures.AnswerCount))
	}
	packed = appendVarints(packed, int64(len(state.WorkingLevels)))
	for _, level := range state.WorkingLevels {
		packed = appendFloats(appendString(packed, level.Strand), level.Level.Year, level.Level.Low, level.Level.High)
		packed = appendVarints(packed, int64(level.Level.SkillCount), level.UpdatedAt)
	}
	findings := d.listReportedFindings(l)
	packed = appendVarints(packed, int64(len(findings)))
	for _, finding := range findings {
		packed = appendVarints(appendString(packed, finding.ID), finding.ExpiresAt)
	}
	return packed
}

// listReportedFindings returns Digest.Misconceptions for l.
func (d *DomainModel) listReportedFindings(l *LearnerState) []diagnosis.ExpiringFinding {
	findings := d.Network.ListExpiringFindings(&l.Beliefs)
	for _, remediation := range l.SelectionState.Remediations {
		if remediation.IsUnresolved {
			findings = slices.DeleteFunc(findings, func(f diagnosis.ExpiringFinding) bool { return f.ID == remediation.Misconception })
			findings = append(findings, diagnosis.ExpiringFinding{ID: remediation.Misconception, ExpiresAt: diagnosis.NeverExpires})
		}
	}
	return findings
}

// UnpackDigest reads what PackDigest wrote. The result does not refer to packed.
func UnpackDigest(packed []byte) (digest Digest, err error) {
	reader, state := varintReader{unread: packed}, &digest.SelectionState
	version, flags := reader.readVarint(), reader.readVarint()
	state.CurrentRun.IsPlacement, state.YearLevelWork.IsBehind = flags&placementFlag != 0, flags&behindFlag != 0
	state.RecentFailures = RecentFailures{uint8(reader.readVarint()), int(reader.readVarint())}
	state.YearLevelWork.Failures = RecentFailures{uint8(reader.readVarint()), int(reader.readVarint())}
	state.WorkingLevels = make(WorkingLevels, reader.readLength())
	for i := range state.WorkingLevels {
		state.WorkingLevels[i] = WorkingLevel{
			Strand:    item.Strand(reader.readString()),
			Level:     workinglevel.Level{Year: reader.readFloat(), Low: reader.readFloat(), High: reader.readFloat(), SkillCount: int(reader.readVarint())},
			UpdatedAt: reader.readVarint(),
		}
	}
	digest.Misconceptions = make([]diagnosis.ExpiringFinding, reader.readLength())
	for i := range digest.Misconceptions {
		digest.Misconceptions[i] = diagnosis.ExpiringFinding{ID: item.MisconceptionID(reader.readString()), ExpiresAt: reader.readVarint()}
	}
	if version != digestVersion || !reader.isComplete() {
		return Digest{}, ErrUnreadableDigest
	}
	return digest, nil
}
