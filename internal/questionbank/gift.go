package questionbank

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"foothold/internal/curriculum/item"
	"foothold/internal/questionbank/markup"
	"foothold/internal/spreadsheet"
)

// GIFT is Moodle's text format: https://docs.moodle.org/en/GIFT_format

const giftCategory = "$CATEGORY:"

type giftPatterns struct{ categoryName, cloze, texCommand, weight *regexp.Regexp }

var getGIFTPatterns = sync.OnceValue(func() giftPatterns {
	return giftPatterns{
		// "/" separates categories and "//" is a slash. A lone slash in "1/2" is a fraction.
		categoryName: regexp.MustCompile(`(?:\d/\d+\b|//|[^/])+`),
		cloze:        regexp.MustCompile(`^\d*:[A-Z_]+:`),
		texCommand:   regexp.MustCompile(`(\\[a-z]{2,}|\^)$`),
		weight:       regexp.MustCompile(`^\s*%(-?\d+(?:[.,]\d*)?)%`),
	}
})

func isGIFTLine(line string) bool {
	_, _, hasFormat := cutGIFTFormat(line)
	return hasFormat || strings.Contains(line, "{") || strings.HasPrefix(line, "::") || isGIFTCategory(line)
}

func isGIFTCategory(line string) bool {
	return len(line) >= len(giftCategory) && strings.EqualFold(line[:len(giftCategory)], giftCategory)
}

// parseGIFTCategory returns the last name in a category path, or "" if that is one of Moodle's roots.
func parseGIFTCategory(path string) string {
	name := ""
	for _, part := range getGIFTPatterns().categoryName.FindAllString(path, -1) {
		if part = strings.TrimSpace(part); part != "" {
			name = strings.ReplaceAll(part, "//", "/")
		}
	}
	if name == "top" || strings.HasPrefix(name, "$") && strings.HasSuffix(name, "$") {
		return ""
	}
	text, _ := markup.Convert(name, markup.Auto) // an approximation is enough for a name
	return spreadsheet.CollapseWhitespace(text.Plain)
}

// giftSplitter groups the lines of a file into questions.
type giftSplitter struct {
	Bank
	skill item.SkillID
	// block holds the lines of the question that starts at row.
	block []string
	row   int
	// braceDepth counts the open braces in block.
	braceDepth int
	hasBraces  bool
}

// readGIFT splits the text into questions. A blank line ends one, unless it falls among the answers.
func readGIFT(lines []string) Bank {
	var splitter giftSplitter
	var unread spreadsheet.RowNotes
	for index, line := range lines {
		switch {
		case strings.HasPrefix(line, "//"):
			if splitter.braceDepth > 0 || strings.Contains(line, "{") {
				unread.SkipRow(spreadsheet.Location{Row: index + 1}, "a comment", line)
			}
		case isGIFTCategory(line):
			splitter.startCategory(index+1, parseGIFTCategory(line[len(giftCategory):]))
		case line != "":
			splitter.addLine(index+1, line, index > 0 && lines[index-1] == "")
		case splitter.braceDepth == 0:
			splitter.endQuestion()
		}
	}
	splitter.endQuestion()
	splitter.Notes = append(splitter.Notes, unread.List()...)
	return splitter.Bank
}

func (s *giftSplitter) startCategory(row int, name string) {
	s.endQuestion()
	s.skill = item.SkillID(name)
	meaning := "it names no skill"
	if name != "" {
		meaning = spreadsheet.Quote(name) + " is taken as the skill of those below it"
	}
	s.Notes = append(s.Notes, fmt.Sprintf("Line %d is a category, not a question: %s.", row, meaning))
}

func (s *giftSplitter) addLine(row int, line string, followsBlank bool) {
	// After a blank line, only another answer or the closing brace continues a question. A title starts one.
	if followsBlank && !strings.ContainsAny(line[:1], "=~#}") || s.hasBraces && strings.HasPrefix(line, "::") {
		s.endQuestion()
	}
	if s.block = append(s.block, line); len(s.block) == 1 {
		s.row = row
	}
	for _, char := range iterateUnescaped(line) {
		switch char {
		case '{':
			s.braceDepth, s.hasBraces = s.braceDepth+1, true
		case '}':
			s.braceDepth = max(s.braceDepth-1, 0)
		}
	}
}

func (s *giftSplitter) endQuestion() {
	if len(s.block) > 0 {
		draft := parseGIFTQuestion(strings.Join(s.block, "\n"))
		draft.Row, draft.Question.Skill = s.row, s.skill
		s.Drafts = append(s.Drafts, draft)
	}
	s.block, s.braceDepth, s.hasBraces = nil, 0, false
}

func parseGIFTQuestion(text string) Draft {
	question := giftReader{Draft: Draft{isPlainText: true}, format: markup.Auto}
	if rest, hasTitle := strings.CutPrefix(text, "::"); hasTitle {
		if title, stem, isClosed := cutUnescaped(rest, "::"); isClosed {
			question.Title, text = spreadsheet.CollapseWhitespace(unescapeGIFT(title)), stem
		}
	}
	if format, rest, isDeclared := cutGIFTFormat(strings.TrimSpace(text)); isDeclared {
		question.format, text = format, rest
	}
	text = escapeEmbeddedMarkup(text)
	block, found := question.findAnswerBlock(text)
	if !found {
		question.Question.Body.Prompt = question.convertGIFTText(text)
		return question.Draft
	}
	stem, after := strings.TrimSpace(text[:block.Start]), strings.TrimSpace(text[block.End:])
	switch {
	case strings.HasPrefix(after, "//") && !strings.Contains(after, "\n"):
		question.AddNote("the comment %s is not read", spreadsheet.Quote(after))
	case strings.HasPrefix(after, "."):
		stem += " " + markup.Blank + after
	case after != "":
		stem += " " + markup.Blank + " " + after
	}
	question.Question.Body.Prompt = question.convertGIFTText(stem)
	question.readAnswers(getBraceContent(text, block))
	return question.Draft
}

// findAnswerBlock returns the pair of braces in text that holds the answers, or rejects the question.
// Any other pair belongs to TeX or a set.
func (g *giftReader) findAnswerBlock(text string) (block markup.Span, found bool) {
	groups, isClosed := listBraceGroups(text)
	blocks := slices.DeleteFunc(slices.Clone(groups), func(group markup.Span) bool { return !isGIFTAnswerList(getBraceContent(text, group)) })
	if len(groups) == 1 && !getGIFTPatterns().texCommand.MatchString(text[:groups[0].Start]) {
		blocks = groups // a lone short answer needs no "="
	}
	switch {
	case !isClosed:
		g.Reject(`its answers have no closing }; write \{ for a brace that is part of the text`)
	case len(groups) == 0:
		g.Reject("it is a description, with nothing to answer")
	case slices.ContainsFunc(groups, func(group markup.Span) bool { return getGIFTPatterns().cloze.MatchString(getBraceContent(text, group)) }):
		g.Reject("cloze questions are not supported")
	case len(blocks) == 0:
		g.Reject(`none of its braces holds answers that start with =, ~ or #; write \{ and \} for braces that are part of the text`)
	case len(blocks) > 1:
		g.Reject("it has two sets of answers; put a blank line between questions, and only one gap in each")
	default:
		return blocks[0], true
	}
	return markup.Span{}, false
}

// listBraceGroups returns the outermost pairs of unescaped braces in text, and whether the last is closed.
func listBraceGroups(text string) (groups []markup.Span, isClosed bool) {
	depth, start := 0, 0
	for offset, char := range iterateUnescaped(text) {
		switch {
		case char == '{':
			if depth++; depth == 1 {
				start = offset
			}
		case char == '}' && depth > 0:
			if depth--; depth == 0 {
				groups = append(groups, markup.Span{Start: start, End: offset + 1})
			}
		}
	}
	return groups, depth == 0
}

func getBraceContent(text string, group markup.Span) string {
	return strings.TrimSpace(text[group.Start+1 : group.End-1])
}

func isGIFTAnswerList(content string) bool {
	_, isTrueFalse := parseGIFTVerdict(content)
	return isTrueFalse || strings.IndexAny(content, "=#") == 0 || indexUnescaped(content, "~") >= 0
}
