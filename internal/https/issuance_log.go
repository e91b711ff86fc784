package https

import (
	"context"
	"crypto/tls"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"strings"
	"time"

	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// issuanceReporter logs the start and result of each attempt to obtain or renew a certificate.
type issuanceReporter struct {
	log    *slog.Logger
	domain string
}

// handleEvent is CertMagic's callback. It returns an error, which aborts an attempt, only if the server is stopping.
func (r issuanceReporter) handleEvent(ctx context.Context, event string, data map[string]any) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	isRenewal, _ := data["renewal"].(bool)
	switch err, _ := data["error"].(error); {
	case event == "cert_obtaining" && !isRenewal:
		r.log.Info("requesting a certificate; HTTPS is unavailable until it is issued")
	case event == "cert_obtained" && !isRenewal:
		r.log.Info("obtained the certificate; HTTPS is ready")
	case event == "cert_obtained":
		r.log.Info("renewed the certificate")
	case event == "cert_failed" && !isRenewal:
		r.log.Error("cannot obtain a certificate: "+describeFailure(err, r.domain), "error", err)
	case event == "cert_failed":
		r.log.Error("cannot renew the certificate: "+describeFailure(err, r.domain), "expires_in", data["remaining"], "error", err)
	}
	return nil
}

// describeFailure returns the likely cause of an issuance error, and what the operator should change.
func describeFailure(err error, domain string) string {
	if problem, isProblem := errors.AsType[acme.Problem](err); isProblem {
		return describeProblem(problem, domain)
	}
	if _, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err); isUntrusted {
		return "the certificate authority's own certificate is not trusted. Check the clock, and pass a private authority's or a web filter's root with --acme-root"
	}
	if errors.Is(err, fs.ErrPermission) {
		return "permission was denied. Check the owner of the data directory"
	}
	if _, isNetworkError := errors.AsType[net.Error](err); isNetworkError {
		return "this server cannot connect to the certificate authority. Allow outgoing HTTPS, or set HTTPS_PROXY"
	}
	return "the request to the certificate authority failed"
}

// describeProblem explains an error that the CA returned (RFC 8555, 6.7).
func describeProblem(problem acme.Problem, domain string) string {
	// Some CAs report a failed lookup or connection under another type.
	if detail := strings.ToLower(problem.Detail); strings.Contains(detail, "could not resolve") {
		problem.Type = acme.ProblemTypeDNS
	} else if strings.Contains(detail, "failed to connect") {
		problem.Type = acme.ProblemTypeConnection
	}
	switch problem.Type {
	case acme.ProblemTypeDNS:
		return "public DNS has no address for " + domain + ". Add an A record with this server's public address"
	case acme.ProblemTypeConnection:
		return "the certificate authority cannot connect to " + domain + ". Check that its DNS records have this server's public address, and that port 443 or 80 is open from the internet"
	case acme.ProblemTypeUnauthorized, acme.ProblemTypeTLS, acme.ProblemTypeIncorrectResponse:
		return "another server answers for " + domain + ". Check its DNS records, and any proxy or port forwarding for ports 443 and 80"
	case acme.ProblemTypeCAA:
		return "a CAA record in DNS forbids this certificate authority to issue for " + domain
	case acme.ProblemTypeRateLimited:
		return "the certificate authority's rate limit is reached. Leave Foothold running, since a restart does not reset it"
	case acme.ProblemTypeRejectedIdentifier:
		return "the certificate authority does not issue for " + domain + ". Check --domain"
	case acme.ProblemTypeInvalidContact, acme.ProblemTypeUnsupportedContact:
		return "the certificate authority rejects the contact address. Check --acme-email"
	}
	return "the certificate authority refused the request"
}

// newLibraryLogger returns a logger that forwards CertMagic's errors to log, since a storage failure and the time of
// the next attempt have no event. It drops a message that repeats within a minute.
func newLibraryLogger(log *slog.Logger) *zap.Logger {
	return zap.New(zapcore.NewSamplerWithOptions(libraryLogCore{zapcore.ErrorLevel, log}, time.Minute, 1, 0))
}

// libraryLogCore is a zapcore.Core that writes to a slog.Logger.
type libraryLogCore struct {
	zapcore.LevelEnabler
	log *slog.Logger
}

func (c libraryLogCore) With([]zapcore.Field) zapcore.Core { return c }

func (libraryLogCore) Sync() error { return nil }

func (c libraryLogCore) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	// issuanceReporter logs this failure, with its cause.
	if !c.Enabled(entry.Level) || entry.Message == "could not get certificate from issuer" {
		return checked
	}
	return checked.AddCore(entry, c)
}

func (c libraryLogCore) Write(entry zapcore.Entry, fields []zapcore.Field) error {
	var attributes []slog.Attr
	for _, field := range fields {
		if err, isError := field.Interface.(error); isError {
			if errors.Is(err, context.Canceled) {
				return nil // the server is stopping
			}
			attributes = append(attributes, slog.Any(field.Key, err))
		} else if field.Type == zapcore.DurationType {
			attributes = append(attributes, slog.Duration(field.Key, time.Duration(field.Integer).Round(time.Second)))
		}
	}
	c.log.LogAttrs(context.Background(), slog.LevelWarn, "certificate management: "+entry.Message, attributes...)
	return nil
}
