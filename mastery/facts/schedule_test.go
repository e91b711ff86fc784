package facts

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gotest.tools/v3/assert"
)

// runDrill returns a whole drill, in which isCorrect answers each fact in three seconds, and updates pupil.
func runDrill(pupil *Pupil, operation Operation, now time.Time, random *rand.Rand, isCorrect func(Fact) bool) []Answer {
	drill := Drill{Operation: operation}
	for range defaultLength {
		fact := SelectNextFact(*pupil, drill, now, random)
		now = now.Add(5 * time.Second)
		answer := Answer{fact, Observation{At: now, IsCorrect: isCorrect(fact.Canonicalize()), Recall: 3 * time.Second}}
		pupil.Drill, drill.Answers = pupil.Drill.Add(fact, answer.Observation), append(drill.Answers, answer)
	}
	return drill.Answers
}

func newRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func listIndexes(answers []Answer, canonical Fact) (indexes []int) {
	for index, answer := range answers {
		if answer.Fact.Canonicalize() == canonical {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

func isEasyFact(f Fact) bool {
	return f.Operation == Addition || min(f.Row, f.Column) < 6 || max(f.Row, f.Column) == 10
}

func TestMissedFactReturnsInTheDrillAndAtGrowingIntervals(t *testing.T) {
	for seed := range 5 {
		pupil, random := Pupil{Year: 5, Evidence: Evidence{Practice: buildHistory("x")}}, newRandom(seed)
		isFirstAsking := true
		indexes := listIndexes(runDrill(&pupil, "", startTime.Add(day), random, func(f Fact) bool {
			isMiss := f == sevenEights && isFirstAsking
			isFirstAsking = isFirstAsking && !isMiss
			return !isMiss
		}), sevenEights)
		assert.DeepEqual(t, indexes, []int{1, 2 + retryGap, 3 + retryGap + confirmationGap})
		var days []int
		for dayIndex := 2; dayIndex <= 27; dayIndex++ {
			answers := runDrill(&pupil, "", startTime.Add(time.Duration(dayIndex)*day), random, func(Fact) bool { return true })
			if len(listIndexes(answers, sevenEights)) > 0 {
				days = append(days, dayIndex)
			}
		}
		assert.DeepEqual(t, days, []int{2, 5, 12, 26})
	}
}

func TestMostAnswersAreCorrectForAPupilWithoutTheHardFacts(t *testing.T) {
	for seed := range 5 {
		pupil, random, correctCount := Pupil{Year: 5}, newRandom(seed), 0
		const drillCount = 15
		for dayIndex := range drillCount {
			answers := runDrill(&pupil, Multiplication, startTime.Add(time.Duration(dayIndex)*day), random, isEasyFact)
			recap := BuildRecap(answers)
			assert.Assert(t, len(recap.Missed) <= maxMissCount, "seed %d, day %d: missed %v", seed, dayIndex, recap.Missed)
			correctCount += len(slices.DeleteFunc(answers, func(answer Answer) bool { return !answer.IsCorrect }))
		}
		for _, state := range pupil.ListStates(Multiplication) {
			isStarved := state.Status == Missed && state.LastAnsweredAt.Before(startTime.Add((drillCount-8)*day))
			assert.Assert(t, !isStarved, "seed %d: %s was last asked at %s", seed, state.Fact, state.LastAnsweredAt)
		}
		assert.Assert(t, correctCount*100 >= 70*drillCount*defaultLength, "seed %d: %d of %d correct", seed, correctCount, drillCount*defaultLength)
	}
}

func TestPupilWhoMissesEverythingMeetsFewFacts(t *testing.T) {
	for _, operation := range append([]Operation{""}, Operations...) {
		answers := runDrill(&Pupil{Year: 4}, operation, startTime, newRandom(1), func(Fact) bool { return false })
		assert.Equal(t, len(BuildRecap(answers).Missed), retryGap+1)
	}
}

func TestFirstFactSuitsTheYear(t *testing.T) {
	findMaxTotal := func(year int) (maxTotal int) {
		for seed := range 30 {
			maxTotal = max(maxTotal, SelectNextFact(Pupil{Year: year}, Drill{Operation: Addition}, startTime, newRandom(seed)).Total())
		}
		return maxTotal
	}
	assert.Assert(t, findMaxTotal(2) <= 5)
	assert.Assert(t, findMaxTotal(6) > 12)
}

func TestOperationsSuitYearOrProgress(t *testing.T) {
	assert.DeepEqual(t, Pupil{Year: 2}.ListOfferedOperations(), Operations[:1])
	assert.DeepEqual(t, Pupil{}.ListOfferedOperations(), Operations[:2])
	assert.DeepEqual(t, Pupil{Year: 4}.ListOfferedOperations(), Operations)
	for _, answer := range runDrill(&Pupil{Year: 3}, "", startTime, newRandom(1), func(Fact) bool { return true }) {
		assert.Assert(t, answer.Fact.Operation != Division && answer.Fact.isInFirstTables(), "Year 3 was asked %s", answer.Fact)
	}
	pupil, random := Pupil{Year: 2}, newRandom(1)
	for dayIndex := range 25 {
		runDrill(&pupil, "", startTime.Add(time.Duration(dayIndex)*day), random, func(Fact) bool { return true })
	}
	for _, operation := range Operations {
		assert.Equal(t, pupil.CountKnown(operation), len(ListFacts(operation)), operation)
	}
}

func TestWithheldFactIsNeverAsked(t *testing.T) {
	pupil := Pupil{Year: 5, Evidence: Evidence{Practice: buildHistory("x")}, Withheld: []Fact{sevenEights}}
	assert.Assert(t, listIndexes(runDrill(&pupil, Multiplication, startTime.Add(day), newRandom(1), isEasyFact), sevenEights) == nil)
}

func TestLengthFollowsRecallTime(t *testing.T) {
	assert.Equal(t, Pupil{}.PlanLength(), defaultLength)
	for recall, expected := range map[time.Duration]int{time.Second: maxLength, 6 * time.Second: 15, 20 * time.Second: minLength} {
		var pupil Pupil
		for _, fact := range ListFacts(Addition) {
			pupil.Drill = pupil.Drill.Add(fact, Observation{At: startTime, IsCorrect: true, Recall: recall})
		}
		assert.Equal(t, pupil.PlanLength(), expected, recall)
	}
}

// simulatedMemory forgets each fact exponentially. Recall multiplies the half-life by more the harder it was, and a
// miss, after which the fact is shown, halves it.
type simulatedMemory map[Fact]memoryTrace

type memoryTrace struct {
	halfLifeDays float64
	seenAt       time.Time
}

func (m simulatedMemory) computeRecallProbability(fact Fact, now time.Time) float64 {
	trace, isStored := m[fact]
	if !isStored {
		return 0
	}
	return math.Exp2(-now.Sub(trace.seenAt).Hours() / 24 / trace.halfLifeDays)
}

func (m simulatedMemory) sampleAnswer(fact Fact, now time.Time, random *rand.Rand) bool {
	probability := m.computeRecallProbability(fact, now)
	isCorrect, factor := random.Float64() < probability, 0.5
	if isCorrect {
		factor = 1.2 + 6*(1-probability)
	}
	m[fact] = memoryTrace{max(1, m[fact].halfLifeDays*factor), now}
	return isCorrect
}

// TestScheduleBeatsRandomFacts logs the figures in docs/number-facts.md.
func TestScheduleBeatsRandomFacts(t *testing.T) {
	const pupilCount, dayCount = 20, 20
	all := ListFacts(Multiplication)
	simulate := func(isScheduled bool) (hardRecall, successRate float64) {
		for seed := 11; seed < 11+pupilCount; seed++ {
			pupil, random, memory := Pupil{Year: 4}, newRandom(seed), simulatedMemory{}
			hardFacts := slices.DeleteFunc(slices.Clone(all), isEasyFact)
			for _, fact := range slices.DeleteFunc(slices.Clone(all), func(f Fact) bool { return !isEasyFact(f) }) {
				memory[fact] = memoryTrace{365, startTime}
			}
			for dayIndex := range dayCount {
				now := startTime.Add(time.Duration(dayIndex) * day)
				isCorrect := func(fact Fact) bool {
					isCorrect := memory.sampleAnswer(fact, now, random)
					if isCorrect {
						successRate += 1.0 / (pupilCount * dayCount * defaultLength)
					}
					return isCorrect
				}
				if isScheduled {
					runDrill(&pupil, Multiplication, now, random, isCorrect)
					continue
				}
				for range defaultLength {
					isCorrect(all[random.IntN(len(all))])
				}
			}
			for _, fact := range hardFacts {
				hardRecall += memory.computeRecallProbability(fact, startTime.Add((dayCount+6)*day)) / float64(pupilCount*len(hardFacts))
			}
		}
		return hardRecall, successRate
	}
	scheduledRecall, scheduledSuccess := simulate(true)
	randomRecall, randomSuccess := simulate(false)
	t.Logf("hard facts recalled a week later: scheduled %.2f, random %.2f; correct in drills: scheduled %.2f, random %.2f",
		scheduledRecall, randomRecall, scheduledSuccess, randomSuccess)
	assert.Assert(t, scheduledRecall > randomRecall)
}
