// Package likelyworking reconstructs how a pupil reached an incorrect answer to a question of any kind. It combines the
// question's buggy answers, the search of package explanation and the working that the pupil entered.
package likelyworking

import (
	"cmp"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
)

const (
	// maxHypothesisCount bounds Analysis.Hypotheses.
	maxHypothesisCount = 4
	// buggyAnswerWeight is the weight of a buggy answer of the question. A search's explanation has its posterior.
	buggyAnswerWeight = 1.5
	// earlyStopWeight is the weight of stopping at an intermediate result.
	earlyStopWeight = .6
	// minRelativeWeight drops a hypothesis whose weight is a smaller fraction than this of the best one's.
	minRelativeWeight = .03
	// defaultPrior is the prior of a misconception that has none.
	defaultPrior = .1
)

// earlyStopID is the misconception of giving an intermediate result as the answer.
const earlyStopID item.MisconceptionID = "stops-before-the-last-step"

// Hypothesis is one way in which a pupil may have reached an answer. It has no cause if it is a buggy answer that a
// teacher gave only feedback.
type Hypothesis struct {
	Misconceptions []*item.Misconception
	Slips          []explanation.Slip
	// Lines is the likely working, and CorrectLines the correct one in the same style. Both are empty if no working
	// can be derived.
	Lines, CorrectLines []explanation.Line
	// FeedbackText is the tutor's reply, if the answer is a buggy answer of the question.
	FeedbackText string

	weight float64
}

// Attempt is an incorrect answer to a question.
type Attempt struct {
	Question        item.Question
	SubmittedAnswer string
	// Entries are the cells of a written method, or "". See item.Question.EncodeEntries.
	Entries string
	// GetBelief returns the probability that the pupil has a misconception. It is nil if nothing is known of them.
	GetBelief func(item.MisconceptionID) float64
}

// Analysis is what can be said of an Attempt.
type Analysis struct {
	Question        item.Question
	SubmittedAnswer string
	// Hypotheses has the likeliest first. It is empty if nothing explains the answer.
	Hypotheses []Hypothesis
	// CorrectLines is the worked solution or, if the question has none, the working of its calculation.
	CorrectLines []explanation.Line
	// EnteredLines and EnteredCells are the working that the pupil entered, if any, with its first error marked.
	EnteredLines []explanation.Line
	EnteredCells item.Entries
	// CellFeedback is the tutor's reply to EnteredCells.MarkedCell.
	CellFeedback string
	// IsKeyWithheld is set by WithoutKey.
	IsKeyWithheld bool
}

// Analyze explains attempt. graph describes the misconceptions, and generates questions like that of attempt.
func Analyze(graph *curriculum.SkillGraph, attempt Attempt) Analysis {
	q := attempt.Question
	a := Analysis{Question: q, SubmittedAnswer: attempt.SubmittedAnswer, CorrectLines: listSolutionLines(q)}
	if q.Mark(attempt.SubmittedAnswer).Verdict == answer.Correct {
		return a
	}
	a.readEnteredWorking(attempt.Entries)
	a.Hypotheses = listCalculationHypotheses(graph, q, attempt.SubmittedAnswer)
	for _, buggy := range q.MatchBuggyAnswers(attempt.SubmittedAnswer) {
		a.addBuggyAnswer(graph, buggy)
	}
	a.rankHypotheses(attempt.GetBelief)
	return a
}

func listSolutionLines(q item.Question) (lines []explanation.Line) {
	if len(q.WorkedSolution) == 0 {
		if search, found := explanation.NewQuestionSearch(q, nil); found && len(search.CorrectWorking()) > 0 {
			return search.CorrectWorking()
		}
	}
	for _, text := range q.FormatWorkedSolution() {
		lines = append(lines, explanation.Line{Text: text})
	}
	return lines
}

// IsExplained reports whether Analyze has a hypothesis for submitted. It is faster, since it derives no working.
func IsExplained(graph *curriculum.SkillGraph, q item.Question, submitted string) bool {
	return len(q.MatchBuggyAnswers(submitted)) > 0 || len(listCalculationHypotheses(graph, q, submitted)) > 0
}

// listCalculationHypotheses searches the calculation of q: the one that it asks, or else that of its worked solution.
func listCalculationHypotheses(graph *curriculum.SkillGraph, q item.Question, submitted string) (hypotheses []Hypothesis) {
	// The search would give a buggy answer of a word problem a working that ignores the story.
	q.BuggyAnswers = nil
	search, found := explanation.NewQuestionSearch(q, nil)
	calculation := recoverCalculation(q)
	value := parseAnswerValue(q, submitted)
	if !found && calculation.root != nil && value != nil {
		search, submitted = explanation.NewSearch(*calculation.toExpression(calculation.root)), trimSymbols(submitted)
	}
	if search != nil {
		for _, e := range search.Explain(submitted) {
			h := Hypothesis{Slips: e.Slips, Lines: e.Working(), CorrectLines: search.CorrectWorking(), weight: e.Probability}
			for _, m := range e.Misconceptions {
				h.Misconceptions = append(h.Misconceptions, cmp.Or(graph.Misconception(m.ID), &item.Misconception{ID: m.ID, Name: m.Name}))
			}
			hypotheses = append(hypotheses, h)
		}
	}
	if step := calculation.findIntermediateStep(value); step != nil && !isSingleDigit(value) {
		hypotheses = append(hypotheses, Hypothesis{
			Misconceptions: []*item.Misconception{graph.Misconception(earlyStopID)},
			Lines:          calculation.listLikelyLines(step), CorrectLines: calculation.listLines(calculation.root), weight: earlyStopWeight,
		})
	}
	return hypotheses
}

// addBuggyAnswer adds the hypothesis of buggy, or strengthens the one that the search has found.
func (a *Analysis) addBuggyAnswer(graph *curriculum.SkillGraph, buggy item.BuggyAnswer) {
	h := Hypothesis{FeedbackText: buggy.FeedbackText, weight: buggyAnswerWeight}
	misconception := graph.Misconception(buggy.Misconception)
	if misconception == nil {
		a.Hypotheses = append(a.Hypotheses, h)
		return
	}
	h.Misconceptions = []*item.Misconception{misconception}
	if index := slices.IndexFunc(a.Hypotheses, func(other Hypothesis) bool {
		return len(other.Slips) == 0 && slices.Equal(other.Misconceptions, h.Misconceptions)
	}); index >= 0 {
		a.Hypotheses[index].FeedbackText = buggy.FeedbackText
		a.Hypotheses[index].weight += buggyAnswerWeight
		return
	}
	h.Lines, h.CorrectLines = deriveWorking(graph.Skill(a.Question.Skill), a.Question, buggy)
	a.Hypotheses = append(a.Hypotheses, h)
}

// rankHypotheses weighs each misconception by how much likelier it is in this pupil than in any.
func (a *Analysis) rankHypotheses(getBelief func(item.MisconceptionID) float64) {
	for index, h := range a.Hypotheses {
		for _, m := range h.Misconceptions {
			if getBelief != nil && getBelief(m.ID) > 0 {
				a.Hypotheses[index].weight *= getBelief(m.ID) / cmp.Or(m.Prior, defaultPrior)
			}
		}
	}
	slices.SortStableFunc(a.Hypotheses, func(x, y Hypothesis) int { return cmp.Compare(y.weight, x.weight) })
	if len(a.Hypotheses) > 0 {
		minWeight := minRelativeWeight * a.Hypotheses[0].weight
		a.Hypotheses = slices.DeleteFunc(a.Hypotheses[:min(len(a.Hypotheses), maxHypothesisCount)], func(h Hypothesis) bool { return h.weight < minWeight })
	}
}

// readEnteredWorking sets the working that the pupil entered. It ignores entries that are of another attempt.
func (a *Analysis) readEnteredWorking(entries string) {
	q := a.Question
	if q.Body.Kind == item.KindSolve {
		mistake, found := q.FindMistake(a.SubmittedAnswer)
		for index, text := range item.SplitParts(a.SubmittedAnswer) {
			a.EnteredLines = append(a.EnteredLines, explanation.Line{Text: text, IsWrong: found && index == mistake.StepIndex})
		}
		return
	}
	cells := q.DecodeEntries(entries, nil)
	if len(cells.Cells) == 0 || q.Body.Columns.MustWork().FormatAnswer(cells.Cells) != a.SubmittedAnswer {
		return
	}
	a.EnteredCells = cells
	if mistake, found := q.FindMistake(entries); found {
		a.EnteredCells.MarkedCell, a.CellFeedback = &mistake.Position, mistake.FeedbackText
	}
}

// WithoutKey returns a without the key, the correct working, and any likely working that states the key.
func (a Analysis) WithoutKey() Analysis {
	redacted := Analysis{Question: item.Question{Body: a.Question.Body}, SubmittedAnswer: a.SubmittedAnswer, EnteredLines: a.EnteredLines, IsKeyWithheld: true}
	for _, h := range a.Hypotheses {
		if slices.ContainsFunc(h.Lines, func(line explanation.Line) bool {
			return a.Question.IsKeyRevealedBy(line.Text) || hasKeyValue(a.Question, line.Text)
		}) {
			h.Lines = nil
		}
		h.CorrectLines, h.FeedbackText = nil, ""
		redacted.Hypotheses = append(redacted.Hypotheses, h)
	}
	return redacted
}

// hasKeyValue reports whether text has a number with the value of the key of q, in any notation.
func hasKeyValue(q item.Question, text string) bool {
	key := answer.ParseUnitlessValue(q.Key)
	return slices.ContainsFunc(slices.Collect(answer.FindNumbers(text)), func(number string) bool { return isEqual(answer.ParseUnitlessValue(number), key) })
}
