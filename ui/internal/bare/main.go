// Bare is the baseline of "make bench": the least that an Ebitengine program
// can do, which is to draw one picture in a window of the game's size.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/assets"
)

type window struct{ picture *ebiten.Image }

func (window) Update() error { return nil }

func (window) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }

func (w window) Draw(screen *ebiten.Image) {
	const side, margin = 648, 36 // as the game's board
	options := ebiten.DrawImageOptions{}
	scale := side / float64(w.picture.Bounds().Dx())
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(margin+ebiten.Tick()%2), margin) // so that each frame can be seen
	screen.DrawImage(w.picture, &options)
}

func main() {
	picture, err := assets.Picture(assets.PictureIDs()[0])
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(1040, 720)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(window{ebiten.NewImageFromImage(picture)}); err != nil {
		log.Fatal(err)
	}
}
