package content

import (
	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/imagefile"
	"foothold/models"
	contentview "foothold/views/content"
)

// SendImage sends the picture of a custom question.
func (h *Handler) SendImage(c *web.RequestContext) error {
	image, err := c.Read().GetCustomImage(c.Param("image"))
	if err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "private, max-age=86400, immutable")
	return c.Send(image.ContentType, image.Content)
}

// storeUploadedImage stores the question form's file, if it has one, and makes it the form's image. A preview or a
// rejected form then keeps it, although a browser does not refill a file field.
func storeUploadedImage(c *web.RequestContext) error {
	upload, isUploaded, err := c.ReadUploadedFile()
	if !isUploaded || err != nil {
		return err
	}
	encoded, err := imagefile.Reencode(upload)
	if err != nil {
		return apperror.Invalid("file", "That file can’t be used: %s.", err)
	}
	image := models.CustomImage{ContentType: encoded.ContentType, Content: encoded.Content, Width: encoded.Width, Height: encoded.Height}
	if err := c.Write(func(tx *models.Tx) error { return tx.CreateCustomImage(&image) }); err != nil {
		return err
	}
	c.Request().PostForm.Set(contentview.ImageIDField, image.ID)
	c.Request().PostForm.Del(contentview.RemoveImageField)
	return nil
}
