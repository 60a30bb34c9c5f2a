package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const patchSide = 60

func mustRead(t testing.TB, data []byte) Picture {
	t.Helper()
	p, err := read(t.Context(), bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatalf("%v (%v)", err, errors.Unwrap(err))
	}
	return p
}

func checkProblem(t *testing.T, data []byte, want Problem) {
	t.Helper()
	_, err := read(t.Context(), bytes.NewReader(data), int64(len(data)))
	checkError(t, err, want)
}

func checkError(t *testing.T, err error, want Problem) {
	t.Helper()
	if got, ok := errors.AsType[*Error](err); !ok || got.Problem != want {
		t.Errorf("got %v (%v), want %q", err, errors.Unwrap(err), want)
	}
}

// checkPatches compares two test cards at the centre of each patch.
func checkPatches(t *testing.T, got, want *image.RGBA, tolerance int) {
	t.Helper()
	if got.Rect != want.Rect {
		t.Fatalf("bounds are %v, want %v", got.Rect, want.Rect)
	}
	for y := patchSide / 2; y < want.Rect.Dy(); y += patchSide {
		for x := patchSide / 2; x < want.Rect.Dx(); x += patchSide {
			if difference(got.Pix[got.PixOffset(x, y):], want.Pix[want.PixOffset(x, y):]) > tolerance {
				t.Errorf("pixel %d,%d is %v, want %v", x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
			}
		}
	}
	if !got.Opaque() {
		t.Error("the picture is not opaque")
	}
}

// paint returns a picture whose pixels come from a function.
func paint(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, at(x, y))
		}
	}
	return img
}

func grey(level int) color.RGBA { return color.RGBA{uint8(level), uint8(level), uint8(level), 255} }

func filled(width, height int, c color.RGBA) *image.RGBA {
	return paint(width, height, func(int, int) color.RGBA { return c })
}

// card returns patches of different colours, so that any turn or mirroring shows.
func card(cols, rows int) *image.RGBA {
	return paint(cols*patchSide, rows*patchSide, func(x, y int) color.RGBA {
		col, row := x/patchSide, y/patchSide
		return color.RGBA{uint8(20 + 70*col), uint8(30 + 90*row), uint8(40 + 160*((col+row)%2)), 255}
	})
}

// photo returns smooth shading with a little seeded grain.
func photo(width, height int) *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2))
	return paint(width, height, func(x, y int) color.RGBA {
		grain := random.IntN(7)
		return color.RGBA{uint8(240*x/width + grain), uint8(240*y/height + grain), uint8(120 + grain), 255}
	})
}

func asPNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	return encoded(t, func(w io.Writer) error { return png.Encode(w, img) })
}

func asJPEG(t testing.TB, img image.Image) []byte {
	t.Helper()
	return encoded(t, func(w io.Writer) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 92}) })
}

func encoded(t testing.TB, encode func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func saved(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// exifBlock returns an EXIF block that holds only an orientation.
func exifBlock(code byte) []byte {
	return append([]byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), code, 0, 0, 0, 0, 0, 0)
}

// withSegment adds a segment to the start of a JPEG file.
func withSegment(file []byte, marker byte, label string, data []byte) []byte {
	head := binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(2+len(label)+len(data)))
	return slices.Concat(file[:2], head, []byte(label), data, file[2:])
}

// withChunk adds a chunk, with a wrong checksum, just before the end of a PNG file.
func withChunk(file []byte, kind string, data []byte) []byte {
	end := len(file) - 12
	length := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return slices.Concat(file[:end], length, []byte(kind), data, []byte("????"), file[end:])
}

// read is Load for the size bytes in r.
func read(ctx context.Context, r io.ReaderAt, size int64) (Picture, error) {
	return loading(wholePicture).on(ctx, r, size)
}
