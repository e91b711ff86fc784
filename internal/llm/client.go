package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"foothold/internal/loopback"
)

const (
	// DefaultTimeout leaves time to send the built-in hint before the browser abandons its request.
	DefaultTimeout = 12 * time.Second
	// modelLoadTimeout is the default of Ollama's OLLAMA_LOAD_TIMEOUT.
	modelLoadTimeout = 5 * time.Minute
	// Ollama serves one request at a time by default, and a long queue there would make every request time out.
	localConcurrency  = 2
	hostedConcurrency = 32
	maxResponseBytes  = 1 << 20
)

// Config specifies an OpenAI-compatible endpoint.
type Config struct {
	// BaseURL is the part of the URL before /chat/completions. If it has no path, /v1 is added.
	BaseURL string
	Model   string
	// APIKey may be empty for a school's own server.
	APIKey string
	// Timeout defaults to DefaultTimeout.
	Timeout time.Duration
	// Concurrency is the maximum number of concurrent requests that pupils wait on. 0 selects a default for the kind of
	// endpoint.
	Concurrency int
}

// Tutor replies to pupils' messages through one endpoint. It is safe for concurrent use.
type Tutor struct {
	client    *openai.Client
	model     string
	timeout   time.Duration
	semaphore chan struct{}
	// acceptedParameters are those of the latest successful request.
	acceptedParameters atomic.Pointer[parameters]
	// hasDetachedRequest is set while a request continues after its timeout.
	hasDetachedRequest atomic.Bool
}

// New validates config without any network access. There is no default host, and no OPENAI_ variable is read.
func New(config Config) (*Tutor, error) {
	endpoint, err := url.Parse(strings.TrimSpace(config.BaseURL))
	if err != nil || endpoint.Hostname() == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https" || endpoint.User != nil || endpoint.RawQuery != "" {
		return nil, errors.New("the tutor's endpoint must be a web address such as http://localhost:11434/v1, with its key given separately")
	}
	if strings.TrimSpace(config.Model) == "" {
		return nil, errors.New("the tutor's endpoint needs the name of a model")
	}
	if config.Concurrency < 0 {
		return nil, fmt.Errorf("the tutor's concurrency must be at least 1, not %d", config.Concurrency)
	}
	endpoint.Path = cmp.Or(strings.TrimSuffix(strings.TrimRight(endpoint.Path, "/"), "/chat/completions"), "/v1")
	transport, concurrency := selectTransport(endpoint)
	clientConfig := openai.DefaultConfig(strings.TrimSpace(config.APIKey))
	clientConfig.BaseURL, clientConfig.HTTPClient = endpoint.String(), boundedClient{transport}
	tutor := &Tutor{
		client: openai.NewClientWithConfig(clientConfig), model: strings.TrimSpace(config.Model),
		timeout: cmp.Or(config.Timeout, DefaultTimeout), semaphore: make(chan struct{}, cmp.Or(config.Concurrency, concurrency)),
	}
	tutor.acceptedParameters.Store(&parameters{})
	return tutor, nil
}

// selectTransport returns the transport and the default concurrency for endpoint. A local endpoint (plain
// HTTP, loopback or a private address) is never reached through a proxy, which could read the messages.
func selectTransport(endpoint *url.URL) (transport *http.Transport, concurrency int) {
	transport = http.DefaultTransport.(*http.Transport).Clone()
	address, _ := netip.ParseAddr(endpoint.Hostname())
	if endpoint.Scheme == "http" || loopback.IsHost(endpoint.Hostname()) || address.IsPrivate() {
		transport.Proxy = nil
		return transport, localConcurrency
	}
	return transport, hostedConcurrency
}

// boundedClient follows no redirect, so that a pupil's message goes only to the configured endpoint, and reads at most
// maxResponseBytes.
type boundedClient struct{ transport *http.Transport }

func (c boundedClient) Do(request *http.Request) (*http.Response, error) {
	response, err := c.transport.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxResponseBytes)
	}
	return response, err
}

// completion is the model's text, or the reason that there is none.
type completion struct {
	text   string
	reason Reason
	err    error
}

// requestCompletion returns within t.timeout. It waits at most half of that for t.semaphore, so that a request is sent
// only with time left to finish.
func (t *Tutor) requestCompletion(ctx context.Context, messages []openai.ChatCompletionMessage) completion {
	deadline := time.After(t.timeout)
	select {
	case t.semaphore <- struct{}{}:
		defer func() { <-t.semaphore }()
	case <-time.After(t.timeout / 2):
		return completion{reason: Busy, err: fmt.Errorf("all %d request slots were in use for %s", cap(t.semaphore), t.timeout/2)}
	}
	// The message is screened even if the pupil has closed the page.
	requestContext, cancel := context.WithTimeout(context.WithoutCancel(ctx), modelLoadTimeout)
	results := make(chan completion, 1)
	go func() {
		defer cancel()
		results <- t.sendRequest(requestContext, messages)
	}()
	select {
	case result := <-results:
		return result
	case <-deadline:
	}
	// Ollama aborts loading a model when its client disconnects, so one request is left running.
	if t.hasDetachedRequest.CompareAndSwap(false, true) {
		context.AfterFunc(requestContext, func() { t.hasDetachedRequest.Store(false) })
	} else {
		cancel()
	}
	return completion{reason: TimedOut, err: fmt.Errorf("no response from the tutor's endpoint within %s", t.timeout)}
}

// sendRequest repeats a request only to change a parameter that was rejected.
func (t *Tutor) sendRequest(ctx context.Context, messages []openai.ChatCompletionMessage) completion {
	current := *t.acceptedParameters.Load()
	response, err := t.client.CreateChatCompletion(ctx, current.buildRequest(t.model, messages))
	for err != nil && current.adjustFor(err) {
		response, err = t.client.CreateChatCompletion(ctx, current.buildRequest(t.model, messages))
	}
	if err != nil {
		return classifyError(err)
	}
	t.acceptedParameters.Store(&current)
	switch {
	case len(response.Choices) == 0:
		return completion{reason: EmptyReply}
	case response.Choices[0].FinishReason == openai.FinishReasonContentFilter:
		return completion{reason: ContentFiltered}
	case response.Choices[0].FinishReason == openai.FinishReasonLength:
		return completion{reason: ReplyTooLong}
	}
	return completion{text: response.Choices[0].Message.Content}
}

// classifyError keeps only the status of an error response, whose body may repeat the API key or the pupil's message.
func classifyError(err error) completion {
	status := getHTTPStatus(err)
	statusError := fmt.Errorf("the tutor's endpoint answered %d %s", status, http.StatusText(status))
	switch {
	case isContentFiltered(err):
		return completion{reason: ContentFiltered}
	case status == 0:
		return completion{reason: Failed, err: fmt.Errorf("asking the tutor's endpoint: %w", err)}
	case status == http.StatusTooManyRequests:
		return completion{reason: Busy, err: statusError}
	}
	return completion{reason: Failed, err: statusError}
}
