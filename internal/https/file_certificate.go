package https

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"foothold/internal/background"
)

const (
	reloadInterval = 2 * time.Second
	// expiryWarningPeriod is how long before its expiry a certificate is reported, once each reportInterval.
	expiryWarningPeriod = 14 * 24 * time.Hour
	reportInterval      = 24 * time.Hour
)

// FileCertificate is a certificate and private key that the operator supplies as PEM files.
type FileCertificate struct {
	certificatePath, keyPath string
	current                  atomic.Pointer[tls.Certificate]

	// Only the reload job uses these, so that it logs each condition once.
	lastFailure      string
	expiryReportedAt time.Time
}

// LoadFileCertificate returns an error unless the files hold a matching pair that is valid at now. They may be one file.
func LoadFileCertificate(certificatePath, keyPath string, now time.Time) (*FileCertificate, error) {
	f := &FileCertificate{certificatePath: certificatePath, keyPath: keyPath}
	pair, err := f.readPair(now)
	if err != nil {
		return nil, err
	}
	f.current.Store(pair)
	return f, nil
}

func (f *FileCertificate) readPair(now time.Time) (*tls.Certificate, error) {
	certificatePEM, err := os.ReadFile(f.certificatePath)
	if err != nil {
		return nil, fmt.Errorf("cannot read the certificate: %w", err)
	}
	keyPEM, err := os.ReadFile(f.keyPath)
	if err != nil {
		return nil, fmt.Errorf("cannot read the private key: %w", err)
	}
	pair, err := tls.X509KeyPair(certificatePEM, keyPEM)
	switch {
	case !bytes.Contains(certificatePEM, []byte("BEGIN CERTIFICATE-")):
		return nil, fmt.Errorf("%s holds no PEM certificate (-----BEGIN CERTIFICATE-----): if it is a .pfx or DER file, convert it with openssl", f.certificatePath)
	case !bytes.Contains(keyPEM, []byte("PRIVATE KEY-")):
		return nil, fmt.Errorf("%s holds no PEM private key (-----BEGIN PRIVATE KEY-----)", f.keyPath)
	case err != nil && bytes.Contains(keyPEM, []byte("ENCRYPTED")):
		return nil, fmt.Errorf("the private key in %s has a passphrase: remove it with openssl pkey", f.keyPath)
	case err != nil:
		return nil, fmt.Errorf("the first certificate in %s cannot be used with the key in %s: %w", f.certificatePath, f.keyPath, err)
	case now.After(pair.Leaf.NotAfter):
		return nil, fmt.Errorf("the certificate in %s expired at %s: renew it", f.certificatePath, pair.Leaf.NotAfter.Format(time.RFC3339))
	case now.Before(pair.Leaf.NotBefore):
		return nil, fmt.Errorf("the certificate in %s is not valid until %s: check this computer's clock", f.certificatePath, pair.Leaf.NotBefore.Format(time.RFC3339))
	}
	return &pair, nil
}

// TLSConfig returns a server configuration that presents the most recently loaded pair.
func (f *FileCertificate) TLSConfig() *tls.Config {
	return &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return f.current.Load(), nil }}
}

// Leaf returns the most recently loaded server certificate.
func (f *FileCertificate) Leaf() *x509.Certificate { return f.current.Load().Leaf }

// SelectHost returns the host by which clients reach a server that listens on boundIP: boundIP if it is a loopback
// address that the certificate covers, and otherwise the certificate's first name.
func (f *FileCertificate) SelectHost(boundIP net.IP) (string, error) {
	leaf := f.Leaf()
	switch {
	case boundIP.IsLoopback() && leaf.VerifyHostname(boundIP.String()) == nil:
		return boundIP.String(), nil
	case slices.ContainsFunc(leaf.DNSNames, func(name string) bool { return strings.HasPrefix(name, "*") }):
		// Its other name is usually the parent domain, which is the school's main site.
		return "", fmt.Errorf("the certificate is a wildcard (%s)", strings.Join(leaf.DNSNames, ", "))
	case len(leaf.DNSNames) > 0:
		return strings.ToLower(leaf.DNSNames[0]), nil
	case len(leaf.IPAddresses) > 0:
		return leaf.IPAddresses[0].String(), nil
	case boundIP.IsLoopback():
		return boundIP.String(), nil
	}
	return "", errors.New("the certificate has no subject alternative name")
}

// NewReloadJob returns a job that loads the files when they change, and warns before the certificate expires.
func (f *FileCertificate) NewReloadJob(log *slog.Logger) background.Job {
	return background.Job{Name: "reloading the certificate", Interval: reloadInterval, Run: func(context.Context) error {
		now := time.Now()
		err := f.reloadPair(now, log)
		f.reportExpiry(now, log)
		return err
	}}
}

// reloadPair keeps the current pair if the files are unusable, as when only one has been replaced so far. It returns nil
// for a repeat of the previous failure.
func (f *FileCertificate) reloadPair(now time.Time, log *slog.Logger) error {
	pair, err := f.readPair(now)
	if err != nil {
		if err.Error() == f.lastFailure {
			return nil
		}
		f.lastFailure = err.Error()
		return fmt.Errorf("%w; the previous certificate is still in use", err)
	}
	f.lastFailure = ""
	if !slices.EqualFunc(pair.Certificate, f.current.Load().Certificate, bytes.Equal) {
		f.current.Store(pair)
		f.expiryReportedAt = time.Time{}
		log.Info("loaded the new certificate", "file", f.certificatePath, "expires", pair.Leaf.NotAfter)
	}
	return nil
}

func (f *FileCertificate) reportExpiry(now time.Time, log *slog.Logger) {
	expiresAt := f.Leaf().NotAfter
	if expiresAt.Sub(now) < expiryWarningPeriod && now.Sub(f.expiryReportedAt) >= reportInterval {
		f.expiryReportedAt = now
		log.Warn("the certificate needs renewal: replace its files, with no restart", "file", f.certificatePath, "expires", expiresAt)
	}
}
