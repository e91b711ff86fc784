package bkt

// trainingSet is a Log laid out for the full fit: scored answers only, grouped by pupil, with every index resolved
// once.
type trainingSet struct {
	sequences          [][]trainingExample
	transitions        []skillTransition // each ordered pair of skills that was asked consecutively
	prerequisiteStates []int32           // state indexes; see trainingExample.prerequisiteOffset
	stateCount         int               // pupil and skill combinations
	itemAnswerCounts   []int32
}

type trainingExample struct {
	skill, item, transition, state int32
	// prerequisiteOffset is the index in trainingSet.prerequisiteStates at which the states of the skill's
	// prerequisites start; -1 there is a prerequisite not started. It is set only on the skill's first answer.
	prerequisiteOffset int32
	at                 uint32
	guessProbability   float32
	features           packedFeatures
	level              int8
	correct            bool
	updatesPupil       bool // false for all but the last row of an answer that tests several skills
}

type skillTransition struct {
	previousSkill, skill int32 // previousSkill is -1 at a pupil's first answer
	answerCount          int32
}

func newTrainingSet(p *fitPlan, prerequisites [][]int32) *trainingSet {
	s := &trainingSet{itemAnswerCounts: make([]int32, len(p.log.items.list))}
	transitionIndexes := map[[2]int32]int32{}
	examples := make([]trainingExample, 0, p.answerCount)
	stateNumbers := make([]int32, len(p.skills)) // state index + 1; a value of at most firstState belongs to an earlier pupil
	for _, sequence := range p.log.buildSequences() {
		start, firstState, previousSkill := len(examples), int32(s.stateCount), int32(-1)
		for _, i := range sequence {
			row := &p.log.rows[i]
			if row.kind != scoredRow {
				continue
			}
			e := trainingExample{skill: row.skill, item: row.item, at: row.at, guessProbability: row.guessProbability, level: row.level,
				features: p.log.getFeatures(int(i)), correct: row.correct, updatesPupil: !row.isTied}
			if stateNumbers[row.skill] <= firstState {
				e.prerequisiteOffset = s.appendPrerequisiteStates(prerequisites[row.skill], stateNumbers, firstState)
				s.stateCount++
				stateNumbers[row.skill] = int32(s.stateCount)
			}
			e.state, e.transition = stateNumbers[row.skill]-1, s.countTransition(transitionIndexes, previousSkill, row.skill)
			s.itemAnswerCounts[row.item]++
			examples = append(examples, e)
			if e.updatesPupil {
				previousSkill = row.skill
			}
		}
		s.sequences = append(s.sequences, examples[start:])
	}
	return s
}

func (s *trainingSet) appendPrerequisiteStates(skills, stateNumbers []int32, firstState int32) int32 {
	start := int32(len(s.prerequisiteStates))
	for _, skill := range skills {
		state := int32(-1)
		if skill >= 0 && stateNumbers[skill] > firstState {
			state = stateNumbers[skill] - 1
		}
		s.prerequisiteStates = append(s.prerequisiteStates, state)
	}
	return start
}

func (s *trainingSet) countTransition(transitionIndexes map[[2]int32]int32, previousSkill, skill int32) int32 {
	index, ok := transitionIndexes[[2]int32{previousSkill, skill}]
	if !ok {
		index = int32(len(s.transitions))
		transitionIndexes[[2]int32{previousSkill, skill}] = index
		s.transitions = append(s.transitions, skillTransition{previousSkill: previousSkill, skill: skill})
	}
	s.transitions[index].answerCount++
	return index
}
