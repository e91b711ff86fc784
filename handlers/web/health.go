package web

import (
	"context"
	"net/http"
	"time"

	"foothold/models"
)

const healthCheckTimeout = 3 * time.Second

// CheckHealth responds 200 if the database can be read, and written after a failed request; otherwise 503.
func CheckHealth(c *RequestContext) error {
	if err := c.server.checkDatabase(c.Context()); err != nil {
		_ = c.echo.String(http.StatusServiceUnavailable, "the database is unreachable or cannot be written to\n")
		return err
	}
	return c.echo.String(http.StatusOK, "ok\n")
}

// checkDatabase runs a read. After a failed request it also runs a write, because a full disk can still be read.
func (s *Server) checkDatabase(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, min(healthCheckTimeout, s.config.PupilTimeout))
	defer cancel()
	if _, err := s.config.Store.Read(ctx).GetSchool(); err != nil || !s.hasRecentFailure.Swap(false) {
		return err
	}
	return s.config.Store.Write(ctx, func(tx *models.Tx) error {
		_, err := tx.TryAcquireLease("health check", 0)
		return err
	})
}
