package llm

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"foothold/internal/llm/llmtest"
)

func newTutor(t *testing.T, config Config) *Tutor {
	t.Helper()
	tutor, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	return tutor
}

func TestRejectedParametersAreReplacedOnce(t *testing.T) {
	success := llmtest.Response{Text: "Add."}
	reject := func(message string) llmtest.Response {
		return llmtest.Response{Status: http.StatusBadRequest, Body: `{"error":{"message":"` + message + `"}}`}
	}
	rejectMaxTokens := reject("Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
	rejectNone := reject("Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
	rejectEffort := reject("Unrecognized request argument supplied: reasoning_effort")
	for _, c := range []struct {
		model              string
		rejections         []llmtest.Response
		tokenField, effort string
	}{
		{"qwen3", nil, `"max_tokens"`, `"reasoning_effort":"none"`},
		{"gpt-5-mini", []llmtest.Response{rejectNone}, `"max_completion_tokens"`, `"reasoning_effort":"low"`},
		{"azure-deployment", []llmtest.Response{rejectMaxTokens}, `"max_completion_tokens"`, `"reasoning_effort":"none"`},
		{"gpt-4o", []llmtest.Response{rejectEffort, rejectEffort}, `"max_tokens"`, ""},
	} {
		server := llmtest.Start(t, append(c.rejections, success, success)...)
		tutor := newTutor(t, Config{BaseURL: server.URL, Model: c.model, APIKey: "key"})
		for range 2 {
			if actual := tutor.requestCompletion(t.Context(), nil); actual.text != success.Text {
				t.Fatalf("%s: completion = %+v, expected %q", c.model, actual, success.Text)
			}
		}
		for _, sent := range server.Requests()[len(c.rejections):] {
			if !strings.Contains(sent.Body, c.tokenField) || !strings.Contains(sent.Body, c.effort) ||
				strings.Contains(sent.Body, "reasoning_effort") != (c.effort != "") || sent.Authorization != "Bearer key" {
				t.Errorf("%s: request = %+v, expected %s and effort %q", c.model, sent, c.tokenField, c.effort)
			}
		}
	}
}

func TestOneRequestContinuesAfterTimeoutToLoadModel(t *testing.T) {
	var requestCount atomic.Int64
	firstStarted, loaded, wasCancelled := make(chan struct{}), make(chan struct{}), make(chan bool, 2)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if requestCount.Add(1) == 1 {
			close(firstStarted)
		}
		select {
		case <-loaded:
			wasCancelled <- false
		case <-r.Context().Done():
			wasCancelled <- true
		}
	}))
	defer server.Close()
	defer server.CloseClientConnections()
	tutor := newTutor(t, Config{BaseURL: server.URL, Model: "large", Timeout: 50 * time.Millisecond})
	// A later request can be cancelled before it reaches the server, so they are repeated until one has.
	for requestCount.Load() < 2 {
		if actual := tutor.requestCompletion(t.Context(), nil); actual.reason != TimedOut {
			t.Fatalf("completion = %+v, expected reason %q", actual, TimedOut)
		}
		<-firstStarted
	}
	for range requestCount.Load() - 1 {
		<-wasCancelled
	}
	close(loaded)
	if <-wasCancelled {
		t.Error("every request was cancelled, expected the first to continue")
	}
}

func TestRequestIsNotSentAtConcurrencyLimit(t *testing.T) {
	server := llmtest.Start(t)
	tutor := newTutor(t, Config{BaseURL: server.URL, Model: "small", Timeout: 20 * time.Millisecond, Concurrency: 1})
	tutor.semaphore <- struct{}{}
	if actual := tutor.requestCompletion(t.Context(), nil); actual.reason != Busy || len(server.Requests()) != 0 {
		t.Errorf("completion = %+v after %d requests, expected reason %q after none", actual, len(server.Requests()), Busy)
	}
}

// This inspects the transport and dials nothing: Go never proxies the loopback addresses that a test could serve.
func TestOnlyHostedEndpointUsesProxy(t *testing.T) {
	for address, isHosted := range map[string]bool{
		"http://ollama.example:11434/v1": false, "https://192.168.1.20/v1": false, "https://localhost/v1": false, "https://models.example/v1": true,
	} {
		endpoint, _ := url.Parse(address)
		transport, concurrency := selectTransport(endpoint)
		if (transport.Proxy != nil) != isHosted || (concurrency == hostedConcurrency) != isHosted {
			t.Errorf("%s: uses proxy = %v, concurrency = %d, expected isHosted=%v", address, transport.Proxy != nil, concurrency, isHosted)
		}
	}
}
