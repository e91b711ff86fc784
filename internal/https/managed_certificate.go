package https

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	netmail "net/mail"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"golang.org/x/net/idna"
)

// defaultRenewalCheckInterval suits a certificate of any lifetime over a minute. The check is in memory, unless the CA's
// renewal information (RFC 9773) is due for a refresh.
const defaultRenewalCheckInterval = 15 * time.Second

// ACMEOptions name a domain, and the CA that issues its certificate.
type ACMEOptions struct {
	Domain string
	// DirectoryURL is the CA's ACME directory. Empty means Let's Encrypt.
	DirectoryURL string
	// RootPath, if set, is a PEM file with the only roots that are trusted for the connection to DirectoryURL.
	RootPath string
	// Email, if set, is the ACME account's contact.
	Email string
}

// ManagedCertificate obtains and renews the certificate of one domain.
type ManagedCertificate struct {
	domain               string
	issuerTemplate       certmagic.ACMEIssuer
	renewalCheckInterval time.Duration

	// Start sets these.
	cache  *certmagic.Cache
	config *certmagic.Config
	issuer *certmagic.ACMEIssuer
	cancel context.CancelFunc
}

// NewManagedCertificate validates options without any network access.
func NewManagedCertificate(options ACMEOptions) (*ManagedCertificate, error) {
	domain, err := parseDomain(options.Domain)
	if err != nil {
		return nil, err
	}
	if options.DirectoryURL == "" && (!strings.Contains(domain, ".") || !certmagic.SubjectQualifiesForPublicCert(domain)) {
		return nil, fmt.Errorf("--domain %q is not a public name, so Let's Encrypt cannot certify it: use --tls-cert and --tls-key, or --acme-directory", domain)
	}
	template := certmagic.ACMEIssuer{CA: cmp.Or(options.DirectoryURL, certmagic.LetsEncryptProductionCA), Email: options.Email, Agreed: true, Logger: zap.NewNop()}
	if directory, err := url.Parse(template.CA); err != nil || directory.Scheme != "https" || directory.Host == "" {
		return nil, fmt.Errorf("--acme-directory %q should be like https://ca.example.org/acme/directory", template.CA)
	}
	if address, err := netmail.ParseAddress(options.Email); options.Email != "" && (err != nil || address.Address != options.Email) {
		return nil, fmt.Errorf("--acme-email %q should be like it@school.example", options.Email)
	}
	if options.RootPath != "" {
		if template.TrustedRoots, err = readRoots(options.RootPath); err != nil {
			return nil, fmt.Errorf("--acme-root: %w", err)
		}
	}
	return &ManagedCertificate{domain: domain, issuerTemplate: template, renewalCheckInterval: defaultRenewalCheckInterval}, nil
}

// parseDomain returns name in lower-case ASCII, with no trailing dot.
func parseDomain(name string) (string, error) {
	domain, err := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true)).ToASCII(strings.TrimSuffix(name, "."))
	if err != nil || net.ParseIP(domain) != nil {
		return "", fmt.Errorf("--domain %q should be one host name, like maths.example.org: no scheme, port, wildcard or IP address", name)
	}
	return domain, nil
}

func readRoots(path string) (*x509.CertPool, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(content) {
		return nil, fmt.Errorf("%s holds no PEM certificate", path)
	}
	return roots, nil
}

// Domain returns the normalised domain.
func (m *ManagedCertificate) Domain() string { return m.domain }

// Start loads the certificate from storageDirectory, or requests one in the background, and renews it until Stop. The
// caller must serve TLSConfig on tlsAddress and, unless httpAddress is nil, NewChallengeHandler on httpAddress.
func (m *ManagedCertificate) Start(ctx context.Context, storageDirectory string, tlsAddress, httpAddress *net.TCPAddr, log *slog.Logger) error {
	if err := createPrivateDirectory(storageDirectory); err != nil {
		return fmt.Errorf("cannot store certificates: %w", err)
	}
	reporter := issuanceReporter{log: log.With("domain", m.domain), domain: m.domain}
	libraryLog := newLibraryLogger(reporter.log)
	m.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return m.config, nil },
		RenewCheckInterval: m.renewalCheckInterval,
		Logger:             libraryLog,
	})
	m.config = certmagic.New(m.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: storageDirectory},
		// A health check by IP address sends no server name.
		DefaultServerName: m.domain,
		// The CA's renewal information reports a revocation, so it is the only host that is contacted.
		OCSP:           certmagic.OCSPConfig{DisableStapling: true},
		OnEvent:        reporter.handleEvent,
		ShouldEmitFunc: func(event string) bool { return strings.HasPrefix(event, "cert_") },
		Logger:         libraryLog,
	})
	// CertMagic finds these ports in use, and leaves the challenges to the caller's listeners.
	template := m.issuerTemplate
	template.ListenHost, template.AltTLSALPNPort, template.DisableHTTPChallenge = tlsAddress.IP.String(), tlsAddress.Port, httpAddress == nil
	if httpAddress != nil {
		template.AltHTTPPort = httpAddress.Port
	}
	m.issuer = certmagic.NewACMEIssuer(m.config, template)
	m.config.Issuers = []certmagic.Issuer{m.issuer}

	ctx, m.cancel = context.WithCancel(ctx)
	stored, err := m.config.CacheManagedCertificate(ctx, m.domain)
	switch {
	case err == nil:
		reporter.log.Info("loaded the stored certificate", "expires", stored.Leaf.NotAfter)
	case errors.Is(err, fs.ErrNotExist):
		err = m.config.ManageAsync(ctx, []string{m.domain})
	default:
		err = fmt.Errorf("cannot load the stored certificate: %w: check the owner of %s, or delete it to request a new one", err, storageDirectory)
	}
	if err != nil {
		m.Stop()
	}
	return err
}

// createPrivateDirectory makes path a directory that this process can write, and that only its owner can open.
func createPrivateDirectory(path string) error {
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	return os.Chmod(path, 0o700)
}

// Stop ends issuance and renewal. Call it once, after a successful Start.
func (m *ManagedCertificate) Stop() {
	m.cancel()
	m.cache.Stop()
}

// TLSConfig returns a server configuration that presents the certificate, and answers TLS-ALPN-01 challenges.
func (m *ManagedCertificate) TLSConfig() *tls.Config { return m.config.TLSConfig() }

// NewChallengeHandler returns a handler that answers HTTP-01 challenges, and passes other requests to next.
func (m *ManagedCertificate) NewChallengeHandler(next http.Handler) http.Handler {
	return m.issuer.HTTPChallengeHandler(next)
}
