package attention

import (
	"math/bits"
	"slices"
)

const (
	// HistoryDayCount is how many days a DaySet covers, including today.
	HistoryDayCount = 64
	// minMissedDayCount is how many days of practice a pupil must have missed, given their habit.
	minMissedDayCount = 3
	// MinAbsenceSpan is how many days after the pupil's last practice the class must still have been practising. It is
	// not measured to today, so that an absence does not lengthen during a holiday. A pupil who practised that many days
	// ago, or since, has no reason from their attendance.
	MinAbsenceSpan = 6
	// A family has no class to mark its holidays, so there minFamilyAbsentDayCount days without practice suffice, after
	// at least minFamilyHabitDayCount with it.
	minFamilyAbsentDayCount, minFamilyHabitDayCount = 21, 4
)

// DaySet has bit n set if a pupil practised n days before today.
type DaySet uint64

// With returns the set with the day daysAgo added, if that is from 0 to HistoryDayCount-1.
func (days DaySet) With(daysAgo int) DaySet {
	if daysAgo < 0 {
		return days
	}
	return days | 1<<daysAgo
}

// countDaysAfter counts the days that follow the day daysAgo. It excludes today, whose lesson may not be over.
func (days DaySet) countDaysAfter(daysAgo int) int {
	return bits.OnesCount64(uint64(days) & (1<<daysAgo - 1) &^ 1)
}

// ClassAttendance holds, at index n, the median number of days after the day n days ago on which a class's pupils
// practised. It is 0 across a holiday, even if some keep practising.
type ClassAttendance [HistoryDayCount + 1]int

// ComputeClassAttendance summarises the pupils whose set in pupilDays is not empty.
func ComputeClassAttendance(pupilDays []DaySet) *ClassAttendance {
	var class ClassAttendance
	pupilDays = slices.DeleteFunc(slices.Clone(pupilDays), func(days DaySet) bool { return days == 0 })
	if len(pupilDays) == 0 {
		return &class
	}
	counts := make([]int, len(pupilDays))
	for daysAgo := range class {
		for i, days := range pupilDays {
			counts[i] = days.countDaysAfter(daysAgo)
		}
		slices.Sort(counts)
		// An absent pupil's own count is 0, so for them this is the lower median of their classmates.
		class[daysAgo] = counts[len(counts)/2]
	}
	return &class
}

// Attendance is when a pupil and their class have practised. The zero value gives no reason.
type Attendance struct {
	Days  DaySet
	Class *ClassAttendance
	// EnrolledDaysAgo is how many days ago the pupil was added.
	EnrolledDaysAgo int
	IsFamily        bool
}

// findReason returns StoppedPractising or NeverStarted, if either applies. hasStarted is set if the pupil has ever
// answered.
func (a Attendance) findReason(hasStarted bool) (reason Reason, isFound bool) {
	if a.Class == nil {
		return Reason{}, false
	}
	if !hasStarted && a.Days == 0 {
		return Reason{Kind: NeverStarted}, a.hasMissedClassDays(min(max(a.EnrolledDaysAgo, 0), HistoryDayCount), 1)
	}
	// The pupil practised on dayCount days, from firstDaysAgo to lastDaysAgo.
	dayCount, firstDaysAgo, lastDaysAgo := bits.OnesCount64(uint64(a.Days)), bits.Len64(uint64(a.Days))-1, bits.TrailingZeros64(uint64(a.Days))
	reason = Reason{Kind: StoppedPractising, AbsentDayCount: lastDaysAgo}
	if dayCount == 0 {
		return reason, a.hasMissedClassDays(HistoryDayCount, 1)
	}
	classDayCount := a.Class[firstDaysAgo+1] - a.Class[lastDaysAgo]
	habit := min(1, float64(dayCount+1)/float64(classDayCount+1))
	hasFamilyStopped := a.IsFamily && lastDaysAgo >= minFamilyAbsentDayCount && dayCount >= minFamilyHabitDayCount &&
		dayCount*lastDaysAgo >= minMissedDayCount*(firstDaysAgo-lastDaysAgo+1)
	return reason, hasFamilyStopped || a.hasMissedClassDays(lastDaysAgo, habit)
}

// hasMissedClassDays reports whether the class has kept practising since the day daysAgo, for long enough that a pupil
// who attends the fraction habit of its days would have too.
func (a Attendance) hasMissedClassDays(daysAgo int, habit float64) bool {
	return daysAgo > MinAbsenceSpan && a.Class[daysAgo-MinAbsenceSpan+1] > 0 && habit*float64(a.Class[daysAgo]) >= minMissedDayCount
}
