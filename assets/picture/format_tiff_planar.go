package picture

import (
	"errors"
	"image"

	"slidepuzzle/assets/picture/internal/ifd"
)

// A planar TIFF file holds all of its red, then all of its green, and so on.
// The library cannot read that, but it can read each plane as a grey picture.

// The meanings of a fourth channel beside red, green and blue.
const (
	alphaPremultiplied = 1
	alphaStraight      = 2
)

func (f tiffFile) decodePlanes(float64) (image.Image, error) {
	img, samples, planes := f.blankForPlanes()
	if img == nil {
		return nil, &Error{Problem: Unsupported}
	}

	sampleLength := int(f.depth() / 8)
	for plane := range planes {
		levels, err := f.decodePlane(plane)
		if err != nil {
			return nil, err
		}
		for pixel := range len(levels) / sampleLength {
			from := pixel * sampleLength
			to := (pixel*bytesPerPixel + plane) * sampleLength
			copy(samples[to:to+sampleLength], levels[from:])
		}
	}
	return img, nil
}

// blankForPlanes returns an opaque picture of four channels, its bytes, and how
// many planes go into it. The picture is nil for a kind that cannot be read.
func (f tiffFile) blankForPlanes() (img image.Image, samples []byte, planes int) {
	const colourPlanes, allPlanes = 3, 4

	bounds := image.Rectangle{Max: f.size()}
	isRGB := f.Number(ifd.Photometric) == photometricRGB
	alpha := f.Number(ifd.ExtraSamples)
	planes = colourPlanes
	if alpha == alphaPremultiplied || alpha == alphaStraight {
		planes = allPlanes
	}

	switch {
	case f.Number(ifd.Photometric) == photometricInks && f.depth() == 8:
		inks := image.NewCMYK(bounds)
		return inks, inks.Pix, allPlanes
	case isRGB && f.depth() == 8:
		straight := image.NewNRGBA(bounds)
		img, samples = straight, straight.Pix
		if alpha == alphaPremultiplied {
			img = (*image.RGBA)(straight)
		}
	case isRGB && f.depth() == 16:
		straight := image.NewNRGBA64(bounds)
		img, samples = straight, straight.Pix
		if alpha == alphaPremultiplied {
			img = (*image.RGBA64)(straight)
		}
	}

	for i := range samples {
		samples[i] = 0xff // alpha stays so if no plane holds it
	}
	return img, samples, planes
}

// decodePlane returns the samples of one channel.
func (f tiffFile) decodePlane(plane int) ([]byte, error) {
	entries := map[ifd.Tag][]int64{
		ifd.BitsPerSample: {f.depth()},
		ifd.Photometric:   {photometricGrey},
	}
	shared := []ifd.Tag{
		ifd.Width, ifd.Height, ifd.Compression, ifd.Predictor, ifd.RowsPerStrip, ifd.TileWidth, ifd.TileHeight,
	}
	for _, tag := range shared {
		if f.Has(tag) {
			entries[tag] = []int64{f.Number(tag)}
		}
	}

	offsetsTag, lengthsTag := f.blockTags()
	for _, tag := range []ifd.Tag{offsetsTag, lengthsTag} {
		blocks := f.Numbers(tag)
		perPlane := len(blocks) / int(f.Number(ifd.Samples))
		if perPlane == 0 || (plane+1)*perPlane > len(blocks) {
			return nil, errors.New("tiff: too few blocks")
		}
		entries[tag] = blocks[plane*perPlane : (plane+1)*perPlane]
	}

	file := redirectedTIFF{
		src:       f.src,
		header:    f.Header(f.src.size),
		directory: f.Marshal(f.src.size, entries),
	}
	img, err := decodeTIFF(file)
	switch grey := img.(type) {
	case *image.Gray:
		return grey.Pix, err
	case *image.Gray16:
		return grey.Pix, err
	default:
		return nil, err
	}
}

// A redirectedTIFF is a file with another header, which points to another
// directory, just past the file's end.
type redirectedTIFF struct {
	src       *source
	header    []byte
	directory []byte
}

func (r redirectedTIFF) ReadAt(p []byte, offset int64) (int, error) {
	pastEnd := offset - r.src.size
	switch {
	case offset == 0 && len(p) == len(r.header):
		return copy(p, r.header), nil
	case pastEnd >= 0 && pastEnd+int64(len(p)) <= int64(len(r.directory)):
		return copy(p, r.directory[pastEnd:]), nil
	default:
		return r.src.ReadAt(p, offset)
	}
}
