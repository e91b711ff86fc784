package diagram

import "fmt"

// UploadedImage is a Figure that refers to a picture which a teacher uploaded.
type UploadedImage struct {
	ID string `json:"id"`
	// Width and Height are in pixels.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Description is the teacher's text alternative.
	Description string `json:"alt"`
}

// ToDiagram implements Source.
func (i *UploadedImage) ToDiagram() Diagram { return New(i) }

// Describe implements Figure.
func (i *UploadedImage) Describe() string { return i.Description }

// Validate implements Figure.
func (i *UploadedImage) Validate() error {
	if i.ID == "" || i.Description == "" || min(i.Width, i.Height) <= 0 {
		return fmt.Errorf("uploaded image: %+v, expected an ID, a Description and a positive size", *i)
	}
	return nil
}

// ComputeValue returns "", because a picture is not a number.
func (i *UploadedImage) ComputeValue() string { return "" }

// Layout implements Figure.
func (i *UploadedImage) Layout() Layout { return Layout{IsWide: i.Width > 2*i.Height} }

// GetUploadedImage returns the uploaded image of d, which may be nil, or else the zero value.
func (d *Diagram) GetUploadedImage() UploadedImage {
	if d == nil || d.Upload == nil {
		return UploadedImage{}
	}
	return *d.Upload
}
