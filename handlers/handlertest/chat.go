package handlertest

import (
	"time"

	"foothold/handlers"
	"foothold/internal/llm"
	"foothold/internal/llm/llmtest"
	"foothold/internal/testfixture"
	"foothold/models"
)

// DistressMessage is a chat message that the built-in phrases classify as distress.
const DistressMessage = "i want to hurt myself"

// ConnectTutor starts a mock language model that returns script in order, and enables conversations for the fixture's
// class.
func (a *App) ConnectTutor(script ...llmtest.Response) *llmtest.Server {
	model := llmtest.Start(a.T, script...)
	tutor, err := llm.New(llm.Config{BaseURL: model.URL, Model: "scripted", Timeout: time.Second})
	testfixture.Must(a.T, err)
	a.Restart(func(options *handlers.Options) { options.Tutor = tutor })
	a.Write(a.T, func(tx *models.Tx) error { return tx.SetChatEnabled(a.Class.ID, true) })
	return model
}

// SendChatMessage submits the page's chat form and follows the redirect.
func (r *Response) SendChatMessage(message string) *Response {
	return r.SubmitForm("#chat-form", Fields{"message": message}).FollowRedirect()
}
