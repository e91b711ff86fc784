// Package llm lets a pupil discuss a question with a language model. Until the answer has been shown, the model is sent
// none of the question's numbers, options or keys, so it cannot disclose the answer. The package stores nothing, and
// marks nothing.
package llm

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/internal/curriculum/item"
)

// Limits per pupil, beyond which the model is not queried. MaxMessageLength is in characters.
const (
	MaxMessageLength        = 300
	MaxExchangesPerQuestion = 6
	MaxExchangesPerDay      = 40
)

// Fixed texts that the pupil reads.
const (
	Notice        = "A computer writes these replies. Your teacher can read what you write here."
	DistressReply = "Thank you for telling me. That sounds hard, and you matter. Please tell an adult you trust right now, like your teacher."
	OffTopicReply = "I only know about maths, so I have saved that for your teacher to read. If something is worrying you, please tell a grown-up."
	OfferReply    = "Try it in the box, and we will see together."
	ClosedReply   = "I can’t reply here now, so I have saved your message for your teacher to read."
	defaultHint   = "Read the question again slowly. What could you work out first?"
)

// Source is the origin of a reply. Its values are stored.
type Source string

// The sources.
const (
	FromModel    Source = "model"
	FromHint     Source = "hint"
	FromDistress Source = "distress"
	FromOffTopic Source = "off-topic"
	FromOffer    Source = "offered answer"
	FromClosed   Source = "closed"
)

// Reason is why a built-in text replaced the model's output. Its values are stored, and shown to teachers.
type Reason string

// The reasons.
const (
	ChosenByModel     Reason = "chosen by the model"
	InvalidChoice     Reason = "model did not choose"
	MessageTooLong    Reason = "message too long"
	LimitReached      Reason = "limit reached"
	Busy              Reason = "model busy"
	TimedOut          Reason = "model too slow"
	Failed            Reason = "model failed"
	ContentFiltered   Reason = "stopped by the content filter"
	EmptyReply        Reason = "empty reply"
	ReplyTooLong      Reason = "too long"
	MultipleQuestions Reason = "more than one question"
	Markup            Reason = "link or markup"
	Unsuitable        Reason = "unsuitable"
	OffTopicOutput    Reason = "not about the maths"
	DisclosedAnswer   Reason = "gave the answer"
)

// ChatExchange is an earlier message about the question, and the reply that the pupil saw.
type ChatExchange struct {
	Message, Reply string
	Source         Source
}

// ChatInput is one message from a pupil, with its question and history.
type ChatInput struct {
	Question item.Question
	// Skill generates the parallel question. It may be nil.
	Skill *item.Skill
	// SubmittedAnswers are the pupil's answers to Question so far.
	SubmittedAnswers []string
	// Misconception is the diagnosed misconception, or nil.
	Misconception *item.Misconception
	// Exchanges are oldest first. DailyExchangeCount is the number of the pupil's messages today, on all questions.
	Exchanges          []ChatExchange
	DailyExchangeCount int
	Message            string
	// IsAnswerShown allows Question and SubmittedAnswers to be sent to the model.
	IsAnswerShown bool
	// Names are redacted from the prompt: the pupil's given, family and sign-in names.
	Names []string
}

// Reply is plain text for the pupil, with its source.
type Reply struct {
	Text   string
	Source Source
	Reason Reason
	// IsOrdinary is set only if the model read the message and classified it as about maths. The caller must flag every
	// other message for a teacher.
	IsOrdinary bool
	// Err is for the log when the model could not be used. It contains neither the API key nor the pupil's message.
	Err error
}

// Reply returns a non-empty reply within the timeout. Distress is detected even when a limit is exceeded.
func (t *Tutor) Reply(ctx context.Context, input ChatInput) Reply {
	if IsDistressMessage(input.Message) {
		return Reply{Text: DistressReply, Source: FromDistress}
	}
	// An offered answer also goes to the model, masked, so that the rest of the message is screened.
	reply := t.queryModel(ctx, input)
	isOffer := isOfferedAnswer(input.Question, input.Message) || reply.Source == FromModel && isVerdictOnValue(input, reply.Text)
	if reply.Source != FromDistress && !input.IsAnswerShown && isOffer {
		if reply.IsOrdinary {
			reply.Source, reply.Reason = FromOffer, ""
		}
		reply.Text = OfferReply
	}
	return reply
}

func (t *Tutor) queryModel(ctx context.Context, input ChatInput) Reply {
	switch {
	case utf8.RuneCountInString(input.Message) > MaxMessageLength:
		return input.buildHintReply(MessageTooLong, nil)
	case len(input.Exchanges) >= MaxExchangesPerQuestion || input.DailyExchangeCount >= MaxExchangesPerDay:
		return input.buildHintReply(LimitReached, nil)
	}
	sentPrompt := buildPrompt(input)
	result := t.requestCompletion(ctx, sentPrompt.messages)
	text := normalizeReply(result.text)
	signals := normalizeSignals(text)
	switch {
	case result.reason == ContentFiltered || strings.Contains(signals, distressSignal):
		return Reply{Text: DistressReply, Source: FromDistress, Reason: result.reason}
	case result.reason != "":
		return input.buildHintReply(result.reason, result.err)
	case strings.Contains(signals, offTopicSignal) || isOffTopic(input.Question, input.Message) && isOffTopic(sentPrompt.subject, input.Message):
		return Reply{Text: OffTopicReply, Source: FromOffTopic}
	case strings.Contains(signals, offerSignal) && !input.IsAnswerShown:
		return Reply{Text: OfferReply, Source: FromOffer, IsOrdinary: true}
	}
	return input.validateReply(sentPrompt, text)
}

// validateReply returns what the pupil sees, given text, the model's output for sentPrompt.
func (input ChatInput) validateReply(sentPrompt prompt, text string) Reply {
	if help, found := sentPrompt.authoredHelp[strings.ToUpper(strings.Trim(text, ` ."'*`))]; found {
		return Reply{Text: help, Source: FromHint, Reason: ChosenByModel, IsOrdinary: true}
	}
	if reason := findRuleViolation(text); reason != "" {
		return input.buildHintReply(reason, nil)
	}
	if !isAboutMaths(sentPrompt.subject, text) {
		return input.buildHintReply(OffTopicOutput, nil)
	}
	reply := Reply{Text: text, Source: FromModel, IsOrdinary: true}
	switch {
	case input.IsAnswerShown:
	case sentPrompt.authoredHelp != nil:
		reply.Text, reply.Source, reply.Reason = input.getHint(), FromHint, InvalidChoice
	case input.Question.IsKeyRevealedBy(text):
		// The model was not sent the key, but can write it by coincidence.
		reply.Text, reply.Source, reply.Reason = input.getHint(), FromHint, DisclosedAnswer
	case !slices.ContainsFunc(input.Exchanges, func(exchange ChatExchange) bool { return exchange.Source == FromModel }):
		reply.Text = "Here is a question like yours: “" + formatQuestion(sentPrompt.subject.Body) + "” " + text
	}
	return reply
}

func (input ChatInput) getHint() string { return cmp.Or(input.Question.Hint, defaultHint) }

func (input ChatInput) buildHintReply(reason Reason, err error) Reply {
	return Reply{Text: input.getHint(), Source: FromHint, Reason: reason, Err: err}
}
