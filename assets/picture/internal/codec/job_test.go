package codec

import (
	"errors"
	"image"
	"image/color"
	"testing"

	"slidepuzzle/assets/picture/internal/system"
)

func TestAPictureOfAnotherSizeThanItsHeaderIsNotCropped(t *testing.T) {
	area := image.Rect(0, 0, 40, 30)
	job := Job{Kind: OtherFile, Coded: area.Size(), Area: area, Size: area.Size()}
	if _, err := job.reduce(system.Decoded{Pixels: image.NewRGBA(area)}); err != nil {
		t.Fatal(err)
	}

	for _, other := range []image.Rectangle{image.Rect(0, 0, 80, 60), image.Rect(0, 0, 30, 40)} {
		_, err := job.reduce(system.Decoded{Pixels: image.NewRGBA(other)})
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%v gave %v", other, err)
		}
	}
}

func TestOnlyAWhollyBlackTileIsDoubted(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 2, 1))
	img.SetRGBA(0, 0, color.RGBA{A: 255})
	img.SetRGBA(1, 0, color.RGBA{A: 255})
	if !isBlack(img) {
		t.Error("black is not found")
	}

	img.SetRGBA(1, 0, color.RGBA{B: 1, A: 255})
	if isBlack(img) {
		t.Error("a night sky is taken for black")
	}
}
