package outbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/mastery/attention"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/document"
)

// The weekly email is due after school on Friday, before the weekend. It is skipped once it is maxWeeklyDelay late,
// which allows for a server that is off until Monday.
const (
	dueWeekday     = time.Friday
	dueHour        = 16
	maxWeeklyDelay = 4 * 24 * time.Hour
)

// maxReportedAbsentDayCount ends the emails about a pupil who has stopped practising.
const maxReportedAbsentDayCount = 28

// computeLastDueTime returns the latest due time at or before now, in the time zone of now.
func computeLastDueTime(now time.Time) time.Time {
	daysAgo := int(now.Weekday()-dueWeekday+7) % 7
	dueAt := time.Date(now.Year(), now.Month(), now.Day()-daysAgo, dueHour, 0, 0, 0, now.Location())
	if dueAt.After(now) {
		return dueAt.AddDate(0, 0, -7)
	}
	return dueAt
}

// SendWeeklyEmails sends the latest weekly email to each guardian for whom it is pending.
func (o *Outbox) SendWeeklyEmails(ctx context.Context) error {
	composer, err := o.loadComposer(ctx)
	if err != nil {
		return err
	}
	now := o.engine.Now().In(composer.School.Location())
	dueAt := computeLastDueTime(now)
	if now.Sub(dueAt) > maxWeeklyDelay {
		return nil
	}
	mailboxes, err := o.store.Read(ctx).ListPendingWeeklyEmails(dueAt)
	return errors.Join(err, processAll(ctx, mailboxes, func(mailbox models.Mailbox) error { return o.sendWeeklyEmail(ctx, composer, mailbox, dueAt) }))
}

func (o *Outbox) sendWeeklyEmail(ctx context.Context, composer document.EmailComposer, mailbox models.Mailbox, dueAt time.Time) error {
	if !o.retries.canSend(mailbox.Email, o.engine.Now()) {
		return nil // avoids loading the week, which deliverEmail would not send
	}
	guardian := models.Actor{Role: models.RoleParent, UserID: mailbox.UserID}
	weeks, err := o.loadPupilWeeks(ctx, guardian, composer.School, dueAt)
	if err != nil {
		return err
	}
	if len(weeks) == 0 {
		err := o.store.Write(ctx, func(tx *models.Tx) error { return tx.DequeueWeeklyEmail(mailbox, dueAt) })
		if errors.Is(err, apperror.ErrNotFound) {
			return nil
		}
		return err
	}
	dequeue := func(ctx context.Context, tx *models.Tx) (document.Email, error) {
		// Access may have been revoked while the week was being read.
		for _, week := range weeks {
			if _, err := tx.GetPupil(guardian, models.IsGuardian, week.Pupil.ID); err != nil {
				return document.Email{}, err
			}
		}
		return composer.BuildWeeklySummary(ctx, weeks, dueAt, mailbox.UnsubscribeToken), tx.DequeueWeeklyEmail(mailbox, dueAt)
	}
	return o.deliverEmail(ctx, newMailboxJob(mailbox, dequeue, func(tx *models.Tx) error { return tx.RequeueWeeklyEmail(mailbox) }))
}

// loadPupilWeeks returns the week that ends at dueAt for each unarchived pupil of guardian who has answers in it,
// or who has recently stopped practising.
func (o *Outbox) loadPupilWeeks(ctx context.Context, guardian models.Actor, school models.School, dueAt time.Time) (weeks []document.PupilWeek, err error) {
	pupils, err := o.store.Read(ctx).ListPupils(guardian, models.IsGuardian)
	if err != nil {
		return nil, err
	}
	for _, pupil := range slices.DeleteFunc(pupils, func(pupil models.Pupil) bool { return pupil.Archived }) {
		var week document.PupilWeek
		if week.ChildSummary, err = o.progress.LoadChildSummary(ctx, pupil, progress.FamilyAudience, school); err != nil {
			return nil, err
		}
		if week.Changes, err = o.progress.LoadChanges(ctx, week.PupilProgress, models.TimeRange{From: dueAt.AddDate(0, 0, -7), Until: dueAt}); err != nil {
			return nil, err
		}
		stopped, hasStopped := week.Reasons.Find(attention.StoppedPractising)
		if week.Changes.AnswerCount > 0 || hasStopped && stopped.AbsentDayCount <= maxReportedAbsentDayCount {
			weeks = append(weeks, week)
		}
	}
	return weeks, nil
}
