package cli

import (
	"io"
	"strings"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models"
)

func TestResetPasswordReadsStdin(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	resetPassword := func(email, dataDirectory, stdin string) error {
		command := resetPasswordCommand{Email: email, storageFlags: storageFlags{Data: dataDirectory, Database: options.URL}}
		return command.Run(t.Context(), console{strings.NewReader(stdin), io.Discard, io.Discard})
	}
	for expected, err := range map[string]error{
		"admins: admin@example.org": resetPassword("nobody@example.org", options.Dir, ""),
		"at least 10":               resetPassword(school.Admin.Email, options.Dir, "short\n"),
	} {
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected it to contain %q", err, expected)
		}
	}

	testfixture.Must(t, resetPassword(school.Admin.Email, options.Dir, "six silver teaspoons\r\n"))
	admin, err := school.Store.Read(t.Context()).GetUser(school.Admin.ID)
	testfixture.Must(t, err)
	if isMatch, err := testfixture.NewPasswordHasher().Verify(t.Context(), admin.PasswordHash, "six silver teaspoons"); !isMatch {
		t.Errorf("the stored hash does not match the new password: error = %v", err)
	}
}

func TestMissingDatabaseIsNotCreated(t *testing.T) {
	err := (storageFlags{Data: t.TempDir()}).withStore(t.Context(), func(*models.Store) error { return nil })
	if err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("error = %v, expected it to mention --data", err)
	}
}
