// Package outbox schedules and sends email. The queue is in the database. A server dequeues an email before sending it,
// and requeues it only if it was certainly not sent, so delivery is at most once across restarts and servers.
package outbox

import (
	"context"
	"errors"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/background"
	"foothold/internal/locale"
	"foothold/internal/mail"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/document"
)

// The intervals at which the queues are polled.
const (
	linkPollInterval   = time.Minute
	weeklyPollInterval = 10 * time.Minute
)

// Outbox sends a school's email.
type Outbox struct {
	store       *models.Store
	engine      *mastery.Engine
	progress    *progress.Service
	sender      *mail.Sender
	baseURL     string
	linkTrigger background.Trigger
	retries     retryPolicy
}

// New returns an outbox whose links all start with baseURL. It sends nothing until its Jobs run.
func New(store *models.Store, engine *mastery.Engine, sender *mail.Sender, baseURL string) *Outbox {
	return &Outbox{
		store: store, engine: engine, progress: progress.NewService(engine), sender: sender, baseURL: baseURL, linkTrigger: background.NewTrigger(),
		retries: retryPolicy{recipients: map[string]backoff{}},
	}
}

// Jobs returns the background jobs that send the queued emails. Links have a separate job, so that a school's weekly
// emails cannot delay them.
func (o *Outbox) Jobs() []background.Job {
	return []background.Job{
		{Name: "sending weekly emails", Run: o.SendWeeklyEmails, Interval: weeklyPollInterval},
		{Name: "sending links", Run: o.SendLinks, Interval: linkPollInterval, Trigger: o.linkTrigger},
	}
}

// TriggerSendLinks makes the SendLinks job run without waiting for its interval.
func (o *Outbox) TriggerSendLinks() { o.linkTrigger.Notify() }

// dequeueFunc removes an email from the queue and builds it. It returns ErrNotFound if the email is not queued.
type dequeueFunc func(context.Context, *models.Tx) (document.Email, error)

// emailJob is one queued email.
type emailJob struct {
	recipient string
	dequeue   dequeueFunc
	// onFailure runs if the email was certainly not sent. A retry may succeed unless isUndeliverable.
	onFailure func(tx *models.Tx, isUndeliverable bool) error
}

// newMailboxJob returns the job for an email to mailbox. It calls dequeue with the language of the mailbox's user. An
// undeliverable address is recorded, to be shown to that user. After any other failure it calls requeue.
func newMailboxJob(mailbox models.Mailbox, dequeue dequeueFunc, requeue func(*models.Tx) error) emailJob {
	return emailJob{
		recipient: mailbox.Email,
		dequeue: func(ctx context.Context, tx *models.Tx) (document.Email, error) {
			user, err := tx.GetUser(mailbox.UserID)
			if err != nil {
				return document.Email{}, err
			}
			email, err := dequeue(locale.WithLanguage(ctx, user.Language.GetEmailLanguage()), tx)
			if err == nil && mailbox.Rejected {
				err = tx.SetMailboxRejected(mailbox, false)
			}
			return email, err
		},
		onFailure: func(tx *models.Tx, isUndeliverable bool) error {
			if isUndeliverable {
				return tx.SetMailboxRejected(mailbox, true)
			}
			return requeue(tx)
		},
	}
}

// deliverEmail dequeues and sends job. While the retry policy delays its recipient, job stays queued and it returns nil.
func (o *Outbox) deliverEmail(ctx context.Context, job emailJob) error {
	if !o.retries.canSend(job.recipient, o.engine.Now()) {
		return nil
	}
	var email document.Email
	err := o.store.Write(ctx, func(tx *models.Tx) (err error) {
		email, err = job.dequeue(ctx, tx)
		return err
	})
	if errors.Is(err, apperror.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	detachedCtx := context.WithoutCancel(ctx) // the email must be requeued even during shutdown
	var html strings.Builder
	if err := document.EmailPage(email).Render(detachedCtx, &html); err != nil {
		return err
	}
	err = o.sender.Send(ctx, mail.Message{
		To: job.recipient, Subject: email.Subject, Text: email.RenderText(ctx), HTML: html.String(),
		Language: email.Language.Tag(), UnsubscribeURL: email.UnsubscribeURL,
	})
	o.retries.recordResult(job.recipient, o.engine.Now(), err)
	if err == nil || errors.Is(err, mail.ErrMaybeSent) {
		return err
	}
	isUndeliverable := errors.Is(err, mail.ErrUndeliverable)
	return errors.Join(err, o.store.Write(detachedCtx, func(tx *models.Tx) error { return job.onFailure(tx, isUndeliverable) }))
}

// processAll calls process on each of items, even after an error, so that one bad address blocks no other. It returns
// the last error, or that of ctx.
func processAll[Item any](ctx context.Context, items []Item, process func(Item) error) (lastErr error) {
	for _, item := range items {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := process(item); err != nil {
			lastErr = err
		}
	}
	return lastErr
}

func (o *Outbox) loadComposer(ctx context.Context) (document.EmailComposer, error) {
	school, err := o.store.Read(ctx).GetSchool()
	return document.EmailComposer{School: school, BaseURL: o.baseURL}, err
}

// LoadMailbox returns the email settings of userID. If they have no row yet, it triggers the job that creates it.
func (o *Outbox) LoadMailbox(ctx context.Context, userID int64) (models.Mailbox, error) {
	tx := o.store.Read(ctx)
	user, err := tx.GetUser(userID)
	if err != nil {
		return models.Mailbox{}, err
	}
	mailbox, err := tx.GetMailbox(user)
	if mailbox.UserID == 0 {
		o.TriggerSendLinks()
	}
	return mailbox, err
}
