package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

// The reasons for which a row of a roster is not read.
const (
	notPupilReason = "a heading, total or footer, not a pupil"
	adultReason    = "staff or other adults"
	leaverReason   = "marked as having left, or disabled"
)

var (
	classHeadingPattern = regexp.MustCompile(`(?i)^(\d\d?([/-]\d\d?)? ?\pL+( \pL+)?|(class|year|yr|grade|room|form|group|section|period|term|page) ?\d.*|class[ :].+)$`)
	numericDatePattern  = regexp.MustCompile(`\d[-/.]\d+[-/.]\d`)
)

// isClassHeading matches "5 Gum", "Year 5" and "Page 1 of 2".
func isClassHeading(text string) bool { return classHeadingPattern.MatchString(text) }

// isTestAccount matches the account that Canvas adds to every gradebook.
func isTestAccount(name string) bool { return spreadsheet.NormalizeForMatch(name) == "teststudent" }

func isAdultRole(role string) bool {
	return spreadsheet.HasWord(role, "coach", "admin", "administrator", "teacher", "editingteacher", "aide", "guardian", "parent", "relative", "proctor", "staff",
		"instructor", "ta", "tutor", "observer", "designer", "manager", "coursecreator", "principal", "faculty", "employee", "volunteer", "owner", "educator")
}

// findAnnotationSkipReason returns the reason that the text beside a name gives to leave its row out, or "".
// "Class teacher" and "left in May" are reasons; "TA support" and "left-handed" describe a pupil.
func findAnnotationSkipReason(annotation string) string {
	switch words := strings.Fields(annotation); {
	case len(words) > 0 && isAdultRole(words[len(words)-1]):
		return adultReason
	case hasLeft(annotation) && !spreadsheet.HasWord(annotation, "hand", "handed", "hander", "ear", "eye"):
		return leaverReason
	}
	return ""
}

func hasLeft(status string) bool {
	switch spreadsheet.NormalizeForMatch(status) {
	case "offroll", "notenrolled", "notcurrent", "notactive", "past", "transferred", "transferredout", "movedaway", "nolongerenrolled", "exstudent", "expupil", "inac":
		return true
	}
	return spreadsheet.HasWord(status, "tobedeleted", "inactive", "left", "withdrawn", "leaver", "exited", "departed", "graduated", "alumni", "former",
		"archived", "deleted", "deactivated", "suspended", "dropped", "unenrolled", "withdrew", "disabled", "cancelled", "canceled", "expelled", "deceased")
}

// isCurrentStatus reports whether a status is empty or is known to mean that the pupil is enrolled.
func isCurrentStatus(status string) bool {
	return isPlaceholder(status) || isTrue(status) || spreadsheet.HasOnlyWords(status, strings.Fields("a active actv current currently enrolled on roll attending new"))
}

func isTrue(text string) bool {
	return slices.Contains([]string{"true", "yes", "y", "1", "x"}, strings.ToLower(text))
}

func isFalse(text string) bool {
	return slices.Contains([]string{"false", "no", "n", "0"}, strings.ToLower(text))
}

// isPlaceholder reports whether a cell is empty or stands for "no value". "Na" and "Nil" are names.
func isPlaceholder(text string) bool {
	switch spreadsheet.NormalizeForMatch(text) {
	case "", "0", "none", "null", "no", "same", "asabove", "sameasabove", "sameasfirstname", "sameasgivenname", "unknown", "tba", "tbc", "tbd", "notapplicable", "notspecified", "notprovided", "notset", "blank", "unassigned", "nogroups":
		return true
	case "na", "nil", "nan":
		return text != "Na" && text != "Nil" && text != "Nan"
	}
	return false
}

// isPastDate reports whether the cell holds a date that is today or earlier. Text that is no date gives
// false. The error means that the order of day and month is ambiguous and would change the result.
func (r *rosterReader) isPastDate(table *spreadsheet.Table, column int) (bool, error) {
	text := table.Text(column)
	if !strings.ContainsAny(text, "123456789") {
		return false, nil
	}
	if numericDatePattern.MatchString(text) {
		text, _, _ = strings.Cut(strings.Replace(text, "T", " ", 1), " ")
	}
	text = strings.NewReplacer("-", "/", ".", "/", ", ", "/", " ", "/").Replace(text)
	var results []bool
	for _, layout := range []string{"2006/1/2", "20060102", "2/1/2006", "1/2/2006", "2/1/06", "1/2/06", "2/Jan/2006", "2/Jan/06", "2/January/2006",
		"Jan/2/2006", "January/2/2006"} {
		// Exports write a date such as 1900-01-01 for "none".
		if date, err := time.ParseInLocation(layout, text, r.now.Location()); err == nil && date.Year() > 1970 {
			results = append(results, !date.After(r.now))
		}
	}
	if slices.Contains(results, true) && slices.Contains(results, false) {
		return false, table.Errorf("the %s %s could be past or future, depending on whether the day or the month is first; write it as YYYY-MM-DD",
			table.Heading(column), spreadsheet.Quote(table.Text(column)))
	}
	return slices.Contains(results, true), nil
}

func (r *rosterReader) readYear(location spreadsheet.Location, text string) int {
	year, ok := spreadsheet.ParseYearLevel(text)
	if !ok && text != "" {
		r.rowNotes.Add(location, "not one year level from 1 to "+strconv.Itoa(models.MaxYear)+", so the year is left empty", text)
	}
	return year
}
