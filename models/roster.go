package models

// LockRoster serialises changes to class membership. Call it before reading the rows that will change.
func (tx *Tx) LockRoster() error { return tx.lockSchool() }

// ListOpenClasses lists every class that is not archived. Staff may move a pupil to any of them.
func (tx *Tx) ListOpenClasses() ([]Class, error) {
	return listByName[Class](tx.db.Select("id", "name", "year").Where("NOT archived"))
}

// MovePupil transfers pupil to targetClass. Their history and guardians are kept.
func (tx *Tx) MovePupil(actor Actor, pupil Pupil, targetClass Class) error {
	if err := tx.transferPupils([]int64{pupil.ID}, targetClass.ID); err != nil {
		return err
	}
	return tx.RecordPupilAudit(actor, pupil.ID, "Moved a pupil to %s", targetClass.Name)
}

// ArchivePupil archives pupil and signs them out. If archived is false it restores them, with their groups, to their
// class, which must be open.
func (tx *Tx) ArchivePupil(actor Actor, pupil Pupil, archived bool) error {
	if pupil.Archived == archived {
		return nil
	}
	if err := tx.LockRoster(); err != nil {
		return err
	}
	if !archived {
		if err := tx.requireOpenClasses(pupil.ClassID); err != nil {
			return err
		}
	}
	if err := requireAffectedRow(tx.db.Model(&pupil).Update("archived", archived)); err != nil {
		return err
	}
	if err := tx.syncLeavers("id = ?", pupil.ID); err != nil {
		return err
	}
	if !archived {
		return tx.RecordPupilAudit(actor, pupil.ID, "Restored a leaver")
	}
	if err := tx.signOutPupil(pupil.ID); err != nil {
		return err
	}
	return tx.RecordPupilAudit(actor, pupil.ID, "Archived a leaver")
}

// RollOverClass creates newClass, transfers the current pupils of oldClass to it, and increments their year levels.
// oldClass is archived with its groups and assignments. newClass takes its code, so that sign-in cards still work. Call
// RequireUniqueClassName for newClass after the transaction's last RollOverClass, which may free its name.
func (tx *Tx) RollOverClass(actor Actor, oldClass Class, newClass *Class, teacherIDs []int64) error {
	pupils, err := tx.ListClassPupils(NewOperatorActor(), oldClass.ID)
	if err != nil {
		return err
	}
	if err := tx.insertClass(newClass, teacherIDs); err != nil {
		return err
	}
	generatedCode := newClass.Code
	newClass.Code = oldClass.Code
	setCode := func(id int64, code string) error { return tx.db.Model(&Class{ID: id}).Update("code", code).Error }
	return runSteps(
		func() error { return setCode(newClass.ID, "") }, // the unique constraint on code is checked after each statement
		func() error { return setCode(oldClass.ID, generatedCode) },
		func() error { return setCode(newClass.ID, newClass.Code) },
		func() error { return tx.db.Model(&oldClass).Update("archived", true).Error },
		func() error { return tx.transferPupils(ListPupilIDs(pupils), newClass.ID) },
		func() error {
			return tx.db.Exec("UPDATE pupils SET year = year + 1 WHERE class_id = ? AND year BETWEEN 1 AND ?", newClass.ID, MaxYear-1).Error
		},
		func() error { return tx.RecordAudit(actor, "Rolled %s over to %s", oldClass.Name, newClass.Name) },
	)
}

// FinishClass archives a class whose pupils are all leaving. They keep their history, and cannot sign in.
func (tx *Tx) FinishClass(actor Actor, class Class) error {
	pupils := tx.db.Model(&Pupil{}).Select("id").Where("class_id = ?", class.ID)
	return runSteps(
		func() error { return tx.db.Model(&class).Update("archived", true).Error },
		func() error { return tx.syncLeavers("class_id = ?", class.ID) },
		func() error { return tx.db.Where("pupil_id IN (?)", pupils).Delete(&LoginSession{}).Error },
		func() error { return tx.RecordAudit(actor, "Archived %s at the end of the year", class.Name) },
	)
}
