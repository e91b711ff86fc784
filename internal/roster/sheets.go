package roster

import (
	"slices"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

// tableEntry is a row of a table, buffered until its whole sheet has been read.
type tableEntry struct {
	*rosterEntry
	role string
	// isContinuation means that the name cell is merged with the one above.
	isContinuation bool
}

var pupilRoles = []string{"student", "pupil", "learner"}

// removeNonPupilRoles removes the rows with any other role, if the sheet marks its pupils with a role.
func (r *rosterReader) removeNonPupilRoles(entries []tableEntry) []tableEntry {
	if !slices.ContainsFunc(entries, func(entry tableEntry) bool {
		return slices.Contains(pupilRoles, spreadsheet.NormalizeForMatch(entry.role))
	}) {
		return entries
	}
	return slices.DeleteFunc(entries, func(entry tableEntry) bool {
		isOther := !isPlaceholder(entry.role) && !spreadsheet.HasWord(entry.role, pupilRoles...)
		if isOther {
			r.rowNotes.SkipRow(entry.Location(), "the role is not a pupil's", entry.Name())
		}
		return isOther
	})
}

// addSheet adds the rows of one sheet.
func (r *rosterReader) addSheet(entries []tableEntry) error {
	earlierByName := r.indexRepeatedPupils(entries)
	var previous *rosterEntry
	for _, entry := range entries {
		key := spreadsheet.NormalizeForMatch(entry.Name())
		index := slices.IndexFunc(earlierByName[key], entry.isCompatibleWith)
		switch {
		case entry.isContinuation && previous != nil && previous.Name() == entry.Name() && entry.SchoolID == "":
			r.mergeEntries(previous, entry.rosterEntry)
		case index >= 0 && r.entriesByID[entry.SchoolID] == nil:
			previous = earlierByName[key][index]
			earlierByName[key] = slices.Delete(earlierByName[key], index, index+1)
			r.mergeEntries(previous, entry.rosterEntry)
			r.rowNotes.Add(entry.Location(), "also on an earlier sheet, and counted once", entry.Name())
		default:
			if err := r.addEntry(entry.rosterEntry); err != nil {
				return err
			}
			previous = entry.rosterEntry
		}
	}
	return nil
}

// indexRepeatedPupils returns the pupils of earlier sheets by name, if entries mostly repeats them, as a class's sheet
// does beside the whole school's. Otherwise a shared name is a different pupil.
func (r *rosterReader) indexRepeatedPupils(entries []tableEntry) map[string][]*rosterEntry {
	byName := map[string][]*rosterEntry{}
	for _, earlier := range r.entries {
		key := spreadsheet.NormalizeForMatch(earlier.Name())
		byName[key] = append(byName[key], earlier)
	}
	repeatedCount := 0
	for _, entry := range entries {
		repeatedCount += min(1, len(byName[spreadsheet.NormalizeForMatch(entry.Name())]))
	}
	if 2*repeatedCount <= min(len(entries), len(r.entries)) {
		return nil
	}
	return byName
}

// isCompatibleWith is false if an id or a class column shows that e and other are different pupils.
func (e *rosterEntry) isCompatibleWith(other *rosterEntry) bool {
	if e.SchoolID != "" && other.SchoolID != "" {
		return e.SchoolID == other.SchoolID
	}
	if len(e.classes) == 0 || len(other.classes) == 0 || e.classes[0].isSheetName || other.classes[0].isSheetName {
		return true
	}
	return models.NormalizeClassName(e.classes[0].title) == models.NormalizeClassName(other.classes[0].title)
}
