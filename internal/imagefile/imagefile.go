// Package imagefile re-encodes an uploaded image, so that only its pixels are stored and served.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"sync"

	"github.com/kovidgoyal/imaging"
)

const (
	// MaxBytes and maxMegapixels limit an upload. They are above those of a phone's photo.
	MaxBytes, maxMegapixels = 15 << 20, 52
	// maxSideLength bounds the width and height of the result, in pixels.
	maxSideLength = 1000
	// maxPNGBytes is the size up to which the result is a PNG, which keeps a drawing sharp. A larger one is a JPEG.
	maxPNGBytes = 100 << 10
	jpegQuality = 75
)

// The errors of Reencode. Their text is for the teacher.
var (
	ErrTooLarge   = fmt.Errorf("it is over %d MB or %d megapixels", MaxBytes>>20, maxMegapixels)
	ErrUnreadable = errors.New("it is not a PNG, JPEG, GIF or WebP picture, or it is damaged")
)

// Image is a re-encoded image. Width and Height are in pixels.
type Image struct {
	ContentType   string
	Content       []byte
	Width, Height int
}

// decodeMutex keeps to one image in memory at a time, since the largest takes several hundred megabytes.
var decodeMutex sync.Mutex

// Reencode returns the image in upload: upright, on white, within maxSideLength, and without its metadata.
func Reencode(upload []byte) (Image, error) {
	if len(upload) > MaxBytes {
		return Image{}, ErrTooLarge
	}
	decodeMutex.Lock()
	defer decodeMutex.Unlock()
	decoded, err := imaging.Decode(bytes.NewReader(upload), imaging.Backends(imaging.GO_IMAGE), imaging.MaxPixels(maxMegapixels*1e6),
		imaging.AutoOrientation(true), imaging.Background(color.White))
	switch {
	case errors.Is(err, imaging.ErrTooManyPixels):
		return Image{}, ErrTooLarge
	case err != nil || decoded.Bounds().Empty():
		return Image{}, ErrUnreadable
	}
	return encodeImage(imaging.Fit(decoded, maxSideLength, maxSideLength, imaging.CatmullRom))
}

func encodeImage(pixels image.Image) (Image, error) {
	var content bytes.Buffer
	contentType, err := "image/png", png.Encode(&content, pixels)
	if err == nil && content.Len() > maxPNGBytes {
		content.Reset()
		contentType, err = "image/jpeg", jpeg.Encode(&content, pixels, &jpeg.Options{Quality: jpegQuality})
	}
	return Image{ContentType: contentType, Content: content.Bytes(), Width: pixels.Bounds().Dx(), Height: pixels.Bounds().Dy()}, err
}
