package cli

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/https/httpstest"
)

func writeValidCertificate(t *testing.T, hosts ...string) httpstest.CertificateFiles {
	return httpstest.WriteCertificate(t, time.Now().AddDate(0, 1, 0), hosts...)
}

func assertRedirect(t *testing.T, client *http.Client, from, expected string) {
	t.Helper()
	response, err := client.Get(from)
	assert.NilError(t, err)
	defer response.Body.Close()
	assert.Equal(t, response.StatusCode, http.StatusPermanentRedirect)
	assert.Equal(t, response.Header.Get("Location"), expected)
}

func TestOwnCertificateSecuresLinksAndCookies(t *testing.T) {
	files := writeValidCertificate(t, "maths.school.test")
	t.Setenv("FOOTHOLD_TLS_KEY", files.KeyPath)
	var output httpstest.Output
	ctx, interrupt := context.WithCancel(t.Context())
	args := []string{"--tls-cert", files.CertificatePath, "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--no-backups"}
	exitErr := make(chan error)
	go func() { exitErr <- runCommand(ctx, args, console{stdout: &output, stderr: &output}) }()
	defer func() { interrupt(); assert.NilError(t, <-exitErr) }()

	setUpLink := strings.TrimSpace(output.WaitForMatch(t, `https://maths\.school\.test:\d+/setup/\w+\n`))
	client := httpstest.NewClient(files.Roots)
	assertRedirect(t, client, strings.Replace(setUpLink, "https://maths.school.test", "http://127.0.0.1", 1), setUpLink)
	response, err := client.PostForm(setUpLink, url.Values{
		"kind": {"school"}, "school": {"Wattle Creek"}, "name": {"Tess Okafor"}, "email": {"tess@example.org"}, "password": {"correct horse battery"},
		"time_zone": {"Australia/Sydney"},
	})
	assert.NilError(t, err)
	defer response.Body.Close()
	assert.Equal(t, response.StatusCode, http.StatusSeeOther)
	assert.Equal(t, response.Proto, "HTTP/2.0")
	assert.Assert(t, response.Header.Get("Strict-Transport-Security") != "")
	assert.Assert(t, len(response.Cookies()) > 0)
	for _, cookie := range response.Cookies() {
		assert.Assert(t, cookie.Secure, cookie.Name)
	}

	renewed := writeValidCertificate(t, "maths.school.test")
	assert.NilError(t, os.Rename(renewed.CertificatePath, files.CertificatePath))
	assert.NilError(t, os.Rename(renewed.KeyPath, files.KeyPath))
	output.WaitForMatch(t, "loaded the new certificate")
	response, err = httpstest.NewClient(renewed.Roots).Get(setUpLink)
	assert.NilError(t, err)
	defer response.Body.Close()
	assert.Assert(t, !strings.Contains(output.String(), "handshake"), output.String())
}

func TestDomainIsServedWithCertificateFromPebble(t *testing.T) {
	pebble, dataDirectory := httpstest.StartPebble(t, 90*24*time.Hour), t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	endpoint, err := listenFlags{
		Addr: "127.0.0.1:0", HTTPAddr: "127.0.0.1:0", Domain: "maths" + httpstest.Zone, ACMEDirectory: pebble.DirectoryURL, ACMERoot: pebble.RootPath,
	}.listen(ctx)
	assert.NilError(t, err)
	defer endpoint.close()
	pebble.SetChallengePorts(getTCPAddress(endpoint.tls.httpListener).Port, getTCPAddress(endpoint.listener).Port)
	var output httpstest.Output
	log := slog.New(slog.NewTextHandler(&output, nil))
	stop, err := endpoint.startTLS(ctx, dataDirectory, log)
	assert.NilError(t, err)
	defer stop()
	serveErr := make(chan error)
	go func() {
		serveErr <- endpoint.serve(ctx, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "app") }), log)
	}()
	defer func() { interrupt(); assert.NilError(t, <-serveErr) }()

	client := httpstest.NewClient(pebble.IssuedRoots)
	output.WaitUntil(t, "a verified response from "+endpoint.url(), func() bool {
		response, err := client.Get(endpoint.url())
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	assert.Assert(t, strings.HasPrefix(endpoint.url(), "https://maths.school.test:"), endpoint.url())
	assertRedirect(t, client, "http://"+endpoint.tls.httpListener.Addr().String()+"//card/a%2Fb?lang=vi", endpoint.url()+"//card/a%2Fb?lang=vi")
	keyPaths, err := filepath.Glob(filepath.Join(dataDirectory, certificateDirectoryName, "*", "*", "*", "maths.school.test.key"))
	assert.NilError(t, err)
	assert.Equal(t, len(keyPaths), 1)
}

func TestConflictingTLSFlagsAreRejected(t *testing.T) {
	files, wildcard := writeValidCertificate(t, "maths.school.test"), writeValidCertificate(t, "*.school.test")
	const directoryURL = "https://127.0.0.1:0/dir"
	for expected, flags := range map[string]listenFlags{
		"cannot be used with --tls-cert": {Domain: "school.test", ACMEDirectory: directoryURL, TLSCert: files.CertificatePath},
		"--tls-cert needs --tls-key":     {TLSCert: files.CertificatePath},
		"--tls-key needs --tls-cert":     {TLSKey: files.KeyPath},
		"need --domain":                  {ACMEEmail: "it@school.test"},
		"needs --domain or --tls-cert":   {HTTPAddr: "127.0.0.1:0"},
		"must start with https://":       {TLSCert: files.CertificatePath, TLSKey: files.KeyPath, BaseURL: "http://maths.school.test"},
		"name different hosts":           {Domain: "school.test", ACMEDirectory: directoryURL, BaseURL: "https://other.test"},
		"with --base-url":                {TLSCert: wildcard.CertificatePath, TLSKey: wildcard.KeyPath},
		"address with --http-addr":       {TLSCert: files.CertificatePath, TLSKey: files.KeyPath, HTTPAddr: "127.0.0.1:99999"},
	} {
		flags.Addr = "127.0.0.1:0"
		_, err := flags.listen(t.Context())
		assert.ErrorContains(t, err, expected)
	}
}

func TestDefaultAddressesFollowTLSFlags(t *testing.T) {
	assert.Equal(t, listenFlags{}.resolveAddress(), "127.0.0.1:8080")
	assert.Equal(t, listenFlags{Domain: "school.test"}.resolveAddress(), ":443")
	assert.Equal(t, listenFlags{TLSCert: "certificate.pem"}.resolveAddress(), ":443")

	standard, other := &net.TCPAddr{IP: net.IPv6unspecified, Port: 443}, &net.TCPAddr{IP: net.ParseIP("192.0.2.7"), Port: 8443}
	assert.Equal(t, tlsFlags{TLSCert: "certificate.pem"}.resolveHTTPAddress(standard), "[::]:80")
	assert.Equal(t, tlsFlags{TLSCert: "certificate.pem"}.resolveHTTPAddress(other), disabledAddress)
	assert.Equal(t, tlsFlags{Domain: "school.test"}.resolveHTTPAddress(other), "192.0.2.7:80")

	endpoint, err := tlsFlags{Domain: "School.Test", ACMEDirectory: "https://127.0.0.1:0/dir"}.newTLSEndpoint("")
	assert.NilError(t, err)
	baseURL, err := endpoint.buildBaseURL(standard)
	assert.NilError(t, err)
	assert.Equal(t, baseURL, "https://school.test")
}
