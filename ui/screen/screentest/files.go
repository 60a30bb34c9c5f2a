package screentest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"time"
)

// PNG is a picture that is blank above and patterned in its lowest third.
func PNG(width, height int) []byte {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.Set(x, y, color.White)
			if y > height*2/3 {
				img.Set(x, y, color.RGBA{R: uint8(255 * x / width), G: uint8(x * y / 64), B: uint8(x / 20 * 90), A: 255})
			}
		}
	}
	var data bytes.Buffer
	_ = png.Encode(&data, img) // a buffer takes any write
	return data.Bytes()
}

// Advance moves the clock on, and makes no page.
func (p *Driver) Advance(d time.Duration) {
	p.passed.Add(int64(d))
}
