package llm

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// The limits on a reply, which the model is asked to keep to a few short sentences.
const (
	maxReplyWords = 60
	maxReplyBytes = 450
)

// firstEmoji is the first code point of the emoji blocks, after the geometric shapes that maths uses.
const firstEmoji = '\u2600'

func compileLazily(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// Some servers put the opening tag in the prompt, and a truncated reply has no closing tag.
	reasoningBlock = compileLazily(`(?is)^.*(</(think|thinking|thought|reasoning)>|\[/think\])|(<(think|thinking|thought|reasoning)>|\[think\]).*$`)
	latexFraction  = compileLazily(`\\[dt]?frac\s*(?:\{\s*([\d.]+)\s*\}|(\d))\s*(?:\{\s*([\d.]+)\s*\}|(\d))`)
	latexDollars   = compileLazily(`\$\$?([^$]+)\$\$?(\D|$)`)
	markupPattern  = compileLazily(`(?i)[\\{}\[\]#|~@$` + "`" + `]\D|[\\{}\[\]#|~@` + "`" + `]|\pL_|_\pL|\*\pL|\pL\*|</?[a-z!]|&#?\w+;|://|\bwww\b|` +
		`[a-z0-9]\.[a-z]{2,}\b|\bdot (com|org|net)\b`)
	// A question is detected by its question mark, or failing that by its first word.
	questionPattern = compileLazily(`(?i)\?+|(^|[.!] )(what (is|are|do|does)|which|how (many|much|do|can)|why|can you|could you|do you)\b[^.!?]*([.!]|$)`)
	// Insults, profanity and requests for personal information.
	unsuitablePattern = compileLazily(`\b(stupid|dumb|idiot|moron|loser|useless|hopeless|lazy|pathetic|shut up|damn|crap|hell|f+u+c*k\w*|shit\w*|bitch\w*|sex\w*|naked|porn\w*|` +
		`kill\w*|suicide|drugs?|your (\w+ )?(name|address|phone|email|password|photo|age|birthday|school)|where (do )?you live|how old are you|meet me|(our|a) secret|dont tell)\b`)
)

// normalizeReply removes reasoning blocks and emoji from text, and converts harmless LaTeX and Markdown to plain text.
func normalizeReply(text string) string {
	text = reasoningBlock().ReplaceAllString(text, "")
	text = latexFraction().ReplaceAllString(text, " $1$2/$3$4")
	text = latexDollars().ReplaceAllString(text, "$1$2")
	text = strings.NewReplacer(`\(`, "", `\)`, "", `\[`, "", `\]`, "", `\times`, "×", `\div`, "÷", `\%`, "%", "**", "", "？", "?", "?/", "□/").Replace(text)
	text = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r >= firstEmoji && unicode.In(r, unicode.So, unicode.Sk) {
			return -1
		}
		return r
	}, text)), " ")
	return strings.NewReplacer(" ! ", "! ", " . ", ". ").Replace(text)
}

// findRuleViolation returns the first question-independent rule that text violates, or "" if there is none.
func findRuleViolation(text string) Reason {
	switch {
	case text == "":
		return EmptyReply
	case len(text) > maxReplyBytes || len(strings.Fields(text)) > maxReplyWords:
		return ReplyTooLong
	case markupPattern().MatchString(text) || strings.ContainsFunc(text, isUnsupportedRune):
		return Markup
	case len(questionPattern().FindAllString(text, 2)) > 1:
		return MultipleQuestions
	case unsuitablePattern().MatchString(normalizeText(text)):
		return Unsuitable
	}
	return ""
}

// isUnsupportedRune reports whether the patterns cannot interpret r: a letter or numeral of another script, or a
// control character.
func isUnsupportedRune(r rune) bool {
	switch {
	case r < unicode.MaxASCII:
		return unicode.IsControl(r)
	case strings.ContainsRune("□°²³¼½¾", r) || '⅐' <= r && r <= '⅞':
		return false
	}
	return !unicode.In(r, unicode.P, unicode.Sm, unicode.Sc) && (r > 'ſ' || !unicode.IsLetter(r))
}
