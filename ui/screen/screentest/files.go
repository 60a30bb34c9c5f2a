package screentest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// WriteFile writes a file, with the folders above it, and returns its path.
func WriteFile(t *testing.T, path, text string) string {
	t.Helper()
	Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	Must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// WritePicture writes a [PNG], and returns its path.
func WritePicture(t *testing.T, path string, width, height int) string {
	t.Helper()
	return WriteFile(t, path, string(PNG(width, height)))
}

// PNG is a picture that is blank above and patterned in its lowest third.
func PNG(width, height int) []byte {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.Set(x, y, color.White)
			if y > height*2/3 {
				pattern := color.RGBA{R: uint8(255 * x / width), G: uint8(x * y / 64), B: uint8(x / 20 * 90), A: 255}
				img.Set(x, y, pattern)
			}
		}
	}
	var data bytes.Buffer
	_ = png.Encode(&data, img) // a buffer takes any write
	return data.Bytes()
}

// WriteAlbum makes a folder named Rome, of three pictures.
func WriteAlbum(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "Rome")
	for i, name := range []string{"arch", "bridge", "colosseum"} {
		WritePicture(t, filepath.Join(dir, name+".png"), 60+i, 50)
	}
	return dir
}
