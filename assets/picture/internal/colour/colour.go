// Package colour converts pixels from a file's colour space to sRGB.
package colour

import (
	"bytes"
	"image"
	"image/color"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"slidepuzzle/assets/picture/internal/parallel"
)

// Primaries names a set of primary colours by its number in ITU-T H.273.
type Primaries int

// The primaries that differ enough from sRGB's to need converting.
const (
	BT2020    Primaries = 9
	DisplayP3 Primaries = 12
)

// Space is what a file says about its colours. The zero Space is sRGB, and so
// is one that makes no sense: a picture a little off is better than none.
type Space struct {
	Profile   []byte    // an ICC profile
	Primaries Primaries // used when there is no profile
}

// A conversion rewrites a row of four-byte pixels as sRGB.
type conversion func(row []byte)

// ToSRGB converts an opaque picture in place.
func (s Space) ToSRGB(img *image.RGBA) {
	convert := fromProfile(s.Profile, lightConversion)
	if convert == nil {
		convert = fromPrimaries(s.Primaries)
	}
	if convert != nil {
		convert.apply(img)
	}
}

// InksToSRGB converts in place a picture whose four channels hold C, M, Y and K.
func (s Space) InksToSRGB(img *image.RGBA) {
	convert := fromProfile(s.Profile, inkConversion)
	if convert == nil {
		convert = plainInks
	}
	convert.apply(img)
}

func (convert conversion) apply(img *image.RGBA) {
	parallel.Bands(img.Rect.Dy(), 32, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			convert(img.Pix[y*img.Stride:][:4*img.Rect.Dx()])
		}
	})
}

// fromProfile returns the conversion that build makes of a profile, or nil if
// none is needed or the profile is of no use.
func fromProfile(data []byte, build func(*icc.Profile) conversion) (convert conversion) {
	if len(data) == 0 {
		return nil
	}
	defer func() {
		if recover() != nil { // the library trusts the offsets in a profile
			convert = nil
		}
	}()
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	convert = build(profile)
	if convert != nil {
		convert([]byte{0, 0, 0, 0, 255, 255, 255, 255}) // let a broken table fail here
	}
	return convert
}

func lightConversion(profile *icc.Profile) conversion {
	switch space := profile.Header.DataColorSpace; {
	case space == icc.ColorSpaceGray:
		return greyConversion(profile)
	case space != icc.ColorSpaceRGB || profile.IsSRGB():
		return nil
	case profile.IsMatrixShaper() && profile.Header.ProfileConnectionSpace == icc.ColorSpaceXYZ:
		return fromMatrixProfile(profile)
	default:
		return pixelByPixel(profile, 3)
	}
}

func inkConversion(profile *icc.Profile) conversion {
	if profile.Header.DataColorSpace != icc.ColorSpaceCMYK {
		return nil
	}
	return pixelByPixel(profile, 4)
}

func plainInks(row []byte) {
	for ; len(row) >= 4; row = row[4:] {
		row[0], row[1], row[2] = color.CMYKToRGB(row[0], row[1], row[2], row[3])
		row[3] = 255
	}
}

// greyConversion converts the 256 greys once and looks them up.
func greyConversion(profile *icc.Profile) conversion {
	convert := pixelByPixel(profile, 1)
	if convert == nil {
		return nil
	}
	var greys [256]uint8
	for level := range greys {
		pixel := []byte{uint8(level), 0, 0, 0}
		convert(pixel)
		greys[level] = pixel[1]
	}
	return func(row []byte) {
		for ; len(row) >= 4; row = row[4:] {
			row[0], row[1], row[2] = greys[row[0]], greys[row[1]], greys[row[2]]
		}
	}
}

// pixelByPixel is the slow way, which suits any profile.
func pixelByPixel(profile *icc.Profile, channels int) conversion {
	const blackPoint, clamp, mapGamut, optimise = true, true, false, true
	pipeline, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent,
		blackPoint, channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil
	}
	return func(row []byte) {
		in, out := make([]float64, 4), make([]float64, 4)
		for ; len(row) >= 4; row = row[4:] {
			for c := range channels {
				in[c] = float64(row[c]) / 255
			}
			pipeline.TransformGeneral(out, in)
			row[0], row[1], row[2], row[3] = toByte(out[0]), toByte(out[1]), toByte(out[2]), 255
		}
	}
}

func toByte(level float64) uint8 { return uint8(min(max(level, 0), 1)*255 + 0.5) }
