package attention

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum/item"
)

// newDaySet returns every stepth day from firstDaysAgo to lastDaysAgo.
func newDaySet(firstDaysAgo, lastDaysAgo, step int) (days DaySet) {
	for daysAgo := firstDaysAgo; daysAgo >= lastDaysAgo; daysAgo -= step {
		days = days.With(daysAgo)
	}
	return days
}

func TestAbsenceIsJudgedAgainstClassAndHabit(t *testing.T) {
	daily, untilHoliday := newDaySet(40, 0, 1), newDaySet(40, 20, 1)
	for name, c := range map[string]struct {
		days                 DaySet
		classmates           []DaySet
		isFamily, isExpected bool
	}{
		"away for a week":               {days: newDaySet(40, 7, 1), classmates: []DaySet{daily, daily}, isExpected: true},
		"away for six days":             {days: newDaySet(40, 6, 1), classmates: []DaySet{daily, daily}},
		"away for months":               {classmates: []DaySet{daily}, isExpected: true},
		"holiday":                       {days: untilHoliday, classmates: []DaySet{untilHoliday, untilHoliday}},
		"holiday, one classmate works":  {days: untilHoliday, classmates: []DaySet{untilHoliday, daily}},
		"holiday, left four days early": {days: newDaySet(40, 24, 1), classmates: []DaySet{untilHoliday, untilHoliday}},
		"first day after a holiday":     {days: untilHoliday, classmates: []DaySet{untilHoliday.With(0), untilHoliday.With(0)}},
		"not back after a holiday":      {days: untilHoliday, classmates: []DaySet{untilHoliday | newDaySet(4, 0, 1)}, isExpected: true},
		"comes weekly, missed one":      {days: newDaySet(38, 10, 7), classmates: []DaySet{daily, daily}},
		"comes weekly, missed three":    {days: newDaySet(39, 25, 7), classmates: []DaySet{daily, daily}, isExpected: true},
		"only pupil of a class":         {days: newDaySet(60, 30, 1)},
		"family, short holiday":         {days: untilHoliday, isFamily: true},
		"family, stopped":               {days: newDaySet(40, 21, 1), isFamily: true, isExpected: true},
		"family, no habit":              {days: newDaySet(31, 30, 1), isFamily: true},
		"family, sibling continues":     {days: newDaySet(40, 8, 1), classmates: []DaySet{daily}, isFamily: true, isExpected: true},
	} {
		attendance := Attendance{Days: c.days, Class: ComputeClassAttendance(append(c.classmates, c.days)), IsFamily: c.isFamily}
		if reason, actual := attendance.findReason(true); actual != c.isExpected || reason.Kind != StoppedPractising {
			t.Errorf("%s: reason %+v found = %t, expected %t", name, reason, actual, c.isExpected)
		}
	}
}

func TestRandomAbsenceIsRarelyReported(t *testing.T) {
	const classCount, classSize = 200, 25
	random := rand.New(rand.NewPCG(11, 0))
	for _, dailyProbability := range []float64{.9, .5, .2} {
		reportedCount := 0
		for classIndex := range classCount {
			pupilDays := make([]DaySet, classSize)
			for i := range classSize * HistoryDayCount {
				if daysAgo := i / classSize; (daysAgo+classIndex)%7 < 5 && random.Float64() < dailyProbability {
					pupilDays[i%classSize] = pupilDays[i%classSize].With(daysAgo)
				}
			}
			class := ComputeClassAttendance(pupilDays)
			for _, days := range pupilDays {
				if _, isFound := (Attendance{Days: days, Class: class}).findReason(true); isFound {
					reportedCount++
				}
			}
		}
		rate := float64(reportedCount) / (classCount * classSize)
		if t.Logf("probability of practising on a school day %.1f: %.1f%% reported", dailyProbability, 100*rate); rate > .04 {
			t.Errorf("reported rate = %.3f, expected at most 0.04", rate)
		}
	}
}

func TestFisherProbabilityMatchesKnownValues(t *testing.T) {
	// These are Fisher's tea-tasting experiment, with four and with three of four cups right.
	for successCount, expected := range map[int]float64{4: 1.0 / 70, 3: 17.0 / 70} {
		if actual := computeFisherProbability(successCount, 4, 4-successCount, 4); math.Abs(actual-expected) > 1e-12 {
			t.Errorf("probability of %d successes = %g, expected %g", successCount, actual, expected)
		}
	}
}

func TestPupilsAreRankedByMostUrgentReason(t *testing.T) {
	expected := []Reasons{
		{{Kind: FailingAcrossSkills, FailureCount: 8}},
		{{Kind: FailingAcrossSkills, FailureCount: 6}},
		{{Kind: StuckSkill}, {Kind: LikelyMisconception}},
		{{Kind: StuckSkill}},
		{{Kind: LikelyMisconception}, {Kind: WordingObstacle}},
	}
	for i := 1; i < len(expected); i++ {
		if expected[i-1].Compare(expected[i]) >= 0 || expected[i].Compare(expected[i-1]) <= 0 {
			t.Errorf("%+v does not precede %+v", expected[i-1], expected[i])
		}
	}
}

func TestEveryKindHasWording(t *testing.T) {
	for kind, advice := range adviceByKind {
		description := Reason{Kind: Kind(kind), Misconception: &item.Misconception{}}.Describe(t.Context(), "Sam")
		if slices.Contains([]string{description, advice.teacher, advice.family}, "") {
			t.Errorf("kind %d lacks a description or advice", kind)
		}
	}
}
