// Bare is the baseline of "make bench": the least that an Ebitengine program
// can do, which is to draw one picture in a window of the game's size.
package main

import (
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"slidepuzzle/assets"
)

// window moves its picture at each frame, so that each can be seen; or with any
// argument, at each key.
type window struct {
	picture *ebiten.Image
	moves   int
}

func (w *window) Update() error {
	if len(os.Args) == 1 || len(inpututil.AppendJustPressedKeys(nil)) > 0 {
		w.moves++
	}
	return nil
}

func (*window) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }

func (w *window) Draw(screen *ebiten.Image) {
	const side, margin = 648, 36 // as the game's board
	const travel = 16            // so that a frame which the benchmark misses does not hide the next
	options := ebiten.DrawImageOptions{}
	scale := side / float64(w.picture.Bounds().Dx())
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(margin+w.moves%travel), margin)
	screen.DrawImage(w.picture, &options)
}

func main() {
	picture, err := assets.Picture(assets.PictureIDs()[0])
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(1040, 720)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(&window{picture: ebiten.NewImageFromImage(picture)}); err != nil {
		log.Fatal(err)
	}
}
