package outbox

import (
	"context"
	"errors"

	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/document"
)

// SendLinks sends the queued one-time links: password resets, address confirmations and guardian invitations. It first
// queues a confirmation for each new address.
func (o *Outbox) SendLinks(ctx context.Context) error {
	composer, err := o.loadComposer(ctx)
	if err != nil {
		return err
	}
	tx := o.store.Read(ctx)
	newUsers, err := tx.ListUsersWithoutMailbox()
	if err != nil {
		return err
	}
	mailboxesErr := processAll(ctx, newUsers, func(user models.User) error {
		return o.store.Write(ctx, func(tx *models.Tx) error { return tx.EnsureMailbox(user) })
	})
	resets, resetsErr := tx.ListPendingResetEmails()
	confirmations, confirmationsErr := tx.ListPendingConfirmationEmails()
	invites, invitesErr := tx.ListPendingGuardianInvites()
	return errors.Join(mailboxesErr, resetsErr, confirmationsErr, invitesErr,
		processAll(ctx, resets, func(mailbox models.Mailbox) error { return o.deliverEmail(ctx, newResetJob(composer, mailbox)) }),
		processAll(ctx, confirmations, func(mailbox models.Mailbox) error { return o.deliverEmail(ctx, newConfirmationJob(composer, mailbox)) }),
		processAll(ctx, invites, func(invite models.GuardianInviteEmail) error {
			return o.deliverEmail(ctx, o.newGuardianInviteJob(composer, invite))
		}),
	)
}

// deleteTokenOnFailure returns job, modified to delete *token, which its dequeue issues, if the email is not sent.
func deleteTokenOnFailure(token *string, job emailJob) emailJob {
	onFailure := job.onFailure
	job.onFailure = func(tx *models.Tx, isUndeliverable bool) error {
		if err := tx.DeleteToken(*token); err != nil {
			return err
		}
		return onFailure(tx, isUndeliverable)
	}
	return job
}

func newResetJob(composer document.EmailComposer, mailbox models.Mailbox) emailJob {
	var token string
	dequeue := func(ctx context.Context, tx *models.Tx) (_ document.Email, err error) {
		token, err = tx.DequeueResetEmail(mailbox)
		return composer.BuildPasswordReset(ctx, token), err
	}
	requeue := func(tx *models.Tx) error { return tx.EnqueueResetEmail(mailbox.Email, *mailbox.ResetRequestedAt) }
	return deleteTokenOnFailure(&token, newMailboxJob(mailbox, dequeue, requeue))
}

func newConfirmationJob(composer document.EmailComposer, mailbox models.Mailbox) emailJob {
	var token string
	dequeue := func(ctx context.Context, tx *models.Tx) (_ document.Email, err error) {
		token, err = tx.DequeueConfirmationEmail(mailbox)
		return composer.BuildConfirmation(ctx, token), err
	}
	requeue := func(tx *models.Tx) error { return tx.EnqueueConfirmationEmail(mailbox.UserID) }
	return deleteTokenOnFailure(&token, newMailboxJob(mailbox, dequeue, requeue))
}

func (o *Outbox) newGuardianInviteJob(composer document.EmailComposer, invite models.GuardianInviteEmail) emailJob {
	var code string
	return deleteTokenOnFailure(&code, emailJob{
		recipient: invite.Email,
		dequeue: func(ctx context.Context, tx *models.Tx) (_ document.Email, err error) {
			if code, err = tx.DequeueGuardianInvite(invite); err != nil {
				return document.Email{}, err
			}
			languages, err := tx.LoadFamilyLanguages([]models.Pupil{invite.Pupil()})
			ctx = locale.WithLanguage(ctx, languages[invite.PupilID])
			return composer.BuildGuardianInvite(ctx, invite, code, o.engine.Now().Add(models.GuardianInviteLifetime)), err
		},
		onFailure: func(tx *models.Tx, isUndeliverable bool) error {
			if isUndeliverable {
				return tx.SetGuardianInviteState(invite, models.GuardianInviteRejected)
			}
			return tx.SetGuardianInviteState(invite, models.GuardianInvitePending)
		},
	})
}
