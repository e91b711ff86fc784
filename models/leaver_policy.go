package models

import (
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
)

// LeaverGraceDays is the least time for which admins are warned of an erasure, and can prevent it.
const LeaverGraceDays = 30

const leaverPolicyID = 1

// LeaverMonthCounts are the periods, in months, for which a school can choose to keep leavers' records.
var LeaverMonthCounts = []int{3, 6, 12, 24, 36, 60, 84, 120}

// LeaverPolicy is how long leavers' records are kept. The zero value keeps them until an admin erases them.
type LeaverPolicy struct {
	ID         int64 `gorm:"column:id;primaryKey;autoIncrement:false"`
	MonthCount int   `gorm:"column:month_count"`
	// CheckedAt is when erasures were last scheduled. It reveals a clock jump, or an old copy of the database.
	CheckedAt time.Time `gorm:"column:checked_at"`
	// IsPaused stops all erasures until an admin confirms the policy again.
	IsPaused bool `gorm:"column:paused"`
}

// IsActive reports whether leavers are being erased.
func (p LeaverPolicy) IsActive() bool { return p.MonthCount > 0 && !p.IsPaused }

// GetLeaverPolicy returns the school's policy.
func (tx *Tx) GetLeaverPolicy() (LeaverPolicy, error) {
	policy, err := getRow[LeaverPolicy](tx.db)
	if errors.Is(err, apperror.ErrNotFound) {
		return policy, nil
	}
	return policy, err
}

// PlannedErasure is when a policy erases a leaver.
type PlannedErasure struct {
	Leaver Leaver
	// EraseAt is zero if the policy is not active.
	EraseAt time.Time
	// IsInGracePeriod is true if the leaver's period has ended, or ends within LeaverGraceDays.
	IsInGracePeriod bool
}

// LeaverPlan is the effect of Policy on each of the school's leavers, in the order in which they left.
type LeaverPlan struct {
	Policy   LeaverPolicy
	Erasures []PlannedErasure
}

// ListInGracePeriod returns the erasures that have IsInGracePeriod.
func (p LeaverPlan) ListInGracePeriod() []PlannedErasure {
	return slices.DeleteFunc(slices.Clone(p.Erasures), func(erasure PlannedErasure) bool { return !erasure.IsInGracePeriod })
}

// LoadLeaverPlan returns the effect of the stored policy. The caller authorises access to the whole school.
func (tx *Tx) LoadLeaverPlan() (LeaverPlan, error) {
	policy, errPolicy := tx.GetLeaverPolicy()
	leavers, errLeavers := tx.listLeavers()
	school, errSchool := tx.GetSchool()
	return buildLeaverPlan(policy, leavers, tx.now().In(school.Location())), errors.Join(errPolicy, errLeavers, errSchool)
}

// PreviewLeaverPlan returns the effect that SetLeaverPolicy would have now. The caller authorises access to the whole
// school.
func (tx *Tx) PreviewLeaverPlan(monthCount int) (LeaverPlan, error) {
	if !slices.Contains(LeaverMonthCounts, monthCount) {
		return LeaverPlan{}, apperror.Invalid("months", "Choose a time from the list.")
	}
	leavers, errLeavers := tx.listLeavers()
	for index := range leavers {
		leavers[index].EraseAt = nil // every grace period starts again
	}
	school, errSchool := tx.GetSchool()
	policy := LeaverPolicy{ID: leaverPolicyID, MonthCount: monthCount, CheckedAt: tx.now()}
	return buildLeaverPlan(policy, leavers, policy.CheckedAt.In(school.Location())), errors.Join(errLeavers, errSchool)
}

// buildLeaverPlan requires now to be in the school's time zone.
func buildLeaverPlan(policy LeaverPolicy, leavers []Leaver, now time.Time) LeaverPlan {
	plan, graceEnd := LeaverPlan{Policy: policy}, roundUpToMidnight(now.AddDate(0, 0, LeaverGraceDays))
	for _, leaver := range leavers {
		erasure := PlannedErasure{Leaver: leaver}
		switch periodEnd := roundUpToMidnight(leaver.LeftAt.In(now.Location()).AddDate(0, policy.MonthCount, 0)); {
		case !policy.IsActive():
		case leaver.EraseAt != nil:
			erasure.EraseAt, erasure.IsInGracePeriod = *leaver.EraseAt, true
		case periodEnd.After(graceEnd):
			erasure.EraseAt = periodEnd
		default:
			erasure.EraseAt, erasure.IsInGracePeriod = graceEnd, true
		}
		plan.Erasures = append(plan.Erasures, erasure)
	}
	return plan
}

// roundUpToMidnight returns the start of the next day in the location of instant. An erasure holds SQLite's only
// writer, so it is made when nobody is practising.
func roundUpToMidnight(instant time.Time) time.Time {
	return time.Date(instant.Year(), instant.Month(), instant.Day()+1, 0, 0, 0, 0, instant.Location())
}

// SetLeaverPolicy erases leavers monthCount months after they left, and starts every grace period again. It returns
// ErrConflict unless previewedCount, which the admin confirmed, is still the number who enter their grace period now.
func (tx *Tx) SetLeaverPolicy(actor Actor, monthCount, previewedCount int) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	plan, err := tx.PreviewLeaverPlan(monthCount)
	if err != nil {
		return err
	}
	if len(plan.ListInGracePeriod()) != previewedCount {
		return apperror.Conflict("", "Nothing was changed, because the list of leavers is no longer the one that you saw. Check it, and confirm again.")
	}
	return runSteps(
		tx.cancelLeaverErasures,
		func() error { return upsertRows(tx, []LeaverPolicy{plan.Policy}) },
		func() error { return tx.startGracePeriods(plan) },
		func() error {
			return tx.RecordAudit(actor, "Set leavers to be erased %d months after leaving (%d due after the grace period)", monthCount, previewedCount)
		},
	)
}

// DeleteLeaverPolicy keeps leavers until an admin erases them, including those in their grace period.
func (tx *Tx) DeleteLeaverPolicy(actor Actor) error {
	if err := runSteps(tx.LockRoster, tx.cancelLeaverErasures); err != nil {
		return err
	}
	deletion := tx.db.Delete(&LeaverPolicy{ID: leaverPolicyID})
	if deletion.Error != nil || deletion.RowsAffected == 0 {
		return deletion.Error
	}
	return tx.RecordAudit(actor, "Set leavers to be kept until erased by hand")
}

// PauseLeaverPolicy stops an active policy until an admin confirms it again, and reports whether there was one. reason
// completes the audit entry.
func (tx *Tx) PauseLeaverPolicy(reason string) (wasActive bool, err error) {
	if err := runSteps(tx.LockRoster, tx.cancelLeaverErasures); err != nil {
		return false, err
	}
	update := tx.db.Model(&LeaverPolicy{}).Where("NOT paused").Update("paused", true)
	if update.Error != nil || update.RowsAffected == 0 {
		return false, update.Error
	}
	return true, tx.RecordAudit(newLeaverPolicyActor(), "Paused erasing leavers, because %s", reason)
}

func newLeaverPolicyActor() Actor { return Actor{Role: RoleAdmin, Name: "Time limit for leavers"} }

func (tx *Tx) cancelLeaverErasures() error {
	return tx.db.Model(&Leaver{}).Where("erase_at IS NOT NULL").Update("erase_at", nil).Error
}

// startGracePeriods stores the EraseAt of each leaver of plan who is due to enter their grace period.
func (tx *Tx) startGracePeriods(plan LeaverPlan) error {
	for _, erasure := range plan.ListInGracePeriod() {
		if erasure.Leaver.EraseAt != nil {
			continue
		}
		if err := tx.db.Model(&Leaver{PupilID: erasure.Leaver.PupilID}).Update("erase_at", erasure.EraseAt.UTC()).Error; err != nil {
			return err
		}
	}
	return nil
}

// LeaverNotice is what admins must know of the policy.
type LeaverNotice struct {
	IsPaused         bool `gorm:"column:paused"`
	GracePeriodCount int  `gorm:"column:grace_period_count"`
}

// GetLeaverNotice returns the zero value if there is nothing to know.
func (tx *Tx) GetLeaverNotice() (notice LeaverNotice, err error) {
	err = tx.db.Model(&LeaverPolicy{}).Select("paused, (SELECT count(*) FROM leavers WHERE erase_at IS NOT NULL) AS grace_period_count").Find(&notice).Error
	return notice, err
}
