package roster

import (
	"regexp"
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
)

const (
	classCode = `\d\d?(?:/\d\d?)? ?\pL+\d?`
	idNumber  = `#?(?:[A-Z]{1,3}-?|[a-z])?\d[\d-]*[A-Z]?`
)

var (
	bracketsPattern = regexp.MustCompile(`\s*[(\[]([^()\[\]]*)[)\]]`)
	// Each of these captures text that follows a name and is not part of it.
	trailingPatterns = []*regexp.Regexp{
		regexp.MustCompile(`(?i)[ ,–-]+((?:she|he|they)/\pL+(?:/\pL+)?)$`),
		regexp.MustCompile(`[ ,–-]*[ ,](` + classCode + `|(?i:year|yr|grade|class|room) ?\d\d?\pL?)$`),
		regexp.MustCompile(` [–-] (\p{Ll}.*)$`),
		regexp.MustCompile(` ?(\*+)$`),
		regexp.MustCompile(`,? ((?i:jn?r|sn?r)\.?|II|III|IV)(,|$)`),
	}
	// numberedNamePattern captures a leading number, a name and a trailing number, such as "12345" or "S-12345".
	numberedNamePattern = regexp.MustCompile(`^(?:(` + idNumber + `) [–-]? ?)?(\pL\D* \D*?[\pL.])(?: [–-]? ?(` + idNumber + `))?$`)
	// familyFirstHeadingPattern matches a normalized heading such as "Surname Forename" or "Name (Last, First)".
	familyFirstHeadingPattern = regexp.MustCompile(`(last|surname).*(first|forename)`)
	familyParticles           = strings.Fields("van von de del della der den di da dos du la le al el bin binti ibn te ten ter st mac o")
	classCodePattern          = regexp.MustCompile(`^` + classCode + `$`)
	// mojibakePattern matches damage by a wrong code page: the "?" that Excel's plain CSV writes for a
	// letter that it lacks, UTF-8 read as Windows-1252 ("Ã©"), and Mac or Cyrillic text read so.
	mojibakePattern = regexp.MustCompile(`[?¡-©«-³µ¶¸¹»-¿×÷€‚ƒ„†‡ˆ‰‹˜™›]|[ÃÂÄÅá][ª´·º]|\p{Ll}[ŽŸŒ]|\pL‘( |$)|[À-ÿ]{4}`)
)

// parsedName is a pupil's name without the text that was typed beside it.
type parsedName struct {
	given, family string
	// text is the whole name in the order written.
	text string
	// annotation is what was removed: a suffix, pronouns, a class, a number or anything in brackets.
	annotation string
}

func parseName(cell string) parsedName {
	text, annotation := cutBrackets(spreadsheet.CollapseWhitespace(cell))
	for _, pattern := range trailingPatterns {
		match := pattern.FindStringSubmatchIndex(text)
		if match == nil {
			continue
		}
		// Both names must remain: in "Coyle, JR" the suffix is the given name, and "Room 5B" is no name.
		if rest := text[:match[0]] + text[match[3]:]; len(strings.Fields(rest)) > 1 || strings.ContainsAny(text[match[2]:match[3]], "/0123456789") && !isClassHeading(text) {
			text, annotation = rest, strings.TrimSpace(annotation+" "+text[match[2]:match[3]])
		}
	}
	text, number := cutNumber(text)
	annotation = strings.TrimSpace(annotation + " " + number)
	given, family := splitName(text)
	return parsedName{given: given, family: family, text: text, annotation: annotation}
}

// cutNumber separates a name of two or more words from a number, such as an id, before or after it.
func cutNumber(text string) (name, number string) {
	match := numberedNamePattern.FindStringSubmatch(text)
	if match == nil || match[1]+match[3] == "" || spreadsheet.IsLabel(text) || isClassHeading(text) {
		return text, ""
	}
	return match[2], strings.TrimSpace(match[1] + " " + match[3])
}

// cutBrackets separates a name from any text in brackets.
func cutBrackets(text string) (name, annotation string) {
	if !strings.ContainsAny(text, "([") {
		return text, ""
	}
	var parts []string
	for _, match := range bracketsPattern.FindAllStringSubmatch(text, -1) {
		parts = append(parts, match[1])
	}
	return strings.TrimSpace(bracketsPattern.ReplaceAllString(text, "")), strings.Join(parts, " ")
}

// applyAnnotation takes the text beside a name as the class if it is one and the row has no other.
func (r *rosterReader) applyAnnotation(entry *rosterEntry, annotation string) {
	if len(entry.classes) == 0 && classCodePattern.MatchString(annotation) {
		entry.classes = []rosterClass{{title: annotation}}
	} else if annotation != "" {
		r.rowNotes.Add(entry.Location(), "text beside the name was not read", annotation)
	}
}

// setPreferredName replaces the given name, unless the cell is a placeholder such as "N/A".
func (p *Pupil) setPreferredName(cell string) {
	preferred, _ := cutBrackets(cell)
	if preferred = strings.TrimSuffix(preferred, " "+p.FamilyName); !isPlaceholder(preferred) && preferred != p.GivenName {
		p.LegalGivenName, p.GivenName = p.GivenName, preferred
	}
}

// splitName reads "Family, Given", "FAMILY Given" and "Given Family". In the last, the family name
// starts at a particle such as "van", or else is the last word.
func splitName(name string) (given, family string) {
	if family, given, ok := strings.Cut(name, ","); ok {
		return strings.TrimSpace(given), strings.TrimSpace(family)
	}
	words := strings.Fields(name)
	if len(words) < 2 {
		return name, ""
	}
	if end := countCapitalisedFamilyWords(words); end > 0 {
		return strings.Join(words[end:], " "), strings.Join(words[:end], " ")
	}
	start := 1 + slices.IndexFunc(words[1:], isFamilyParticle)
	if start == 0 {
		start = len(words) - 1
	}
	return strings.Join(words[:start], " "), strings.Join(words[start:], " ")
}

// splitFamilyFirstName reads "Family Given". The family name is the leading words in capitals, or
// else the first word with any particles before it.
func splitFamilyFirstName(name string) (given, family string) {
	words := strings.Fields(name)
	if len(words) < 2 {
		return name, ""
	}
	end := countCapitalisedFamilyWords(words)
	if end == 0 {
		for end = 1; end < len(words)-1 && isFamilyParticle(words[end-1]); end++ {
		}
	}
	return strings.Join(words[end:], " "), strings.Join(words[:end], " ")
}

// countCapitalisedFamilyWords returns how many leading words are in capitals, as in "VAN DAM Jo".
// It returns 0 if every word is, or if they are only initials.
func countCapitalisedFamilyWords(words []string) int {
	const maxInitials = 2 // as in "AJ Patel"
	count := slices.IndexFunc(words, func(word string) bool { return word != strings.ToUpper(word) || word == strings.ToLower(word) })
	if count <= 0 || len([]rune(spreadsheet.NormalizeForMatch(strings.Join(words[:count], "")))) <= maxInitials {
		return 0
	}
	return count
}

func isFamilyParticle(word string) bool {
	return slices.Contains(familyParticles, spreadsheet.NormalizeForMatch(word))
}

func hasMojibake(name string) bool { return mojibakePattern.MatchString(name) }
