package practice

import (
	"foothold/handlers/web"
	"foothold/internal/conversation"
	"foothold/views/ui"
)

// SendChatMessage sends the posted message about :question to the tutor.
func (h *Handler) SendChatMessage(c *web.RequestContext) error {
	result, err := h.Conversations.SendMessage(c.Context(), c.Actor.PupilID, conversation.MessageInput{
		QuestionID: c.PathID("question"), Position: int(c.FormID("position")), Text: c.FormText("message"),
	})
	if err != nil {
		return err
	}
	if result.ClosedReply != "" {
		return c.RedirectWithFlash(ui.StudySessionPath(result.Screen.StudySession.ID, ""), "%s", ui.RewordForSchool(c.School, result.ClosedReply))
	}
	return h.respondWithScreen(c, result.Screen)
}
