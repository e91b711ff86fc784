package handlertest

import (
	"net/http"
	"syscall"
	"testing"
	"time"

	"foothold/internal/testfixture"
)

// MeasurePage times a compressed GET of path, and reports its CPU time, query count and status. It calls getClient, untimed,
// before each request.
func MeasurePage(b *testing.B, path string, getClient func() *Client) {
	b.ReportAllocs()
	var cpuTime time.Duration
	var queryCount int64
	var status int
	for b.Loop() {
		b.StopTimer()
		client := getClient().WithHeader("Accept-Encoding", "gzip")
		startCPUTime, startQueryCount := readCPUTime(b), client.App.Store.QueryCount()
		b.StartTimer()
		if status = client.Serve(http.MethodGet, path, "", nil).Code; status >= http.StatusInternalServerError {
			b.Fatalf("status = %d, expected below 500", status)
		}
		cpuTime, queryCount = cpuTime+readCPUTime(b)-startCPUTime, queryCount+client.App.Store.QueryCount()-startQueryCount
	}
	b.ReportMetric(cpuTime.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(queryCount)/float64(b.N), "queries/op")
	b.ReportMetric(float64(status), "status")
}

// readCPUTime returns the user and system time of the process.
func readCPUTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	testfixture.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
