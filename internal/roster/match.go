package roster

import (
	"cmp"
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/importplan"
	"foothold/internal/spreadsheet"
	"foothold/models"
)

// schoolIndex holds the classes, pupils and guardian contacts that an import matches against. It is loaded in a fixed
// number of queries.
type schoolIndex struct {
	taughtClassesByID map[int64]models.Class
	// openClassesByName covers the whole school, so that a teacher never duplicates a colleague's class.
	openClassesByName map[string]models.Class
	// pupilsBySchoolID covers the whole school, for the same reason; pupilsByName has only pupils whom the actor
	// teaches.
	pupilsBySchoolID                  map[string]models.Pupil
	pupilsByName                      map[string][]models.Pupil
	pupilsByFamily                    map[classAndFamily][]models.Pupil
	isMatched                         map[int64]bool
	isStoredContact, isRevokedContact map[models.GuardianContact]bool
}

type classAndFamily struct {
	classID int64
	family  string
}

// buildNameKey reduces a name to a form that ignores case, punctuation, suffixes and text in brackets.
func buildNameKey(name string) string { return spreadsheet.NormalizeForMatch(parseName(name).text) }

// listNameKeys returns the key of the pupil's name, then that of their legal name if it differs.
func (p Pupil) listNameKeys() []string {
	keys := []string{buildNameKey(p.Name())}
	if p.LegalGivenName != "" {
		keys = append(keys, buildNameKey(p.LegalGivenName+" "+p.FamilyName))
	}
	return slices.Compact(keys)
}

func loadSchoolIndex(tx *models.Tx, actor models.Actor) (*schoolIndex, error) {
	taughtClasses, errTaught := tx.ListClasses(actor)
	openClasses, errOpen := tx.ListOpenClasses()
	pupils, errPupils := tx.ListPupils(models.NewOperatorActor(), models.IsTeacher)
	storedContacts, errStored := tx.ListGuardianContacts(actor)
	revokedContacts, errRevoked := tx.ListRevokedGuardianContacts()
	if err := errors.Join(errTaught, errOpen, errPupils, errStored, errRevoked); err != nil {
		return nil, err
	}
	school := &schoolIndex{
		taughtClassesByID: map[int64]models.Class{}, openClassesByName: map[string]models.Class{}, pupilsBySchoolID: map[string]models.Pupil{},
		pupilsByName: map[string][]models.Pupil{}, pupilsByFamily: map[classAndFamily][]models.Pupil{},
		isMatched: map[int64]bool{}, isStoredContact: newContactSet(storedContacts), isRevokedContact: newContactSet(revokedContacts),
	}
	for _, class := range slices.Concat(openClasses, taughtClasses) {
		if !class.Archived {
			school.openClassesByName[models.NormalizeClassName(class.Name)] = class
		}
	}
	for _, class := range taughtClasses {
		school.taughtClassesByID[class.ID] = class
	}
	// Pupils with the same name are matched to their rows in order of creation.
	slices.SortFunc(pupils, func(a, b models.Pupil) int { return cmp.Compare(a.ID, b.ID) })
	for _, pupil := range pupils {
		if pupil.ExternalID != "" {
			school.pupilsBySchoolID[pupil.ExternalID] = pupil
		}
		if _, isTaught := school.taughtClassesByID[pupil.ClassID]; isTaught {
			name, family := buildNameKey(pupil.FullName()), classAndFamily{pupil.ClassID, spreadsheet.NormalizeForMatch(pupil.FamilyName)}
			school.pupilsByName[name], school.pupilsByFamily[family] = append(school.pupilsByName[name], pupil), append(school.pupilsByFamily[family], pupil)
		}
	}
	return school, nil
}

func newContactSet(contacts []models.GuardianContact) map[models.GuardianContact]bool {
	set := make(map[models.GuardianContact]bool, len(contacts))
	for _, contact := range contacts {
		set[contact] = true
	}
	return set
}

// matchPupils sets the stored pupil of each of changes, trying the strongest evidence first.
func (s *schoolIndex) matchPupils(changes []PlannedChange, options ImportOptions) error {
	rowCountByName := map[string]int{}
	for i := range changes {
		changes[i].nameKeys = changes[i].listNameKeys()
		rowCountByName[changes[i].nameKeys[0]]++
	}
	for i := range changes {
		if err := s.matchByID(&changes[i], rowCountByName, options.RenameByID); err != nil {
			return err
		}
	}
	s.matchByName(changes, func(change *PlannedChange, pupil models.Pupil) bool {
		return s.sharesGuardian(change, pupil) && s.isInClass(change, pupil)
	})
	s.matchByName(changes, func(change *PlannedChange, pupil models.Pupil) bool {
		return s.isInClass(change, pupil) && !pupil.Archived
	})
	s.matchByName(changes, s.isInClass)
	if options.MoveByName {
		s.matchByName(changes, func(change *PlannedChange, pupil models.Pupil) bool {
			return !pupil.Archived && rowCountByName[change.nameKeys[0]] == 1 && len(s.listUnmatched(change, false)) == 1
		})
	}
	return nil
}

func (s *schoolIndex) isInClass(change *PlannedChange, pupil models.Pupil) bool {
	class := s.taughtClassesByID[pupil.ClassID]
	return !class.Archived && (change.ClassName == "" || models.NormalizeClassName(class.Name) == models.NormalizeClassName(change.ClassName))
}

// matchByID matches change to the pupil who has its SchoolID if their names agree. If either the given or the family
// name differs, the id may be a sibling's, so the match needs renameByID and no evidence of a second pupil.
func (s *schoolIndex) matchByID(change *PlannedChange, rowCountByName map[string]int, renameByID bool) error {
	idOwner, found := s.pupilsBySchoolID[change.SchoolID]
	if !found {
		return nil
	}
	idOwnerKey := buildNameKey(idOwner.FullName())
	ownerGiven := spreadsheet.NormalizeForMatch(idOwner.GivenName)
	isSameGiven := spreadsheet.NormalizeForMatch(change.GivenName) == ownerGiven || spreadsheet.NormalizeForMatch(change.LegalGivenName) == ownerGiven
	isSameFamily := change.FamilyName != "" && spreadsheet.NormalizeForMatch(change.FamilyName) == spreadsheet.NormalizeForMatch(idOwner.FamilyName)
	_, isTaught := s.taughtClassesByID[idOwner.ClassID]
	switch {
	case isTaught && s.hasGuardianOfSameNamePupil(change, idOwner):
		change.markSkipped("has the id " + spreadsheet.Quote(change.SchoolID) + " of one pupil, and the parent email of another with the same name; check the id")
		return nil
	case slices.Contains(change.nameKeys, idOwnerKey), isSameGiven && (change.FamilyName == "" || idOwner.FamilyName == ""):
	case !isSameGiven && !isSameFamily:
		return apperror.Invalid("", "%s gives %s the id %s, which belongs to a pupil with another name. Correct the id, or leave the id column out.",
			change.Location().FormatCapitalized(), change.Name(), spreadsheet.Quote(change.SchoolID))
	case !isTaught:
		change.markSkipped("has the id " + spreadsheet.Quote(change.SchoolID) + ", which belongs to a pupil with another name in a class that you do not teach")
		return nil
	default:
		areDifferentPupils := rowCountByName[idOwnerKey] > 0 || slices.ContainsFunc(s.pupilsByName[change.nameKeys[0]], func(other models.Pupil) bool { return s.isInClass(change, other) })
		if areDifferentPupils || !renameByID {
			change.markSkipped("has the id " + spreadsheet.Quote(change.SchoolID) + ", which belongs to " + idOwner.Name() + "; check the id")
			change.isUnconfirmedRename = !areDifferentPupils
			return nil
		}
	}
	change.stored, s.isMatched[idOwner.ID] = idOwner, true
	return nil
}

// hasGuardianOfSameNamePupil reports whether the guardians of change are not idOwner's, but are those of another
// current pupil of the same name. Equal names are then no evidence that the id is correct.
func (s *schoolIndex) hasGuardianOfSameNamePupil(change *PlannedChange, idOwner models.Pupil) bool {
	return !s.sharesGuardian(change, idOwner) && slices.ContainsFunc(s.pupilsByName[change.nameKeys[0]], func(other models.Pupil) bool {
		return !other.Archived && s.sharesGuardian(change, other)
	})
}

// matchByName tries each row's name and then its legal name before the next row, so that pupils with the same name keep
// their order when one of them gains a preferred name.
func (s *schoolIndex) matchByName(changes []PlannedChange, isMatch func(*PlannedChange, models.Pupil) bool) {
	for i := range changes {
		change := &changes[i]
		for _, key := range change.nameKeys {
			if change.stored.ID != 0 || change.Outcome == importplan.Skipped {
				break
			}
			if index := slices.IndexFunc(s.pupilsByName[key], func(pupil models.Pupil) bool { return s.canMatch(pupil, change.SchoolID) && isMatch(change, pupil) }); index >= 0 {
				change.stored = s.pupilsByName[key][index]
				s.isMatched[change.stored.ID] = true
			}
		}
	}
}

// canMatch is false if pupil is matched to another row, or if pupil and the row both have an id, which must differ.
func (s *schoolIndex) canMatch(pupil models.Pupil, schoolID string) bool {
	return !s.isMatched[pupil.ID] && (schoolID == "" || pupil.ExternalID == "")
}

// listUnmatched lists the pupils with the name of change who match no row: the archived ones if isArchived, or else the
// current ones.
func (s *schoolIndex) listUnmatched(change *PlannedChange, isArchived bool) (unmatched []models.Pupil) {
	for _, key := range change.nameKeys {
		for _, pupil := range s.pupilsByName[key] {
			if pupil.Archived == isArchived && s.canMatch(pupil, change.SchoolID) {
				unmatched = append(unmatched, pupil)
			}
		}
	}
	return unmatched
}

// findUnlistedRelative finds a current pupil of the class who has the row's family name and is on no row.
func (s *schoolIndex) findUnlistedRelative(change *PlannedChange, classID int64) (models.Pupil, bool) {
	for _, pupil := range s.pupilsByFamily[classAndFamily{classID, spreadsheet.NormalizeForMatch(change.FamilyName)}] {
		if change.FamilyName != "" && !pupil.Archived && !s.isMatched[pupil.ID] {
			return pupil, true
		}
	}
	return models.Pupil{}, false
}

func (s *schoolIndex) sharesGuardian(change *PlannedChange, pupil models.Pupil) bool {
	return slices.ContainsFunc(change.GuardianEmails, func(email string) bool {
		return s.isStoredContact[models.GuardianContact{PupilID: pupil.ID, Email: email}]
	})
}
