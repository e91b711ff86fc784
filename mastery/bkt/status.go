package bkt

import (
	"cmp"
	"math/bits"
	"time"
)

// SkillState is the state of one pupil on one skill. The zero value is NotStarted.
type SkillState struct {
	KnownProbability         float64 // the estimate after the last answer
	SkillResidual            float64 // shrunken mean residual of the answers on this skill, in log-odds
	OpportunityCount         int     // scored answers
	RecentOutcomes           int     // the last 16 outcomes, one bit each, newest lowest; 1 is correct
	StreakGuessProbability   float64 // the probability of the current correct streak by blind guessing
	PracticeCountSinceSecure int     // scored answers outside assessments since the skill was last secure
	RecheckRemaining         int     // correct answers still required to pass a re-check
	IsSecure                 bool    // became secure and has not failed a re-check; ComputeStatus also allows for time
	MisconceptionPersists    bool    // a misconception had survived its remediation at the last answer
	SecuredAt                int64   // when it last became secure, in Unix seconds; 0 if unknown or not secure
	LastAnsweredAt           int64   // in Unix seconds; 0 if unknown
	ImpliedAt                int64   // when success on a dependent skill last postponed the review, in Unix seconds; 0 if never

	Parts            [MaxPartCount]PartState // by part index
	FailedPartNumber uint8                   // 1 + the index of the part that had the latest failure; 0 if none
	LacksCoverage    bool                    // became secure before parts were required, and has not shown them all since
}

// Status is the mastery level of a skill that is reported to pupil, parent and teacher.
type Status int

// The statuses.
const (
	NotStarted Status = iota
	TooEarly
	Stuck
	Shaky
	NearlyThere
	Secure
	DueRefresher
)

// IsMastered reports whether s is Secure or DueRefresher.
func (s Status) IsMastered() bool { return s == Secure || s == DueRefresher }

// The thresholds of the status rule.
const (
	SecureThreshold              = 0.95                  // the estimate from which a skill can become secure
	minTypicalItemProbability    = 0.88                  // the UpdateTrace.TypicalItemProbability that it also needs
	legacyTypicalItemProbability = 0.85                  // the same, under Observation.UsesLegacyEntryRule
	RecheckLength                = 2                     // correct answers that pass a re-check
	NearlyThereThreshold         = 0.7                   // the estimate from which the status is NearlyThere
	MinOpportunityCount          = 3                     // with fewer answers the status is TooEarly
	SecureStreakLength           = 10                    // consecutive correct answers that are secure whatever the estimate
	minStuckPracticeCount        = 10                    // the PracticeCountSinceSecure from which failures can mean Stuck
	shakyFailureStreak           = 3                     // consecutive failures that are shaky whatever the estimate
	stuckWindowSize              = 5                     // Stuck needs a majority of failures among this many latest answers
	MaxRecentOutcomes            = 16                    // the outcomes that SkillState.RecentOutcomes holds
	minReviewInterval            = 5 * secondsPerDay / 2 // due by the third day, at any time of day
	maxReviewInterval            = 180 * secondsPerDay
	// maxStreakGuessProbability bounds the probability that 30 random answers become secure by 30/2000: under 2%.
	maxStreakGuessProbability = 1.0 / 2000
)

// ComputeStatus returns the status at now. Every reported status comes from it.
func (s SkillState) ComputeStatus(now time.Time) Status {
	switch {
	case s.OpportunityCount == 0:
		return NotStarted
	case s.IsSecure && (s.LacksCoverage || s.LastAnsweredAt != 0 && !now.Before(s.DueAt())):
		return DueRefresher
	case s.IsSecure:
		return Secure
	case s.OpportunityCount < MinOpportunityCount:
		return TooEarly
	case s.findStuckRule() != NoRule:
		return Stuck
	case s.KnownProbability >= NearlyThereThreshold && s.FailureStreak() < shakyFailureStreak:
		return NearlyThere
	default:
		return Shaky
	}
}

// findStuckRule returns the rule by which a skill that is not secure is stuck, or NoRule.
func (s SkillState) findStuckRule() StatusRule {
	switch {
	case s.OpportunityCount < MinOpportunityCount:
		return NoRule
	case s.MisconceptionPersists:
		return StuckByMisconception
	case s.PracticeCountSinceSecure >= minStuckPracticeCount && 2*s.CountRecentCorrect(stuckWindowSize) < stuckWindowSize:
		return StuckByFailures
	case s.PracticeCountSinceSecure >= minStuckPracticeCount && s.hasStuckPart():
		return StuckByPart
	default:
		return NoRule
	}
}

// IsInRecheck reports whether a secure skill has had one failure, so that the next answers decide whether it stays
// secure.
func (s SkillState) IsInRecheck() bool { return s.RecheckRemaining > 0 }

// DueAt returns when a secure skill needs a refresher; zero if it is not secure or has no dates. The interval is twice
// the time that the skill has stayed secure, so each refresher passed lengthens it. It starts at the later of
// LastAnsweredAt and ImpliedAt. A skill that lacks coverage is due at once.
func (s SkillState) DueAt() time.Time {
	if !s.IsSecure || s.LastAnsweredAt == 0 {
		return time.Time{}
	}
	if s.LacksCoverage {
		return time.Unix(s.LastAnsweredAt, 0).UTC()
	}
	interval := int64(minReviewInterval)
	if s.SecuredAt != 0 && !s.IsInRecheck() {
		interval = min(max(interval, 2*(s.LastAnsweredAt-s.SecuredAt)), maxReviewInterval)
	}
	return time.Unix(max(s.LastAnsweredAt, s.ImpliedAt)+interval, 0).UTC()
}

// CorrectStreak is the number of consecutive correct answers up to the latest, at most 16.
func (s SkillState) CorrectStreak() int { return bits.TrailingZeros16(^uint16(s.RecentOutcomes)) }

// FailureStreak is the number of consecutive failures up to the latest, at most 16.
func (s SkillState) FailureStreak() int {
	return min(s.OpportunityCount, bits.TrailingZeros16(uint16(s.RecentOutcomes)))
}

// CountRecentCorrect returns how many of the last n answers were correct; n is at most 16.
func (s SkillState) CountRecentCorrect(n int) int {
	return bits.OnesCount(uint(s.RecentOutcomes) & (1<<n - 1))
}

// readiness is a prerequisite's feature for the prior: from -1 (not known) to 1 (known), and 0 if not started.
func (s *SkillState) readiness() float64 {
	if s.OpportunityCount == 0 {
		return 0
	}
	return 2*s.KnownProbability - 1
}

// recordOutcome records an answer at the Unix time at, and known, the estimate after it.
func (s *SkillState) recordOutcome(known float64, correct bool, at int64) {
	s.KnownProbability = known
	s.OpportunityCount++
	s.RecentOutcomes = s.RecentOutcomes << 1 & (1<<MaxRecentOutcomes - 1)
	if correct {
		s.RecentOutcomes |= 1
	}
	s.LastAnsweredAt = max(s.LastAnsweredAt, at)
}

// applyStatusRule updates the status fields after recordOutcome, and returns the clause that the answer met.
func (s *SkillState) applyStatusRule(trace UpdateTrace, guessProbability float64, o Observation) StatusRule {
	s.MisconceptionPersists = o.MisconceptionPersists
	if s.CorrectStreak() <= 1 {
		s.StreakGuessProbability = 1
	}
	if trace.Correct {
		s.StreakGuessProbability *= guessProbability
	}
	s.recordPart(o.Part, trace.Correct, s.hasSecureStreak(o))
	isCovered := s.hasShownParts(o.Part.Required)
	if s.IsSecure {
		rule := s.updateRecheck(trace.Correct)
		if s.LacksCoverage && isCovered {
			s.LacksCoverage, rule = false, cmp.Or(rule, CoverageCompleted)
		}
		return rule
	}
	if !o.IsAssessment {
		s.PracticeCountSinceSecure++
	}
	switch rule := s.findEntryRule(trace, o, isCovered); {
	case rule == SecuredByEstimate, rule == SecuredByStreak:
		s.IsSecure, s.SecuredAt, s.PracticeCountSinceSecure = true, s.LastAnsweredAt, 0
		s.LacksCoverage = !isCovered
		return rule
	case s.KnownProbability >= NearlyThereThreshold && s.FailureStreak() >= shakyFailureStreak:
		return cmp.Or(s.findStuckRule(), ShakyByFailures)
	default:
		return cmp.Or(s.findStuckRule(), rule)
	}
}

// hasSecureStreak reports whether the latest answer, o, ends a streak of at least SecureStreakLength.
func (s *SkillState) hasSecureStreak(o Observation) bool {
	return s.CorrectStreak()+o.UnscoredStreak >= SecureStreakLength
}

// updateRecheck starts, advances or fails the re-check of a secure skill.
func (s *SkillState) updateRecheck(correct bool) StatusRule {
	switch {
	case correct && s.RecheckRemaining == 1:
		s.RecheckRemaining = 0
		s.restoreFailedPart()
		return RecheckPassed
	case correct:
		s.RecheckRemaining = max(0, s.RecheckRemaining-1)
		return NoRule
	case s.IsInRecheck():
		s.IsSecure, s.LacksCoverage, s.SecuredAt, s.RecheckRemaining = false, false, 0, 0
		return RecheckFailed
	default:
		s.RecheckRemaining = RecheckLength
		return RecheckStarted
	}
}

// findEntryRule returns the rule by which the skill becomes secure, or that blocks an estimate of at least
// SecureThreshold; otherwise NoRule.
func (s *SkillState) findEntryRule(trace UpdateTrace, o Observation, isCovered bool) StatusRule {
	rule, minProbability := SecuredByEstimate, minTypicalItemProbability
	if o.UsesLegacyEntryRule {
		minProbability = legacyTypicalItemProbability
	}
	switch {
	case s.KnownProbability < SecureThreshold:
		rule = NoRule
	case !trace.Correct:
		rule = BlockedByFailure
	case s.OpportunityCount < MinOpportunityCount:
		rule = BlockedByTooFewAnswers
	case s.StreakGuessProbability >= maxStreakGuessProbability:
		rule = BlockedByGuessing
	case o.MisconceptionUnresolved:
		rule = BlockedByMisconception
	case trace.TypicalItemProbability < minProbability:
		rule = BlockedByTypicalItemProbability
	}
	if rule != SecuredByEstimate && s.hasSecureStreak(o) {
		rule = SecuredByStreak
	}
	if (rule == SecuredByEstimate || rule == SecuredByStreak) && !isCovered && !o.UsesLegacyEntryRule {
		return BlockedByCoverage
	}
	return rule
}
