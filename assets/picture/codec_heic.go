//go:build !noheic

package picture

import (
	"bytes"
	"image"

	"github.com/gen2brain/heic"
)

const hasHEIC = true

func decodeHEVC(file []byte) (image.Image, error) {
	copy(file[8:], codecHEVC) // the decoder wants this brand first, where some phones put "mif1"
	img, err := heic.Decode(bytes.NewReader(file))
	switch img := img.(type) {
	case *image.YCbCr:
		// The codec pads short rows to this length, and its wrapper then mixes them up.
		if shortestRow := 64; img.CStride < shortestRow {
			return nil, &Error{Problem: Unsupported}
		}
		mendFirstRow(img.Y, img.YStride)
	case *image.Gray:
		mendFirstRow(img.Pix, img.Stride)
	case *image.RGBA:
		mendFirstRow(img.Pix, img.Stride)
	case *image.NRGBA:
		mendFirstRow(img.Pix, img.Stride)
	}
	return img, err
}
