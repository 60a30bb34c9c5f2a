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
	plain = iota
	runs8
	runs4
	masked
)

const fileHeaderLength, coreInfoLength, plainInfoLength = 14, 12, 40

type header struct {
	width, height int
	topDown       bool
	depth         int // bits a pixel
	storage       uint32
	masks         [4]uint32 // red, green, blue, alpha
	palette       color.Palette
}

// DecodeConfig returns the size of the picture.
func DecodeConfig(r io.Reader) (image.Config, error) {
	h, err := readHeader(r)
	return image.Config{Width: h.width, Height: h.height}, err
}

// Decode returns the picture. For a rare variant the error is errors.ErrUnsupported.
func Decode(r io.Reader) (image.Image, error) {
	h, err := readHeader(r)
	switch {
	case err != nil:
		return nil, err
	case h.storage == runs8 || h.storage == runs4:
		return h.readRuns(bufio.NewReader(r))
	case h.depth <= 8:
		return h.readPaletted(r)
	default:
		return h.readMasked(r)
	}
}

// readHeader reads everything that comes before the pixels.
func readHeader(r io.Reader) (header, error) {
	const longestHeader = 1 << 20
	le := binary.LittleEndian
	var start [fileHeaderLength + 4]byte
	if _, err := io.ReadFull(r, start[:]); err != nil {
		return header{}, err
	}
	pixelsAt, infoLength := int64(le.Uint32(start[10:])), int64(le.Uint32(start[14:]))
	switch {
	case infoLength > coreInfoLength && infoLength < plainInfoLength:
		return header{}, fmt.Errorf("bmp: short OS/2 2.0 header: %w", errors.ErrUnsupported)
	case infoLength < coreInfoLength || pixelsAt < fileHeaderLength+infoLength || pixelsAt > longestHeader:
		return header{}, errHeader
	}
	info := make([]byte, pixelsAt-fileHeaderLength)
	if _, err := io.ReadFull(r, info[4:]); err != nil {
		return header{}, err
	}
	if infoLength == coreInfoLength {
		info, infoLength = widenCoreInfo(info), plainInfoLength
	}
	height := int(int32(le.Uint32(info[8:])))
	h := header{
		width: int(int32(le.Uint32(info[4:]))), height: max(height, -height), topDown: height < 0,
		depth: int(le.Uint16(info[14:])), storage: le.Uint32(info[16:]),
	}
	switch {
	case h.width < 1 || h.height < 1:
		return header{}, errHeader
	case h.storage == plain && (h.depth == 1 || h.depth == 2 || h.depth == 4 || h.depth == 8),
		h.storage == runs8 && h.depth == 8, h.storage == runs4 && h.depth == 4:
		h.palette = readPalette(info[infoLength:])
	case h.storage == plain && h.depth == 16:
		h.masks = [4]uint32{0x7c00, 0x3e0, 0x1f}
	case h.storage == plain && (h.depth == 24 || h.depth == 32):
		h.masks = [4]uint32{0xff0000, 0xff00, 0xff}
	case h.storage == masked && (h.depth == 16 || h.depth == 32) && len(info) >= plainInfoLength+12:
		masks := info[plainInfoLength:]
		h.masks = [4]uint32{le.Uint32(masks), le.Uint32(masks[4:]), le.Uint32(masks[8:])}
		if infoLength >= plainInfoLength+16 {
			h.masks[3] = le.Uint32(masks[12:])
		}
	default:
		return header{}, fmt.Errorf("bmp: storage %d at depth %d: %w", h.storage, h.depth, errors.ErrUnsupported)
	}
	return h, nil
}

// widenCoreInfo rewrites the header and palette of OS/2 and Windows 2, whose
// sides take two bytes and whose colours take three, in the later form.
func widenCoreInfo(core []byte) []byte {
	info := make([]byte, plainInfoLength)
	copy(info[4:], core[4:6])
	copy(info[8:], core[6:8])
	copy(info[12:], core[8:coreInfoLength])
	for colour := range slices.Chunk(core[coreInfoLength:], 3) {
		info = append(append(info, colour...), 0)
	}
	return info
}

// readPalette always returns 256 colours, so that no index is out of range.
func readPalette(data []byte) color.Palette {
	palette := make(color.Palette, 256)
	for i := range palette {
		palette[i] = color.Black
		if len(data) >= 4*i+4 {
			palette[i] = color.RGBA{data[4*i+2], data[4*i+1], data[4*i], 255}
		}
	}
	return palette
}
