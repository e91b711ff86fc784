package https

import (
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/https/httpstest"
)

var (
	loadedAt  = time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)
	expiresAt = loadedAt.AddDate(0, 0, 30)
)

func TestUnusablePairIsRejectedWithItsCause(t *testing.T) {
	valid, other := httpstest.WriteCertificate(t, expiresAt, "school.test"), httpstest.WriteCertificate(t, expiresAt, "school.test")
	encryptedKeyPath := filepath.Join(t.TempDir(), "encrypted.pem")
	assert.NilError(t, os.WriteFile(encryptedKeyPath, []byte("-----BEGIN ENCRYPTED PRIVATE KEY-----\nAAAA\n-----END ENCRYPTED PRIVATE KEY-----\n"), 0o600))
	for _, c := range []struct {
		certificatePath, keyPath string
		now                      time.Time
		expected                 string
	}{
		{"missing.pem", valid.KeyPath, loadedAt, "cannot read the certificate: open missing.pem"},
		{valid.CertificatePath, "missing.pem", loadedAt, "cannot read the private key: open missing.pem"},
		{valid.KeyPath, valid.CertificatePath, loadedAt, "key.pem holds no PEM certificate"},
		{valid.CertificatePath, valid.CertificatePath, loadedAt, "certificate.pem holds no PEM private key"},
		{valid.CertificatePath, encryptedKeyPath, loadedAt, "has a passphrase"},
		{valid.CertificatePath, other.KeyPath, loadedAt, "private key does not match"},
		{valid.CertificatePath, valid.KeyPath, expiresAt.Add(time.Second), "expired at 2030-03-31"},
		{valid.CertificatePath, valid.KeyPath, loadedAt.AddDate(-1, 0, 0), "not valid until"},
	} {
		_, err := LoadFileCertificate(c.certificatePath, c.keyPath, c.now)
		assert.ErrorContains(t, err, c.expected)
	}
}

func TestRenewedFilesAreLoadedOnceBothAreReplaced(t *testing.T) {
	renewedExpiresAt := expiresAt.AddDate(0, 0, 30)
	files, renewed := httpstest.WriteCertificate(t, expiresAt, "school.test"), httpstest.WriteCertificate(t, renewedExpiresAt, "school.test")
	certificate, err := LoadFileCertificate(files.CertificatePath, files.KeyPath, loadedAt)
	assert.NilError(t, err)
	config, log := certificate.TLSConfig(), slog.New(slog.DiscardHandler)
	assertServedExpiry := func(expected time.Time) {
		t.Helper()
		served, err := config.GetCertificate(nil)
		assert.NilError(t, err)
		assert.Equal(t, served.Leaf.NotAfter, expected)
	}

	assert.NilError(t, os.Rename(renewed.CertificatePath, files.CertificatePath))
	assert.ErrorContains(t, certificate.reloadPair(loadedAt, log), "previous certificate is still in use")
	assert.NilError(t, certificate.reloadPair(loadedAt, log), "a repeated failure is reported once")
	assertServedExpiry(expiresAt)

	assert.NilError(t, os.Rename(renewed.KeyPath, files.KeyPath))
	assert.NilError(t, certificate.reloadPair(loadedAt, log))
	assertServedExpiry(renewedExpiresAt)
}

func TestExpiryIsReportedDailyInLastTwoWeeks(t *testing.T) {
	files := httpstest.WriteCertificate(t, expiresAt, "school.test")
	certificate, err := LoadFileCertificate(files.CertificatePath, files.KeyPath, loadedAt)
	assert.NilError(t, err)
	var output strings.Builder
	for now := loadedAt; now.Before(expiresAt); now = now.Add(time.Hour) {
		certificate.reportExpiry(now, slog.New(slog.NewTextHandler(&output, nil)))
	}
	assert.Equal(t, strings.Count(output.String(), "needs renewal"), 14)
}

func TestHostIsSelectedFromCertificate(t *testing.T) {
	for _, c := range []struct{ hosts, boundIP, expected string }{
		{"Maths.School.Test www.maths.school.test", "::", "maths.school.test"},
		{"maths.school.test", "127.0.0.1", "maths.school.test"},
		{"maths.school.test 127.0.0.1", "127.0.0.1", "127.0.0.1"},
		{"192.0.2.7", "::", "192.0.2.7"},
		{"school.test *.school.test", "::", ""},
		{"", "::", ""},
	} {
		files := httpstest.WriteCertificate(t, expiresAt, strings.Fields(c.hosts)...)
		certificate, err := LoadFileCertificate(files.CertificatePath, files.KeyPath, loadedAt)
		assert.NilError(t, err)
		if actual, err := certificate.SelectHost(net.ParseIP(c.boundIP)); actual != c.expected || (err == nil) != (c.expected != "") {
			t.Errorf("host for %q on %s = %q, error = %v, expected %q", c.hosts, c.boundIP, actual, err, c.expected)
		}
	}
}
