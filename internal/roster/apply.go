package roster

import (
	"fmt"
	"strings"

	"foothold/internal/english"
	"foothold/internal/importplan"
	"foothold/models"
)

// Apply imports pupils and returns the applied plan.
func Apply(tx *models.Tx, actor models.Actor, pupils []Pupil, options ImportOptions) (Plan, error) {
	if err := tx.LockRoster(); err != nil {
		return Plan{}, err
	}
	plan, err := BuildPlan(tx, actor, pupils, options)
	if err != nil || !plan.CountOutcomes().HasChanges() {
		return plan, err
	}
	for _, apply := range []func(*models.Tx, models.Actor) error{plan.createClasses, plan.addPupils, plan.updatePupils} {
		if err := apply(tx, actor); err != nil {
			return Plan{}, err
		}
	}
	return plan, tx.RecordAudit(actor, "Imported a roster: %s", plan.CountOutcomes().FormatApplied())
}

// AddNewPupils adds to class those of pupils who are not stored yet, and changes no stored pupil.
func AddNewPupils(tx *models.Tx, actor models.Actor, pupils []Pupil, class models.Class) (Plan, error) {
	if err := tx.LockRoster(); err != nil {
		return Plan{}, err
	}
	plan, err := BuildPlan(tx, actor, pupils, ImportOptions{ClassID: class.ID, OverridesRowClass: true, isAddOnly: true})
	if err == nil {
		err = plan.addPupils(tx, actor)
	}
	if err == nil {
		err = plan.updatePupils(tx, actor) // stores the new pupils' school and guardian emails
	}
	addedCount := plan.CountOutcomes()[importplan.Added]
	if err != nil || addedCount == 0 {
		return plan, err
	}
	return plan, tx.RecordAudit(actor, "Added %s to %s", english.FormatCount(addedCount, "child|children"), class.Name)
}

// ListDetails returns a sentence for each change that has Details.
func (p Plan) ListDetails() (sentences []string) {
	for _, change := range p.Changes {
		if len(change.Details) > 0 {
			sentences = append(sentences, fmt.Sprintf("%s: %s: %s.", change.Location().FormatCapitalized(), change.Name(), strings.Join(change.Details, "; ")))
		}
	}
	return sentences
}

// FindSingleClassID returns the class that all pupils of an applied plan are in, or 0.
func (p Plan) FindSingleClassID() (id int64) {
	for _, change := range p.Changes {
		if change.Outcome == importplan.Skipped {
			continue
		}
		if id != 0 && id != change.stored.ClassID {
			return 0
		}
		id = change.stored.ClassID
	}
	return id
}

// createClasses assigns actor to the new classes only if actor is a teacher, since an admin imports for others.
func (p Plan) createClasses(tx *models.Tx, actor models.Actor) error {
	var teacherIDs []int64
	if actor.Role == models.RoleTeacher {
		teacherIDs = append(teacherIDs, actor.UserID)
	}
	classIDsByName := map[string]int64{}
	for i := range p.NewClasses {
		class := &p.NewClasses[i]
		if err := CreateClass(tx, actor, class, teacherIDs...); err != nil {
			return err
		}
		classIDsByName[models.NormalizeClassName(class.Name)] = class.ID
	}
	for i, change := range p.Changes {
		if change.stored.ClassID == 0 {
			p.Changes[i].stored.ClassID = classIDsByName[models.NormalizeClassName(change.ClassName)]
		}
	}
	return nil
}

func (p Plan) addPupils(tx *models.Tx, _ models.Actor) error {
	var added []models.Pupil
	for _, change := range p.Changes {
		if change.Outcome == importplan.Added {
			added = append(added, change.stored)
		}
	}
	if err := tx.CreatePupils(added); err != nil {
		return err
	}
	for i, change := range p.Changes {
		if change.Outcome == importplan.Added {
			p.Changes[i].stored, added = added[0], added[1:]
		}
	}
	return nil
}

func (p Plan) updatePupils(tx *models.Tx, actor models.Actor) error {
	var contacts []models.GuardianContact
	var schoolEmails []models.SchoolEmail
	for _, change := range p.Changes {
		if change.newSchoolEmail != "" {
			schoolEmails = append(schoolEmails, models.SchoolEmail{PupilID: change.stored.ID, Email: change.newSchoolEmail})
		}
		for _, email := range change.newGuardianEmails {
			contacts = append(contacts, models.GuardianContact{PupilID: change.stored.ID, Email: email})
		}
		if change.Outcome != importplan.Changed {
			continue
		}
		if err := tx.UpdatePupil(change.stored); err != nil {
			return err
		}
		if err := tx.RecordPupilAudit(actor, change.stored.ID, "Updated a pupil of %s from a roster", change.ClassName); err != nil {
			return err
		}
	}
	if err := tx.SaveSchoolEmails(schoolEmails); err != nil {
		return err
	}
	return tx.AddGuardianContacts(contacts)
}
