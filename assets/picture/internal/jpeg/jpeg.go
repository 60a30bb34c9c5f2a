// Package jpeg decodes JPEG files at a half, a quarter or an eighth of their
// size as easily as at full size, and encodes them on every core.
//
// A JPEG holds each 8x8 block as 64 DCT coefficients, from coarse to fine: the
// DC coefficient, which is the block's average, and 63 AC coefficients. A
// picture that is wanted small needs only the coarse ones, so the rest are
// neither kept nor added up. That is what Go's own decoder cannot do, and what
// makes thumbnails quick and a 48-megapixel progressive photo fit in memory.
//
// An MCU (minimum coded unit) is the group of blocks, from every component,
// that covers one small rectangle of the picture.
//
// Section numbers refer to the standard, ITU-T T.81.
package jpeg

import (
	"errors"
	"fmt"
	"image"
	"io"
)

const (
	blockSide       = 8
	blockLength     = blockSide * blockSide
	lastCoefficient = blockLength - 1

	// maxTables is how many quantisation or Huffman tables of a kind a file may have.
	maxTables = 4
)

var (
	// ErrDamaged says that some of the coded pixels make no sense.
	ErrDamaged = errors.New("jpeg: bad picture data")

	errHeader     = errors.New("jpeg: bad header")
	errEndsEarly  = fmt.Errorf("jpeg: an end marker comes before the last pixels: %w", io.ErrUnexpectedEOF)
	errMostlyLost = errors.New("jpeg: too much of the picture data is bad")
)

type decoder struct {
	in     *reader
	layout layout

	size        image.Point
	progressive bool
	components  []*component
	mcuSize     image.Point // in blocks (A.2.3)

	quantisers      [maxTables]*[blockLength]uint16
	dcCodes         [maxTables]*huffman
	acCodes         [maxTables]*huffman
	restartInterval int // MCUs between restart markers, or zero

	scans    int
	rowsRead int  // rows of pixels, in a sequential file with one scan
	damaged  bool // some data was bad, and decoding went on

	jfif           bool
	adobeTransform *byte // nil without Adobe's segment
}

// ReadSize reads no further than the start of the pixels.
func ReadSize(r io.Reader) (image.Point, error) {
	d := decoder{in: newReader(r)}
	_, err := d.nextScan()
	return d.size, err
}

// Decode returns the picture reduced by the largest of 1, 2, 4 and 8 that does
// not exceed maxShrink. The error is io.ErrUnexpectedEOF if pixels are missing
// from the end, and errors.ErrUnsupported for the variants that cameras do not
// write: arithmetic coding, 12 bits and lossless.
//
// If only a little is missing or damaged, the rest of the picture comes with the error.
func Decode(r io.Reader, maxShrink int) (image.Image, error) {
	shrink := 1
	for shrink < blockSide && 2*shrink <= maxShrink {
		shrink *= 2
	}
	d := decoder{
		in:     newReader(r),
		layout: newLayout(blockSide / shrink),
	}

	err := d.readScans()
	if err != nil {
		stoppedInData := errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, ErrDamaged)
		if !stoppedInData || !d.isWorthShowing() {
			return nil, err
		}
		if !d.progressive {
			d.size.Y = min(d.size.Y, d.rowsRead)
		}
	}

	if err == nil && d.damaged {
		err = ErrDamaged
	}
	return d.picture(shrink), err
}

// readScans stops at the last pixel. That forgives a missing end marker and
// whatever follows it, such as the film in a motion photo.
func (d *decoder) readScans() error {
	for !d.allComponents((*component).isComplete) {
		header, err := d.nextScan()
		if errors.Is(err, errEndsEarly) && d.allComponents((*component).isStarted) {
			return nil // a progressive file may leave out its finest detail
		}
		if err != nil {
			return err
		}

		if err := d.readScan(header); err != nil {
			return err
		}
	}
	return nil
}

// isWorthShowing reports whether enough was read before decoding stopped: three
// quarters of a sequential file's rows, or a first pass over all of a
// progressive file's brightness.
func (d *decoder) isWorthShowing() bool {
	if d.progressive {
		return d.allComponents((*component).hasAverages) && d.components[0].started == allCoefficients
	}
	return d.allComponents((*component).isStarted) && 4*d.rowsRead >= 3*d.size.Y
}

// allComponents reports whether there are components and all of them pass the test.
func (d *decoder) allComponents(test func(*component) bool) bool {
	for _, c := range d.components {
		if !test(c) {
			return false
		}
	}
	return len(d.components) > 0
}

func ceilDiv(a, b int) int {
	return (a + b - 1) / b
}
