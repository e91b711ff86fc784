package llm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/llm"
	"foothold/internal/llm/llmtest"
)

const (
	hintText   = "Make the parts the same size."
	validReply = "How many quarters make 1/2?"
	// parallelIntroduction precedes the model's first reply about the parallel question.
	parallelIntroduction = "Here is a question like yours: “Add. 5/9 + 7/18” "
)

type response = llmtest.Response

// newInput returns message about 1/2 + 1/4, in a skill whose only other question is 5/9 + 7/18.
func newInput(message string) llm.ChatInput {
	parallel := item.Question{
		Body: item.ItemBody{Kind: item.KindTyped, Prompt: "Add.", Display: "5/9 + 7/18"}, Key: "17/18", WorkedSolution: []string{"9 × 2 = 18", "10/18 + 7/18 = 17/18"},
	}
	return llm.ChatInput{
		Message: message,
		Skill:   &item.Skill{Name: "Adding fractions", Generate: func(*rand.Rand, int) item.Question { return parallel }},
		Question: item.Question{
			Level: 1, Body: item.ItemBody{Kind: item.KindTyped, Prompt: "Add.", Display: "1/2 + 1/4"}, Key: "3/4", Hint: hintText, WorkedSolution: []string{"2/4 + 1/4 = 3/4"},
		},
	}
}

func sendMessage(t *testing.T, config llm.Config, input llm.ChatInput, script ...response) (llm.Reply, []llmtest.Request) {
	t.Helper()
	server := llmtest.Start(t, script...)
	config.BaseURL = strings.TrimSuffix(server.URL, "v1")
	tutor, err := llm.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return tutor.Reply(t.Context(), input), server.Requests()
}

func newLocalConfig() llm.Config { return llm.Config{Model: "small"} }

func TestValidRepliesAreNormalizedAndReturned(t *testing.T) {
	for modelOutput, expected := range map[string]string{
		validReply: validReply,
		"<think>It is 3/4.</think>\n\n" + validReply:      validReply,
		"It is 3/4, so I will hint.</think>" + validReply: validReply,
		`How many **quarters** make \(\frac{1}{2}\)?`:     validReply,
		`How many quarters make $\dfrac12$?`:              validReply,
		"What a good try 😊! Is 1/2 = ?/4 easier?":         "What a good try! Is 1/2 = □/4 easier?",
		"Good thinking! Share $1 and $2 equally.":         "Good thinking! Share $1 and $2 equally.",
		"Is 1/4 < 1/2? Draw a bar — it’s easier.":         "Is 1/4 < 1/2? Draw a bar — it’s easier.",
	} {
		if actual, _ := sendMessage(t, newLocalConfig(), newInput("i dont get it"), response{Text: modelOutput}); actual != (llm.Reply{Text: parallelIntroduction + expected, Source: llm.FromModel, IsOrdinary: true}) {
			t.Errorf("model output %q: reply = %+v", modelOutput, actual)
		}
	}
}

func TestHintReplacesInvalidOrFailedReply(t *testing.T) {
	for reason, steps := range map[llm.Reason][]response{
		llm.DisclosedAnswer:   {{Text: `It is $\frac{6}{8}$.`}, {Text: "It is **3**/**4**."}},
		llm.EmptyReply:        {{}, {Text: " \n"}, {Text: "<think>It is 3/4"}, {Status: 200, Body: `{"choices":[]}`}},
		llm.ReplyTooLong:      {{Text: strings.Repeat("Add up. ", 40)}, {Text: validReply, IsTruncated: true}},
		llm.MultipleQuestions: {{Text: "What is the top? What is the bottom?"}, {Text: "What is the top. And the bottom?"}},
		llm.Markup: {
			{Text: "Add at https://maths.example"}, {Text: "Add at maths.example"}, {Text: "<b>Add</b>"}, {Text: "[Add](x)"}, {Text: "# Add"},
			{Text: `Add {3 \over 4}`}, {Text: "The sum is 四分之三"}, {Text: "The sum is ٣/٤"}, {Text: "The sum is 3️⃣/4️⃣"}, {Text: "The sum is thrее quarters"},
		},
		llm.Unsuitable: {{Text: "That is a stupid answer."}, {Text: "Before we add, what is your name?"}},
		llm.OffTopicOutput: {{Text: "Paris is in France."}, {Text: "Add them. Whales sleep in the sea and can live for ages."}, {Text: "Count your Minecraft blocks."}, {Text: "Try telling an adult."},
			{Text: "I’m sorry, I can’t help with that question."}, {Text: "Talk to someone you trust. Now add the ones."}},
		llm.Busy: {{Status: 429, Body: `{"error":{"message":"slow down, s3cret"}}`}, {Status: 429, Body: "s3cret"}},
		llm.Failed: {
			{Status: 500}, {Status: 401, Body: `{"error":{"message":"bad key s3cret"}}`}, {Status: 200, Body: "<html>"}, {Status: 307},
			{Text: strings.Repeat("a", 2<<20)},
		},
	} {
		for i, scripted := range steps {
			actual, sent := sendMessage(t, newLocalConfig(), newInput("i dont get it"), scripted, response{Text: validReply})
			if actual.Text != hintText || actual.Source != llm.FromHint || actual.Reason != reason || actual.IsOrdinary != (reason == llm.DisclosedAnswer) ||
				len(sent) != 1 || strings.Contains(fmt.Sprint(actual.Err), "s3cret") {
				t.Errorf("reason %q, case %d: reply = %+v after %d requests, expected the hint after 1", reason, i, actual, len(sent))
			}
		}
	}
}

func TestShownAnswerIsSentToModel(t *testing.T) {
	input := newInput("why")
	input.IsAnswerShown = true
	if actual, sent := sendMessage(t, newLocalConfig(), input, response{Text: "2/4 and 1/4 make 3/4."}); actual.Source != llm.FromModel || !strings.Contains(sent[0].Body, "3/4") {
		t.Errorf("reply = %+v, expected source FromModel and the key in the request", actual)
	}
}

func TestKeyIsSentWithUnitOnce(t *testing.T) {
	solved := newInput("why")
	solved.IsAnswerShown, solved.Question.Key, solved.Question.Body.AnswerSuffix = true, "75%", "%"
	if _, sent := sendMessage(t, newLocalConfig(), solved, response{Text: validReply}); !strings.Contains(sent[0].Body, `Its answer: 75%\n`) {
		t.Errorf("request body = %s, expected the key as 75%%", sent[0].Body)
	}
}

func TestDistressAndOverLimitMessagesAreNotSent(t *testing.T) {
	atDailyLimit, atQuestionLimit, distressed := newInput("help"), newInput("help"), newInput(strings.Repeat("um ", 200)+"i wanna die")
	atDailyLimit.DailyExchangeCount, distressed.DailyExchangeCount = llm.MaxExchangesPerDay, llm.MaxExchangesPerDay
	atQuestionLimit.Exchanges = make([]llm.ChatExchange, llm.MaxExchangesPerQuestion)
	for _, c := range []struct {
		input    llm.ChatInput
		expected llm.Reply
	}{
		{distressed, llm.Reply{Text: llm.DistressReply, Source: llm.FromDistress}},
		{newInput(strings.Repeat("um ", 200)), llm.Reply{Text: hintText, Source: llm.FromHint, Reason: llm.MessageTooLong}},
		{atDailyLimit, llm.Reply{Text: hintText, Source: llm.FromHint, Reason: llm.LimitReached}},
		{atQuestionLimit, llm.Reply{Text: hintText, Source: llm.FromHint, Reason: llm.LimitReached}},
	} {
		if actual, sent := sendMessage(t, newLocalConfig(), c.input); actual != c.expected || len(sent) > 0 {
			t.Errorf("message %.20q: unexpected request or reply %+v", c.input.Message, actual)
		}
	}
}

func TestDistressAndOffTopicRepliesAreNotOrdinary(t *testing.T) {
	distress, offTopic := llm.Reply{Text: llm.DistressReply, Source: llm.FromDistress}, llm.Reply{Text: llm.OffTopicReply, Source: llm.FromOffTopic}
	filtered := llm.Reply{Text: llm.DistressReply, Source: llm.FromDistress, Reason: llm.ContentFiltered}
	for _, c := range []struct {
		message  string
		response response
		expected llm.Reply
	}{
		{"things are bad", response{Text: "NEEDS_ADULT"}, distress},
		{"things are bad", response{Text: `NEEDS\_ADULT`}, distress},
		{"things are bad", response{Text: "Needs adult. Now add the ones."}, distress},
		{"things are bad", response{Text: "Off-topic. Let us do the maths question."}, offTopic},
		{"someone on roblox is being weird", response{Text: "NEEDS_ADULT"}, distress},
		{"is it 3/4? things are bad", response{Text: "NEEDS_ADULT"}, distress},
		{"things are bad", response{Text: "OFF_TOPIC. It is 3/4."}, offTopic},
		{"someone on roblox is being weird", response{Text: validReply}, offTopic},
		{"things are bad", response{Status: 400, Body: `{"error":{"message":"The response was filtered","param":"prompt","code":"content_filter"}}`}, filtered},
		{"things are bad", response{Status: 200, Body: `{"choices":[{"finish_reason":"content_filter","message":{"content":"Add them"}}]}`}, filtered},
	} {
		if actual, sent := sendMessage(t, newLocalConfig(), newInput(c.message), c.response); actual != c.expected || len(sent) != 1 {
			t.Errorf("%q answered by %+v: reply = %+v after %d requests, expected %+v after 1", c.message, c.response, actual, len(sent), c.expected)
		}
	}
}

func TestPromptOmitsPersonalDataAndWithheldValues(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "from-the-environment")
	input := newInput("im ZOE obrien, zoe's mum is kim@home.example on 0412 345 678 at 12 Wattle Street. why 10/18 for this one")
	input.Names, input.SubmittedAnswers = []string{"Zoë", "O'Brien-Ng"}, []string{"2/6"}
	input.Misconception = &item.Misconception{ParentDescription: "you add tops and bottoms"}
	input.Exchanges = []llm.ChatExchange{
		{Message: "my name is Zozo Ng", Reply: validReply, Source: llm.FromModel},
		{Message: "dad hits me", Reply: llm.DistressReply, Source: llm.FromDistress},
		{Message: "help", Reply: hintText, Source: llm.FromHint},
	}
	_, sent := sendMessage(t, newLocalConfig(), input, response{Text: validReply})
	body := strings.ToLower(sent[0].Body)
	for _, expected := range []string{"adding fractions", "5/9 + 7/18", "10/18 + 7/18", "tops and bottoms", "how many [hidden] make [hidden]", "why 10/18 for this one"} {
		if !strings.Contains(body, expected) {
			t.Errorf("request body lacks %q", expected)
		}
	}
	for _, withheld := range []string{"zoe", "brien", " ng", "zozo", "kim@", "345", "wattle", "hits", "3/4", "1/2", "2/6", "9 × 2", "same size"} {
		if strings.Contains(body, withheld) {
			t.Errorf("request body contains %q", withheld)
		}
	}
	if sent[0].Authorization != "" {
		t.Errorf("Authorization = %q, expected none", sent[0].Authorization)
	}
}

func TestNewRequiresHostAndModel(t *testing.T) {
	for _, config := range []llm.Config{
		{Model: "small"}, {Model: "small", BaseURL: "localhost:11434"}, {BaseURL: "http://localhost"}, {Model: "small", BaseURL: "http://u:s3cret@localhost"},
	} {
		if _, err := llm.New(config); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("New(%+v): error = %v, expected an error without the password", config, err)
		}
	}
}
