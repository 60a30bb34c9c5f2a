package colour

import (
	"image"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

func row(pix ...byte) *image.RGBA {
	return &image.RGBA{Pix: pix, Stride: len(pix), Rect: image.Rect(0, 0, len(pix)/4, 1)}
}

func TestGreysStayWhatTheyAre(t *testing.T) {
	for _, space := range []Space{{}, {Primaries: DisplayP3}, {Primaries: BT2020}} {
		for level := range 256 {
			grey := []byte{byte(level), byte(level), byte(level), 255}
			img := row(slices.Clone(grey)...)
			space.ToSRGB(img)
			if !slices.Equal(img.Pix, grey) {
				t.Fatalf("primaries %d turn %v into %v", space.Primaries, grey, img.Pix)
			}
		}
	}
}

func TestAnSRGBProfileChangesNothingEvenIfCutShort(t *testing.T) {
	want := []byte{200, 30, 90, 255}
	for keep := len(icc.Srgb_xyz_profile_data); keep > 0; keep -= 37 {
		img := row(slices.Clone(want)...)
		(Space{Profile: icc.Srgb_xyz_profile_data[:keep]}).ToSRGB(img)
		if !slices.Equal(img.Pix, want) {
			t.Fatalf("%d bytes of the profile turn %v into %v", keep, want, img.Pix)
		}
	}
}

func TestInksWithoutAProfile(t *testing.T) {
	img := row(0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 255)
	Space{}.InksToSRGB(img)
	if want := []byte{255, 255, 255, 255, 0, 255, 255, 255, 0, 0, 0, 255}; !slices.Equal(img.Pix, want) {
		t.Errorf("paper, cyan and black are %v, want %v", img.Pix, want)
	}
}
