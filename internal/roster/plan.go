package roster

import (
	"cmp"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/importplan"
	"foothold/models"
)

// ImportOptions controls how a roster's rows are matched to classes and to stored pupils.
type ImportOptions struct {
	// ClassID is the class of the pupils whose rows name none, or of all pupils if OverridesRowClass is set.
	ClassID           int64
	OverridesRowClass bool
	// MoveByName matches a row to the only pupil of that name in another class. It is never the default: a different
	// pupil of the same name would inherit that pupil's history and guardians.
	MoveByName bool
	// RenameByID matches a row to the pupil with its id even if the given or family name differs. It is never the
	// default: a mistyped id would give one pupil another's history and guardians.
	RenameByID bool
	// isAddOnly leaves stored pupils as they are, for a partial list that has no preview.
	isAddOnly bool
}

// PlannedChange is the plan for one pupil of a roster.
type PlannedChange struct {
	Pupil
	Outcome importplan.Outcome
	// Details describe the edits, the reason for skipping the pupil, or a possible duplicate.
	Details []string
	// stored is the pupil as they will be saved. Its ClassID is 0 until a new class is created.
	stored            models.Pupil
	hasEditedFields   bool
	newSchoolEmail    string
	newGuardianEmails []string
	nameKeys          []string
	// isUnconfirmedRename means that ImportOptions.RenameByID would match this row.
	isUnconfirmedRename bool
}

// Plan lists the changes that importing a roster would make. It never removes a pupil.
type Plan struct {
	Changes    []PlannedChange
	NewClasses []models.Class
	// DuplicateNameCount counts added pupils whose name is also in another of the actor's classes.
	DuplicateNameCount int
	// UnconfirmedRenameCount counts the rows that are skipped until ImportOptions.RenameByID is set.
	UnconfirmedRenameCount int
}

// CountOutcomes counts the pupils by outcome.
func (p Plan) CountOutcomes() (counts importplan.Counts) {
	for _, change := range p.Changes {
		counts[change.Outcome]++
	}
	return counts
}

// BuildPlan computes the plan for importing pupils. It writes nothing.
func BuildPlan(tx *models.Tx, actor models.Actor, pupils []Pupil, options ImportOptions) (Plan, error) {
	school, err := loadSchoolIndex(tx, actor)
	if err != nil {
		return Plan{}, err
	}
	fallback, isTaught := school.taughtClassesByID[options.ClassID]
	if (options.ClassID != 0 || options.OverridesRowClass) && (!isTaught || fallback.Archived) {
		return Plan{}, apperror.Invalid("class", "Choose one of your classes.")
	}
	if isTaught {
		school.openClassesByName[models.NormalizeClassName(fallback.Name)] = fallback
	}
	plan := Plan{Changes: make([]PlannedChange, len(pupils))}
	for i, pupil := range pupils {
		if options.OverridesRowClass || pupil.ClassName == "" {
			pupil.ClassName = fallback.Name
		}
		plan.Changes[i].Pupil = pupil
	}
	if err := school.matchPupils(plan.Changes, options); err != nil {
		return Plan{}, err
	}
	for i := range plan.Changes {
		if err := plan.planChange(&plan.Changes[i], school, options.isAddOnly); err != nil {
			return Plan{}, err
		}
	}
	plan.planNewClasses()
	err = plan.planSchoolEmails(tx, options.isAddOnly)
	return plan, err
}

func (p *Plan) planChange(change *PlannedChange, school *schoolIndex, isAddOnly bool) error {
	class, exists := school.openClassesByName[models.NormalizeClassName(change.ClassName)]
	_, teachesTarget := school.taughtClassesByID[class.ID]
	current, teachesPupil := school.taughtClassesByID[change.stored.ClassID]
	isStored := change.stored.ID != 0
	staysInClass := teachesPupil && (change.ClassName == "" || models.NormalizeClassName(change.ClassName) == models.NormalizeClassName(current.Name) && !current.Archived)
	switch {
	case change.isUnconfirmedRename:
		p.UnconfirmedRenameCount++
	case change.Outcome == importplan.Skipped:
	case isStored && !teachesPupil:
		change.markSkipped("is in a class that you do not teach; ask their teacher to move them")
	case change.stored.Archived:
		change.markSkipped("is archived as a leaver; restore them from their class if they are back")
	case isAddOnly && staysInClass:
		change.Outcome = importplan.Unchanged
	case isAddOnly && isStored:
		change.markSkipped("is already in " + current.Name + "; move them from there")
	case staysInClass:
		change.ClassName = current.Name
		change.planUpdate(current, school)
	case exists && !teachesTarget:
		change.markSkipped("you do not teach " + class.Name)
	case change.ClassName == "":
		return apperror.Invalid("class", "%s names no class for %s. Choose a class for pupils who have none.", change.Location().FormatCapitalized(), change.Name())
	case isStored:
		change.recordEdit(true, "moves from "+current.Name+", with their history")
		change.planUpdate(class, school)
	default:
		change.Year = cmp.Or(change.Year, class.Year)
		change.stored = models.Pupil{ClassID: class.ID, GivenName: change.GivenName, FamilyName: change.FamilyName, Year: change.Year, ExternalID: change.SchoolID}
		change.newGuardianEmails = change.GuardianEmails
		p.notePossibleDuplicate(change, school, isAddOnly)
	}
	return nil
}

// notePossibleDuplicate names a stored pupil who may be the one that change adds.
func (p *Plan) notePossibleDuplicate(change *PlannedChange, school *schoolIndex, isAddOnly bool) {
	if others := school.listUnmatched(change, false); len(others) > 0 {
		change.Details = []string{"a pupil of this name is also in " + school.taughtClassesByID[others[0].ClassID].Name}
		p.DuplicateNameCount++
	} else if leavers := school.listUnmatched(change, true); len(leavers) > 0 {
		change.Details = []string{"a leaver of this name is archived in " + school.taughtClassesByID[leavers[0].ClassID].Name}
	} else if relative, found := school.findUnlistedRelative(change, change.stored.ClassID); found && !isAddOnly {
		change.Details = []string{relative.Name() + " is in this class but not on this list; if they are the same child, correct the name or id first"}
	}
}

func (c *PlannedChange) markSkipped(reason string) {
	c.Outcome, c.Details = importplan.Skipped, []string{reason}
}

func (c *PlannedChange) recordEdit(isEdited bool, detail string) bool {
	if isEdited {
		c.hasEditedFields, c.Details = true, append(c.Details, detail)
	}
	return isEdited
}

// planUpdate copies the row's values to the stored pupil, and sets Outcome. An empty value keeps the stored one.
func (c *PlannedChange) planUpdate(class models.Class, school *schoolIndex) {
	stored := &c.stored
	stored.ClassID = class.ID
	family := cmp.Or(c.FamilyName, stored.FamilyName)
	storedKey := buildNameKey(stored.FullName())
	if c.recordEdit(c.nameKeys[0] != storedKey && buildNameKey(c.GivenName+" "+family) != storedKey, "was called "+stored.FullName()) {
		stored.GivenName, stored.FamilyName = c.GivenName, family
	}
	if c.recordEdit(c.Year != 0 && c.Year != stored.Year, "new year level") {
		stored.Year = c.Year
	}
	if c.recordEdit(c.SchoolID != "" && stored.ExternalID == "", "gains the school's id") {
		stored.ExternalID = c.SchoolID
	}
	for _, email := range c.GuardianEmails {
		contact := models.GuardianContact{PupilID: stored.ID, Email: email}
		switch {
		case school.isRevokedContact[contact]:
			c.Details = append(c.Details, email+" had their access revoked, and is left out")
		case !school.isStoredContact[contact]:
			c.newGuardianEmails, c.Details = append(c.newGuardianEmails, email), append(c.Details, "new parent email")
		}
	}
	c.Outcome, c.Details = importplan.Unchanged, slices.Compact(c.Details)
	if c.hasEditedFields || len(c.newGuardianEmails) > 0 {
		c.Outcome = importplan.Changed
	}
}

// planNewClasses fills NewClasses, giving each its pupils' year level if they share one.
func (p *Plan) planNewClasses() {
	indexByName := map[string]int{}
	for _, change := range p.Changes {
		if change.Outcome == importplan.Skipped || change.stored.ClassID != 0 {
			continue
		}
		index, isSeen := indexByName[models.NormalizeClassName(change.ClassName)]
		if !isSeen {
			indexByName[models.NormalizeClassName(change.ClassName)] = len(p.NewClasses)
			p.NewClasses = append(p.NewClasses, models.Class{Name: change.ClassName, Year: change.Year})
		} else if p.NewClasses[index].Year != change.Year {
			p.NewClasses[index].Year = 0
		}
	}
}
