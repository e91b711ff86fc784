package roster

import (
	"regexp"
	"strings"
)

var (
	// adultTitlePattern omits "MS" and "DR", which may be a pupil's initials.
	adultTitlePattern = regexp.MustCompile(`^((?i:mr|mrs|mx|prof|professor)|[Mm]s|[Dd]r)([. ]|$)`)
	// ambiguousTitlePattern matches the titles that a pupil may also have, or that may be a name or initials.
	ambiguousTitlePattern = regexp.MustCompile(`(?i)^(miss|master|mstr|sir|madam|mme|mlle|ms|dr|rev|fr|sister|coach)([. ]|$)`)
	// sumLabelPattern matches a footer that is also a given name.
	sumLabelPattern = regexp.MustCompile(`(?i)^sum( of .*|[ \d.=]*)$`)
)

// findNameSkipReason returns the reason that a name is not a pupil's, or "".
// An id or a parent's email (hasDetails) outweighs a name that is only ambiguous.
func (r *rosterReader) findNameSkipReason(pupil Pupil, hasDetails, hasClass bool) string {
	switch {
	case adultTitlePattern.MatchString(pupil.GivenName), adultTitlePattern.MatchString(pupil.FamilyName):
		return adultReason
	case !hasDetails && strings.EqualFold(pupil.GivenName, "Miss"):
		return adultReason
	case !hasDetails && !hasClass && r.hasFamilyNames && sumLabelPattern.MatchString(pupil.Name()):
		return notPupilReason
	}
	return ""
}

// noteSuspectNames names the pupils who may be an adult or a footer, or whose name may include an id.
func (r *rosterReader) noteSuspectNames() {
	for _, entry := range r.entries {
		switch name := entry.Name(); {
		case ambiguousTitlePattern.MatchString(entry.GivenName), strings.EqualFold(entry.FamilyName, "Miss"), sumLabelPattern.MatchString(name):
			r.rowNotes.Add(entry.Location(), "read as a pupil, but the name may be a title or a total", name)
		case strings.ContainsAny(name, "0123456789"):
			r.rowNotes.Add(entry.Location(), "a number was read as part of the name", name)
		}
	}
}
