package clipboard

import (
	"bytes"
	"image"
	"testing"

	"golang.org/x/image/bmp"
)

func TestABitmapFromTheClipboardBecomesItsFile(t *testing.T) {
	const fileHeaderLength = 14

	bounds := image.Rect(0, 0, 3, 2)
	for _, img := range []image.Image{image.NewGray(bounds), image.NewYCbCr(bounds, image.YCbCrSubsampleRatio444)} {
		var file bytes.Buffer
		if err := bmp.Encode(&file, img); err != nil {
			t.Fatal(err)
		}
		if got := bitmapFile(file.Bytes()[fileHeaderLength:]); !bytes.Equal(got, file.Bytes()) {
			t.Errorf("a %T became %.14x, want %.14x", img, got, file.Bytes())
		}
	}
}
