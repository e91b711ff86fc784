package llm

import (
	"strings"

	"foothold/internal/curriculum/item"
)

// These match a message that normalizeOffer has reduced to words and operators, with "#" for each value.
var (
	offerTokenPattern = compileLazily(`\[hidden\]|[a-z]+|[=+×÷*−]`)
	// "Do I get 10 first?" asks about the method, unlike "I get 10".
	methodQuestionPattern = compileLazily(`\b(do|can|should|would|did) i\b`)
	optionPositionPattern = compileLazily(`\b(the )?(first|second|last|top|bottom|middle|left|right|other|this|that) (one|option|answer|choice)\b|` +
		`\b(option|letter) [a-f]\b|\b[b-f]\b|\ba$`)
	// A value with nothing but filler words and units.
	bareOfferPattern = compileLazily(`^((um+|ok|oh|so|then|maybe|probably|is|it|the|a|an|or|and|not|minus|negative|i|think) )*#( (#|\w{1,2}|and|then|maybe|cents|dollars|percent|\w+ths|ones|tens|hundreds|remainder))*$`)
	cuedOfferPattern = compileLazily(`(\b(is it|isit|is that|is this|isnt it|was it|its|it is|it be|(must|might|should|would|could) be|equals?|makes|comes to|(how|what) about|` +
		`i (get|got|think|reckon|guess|say|said|put|wrote|make it|pick|choose|worked out|came up with)|ans\w*( is| was)?)|=) ((just|like|maybe|about|not|a|the|minus|negative) )*#|` +
		`^((so|oh|ok) )*(thats|that is) #|^(would|will|does|is) # (work|it)$|# is what i\b|` +
		`# ((is|be|the) )*(right|correct|wrong|ans\w*)\b|\b(am i|is that|is this|is it) (right|correct|wrong)$|\b(is the ans\w*|ans\w* is) \w+$`)
	wordOfferPattern = compileLazily(`^(i think )?(is it|its|it is) (an? )?\w+$`)
	// verdictPattern is the exception: it matches the model's reply.
	verdictPattern = compileLazily(`\b(thats|its|youre|(that|this|it|you|your answer)( number)? (is|isnt|are|got it)) ((not|quite|exactly|the) )*(right|correct|wrong|incorrect|answer)\b`)
)

// isOfferedAnswer reports whether message proposes an answer to question. It never reads the key, so
// its result cannot tell a correct answer from an incorrect one.
func isOfferedAnswer(question item.Question, message string) bool {
	text := normalizeOffer(question.Body.Options, message)
	return bareOfferPattern().MatchString(text) || cuedOfferPattern().MatchString(text) || question.AnswerFormat.IsText() && wordOfferPattern().MatchString(text)
}

// isVerdictOnValue reports whether reply calls the single value in input.Message correct or incorrect. The model has
// seen neither that value nor the key, so the verdict is a guess.
func isVerdictOnValue(input ChatInput, reply string) bool {
	return strings.Count(normalizeOffer(input.Question.Body.Options, input.Message), "#") == 1 && verdictPattern().MatchString(normalizeText(reply))
}

func normalizeOffer(options []string, message string) string {
	tokens := offerTokenPattern().FindAllString(normalizeText(newMasker(options).maskText(message)), -1)
	text := strings.ReplaceAll(strings.Join(tokens, " "), maskPlaceholder, "#")
	if len(options) > 0 {
		text = optionPositionPattern().ReplaceAllString(text, "#")
	}
	return methodQuestionPattern().ReplaceAllString(text, "$1")
}
