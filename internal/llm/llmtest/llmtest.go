// Package llmtest is a scripted OpenAI-compatible server on loopback, for tests.
package llmtest

import (
	"encoding/json" // go-openai's types are tagged for v1
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	openai "github.com/sashabaranov/go-openai"
)

// Response is the scripted response to one request. The zero value is an empty reply.
type Response struct {
	// Text is the model's output. IsTruncated sets the finish reason to "length".
	Text        string
	IsTruncated bool
	// Status and Body, if Status is set, are sent instead.
	Status int
	Body   string
	// ShouldHang sends nothing until the client disconnects or the test ends.
	ShouldHang bool
}

// Request is one received request.
type Request struct{ Authorization, Body string }

// Server sends the responses of its script in order, and then status 500.
type Server struct {
	// URL is the value for llm.Config.BaseURL.
	URL string

	mu       sync.Mutex
	script   []Response
	requests []Request
}

// Start runs a server until the test ends.
func Start(t testing.TB, script ...Response) *Server {
	t.Helper()
	s := &Server{script: script}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", s.handleCompletion)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections) // runs first, and ends a request that hangs
	s.URL = server.URL + "/v1"
	return s
}

// Enqueue appends responses to the script.
func (s *Server) Enqueue(responses ...Response) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script = append(s.script, responses...)
}

// Requests returns the requests received so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) popResponse(request Request) Response {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, request)
	if len(s.script) == 0 {
		return Response{Status: http.StatusInternalServerError}
	}
	response := s.script[0]
	s.script = s.script[1:]
	return response
}

func (s *Server) handleCompletion(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	switch response := s.popResponse(Request{r.Header.Get("Authorization"), string(body)}); {
	case response.ShouldHang:
		<-r.Context().Done()
	case response.Status != 0:
		// A client that follows redirects would consume the next response.
		w.Header().Set("Location", r.URL.Path)
		w.WriteHeader(response.Status)
		_, _ = io.WriteString(w, response.Body)
	default:
		choice := openai.ChatCompletionChoice{
			Message: openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: response.Text}, FinishReason: openai.FinishReasonStop,
		}
		if response.IsTruncated {
			choice.FinishReason = openai.FinishReasonLength
		}
		_ = json.NewEncoder(w).Encode(openai.ChatCompletionResponse{Choices: []openai.ChatCompletionChoice{choice}})
	}
}
