package llm

import (
	"errors"
	"net/http"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// maxTokens includes the reasoning tokens of a model whose reasoning cannot be disabled.
const maxTokens = 1500

// parameters are the request fields on which OpenAI-compatible endpoints disagree. The zero value suits
// Ollama, which ignores max_completion_tokens and reasons unless reasoning_effort is "none". OpenAI's
// reasoning models reject max_tokens, and its other models reject reasoning_effort.
type parameters struct {
	useMaxCompletionTokens bool
	// effortIndex indexes reasoningEfforts.
	effortIndex int
}

// reasoningEfforts are in order of preference. The empty one omits the field.
var reasoningEfforts = [...]string{openai.ReasoningEffortNone, openai.ReasoningEffortLow, ""}

func (p parameters) buildRequest(model string, messages []openai.ChatCompletionMessage) openai.ChatCompletionRequest {
	request := openai.ChatCompletionRequest{Model: model, Messages: messages, ReasoningEffort: reasoningEfforts[p.effortIndex]}
	if p.useMaxCompletionTokens {
		request.MaxCompletionTokens = maxTokens
	} else {
		request.MaxTokens = maxTokens //nolint:staticcheck // Ollama reads only the older name.
	}
	return request
}

// adjustFor changes the parameter that err rejects, and reports whether to retry the request. The rejection comes from
// the endpoint, or from the client library for a model name that it knows.
func (p *parameters) adjustFor(err error) bool {
	status := getHTTPStatus(err)
	isRejected := (status == http.StatusBadRequest || status == http.StatusUnprocessableEntity) && !isContentFiltered(err)
	switch {
	case !p.useMaxCompletionTokens &&
		(errors.Is(err, openai.ErrReasoningModelMaxTokensDeprecated) || isRejected && strings.Contains(err.Error(), "max_tokens")):
		p.useMaxCompletionTokens = true
	case p.effortIndex < len(reasoningEfforts)-1 && (errors.Is(err, openai.ErrReasoningEffortUnsupported) || isRejected):
		p.effortIndex++
	default:
		return false
	}
	return true
}

// getHTTPStatus returns the status of the endpoint's error response, or 0 if err is not one.
func getHTTPStatus(err error) int {
	if response, ok := errors.AsType[*openai.RequestError](err); ok {
		return response.HTTPStatusCode
	}
	if response, ok := errors.AsType[*openai.APIError](err); ok {
		return response.HTTPStatusCode
	}
	return 0
}

// isContentFiltered reports whether err is Azure OpenAI's verdict that the prompt concerns
// self-harm, sex, violence or hate.
func isContentFiltered(err error) bool {
	response, ok := errors.AsType[*openai.APIError](err)
	return ok && response.Code == string(openai.FinishReasonContentFilter)
}
