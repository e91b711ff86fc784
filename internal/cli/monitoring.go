package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"foothold/models"
	"foothold/models/backup"
)

// monitoringFlags configure logs and metrics.
type monitoringFlags struct {
	LogLevel    slog.Level `name:"log-level" default:"info" env:"FOOTHOLD_LOG_LEVEL" help:"debug (logs every request), info, warn or error."`
	LogFormat   string     `name:"log-format" default:"text" enum:"text,json" env:"FOOTHOLD_LOG_FORMAT" help:"text or json."`
	MetricsAddr string     `name:"metrics-addr" env:"FOOTHOLD_METRICS_ADDR" placeholder:"ADDR" help:"Serve Prometheus metrics on an address of their own, such as 127.0.0.1:9090."`
}

func (f monitoringFlags) newLogger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}

type requestObserver = func(method, route string, status int, duration time.Duration)

// serveMetrics listens on MetricsAddr, separately from the web app, so that pupils cannot reach the metrics. If
// MetricsAddr is empty, observe is nil.
func (f monitoringFlags) serveMetrics(ctx context.Context, store *models.Store, backups *backup.Manager, out io.Writer) (observe requestObserver, stop func(), err error) {
	if f.MetricsAddr == "" {
		return nil, func() {}, nil
	}
	listener, err := listenTCP(ctx, f.MetricsAddr, "--metrics-addr")
	if err != nil {
		return nil, nil, err
	}
	registry, observe := newMetrics(store, backups)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadTimeout: time.Minute, WriteTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // a failure shows as failed scrapes
	fmt.Fprintf(out, "Metrics are on %s, at /metrics\n", listener.Addr())
	return observe, func() { _ = server.Close() }, nil
}

func newMetrics(store *models.Store, backups *backup.Manager) (*prometheus.Registry, requestObserver) {
	requests := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "foothold_request_duration_seconds", Help: "Time to answer a request, by its route's pattern.",
		Buckets: []float64{.001, .005, .02, .05, .2, 1, 5},
	}, []string{"method", "route", "status"})
	lastBackup := prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "foothold_last_backup_timestamp_seconds", Help: "When this server's newest backup was made, or 0.",
	}, func() float64 {
		if latest, isFound := backups.FindLatest(); isFound {
			return float64(latest.MadeAt.Unix())
		}
		return 0
	})
	queries := prometheus.NewCounterFunc(prometheus.CounterOpts{
		Name: "foothold_database_queries_total", Help: "Queries run for pages and background work.",
	}, func() float64 { return float64(store.QueryCount()) })
	registry := prometheus.NewRegistry()
	registry.MustRegister(requests, lastBackup, queries, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry, func(method, route string, status int, duration time.Duration) {
		if method != http.MethodGet && method != http.MethodPost {
			method = "other" // bounds the label's cardinality, which a client controls
		}
		requests.WithLabelValues(method, route, strconv.Itoa(status)).Observe(duration.Seconds())
	}
}
