package picture

import (
	"encoding/binary"
	"image"
	"math"
)

// maxMetadata bounds the memory that one profile or EXIF block may take.
const maxMetadata = 8 << 20

// A chunk is a labelled stretch of a file. PNG, WebP and HEIF are all made of
// them, and differ only in how the label and the length are written.
type chunk struct {
	kind           string
	offset, length int64 // of the data, after the label
}

func (c chunk) end() int64 { return c.offset + c.length }

// read returns the data of a chunk of metadata, or as much of it as there is.
func (c chunk) read(src *source) []byte {
	return src.peek(c.offset, min(c.length, maxMetadata))
}

// sizeAt reads a width and a height of four big-endian bytes each.
func sizeAt(data []byte) image.Point {
	side := func(b []byte) int { return int(min(binary.BigEndian.Uint32(b), math.MaxInt32)) }
	return image.Pt(side(data), side(data[4:]))
}
