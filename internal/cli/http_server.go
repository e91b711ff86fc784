package cli

import (
	"context"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"foothold/internal/https"
)

// shutdownTimeout leaves time to close the database within the 10 seconds that docker stop allows.
const shutdownTimeout = 8 * time.Second

func newHTTPServer(handler http.Handler, logger *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          log.New(serverLogWriter{logger}, "", 0),
	}
}

// serverLogWriter logs the messages of an http.Server. A failed handshake is logged at debug level, since scanners
// cause one every few seconds on a public address.
type serverLogWriter struct{ log *slog.Logger }

func (w serverLogWriter) Write(line []byte) (int, error) {
	if message := strings.TrimSpace(string(line)); strings.HasPrefix(message, "http: TLS handshake error") {
		w.log.Debug(message)
	} else {
		w.log.Warn(message)
	}
	return len(line), nil
}

// serve handles requests until ctx is cancelled, and then waits up to shutdownTimeout for those in flight.
func (e *endpoint) serve(ctx context.Context, app http.Handler, log *slog.Logger) error {
	server := newHTTPServer(app, log)
	server.TLSConfig = e.tlsConfig
	closeUnusedOnShutdown(server)
	serveErr := make(chan error, 1)
	go func() {
		if e.tls == nil {
			serveErr <- server.Serve(e.listener)
		} else {
			serveErr <- server.ServeTLS(https.NewRedirectListener(e.listener, e.baseURL), "", "")
		}
	}()
	select {
	case err := <-serveErr:
		return err
	case <-ctx.Done():
	}
	shutdownCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(shutdownCtx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	log.Warn("closing the connections of unfinished requests", "drain_time", shutdownTimeout)
	return server.Close()
}

// closeUnusedOnShutdown closes connections in StateNew, such as a browser's preconnections, for which Shutdown would
// wait five seconds.
func closeUnusedOnShutdown(server *http.Server) {
	var unused sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, nil)
		} else {
			unused.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			_ = conn.(net.Conn).Close()
		}
	})
}
