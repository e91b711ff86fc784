package cli

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"testing"
	"time"

	"foothold/internal/testfixture"
)

func TestNetworkURLIsSetOnlyIfReachable(t *testing.T) {
	hostIPs := []net.IP{net.ParseIP("192.0.2.7")}
	for boundIP, expected := range map[string][2]string{
		"127.0.0.1": {"http://127.0.0.1:8080", ""},
		"::":        {"http://127.0.0.1:8080", "http://192.0.2.7:8080"},
		"192.0.2.9": {"http://192.0.2.9:8080", "http://192.0.2.9:8080"},
	} {
		if local, network := buildURLs(&net.TCPAddr{IP: net.ParseIP(boundIP), Port: 8080}, hostIPs); [2]string{local, network} != expected {
			t.Errorf("bound to %s: URLs = %q and %q, expected %q", boundIP, local, network, expected)
		}
	}
}

func TestBaseURLMustBeOrigin(t *testing.T) {
	for input, expected := range map[string]string{
		"https://Maths.Example.org/":    "https://maths.example.org",
		"http://192.0.2.7:8080":         "http://192.0.2.7:8080",
		"https://maths.example.org:443": "https://maths.example.org",
		"maths.example.org":             "",
		"https://example.org/maths":     "",
	} {
		if actual, err := (baseURLFlag{input}).parseOrigin(); actual != expected || (err == nil) != (expected != "") {
			t.Errorf("origin of %q = %q, error = %v, expected %q", input, actual, err, expected)
		}
	}
}

func TestShutdownWaitsForInFlightRequest(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	endpoint, err := listenFlags{Addr: "127.0.0.1:0"}.listen(ctx)
	testfixture.Must(t, err)
	serveErr := make(chan error)
	go func() {
		serveErr <- endpoint.serve(ctx, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			interrupt()
			time.Sleep(50 * time.Millisecond)
			_, _ = io.WriteString(w, "finished")
		}), slog.New(slog.DiscardHandler))
	}()
	response, err := http.Get(endpoint.url())
	testfixture.Must(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "finished" {
		t.Errorf("body = %q, expected \"finished\"", body)
	}
	testfixture.Must(t, <-serveErr)
}
