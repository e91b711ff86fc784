package https

import (
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"io"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/https/httpstest"
)

const longLifetime = 90 * 24 * time.Hour

// managedServer serves a ManagedCertificate on two loopback ports.
type managedServer struct {
	options                   ACMEOptions
	pebble                    *httpstest.Pebble
	storageDirectory          string
	tlsListener, httpListener net.Listener
	output                    httpstest.Output
}

// newManagedServer listens, but does not serve. Its domain is unique, because CertMagic keeps challenges and retry
// times in global maps, by domain.
func newManagedServer(t *testing.T, lifetime time.Duration) *managedServer {
	// t.TempDir would fail the test if a cancelled renewal were still writing there.
	directory := filepath.Join(os.TempDir(), "foothold-certificates-"+rand.Text())
	t.Cleanup(func() { _ = os.RemoveAll(directory) })
	pebble := httpstest.StartPebble(t, lifetime)
	s := &managedServer{pebble: pebble, storageDirectory: directory, tlsListener: listenOnLoopback(t), httpListener: listenOnLoopback(t)}
	s.options = ACMEOptions{Domain: strings.ToLower(rand.Text()) + httpstest.Zone, DirectoryURL: pebble.DirectoryURL, RootPath: pebble.RootPath, Email: "it@school.test"}
	pebble.SetChallengePorts(getPort(s.httpListener), getPort(s.tlsListener))
	return s
}

func listenOnLoopback(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	assert.NilError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func getPort(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

func (s *managedServer) startCertificate(t *testing.T) (*ManagedCertificate, error) {
	certificate, err := NewManagedCertificate(s.options)
	assert.NilError(t, err)
	certificate.renewalCheckInterval = 100 * time.Millisecond
	return certificate, certificate.Start(t.Context(), s.storageDirectory, s.tlsListener.Addr().(*net.TCPAddr), s.httpListener.Addr().(*net.TCPAddr),
		slog.New(slog.NewTextHandler(&s.output, nil)))
}

// start serves until stop is called or the test ends.
func (s *managedServer) start(t *testing.T) (stop func()) {
	certificate, err := s.startCertificate(t)
	assert.NilError(t, err)
	server := &http.Server{Handler: certificate.NewChallengeHandler(http.NotFoundHandler()), TLSConfig: certificate.TLSConfig(), ErrorLog: log.New(io.Discard, "", 0)}
	go func(listener net.Listener) { _ = server.ServeTLS(listener, "", "") }(s.tlsListener)
	go func() { _ = (&http.Server{Handler: server.Handler}).Serve(s.httpListener) }()
	stop = sync.OnceFunc(func() {
		certificate.Stop()
		_ = server.Close()
	})
	t.Cleanup(stop)
	return stop
}

// waitForCertificate returns the first verified certificate that the server presents, other than previous.
func (s *managedServer) waitForCertificate(t *testing.T, previous *x509.Certificate) (leaf *x509.Certificate) {
	t.Helper()
	s.output.WaitUntil(t, "a new certificate", func() bool {
		conn, err := tls.Dial("tcp", s.tlsListener.Addr().String(), &tls.Config{ServerName: s.options.Domain, RootCAs: s.pebble.IssuedRoots})
		if err != nil {
			return false
		}
		defer conn.Close()
		leaf = conn.ConnectionState().PeerCertificates[0]
		return !leaf.Equal(previous)
	})
	return leaf
}

func TestCertificateIsIssuedThroughEitherPort(t *testing.T) {
	t.Run("HTTP-01", func(t *testing.T) {
		s := newManagedServer(t, longLifetime)
		s.pebble.SetChallengePorts(getPort(s.httpListener), 0)
		s.start(t)
		s.waitForCertificate(t, nil)
	})
	t.Run("TLS-ALPN-01", func(t *testing.T) {
		s := newManagedServer(t, longLifetime)
		s.pebble.SetChallengePorts(0, getPort(s.tlsListener))
		s.start(t)
		s.waitForCertificate(t, nil)
	})
}

func TestCertificateIsRenewedWhileServing(t *testing.T) {
	s := newManagedServer(t, 5*time.Second)
	s.start(t)
	first := s.waitForCertificate(t, nil)
	s.waitForCertificate(t, first)
	s.output.WaitForMatch(t, "renewed the certificate")
}

func TestStoredCertificateIsPrivateAndSurvivesRestart(t *testing.T) {
	s := newManagedServer(t, longLifetime)
	stop := s.start(t)
	issued := s.waitForCertificate(t, nil)
	stop()

	var keyPaths []string
	assert.NilError(t, filepath.Walk(s.storageDirectory, func(path string, info fs.FileInfo, err error) error {
		if err == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("mode of %s = %v, expected access for the owner only", path, info.Mode())
		}
		if strings.HasSuffix(path, ".key") {
			keyPaths = append(keyPaths, path)
		}
		return err
	}))
	assert.Equal(t, len(keyPaths), 2, "expected the account's key and the certificate's")

	s.tlsListener = listenOnLoopback(t)
	stop = s.start(t)
	assert.Assert(t, s.waitForCertificate(t, nil).Equal(issued))
	stop()

	assert.NilError(t, os.WriteFile(keyPaths[1], []byte("truncated"), 0o600))
	_, err := s.startCertificate(t)
	assert.ErrorContains(t, err, "cannot load the stored certificate")
}

func TestIssuanceFailureIsLoggedWithItsCause(t *testing.T) {
	for expected, breakSetUp := range map[string]func(*managedServer){
		"public DNS has no address for unlisted.test": func(s *managedServer) { s.options.Domain = "unlisted.test" },
		"port 443 or 80 is open":                      func(s *managedServer) { s.pebble.SetChallengePorts(0, 0) },
		"with --acme-root":                            func(s *managedServer) { s.options.RootPath = "" },
		"cannot connect to the certificate authority": func(s *managedServer) { s.options.DirectoryURL = "https://127.0.0.1:0/dir" },
	} {
		t.Run(expected, func(t *testing.T) {
			s := newManagedServer(t, longLifetime)
			breakSetUp(s)
			s.start(t)
			line := s.output.WaitForMatch(t, `level=ERROR msg="cannot obtain a certificate.*\n`)
			assert.Assert(t, strings.Contains(line, expected), line)
			s.output.WaitForMatch(t, "retrying_in=1m")
		})
	}
}

func TestACMEOptionsAreValidated(t *testing.T) {
	certificate, err := NewManagedCertificate(ACMEOptions{Domain: "Māori.School.Test.", DirectoryURL: "https://127.0.0.1:0/dir"})
	assert.NilError(t, err)
	assert.Equal(t, certificate.Domain(), "xn--mori-qsa.school.test")
	for _, domain := range []string{"https://school.test", "school.test:443", "*.school.test", "192.0.2.7", "a.test,b.test", "a..test"} {
		_, err := NewManagedCertificate(ACMEOptions{Domain: domain})
		assert.ErrorContains(t, err, "should be one host name", domain)
	}
	for options, expected := range map[ACMEOptions]string{
		{Domain: "maths"}:       "not a public name",
		{Domain: "maths.local"}: "not a public name",
		{Domain: "school.test", DirectoryURL: "http://127.0.0.1:0"}:                           "--acme-directory",
		{Domain: "school.test", DirectoryURL: "https://127.0.0.1:0", Email: "it"}:             "--acme-email",
		{Domain: "school.test", DirectoryURL: "https://127.0.0.1:0", RootPath: "redirect.go"}: "holds no PEM certificate",
	} {
		_, err := NewManagedCertificate(options)
		assert.ErrorContains(t, err, expected)
	}
}
