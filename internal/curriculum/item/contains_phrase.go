package item

import (
	"strings"

	"foothold/internal/answer"
)

// ContainsPhrase reports whether a sentence holds a number or phrase as written, and not as part of a longer one.
func ContainsPhrase(sentence, phrase string) bool {
	for first := range answer.FindNumbers(phrase) {
		if first != phrase {
			break
		}
		for number := range answer.FindNumbers(sentence) {
			if number == phrase {
				return true
			}
		}
		return false
	}
	sentence, phrase = strings.ToLower(sentence), strings.ToLower(phrase)
	for offset := 0; phrase != ""; {
		index := strings.Index(sentence[offset:], phrase)
		if index < 0 {
			break
		}
		start, end := offset+index, offset+index+len(phrase)
		if (start == 0 || !isWordByte(sentence[start-1])) && (end == len(sentence) || !isWordByte(sentence[end])) {
			return true
		}
		offset = start + 1
	}
	return false
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isWordByte(c byte) bool { return isDigit(c) || (c >= 'a' && c <= 'z') }
