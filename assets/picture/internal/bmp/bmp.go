// Package bmp decodes Windows bitmaps: paletted, run-length coded and with any
// colour masks. The libraries on offer refuse or misread files that common
// programs write, such as run-length rows that include their padding.
package bmp

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
)

var errHeader = errors.New("bmp: bad header")

// The ways in which pixels are stored.
const (
	storagePlain = iota
	storageRuns8 // run-length coded, with 8 bits a pixel
	storageRuns4 // and with 4
	storageMasked
)

// A file starts with a header of its own. Then comes an "info" header, whose
// first field is its length, then a palette or masks, and then the pixels.
const (
	fileHeaderLength = 14
	pixelsOffsetAt   = 10

	coreInfoLength  = 12 // OS/2 and Windows 2
	plainInfoLength = 40

	fieldLength = 4
	widthAt     = 4
	heightAt    = 8
	depthAt     = 14
	storageAt   = 16
)

type header struct {
	width   int
	height  int
	topDown bool
	depth   int // bits a pixel
	storage uint32
	masks   [4]uint32 // red, green, blue, alpha
	palette color.Palette
}

// DecodeConfig returns the size of the picture.
func DecodeConfig(r io.Reader) (image.Config, error) {
	h, err := readHeader(r)
	return image.Config{Width: h.width, Height: h.height}, err
}

// Decode returns the picture. For a rare variant the error is errors.ErrUnsupported.
// If only the last few rows are missing, the rest of the picture comes with the error.
func Decode(r io.Reader) (image.Image, error) {
	h, err := readHeader(r)
	switch {
	case err != nil:
		return nil, err
	case h.storage == storageRuns8 || h.storage == storageRuns4:
		return h.readRuns(bufio.NewReader(r))
	case h.palette != nil:
		return h.readPaletted(r)
	default:
		return h.readMasked(r)
	}
}

// readHeader reads everything that comes before the pixels.
func readHeader(r io.Reader) (header, error) {
	info, infoLength, err := readInfo(r)
	if err != nil {
		return header{}, err
	}

	height := int(int32(binary.LittleEndian.Uint32(info[heightAt:])))
	h := header{
		width:   int(int32(binary.LittleEndian.Uint32(info[widthAt:]))),
		height:  max(height, -height),
		topDown: height < 0,
		depth:   int(binary.LittleEndian.Uint16(info[depthAt:])),
		storage: binary.LittleEndian.Uint32(info[storageAt:]),
	}

	hasThreeMasks := len(info) >= plainInfoLength+3*fieldLength
	switch {
	case h.width < 1 || h.height < 1:
		return header{}, errHeader
	case h.isPaletted():
		h.palette = readPalette(info[infoLength:])
	case h.storage == storagePlain && h.depth == 16:
		h.masks = [4]uint32{0x7c00, 0x03e0, 0x001f}
	case h.storage == storagePlain && (h.depth == 24 || h.depth == 32):
		h.masks = [4]uint32{0xff0000, 0x00ff00, 0x0000ff}
	case h.storage == storageMasked && (h.depth == 16 || h.depth == 32) && hasThreeMasks:
		h.masks = readMasks(info, infoLength)
	default:
		return header{}, fmt.Errorf("bmp: storage %d at depth %d: %w", h.storage, h.depth, errors.ErrUnsupported)
	}
	return h, nil
}

// readInfo returns all from the info header up to the pixels, and the length of that header.
func readInfo(r io.Reader) ([]byte, int, error) {
	const longestHeader = 1 << 20

	var start [fileHeaderLength + fieldLength]byte
	if _, err := io.ReadFull(r, start[:]); err != nil {
		return nil, 0, err
	}
	pixelsAt := int64(binary.LittleEndian.Uint32(start[pixelsOffsetAt:]))
	infoLength := int64(binary.LittleEndian.Uint32(start[fileHeaderLength:]))

	if infoLength > coreInfoLength && infoLength < plainInfoLength {
		return nil, 0, fmt.Errorf("bmp: short OS/2 2.0 header: %w", errors.ErrUnsupported)
	}
	if infoLength < coreInfoLength || pixelsAt < fileHeaderLength+infoLength || pixelsAt > longestHeader {
		return nil, 0, errHeader
	}

	info := make([]byte, pixelsAt-fileHeaderLength)
	if _, err := io.ReadFull(r, info[fieldLength:]); err != nil {
		return nil, 0, err
	}
	if infoLength == coreInfoLength {
		return widenCoreInfo(info), plainInfoLength, nil
	}
	return info, int(infoLength), nil
}

// widenCoreInfo rewrites the header and palette of OS/2 and Windows 2, whose
// sides take two bytes and whose colours take three, in the later form.
func widenCoreInfo(core []byte) []byte {
	const (
		coreWidthAt      = 4
		coreHeightAt     = 6
		coreDepthAt      = 10
		coreColourLength = 3
	)

	info := make([]byte, plainInfoLength)
	copy(info[widthAt:], core[coreWidthAt:coreWidthAt+2])
	copy(info[heightAt:], core[coreHeightAt:coreHeightAt+2])
	copy(info[depthAt:], core[coreDepthAt:coreDepthAt+2])

	for colour := range slices.Chunk(core[coreInfoLength:], coreColourLength) {
		info = append(info, colour...)
		info = append(info, 0)
	}
	return info
}

func (h header) isPaletted() bool {
	switch h.storage {
	case storagePlain:
		return h.depth == 1 || h.depth == 2 || h.depth == 4 || h.depth == 8
	case storageRuns8:
		return h.depth == 8
	case storageRuns4:
		return h.depth == 4
	default:
		return false
	}
}

// readMasks reads the masks that follow the plain fields. Only a longer header has one for alpha.
func readMasks(info []byte, infoLength int) [4]uint32 {
	var masks [4]uint32
	count := len(masks)
	if infoLength < plainInfoLength+count*fieldLength {
		count--
	}

	for i := range count {
		masks[i] = binary.LittleEndian.Uint32(info[plainInfoLength+i*fieldLength:])
	}
	return masks
}

// readPalette always returns 256 colours, so that no index is out of range.
func readPalette(data []byte) color.Palette {
	palette := make(color.Palette, 256)
	for i := range palette {
		if len(data) < fieldLength {
			palette[i] = color.Black
			continue
		}
		palette[i] = color.RGBA{B: data[0], G: data[1], R: data[2], A: 255}
		data = data[fieldLength:]
	}
	return palette
}
