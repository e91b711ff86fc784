package mail

import (
	"crypto/x509"
	"errors"
	"net/http/httptest"
	"strings"
	"testing"

	"foothold/internal/mail/mailtest"
)

func TestSendOverTLSWithAuthentication(t *testing.T) {
	tlsServer := httptest.NewTLSServer(nil)
	tlsServer.Close()
	config := tlsServer.TLS.Clone()
	config.NextProtos = nil
	trustedRoots := x509.NewCertPool()
	trustedRoots.AddCert(tlsServer.Certificate())

	for name, scheme := range map[string]string{"STARTTLS": "smtp", "implicit TLS": "smtps"} {
		t.Run(name, func(t *testing.T) {
			server := mailtest.StartTLS(t, scheme, config)
			send := func(password string, roots *x509.CertPool) error {
				s := newSender(t, strings.Replace(server.URL, mailtest.Password, password, 1)+"?tls=on")
				s.tlsConfig.RootCAs = roots
				return s.Send(t.Context(), newMessage())
			}
			if err := send(mailtest.Password, x509.NewCertPool()); !errors.Is(err, ErrNotSent) || !strings.Contains(err.Error(), "certificate") {
				t.Errorf("untrusted certificate: error = %v, expected ErrNotSent naming the certificate", err)
			}
			if err := send("incorrect", trustedRoots); !errors.Is(err, ErrNotSent) || errors.Is(err, ErrRejected) || !strings.Contains(err.Error(), "535") {
				t.Errorf("incorrect password: error = %v, expected ErrNotSent with code 535", err)
			}
			if err := send(mailtest.Password, trustedRoots); err != nil {
				t.Fatal(err)
			}
			if emails := server.Emails(); len(emails) != 1 || !emails[0].IsEncrypted || !emails[0].IsAuthenticated || emails[0].Text != newMessage().Text {
				t.Errorf("emails = %+v, expected one, encrypted and authenticated", emails)
			}
		})
	}
}

func TestRequiredSTARTTLSIsNotDowngraded(t *testing.T) {
	server := mailtest.Start(t)
	if err := newSender(t, server.URL+"?tls=on").Send(t.Context(), newMessage()); !errors.Is(err, ErrNotSent) || len(server.Emails()) != 0 {
		t.Errorf("error = %v with %d emails, expected ErrNotSent with none", err, len(server.Emails()))
	}
}
