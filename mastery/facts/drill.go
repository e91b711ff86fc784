package facts

import (
	"cmp"
	"slices"
	"time"
)

const (
	// defaultYear is assumed for a pupil whose year level is unknown.
	defaultYear = 3
	// The years in which the curriculum teaches the first times tables, and all of them with their divisions.
	firstTablesYear, allTablesYear = 3, 4
	// A younger pupil is offered an operation on knowing startedFactCount of its facts from practice, or enough of the
	// previous operation's.
	startedFactCount, additionsBeforeMultiplication, multiplicationsBeforeDivision, multiplicationsBeforeAllTables = 3, 40, 15, 28

	targetDuration = 2 * time.Minute
	// answerOverhead is the time per fact that is not recall: feedback and the next page.
	answerOverhead                      = 2 * time.Second
	minLength, defaultLength, maxLength = 12, 20, 24
)

// Pupil is what the drill knows about the pupil.
type Pupil struct {
	// Year is 0 if unknown.
	Year int
	Evidence
	// Withheld are canonical facts that must not be asked or revealed now.
	Withheld []Fact
}

// IsWithheld reports whether fact, in either order, is in p.Withheld.
func (p Pupil) IsWithheld(fact Fact) bool { return slices.Contains(p.Withheld, fact.Canonicalize()) }

// ListOfferedOperations returns the operations that suit the pupil's year or progress. Addition always does.
func (p Pupil) ListOfferedOperations() []Operation {
	year := cmp.Or(p.Year, defaultYear)
	if year >= allTablesYear {
		return []Operation{Addition, Multiplication, Division}
	}
	offered, knownProducts := []Operation{Addition}, p.CountKnown(Multiplication)
	if year >= firstTablesYear || knownProducts >= startedFactCount || p.CountKnown(Addition) >= additionsBeforeMultiplication {
		offered = append(offered, Multiplication)
	}
	if knownProducts >= multiplicationsBeforeDivision || p.CountKnown(Division) >= startedFactCount {
		offered = append(offered, Division)
	}
	return offered
}

func (p Pupil) isReadyForAllTables() bool {
	return p.Year >= allTablesYear || p.CountKnown(Multiplication) >= multiplicationsBeforeAllTables
}

// PlanLength returns how many facts the pupil answers in about two minutes, at their median recall time. It is fixed
// when a drill starts, so that the end is visible and no clock runs.
func (p Pupil) PlanLength() int {
	var recalls []time.Duration
	for _, state := range p.ListStates(Operations...) {
		if state.Recall > 0 {
			recalls = append(recalls, state.Recall)
		}
	}
	if len(recalls) < minLength {
		return defaultLength
	}
	return min(max(int(targetDuration/(ComputeMedian(recalls)+answerOverhead)), minLength), maxLength)
}

// Answer is one answer in a drill.
type Answer struct {
	// Fact has its operands in the order shown.
	Fact Fact
	Observation
}

// Drill is a drill in progress.
type Drill struct {
	// Operation restricts the drill. If it is empty, the drill mixes the pupil's offered operations.
	Operation Operation
	// Answers are those so far, in order. The pupil's Evidence includes them.
	Answers []Answer
}

// Recap sorts the distinct facts of a drill by how they went.
type Recap struct {
	// Correct were never missed, Corrected were missed and then correct, and Missed were last answered incorrectly.
	Correct, Corrected, Missed []Fact
}

// BuildRecap returns the recap of answers, with canonical facts in the order first asked.
func BuildRecap(answers []Answer) (recap Recap) {
	var seen []Fact
	for _, answer := range answers {
		fact := answer.Fact.Canonicalize()
		if slices.Contains(seen, fact) {
			continue
		}
		seen = append(seen, fact)
		switch record := summarizeAnswers(answers, fact); {
		case record.missCount == 0:
			recap.Correct = append(recap.Correct, fact)
		case record.streak > 0:
			recap.Corrected = append(recap.Corrected, fact)
		default:
			recap.Missed = append(recap.Missed, fact)
		}
	}
	return recap
}

// drillRecord is how one fact has gone in one drill.
type drillRecord struct {
	askCount, missCount, streak int
	// gap counts the answers since the fact was last asked.
	gap int
}

func summarizeAnswers(answers []Answer, canonical Fact) (record drillRecord) {
	for _, answer := range answers {
		if record.gap++; answer.Fact.Canonicalize() != canonical {
			continue
		}
		record.askCount, record.streak, record.gap = record.askCount+1, record.streak+1, 0
		if !answer.IsCorrect {
			record.missCount, record.streak = record.missCount+1, 0
		}
	}
	return record
}
