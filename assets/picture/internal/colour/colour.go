// Package colour converts pixels from a file's colour space to sRGB.
//
// A space has primaries, which are its exact red, green and blue, and a
// transfer curve, which turns a stored level into an amount of light. An ICC
// profile tells both.
//
// Most pictures are converted by [Space.ToSRGB] after they have been reduced to
// a small picture of eight bits. A curve that is far from sRGB's would lose its
// shadows in eight bits, so such a picture goes through [Space.View] first.
package colour

import (
	"image"

	"slidepuzzle/assets/picture/internal/parallel"
)

const (
	bytesPerPixel = 4
	alphaChannel  = 3
)

// Space is what a file says about its colours. The zero Space is sRGB, and so
// is one that makes no sense: a picture a little off is better than none.
type Space struct {
	// Profile is an ICC profile. It overrules the other fields, unless Curve is HDR.
	Profile   []byte
	Primaries Primaries
	Curve     Curve
}

// AdobeRGB is the space that cameras offer beside sRGB.
var AdobeRGB = Space{Primaries: adobeRGB, Curve: Curve{Gamma: 563.0 / 256}}

// SetCodes takes primaries and a transfer curve as ITU-T H.273 numbers them,
// which is how video streams, HEIF and PNG name them. A code that means
// "unspecified" leaves what was known before.
func (s *Space) SetCodes(primaries, transfer int) {
	const unspecified = 2

	if primaries != unspecified {
		s.Primaries = primariesByCode[primaries]
	}
	if transfer != unspecified {
		s.Curve = curvesByCode[transfer]
	}
}

// SetProfile takes an ICC profile. A profile cannot describe HDR, so one that
// is meant for it also names its space by codes.
func (s *Space) SetProfile(profile []byte) {
	s.Profile = profile
	primaries, transfer := codesIn(profile)
	if curvesByCode[transfer].isHDR() {
		s.SetCodes(primaries, transfer)
	}
}

// IsStated reports whether the file has said anything but that it is sRGB.
func (s Space) IsStated() bool {
	return len(s.Profile) > 0 || s.Primaries != Primaries{} || s.Curve != Curve{}
}

// IsHDR reports whether the picture may be brighter than white.
func (s Space) IsHDR() bool {
	return s.Curve.isHDR()
}

// NeedsView reports whether the picture is converted by View, and not by ToSRGB.
func (s Space) NeedsView() bool {
	return s.IsHDR() || len(s.Profile) == 0 && !s.Curve.IsNearSRGB()
}

// A conversion rewrites a row of four-byte pixels as sRGB.
type conversion func(row []byte)

// ToSRGB converts an opaque picture in place.
func (s Space) ToSRGB(img *image.RGBA) {
	convert := fromProfile(s.Profile, lightConversion)
	if convert == nil && !s.Primaries.areSRGB() {
		convert = s.fromPrimaries()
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

func (s Space) fromPrimaries() conversion {
	toSRGB := s.Primaries.toSRGB()
	return tabulate(func(levels vector) vector {
		var light vector
		for channel, level := range levels {
			light[channel] = s.Curve.light(level)
		}
		return toSRGB.apply(light)
	})
}

func (convert conversion) apply(img *image.RGBA) {
	const bandHeight = 32

	parallel.Bands(img.Rect.Dy(), bandHeight, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			start := y * img.Stride
			convert(img.Pix[start : start+bytesPerPixel*img.Rect.Dx()])
		}
	})
}

func toByte(level float64) uint8 {
	return uint8(min(max(level, 0), 1)*255 + 0.5)
}
