package database

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"foothold/internal/loopback"
)

// postgresTLSAdvice follows a failure to set up TLS.
const postgresTLSAdvice = "PostgreSQL on another computer needs TLS with a certificate that verifies: " +
	"add sslrootcert=FILE to the URL for a private authority, or sslmode=disable on a network that you trust"

// parsePostgresURL is pgx.ParseConfig with Foothold's defaults.
func parsePostgresURL(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// err quotes the URL, and pgx cannot always redact the password in a malformed one.
		return nil, errors.New("the database URL cannot be used: it should be like postgres://user:password@host/name, " +
			"with any punctuation in the password percent-encoded, and any certificate that it names must be readable")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	if !strings.Contains(url, "default_query_exec_mode") {
		// pgx's default prepares named statements, which belong to one server connection. A pooler
		// in transaction mode changes that connection between transactions.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	requireVerifiedTLS(&config.Config, strings.Contains(url, "sslrootcert"))
	return config, nil
}

// requireVerifiedTLS turns optional TLS into sslmode=verify-full for each host but this machine,
// and for this machine too if includeLoopback is set, as it is when the URL names a certificate authority.
// pgx represents optional TLS (no sslmode, prefer or allow) as two attempts at one host, one with
// TLS and one without. Any other sslmode is the operator's choice, and stays.
func requireVerifiedTLS(config *pgconn.Config, includeLoopback bool) {
	attempts := append([]*pgconn.FallbackConfig{{Host: config.Host, Port: config.Port, TLSConfig: config.TLSConfig}}, config.Fallbacks...)
	var allowedAttempts []*pgconn.FallbackConfig
	for _, attempt := range attempts {
		isOptional := slices.ContainsFunc(attempts, func(other *pgconn.FallbackConfig) bool {
			return other.Host == attempt.Host && (other.TLSConfig == nil) != (attempt.TLSConfig == nil)
		})
		if isOptional && (includeLoopback || !loopback.IsHost(attempt.Host)) {
			if attempt.TLSConfig == nil {
				continue
			}
			attempt.TLSConfig.InsecureSkipVerify, attempt.TLSConfig.ServerName = false, attempt.Host
		}
		allowedAttempts = append(allowedAttempts, attempt)
	}
	config.Host, config.Port, config.TLSConfig, config.Fallbacks = allowedAttempts[0].Host, allowedAttempts[0].Port, allowedAttempts[0].TLSConfig, allowedAttempts[1:]
}

// postgresConnector explains a failure to set up TLS.
type postgresConnector struct{ driver.Connector }

func (c postgresConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	// pgx has no error type for a server that refuses TLS.
	if err != nil && strings.Contains(strings.ToLower(err.Error()), "tls") {
		err = fmt.Errorf("%w (%s)", err, postgresTLSAdvice)
	}
	return conn, err
}
