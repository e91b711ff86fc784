package conversation

import (
	"context"
	"slices"

	"foothold/internal/llm"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/mastery/tutor"
	"foothold/models"
)

// buildReply returns a fixed reply to distress, or if isOpen is false. Otherwise it records a hint request on question,
// and calls the tutor.
func (s *Service) buildReply(ctx context.Context, question models.Question, stored storedMessage, isOpen bool) (llm.Reply, error) {
	switch {
	case llm.IsDistressMessage(stored.message.Message):
		return llm.Reply{Text: llm.DistressReply, Source: llm.FromDistress}, nil
	case !isOpen:
		return llm.Reply{Text: llm.ClosedReply, Source: llm.FromClosed}, nil
	}
	hintRequest := mastery.Submission{PupilID: question.PupilID, QuestionID: question.ID, AttemptNumber: 1, Input: tutor.TutorInput{Action: tutor.Chat}}
	if _, err := s.engine.Submit(ctx, hintRequest); err != nil {
		return llm.Reply{}, err
	}
	input, err := s.buildChatInput(ctx, question, stored)
	if err != nil {
		return llm.Reply{}, err
	}
	reply := s.tutor.Reply(ctx, input)
	if reply.Err != nil {
		s.log.Warn("language model request failed", "error", reply.Err)
	}
	return reply, nil
}

// buildChatInput collects the tutor's input. Package llm decides how much of it the language model receives.
func (s *Service) buildChatInput(ctx context.Context, question models.Question, stored storedMessage) (llm.ChatInput, error) {
	input := llm.ChatInput{
		Question:           question.Task.Question,
		IsAnswerShown:      question.Tutor.Stage == tutor.Solved || question.Tutor.Stage == tutor.SolutionShown,
		Names:              []string{stored.pupil.GivenName, stored.pupil.FamilyName},
		Message:            stored.message.Message,
		DailyExchangeCount: stored.dailyCount,
	}
	for _, earlier := range stored.earlierMessages {
		input.Exchanges = append(input.Exchanges, llm.ChatExchange{Message: earlier.Message, Reply: earlier.Reply, Source: llm.Source(earlier.Source)})
	}
	attempts, err := s.store.Read(ctx).ListQuestionAttempts(question.ID)
	if err != nil {
		return input, err
	}
	for _, attempt := range attempts {
		if attempt.Action == tutor.Answer {
			input.SubmittedAnswers = append(input.SubmittedAnswers, attempt.SubmittedAnswer)
		}
	}
	pupilProgress, err := progress.NewService(s.engine).LoadPupilProgress(ctx, stored.pupil)
	if err != nil {
		return input, err
	}
	input.Skill = pupilProgress.Domain.SkillGraph.Skill(question.SkillID)
	for _, misconception := range slices.Backward(pupilProgress.ListMisconceptions()) {
		if input.Skill != nil && slices.Contains(input.Skill.Misconceptions, misconception.ID) {
			input.Misconception = misconception
		}
	}
	return input, nil
}
