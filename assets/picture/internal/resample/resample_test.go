package resample

import (
	"image"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
)

func TestScaleAgreesWithCatmullRom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Levels away from the ends, because only our passes clip in between.
	noise := func(pix []byte) {
		for i := range pix {
			pix[i] = uint8(64 + random.IntN(128))
		}
	}
	bounds := image.Rect(3, 5, 104, 82)
	grey, planes := image.NewGray(bounds), image.NewYCbCr(bounds, image.YCbCrSubsampleRatio420)
	noise(grey.Pix)
	noise(planes.Y)
	for i := range planes.Cb {
		planes.Cb[i], planes.Cr[i] = 120, 140
	}
	for _, src := range []image.Image{grey, planes} {
		for _, size := range []image.Point{{1, 1}, {13, 70}, {50, 39}, bounds.Size(), {230, 99}} {
			got, want := Scale(src, bounds, size), image.NewRGBA(image.Rectangle{Max: size})
			draw.CatmullRom.Scale(want, want.Rect, src, bounds, draw.Src, nil)
			for i := range want.Pix {
				if d := int(got.Pix[i]) - int(want.Pix[i]); d < -2 || d > 2 {
					t.Fatalf("%T at %v: byte %d is %d, want %d", src, size, i, got.Pix[i], want.Pix[i])
				}
			}
		}
	}
}

func TestVideoHasTrueBlackAndWhite(t *testing.T) {
	bounds := image.Rect(0, 0, 3, 1)
	planes := image.NewYCbCr(bounds, image.YCbCrSubsampleRatio444)
	planes.Y, planes.Cb, planes.Cr = []byte{16, 235, 235}, []byte{128, 128, 128}, []byte{128, 128, 128}
	alpha := &image.Alpha{Pix: []byte{255, 255, 100}, Stride: 3, Rect: bounds}
	got := Scale(&Video{planes, BT709, true, alpha}, bounds, bounds.Size())
	if want := []byte{0, 0, 0, 255, 255, 255, 255, 255, 100, 100, 100, 100}; string(got.Pix) != string(want) {
		t.Errorf("got %v, want %v", got.Pix, want)
	}
}
