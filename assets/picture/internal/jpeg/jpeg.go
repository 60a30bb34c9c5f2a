// Package jpeg decodes JPEG files at a half, a quarter or an eighth of their
// size as easily as at full size, and encodes them on every core.
//
// A JPEG holds each 8x8 block as 64 DCT coefficients, from coarse to fine: the
// DC coefficient, which is the block's average, and 63 AC coefficients. A
// picture that is wanted small needs only the coarse ones, so the rest are
// neither kept nor added up. That is what Go's own decoder cannot do, and what
// makes thumbnails quick and a 48-megapixel progressive photo fit in memory.
//
// Section numbers refer to the standard, ITU-T T.81.
package jpeg

import (
	"errors"
	"image"
	"io"
)

var (
	errHeader = errors.New("jpeg: bad header")
	errData   = errors.New("jpeg: bad picture data")
)

// Header is what a file says before its pixels.
type Header struct {
	Size        image.Point
	Progressive bool
	EXIF        []byte // a TIFF directory, or nil
	Profile     []byte // an ICC profile, or nil
}

// ReadHeader reads no further than the start of the pixels.
func ReadHeader(r io.Reader) (Header, error) {
	d := decoder{in: newReader(r)}
	if _, err := d.nextScan(); err != nil {
		return Header{}, err
	}
	return Header{d.size, d.progressive, d.exif, d.profile()}, nil
}

// Decode returns the picture reduced by the largest of 1, 2, 4 and 8 that does
// not exceed maxShrink. The error is io.ErrUnexpectedEOF if pixels are missing
// from the end, and errors.ErrUnsupported for the variants that cameras do not
// write: arithmetic coding, 12 bits and lossless.
//
// If only a little is missing, the rest of the picture comes with the error.
func Decode(r io.Reader, maxShrink int) (image.Image, error) {
	shrink := 1
	for shrink < 8 && 2*shrink <= maxShrink {
		shrink *= 2
	}
	d := decoder{in: newReader(r), layout: newLayout(8 / shrink)}
	// Stopping at the last pixel forgives a missing end marker and whatever
	// follows it, such as the film in a motion photo.
	for !d.every((*component).complete) {
		header, err := d.nextScan()
		if errors.Is(err, errEnd) && d.every((*component).begun) {
			break // a progressive file may leave out its finest detail
		}
		if err == nil {
			err = d.readScan(header)
		}
		if errors.Is(err, io.ErrUnexpectedEOF) && d.salvage() {
			return d.picture(shrink), err
		}
		if err != nil {
			return nil, err
		}
	}
	return d.picture(shrink), nil
}

// salvage reports whether enough has been read to be worth showing, and if so
// drops the rows that are missing. That is three quarters of a sequential file's
// rows, or a first pass over all of a progressive file's brightness.
func (d *decoder) salvage() bool {
	switch {
	case !d.every(func(c *component) bool { return c.begun() && (!d.progressive || c.sketched&1 != 0) }):
		return false
	case d.progressive:
		return d.components[0].sketched == allCoefficients
	case 4*d.rowsRead < 3*d.size.Y:
		return false
	}
	d.size.Y = min(d.size.Y, d.rowsRead)
	return true
}

type decoder struct {
	in     *reader
	layout layout

	size        image.Point
	progressive bool
	components  []*component
	mcuSize     image.Point // in blocks; a minimum coded unit interleaves the components (A.2.3)

	quantisers      [4]*[64]uint16
	dcCodes         [4]*huffman
	acCodes         [4]*huffman
	restartInterval int
	scans           int
	rowsRead        int // of pixels, in a sequential file with one scan

	jfif           bool
	exif           []byte
	profileParts   [256][]byte
	adobeTransform *byte // nil without Adobe's segment
}

// A coefficientSet has a bit for each of a block's coefficients, in the order of the file.
type coefficientSet uint64

const allCoefficients = ^coefficientSet(0)

func band(first, last int) coefficientSet {
	return allCoefficients << first & (allCoefficients >> (63 - last))
}

// every reports whether there are components and all of them pass the test.
func (d *decoder) every(test func(*component) bool) bool {
	for _, c := range d.components {
		if !test(c) {
			return false
		}
	}
	return len(d.components) > 0
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
