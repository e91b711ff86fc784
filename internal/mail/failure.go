package mail

import (
	"errors"
	"fmt"
	"net/textproto"
	"regexp"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// Every error from Send is exactly one of these, by errors.Is.
var (
	// ErrNotSent means that the email was not delivered, and that a retry may succeed.
	ErrNotSent = errors.New("the email was not sent")
	// ErrUndeliverable means that the email was not delivered, and that the failure is permanent for this message or
	// recipient.
	ErrUndeliverable = errors.New("the email was refused")
	// ErrMaybeSent means that the server received the whole message and did not reply. A retry may send a duplicate.
	ErrMaybeSent = errors.New("the email may have been sent")
)

// ErrRejected is an ErrNotSent that occurred at or after RCPT. The cause may be the sender, such as a quota, or only
// this email, such as a full mailbox: servers use the same codes for both.
var ErrRejected = fmt.Errorf("%w: rejected by the server", ErrNotSent)

var (
	// invalidRecipientCode matches the enhanced status codes of a recipient that cannot exist (RFC 3463, 3.2, and
	// RFC 7505). 5.1.7 and 5.1.8 concern the sender's address, and Exchange Online's 5.1.90 is a sending quota.
	invalidRecipientCode = regexp.MustCompile(`\b5\d\d\W{1,3}5\.1\.([0-4]|6|10)\b`)
	emailAddress         = regexp.MustCompile(`[^\s<>]+@[^\s<>]+`)
)

// classifyFailure returns the sentinel for err. A server accepts a message only at the dot that ends it (RFC 5321,
// 4.2.5), so delivery is uncertain only when that dot gets no reply.
func classifyFailure(err error) error {
	failure, ok := errors.AsType[*gomail.SendError](err)
	switch {
	case !ok:
		return ErrNotSent
	case failure.Reason == gomail.ErrSMTPDataClose && failure.ErrorCode() < 400:
		return ErrMaybeSent
	case failure.Reason != gomail.ErrSMTPDataClose && failure.Reason != gomail.ErrSMTPRcptTo || failure.ErrorCode() < 400:
		return ErrNotSent
	}
	// Postfix reports an unknown sender in its reply to RCPT, as "5.1.0 <address>: Sender address rejected".
	reply := strings.ToLower(emailAddress.ReplaceAllString(failure.Error(), ""))
	if invalidRecipientCode.MatchString(reply) && !strings.Contains(reply, "sender address") {
		return ErrUndeliverable
	}
	return ErrRejected
}

// isAuthenticationFailure reports whether err is the server's rejection of the credentials (RFC 4954, 6).
func isAuthenticationFailure(err error) bool {
	reply, isReply := errors.AsType[*textproto.Error](err)
	return isReply && (reply.Code == 534 || reply.Code == 535)
}

// redactFailure returns the text of err without secrets or any email address, which a server's reply can repeat.
func redactFailure(err error, secrets ...string) string {
	text := err.Error()
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[password]")
		}
	}
	return emailAddress.ReplaceAllString(text, "[address]")
}
