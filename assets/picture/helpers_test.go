package picture

import (
	"bytes"
	"errors"
	"image"
	"testing"
)

const patchSide = 60

func mustRead(t testing.TB, data []byte) Picture {
	t.Helper()
	p, err := Read(t.Context(), bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatalf("%v (%v)", err, errors.Unwrap(err))
	}
	return p
}

func checkProblem(t *testing.T, data []byte, want Problem) {
	t.Helper()
	_, err := Read(t.Context(), bytes.NewReader(data), int64(len(data)))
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
