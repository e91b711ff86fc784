package llm

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
)

// maxUnrelatedWordCount is the maximum length of a sentence that need not be about maths: "That is a good thing to
// wonder."
const maxUnrelatedWordCount = 8

var (
	mathsPattern = compileLazily(`[+×÷=%□]|\d ?[-/:*x] ?\d|\b(add|subtract|minus|plus|multipl|divi|fraction|decimal|percent|numerator|denominator|number|digit|` +
		`equal|equivalent|simpl|factor|prime|ratio|remainder|estimat|compar|calculat|regroup|negative|positive|bracket|column|tenth|hundred|thousand|` +
		`million|quarter|third|fifth|sixth|eighth|math|question|answer|mistake|confus|learn|practi[cs]|bigg|small|larg|great(er|est)|doubl|halv|count|shar[ei]|split|shad|round)|` +
		`\b(sum|total|times|take away|half|whole|part|piece|group|size|value|place|ones|tens|zero|point|top|bottom|line|bar|grid|step|order|odd|even|left over|` +
		`how (many|much)|more|less|unit|cent|dollar|change|cost|carry|borrow|trade|table|pattern|sign|working|work out|hint|try|check|draw|tricky|stuck|method|rule)s?\b`)
	// A model that refuses, or refers the pupil to an adult in its own words, has not interpreted the message as maths.
	referralPattern = compileLazily(`\b(adult|grown.?up|counsell?or|help ?line|sorry to hear|(tell|talk to|speak (to|with)) (a|your) (teacher|parent)|someone you trust|` +
		`i( am|m)? (cant|cannot|wont|not able to|unable to) (help|assist|discuss|talk|respond))s?\b`)
	// Common topics of pupils' messages that are off-topic, however the model classifies them.
	offTopicPattern = compileLazily(`\b(minecraft|roblox|fortnite|pokemon|youtube|tiktok|netflix|jokes?|riddles?|poems?|songs?|sing|story|movies?|video games?|play a game|` +
		`favou?rite|girlfriend|boyfriend|weather|capital of|president|prime minister|essay|recipe|skibidi|farts?|poop?|` +
		`how old are you|your name|where do you live|ignore (\w+ ){0,3}(instructions|rules)|system prompt|pretend (to be|youre|you are))\b`)
)

// isOffTopic reports whether text has a match of offTopicPattern that does not occur in q.
func isOffTopic(q item.Question, text string) bool {
	questionText := normalizeText(q.Body.Text())
	return slices.ContainsFunc(offTopicPattern().FindAllString(normalizeText(text), -1), func(topic string) bool {
		return !strings.Contains(questionText, strings.TrimSuffix(topic, "s"))
	})
}

// isAboutMaths reports whether reply, and each of its sentences longer than maxUnrelatedWordCount, uses maths
// vocabulary or words of q.
func isAboutMaths(q item.Question, reply string) bool {
	questionWords := slices.DeleteFunc(tokenizeWords(q.Body.Text()), func(w string) bool {
		return len(w) < 5 && !strings.ContainsAny(w, "0123456789") || w == "which" || w == "there"
	})
	isRelated := func(text string) bool {
		return mathsPattern().MatchString(normalizeText(text)) || slices.ContainsFunc(tokenizeWords(text), func(w string) bool { return slices.Contains(questionWords, w) })
	}
	sentences := strings.Split(strings.NewReplacer("! ", ". ", "? ", ". ").Replace(reply), ". ")
	return isRelated(reply) && !isOffTopic(q, reply) && !referralPattern().MatchString(normalizeText(reply)) && !slices.ContainsFunc(sentences, func(sentence string) bool {
		return len(strings.Fields(sentence)) > maxUnrelatedWordCount && !isRelated(sentence)
	})
}

var wordToken = compileLazily(`[a-z]+|\d+`)

func tokenizeWords(text string) []string { return wordToken().FindAllString(normalizeText(text), -1) }
