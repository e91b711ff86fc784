package bkt

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// Answer is one scored first attempt, as added to a Log.
type Answer struct {
	Pupil, Skill, Item     string
	Level                  int       // as in Opportunity
	GuessProbability       float64   // as in Opportunity
	At                     time.Time // zero if unknown; otherwise from 1970 to 2105
	Correct, HintRequested bool
	IsBlank                bool // nothing was submitted: the row is predicted, but is not evidence
	Features
}

// Log holds answers compactly, for fitting and scoring. The zero value is empty.
// It is not safe for concurrent use.
type Log struct {
	// Prerequisites lists each skill's prerequisites. It is nil if there is no skill graph.
	Prerequisites map[string][]string

	rows                  []row
	features              []packedFeatures // by row index, up to the last row that has any
	pupils, skills, items nameTable
	cachedSequences       [][]int32 // see buildSequences
}

type row struct {
	order              int64
	pupil, skill, item int32
	at                 uint32
	guessProbability   float32
	level              int8
	correct            bool
	isTied             bool // has the same order as the pupil's next row
	kind               rowKind
}

// rowKind says whether a row is evidence.
type rowKind uint8

const (
	scoredRow rowKind = iota
	blankRow
	duplicateRow
)

// Add appends an answer that came after all those added so far.
func (l *Log) Add(a Answer) { l.AddInOrder(int64(len(l.rows)), &a) }

// AddInOrder adds a with order as its sort key in the pupil's history, for unsorted logs. A pupil's rows with the same
// order are one answer that tests several skills: none is predicted from another, and an exact duplicate is scored
// once.
func (l *Log) AddInOrder(order int64, a *Answer) {
	added := row{
		order: order, pupil: l.pupils.intern(a.Pupil), skill: l.skills.intern(a.Skill), item: l.items.intern(a.Item),
		at: uint32(min(max(toUnixSeconds(a.At), 0), math.MaxUint32)), guessProbability: float32(a.GuessProbability), level: int8(a.Level),
		correct: a.Correct && !a.HintRequested,
	}
	if a.IsBlank {
		added.kind = blankRow
	}
	if a.Features != (Features{}) {
		l.features = append(l.features, make([]packedFeatures, len(l.rows)+1-len(l.features))...)
		l.features[len(l.rows)] = a.pack()
	}
	l.rows, l.cachedSequences = append(l.rows, added), nil
}

// MapOrder replaces each row's order by newOrder of it.
func (l *Log) MapOrder(newOrder func(order int64) int64) {
	for i := range l.rows {
		l.rows[i].order = newOrder(l.rows[i].order)
	}
	l.cachedSequences = nil
}

// Grow increases the capacity to Len + n rows. Unused capacity is never paged in; slices.Grow would clear it.
func (l *Log) Grow(n int) { l.rows = append(make([]row, 0, len(l.rows)+n), l.rows...) }

// Len is the number of rows.
func (l *Log) Len() int { return len(l.rows) }

// GetAnswer returns the row added at index i. An answer added with HintRequested is returned as incorrect.
func (l *Log) GetAnswer(i int) Answer {
	r := &l.rows[i]
	a := Answer{
		Pupil: l.pupils.list[r.pupil], Skill: l.skills.list[r.skill], Item: l.items.list[r.item],
		Level: int(r.level), GuessProbability: float64(r.guessProbability), Correct: r.correct, IsBlank: r.kind == blankRow,
		Features: l.getFeatures(i).unpack(),
	}
	if r.at != 0 {
		a.At = time.Unix(int64(r.at), 0).UTC()
	}
	return a
}

func (l *Log) getFeatures(i int) packedFeatures {
	if i >= len(l.features) {
		return packedFeatures{}
	}
	return l.features[i]
}

// Pupils are the pupils' names, in order of first appearance.
func (l *Log) Pupils() []string { return slices.Clone(l.pupils.list) }

// Skills are the skills' names, in order of first appearance.
func (l *Log) Skills() []string { return slices.Clone(l.skills.list) }

// CountDuplicates returns the number of rows that exactly duplicate another.
func (l *Log) CountDuplicates() (count int) {
	l.buildSequences()
	for i := range l.rows {
		if l.rows[i].kind == duplicateRow {
			count++
		}
	}
	return count
}

// FilterPupils returns a new log with the rows of the pupils for whom keep is true.
func (l *Log) FilterPupils(keep func(pupil string) bool) *Log {
	filtered := &Log{Prerequisites: l.Prerequisites}
	var kept [][]int32
	size := 0
	for pupil, sequence := range l.buildSequences() {
		if keep(l.pupils.list[pupil]) {
			kept, size = append(kept, sequence), size+len(sequence)
		}
	}
	filtered.Grow(size)
	for _, sequence := range kept {
		for _, i := range sequence {
			filtered.AddInOrder(l.rows[i].order, new(l.GetAnswer(int(i))))
		}
	}
	return filtered
}

// buildSequences returns each pupil's row indexes sorted by order, and marks ties and duplicates. The result is cached.
func (l *Log) buildSequences() [][]int32 {
	if l.cachedSequences != nil {
		return l.cachedSequences
	}
	sizes := make([]int, len(l.pupils.list))
	for i := range l.rows {
		sizes[l.rows[i].pupil]++
	}
	buffer := make([]int32, len(l.rows))
	l.cachedSequences = make([][]int32, len(sizes))
	for pupil, size := range sizes {
		l.cachedSequences[pupil], buffer = buffer[:0:size], buffer[size:]
	}
	for i := range l.rows {
		pupil := l.rows[i].pupil
		l.cachedSequences[pupil] = append(l.cachedSequences[pupil], int32(i))
	}
	for _, sequence := range l.cachedSequences {
		l.sortSequence(sequence)
	}
	return l.cachedSequences
}

func (l *Log) sortSequence(sequence []int32) {
	isAscending := true
	for i := 1; i < len(sequence) && isAscending; i++ {
		isAscending = l.rows[sequence[i-1]].order < l.rows[sequence[i]].order
	}
	if isAscending {
		return
	}
	slices.SortFunc(sequence, func(a, b int32) int {
		x, y := &l.rows[a], &l.rows[b]
		if x.order != y.order {
			return cmp.Compare(x.order, y.order)
		}
		return cmp.Or(cmp.Compare(l.skills.list[x.skill], l.skills.list[y.skill]), cmp.Compare(a, b))
	})
	for i := 1; i < len(sequence); i++ {
		previous, next := &l.rows[sequence[i-1]], &l.rows[sequence[i]]
		previous.isTied = previous.order == next.order
		isDuplicate := previous.isTied && previous.skill == next.skill && previous.item == next.item && previous.correct == next.correct
		if isDuplicate && previous.kind != blankRow && next.kind != blankRow {
			previous.kind = duplicateRow
		}
	}
}

// buildPrerequisiteIndexes returns Prerequisites as skill indexes; -1 is a skill that the log lacks.
func (l *Log) buildPrerequisiteIndexes() [][]int32 {
	indexes := make([][]int32, len(l.skills.list))
	for skill, name := range l.skills.list {
		for _, prerequisite := range l.Prerequisites[name] {
			indexes[skill] = append(indexes[skill], l.skills.findIndex(prerequisite))
		}
	}
	return indexes
}
