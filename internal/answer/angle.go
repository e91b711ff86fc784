package answer

import "strings"

// anglePattern matches a normalised angle, and captures its number. The angle's name may precede it: "y = 50" or
// "∠abc = 50". Normalize turns the ordinal indicator into "o", and the ring above into a combining ring.
var anglePattern = compileLazily(`^(?:(?:angle |∠ ?|<)?[a-z]{1,3} ?= ?)?(?:about |~ ?|≈ ?)?(\d+(?:\.\d+)?) ?(?:°|\x{30a}|\^0|\^o|o|\*|degs?|degrees?)?\.?$`)

// normalizeAngle returns text as its number and a degree sign, if s reads angles and text is one. Any other text is
// returned unchanged, for Parse to explain.
func (s numberSyntax) normalizeAngle(text string) string {
	if !s.isAngle || len(text) > MaxLength {
		return text
	}
	if number := strings.TrimSuffix(text, "°"); number != "" && getLeadingDigits(number) == number {
		return number + "°"
	}
	if groups := anglePattern().FindStringSubmatch(Normalize(text)); groups != nil {
		return groups[1] + "°"
	}
	return text
}
