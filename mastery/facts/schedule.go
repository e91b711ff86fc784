package facts

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	// retryGap is how many other facts come between a miss and its retry, and at least between any two askings.
	// confirmationGap is how many come between a correct retry and the next.
	retryGap, confirmationGap = 3, 6
	// maxAskCount limits the retries of one fact in a drill, and maxKnownAskCount the repeats of a known one.
	maxAskCount, maxKnownAskCount = 3, 2
	// After maxMissCount misses a drill adds no weak or new fact. After maxRetryMissCount it retries each miss only once.
	maxMissCount, maxRetryMissCount = 3, 5
	// A fact with stalledMissCount retained misses takes turns with the others, so that it cannot block them.
	stalledMissCount = 4
	// maxNewFactCount limits the new facts of a drill, even if the pupil knows them all.
	maxNewFactCount = 10
	// While maxBacklog missed facts are due, new facts are only a fallback.
	maxBacklog = 4
	// A new fact is sampled from at least the minNewFactPoolSize easiest, and from all once the operation's quick facts
	// outnumber weakFactWeight times its weak ones by fullPoolMargin.
	minNewFactPoolSize, weakFactWeight, fullPoolMargin = 4, 3, 6
)

// candidate is a fact that may be asked next.
type candidate struct {
	FactState
	drillRecord
	isDue bool
}

// scheduler is the working state of one call of SelectNextFact.
type scheduler struct {
	pupil      Pupil
	random     *rand.Rand
	candidates []candidate // shuffled, so that ties are broken at random
	// missCount and newFactCount are of this drill. backlog counts the Missed facts that are due and not yet asked.
	missCount, newFactCount, backlog int
}

// SelectNextFact returns the fact to ask pupil next in drill, with its operands in the order to show.
func SelectNextFact(pupil Pupil, drill Drill, now time.Time, random *rand.Rand) Fact {
	s := newScheduler(pupil, drill, now, random)
	rules := []func() *candidate{s.selectRetry}
	// A drill opens with a known fact, and one follows each miss.
	answerCount := len(drill.Answers)
	if answerCount > 0 && drill.Answers[answerCount-1].IsCorrect && s.missCount < maxMissCount {
		if answerCount%2 == 1 {
			rules = append(rules, s.selectDueWeak)
		}
		if answerCount%3 != 0 && s.backlog < maxBacklog {
			rules = append(rules, s.selectNew)
		}
	}
	for _, rule := range append(rules, s.selectKnown, s.selectNew, s.selectDueWeak) {
		if selected := rule(); selected != nil {
			return s.sampleOrder(selected.Fact)
		}
	}
	return s.sampleOrder(s.selectFallback().Fact)
}

func newScheduler(pupil Pupil, drill Drill, now time.Time, random *rand.Rand) *scheduler {
	s := &scheduler{pupil: pupil, random: random}
	operations := []Operation{drill.Operation}
	if drill.Operation == "" {
		operations = pupil.ListOfferedOperations()
	}
	recent, isReadyForAllTables := drill.Answers[max(0, len(drill.Answers)-retryGap):], pupil.isReadyForAllTables()
	s.candidates = make([]candidate, 0, len(operations)*MaxTerm*(MaxTerm+1)/2) // about the number of canonical facts
	for fact := range iterateFacts(operations...) {
		state := pupil.ComputeState(fact)
		c := candidate{FactState{fact, state}, summarizeAnswers(drill.Answers, fact), !state.DueAt.After(now)}
		s.countCandidate(c)
		// A retry keeps its position even if a related fact has just been asked.
		isRecent := c.askCount > 0 && c.gap < retryGap ||
			c.missCount == 0 && slices.ContainsFunc(recent, func(answer Answer) bool { return answer.Fact.isSameFamily(c.Fact) })
		if !isRecent && !pupil.IsWithheld(c.Fact) && (c.Status != Unseen || isReadyForAllTables || c.isInFirstTables()) {
			s.candidates = append(s.candidates, c)
		}
	}
	random.Shuffle(len(s.candidates), func(i, j int) { s.candidates[i], s.candidates[j] = s.candidates[j], s.candidates[i] })
	return s
}

func (s *scheduler) countCandidate(c candidate) {
	s.missCount += c.missCount
	if c.askCount > 0 && c.askCount == c.AnswerCount {
		s.newFactCount++
	}
	if c.Status == Missed && c.isDue && c.askCount == 0 {
		s.backlog++
	}
}

// selectFirst returns the first, by compare, of the candidates that are eligible, or nil if none is.
func (s *scheduler) selectFirst(isEligible func(*candidate) bool, compare func(a, b *candidate) int) (first *candidate) {
	for index := range s.candidates {
		if c := &s.candidates[index]; isEligible(c) && (first == nil || compare(c, first) < 0) {
			first = c
		}
	}
	return first
}

// selectRetry returns a fact that was missed in this drill, once its gap has passed.
func (s *scheduler) selectRetry() *candidate {
	return s.selectFirst(
		func(c *candidate) bool {
			return c.missCount > 0 && c.askCount < maxAskCount &&
				(c.streak == 0 && (c.missCount == 1 || s.missCount < maxRetryMissCount) || c.streak > 0 && c.gap >= confirmationGap)
		},
		func(a, b *candidate) int { return cmp.Or(cmp.Compare(a.streak, b.streak), cmp.Compare(b.gap, a.gap)) })
}

// selectDueWeak returns a weak fact that is due: Missed before Slow, and the most recently practised first, so that a few
// facts are learnt before a long backlog is started. Stalled facts follow, least recently practised first.
func (s *scheduler) selectDueWeak() *candidate {
	rankRecency := func(c *candidate) int64 {
		if c.AnswerCount-c.CorrectCount >= stalledMissCount {
			return c.LastAnsweredAt.Unix()
		}
		return -c.LastAnsweredAt.Unix()
	}
	return s.selectFirst(
		func(c *candidate) bool {
			return c.Status.IsWeak() && c.isDue && c.askCount == 0 && s.missCount < maxMissCount
		},
		func(a, b *candidate) int {
			return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(rankRecency(a), rankRecency(b)))
		})
}

// selectKnown returns a known fact. Of those that are due, one with a retained miss is first.
func (s *scheduler) selectKnown() *candidate {
	rankUrgency := func(c *candidate) int {
		switch {
		case c.isDue && c.CorrectCount < c.AnswerCount:
			return 0
		case c.isDue:
			return 1
		default:
			return 2 + c.askCount
		}
	}
	return s.selectFirst(
		func(c *candidate) bool { return c.Status.IsKnown() && c.askCount < maxKnownAskCount },
		func(a, b *candidate) int {
			return cmp.Or(cmp.Compare(rankUrgency(a), rankUrgency(b)), a.LastAnsweredAt.Compare(b.LastAnsweredAt))
		})
}

// selectNew returns an unseen fact. It prefers a division whose multiplication is known to any other division.
func (s *scheduler) selectNew() *candidate {
	if s.newFactCount >= maxNewFactCount || s.missCount >= maxMissCount {
		return nil
	}
	var pool, unprepared []*candidate
	for index := range s.candidates {
		switch c := &s.candidates[index]; {
		case c.Status != Unseen:
		case c.Operation == Division && !s.pupil.ComputeState(Fact{Multiplication, c.Row, c.Column}).Status.IsKnown():
			unprepared = append(unprepared, c)
		default:
			pool = append(pool, c)
		}
	}
	if len(pool) == 0 {
		pool = unprepared
	}
	if len(pool) == 0 {
		return nil
	}
	operation := pool[0].Operation
	pool = slices.DeleteFunc(pool, func(c *candidate) bool { return c.Operation != operation })
	slices.SortStableFunc(pool, func(a, b *candidate) int { return cmp.Compare(a.RankDifficulty(), b.RankDifficulty()) })
	poolSize := max(minNewFactPoolSize, len(pool)*s.computeMargin(operation)/fullPoolMargin)
	return pool[s.random.IntN(min(poolSize, len(pool)))]
}

// computeMargin returns by how much the pupil's other known facts of operation outweigh the weak ones. It starts at
// the years since operation is first taught, so that an older pupil does not begin with only 1 + 1.
func (s *scheduler) computeMargin(operation Operation) int {
	firstYears := map[Operation]int{Addition: firstTablesYear - 1, Multiplication: firstTablesYear, Division: allTablesYear}
	margin := max(0, s.pupil.Year-firstYears[operation])
	for fact := range iterateFacts(operation) {
		if state := s.pupil.ComputeState(fact); state.Status.IsWeak() {
			margin -= weakFactWeight
		} else if state.Status.IsKnown() {
			margin++
		}
	}
	return margin
}

// selectFallback ignores the limits on repeats: it returns a known fact, or else one from this drill, or else the easiest.
// There is always a candidate, because at most a few facts are recent or withheld.
func (s *scheduler) selectFallback() *candidate {
	rankFamiliarity := func(c *candidate) int {
		switch {
		case c.Status.IsKnown():
			return 0
		case c.askCount > 0:
			return 1
		default:
			return 2
		}
	}
	return s.selectFirst(func(*candidate) bool { return true }, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(rankFamiliarity(a), rankFamiliarity(b)), cmp.Compare(b.gap, a.gap), cmp.Compare(a.RankDifficulty(), b.RankDifficulty()))
	})
}

func (s *scheduler) sampleOrder(fact Fact) Fact {
	if s.random.IntN(2) == 0 {
		return fact.commute()
	}
	return fact
}
