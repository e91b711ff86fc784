package database

import (
	"context"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

func describeAttempts(config *pgx.ConnConfig) (attempts []string) {
	for _, attempt := range append([]*pgconn.FallbackConfig{{Host: config.Host, TLSConfig: config.TLSConfig}}, config.Fallbacks...) {
		switch {
		case attempt.TLSConfig == nil:
			attempts = append(attempts, "plain")
		case !attempt.TLSConfig.InsecureSkipVerify && attempt.TLSConfig.ServerName == attempt.Host:
			attempts = append(attempts, "verified")
		default:
			attempts = append(attempts, "unverified")
		}
	}
	return attempts
}

func TestRemotePostgresHostRequiresVerifiedTLSByDefault(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	for url, expected := range map[string][]string{
		"postgres://u:p@db.example.org/school":                 {"verified"},
		"postgres://u:p@192.0.2.1/school?sslmode=prefer":       {"verified"},
		"postgres://u:p@db.example.org/school?sslmode=allow":   {"verified"},
		"host=db.example.org user=u":                           {"verified"},
		"postgres://u:p@localhost,db.example.org/school":       {"unverified", "plain", "verified"},
		"postgres://u:p@db.example.org/school?sslmode=require": {"unverified"},
		"postgres://u:p@db.example.org/school?sslmode=disable": {"plain"},
		"postgres://u:p@[::1]/school":                          {"unverified", "plain"},
		"postgres:///school?host=/run/postgresql":              {"plain"},
	} {
		config, err := parsePostgresURL(url)
		if err != nil {
			t.Fatal(err)
		}
		if actual := describeAttempts(config); !slices.Equal(actual, expected) {
			t.Errorf("%s: attempts = %v, expected %v", url, actual, expected)
		}
	}
}

func TestSSLRootCertRequiresVerifiedTLSOnLoopback(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	certificateSource := httptest.NewTLSServer(nil)
	defer certificateSource.Close()
	authorityPath := filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(authorityPath, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificateSource.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	config, err := parsePostgresURL("postgres://u:p@localhost/school?sslrootcert=" + authorityPath)
	if err != nil {
		t.Fatal(err)
	}
	if actual := describeAttempts(config); !slices.Equal(actual, []string{"verified"}) || config.TLSConfig.RootCAs == nil {
		t.Errorf("attempts = %v, expected one, verified against sslrootcert", actual)
	}
}

func TestConnectSendsNothingAfterServerRejectsTLS(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	received := make(chan []byte, 1)
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		const sslRequestSize = 8
		_, _ = io.CopyN(io.Discard, conn, sslRequestSize)
		_, _ = conn.Write([]byte("N"))
		remainingBytes, _ := io.ReadAll(conn)
		received <- remainingBytes
	}()
	config, err := parsePostgresURL(fmt.Sprintf("postgres://u:p@db.example.org:%d/school", listener.Addr().(*net.TCPAddr).Port))
	if err != nil {
		t.Fatal(err)
	}
	config.LookupFunc = func(context.Context, string) ([]string, error) { return []string{"127.0.0.1"}, nil }
	_, err = postgresConnector{stdlib.GetConnector(*config)}.Connect(t.Context())
	if err == nil || !strings.Contains(err.Error(), "sslmode=disable") || strings.Count(err.Error(), "127.0.0.1") != 1 {
		t.Errorf("Connect = %v, expected one failed attempt and the advice on TLS", err)
	}
	if remainingBytes := <-received; len(remainingBytes) > 0 {
		t.Errorf("bytes after TLS was rejected = %q, expected none", remainingBytes)
	}
}

func TestNamedStatementsAreDisabledUnlessSetInURL(t *testing.T) {
	for query, expected := range map[string]pgx.QueryExecMode{
		"": pgx.QueryExecModeCacheDescribe,
		"?default_query_exec_mode=cache_statement": pgx.QueryExecModeCacheStatement,
	} {
		if config, err := parsePostgresURL("postgres://u@localhost/school" + query); err != nil || config.DefaultQueryExecMode != expected {
			t.Errorf("query %q: expected mode %v, error %v", query, expected, err)
		}
	}
}
