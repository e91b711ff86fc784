package content

import (
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/models"
)

// loadQuestion returns input.Question with its image, if that still exists. isImageMissing is set if it does not.
func (input QuestionInput) loadQuestion(tx *models.Tx) (q item.Question, isImageMissing bool, err error) {
	if q = input.Question; input.ImageID == "" {
		return q, false, nil
	}
	image, err := tx.GetCustomImage(input.ImageID)
	if errors.Is(err, apperror.ErrNotFound) {
		return q, true, nil
	}
	q.Body.Diagram = new(diagram.New(&diagram.UploadedImage{ID: image.ID, Width: image.Width, Height: image.Height, Description: input.ImageDescription}))
	return q, false, err
}

func getImageID(body item.ItemBody) string { return body.Diagram.GetUploadedImage().ID }

// updateImages attaches the image of custom, which has just been saved. It deletes the image that the question had
// before, unless another question or an assessment has it, or a pupil was shown it.
func (e *Edit) updateImages(custom models.CustomQuestion, previous item.ItemBody) error {
	imageID, previousID := getImageID(custom.Question.Body), getImageID(previous)
	if imageID != "" {
		if err := e.AttachCustomImage(imageID); err != nil {
			return err
		}
	}
	sharesPrevious := func(other models.CustomQuestion) bool {
		return other.ID != custom.ID && getImageID(other.Question.Body) == previousID
	}
	if previousID == "" || previousID == imageID || slices.ContainsFunc(e.Before.Questions, sharesPrevious) {
		return nil
	}
	copies, err := e.ListIssuedCopies(custom)
	if err != nil || slices.ContainsFunc(copies, func(issued models.Question) bool { return getImageID(issued.Task.Question.Body) == previousID }) {
		return err
	}
	isPrinted := false
	err = e.UpdatePaperCopies(custom, func(printed *item.Question) { isPrinted = isPrinted || getImageID(printed.Body) == previousID })
	if err != nil || isPrinted {
		return err
	}
	assessed, err := e.ListAssessmentCopies(custom)
	if err != nil || slices.ContainsFunc(assessed, func(stored models.AssessmentQuestion) bool { return getImageID(stored.Question.Body) == previousID }) {
		return err
	}
	return e.DeleteCustomImage(previousID)
}
