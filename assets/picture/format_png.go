package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"iter"

	"slidepuzzle/assets/picture/internal/colour"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

func inspectPNG(src *source) (header, error) {
	var h header
	var layout []byte
	keyed := false
	for c := range pngChunks(src) {
		switch c.kind {
		case "IHDR":
			if data := c.read(src); len(data) >= 13 {
				h.size, layout = sizeAt(data), data[8:]
			}
		case "tRNS":
			keyed = true
		case "eXIf":
			h.orientation = exifOrientation(c.read(src))
		case "iCCP":
			h.space.Profile = inflateProfile(c.read(src))
		case "cICP":
			if data := c.read(src); len(data) > 0 {
				h.space.Primaries = colour.Primaries(data[0])
			}
		}
	}
	if h.size == (image.Point{}) {
		return inspectSize(src, png.DecodeConfig) // to learn what is wrong
	}
	h.memory = pixelsIn(h.size) * pngBytesPerPixel(layout, keyed)
	return h, nil
}

// pngBytesPerPixel returns the memory that Go's decoder takes, from the end of
// an IHDR chunk and whether a tRNS chunk makes one colour clear.
func pngBytesPerPixel(layout []byte, keyed bool) int64 {
	const grey, paletted = 0, 3
	depth, kind, interlaced := layout[0], layout[1], layout[4] != 0
	n := int64(4)
	if kind == paletted || kind == grey && !keyed {
		n = 1
	}
	if depth == 16 {
		n *= 2
	}
	if interlaced { // each pass is a picture of its own
		n *= 2
	}
	return n
}

// decodePNG shows the decoder only the chunks that make pixels, because it
// would refuse the picture for a wrong checksum on a mere comment.
func decodePNG(src *source, _ float64) (image.Image, error) {
	const emptyEnd = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
	parts := []io.Reader{bytes.NewBufferString(pngSignature)}
	ended := false
	for c := range pngChunks(src) {
		switch c.kind {
		case "IHDR", "PLTE", "tRNS", "IDAT":
			parts = append(parts, io.NewSectionReader(src, c.offset-8, c.length+12))
		case "CgBI": // Apple's variant for app icons
			return nil, &Error{Problem: Unsupported}
		}
		ended = c.kind == "IEND"
	}
	img, err := png.Decode(buffered(io.MultiReader(append(parts, bytes.NewBufferString(emptyEnd))...)))
	if err != nil && !ended {
		return nil, &Error{CutOff, err}
	}
	return img, unsupportedIf[png.UnsupportedError](err)
}

// pngChunks walks a PNG file: each chunk is a length, a kind, data and a checksum.
func pngChunks(src *source) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		for offset := int64(len(pngSignature)); ; {
			head := src.peek(offset, 8)
			if len(head) < 8 || head[4] == 0 { // an unfinished download may end in zeros
				return
			}
			c := chunk{string(head[4:]), offset + 8, int64(binary.BigEndian.Uint32(head))}
			if !yield(c) || c.kind == "IEND" {
				return
			}
			offset = c.end() + 4
		}
	}
}

// inflateProfile unpacks an iCCP chunk: a name, a zero, a method and the data.
func inflateProfile(data []byte) []byte {
	_, packed, _ := bytes.Cut(data, []byte{0, 0})
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, err := io.ReadAll(io.LimitReader(r, maxMetadata))
	if err != nil {
		return nil
	}
	return profile
}
