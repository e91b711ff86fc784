package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"foothold/internal/https"
)

const (
	httpsPort = 443
	// disabledAddress is the value of --http-addr that opens no plain HTTP listener.
	disabledAddress = "off"
	// certificateDirectoryName is the subdirectory of the data directory that holds ACME keys and certificates.
	certificateDirectoryName = "certificates"
)

// tlsFlags configure HTTPS, which is disabled by default.
type tlsFlags struct {
	Domain   string `name:"domain" env:"FOOTHOLD_DOMAIN" placeholder:"HOST" help:"Serve HTTPS at this name, with a certificate that is obtained and renewed from Let's Encrypt. This accepts its subscriber agreement."`
	TLSCert  string `name:"tls-cert" env:"FOOTHOLD_TLS_CERT" placeholder:"FILE" help:"Serve HTTPS with your own PEM certificate chain. It is reloaded when it changes."`
	TLSKey   string `name:"tls-key" env:"FOOTHOLD_TLS_KEY" placeholder:"FILE" help:"Its PEM private key."`
	HTTPAddr string `name:"http-addr" env:"FOOTHOLD_HTTP_ADDR" placeholder:"ADDR" help:"Where to redirect plain HTTP from, or off (default: port 80, with --domain or with HTTPS on port 443)."`

	ACMEEmail     string `name:"acme-email" env:"FOOTHOLD_ACME_EMAIL" placeholder:"ADDRESS" help:"A contact address for the certificate authority."`
	ACMEDirectory string `name:"acme-directory" env:"FOOTHOLD_ACME_DIRECTORY" placeholder:"URL" help:"The ACME directory of another certificate authority, for --domain."`
	ACMERoot      string `name:"acme-root" env:"FOOTHOLD_ACME_ROOT" placeholder:"FILE" help:"The PEM root certificate to trust when connecting to it."`
}

// tlsEndpoint is the HTTPS part of an endpoint. Exactly one of managed and files is set.
type tlsEndpoint struct {
	managed *https.ManagedCertificate
	files   *https.FileCertificate
	// httpListener is nil if there is no plain HTTP port. httpListenErr is why the default one could not be opened.
	httpListener  net.Listener
	httpListenErr error
}

// newTLSEndpoint validates the flags and baseURL, and reads the files that the flags name. It returns nil for plain HTTP.
func (f tlsFlags) newTLSEndpoint(baseURL string) (*tlsEndpoint, error) {
	hasFiles := f.TLSCert != "" || f.TLSKey != ""
	switch {
	case f == tlsFlags{}:
		return nil, nil
	case f.Domain != "" && hasFiles:
		return nil, errors.New("--domain obtains a certificate, so it cannot be used with --tls-cert or --tls-key: to name the address of your own certificate, use --base-url")
	case f.Domain == "" && f.ACMEEmail+f.ACMEDirectory+f.ACMERoot != "":
		return nil, errors.New("--acme-email, --acme-directory and --acme-root need --domain")
	case f.Domain == "" && !hasFiles:
		return nil, errors.New("--http-addr redirects to HTTPS, so it needs --domain or --tls-cert: to serve plain HTTP, use --addr")
	case strings.HasPrefix(baseURL, "http://"):
		return nil, fmt.Errorf("--base-url %s must start with https:// when Foothold serves HTTPS", baseURL)
	case hasFiles && f.TLSKey == "":
		return nil, errors.New("--tls-cert needs --tls-key, the file with its private key")
	case hasFiles && f.TLSCert == "":
		return nil, errors.New("--tls-key needs --tls-cert, the file with its certificate")
	case hasFiles:
		files, err := https.LoadFileCertificate(f.TLSCert, f.TLSKey, time.Now())
		if err != nil {
			return nil, fmt.Errorf("--tls-cert and --tls-key: %w", err)
		}
		return &tlsEndpoint{files: files}, nil
	}
	managed, err := https.NewManagedCertificate(https.ACMEOptions{Domain: f.Domain, DirectoryURL: f.ACMEDirectory, RootPath: f.ACMERoot, Email: f.ACMEEmail})
	if err != nil {
		return nil, err
	}
	if baseURL != "" && parseHost(baseURL) != managed.Domain() {
		return nil, fmt.Errorf("--base-url %s and --domain %s name different hosts: omit --base-url", baseURL, managed.Domain())
	}
	return &tlsEndpoint{managed: managed}, nil
}

// parseHost returns the host, without the port, of an origin from parseOrigin or buildBaseURL.
func parseHost(origin string) string {
	return (&url.URL{Host: strings.TrimPrefix(origin, "https://")}).Hostname()
}

// buildBaseURL returns the origin of a server that listens on tlsAddress.
func (t *tlsEndpoint) buildBaseURL(tlsAddress *net.TCPAddr) (origin string, err error) {
	var host string
	if t.managed != nil {
		host = t.managed.Domain()
	} else if host, err = t.files.SelectHost(tlsAddress.IP); err != nil {
		return "", fmt.Errorf("%w, so name the address that people use with --base-url", err)
	}
	return trimDefaultPort("https://" + net.JoinHostPort(host, strconv.Itoa(tlsAddress.Port))), nil
}

// trimDefaultPort removes port 443 from an https origin, as a browser's Origin header does.
func trimDefaultPort(origin string) string {
	if strings.HasPrefix(origin, "https://") {
		return strings.TrimSuffix(origin, ":443")
	}
	return origin
}

// resolveHTTPAddress returns the address of the plain HTTP listener beside tlsAddress, or disabledAddress. A CA
// validates only on ports 80 and 443, so --domain needs port 80 most when tlsAddress has another port.
func (f tlsFlags) resolveHTTPAddress(tlsAddress *net.TCPAddr) string {
	switch {
	case f.HTTPAddr != "":
		return f.HTTPAddr
	case f.Domain == "" && tlsAddress.Port != httpsPort:
		return disabledAddress
	}
	return net.JoinHostPort(tlsAddress.IP.String(), "80")
}

// listenForHTTP opens the plain HTTP port. HTTPS works without it, so a failure is an error only if --http-addr is set.
func (t *tlsEndpoint) listenForHTTP(ctx context.Context, flags tlsFlags, tlsAddress *net.TCPAddr) error {
	if address := flags.resolveHTTPAddress(tlsAddress); address != disabledAddress {
		t.httpListener, t.httpListenErr = listenTCP(ctx, address, "--http-addr")
	}
	if flags.HTTPAddr != "" {
		return t.httpListenErr
	}
	return nil
}

// startTLS sets e.tlsConfig, and maintains the certificate and serves the plain HTTP port until stop is called. It does
// nothing on a plain HTTP endpoint.
func (e *endpoint) startTLS(ctx context.Context, dataDirectory string, log *slog.Logger) (stop func(), err error) {
	if e.tls == nil {
		return func() {}, nil
	}
	if e.tls.httpListenErr != nil {
		log.Warn("plain HTTP is not redirected", "error", e.tls.httpListenErr)
	}
	handler := https.NewRedirectHandler(e.baseURL)
	var stopCertificate func()
	if managed := e.tls.managed; managed != nil {
		err := managed.Start(ctx, filepath.Join(dataDirectory, certificateDirectoryName), getTCPAddress(e.listener), getTCPAddress(e.tls.httpListener), log)
		if err != nil {
			return nil, err
		}
		e.tlsConfig, handler, stopCertificate = managed.TLSConfig(), managed.NewChallengeHandler(handler), managed.Stop
	} else {
		// Behind a proxy that encrypts again, browsers never see this certificate.
		if err := e.tls.files.Leaf().VerifyHostname(parseHost(e.baseURL)); err != nil {
			log.Warn("browsers will reject the certificate at "+e.baseURL, "error", err)
		}
		e.tlsConfig, stopCertificate = e.tls.files.TLSConfig(), startReloading(ctx, e.tls.files, log)
	}
	server := newHTTPServer(handler, log)
	if e.tls.httpListener != nil {
		go func() {
			if err := server.Serve(e.tls.httpListener); !errors.Is(err, http.ErrServerClosed) {
				log.Error("serving plain HTTP failed", "error", err)
			}
		}()
	}
	return func() { _ = server.Close(); stopCertificate() }, nil
}

func startReloading(ctx context.Context, files *https.FileCertificate, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var job sync.WaitGroup
	job.Go(func() { files.NewReloadJob(log).RunPeriodically(ctx, log) })
	return func() { cancel(); job.Wait() }
}
