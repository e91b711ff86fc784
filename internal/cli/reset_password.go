package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"foothold/internal/apperror"
	"foothold/internal/secret"
	"foothold/models"
)

type resetPasswordCommand struct {
	Email string `name:"email" arg:"" help:"The email that the adult signs in with."`
	storageFlags
}

func (c *resetPasswordCommand) Run(ctx context.Context, streams console) error {
	return c.withStore(ctx, func(store *models.Store) error { return c.resetPassword(ctx, store, streams) })
}

func (c *resetPasswordCommand) resetPassword(ctx context.Context, store *models.Store, streams console) error {
	user, err := findAdult(store.Read(ctx), c.Email)
	if err != nil {
		return err
	}
	password, err := readPassword(streams, "New password for "+user.Name+": ")
	if err != nil {
		return err
	}
	if err := models.ValidatePassword(password); err != nil {
		return err
	}
	hash, err := secret.NewPasswordHasher(secret.DefaultCost()).Hash(ctx, password)
	if err != nil {
		return err
	}
	err = store.Write(ctx, func(tx *models.Tx) error {
		if err := tx.SetPassword(user, hash); err != nil {
			return err
		}
		return tx.RecordAudit(models.NewOperatorActor(), "Reset the password of %s", user.Name)
	})
	if err == nil {
		fmt.Fprintf(streams.stdout, "The password for %s is changed, and they are signed out everywhere.\n", user.Email)
	}
	return err
}

// findAdult returns the user with email. If there is none, its error lists the admins' addresses, for an operator who
// has forgotten theirs.
func findAdult(tx *models.Tx, email string) (models.User, error) {
	user, err := tx.GetUserByEmail(email)
	if !errors.Is(err, apperror.ErrNotFound) {
		return user, err
	}
	admins, err := tx.ListUsers(models.RoleAdmin)
	if err != nil {
		return user, err
	}
	var emails []string
	for _, admin := range admins {
		emails = append(emails, admin.Email)
	}
	return user, fmt.Errorf("there is no account for %s (admins: %s)", email, cmp.Or(strings.Join(emails, ", "), "none yet"))
}
