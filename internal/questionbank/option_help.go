package questionbank

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var getOptionLetterPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`((?i:\b(?:option|choice|answer(?: is)?)) )(?:\(([A-H])\)|([A-H])\b)|\b([A-H])( is (?:correct|right|wrong|incorrect)\b)`)
})

// replaceOptionLetters rewrites "the answer is B" in the question's help with that option's text,
// since pupils get the options shuffled and without letters.
func (d *Draft) replaceOptionLetters() {
	body := d.Question.Body
	if len(body.Options) == 0 {
		return
	}
	replaceLetter := func(reference string) string {
		match := getOptionLetterPattern().FindStringSubmatch(reference)
		index := int((match[2] + match[3] + match[4])[0] - 'A')
		// A question that itself mentions B has labels of its own. A lone "A" may be the article.
		words := strings.FieldsFunc(body.Prompt+" "+strings.Join(body.Options, " "), func(char rune) bool { return strings.ContainsRune(" \n.,:;?()", char) })
		if index >= len(body.Options) || slices.Contains(words, "B") {
			return reference
		}
		return match[1] + "“" + body.Options[index] + "”" + match[5]
	}
	d.Question = mapQuestionTexts(d.Question,
		func(text string) string { return text },
		func(help string) string { return getOptionLetterPattern().ReplaceAllStringFunc(help, replaceLetter) })
}
