package render

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/exp/shiny/iconvg"

	"slidepuzzle/ui/icon"
)

// icons holds each icon in white, at each size that it has been shown at.
type icons map[iconKey]*ebiten.Image

type iconKey struct {
	icon icon.Icon
	side int
}

func (c icons) texture(key iconKey) *ebiten.Image {
	const mostKept = 400 // resizing the window leaves many behind
	if c[key] != nil {
		return c[key]
	}
	if len(c) > mostKept {
		clear(c)
	}
	img := image.NewRGBA(image.Rect(0, 0, key.side, key.side))
	var rasterizer iconvg.Rasterizer
	rasterizer.SetDstImage(img, img.Rect, draw.Src)
	palette := iconvg.Palette{color.RGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}}
	_ = iconvg.Decode(&rasterizer, []byte(key.icon), &iconvg.DecodeOptions{Palette: &palette}) // they are built in
	c[key] = ebiten.NewImageFromImage(img)
	return c[key]
}
