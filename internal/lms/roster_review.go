package lms

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/apperror"
	"foothold/models"
)

// Choice is what to do with one learner: a constant below, or the result of FormatLinkChoice.
type Choice string

// The choices.
const (
	ChoiceSkip Choice = ""
	ChoiceAdd  Choice = "add"
	// ChoiceTransfer moves or restores the pupil of a MatchElsewhere row to the class.
	ChoiceTransfer Choice = "transfer"
)

// FormatLinkChoice returns the choice that links a learner to pupil.
func FormatLinkChoice(pupil models.Pupil) Choice { return Choice(fmt.Sprint("pupil-", pupil.ID)) }

// RosterReview is the decisions on a RosterPlan.
type RosterReview struct {
	ChoicesByKey map[MemberKey]Choice
	// AcceptsNameMatches links each MatchName row that has ChoiceSkip, and AddsUnknown adds each such MatchUnknown row.
	AcceptsNameMatches, AddsUnknown bool
	// ArchivedPupilIDs are the Leavers to archive.
	ArchivedPupilIDs []int64
}

func (r RosterReview) resolveChoice(row RosterRow) Choice {
	switch choice, isReviewed := r.ChoicesByKey[row.Key]; {
	case !isReviewed || choice != ChoiceSkip:
		return choice
	case row.Match == MatchName && r.AcceptsNameMatches:
		return FormatLinkChoice(row.Pupil)
	case row.Match == MatchUnknown && r.AddsUnknown:
		return ChoiceAdd
	}
	return ChoiceSkip
}

// RosterChanges counts the pupils that a review has changed.
type RosterChanges struct{ AddedCount, LinkedCount, TransferredCount, ArchivedCount int }

// String returns the changes as in "2 added, 1 archived", or "" if there are none.
func (c RosterChanges) String() string {
	var parts []string
	for i, pupilCount := range []int{c.AddedCount, c.LinkedCount, c.TransferredCount, c.ArchivedCount} {
		if pupilCount > 0 {
			parts = append(parts, fmt.Sprint(pupilCount, " ", []string{"added", "linked", "brought into the class", "archived"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// rosterUpdate is one application of a review. The caller holds LockRoster.
type rosterUpdate struct {
	RosterChanges
	tx     *models.Tx
	actor  models.Actor
	course models.LTICourse
	class  models.Class
	// unlinkedByChoice has the pupils who can still be linked.
	unlinkedByChoice map[Choice]models.Pupil
	addedRows        []RosterRow
}

func (r RosterReview) apply(tx *models.Tx, actor models.Actor, course models.LTICourse, plan RosterPlan) (RosterChanges, error) {
	class, err := tx.GetClass(actor, course.ClassID)
	if err != nil {
		return RosterChanges{}, err
	}
	update := rosterUpdate{tx: tx, actor: actor, course: course, class: class, unlinkedByChoice: map[Choice]models.Pupil{}}
	for _, pupil := range plan.UnlinkedPupils {
		update.unlinkedByChoice[FormatLinkChoice(pupil)] = pupil
	}
	for _, row := range plan.Rows {
		if err := update.applyChoice(row, r.resolveChoice(row)); err != nil {
			return RosterChanges{}, err
		}
	}
	for _, leaver := range plan.Leavers {
		if slices.Contains(r.ArchivedPupilIDs, leaver.ID) {
			if err := tx.ArchivePupil(actor, leaver, true); err != nil {
				return RosterChanges{}, err
			}
			update.ArchivedCount++
		}
	}
	if err := update.addPupils(); err != nil || update.RosterChanges == (RosterChanges{}) {
		return RosterChanges{}, err
	}
	return update.RosterChanges, tx.RecordAudit(actor, "Synced %s with %s: %s", class.Name, course.PlatformName, update.RosterChanges)
}

func (u *rosterUpdate) applyChoice(row RosterRow, choice Choice) error {
	pupil, isLinkable := u.unlinkedByChoice[choice]
	switch {
	case choice == ChoiceSkip, row.Match == MatchLinked:
		return nil
	case choice == ChoiceTransfer && row.Match == MatchElsewhere && row.Pupil.ID != 0:
		u.TransferredCount++
		return u.transferPupil(row.Pupil)
	case choice == ChoiceAdd && row.Match != MatchElsewhere && row.Match != MatchUnnamed:
		u.addedRows = append(u.addedRows, row)
		return nil
	case isLinkable && row.Match != MatchElsewhere:
		delete(u.unlinkedByChoice, choice)
		u.LinkedCount++
		return u.linkPupil(row, pupil)
	}
	return apperror.Conflict(FormatChoiceField(row.Key), "Nothing was changed. Check the choice for %s: that pupil is chosen twice, or the list has changed.", row.BuildPupil().FullName())
}

// FormatChoiceField returns the name of the form field that has the Choice for key.
func FormatChoiceField(key MemberKey) string { return "choice-" + string(key) }

func (u *rosterUpdate) transferPupil(pupil models.Pupil) error {
	if pupil.ClassID != u.class.ID {
		if err := u.tx.MovePupil(u.actor, pupil, u.class); err != nil {
			return err
		}
		pupil.ClassID = u.class.ID
	}
	return u.tx.ArchivePupil(u.actor, pupil, false)
}

func (u *rosterUpdate) linkPupil(row RosterRow, pupil models.Pupil) error {
	return u.tx.LinkPupilIdentity(models.PupilIdentity{
		Issuer: models.FormatLTIIssuer(u.course.PlatformID), Subject: row.Subject, PupilID: pupil.ID,
		ProviderName: u.course.PlatformName, AccountName: row.BuildPupil().FullName(), Method: models.LinkedByRoster,
	})
}

func (u *rosterUpdate) addPupils() error {
	pupils := make([]models.Pupil, len(u.addedRows))
	for i, row := range u.addedRows {
		pupils[i] = row.BuildPupil()
		pupils[i].ClassID, pupils[i].Year = u.class.ID, u.class.Year
	}
	if err := u.tx.CreatePupils(pupils); err != nil {
		return err
	}
	for i, row := range u.addedRows {
		if err := u.linkPupil(row, pupils[i]); err != nil {
			return err
		}
	}
	u.AddedCount = len(pupils)
	return nil
}

// listSettledMembers returns the SettledMembers and ReviewCount of course once r is applied to plan.
func (r RosterReview) listSettledMembers(course models.LTICourse, plan RosterPlan) (settledMembers []string, reviewCount int) {
	for _, row := range plan.Rows {
		if _, isReviewed := r.ChoicesByKey[row.Key]; isReviewed || row.Match == MatchLinked || slices.Contains(course.SettledMembers, string(row.Key)) {
			settledMembers = append(settledMembers, string(row.Key))
		} else {
			reviewCount++
		}
	}
	return settledMembers, reviewCount
}
