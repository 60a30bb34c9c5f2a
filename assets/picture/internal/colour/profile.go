package colour

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"slices"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// The number of channels in each kind of profile.
const (
	greyChannels  = 1
	lightChannels = 3
	inkChannels   = 4
)

// xyzD50ToSRGB leads from the space in which profiles meet to sRGB light.
var xyzD50ToSRGB = matrix{
	{3.1339, -1.6169, -0.4906},
	{-0.9788, 1.9161, 0.0335},
	{0.0719, -0.2290, 1.4052},
}

// codesIn returns the H.273 codes in a profile's cicp tag, or zeros.
func codesIn(profile []byte) (primaries, transfer int) {
	const (
		tagCountAt  = 128
		tagsAt      = 132
		tagLength   = 12 // a name, an offset and a length
		primariesAt = 8
		transferAt  = 9
	)

	if len(profile) < tagsAt {
		return 0, 0
	}
	count := min(int64(binary.BigEndian.Uint32(profile[tagCountAt:])), int64(len(profile)-tagsAt)/tagLength)
	for tag := range slices.Chunk(profile[tagsAt:tagsAt+count*tagLength], tagLength) {
		offset := int64(binary.BigEndian.Uint32(tag[4:]))
		if string(tag[:4]) == "cicp" && offset+transferAt < int64(len(profile)) {
			return int(profile[offset+primariesAt]), int(profile[offset+transferAt])
		}
	}
	return 0, 0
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
		blackAndWhite := []byte{0, 0, 0, 0, 255, 255, 255, 255}
		convert(blackAndWhite) // so that a broken table fails here
	}
	return convert
}

func lightConversion(profile *icc.Profile) conversion {
	space := profile.Header.DataColorSpace
	switch {
	case space == icc.ColorSpaceGray:
		return greyConversion(profile)
	case space != icc.ColorSpaceRGB || profile.IsSRGB():
		return nil
	case profile.IsMatrixShaper() && profile.Header.ProfileConnectionSpace == icc.ColorSpaceXYZ:
		return matrixConversion(profile)
	default:
		return pixelByPixel(profile, lightChannels)
	}
}

// matrixConversion is for the usual profile, which is three curves and three primaries.
func matrixConversion(profile *icc.Profile) conversion {
	const optimise = true

	toXYZ, err := profile.CreateTransformerToPCS(icc.RelativeColorimetricRenderingIntent, lightChannels, optimise)
	if err != nil {
		return nil
	}
	_, black, _ := toXYZ.Transform(0, 0, 0)
	_, white, _ := toXYZ.Transform(1, 1, 1)
	if white <= black {
		return nil
	}

	return tabulate(func(levels vector) vector {
		x, y, z := toXYZ.Transform(levels[0], levels[1], levels[2])
		return xyzD50ToSRGB.apply(vector{x / white, y / white, z / white})
	})
}

func inkConversion(profile *icc.Profile) conversion {
	if profile.Header.DataColorSpace != icc.ColorSpaceCMYK {
		return nil
	}
	return pixelByPixel(profile, inkChannels)
}

func plainInks(row []byte) {
	for pixel := range slices.Chunk(row, bytesPerPixel) {
		pixel[0], pixel[1], pixel[2] = color.CMYKToRGB(pixel[0], pixel[1], pixel[2], pixel[3])
		pixel[alphaChannel] = 255
	}
}

// greyConversion converts the 256 greys once, and looks them up.
func greyConversion(profile *icc.Profile) conversion {
	convert := pixelByPixel(profile, greyChannels)
	if convert == nil {
		return nil
	}

	var greys [256]uint8
	for level := range greys {
		pixel := []byte{uint8(level), 0, 0, 0}
		convert(pixel)
		greys[level] = pixel[1]
	}
	return lookUp(&greys)
}

// lookUp returns the conversion that replaces each level of red, green and blue.
func lookUp(levels *[256]uint8) conversion {
	return func(row []byte) {
		for pixel := range slices.Chunk(row, bytesPerPixel) {
			for channel := range lightChannels {
				pixel[channel] = levels[pixel[channel]]
			}
		}
	}
}

// pixelByPixel is the slow way, which suits any profile.
func pixelByPixel(profile *icc.Profile, channels int) conversion {
	const (
		keepBlackPoint = true
		clamp          = true
		mapGamut       = false
		optimise       = true
	)

	pipeline, err := profile.CreateTransformerToSRGB(
		icc.RelativeColorimetricRenderingIntent, keepBlackPoint, channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil
	}

	return func(row []byte) {
		in := make([]float64, inkChannels)
		out := make([]float64, inkChannels)
		for pixel := range slices.Chunk(row, bytesPerPixel) {
			for channel := range channels {
				in[channel] = float64(pixel[channel]) / 255
			}
			pipeline.TransformGeneral(out, in)
			for channel := range lightChannels {
				pixel[channel] = toByte(out[channel])
			}
			pixel[alphaChannel] = 255
		}
	}
}
