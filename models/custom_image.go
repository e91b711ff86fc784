package models

import (
	"time"

	"foothold/internal/apperror"
	"foothold/internal/secret"
)

const (
	maxCustomImages = 5000
	// unattachedImageLifetime is how long an image is kept for a question that has not been saved.
	unattachedImageLifetime = 24 * time.Hour
)

// CustomImage is the picture of a CustomQuestion. Its content never changes.
type CustomImage struct {
	ID          string `gorm:"column:id"`
	ContentType string `gorm:"column:content_type"`
	Content     []byte `gorm:"column:content"`
	// Width and Height are in pixels.
	Width  int `gorm:"column:width"`
	Height int `gorm:"column:height"`
	// IsAttached is set once a saved question has the image.
	IsAttached bool      `gorm:"column:attached"`
	CreatedAt  time.Time `gorm:"column:created_at"`
}

// CreateCustomImage adds image and sets its ID. It first deletes the unattached images that have expired.
func (tx *Tx) CreateCustomImage(image *CustomImage) error {
	if err := tx.db.Where("NOT attached AND created_at < ?", tx.now().Add(-unattachedImageLifetime)).Delete(&CustomImage{}).Error; err != nil {
		return err
	}
	var imageCount int64
	if err := tx.db.Model(&CustomImage{}).Count(&imageCount).Error; err != nil {
		return err
	}
	if imageCount >= maxCustomImages {
		return apperror.Invalid("file", "A school can have up to %d pictures.", maxCustomImages)
	}
	image.ID, image.CreatedAt = secret.GenerateToken(), tx.now()
	return tx.db.Create(image).Error
}

// GetCustomImage returns the image id, or ErrNotFound.
func (tx *Tx) GetCustomImage(id string) (CustomImage, error) {
	return getRow[CustomImage](tx.db.Where("id = ?", id))
}

// AttachCustomImage keeps the image id from expiring.
func (tx *Tx) AttachCustomImage(id string) error {
	return requireAffectedRow(tx.db.Model(&CustomImage{}).Where("id = ?", id).Update("attached", true))
}

// DeleteCustomImage deletes the image id, if it exists.
func (tx *Tx) DeleteCustomImage(id string) error {
	return tx.db.Where("id = ?", id).Delete(&CustomImage{}).Error
}
