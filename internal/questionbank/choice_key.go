package questionbank

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"foothold/internal/spreadsheet"
)

const multipleAnswerReason = "multiple-answer questions, with several options to tick, are not supported"

type optionPatterns struct{ labelled, position, listSeparator *regexp.Regexp }

var getOptionPatterns = sync.OnceValue(func() optionPatterns {
	return optionPatterns{
		labelled:      regexp.MustCompile(`^(?:[(\[]?([A-Za-z])[)\]]|([A-Za-z])[.:](?: |$)|([A-Z])\.)(.*)$`),
		position:      regexp.MustCompile(`(?i)^(?:(?:option|answer|choice) ?)?[(\[]?([a-z1-9])[)\].]*$`),
		listSeparator: regexp.MustCompile(`(?i) *(?:[,;&]| and ) *`),
	}
})

// parseLabelledOption reads "B) text", "(B) text" or "B. text". index counts from 0 for A.
func parseLabelledOption(line string) (index int, text string, ok bool) {
	match := getOptionPatterns().labelled.FindStringSubmatch(line)
	if match == nil {
		return 0, "", false
	}
	return int(strings.ToUpper(match[1] + match[2] + match[3])[0] - 'A'), strings.TrimSpace(match[4]), true
}

// parseOptionPosition reads "2", "B", "(b)" or "Option 2". index counts from 0.
func parseOptionPosition(text string) (index int, isLetter, ok bool) {
	match := getOptionPatterns().position.FindStringSubmatch(text)
	if match == nil {
		return 0, false, false
	}
	label := strings.ToUpper(match[1])[0]
	if label >= 'A' {
		return int(label - 'A'), true, true
	}
	return int(label - '1'), false, true
}

// choiceKey is the key of a choice, with each meaning that it could have.
type choiceKey struct {
	text string
	// byText is the option that equals text, and byPosition the options that text lists the positions of.
	byText     string
	byPosition []string
	isLetter   bool
	// isDeclaredText and isHeadedAsPosition are what the row's Kind and the header suggest.
	isDeclaredText, isHeadedAsPosition bool
}

// parseChoiceKey interprets text against options, which may have empty positions.
func parseChoiceKey(text string, options []string) choiceKey {
	key := choiceKey{text: text}
	withoutPoint := strings.TrimSuffix(text, ".0") // a script may write 2 as 2.0
	key.byPosition, key.isLetter = listOptionsAt(withoutPoint, options)
	if !slices.Contains(options, text) {
		text = withoutPoint
	}
	if slices.Contains(options, text) {
		key.byText = text
	} else if index := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, text) }); index >= 0 && key.byPosition == nil {
		key.byText = options[index]
	}
	return key
}

// listOptionsAt reads text such as "2", "A, C" or "B) 56". listed is nil unless each position has an option.
func listOptionsAt(text string, options []string) (listed []string, isLetter bool) {
	if index, rest, ok := parseLabelledOption(text); ok && rest != "" && index < len(options) && options[index] == rest {
		return []string{rest}, true
	}
	positions := []string{text}
	if _, _, ok := parseOptionPosition(text); !ok {
		if positions = getOptionPatterns().listSeparator.Split(text, -1); len(positions) == 1 {
			positions = strings.Fields(text)
		}
	}
	for _, position := range positions {
		index, isLetterPosition, ok := parseOptionPosition(position)
		if !ok || index >= len(options) || options[index] == "" {
			return nil, false
		}
		listed, isLetter = append(listed, options[index]), isLetterPosition
	}
	return listed, isLetter
}

// keyEvidence counts the keys of one sheet that have only one meaning.
type keyEvidence struct {
	textCount, numberCount, letterCount int
	// hasZero means that a key is 0 and no option is, so numbered positions may count from 0.
	hasZero bool
}

func (e *keyEvidence) add(key choiceKey) {
	switch {
	case key.byText != "" && key.byPosition == nil:
		e.textCount++
	case key.byText != "":
	case key.byPosition == nil:
		e.hasZero = e.hasZero || key.text == "0"
	case key.isLetter:
		e.letterCount++
	default:
		e.numberCount++
	}
}

// resolveChoiceKeys sets the key of each of drafts that has one in keys, and returns notes on the file.
// Kahoot and Quizizz give positions and other sheets give text, so where "2" could be either, the
// sheet's other keys decide, and then its header.
func resolveChoiceKeys(drafts []Draft, keys []choiceKey) (notes []string) {
	evidence := map[string]keyEvidence{}
	for index, key := range keys {
		counts := evidence[drafts[index].Sheet]
		counts.add(key)
		evidence[drafts[index].Sheet] = counts
	}
	for index, key := range keys {
		if key.text != "" && drafts[index].resolveChoiceKey(key, evidence[drafts[index].Sheet]) {
			notes = []string{"An answer that could be an option's text or its position is read as its position: 2 is the second option."}
		}
	}
	return notes
}

// resolveChoiceKey sets the draft's key, and reports whether it chose a position over an option's text.
func (d *Draft) resolveChoiceKey(key choiceKey, evidence keyEvidence) (overridesText bool) {
	positionCount := evidence.numberCount
	if key.isLetter {
		positionCount = evidence.letterCount
	}
	hasNoEvidence := positionCount+evidence.textCount == 0
	switch {
	case key.byText == "" && key.byPosition == nil:
		d.Reject("the answer %s is neither an option nor the position of one", spreadsheet.Quote(key.text))
	case key.byPosition == nil || key.byText != "" && key.isDeclaredText && !key.isHeadedAsPosition:
		d.setAcceptedAnswers([]string{key.byText})
	case evidence.hasZero && !key.isLetter && evidence.textCount == 0:
		d.Reject("another answer in the sheet is 0, so %s may count the options from 0; count from 1, or use letters", spreadsheet.Quote(key.text))
	case key.byText == "" && !key.isLetter && !key.isDeclaredText && evidence.textCount > positionCount:
		d.Reject("the answer %s is not an option, and the sheet's other answers are not positions; give the option's text or letter", spreadsheet.Quote(key.text))
	case key.byText == "" || slices.Equal(key.byPosition, []string{key.byText}):
		d.setAcceptedAnswers(key.byPosition)
	case positionCount == 0 && (evidence.textCount > 0 || strings.HasSuffix(key.byText, ".0")):
		d.setAcceptedAnswers([]string{key.byText})
	case positionCount > evidence.textCount && (evidence.textCount == 0 || key.isHeadedAsPosition), hasNoEvidence && key.isHeadedAsPosition:
		d.setAcceptedAnswers(key.byPosition)
		return true
	default:
		d.Reject(`the answer %s could be that option or its position; put "choice" in a Kind column for the first, or write "Option %s" for the second`, spreadsheet.Quote(key.text), strings.TrimSuffix(key.text, ".0"))
	}
	return false
}
