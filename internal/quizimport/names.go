package quizimport

import (
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

// nameIndex finds pupils by the ways in which a teacher writes their names. It has a map for each of listNameForms.
type nameIndex []map[string][]models.Pupil

// listNameForms returns the ways to write the name of pupil, the most specific first.
func listNameForms(pupil models.Pupil) []string {
	initial, _ := utf8.DecodeRuneInString(pupil.FamilyName)
	return []string{
		pupil.Name(), pupil.FullName(), pupil.FamilyName + pupil.GivenName, pupil.ExternalID, pupil.GivenName + string(initial), pupil.ShortName(), pupil.GivenName,
	}
}

// normalizeName ignores case, accents, spaces and punctuation.
func normalizeName(name string) string { return spreadsheet.NormalizeForMatch(norm.NFD.String(name)) }

func newNameIndex(pupils []models.Pupil) nameIndex {
	index := make(nameIndex, len(listNameForms(models.Pupil{})))
	for form := range index {
		index[form] = map[string][]models.Pupil{}
	}
	for _, pupil := range pupils {
		for form, name := range listNameForms(pupil) {
			if key := normalizeName(name); key != "" {
				index[form][key] = append(index[form][key], pupil)
			}
		}
	}
	return index
}

// listCandidates returns the pupils who have name in any form. "Sam Lee" is therefore ambiguous in a class that also has a
// "Sam Lee (2)", unless isLabelled says that the file uses such labels.
func (index nameIndex) listCandidates(name string, isLabelled bool) (candidates []models.Pupil) {
	key := normalizeName(name)
	if exact := index[0][key]; isLabelled && len(exact) > 0 {
		return exact
	}
	for _, pupilsByName := range index {
		for _, pupil := range pupilsByName[key] {
			if !slices.ContainsFunc(candidates, func(other models.Pupil) bool { return other.ID == pupil.ID }) {
				candidates = append(candidates, pupil)
			}
		}
	}
	return candidates
}

// isLabelledName reports whether name is that of a pupil with a namesake label, including the label.
func (index nameIndex) isLabelledName(name string) bool {
	return slices.ContainsFunc(index[0][normalizeName(name)], func(pupil models.Pupil) bool { return pupil.Label != "" })
}
