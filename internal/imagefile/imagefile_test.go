package imagefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"gotest.tools/v3/assert"
)

func encodePNG(t testing.TB, pixels image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	assert.NilError(t, png.Encode(&file, pixels))
	return file.Bytes()
}

func TestDrawingStaysAPNGOnWhite(t *testing.T) {
	drawing := image.NewNRGBA(image.Rect(0, 0, 40, 20))
	drawing.Set(1, 1, color.Black)
	actual, err := Reencode(append(encodePNG(t, drawing), "<script>"...))
	assert.NilError(t, err)
	decoded, err := png.Decode(bytes.NewReader(actual.Content))
	assert.NilError(t, err)
	assert.Equal(t, actual.ContentType, "image/png")
	assert.Equal(t, decoded.Bounds(), drawing.Bounds())
	assert.Equal(t, color.GrayModel.Convert(decoded.At(0, 0)), color.Color(color.Gray{Y: 255}))
	assert.Equal(t, color.GrayModel.Convert(decoded.At(1, 1)), color.Color(color.Gray{}))
	assert.Assert(t, !bytes.Contains(actual.Content, []byte("<script>")))
}

func TestPhotoIsUprightScaledAndWithoutMetadata(t *testing.T) {
	photo := image.NewGray(image.Rect(0, 0, 1500, 900))
	_, _ = rand.NewChaCha8([32]byte{}).Read(photo.Pix)
	var file bytes.Buffer
	assert.NilError(t, jpeg.Encode(&file, photo, nil))
	// An Exif segment with one tag, Orientation = 6 (turn right), and then private text.
	exif := []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00home address")
	actual, err := Reencode(slices.Concat(file.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, file.Bytes()[2:]))
	assert.NilError(t, err)
	assert.Equal(t, actual.ContentType, "image/jpeg")
	assert.Equal(t, [2]int{actual.Width, actual.Height}, [2]int{600, 1000})
	assert.Assert(t, !bytes.Contains(actual.Content, []byte("home address")))
}

func TestUnusableUploadIsRejectedWithItsCause(t *testing.T) {
	valid := encodePNG(t, image.NewGray(image.Rect(0, 0, 8, 8)))
	// The header chunk has its width at byte 16, its height at 20 and its checksum at 29.
	oversized := slices.Clone(valid)
	binary.BigEndian.PutUint64(oversized[16:], 30_000<<32|30_000)
	binary.BigEndian.PutUint32(oversized[29:], crc32.ChecksumIEEE(oversized[12:29]))
	for name, c := range map[string]struct {
		upload   []byte
		expected error
	}{
		"empty":           {nil, ErrUnreadable},
		"SVG":             {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), ErrUnreadable},
		"truncated":       {valid[:len(valid)-20], ErrUnreadable},
		"too many pixels": {oversized, ErrTooLarge},
		"too many bytes":  {slices.Concat(valid, make([]byte, MaxBytes)), ErrTooLarge},
	} {
		_, err := Reencode(c.upload)
		assert.ErrorIs(t, err, c.expected, name)
	}
}

func FuzzReencode(f *testing.F) {
	f.Add(encodePNG(f, image.NewGray(image.Rect(0, 0, 3000, 1))))
	f.Add([]byte("GIF89a\x01\x00\x01\x00\x80\x00\x00\x00\x00\x00\xff\xff\xff,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;"))
	f.Fuzz(func(t *testing.T, upload []byte) {
		actual, err := Reencode(upload)
		if err != nil {
			assert.Assert(t, slices.Contains([]error{ErrTooLarge, ErrUnreadable}, err), err)
			return
		}
		config, _, err := image.DecodeConfig(bytes.NewReader(actual.Content))
		assert.NilError(t, err)
		assert.Assert(t, config.Width == actual.Width && config.Height == actual.Height && max(config.Width, config.Height) <= maxSideLength)
	})
}
