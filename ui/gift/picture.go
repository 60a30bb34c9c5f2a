package gift

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/jpeg"
	"math"

	"slidepuzzle/assets/picture"
)

const (
	longestSide = 1200
	jpegQuality = 80
	// pictureBudget, a third larger in base64, leaves room under 500 KB for the largest board.
	pictureBudget = 290_000
)

// embedPicture makes a CSS image of the pixels alone, as large as the budget allows.
func embedPicture(img *image.RGBA) (template.CSS, error) {
	width, height := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	scale := min(1, longestSide/max(width, height))
	for {
		var file bytes.Buffer
		scaled := picture.Resize(img, int(math.Ceil(width*scale)), int(math.Ceil(height*scale)))
		if err := jpeg.Encode(&file, scaled, &jpeg.Options{Quality: jpegQuality}); err != nil {
			return "", err
		}
		if file.Len() <= pictureBudget {
			return template.CSS("url(data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes()) + ")"), nil
		}
		// Bytes go roughly with area. Aiming a little under saves a third try.
		scale *= 0.95 * math.Sqrt(pictureBudget/float64(file.Len()))
	}
}

// roomLight is the colour that each quarter of a picture throws on the page, row by row.
func roomLight(img *image.RGBA) [4]string {
	if img == nil {
		return [4]string{"#4f6be8", "#b05cc8", "#2fa8a0", "#e8884f"}
	}
	var light [4]string
	quarters := picture.Resize(img, 2, 2)
	for i := range light {
		c := quarters.RGBAAt(i%2, i/2)
		light[i] = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return light
}
