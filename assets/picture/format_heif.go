package picture

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image"
	"slices"

	"github.com/gen2brain/avif"

	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/assets/picture/internal/hevc"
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

// A heifPicture is one picture in a container, laid out in tiles.
type heifPicture struct {
	header
	file    *heif.File
	codec   codec
	visible image.Rectangle
	// tiles is nil if the decoder must see the whole file, to put together an
	// overlay or an alpha channel.
	tiles     []heif.Tile
	tileSize  image.Point // as coded
	config    []byte      // the codec's own property
	signal    videoSignal
	colourBox []byte // the nclx property, which AVIF's decoder follows itself
}

// A videoSignal says how a codec's YCbCr is to be read.
type videoSignal struct {
	Matrix       resample.Matrix
	LimitedRange bool
}

func inspectHEIC(src *source) (header, error) {
	if !hasHEIC {
		return header{}, &Error{Problem: HEICLeftOut}
	}
	p, err := openHEIF(src, codecHEVC)
	if p.tiles != nil {
		p.fingerprint = p.hashTiles
	}
	return p.header, err
}

func inspectAVIF(src *source) (header, error) {
	p, err := openHEIF(src, codecAV1)
	return p.header, err
}

func decodeHEIC(src *source, reduction float64) (image.Image, error) {
	return decodeHEIF(src, codecHEVC, reduction)
}

func decodeAVIF(src *source, reduction float64) (image.Image, error) {
	return decodeHEIF(src, codecAV1, reduction)
}

// openHEIF describes the picture in src, or its preview if that is what is wanted.
func openHEIF(src *source, c codec) (heifPicture, error) {
	file, err := heif.Open(src, src.size)
	if err != nil {
		return heifPicture{}, cutOffIfShort(err)
	}
	if file.Primary == nil {
		return openAnimation(src, c)
	}
	full, err := describeHEIF(file, file.Primary, c)
	if err != nil {
		return full, cutOffIfShort(err)
	}
	for _, item := range file.Referring("thmb", file.Primary) {
		if small, err := describeHEIF(file, item, c); err == nil && small.standsFor(full) {
			if src.previewOnly {
				return small, nil
			}
			full.previewSize = small.size
		}
	}
	return full, nil
}

// openAnimation describes a film that names no still picture by its first frame.
func openAnimation(src *source, c codec) (heifPicture, error) {
	if c != codecAV1 {
		return heifPicture{}, &Error{Problem: Unsupported}
	}
	h, err := inspectSize(src, avif.DecodeConfig)
	p := heifPicture{header: h, codec: c, visible: image.Rectangle{Max: h.size}, tileSize: h.size}
	p.memory = p.memoryNeeded()
	return p, err
}

// standsFor reports whether a preview shows all of a picture, neither cropped nor padded.
func (p heifPicture) standsFor(full heifPicture) bool {
	small, large := p.upright(), full.upright()
	if p.tiles == nil || min(small.X, small.Y, large.X, large.Y) < 1 {
		return false
	}
	same := withLongSide(large, max(small.X, small.Y))
	return abs(same.X-small.X)+abs(same.Y-small.Y) <= 2
}

func describeHEIF(file *heif.File, item *heif.Item, c codec) (heifPicture, error) {
	tiles, err := file.Tiles(item)
	if err != nil {
		return heifPicture{}, err
	}
	first := tiles[0].Item
	p := heifPicture{file: file, codec: c, visible: item.Visible(), tiles: tiles, tileSize: first.Size()}
	p.size, p.signal = p.visible.Size(), videoSignal{Matrix: resample.BT601}
	p.config = slices.Concat(first.Property("hvcC"), first.Property("av1C"))
	// The container has the last word on colours, but need not say anything.
	if sequence, err := hevc.ReadConfig(first.Property("hvcC")); err == nil {
		p.noteColours(sequence.Primaries, sequence.Matrix, sequence.FullRange)
		p.tileSize = image.Pt(max(p.tileSize.X, sequence.Size.X), max(p.tileSize.Y, sequence.Size.Y))
	}
	for _, property := range slices.Concat(first.Properties, item.Properties) {
		if property.Kind == "colr" {
			p.noteColourBox(property.Data)
		}
	}
	p.orientation = heifOrientation(item.Properties)
	if first.Kind != c.itemKind() || c == codecAV1 && len(file.Referring("auxl", item)) > 0 {
		p.tiles, p.tileSize = nil, item.Size()
	}
	if p.tiles == nil && c == codecHEVC {
		// Given the whole file, this decoder crops and turns the picture, and stretches its range.
		p.size = p.upright()
		p.visible, p.orientation, p.signal.LimitedRange = image.Rectangle{Max: p.size}, orientation{}, false
	}
	p.memory = p.memoryNeeded()
	return p, nil
}

func heifOrientation(properties []heif.Box) (o orientation) {
	for _, property := range properties {
		switch data := property.Data; {
		case property.Kind == "irot" && len(data) >= 1: // quarters, anticlockwise
			o = o.turned(-int(data[0] & 3))
		case property.Kind == "imir" && len(data) >= 1:
			o = o.mirrored()
			if topToBottom := data[0]&1 == 0; topToBottom {
				o = o.turned(2)
			}
		}
	}
	return o
}

func (p *heifPicture) noteColourBox(data []byte) {
	switch {
	case len(data) >= 11 && string(data[:4]) == "nclx":
		p.colourBox = data
		p.noteColours(int(binary.BigEndian.Uint16(data[4:])), int(binary.BigEndian.Uint16(data[8:])), data[10]&0x80 != 0)
	case len(data) > 4: // "prof" or "rICC"
		p.space.Profile = data[4:]
	}
}

// noteColours takes primaries and a matrix as ITU-T H.273 numbers them.
func (p *heifPicture) noteColours(primaries, matrix int, fullRange bool) {
	matrices := map[int]resample.Matrix{1: resample.BT709, 9: resample.BT2020, 10: resample.BT2020}
	p.space.Primaries = colour.Primaries(primaries)
	p.signal = videoSignal{Matrix: cmp.Or(matrices[matrix], resample.BT601), LimitedRange: !fullRange}
}

// hashTiles identifies a picture by its coded pixels, which takes no decoding.
func (p heifPicture) hashTiles() ([]byte, error) {
	hash := sha256.New()
	hash.Write(fmt.Append(nil, p.visible, p.orientation.mirror, p.orientation.turns))
	for _, tile := range p.tiles {
		data, err := p.file.Data(tile.Item)
		if err != nil {
			return nil, cutOffIfShort(err)
		}
		hash.Write(data)
	}
	return hash.Sum(nil), nil
}
