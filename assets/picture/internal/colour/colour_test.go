package colour

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

func row(pix ...byte) *image.RGBA {
	return &image.RGBA{Pix: pix, Stride: len(pix), Rect: image.Rect(0, 0, len(pix)/4, 1)}
}

func TestGreysStayWhatTheyAre(t *testing.T) {
	for _, space := range []Space{{}, {Primaries: displayP3}, {Primaries: cinemaP3}, {Primaries: bt2020}} {
		for level := range 256 {
			grey := []byte{byte(level), byte(level), byte(level), 255}
			img := row(slices.Clone(grey)...)
			space.ToSRGB(img)
			if !slices.Equal(img.Pix, grey) {
				t.Fatalf("primaries %v turn %v into %v", space.Primaries, grey, img.Pix)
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

// The matrix is the one that ITU-R BT.2407 publishes.
func TestPrimariesGiveThePublishedMatrix(t *testing.T) {
	want := matrix{{1.6605, -0.5876, -0.0728}, {-0.1246, 1.1329, -0.0083}, {-0.0182, -0.1006, 1.1187}}
	got := bt2020.toSRGB()
	for row := range want {
		for column := range want[row] {
			if math.Abs(got[row][column]-want[row][column]) > 0.0002 {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	}
}

// ITU-R BT.2408 puts white at 58% in PQ and at 75% in HLG.
func TestBothKindsOfHDRAgreeOnWhite(t *testing.T) {
	scene := Curve{Transfer: HLG}.light(0.75)
	whites := map[string]float64{
		"PQ":  Curve{Transfer: PQ}.light(0.5807),
		"HLG": scene * hlgGain(scene),
	}
	for name, light := range whites {
		if math.Abs(light-1) > 0.01 {
			t.Errorf("white in %s has the light %.3f", name, light)
		}
	}
}

func TestAProfileMayNameItselfHDR(t *testing.T) {
	const tagsAt, tagDataAt = 132, 144
	profile := binary.BigEndian.AppendUint32(make([]byte, tagsAt-4), 1)
	profile = binary.BigEndian.AppendUint32(append(profile, "cicp"...), tagDataAt)
	profile = binary.BigEndian.AppendUint32(profile, 12)
	profile = append(profile, "cicp\x00\x00\x00\x00\x09\x10\x00\x01"...)

	var space Space
	space.SetProfile(profile)
	if space.Curve.Transfer != PQ || space.Primaries != bt2020 {
		t.Errorf("got the curve %+v and the primaries %+v", space.Curve, space.Primaries)
	}
}
