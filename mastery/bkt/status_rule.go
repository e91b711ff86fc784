package bkt

import "foothold/internal/locale"

// StatusRule names the clause of the status rule that one answer met.
type StatusRule string

// The rules. A new one needs an index in the update log of package learner.
const (
	NoRule                          StatusRule = ""
	SecuredByEstimate               StatusRule = "entered"
	SecuredByStreak                 StatusRule = "entered-by-run"
	BlockedByFailure                StatusRule = "held-by-miss"
	BlockedByTooFewAnswers          StatusRule = "held-too-early"
	BlockedByGuessing               StatusRule = "held-by-luck"
	BlockedByMisconception          StatusRule = "held-by-doubt"
	BlockedByTypicalItemProbability StatusRule = "held-by-outlook"
	BlockedByCoverage               StatusRule = "held-by-coverage"
	CoverageCompleted               StatusRule = "covered"
	RecheckStarted                  StatusRule = "slipped"
	RecheckPassed                   StatusRule = "recheck-passed"
	RecheckFailed                   StatusRule = "recheck-failed"

	ShakyByFailures      StatusRule = "shaky-by-failures"
	StuckByFailures      StatusRule = "stuck-by-failures"
	StuckByPart          StatusRule = "stuck-by-part"
	StuckByMisconception StatusRule = "stuck-by-misconception"
)

// IsSecuring reports whether an answer that meets the rule makes its skill secure.
func (r StatusRule) IsSecuring() bool { return r == SecuredByEstimate || r == SecuredByStreak }

// Explain returns the rule as an untranslated sentence for a parent, or "" for NoRule.
func (r StatusRule) Explain() string {
	switch r {
	case SecuredByEstimate:
		return locale.Mark("Secure: the estimate is at least 95% after a right answer with no help, and luck is ruled out.")
	case SecuredByStreak:
		return locale.Mark("Secure: ten right answers in a row with no help are always enough, whatever the estimate.")
	case BlockedByFailure:
		return locale.Mark("The estimate is high, but a skill only becomes secure on a right answer with no help.")
	case BlockedByTooFewAnswers:
		return locale.Mark("The estimate is high, but it takes at least three answers to say.")
	case BlockedByGuessing:
		return locale.Mark("The estimate is high, but this run of choices could still be lucky picks.")
	case BlockedByMisconception:
		return locale.Mark("The estimate is high, but a common mix-up has not been ruled out yet.")
	case BlockedByTypicalItemProbability:
		return locale.Mark("The estimate is high, but slips are still too likely: secure needs an 88% chance of getting a usual question right.")
	case BlockedByCoverage:
		return locale.Mark("The answers are good, but secure needs every part of the skill to be shown at full difficulty.")
	case CoverageCompleted:
		return locale.Mark("Every part of the skill has now been shown at full difficulty.")
	case RecheckStarted:
		return locale.Mark("One slip does not undo a secure skill. The next two answers are a re-check.")
	case RecheckPassed:
		return locale.Mark("The re-check was passed, so the skill stays secure.")
	case RecheckFailed:
		return locale.Mark("There was another miss in the re-check, so the skill is no longer secure, whatever the estimate.")
	case ShakyByFailures:
		return locale.Mark("Shaky: three misses in a row outweigh the estimate.")
	case StuckByFailures:
		return locale.Mark("Stuck: there have now been ten or more answers in practice without becoming secure, and at least three of the last five were missed.")
	case StuckByPart:
		return locale.Mark("Stuck: there have now been ten or more answers in practice without becoming secure, and one part of the skill has been missed at least three times.")
	case StuckByMisconception:
		return locale.Mark("Stuck: a mix-up that affects this skill has come back after a lesson on it. It takes several right answers to show that it has gone.")
	default:
		return ""
	}
}
