package picture

import (
	"encoding/binary"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gen2brain/avif"
	"github.com/gen2brain/heic"

	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/resample"
)

// HEIC and AVIF are two video codecs in the same container, HEIF.

// hasBrand matches a file whose opening box lists any of the brands.
func hasBrand(brands ...string) func(head []byte) bool {
	return func(head []byte) bool {
		if len(head) < 12 || string(head[4:8]) != "ftyp" {
			return false
		}
		end := int(min(binary.BigEndian.Uint32(head), uint32(len(head))))
		for at := 8; at+4 <= end; at += 4 {
			if slices.Contains(brands, string(head[at:at+4])) {
				return true
			}
		}
		return false
	}
}

func inspectAVIF(src *source) (header, error) {
	h, err := inspectHEIF(src)
	if err == nil && h.size == (image.Point{}) { // an animation may have no still picture
		return inspectSize(src, avif.DecodeConfig)
	}
	return h.header, err
}

func decodeAVIF(src *source, _ int) (image.Image, error) {
	img, err := avif.Decode(src.stream(0))
	src.ranOut = false // the decoder always reads to the end
	return img, err
}

func inspectHEIC(src *source) (header, error) {
	h, err := inspectHEIF(src)
	h.orientation = orientation{} // this decoder turns the picture itself
	return h.header, err
}

func decodeHEIC(src *source, _ int) (image.Image, error) {
	h, err := inspectHEIF(src)
	if err != nil {
		return nil, err
	}
	// The decoder wants "heic" as the first brand, where some phones put "mif1".
	img, err := heic.Decode(io.MultiReader(io.NewSectionReader(src, 0, 8), strings.NewReader("heic"), src.stream(12)))
	src.ranOut = false // the decoder always reads to the end
	if planes, ok := img.(*image.YCbCr); ok {
		return &resample.Video{YCbCr: planes, Matrix: h.matrix, LimitedRange: h.limitedRange}, err
	}
	return img, err
}

// A heifHeader adds how the codec's YCbCr is to be read.
type heifHeader struct {
	header
	matrix       resample.Matrix
	limitedRange bool
}

func inspectHEIF(src *source) (heifHeader, error) {
	h := heifHeader{matrix: resample.BT601}
	file := chunk{length: src.size}
	for box := range boxes(src, file) {
		if box.end() > src.size && (box.kind == "ftyp" || box.kind == "meta" || box.kind == "mdat") {
			return h, &Error{Problem: CutOff}
		}
	}
	meta := findBox(src, file, "meta")
	if findBox(src, file, "mdat").kind == "" && findBox(src, skipVersion(meta), "idat").kind == "" {
		return h, &Error{Problem: CutOff}
	}
	all, own := properties(src, skipVersion(meta))
	// A picture made of tiles may leave its colours to be told by them.
	isColour := func(c chunk) bool { return c.kind == "colr" }
	if i := slices.IndexFunc(all, isColour); i >= 0 && !slices.ContainsFunc(own, isColour) {
		own = append(own, all[i])
	}
	for _, property := range own {
		h.note(property.kind, property.read(src))
	}
	return h, nil
}

// note adds one property of the picture to the header.
func (h *heifHeader) note(kind string, data []byte) {
	switch {
	case kind == "ispe" && len(data) >= 12:
		h.size = sizeAt(data[4:])
	case kind == "irot" && len(data) >= 1: // quarters, anticlockwise
		h.orientation = h.orientation.turned(-int(data[0] & 3))
	case kind == "imir" && len(data) >= 1:
		h.orientation = h.orientation.mirrored()
		if topToBottom := data[0]&1 == 0; topToBottom {
			h.orientation = h.orientation.turned(2)
		}
	case kind == "colr" && len(data) >= 11 && string(data[:4]) == "nclx":
		h.space.Primaries = colour.Primaries(binary.BigEndian.Uint16(data[4:]))
		h.limitedRange = data[10]&0x80 == 0
		switch binary.BigEndian.Uint16(data[8:]) { // numbered by ITU-T H.273
		case 1:
			h.matrix = resample.BT709
		case 9, 10:
			h.matrix = resample.BT2020
		}
	case kind == "colr" && len(data) > 4: // "prof" or "rICC"
		h.space.Profile = data[4:]
	}
}
