package lti

import (
	"cmp"

	"foothold/internal/lms"
	"foothold/models"
	"foothold/views/ui"
)

// maxListedPupilCount bounds the options of each row, so that the page does not grow with the square of the class.
const maxListedPupilCount = 60

var matchHints = map[lms.Match]string{
	lms.MatchElsewhere: "Already in Foothold, but archived or in another class.",
	lms.MatchSchoolID:  "Has the school id and the first name of a pupil here.",
	lms.MatchName:      "Has the same name as a pupil here.",
	lms.MatchPossible:  "May already be in Foothold: a pupil in this or another class has that name or school id.",
	lms.MatchUnknown:   "Matches nobody, but may be a pupil here under another name.",
}

// buildChoiceField returns the field of row. Its default links only by school id, and adds only a child who is certainly
// new and has not been left out before.
func buildChoiceField(row lms.RosterRow, isSettled bool) ui.Field {
	field := ui.Field{Name: lms.FormatChoiceField(row.Key), Label: row.BuildPupil().FullName(), Hint: matchHints[row.Match], IsOptional: true}
	switch {
	case row.Match == lms.MatchElsewhere && row.Pupil.ID == 0:
		field.Hint = "Already in a class that you don’t teach. An admin can bring them here, on this page."
	case isSettled:
		field.Hint = cmp.Or(field.Hint, "Was left out or removed earlier.")
	case row.Match == lms.MatchSchoolID:
		field.Value = string(lms.FormatLinkChoice(row.Pupil))
	case row.Match == lms.MatchNone:
		field.Value = string(lms.ChoiceAdd)
	}
	if row.SchoolID != "" {
		field.Label += ", id " + row.SchoolID
	}
	return field
}

func listChoiceOptions(row lms.RosterRow, unlinkedPupils []models.Pupil) []ui.Option {
	options := []ui.Option{{Value: string(lms.ChoiceSkip), Label: "Leave for now"}}
	addPupil := func(pupil models.Pupil, group string) {
		options = append(options, ui.Option{Value: string(lms.FormatLinkChoice(pupil)), Label: "Same child as " + pupil.Name(), Group: group})
	}
	switch {
	case row.Match == lms.MatchElsewhere && row.Pupil.ID == 0:
		return options
	case row.Match == lms.MatchElsewhere:
		return append(options, ui.Option{Value: string(lms.ChoiceTransfer), Label: "Bring " + row.Pupil.Name() + " into this class"})
	case row.Pupil.ID != 0:
		addPupil(row.Pupil, "")
	}
	options = append(options, ui.Option{Value: string(lms.ChoiceAdd), Label: "Add as a new pupil"})
	for _, pupil := range unlinkedPupils {
		if pupil.ID != row.Pupil.ID && (len(unlinkedPupils) <= maxListedPupilCount || pupil.HasFirstName(row.GivenName)) {
			addPupil(pupil, "Pupils who are not linked")
		}
	}
	return options
}

// listUndecidedRows lists the rows that get a field.
func listUndecidedRows(plan lms.RosterPlan) (rows []lms.RosterRow) {
	for _, row := range plan.Rows {
		if row.Match != lms.MatchLinked && row.Match != lms.MatchUnnamed {
			rows = append(rows, row)
		}
	}
	return rows
}
