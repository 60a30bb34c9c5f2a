package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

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
	file, err := openHEIF(src)
	if err != nil {
		return header{}, err
	}
	h := file.describe(file.primary)
	if h.size == (image.Point{}) { // an animation may have no still picture
		return inspectSize(src, avif.DecodeConfig)
	}
	return h.header, nil
}

func decodeAVIF(src *source, _ int) (image.Image, error) {
	return decodeAlone(src, func(data []byte) (image.Image, error) { return avif.Decode(bytes.NewReader(data)) })
}

func inspectHEIC(src *source) (header, error) {
	file, err := openHEIF(src)
	if err != nil {
		return header{}, err
	}
	h := file.describe(file.primary)
	h.orientation = orientation{} // this decoder turns the picture itself
	return h.header, nil
}

func decodeHEIC(src *source, maxShrink int) (image.Image, error) {
	file, err := openHEIF(src)
	if err != nil {
		return nil, err
	}
	item := file.cheapestItem(maxShrink)
	img, err := decodeAlone(src, func(data []byte) (image.Image, error) {
		copy(data[8:], "heic") // the decoder wants this brand first, where some phones put "mif1"
		file.makePrimary(data, item)
		return heic.Decode(bytes.NewReader(data))
	})
	planes, ok := img.(*image.YCbCr)
	if !ok {
		return img, err
	}
	// The codec pads short rows to this length, and its wrapper then mixes them up.
	if shortestRow := 64; planes.CStride < shortestRow {
		return nil, &Error{Problem: Unsupported}
	}
	h := file.describe(item)
	return &resample.Video{YCbCr: planes, Matrix: h.matrix, LimitedRange: h.limitedRange}, err
}

// videoDecoder is held while one runs. They take hundreds of megabytes and
// cannot be stopped, so cancelled loads must not pile up behind the scenes.
var videoDecoder = make(chan struct{}, 1)

// decodeAlone waits for its turn, then hands the whole file to decode.
func decodeAlone(src *source, decode func(data []byte) (image.Image, error)) (image.Image, error) {
	select {
	case videoDecoder <- struct{}{}:
		defer func() { <-videoDecoder }()
	case <-src.ctx.Done():
		return nil, src.ctx.Err()
	}
	data := make([]byte, src.size)
	if _, err := src.ReadAt(data, 0); err != nil {
		return nil, err
	}
	return decode(data)
}

// cheapestItem returns the preview that a phone stores beside its picture, if
// that is large enough. It may be a little soft: the picture takes seconds.
func (f heifFile) cheapestItem(maxShrink int) uint32 {
	preview, found := f.preview()
	if !found || maxShrink < 4 {
		return f.primary
	}
	small, full := f.describe(preview).size, f.describe(f.primary).size
	if small.X < 1 || small.Y < 1 || full.X/small.X > maxShrink*3/2 {
		return f.primary
	}
	if same := withLongSide(full, max(small.X, small.Y)); abs(same.X-small.X)+abs(same.Y-small.Y) > 2 {
		return f.primary // it is cropped or padded
	}
	return preview
}

// A heifHeader adds how the codec's YCbCr is to be read.
type heifHeader struct {
	header
	matrix       resample.Matrix
	limitedRange bool
}

// describe returns the header of one item.
func (f heifFile) describe(item uint32) heifHeader {
	all, own := f.properties(item)
	// A picture made of tiles may leave its colours to be told by them.
	isColour := func(c chunk) bool { return c.kind == "colr" }
	if i := slices.IndexFunc(all, isColour); i >= 0 && !slices.ContainsFunc(own, isColour) {
		own = append(own, all[i])
	}
	h := heifHeader{matrix: resample.BT601}
	for _, property := range own {
		h.note(property.kind, property.read(f.src))
	}
	return h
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
