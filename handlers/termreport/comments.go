package termreport

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"net/http"
	"slices"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/english"
	"foothold/mastery/termreport"
	views "foothold/views/termreport"
)

const (
	// MaxFormBytes allows the comments of a class of a thousand.
	MaxFormBytes = 8 * web.MaxFormBytes
	// maxDraftBytes is several times the JSON of the longest draft.
	maxDraftBytes = 8 << 10
)

// ShowComments renders the comments of :class for the query's term.
func (h *Handler) ShowComments(c *web.RequestContext) error {
	page, err := h.loadClassPage(c, 0)
	if err != nil {
		return err
	}
	return c.Render(views.CommentsPage(page, nil))
}

// SaveComments saves every changed comment, and applies the pressed button. Rejected comments return to their boxes.
func (h *Handler) SaveComments(c *web.RequestContext) error {
	period, err := termreport.ParsePeriod(c.School, cmp.Or(c.QueryParam(views.TermParameter), c.School.Calendar().GetLatestTerm(c.SchoolNow()).ID()), c.SchoolNow())
	if err != nil {
		return err
	}
	button, targetID, _ := strings.Cut(c.FormText("action"), ":")
	result, err := h.Reports.SaveComments(c.Context(), c.Actor, c.Class, period, readEdits(c, button, web.ParseID(targetID)))
	switch {
	case err != nil:
		return err
	case len(result.Rejections) > 0:
		return h.renderRejections(c, result.Rejections)
	case button == views.PrintButton:
		return c.Redirect(views.BuildClassPath(c.Class.ID, "/print", period))
	case targetID != "":
		return c.Redirect(views.BuildCommentPath(c.Class.ID, period, web.ParseID(targetID)))
	case result.ApprovedCount > 0:
		return c.RedirectWithFlash(views.BuildClassPath(c.Class.ID, "", period), "Approved %s.", english.FormatCount(result.ApprovedCount, "comment"))
	default:
		return c.RedirectWithMessage(views.BuildClassPath(c.Class.ID, "", period), "Saved.")
	}
}

func (h *Handler) renderRejections(c *web.RequestContext, rejections []termreport.Rejection) error {
	page, err := h.loadClassPage(c, 0)
	if err != nil {
		return err
	}
	validationErr, _ := errors.AsType[*apperror.Error](apperror.Invalid("", "%s could not be saved: see below. Any other changes were saved.", english.FormatCount(len(rejections), "comment")))
	c.SetValidationError(validationErr)
	if slices.ContainsFunc(rejections, func(rejection termreport.Rejection) bool { return rejection.IsConflict }) {
		c.Status = http.StatusConflict
	}
	return c.Render(views.CommentsPage(page, rejections))
}

// readEdits returns an edit for each posted pupil. button applies to the pupil with targetID.
func readEdits(c *web.RequestContext, button string, targetID int64) (edits []termreport.Edit) {
	for _, id := range c.FormIDs("pupil") {
		readField := func(name string) string { return c.FormText(views.FormatFieldName(name, id)) }
		edit := termreport.Edit{
			PupilID: id, Action: termreport.Save, Text: readField("comment"), Version: web.ParseID(readField("version")), TextDigest: readField("digest"),
		}
		// Without a readable draft, the whole text counts as the teacher's own words.
		if draft := readField("draft"); len(draft) > maxDraftBytes || json.Unmarshal([]byte(draft), &edit.Draft) != nil {
			edit.Draft = nil
		}
		switch action := termreport.Action(button); {
		case button == views.ApproveAllButton && readField("approved") == "":
			edit.Action = termreport.Approve
		case id == targetID && (action == termreport.Approve || action == termreport.Withdraw || action == termreport.Revert):
			edit.Action = action
		}
		edits = append(edits, edit)
	}
	return edits
}
