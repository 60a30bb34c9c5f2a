package picture

import (
	"image/png"
	"io"

	"slidepuzzle/assets/picture/internal/jpeg"
)

const (
	jpegQuality = 90
	// A picture this small is shown enlarged, where JPEG's blocks would show.
	smallPixels = 512 * 512
)

// Ext returns the extension of the file that Encode writes: ".png" for small
// pictures, pixel art and flat graphics, and ".jpg" for the rest.
func (p Picture) Ext() string {
	if p.needsExactCopy() {
		return ".png"
	}
	return ".jpg"
}

// Encode writes the copy to store: the pixels, and no metadata.
func (p Picture) Encode(w io.Writer) error {
	if p.needsExactCopy() {
		return png.Encode(w, p.Image)
	}
	return jpeg.Encode(w, p.Image, jpegQuality)
}

func (p Picture) needsExactCopy() bool {
	return pixelsIn(p.Image.Rect.Size()) <= smallPixels || isFlat(p.Image) || isPixelArt(p.Image)
}
