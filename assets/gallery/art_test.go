package gallery

import (
	"image"
	"image/color"
	"os/exec"
	"path/filepath"
	"testing"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
)

func TestNoBuiltInPictureNeedsNumbersUpTo5x5(t *testing.T) {
	h := newHousehold(t)
	for _, id := range assets.PictureIDs() {
		for side := 3; side <= 5; side++ {
			art := h.art(id, game.Square(side))
			if art.Image == nil || art.HasLookAlikes(game.Solved(game.Square(side), 0)) {
				t.Errorf("%s at %dx%[2]d: look-alike tiles %v, error %v", id, side, art.twins, art.Err)
			}
		}
	}
}

func TestATileIsNotNumberedForResemblingTheMissingOne(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 2, 2))
	img.SetRGBA(0, 0, color.RGBA{R: 0xFF, A: 0xFF})
	img.SetRGBA(1, 0, color.RGBA{G: 0xFF, A: 0xFF})
	art := Art{twins: picture.Twins(img, 2, 2)} // the lower two are the same
	if art.HasLookAlikes(game.Solved(game.Square(2), 3)) || !art.LooksAlike(game.Solved(game.Square(2), 0), 2) {
		t.Errorf("the twins are %v", art.twins)
	}
}

func TestPlayBeginsOnAPreviewThatThenSharpens(t *testing.T) {
	testenv.OnlyInFull(t)
	testenv.Need(t, "heif-enc")
	stripes := image.NewGray(image.Rect(0, 0, 1280, 960))
	for i := 1; i < len(stripes.Pix); i += 2 {
		stripes.Pix[i] = 0xFF
	}
	path := filepath.Join(t.TempDir(), "IMG_1.HEIC")
	source := writePNG(t, path+".png", stripes)
	must(t, exec.Command("heif-enc", "-q", "90", "-t", "320", "-p", "preset=ultrafast", "-o", path, source).Run())
	contrast := func(img *image.RGBA) uint8 {
		left := img.RGBAAt(600, 400).G
		right := img.RGBAAt(601, 400).G
		return max(left, right) - min(left, right)
	}

	h := newHousehold(t)
	var art *Art
	h.AddFiles([]string{path}, Listener{
		Finished: func(*Batch) {},
		Playable: func(_ *Batch, id string, _ image.Point) {
			art = h.Art(id, noFrame, game.Square(3))
			if contrast(h.Source(id).Image) > 20 {
				t.Error("play waited for the whole picture")
			}
		},
	})
	h.settle()
	if h.copies() != 1 || contrast(art.Image) < 200 || art.Frame.Rect != stripes.Rect {
		t.Errorf("%d copies; the board shows %v with a contrast of %d", h.copies(), art.Frame, contrast(art.Image))
	}
}
