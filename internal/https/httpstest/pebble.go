// Package httpstest runs Pebble, Let's Encrypt's ACME server for tests, on loopback, and writes certificate files.
package httpstest

import (
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
	"gotest.tools/v3/assert"
)

// Zone is the DNS zone in which Pebble resolves every name to 127.0.0.1. No other name resolves.
const Zone = ".school.test"

// Pebble is a certificate authority that validates challenges on loopback.
type Pebble struct {
	// DirectoryURL is its ACME directory, and RootPath the PEM file that verifies a connection to that.
	DirectoryURL, RootPath string
	// IssuedRoots verifies the certificates that it issues.
	IssuedRoots *x509.CertPool

	store           *db.MemoryStore
	authority       *ca.CAImpl
	resolverAddress string
	handler         atomic.Pointer[http.Handler]
}

var discardLog = log.New(io.Discard, "", 0)

// StartPebble runs a Pebble whose certificates last for lifetime, until the test ends. Call SetChallengePorts before
// the first request.
func StartPebble(t testing.TB, lifetime time.Duration) *Pebble {
	t.Helper()
	// By default Pebble delays validations, rejects nonces and reuses authorizations, all at random.
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	t.Setenv("PEBBLE_AUTHZREUSE", "0")
	p := &Pebble{store: db.NewMemoryStore(), resolverAddress: startResolver(t), IssuedRoots: x509.NewCertPool()}
	p.authority = ca.New(discardLog, p.store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(lifetime.Seconds())}})
	p.IssuedRoots.AddCert(p.authority.GetRootCert(0).Cert)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		(*p.handler.Load()).ServeHTTP(w, request)
	}))
	server.Config.ErrorLog = discardLog
	server.StartTLS()
	t.Cleanup(server.Close)
	p.DirectoryURL, p.RootPath = server.URL+wfe.DirectoryPath, filepath.Join(t.TempDir(), "root.pem")
	writePEM(t, p.RootPath, "CERTIFICATE", server.Certificate().Raw)
	return p
}

// SetChallengePorts sets the loopback ports on which Pebble validates HTTP-01 and TLS-ALPN-01 challenges. Port 0 refuses
// every connection.
func (p *Pebble) SetChallengePorts(httpPort, tlsPort int) {
	validator := va.New(discardLog, httpPort, tlsPort, false, p.resolverAddress, p.store)
	frontEnd := wfe.New(discardLog, p.store, validator, p.authority, []string{"pebble.test"}, false, false, 0, 0)
	p.handler.Store(new(frontEnd.Handler()))
}

// startResolver serves Zone over TCP, and returns its address.
func startResolver(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	assert.NilError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	answerQuery := func(w dns.ResponseWriter, query *dns.Msg) {
		reply, question := new(dns.Msg).SetReply(query), query.Question[0]
		if question.Qtype == dns.TypeA && dns.IsSubDomain(dns.Fqdn(Zone[1:]), question.Name) {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // Pebble reports a failed lookup
	}
	go func() { _ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(answerQuery)) }()
	return listener.Addr().String()
}
