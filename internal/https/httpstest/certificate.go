package httpstest

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gotest.tools/v3/assert"
)

// CertificateFiles is a self-signed certificate and its private key.
type CertificateFiles struct {
	CertificatePath, KeyPath string
	// Roots verifies the certificate.
	Roots *x509.CertPool
}

// WriteCertificate writes a certificate for hosts to a temporary directory. It is valid for the 90 days before expiresAt.
func WriteCertificate(t testing.TB, expiresAt time.Time, hosts ...string) CertificateFiles {
	t.Helper()
	template := &x509.Certificate{NotBefore: expiresAt.AddDate(0, 0, -90), NotAfter: expiresAt}
	for _, host := range hosts {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	assert.NilError(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	assert.NilError(t, err)
	certificateDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	assert.NilError(t, err)
	directory := t.TempDir()
	files := CertificateFiles{filepath.Join(directory, "certificate.pem"), filepath.Join(directory, "key.pem"), x509.NewCertPool()}
	writePEM(t, files.KeyPath, "PRIVATE KEY", keyDER)
	files.Roots.AppendCertsFromPEM(writePEM(t, files.CertificatePath, "CERTIFICATE", certificateDER))
	return files
}

func writePEM(t testing.TB, path, blockType string, der []byte) (content []byte) {
	t.Helper()
	content = pem.EncodeToMemory(&pem.Block{Type: blockType, Bytes: der})
	assert.NilError(t, os.WriteFile(path, content, 0o600))
	return content
}

// NewClient returns a client that trusts roots, connects to 127.0.0.1 for every host, and follows no redirect. Each
// request has a new connection.
func NewClient(roots *x509.CertPool) *http.Client {
	dialLoopback := func(ctx context.Context, network, address string) (net.Conn, error) {
		_, port, err := net.SplitHostPort(address)
		if err != nil {
			return nil, err
		}
		return new(net.Dialer).DialContext(ctx, network, net.JoinHostPort("127.0.0.1", port))
	}
	return &http.Client{
		Transport:     &http.Transport{DialContext: dialLoopback, TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true, ForceAttemptHTTP2: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
