package gift

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/color"
	"image/jpeg"
	"math"

	"slidepuzzle/assets/picture"
)

const (
	longestSide = 1200
	jpegQuality = 80
	// pictureBudget, a third larger in base64, leaves room under 500 KB for the largest board.
	pictureBudget = 250_000
)

// embedPicture makes a CSS image of the pixels alone, as large as the budget
// allows. It returns "" if there is no picture.
func embedPicture(img *image.RGBA) (template.CSS, error) {
	if img == nil {
		return "", nil
	}

	scale := min(1, longestSide/float64(max(img.Rect.Dx(), img.Rect.Dy())))
	for {
		file, err := encodeScaled(img, scale)
		if err != nil {
			return "", err
		}
		if len(file) <= pictureBudget {
			return template.CSS("url(data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file) + ")"), nil
		}

		// Bytes go roughly with area. Aiming a little under saves a third try.
		const margin = 0.95
		scale *= margin * math.Sqrt(pictureBudget/float64(len(file)))
	}
}

func encodeScaled(img *image.RGBA, scale float64) ([]byte, error) {
	width := int(math.Ceil(float64(img.Rect.Dx()) * scale))
	height := int(math.Ceil(float64(img.Rect.Dy()) * scale))

	var file bytes.Buffer
	err := jpeg.Encode(&file, picture.Resize(img, width, height), &jpeg.Options{Quality: jpegQuality})
	return file.Bytes(), err
}

// glow is the CSS colour behind each corner of the page.
type glow struct {
	TopLeft     string
	TopRight    string
	BottomLeft  string
	BottomRight string
}

// glowOf takes the average colour of each quarter of a picture.
func glowOf(img *image.RGBA) glow {
	if img == nil {
		return glow{TopLeft: "#4f6be8", TopRight: "#b05cc8", BottomLeft: "#2fa8a0", BottomRight: "#e8884f"}
	}

	quarters := picture.Resize(img, 2, 2)
	return glow{
		TopLeft:     cssColour(quarters.RGBAAt(0, 0)),
		TopRight:    cssColour(quarters.RGBAAt(1, 0)),
		BottomLeft:  cssColour(quarters.RGBAAt(0, 1)),
		BottomRight: cssColour(quarters.RGBAAt(1, 1)),
	}
}

func cssColour(c color.RGBA) string {
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}
