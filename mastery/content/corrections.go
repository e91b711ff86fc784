package content

import (
	"reflect"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// CorrectQuestion saves custom, copies its key and buggy answers into the copies that were issued to pupils or
// stored in an assessment, and upholds the reports of each copy that it corrects. isSameQuestion is the teacher's request to re-mark every copy by
// the current rules, including those with other wording.
func (e *Edit) CorrectQuestion(custom models.CustomQuestion, isSameQuestion bool) error {
	if err := e.UpdateCustomQuestion(custom); err != nil {
		return err
	}
	copies, err := e.ListIssuedCopies(custom)
	if err != nil {
		return err
	}
	wording := BuildWordingKey(mastery.BuildServedQuestion(custom, e.SkillGraph).Body)
	sources := map[item.Kind]item.Question{}
	for _, kind := range item.ListKinds() {
		// A copy stays of the kind that the pupil answered.
		custom.Question.Body.Kind = kind
		sources[kind] = mastery.BuildServedQuestion(custom, e.SkillGraph)
	}
	if err := e.correctAssessmentCopies(custom, sources, wording, isSameQuestion); err != nil {
		return err
	}
	var upheldIDs []int64
	for _, issued := range copies {
		previous := issued.Task.Question
		isReworded := BuildWordingKey(previous.Body) != wording
		if issued.Task.IsUnreadable || isReworded && !isSameQuestion {
			continue
		}
		source := sources[previous.Body.Kind]
		if previous.KeyFormat == nil && previous.AnswerFormat == custom.Question.AnswerFormat && !isSameQuestion {
			// The copy has no KeyFormat, and the teacher has not asked for one.
			source.KeyFormat, source.AnswerFormat, source.Body = nil, previous.AnswerFormat, previous.Body
		}
		corrected := correctTask(issued.Task, source)
		if err := e.replaceTask(issued, corrected); err != nil {
			return err
		}
		if issued.Reported && (isReworded || !acceptsSameAnswers(previous, corrected.Question)) {
			upheldIDs = append(upheldIDs, issued.ID)
		}
	}
	if err := e.UpholdReports(upheldIDs); err != nil {
		return err
	}
	return e.UpdatePaperCopies(custom, func(printed *item.Question) {
		if isSameQuestion || BuildWordingKey(printed.Body) == wording {
			*printed = correctTask(learner.Task{Question: *printed}, sources[printed.Body.Kind]).Question
		}
	})
}

// correctAssessmentCopies gives each assessment's copy of custom the marking of sources, so that pupils who are yet to
// sit it are marked like those who have. It skips a copy with other wording, unless isSameQuestion.
func (e *Edit) correctAssessmentCopies(custom models.CustomQuestion, sources map[item.Kind]item.Question, wording string, isSameQuestion bool) error {
	copies, err := e.ListAssessmentCopies(custom)
	if err != nil {
		return err
	}
	for _, stored := range copies {
		if body := stored.Question.Body; isSameQuestion || BuildWordingKey(body) == wording {
			stored.Question = correctTask(learner.Task{Question: stored.Question}, sources[body.Kind]).Question
			if err := e.UpdateAssessmentQuestion(&stored); err != nil {
				return err
			}
		}
	}
	return nil
}

// correctTask returns task with the marking and the worked solution of source.
func correctTask(task learner.Task, source item.Question) learner.Task {
	q := &task.Question
	q.Key, q.AlternativeKeys, q.AcceptedRange = source.Key, source.AlternativeKeys, source.AcceptedRange
	q.AnswerFormat, q.KeyFormat, q.BuggyAnswers = source.AnswerFormat, source.KeyFormat, source.BuggyAnswers
	q.Body.AnswerPrefix, q.Body.AnswerSuffix, q.WorkedSolution = source.Body.AnswerPrefix, source.Body.AnswerSuffix, source.WorkedSolution
	if q.Body.Traits().IsSingleChoice {
		if !slices.Contains(q.Body.Options, q.Key) {
			// The option may differ from the key only in letter case or spacing.
			if index := slices.IndexFunc(q.Body.Options, func(option string) bool { return answer.AreEquivalentIn(answer.TextFormat, option, q.Key) }); index >= 0 {
				q.Key = q.Body.Options[index]
			}
		}
		task.HasNoCorrectOption = mastery.HasNoCorrectOption(*q)
	}
	return task
}

func acceptsSameAnswers(a, b item.Question) bool {
	return a.Key == b.Key && a.AnswerFormat == b.AnswerFormat && slices.Equal(a.AlternativeKeys, b.AlternativeKeys) &&
		reflect.DeepEqual(a.AcceptedRange, b.AcceptedRange)
}

// replaceTask stores task in issued if it differs, schedules the pupil's replay, and updates RemarkedCount.
func (e *Edit) replaceTask(issued models.Question, task learner.Task) error {
	if reflect.DeepEqual(issued.Task, task) {
		return nil
	}
	action := tutor.DontKnow
	if issued.SubmittedAnswer != "" {
		action = tutor.Answer
	} else if mastery.IsReportedFirst(issued) {
		action = tutor.Report
	}
	// The stored outcome differs from previous if the question is unanswered or its study session is voided.
	previous := tutor.ClassifyAttempt(issued.Task, issued.Tutor.Stage, action, issued.SubmittedAnswer)
	if previous == issued.Outcome && previous != tutor.ClassifyAttempt(task, issued.Tutor.Stage, action, issued.SubmittedAnswer) {
		e.RemarkedCount++
	}
	issued.Task = task
	e.stalePupilIDs = append(e.stalePupilIDs, issued.PupilID)
	return e.UpdateQuestionTask(&issued)
}
