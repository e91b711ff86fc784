package mail

import (
	"errors"
	"strings"
	"testing"

	"foothold/internal/mail/mailtest"
)

func TestOnlyRecipientCodesArePermanent(t *testing.T) {
	server, message := mailtest.Start(t), newMessage()
	for _, c := range []struct {
		code     int
		text     string
		expected error
	}{
		{550, "5.1.1 <pat@home.example>: Recipient address rejected: User unknown", ErrUndeliverable},
		{550, "5.1.1 The account PAT@HOME.EXAMPLE does not exist\n5.1.1 Check it for typos", ErrUndeliverable},
		{553, "5.1.3 Bad recipient address syntax", ErrUndeliverable},
		{550, "5.1.10 RESOLVER.ADR.RecipientNotFound", ErrUndeliverable},
		{554, "5.7.1 <pat@home.example>: Relay access denied", ErrRejected},
		{530, "5.7.0 Authentication required", ErrRejected},
		{550, "5.4.5 Daily user sending quota exceeded", ErrRejected},
		{550, "5.1.90 Your message can't be sent because you've reached your daily limit", ErrRejected},
		{550, "5.1.8 Access denied, bad outbound sender", ErrRejected},
		{550, "5.1.0 <maths@hill.example>: Sender address rejected: User unknown", ErrRejected},
		{554, "5.7.1 Client host [5.1.1.9] blocked", ErrRejected},
		{450, "4.1.1 <pat@home.example>: unverified address", ErrRejected},
		{550, "relay not permitted", ErrRejected},
	} {
		server.RejectRecipient(message.To, c.code, c.text)
		err := newSender(t, server.URL).Send(t.Context(), message)
		if !errors.Is(err, c.expected) || strings.Contains(strings.ToLower(err.Error()), "home.example") {
			t.Errorf("%d %s: error = %v, expected %v without the address", c.code, c.text, err, c.expected)
		}
	}
}
