// Package mail sends email through the school's SMTP server.
package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"strconv"
	"time"

	gomail "github.com/wneessen/go-mail"
)

// sendTimeout is the maximum duration of one Send.
const sendTimeout = 30 * time.Second

// Sender sends from one address through one server. It is safe for concurrent use.
type Sender struct {
	server    *serverConfig
	from      *netmail.Address
	tlsConfig *tls.Config
	tokens    *tokenCache // nil unless EnableOAuth has been called
}

// New validates its arguments without any network access. from may have a display name: "Hill School <maths@hill.example>".
//
//	smtp://user:password@host:587   STARTTLS is required, except on loopback (?tls=on requires it there too)
//	smtps://user:password@host:465  TLS from the start
//	smtp://relay:25?tls=off         a relay with no TLS and no password
func New(smtpURL, from string) (*Sender, error) {
	server, err := parseServer(smtpURL)
	if err != nil {
		return nil, err
	}
	address, err := netmail.ParseAddress(from)
	if err != nil {
		return nil, errors.New("the from address must look like maths@school.example or Our School <maths@school.example>")
	}
	return &Sender{server: &server, from: address, tlsConfig: &tls.Config{ServerName: server.host, MinVersion: tls.VersionTLS12}}, nil
}

// String returns the server's host and port, without credentials.
func (s *Sender) String() string {
	return net.JoinHostPort(s.server.host, strconv.Itoa(s.server.port))
}

// Send delivers message to the server on a new connection, within sendTimeout.
func (s *Sender) Send(ctx context.Context, message Message) error {
	msg, err := message.buildMsg(s.from)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUndeliverable, err)
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	credential := s.server.password
	if s.tokens != nil {
		if credential, err = s.tokens.getAccessToken(ctx); err != nil {
			return fmt.Errorf("%w: %w", ErrNotSent, err)
		}
	}
	err = s.deliverMsg(ctx, msg, credential)
	if err == nil || msg.IsDelivered() {
		return nil
	}
	if s.tokens != nil && isAuthenticationFailure(err) {
		// The token may have been revoked, or issued before a permission was granted.
		s.tokens.invalidateToken()
		err = fmt.Errorf("the OAuth access token was rejected: check that the mailbox allows SMTP AUTH, and that the client has permission to send from it: %w", err)
	}
	return fmt.Errorf("%w: %s: %s", classifyFailure(err), s, redactFailure(err, credential))
}

// deliverMsg authenticates with credential, which is the password or the OAuth access token.
func (s *Sender) deliverMsg(ctx context.Context, msg *gomail.Msg, credential string) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", s.String())
	if err != nil {
		return err
	}
	// go-mail neither observes ctx after dialling nor closes a connection whose authentication failed.
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	client, err := gomail.NewClient(s.server.host, s.buildClientOptions(conn, credential)...)
	if err != nil {
		return err
	}
	return client.DialAndSendWithContext(ctx, msg)
}

func (s *Sender) buildClientOptions(conn net.Conn, credential string) []gomail.Option {
	policy := gomail.NoTLS
	switch s.server.security {
	case startTLS:
		policy = gomail.TLSMandatory
	case implicitTLS:
		conn = tls.Client(conn, s.tlsConfig)
	case plainText:
	}
	options := []gomail.Option{
		gomail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return conn, nil }),
		gomail.WithTLSPolicy(policy),
		gomail.WithTLSConfig(s.tlsConfig),
		gomail.WithTimeout(sendTimeout),
		gomail.WithHELO(getDomain(s.from)),
	}
	if s.server.user == "" {
		return options
	}
	mechanism := gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin, gomail.SMTPAuthCramMD5)
	if s.tokens != nil {
		mechanism = gomail.WithSMTPAuth(gomail.SMTPAuthXOAUTH2)
	}
	return append(options, gomail.WithUsername(s.server.user), gomail.WithPassword(credential), mechanism)
}
