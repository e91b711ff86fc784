package mail

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/internal/mail/mailtest"
)

func newMessage() Message {
	return Message{To: "pat@home.example", Subject: "Zoë's week", Text: "Secure on ¾ of it.\n.\nMore soon."}
}

func newSender(t *testing.T, smtpURL string) *Sender {
	t.Helper()
	s, err := New(smtpURL, "Hill School <maths@hill.example>")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sendAndReceive(t *testing.T, message Message) mailtest.Email {
	t.Helper()
	server := mailtest.Start(t)
	if err := newSender(t, server.URL).Send(t.Context(), message); err != nil {
		t.Fatal(err)
	}
	return server.Emails()[0]
}

func TestSendDeliversTextAndHTML(t *testing.T) {
	for _, html := range []string{"", "<p>Secure</p>"} {
		message := newMessage()
		message.HTML = html
		actual := sendAndReceive(t, message)
		if actual.Subject != message.Subject || actual.Text != message.Text || actual.HTML != html || actual.Header.Get("List-Unsubscribe") != "" {
			t.Errorf("email = %+v, expected the message's subject and bodies, and no List-Unsubscribe", actual)
		}
	}
}

func TestOneClickUnsubscribeRequiresHTTPS(t *testing.T) {
	for scheme, expected := range map[string]string{"https": "List-Unsubscribe=One-Click", "http": ""} {
		message := newMessage()
		message.UnsubscribeURL = scheme + "://hill.example/stop/" + strings.Repeat("t", 120)
		header := sendAndReceive(t, message).Header
		if header.Get("List-Unsubscribe") != "<"+message.UnsubscribeURL+">" || header.Get("List-Unsubscribe-Post") != expected {
			t.Errorf("scheme %s: unexpected unsubscribe headers in %v", scheme, header)
		}
	}
}

func TestHeaderTextIsSanitized(t *testing.T) {
	for input, expected := range map[string]string{
		"Pat\r\nBcc: other@home.example":   "Pat Bcc: other@home.example",
		`Pat" <other@home.example>, "O\'N`: `Pat" <other@home.example>, "O\'N`,
		"=?utf-8?q?Head?=":                 "= ?utf-8?q?Head?=",
		"Nguyễn, Thị":                      "Nguyễn, Thị",
		strings.Repeat("a", 2000):          strings.Repeat("a", maxHeaderLength),
	} {
		message := newMessage()
		message.ToName, message.Subject = input, input
		actual := sendAndReceive(t, message)
		to, err := actual.Header.AddressList("To")
		if err != nil || len(to) != 1 || to[0].Name != expected || actual.Subject != expected ||
			actual.Header.Get("Bcc") != "" || !slices.Equal(actual.To, []string{message.To}) {
			t.Errorf("input %q: email = %+v, error = %v", input, actual, err)
		}
	}
}

func TestInvalidMessagesAreUndeliverable(t *testing.T) {
	server := mailtest.Start(t)
	for _, message := range []Message{
		{To: "a@home.example, b@home.example", Text: "Hello"},
		{To: "a@home.example\r\nBcc: b@home.example", Text: "Hello"},
		{To: "a@home.example"},
		{To: "a@home.example", Text: "Hello", UnsubscribeURL: "https://hill.example/\r\nBcc: b@home.example"},
		{To: "a@home.example", Text: "Hello", UnsubscribeURL: "/stop"},
	} {
		if err := newSender(t, server.URL).Send(t.Context(), message); !errors.Is(err, ErrUndeliverable) || len(server.Emails()) > 0 {
			t.Errorf("Send(%+v): error = %v, expected ErrUndeliverable and no email", message, err)
		}
	}
}

func TestSendErrorIndicatesDeliveryState(t *testing.T) {
	for _, c := range []struct {
		fault      mailtest.Fault
		expected   error
		emailCount int
	}{
		{mailtest.Busy, ErrNotSent, 0},
		{mailtest.UnknownRecipient, ErrUndeliverable, 0},
		{mailtest.RejectContent, ErrRejected, 0},
		{mailtest.DisconnectBeforeReply, ErrMaybeSent, 1},
		{mailtest.DisconnectAfterReply, nil, 1},
	} {
		server := mailtest.Start(t)
		server.SetFault(c.fault)
		if err := newSender(t, server.URL).Send(t.Context(), newMessage()); !errors.Is(err, c.expected) || len(server.Emails()) != c.emailCount {
			t.Errorf("fault %d: error = %v, email count = %d", c.fault, err, len(server.Emails()))
		}
	}
}

func TestSendToUnresponsiveServerEndsWithContext(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	err = newSender(t, "smtp://"+listener.Addr().String()).Send(ctx, newMessage())
	if !errors.Is(err, ErrNotSent) || !strings.Contains(err.Error(), net.ErrClosed.Error()) {
		t.Error(err)
	}
}

func TestParseServer(t *testing.T) {
	for text, expected := range map[string]serverConfig{
		"smtp://a@hill.example:p%2Fw@mail.example": {"mail.example", 587, "a@hill.example", "p/w", startTLS},
		"smtp://mail.example:25":                   {"mail.example", 25, "", "", startTLS},
		"smtp://localhost.example":                 {"localhost.example", 587, "", "", startTLS},
		"smtps://mail.example/":                    {"mail.example", 465, "", "", implicitTLS},
		"smtp://mail.example:465":                  {"mail.example", 465, "", "", implicitTLS},
		"smtp://relay.example?tls=off":             {"relay.example", 25, "", "", plainText},
		" smtp://localhost\n":                      {"localhost", 25, "", "", plainText},
		"smtp://[::1]:1025":                        {"::1", 1025, "", "", plainText},
	} {
		if actual, err := parseServer(text); err != nil || actual != expected {
			t.Errorf("parseServer(%q) = %+v, %v", text, actual, err)
		}
	}
}

func TestErrorsAndStringOmitPassword(t *testing.T) {
	for _, text := range []string{
		"smtp://u:s3cret%@mail.example", "smtp://u:s3cret/x@mail.example", "smtp://u:12/s3cret@mail.example",
		"smtp://u:12#s3cret@mail.example", "smtp://u:12?s3cret@mail.example", "u:s3cret@mail.example",
		"http://u:s3cret@mail.example", "smtp://u:s3cret@mail.example?tls=off", "smtp://u:s3cret@mail.example:99999",
	} {
		if _, err := New(text, "maths@hill.example"); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("New(%q): error = %v, expected an error without the password", text, err)
		}
	}
	s := newSender(t, strings.Replace(mailtest.Start(t).URL, mailtest.Password, "s3cret", 1))
	err := s.Send(t.Context(), newMessage())
	if output := fmt.Sprintf("%v %+v %#v", err, s, s); !errors.Is(err, ErrNotSent) || strings.Contains(output, "s3cret") {
		t.Error(output)
	}
}
