package progress

import (
	"errors"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/facts"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// Audience is who reads a page, email or download that quotes a pupil's questions.
type Audience int

const (
	// FamilyAudience is a guardian, or the reader of any document that is sent home.
	FamilyAudience Audience = iota
	// TeacherAudience is a teacher of the pupil, or an admin.
	TeacherAudience
)

// Redaction is what has been removed from a DisclosedQuestion.
type Redaction int

const (
	// NothingRedacted leaves the question complete.
	NothingRedacted Redaction = iota
	// KeyRedacted removes the key, and all that contains it, because the pupil can still submit it.
	KeyRedacted
	// ItemRedacted removes an assessment item with its key and answers, because other pupils are yet to be asked it.
	ItemRedacted
)

// DisclosedQuestion is an issued question without the parts that its audience may not see.
// Pages, emails and downloads quote a pupil's questions only through this type.
type DisclosedQuestion struct {
	models.Question
	Redaction Redaction
	// FirstAction distinguishes a hint from "I don't know". DiscloseQuestions sets it when Outcome is learner.HintRequested.
	FirstAction tutor.Action
	// HasLikelyWorking is set if the audience may open the likely working of the first attempt.
	HasLikelyWorking bool
}

// DisclosurePolicy is the one rule for whether a key or an assessment item may be shown.
type DisclosurePolicy struct {
	audience Audience
	// openTexts maps a pupil's ID to the text of the practice question that they are answering now.
	openTexts map[int64]string
}

// LoadDisclosurePolicy returns the policy for showing the questions of pupilIDs to audience.
func LoadDisclosurePolicy(tx *models.Tx, audience Audience, pupilIDs ...int64) (DisclosurePolicy, error) {
	policy := DisclosurePolicy{audience: audience, openTexts: map[int64]string{}}
	latest, err := tx.ListLatestPracticeQuestions(pupilIDs)
	for _, question := range latest {
		if !question.Tutor.Stage.IsDone() {
			policy.openTexts[question.PupilID] = question.Text
		}
	}
	return policy, err
}

// decideRedaction also covers finished copies of the open question, since custom questions are asked repeatedly.
func (p DisclosurePolicy) decideRedaction(question models.Question) Redaction {
	switch {
	case question.Purpose == learner.Assessment && p.audience != TeacherAudience:
		return ItemRedacted
	case !question.Tutor.Stage.IsDone(), question.Text == p.openTexts[question.PupilID]:
		return KeyRedacted
	default:
		return NothingRedacted
	}
}

// DiscloseQuestion returns question without the parts that the audience may not see.
func (p DisclosurePolicy) DiscloseQuestion(question models.Question) DisclosedQuestion {
	redaction, isReadable := p.decideRedaction(question), question.ID != 0 && !question.Task.IsUnreadable
	question.SubmittedAnswer = p.DiscloseAnswer(question, question.SubmittedAnswer)
	if redaction == KeyRedacted || redaction == ItemRedacted {
		// The cells of a written method may already spell out the key.
		question.Tutor.Entries = ""
	}
	switch redaction {
	case KeyRedacted:
		question.Task, question.Tutor.FeedbackText = learner.Task{Question: item.Question{Body: question.Task.Question.Body}}, ""
	case ItemRedacted:
		question.Task, question.Tutor.FeedbackText, question.Text = learner.Task{}, "", ""
	}
	isIncorrect := (question.Outcome == learner.Incorrect || question.Outcome == learner.BareMissed) && question.SubmittedAnswer != ""
	return DisclosedQuestion{Question: question, Redaction: redaction, HasLikelyWorking: p.audience == TeacherAudience && isIncorrect && isReadable}
}

// DiscloseAnswer returns submittedAnswer, an attempt at question, or "" if it would reveal what is redacted.
func (p DisclosurePolicy) DiscloseAnswer(question models.Question, submittedAnswer string) string {
	redaction := p.decideRedaction(question)
	if redaction == ItemRedacted || redaction == KeyRedacted && question.Task.Question.Mark(submittedAnswer).Verdict == answer.Correct {
		return ""
	}
	return submittedAnswer
}

// ListWithheldFacts returns the canonical number facts that would give away the key of the question that pupilID is
// answering now.
func (p DisclosurePolicy) ListWithheldFacts(pupilID int64) []facts.Fact {
	return facts.ListRevealingFacts(p.openTexts[pupilID])
}

// DiscloseQuestions applies the policy for audience to one page of questions, in two queries, and keeps their order.
func DiscloseQuestions(tx *models.Tx, audience Audience, questions []models.Question) ([]DisclosedQuestion, error) {
	var pupilIDs, hintedIDs []int64
	for _, question := range questions {
		pupilIDs = append(pupilIDs, question.PupilID)
		if question.Outcome == learner.HintRequested {
			hintedIDs = append(hintedIDs, question.ID)
		}
	}
	policy, errPolicy := LoadDisclosurePolicy(tx, audience, slices.Compact(slices.Sorted(slices.Values(pupilIDs)))...)
	firstActions, errActions := tx.GetFirstActions(hintedIDs)
	if err := errors.Join(errPolicy, errActions); err != nil {
		return nil, err
	}
	disclosed := make([]DisclosedQuestion, len(questions))
	for i, question := range questions {
		disclosed[i] = policy.DiscloseQuestion(question)
		disclosed[i].FirstAction = firstActions[question.ID]
	}
	return disclosed, nil
}
