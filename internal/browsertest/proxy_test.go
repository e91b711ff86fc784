package browsertest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"foothold/internal/testfixture"
	"foothold/views/ui"
)

// startProxy forwards requests to serverURL. While status is not 0, it answers htmx requests with its own page and that status.
func startProxy(t *testing.T, serverURL string) (proxyURL string, status *atomic.Int32) {
	t.Helper()
	target, err := url.Parse(serverURL)
	testfixture.Must(t, err)
	forward, status := httputil.NewSingleHostReverseProxy(target), new(atomic.Int32)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if code := status.Load(); code != 0 && r.Header.Get("HX-Request") != "" {
			w.WriteHeader(int(code))
			_, _ = io.WriteString(w, "<h1>Blocked by the proxy</h1>")
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	return proxy.URL, status
}

func TestLivePageIsOfflineWhileProxyResponds(t *testing.T) {
	b, school, dataDirectory := openWithSchool(t)
	proxyURL, proxyStatus := startProxy(t, Serve(t, "--data", dataDirectory).URL)
	b.Visit(proxyURL + ui.ClassPath(school.Class.ID, "/live"))
	b.signInAs(school.Teacher.Email)
	b.AssertText("Updating by itself")
	b.AssertAccessible("live-not-started")
	proxyStatus.Store(http.StatusOK)
	b.AssertText("Not updating")
	proxyStatus.Store(0)
	b.AssertText("Updating by itself")
}
