package markup

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// Only inline Markdown is converted, and only where its delimiters cannot be operators. A CommonMark
// parser would read "3*x + 4*y" as emphasis, and the options "> 5" and "- 3" as a quotation and a list.

type markdownRule struct {
	pattern     *regexp.Regexp
	replacement string
	// isUnambiguous means that the rule also applies to text that is not declared as Markdown.
	isUnambiguous bool
}

var getMarkdownRules = sync.OnceValue(func() []markdownRule {
	const content = `([^\s*_](?:[^*]*?[^\s*_])?)`
	return []markdownRule{
		{regexp.MustCompile(`!\[[^\[\]]*\][(\[]`), "<img>", true},
		{regexp.MustCompile(`\|\s+\|? ?:?-{3,}:? ?\|`), "<table></table>", true},
		{regexp.MustCompile(`-{3,}:? ?\| ?:?-{3,}`), "<table></table>", false},
		{regexp.MustCompile(`\[([^\[\]]+)\]\((https?:[^\s()"]+)\)`), `<a href="$2">$1</a>`, true},
		{regexp.MustCompile(`~~([^\s~][^~]*)~~`), "<s>$1</s>", true},
		{regexp.MustCompile(`\B\*{2,3}` + content + `\*{2,3}\B`), "<b>$1</b>", true},
		{regexp.MustCompile(`\*\*(\d+)\*\*`), "<b>$1</b>", true},
		{regexp.MustCompile(`(^|[\s>])\*` + content + `\*\B`), "$1<i>$2</i>", false},
		{regexp.MustCompile(`\b_{1,2}([^\s_](?:[^_]*[^\s_])?)_{1,2}\b`), "<i>$1</i>", false},
		{regexp.MustCompile("`([^`]+)`"), "$1", false},
		{regexp.MustCompile(`(?m)^#{1,6} `), "", false},
	}
})

// getMarkdownUnescaper turns each backslash escape into a character reference, which no rule matches.
var getMarkdownUnescaper = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{`\\`, `\`}
	for _, char := range "*_`#+-.<>|" {
		pairs = append(pairs, `\`+string(char), fmt.Sprintf("&#%d;", char))
	}
	return strings.NewReplacer(pairs...)
})

// convertMarkdown rewrites the Markdown in text as HTML.
func convertMarkdown(text string, format Format) string {
	if format == Markdown {
		text = getMarkdownUnescaper().Replace(text)
	} else if !strings.ContainsAny(text, "*[|~") {
		return text
	}
	for _, rule := range getMarkdownRules() {
		if rule.isUnambiguous || format == Markdown {
			text = rule.pattern.ReplaceAllString(text, rule.replacement)
		}
	}
	return text
}
