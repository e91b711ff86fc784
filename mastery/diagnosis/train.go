package diagnosis

import (
	"iter"
	"slices"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/misconception"
)

// PupilHistory is one pupil's answers, oldest first.
type PupilHistory struct {
	Name string
	// Year is the year level, or 0 if it is not known.
	Year         int
	Observations []AnswerObservation
}

// AnswerObservation is one first attempt.
type AnswerObservation struct {
	Question        *item.Question
	SubmittedAnswer string
	// QuestionID is that of the issued question, or 0 if it is not stored.
	QuestionID int64
	// At is zero if it is not known.
	At time.Time
	// AssessmentNumber numbers the assessments in order, from 1 for a pretest. It is 0 for practice or a single quiz.
	AssessmentNumber int
}

// computeVerdict marks the answer. An expression on paper requires no particular format, so the answer may have a
// remainder.
func (o AnswerObservation) computeVerdict() answer.Verdict {
	if o.Question.Skill == buggyrules.ExpressionSkill {
		if expression, err := answer.ParseExpression(o.Question.Body.Display); err == nil {
			return expression.Mark(o.SubmittedAnswer).Verdict
		}
	}
	return o.Question.Mark(o.SubmittedAnswer).Verdict
}

// isInSameSequence reports whether later is close enough to o for training to treat the pupil's state as constant.
func (o AnswerObservation) isInSameSequence(later AnswerObservation) bool {
	return o.AssessmentNumber == later.AssessmentNumber && (o.AssessmentNumber > 0 || later.At.Sub(o.At) < 7*24*time.Hour)
}

// iterateSequences splits each pupil's observations into runs that are in the same sequence as their first, and yields
// the runs.
func iterateSequences(pupils []PupilHistory) iter.Seq[[]AnswerObservation] {
	return func(yield func([]AnswerObservation) bool) {
		for _, pupil := range pupils {
			for rest := pupil.Observations; len(rest) > 0; {
				length := 1
				for length < len(rest) && rest[0].isInSameSequence(rest[length]) {
					length++
				}
				if !yield(rest[:length]) {
					return
				}
				rest = rest[length:]
			}
		}
	}
}

const (
	// A question with at least minQuestionTableAnswers answers gets its own tables. They list up to maxFrequentAnswers
	// unexplained errors that each occur at least minFrequentAnswerCount times.
	minQuestionTableAnswers = 8
	minFrequentAnswerCount  = 3
	maxFrequentAnswers      = 6
)

type trainingQuestion struct {
	questionNode
	answerCount int
	// unexplained holds the incorrect answers that no rule predicts.
	unexplained answerCounts
}

type trainingAnswer struct {
	question  *trainingQuestion
	submitted string
	verdict   answer.Verdict
}

// Train fits priors and tables to the answers of pupils by EM. It always starts from the initial values, so the result
// depends only on the catalogue and the answers. Pass it to New.
func (m *Model) Train(pupils []PupilHistory) Tables {
	untrained := New(m.catalogue, Tables{})
	questions, sequences := untrained.buildSequences(pupils)
	tables := Tables{Answers: map[string][]string{}, Networks: map[string]NetworkTables{}}
	for _, q := range questions {
		if q.answerCount >= minQuestionTableAnswers {
			q.answers = append(q.answers, q.unexplained.listMostFrequent(maxFrequentAnswers, minFrequentAnswerCount)...)
			tables.Answers[q.name] = q.answers
		}
	}
	for _, n := range untrained.networks {
		if data, included := buildTrainingSet(n, sequences); len(included) > 0 {
			tables.Networks[n.name] = buildNetworkTables(misconception.Train(n.buildInitialFamily(), data), data, included)
		}
	}
	return tables
}

// buildSequences marks the answers and splits each pupil's into sequences. It also returns the distinct questions.
func (m *Model) buildSequences(pupils []PupilHistory) (questions []*trainingQuestion, sequences [][]trainingAnswer) {
	byName := map[string]*trainingQuestion{}
	for sequence := range iterateSequences(pupils) {
		sequences = append(sequences, nil)
		for _, observation := range sequence {
			verdict := observation.computeVerdict()
			if !isAttempt(verdict) {
				continue
			}
			name := buildQuestionIdentity(*observation.Question)
			if byName[name] == nil {
				byName[name] = &trainingQuestion{questionNode: m.buildNode(*observation.Question)}
				questions = append(questions, byName[name])
			}
			q := byName[name]
			q.answerCount++
			if verdict == answer.Incorrect && q.findAnswerIndex(observation.SubmittedAnswer) == misconception.OtherAnswer {
				q.unexplained.add(observation.SubmittedAnswer)
			}
			sequences[len(sequences)-1] = append(sequences[len(sequences)-1], trainingAnswer{q, observation.SubmittedAnswer, verdict})
		}
	}
	return questions, sequences
}

// buildTrainingSet selects the answers that inform n. included matches data.Questions.
func buildTrainingSet(n *network, sequences [][]trainingAnswer) (data misconception.TrainingSet, included []*trainingQuestion) {
	questionIndexes, templateIndexes := map[*trainingQuestion]int{}, map[string]int{}
	for _, sequence := range sequences {
		var answers []misconception.Observation
		for _, a := range sequence {
			q := a.question
			if !slices.Contains(q.networks, n) {
				continue
			}
			if assignIndex(questionIndexes, q) == len(included) {
				included = append(included, q)
				data.Questions = append(data.Questions, q.buildInitialTable(n))
				data.ItemTemplateIndexes = append(data.ItemTemplateIndexes, assignIndex(templateIndexes, q.question.DifficultyKey()))
			}
			answers = append(answers, misconception.Observation{QuestionIndex: questionIndexes[q], Evidence: q.buildEvidence(a.submitted, a.verdict)})
		}
		if len(answers) > 0 {
			data.Sequences = append(data.Sequences, answers)
		}
	}
	return data, included
}

// assignIndex returns the index of key, assigning indexes in order of first appearance.
func assignIndex[Key comparable](indexes map[Key]int, key Key) int {
	if _, found := indexes[key]; !found {
		indexes[key] = len(indexes)
	}
	return indexes[key]
}

func buildNetworkTables(fit misconception.TrainingResult, data misconception.TrainingSet, included []*trainingQuestion) NetworkTables {
	tables := NetworkTables{fit.Family, map[string]misconception.ItemTemplateTable{}, map[string]misconception.QuestionTable{}}
	for i, q := range included {
		tables.ItemTemplates[q.question.DifficultyKey()] = fit.ItemTemplates[data.ItemTemplateIndexes[i]]
		if q.answerCount >= minQuestionTableAnswers {
			tables.Questions[q.name] = fit.Questions[i]
		}
	}
	return tables
}
