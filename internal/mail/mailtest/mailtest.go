// Package mailtest is an SMTP server and an OAuth 2 token endpoint on loopback, for tests.
package mailtest

import (
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// Password is the only password that the server accepts.
const Password = "correct-horse"

// Fault is a failure that the server simulates.
type Fault int

// The faults. The server stores the message only with None and the two Disconnect faults.
const (
	None Fault = iota
	Busy
	UnknownRecipient
	RelayDenied
	RejectContent
	DisconnectBeforeReply
	DisconnectAfterReply
)

// Email is a received message, decoded.
type Email struct {
	// To holds the envelope's recipients.
	To                  []string
	Header              mail.Header
	Subject, Text, HTML string
	// IsEncrypted and IsAuthenticated describe the connection.
	IsEncrypted, IsAuthenticated bool
}

// Server is an SMTP server that stores the messages that it receives.
type Server struct {
	// URL is the argument for mail.New. It includes a user and Password.
	URL string

	mu              sync.Mutex
	fault           Fault
	rejections      map[string]*smtp.SMTPError
	connectionCount int
	emails          []Email
	tokenServer     *TokenServer
}

// Start runs a server without TLS until the test ends.
func Start(t testing.TB) *Server { return StartTLS(t, "smtp", nil) }

// StartTLS runs a server that offers STARTTLS (scheme "smtp") or speaks only TLS ("smtps").
// With a config, it accepts a password only over TLS.
func StartTLS(t testing.TB, scheme string, config *tls.Config) *Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if scheme == "smtps" {
		listener = tls.NewListener(listener, config)
	}
	s := &Server{URL: fmt.Sprintf("%s://school:%s@%s", scheme, Password, listener.Addr()), rejections: map[string]*smtp.SMTPError{}}
	server := smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.connectionCount++
		return &smtpSession{server: s, conn: conn}, nil
	}))
	server.TLSConfig, server.AllowInsecureAuth, server.ErrorLog = config, config == nil, log.New(io.Discard, "", 0)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _, _ = server.Close(), listener.Close() })
	return s
}

// SetFault sets the fault for all subsequent messages.
func (s *Server) SetFault(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// RejectRecipient makes the reply to RCPT for address the given code and text. text may start with an enhanced status code.
func (s *Server) RejectRecipient(address string, code int, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rejections[address] = &smtp.SMTPError{Code: code, EnhancedCode: smtp.NoEnhancedCode, Message: text}
}

// CountConnections returns the number of SMTP sessions so far. STARTTLS begins a second one.
func (s *Server) CountConnections() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.connectionCount
}

// Emails returns the messages stored so far.
func (s *Server) Emails() []Email {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.emails)
}

type smtpSession struct {
	server          *Server
	conn            *smtp.Conn
	fault           Fault
	to              []string
	isDelivered     bool
	isAuthenticated bool
}

func (s *smtpSession) AuthMechanisms() []string {
	if s.server.getTokenServer() != nil {
		return []string{sasl.Plain, xoauth2Mechanism}
	}
	return []string{sasl.Plain}
}

// Auth echoes an incorrect password in its error, so that tests can verify redaction.
func (s *smtpSession) Auth(mechanism string) (sasl.Server, error) {
	if mechanism == xoauth2Mechanism {
		return &xoauth2Exchange{session: s}, nil
	}
	return sasl.NewPlainServer(func(_, _, password string) error {
		if password != Password {
			return &smtp.SMTPError{Code: 535, Message: "wrong password " + password}
		}
		s.isAuthenticated = true
		return nil
	}), nil
}

func (s *smtpSession) Mail(string, *smtp.MailOptions) error {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.fault = s.server.fault
	return nil
}

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	switch rejection := s.server.rejections[to]; {
	case rejection != nil:
		return rejection
	case s.fault == UnknownRecipient:
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "<" + to + ">: no such mailbox"}
	case s.fault == RelayDenied:
		return &smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "<" + to + ">: Relay access denied"}
	}
	s.to = append(s.to, to)
	return nil
}

func (s *smtpSession) Data(data io.Reader) error {
	email, err := decodeEmail(data)
	switch {
	case err != nil:
		return err
	case s.fault == Busy:
		return &smtp.SMTPError{Code: 451, Message: "try later"}
	case s.fault == RejectContent:
		return &smtp.SMTPError{Code: 554, Message: "looks like spam"}
	}
	email.To, email.IsAuthenticated, s.isDelivered = s.to, s.isAuthenticated, true
	_, email.IsEncrypted = s.conn.TLSConnectionState()
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.emails = append(s.server.emails, email)
	if s.fault == DisconnectBeforeReply {
		return s.conn.Conn().Close()
	}
	return nil
}

func (s *smtpSession) Reset() {
	s.to = nil
	if s.isDelivered && s.fault == DisconnectAfterReply {
		_ = s.conn.Conn().Close()
	}
}

func (*smtpSession) Logout() error { return nil }

func decodeEmail(data io.Reader) (Email, error) {
	message, err := mail.ReadMessage(data)
	if err != nil {
		return Email{}, err
	}
	email := Email{Header: message.Header}
	if email.Subject, err = new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject")); err != nil {
		return email, err
	}
	_, params, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if err != nil {
		return email, err
	}
	if params["boundary"] == "" {
		email.Text, err = readBody(quotedprintable.NewReader(message.Body))
		return email, err
	}
	parts := multipart.NewReader(message.Body, params["boundary"])
	for _, body := range []*string{&email.Text, &email.HTML} {
		part, err := parts.NextPart()
		if err != nil {
			return email, err
		}
		if *body, err = readBody(part); err != nil {
			return email, err
		}
	}
	return email, nil
}

func readBody(body io.Reader) (string, error) {
	text, err := io.ReadAll(body)
	return strings.TrimSpace(strings.ReplaceAll(string(text), "\r\n", "\n")), err
}
