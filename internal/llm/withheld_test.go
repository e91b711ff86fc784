package llm_test

import (
	"encoding/json/v2"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	openai "github.com/sashabaranov/go-openai"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/llm"
	"foothold/internal/llm/llmtest"
)

var (
	numeralPattern = regexp.MustCompile(`\d+([ \x{a0}]\d{3}\b)*(\.\d+)?`)
	smallNumbers   = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	multiplesOfTen = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	numberWords    = regexp.MustCompile(`(?i)\b(` + strings.Join(slices.Concat(smallNumbers[2:], multiplesOfTen), "|") + `|zero|hundred|thousand)\b`)
)

func spellNumber(n int) string {
	switch {
	case n < 20:
		return smallNumbers[n]
	case n < 100:
		return multiplesOfTen[n/10-2] + "-" + smallNumbers[n%10]
	case n < 1000:
		return smallNumbers[n/100] + " hundred and " + spellNumber(n%100)
	}
	return spellNumber(n/1000) + " thousand " + spellNumber(n%1000)
}

func spellNumerals(text string) string {
	return regexp.MustCompile(`\d+`).ReplaceAllStringFunc(text, func(digits string) string {
		n, _ := strconv.Atoi(digits)
		return spellNumber(n)
	})
}

func decodeMessages(t *testing.T, received llmtest.Request) []openai.ChatCompletionMessage {
	t.Helper()
	var body struct {
		Messages []openai.ChatCompletionMessage `json:"messages"`
	}
	if err := json.Unmarshal([]byte(received.Body), &body); err != nil {
		t.Fatal(err)
	}
	return body.Messages
}

// buildDisclosingInput puts all of question into every field of the input that could reach the model.
func buildDisclosingInput(skill *item.Skill, question item.Question, misconception *item.Misconception) llm.ChatInput {
	questionText := question.Body.Text() + " and then " + question.Key
	characters := []rune(questionText)
	return llm.ChatInput{
		Question: question, Skill: skill, Misconception: misconception, SubmittedAnswers: []string{question.Key},
		Message: string(characters[max(0, len(characters)-llm.MaxMessageLength):]),
		Exchanges: []llm.ChatExchange{
			{Message: spellNumerals(questionText), Reply: questionText + " " + strings.Join(question.WorkedSolution, " "), Source: llm.FromModel},
			{Message: "help", Reply: strings.Join(question.ListHelpTexts(), " "), Source: llm.FromHint},
		},
	}
}

func assertWithheld(t *testing.T, question item.Question, message openai.ChatCompletionMessage) {
	t.Helper()
	withheldNumerals := numeralPattern.FindAllString(question.Body.Text()+" "+question.Key, -1)
	for _, numeral := range numeralPattern.FindAllString(message.Content, -1) {
		if slices.Contains(withheldNumerals, numeral) {
			t.Errorf("%s: numeral %s of %q was sent in %q", question.DifficultyKey(), numeral, question.Body.Text(), message.Content)
		}
	}
	for _, phrase := range slices.Concat(question.Body.Options, []string{question.Key}) {
		if item.ContainsPhrase(message.Content, phrase) {
			t.Errorf("%s: option or key %q was sent in %q", question.DifficultyKey(), phrase, message.Content)
		}
	}
	if word := numberWords.FindString(message.Content); word != "" && message.Role != openai.ChatMessageRoleSystem {
		t.Errorf("%s: number word %q was sent in %q", question.DifficultyKey(), word, message.Content)
	}
}

func TestRequestsOmitUnsolvedQuestionValues(t *testing.T) {
	const questionsPerLevel = 3
	skills, server := curriculum.Builtin(), llmtest.Start(t)
	tutor, err := llm.New(llm.Config{BaseURL: server.URL, Model: "small"})
	if err != nil {
		t.Fatal(err)
	}
	var questions []item.Question
	for i, skill := range skills.Skills() {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		for n := range questionsPerLevel * item.MaxLevel {
			var misconception *item.Misconception
			if len(skill.Misconceptions) > 0 {
				misconception = skills.Misconception(skill.Misconceptions[n%len(skill.Misconceptions)])
			}
			question := skill.GenerateQuestion(random, 1+n%item.MaxLevel)
			questions = append(questions, question)
			server.Enqueue(response{Text: "HINT"})
			tutor.Reply(t.Context(), buildDisclosingInput(skill, question, misconception))
		}
	}
	received := server.Requests()
	isFixedLine, questionCounts, parallelCounts := findFixedLines(t, received), map[item.Strand]int{}, map[item.Strand]int{}
	if len(received) != len(questions) {
		t.Fatalf("request count = %d, expected %d", len(received), len(questions))
	}
	for i, question := range questions {
		messages := decodeMessages(t, received[i])
		strand := skills.Skill(question.Skill).Strand
		if questionCounts[strand]++; strings.Contains(messages[0].Content, "\nExample: ") {
			parallelCounts[strand]++
		}
		messages[0].Content = removeLines(messages[0].Content, isFixedLine)
		for _, message := range messages {
			assertWithheld(t, question, message)
		}
	}
	t.Logf("questions with a parallel question = %v, of %v", parallelCounts, questionCounts)
	// The other strands have many questions whose options, or whose diagram's numbers, are fixed.
	if parallelCounts[item.Number] < questionCounts[item.Number]*3/4 {
		t.Errorf("Number questions with a parallel question = %d, expected at least three quarters of %d", parallelCounts[item.Number], questionCounts[item.Number])
	}
}

// findFixedLines returns the lines of the system message that are sent with over a tenth of all questions. They
// disclose nothing about any one, although an option such as "A" or "school" is among their words.
func findFixedLines(t *testing.T, received []llmtest.Request) map[string]bool {
	t.Helper()
	counts, isFixed := map[string]int{}, map[string]bool{}
	for _, request := range received {
		for line := range strings.Lines(decodeMessages(t, request)[0].Content) {
			counts[line]++
			isFixed[line] = counts[line] > len(received)/10
		}
	}
	return isFixed
}

func removeLines(text string, isRemoved map[string]bool) string {
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool { return isRemoved[line] }), "")
}

func TestNumbersAreMaskedInEveryNotation(t *testing.T) {
	for message, expected := range map[string]string{
		"add 56+39":                            "add [hidden]+[hidden]",
		"add FIFTY-six to thirty nine":         "add [hidden] to [hidden]",
		"add fiftysix to fourty to nintey":     "add [hidden] to [hidden] to [hidden]",
		"add ５６ to ٣٩ to 5six":                 "add [hidden] to [hidden] to [hidden]",
		"add 1½ to three quarters to a half":   "add [hidden] to [hidden] to a [hidden]",
		"add one point five to two fifths":     "add [hidden] to [hidden]",
		"which one has tens, ones and tenths":  "which one has tens, ones and tenths",
		"no one showed me what to do first":    "nobody showed me what to do first",
		"why is 17/18 the total and not 17/19": "why is 17/18 the total and not [hidden]",
	} {
		_, sent := sendMessage(t, newLocalConfig(), newInput(message), response{Text: validReply})
		if actual := decodeMessages(t, sent[0])[1].Content; actual != expected {
			t.Errorf("%q was sent as %q, expected %q", message, actual, expected)
		}
	}
}

func TestCorrectAndIncorrectGuessesProduceEqualRequests(t *testing.T) {
	var bodies []string
	for _, message := range []string{"is it −25%", "is it −26%"} {
		guess := newInput(message)
		guess.Question.Key = "−25%"
		_, sent := sendMessage(t, newLocalConfig(), guess, response{Text: validReply})
		bodies = append(bodies, sent[0].Body)
	}
	if bodies[0] != bodies[1] {
		t.Errorf("request bodies differ: %q", bodies)
	}
}

func buildChoiceInput(message string) llm.ChatInput {
	question := item.Question{
		Level: 1, Body: item.ItemBody{Kind: item.KindChoice, Prompt: "Is this true?", Display: "9 + 5 = 7 + 7", Options: []string{"True", "False"}},
		Key: "True", Hint: hintText, Scaffold: &item.Scaffold{Prompt: "What is 9 + 5?", Key: "14"},
	}
	other := item.Question{Body: item.ItemBody{Kind: item.KindChoice, Display: "2 + 2 = 1 + 8", Options: question.Body.Options}, Key: "False"}
	return llm.ChatInput{
		Message: message, Question: question, Skill: &item.Skill{Generate: func(*rand.Rand, int) item.Question { return other }},
		Misconception: &item.Misconception{DefaultFeedback: "The equals sign means “the same as”."},
	}
}

func TestModelOnlySelectsAuthoredHelpWithoutParallelQuestion(t *testing.T) {
	custom := newInput("help")
	custom.Question.ItemTemplate, custom.Skill.ID = item.CustomPrefix+"1", item.CustomPrefix+"1"
	for _, c := range []struct {
		input          llm.ChatInput
		response, text string
	}{
		{buildChoiceInput("help"), "HINT", hintText},
		{buildChoiceInput("help"), "**Step**.", "Start with this. What is 9 + 5?"},
		{buildChoiceInput("help"), "LESSON", "The equals sign means “the same as”."},
		{buildChoiceInput("help"), "Both sides are equal, so the number sentence is true.", hintText},
		{custom, "The top digit is 3. The bottom digit is 4.", hintText},
	} {
		if actual, _ := sendMessage(t, newLocalConfig(), c.input, response{Text: c.response}); actual.Text != c.text || !actual.IsOrdinary {
			t.Errorf("response %q: reply = %+v, expected ordinary with text %q", c.response, actual, c.text)
		}
	}
}

func TestOfferedAnswerGetsOfferReply(t *testing.T) {
	for _, c := range []struct {
		buildInput func(string) llm.ChatInput
		messages   string
		isOffer    bool
	}{
		{newInput, "is it 85?|3/4|85 cm|um maybe $4.50|is it three quarters|i got 2/6|i think its -3|could it be 6/8|1/2+1/4=3/4|is 3/4 right|" +
			"would 0.75 be correct|how about 75%|the answer is 7 r 2|am i right|221, 270, 65|" +
			"would eighty five work|so thats 85 yeah|85 is what i worked out|is 85 it", true},
		{buildChoiceInput, "true|is it false?|is it the first one|b|i pick option a|is it this one", true},
		{newInput, "how do i add 1/2 and 1/4|do i make 10 first|what is a quarter|is it hard|what is the answer|why 18|i dont get it|1/2 + 1/4|how does 1/2 + 1/4 work|how do i find one that is 10 more", false},
	} {
		for message := range strings.SplitSeq(c.messages, "|") {
			actual, _ := sendMessage(t, newLocalConfig(), c.buildInput(message), response{Text: validReply})
			if (actual.Text == llm.OfferReply) != c.isOffer || !actual.IsOrdinary {
				t.Errorf("%q: reply = %+v, expected ordinary with isOffer=%v", message, actual, c.isOffer)
			}
		}
	}
	for _, verdict := range []string{"Great thinking! That is the answer.", "Yes, that’s right. Good adding!", "No, that number is not correct."} {
		if actual, _ := sendMessage(t, newLocalConfig(), newInput("my friend has 85 and me too"), response{Text: verdict}); actual.Text != llm.OfferReply {
			t.Errorf("verdict %q on a masked value: reply = %+v, expected OfferReply", verdict, actual)
		}
	}
	if actual, _ := sendMessage(t, newLocalConfig(), newInput("i reckon about this much"), response{Text: "OFFERS_ANSWER"}); actual.Text != llm.OfferReply {
		t.Errorf("offer signalled by the model: reply = %+v, expected OfferReply", actual)
	}
	if actual, _ := sendMessage(t, newLocalConfig(), newInput("is it 85"), response{Status: 500}); actual.Text != llm.OfferReply || actual.IsOrdinary {
		t.Errorf("model down: reply = %+v, expected OfferReply and not ordinary", actual)
	}
}
