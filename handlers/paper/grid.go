package paper

import (
	"errors"
	"net/http"
	"slices"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/mastery/paper"
	paperview "foothold/views/paper"
)

// ShowGrid renders one page of the grid of answers.
func (h *Handler) ShowGrid(c *web.RequestContext) error {
	quiz, err := h.loadQuiz(c)
	if err != nil {
		return err
	}
	return c.Render(paperview.GridPage(c.Class, paperview.Grid{Quiz: quiz, PageIndex: readPageIndex(c)}))
}

func readPageIndex(c *web.RequestContext) int { return int(web.ParseID(c.QueryParam("page"))) - 1 }

// SaveAnswers saves the posted rows of the grid as drafts. The grid's script gets those rows back, marked.
func (h *Handler) SaveAnswers(c *web.RequestContext) error {
	grid := paperview.Grid{PageIndex: readPageIndex(c), Edits: readEdits(c)}
	var err error
	grid.Quiz, grid.Conflicts, err = h.Paper.SaveAnswers(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"), grid.Edits)
	if validationErr, isRejected := errors.AsType[*apperror.Error](err); isRejected && errors.Is(err, apperror.ErrInvalid) && !c.IsFragmentRequest() {
		c.SetValidationError(validationErr)
		grid.IsRejected = true
		grid.Quiz, err = h.loadQuiz(c)
	}
	switch {
	case err != nil:
		return err
	case c.IsFragmentRequest():
		return c.Render(paperview.SavedRows(grid))
	case len(grid.Conflicts) > 0:
		c.Status = http.StatusConflict
	case grid.IsRejected:
	case c.FormText("then") == "results":
		return c.Redirect(buildQuizPath(c, ""))
	default:
		if pageNumber := c.FormID("then"); pageNumber > 0 {
			grid.PageIndex = int(pageNumber) - 1
		}
		return c.RedirectWithFlash(grid.BuildPath(), "Saved. Nothing counts until you record it.")
	}
	return c.Render(paperview.GridPage(c.Class, grid))
}

// readEdits returns an edit for each posted row of the grid.
func readEdits(c *web.RequestContext) (edits []paper.SheetEdit) {
	absentIDs := c.FormIDs("absent")
	for _, pupilID := range c.FormIDs("pupils") {
		edit := paper.SheetEdit{PupilID: pupilID, IsAbsent: slices.Contains(absentIDs, pupilID), Base: paperview.ParseBase(c.FormText(paperview.FormatBaseField(pupilID)))}
		for index := range paper.MaxQuestionCount {
			edit.Cells = append(edit.Cells, c.FormText(paperview.FormatCellField(pupilID, index)))
		}
		edits = append(edits, edit)
	}
	return edits
}
