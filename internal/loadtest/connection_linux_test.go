package loadtest

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"foothold/internal/testfixture"
)

const connectionCount = 64

// request is a GET, or if isPost a POST with the headers that htmx sends.
type request struct {
	path, cookie, form string
	isPost             bool
}

// connection is one HTTP/1.1 connection. It formats requests directly, because the load generator shares the server's
// cores and net/http's client would cost more than the baseline does.
type connection struct {
	net.Conn
	reader       *bufio.Reader
	body         bytes.Buffer
	decompressor gzip.Reader
	// latencies has an entry for each call of send.
	latencies []time.Duration
}

func dialServer(tb testing.TB, address string) *connection {
	tb.Helper()
	netConn, err := net.Dial("tcp", address)
	testfixture.Must(tb, err)
	tb.Cleanup(func() { _ = netConn.Close() })
	return &connection{Conn: netConn, reader: bufio.NewReaderSize(netConn, 16<<10)}
}

// send returns the response's header, and stores its body in the body field. A status of 300 or more, or an
// authentication challenge, is an error.
func (conn *connection) send(r request) (http.Header, error) {
	defer func(sentAt time.Time) { conn.latencies = append(conn.latencies, time.Since(sentAt)) }(time.Now())
	head := "GET " + r.path + " HTTP/1.1\r\n"
	if r.isPost {
		head = "POST " + r.path + " HTTP/1.1\r\nHX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"
	}
	if _, err := fmt.Fprintf(conn, "%sHost: school.test\r\nAccept-Encoding: gzip\r\nCookie: %s\r\nContent-Length: %d\r\n\r\n%s", head, r.cookie, len(r.form), r.form); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(conn.reader, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var body io.Reader = response.Body
	if response.Header.Get("Content-Encoding") == "gzip" {
		if err := conn.decompressor.Reset(body); err != nil {
			return nil, err
		}
		body = &conn.decompressor
	}
	conn.body.Reset()
	if _, err := conn.body.ReadFrom(body); err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices || response.Header.Get("WWW-Authenticate") != "" {
		return nil, fmt.Errorf("%s: %s", r.path, response.Status)
	}
	return response.Header, nil
}

// connectionPool has connectionCount connections.
type connectionPool []*connection

func newConnectionPool(tb testing.TB, address string) (pool connectionPool) {
	tb.Helper()
	for range connectionCount {
		pool = append(pool, dialServer(tb, address))
	}
	return pool
}

// sendFirstRequests uses every connection. The server closes one that has no first request within ReadHeaderTimeout.
func (pool connectionPool) sendFirstRequests(tb testing.TB) {
	tb.Helper()
	for _, conn := range pool {
		_, err := conn.send(request{path: "/healthz"})
		testfixture.Must(tb, err)
	}
}

// collectRequestLatencies returns the latency of each request since its last call.
func (pool connectionPool) collectRequestLatencies() (stats latencyStats) {
	for _, conn := range pool {
		stats.latencies, conn.latencies = append(stats.latencies, conn.latencies...), nil
	}
	return stats
}

// latencyStats accumulates the elapsed time and the latencies of calls to runJobs.
type latencyStats struct {
	elapsed   time.Duration
	latencies []time.Duration
}

// runJobs runs job for each i below jobCount, with one worker per connection, and adds the timings to stats.
func (pool connectionPool) runJobs(tb testing.TB, stats *latencyStats, jobCount int, job func(conn *connection, i int) error) {
	tb.Helper()
	var next atomic.Int64
	var workers sync.WaitGroup
	latencies, startedAt := make([]time.Duration, jobCount), time.Now()
	for _, conn := range pool {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < jobCount; i = int(next.Add(1) - 1) {
				sentAt := time.Now()
				if err := job(conn, i); err != nil {
					tb.Error(err)
					return
				}
				latencies[i] = time.Since(sentAt)
			}
		})
	}
	workers.Wait()
	stats.elapsed, stats.latencies = stats.elapsed+time.Since(startedAt), append(stats.latencies, latencies...)
	if tb.Failed() {
		tb.FailNow()
	}
}

func (s latencyStats) computeRate() float64 { return float64(len(s.latencies)) / s.elapsed.Seconds() }

func (s latencyStats) computeP99() float64 {
	return toMilliseconds(slices.Sorted(slices.Values(s.latencies))[len(s.latencies)*99/100])
}

func toMilliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
