package picture

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"io"
	"math"

	"golang.org/x/image/tiff"

	"slidepuzzle/assets/picture/internal/jpeg"
)

// The values of tagCompression, tagPhotometric and tagPlanar that matter here.
const (
	compressionOldJPEG = 6
	compressionJPEG    = 7
	photometricGrey    = 1
	photometricRGB     = 2
	photometricYCbCr   = 6
	planarSeparate     = 2
)

func inspectTIFF(src *source) (header, error) {
	t := readTags(src)
	if holdsWholeJPEG(src, t) {
		return inspectRaw(src, t)
	}
	h := header{size: t.size(tagWidth, tagHeight), orientation: t.orientation()}
	h.space.Profile = t.bytes(tagProfile)
	samples, depth := max(t.number(tagSamples), 1), max(t.number(tagBitsPerSample), 8)
	switch {
	case t.number(tagPlanar) == planarSeparate && samples > 1, t.number(tagTileWidth) > 0 && depth > 8:
		return h, &Error{Problem: Unsupported} // the library would misread them
	case t.number(tagCompression) != compressionJPEG:
		if _, err := tiff.DecodeConfig(seekable(src)); err != nil {
			return h, unsupportedIf[tiff.UnsupportedError](err)
		}
	}
	if samples > 1 || t.number(tagCompression) == compressionJPEG {
		samples = 4
	}
	// A block is unpacked into a buffer that doubles as it fills.
	h.memory = (pixelsIn(h.size) + 3*pixelsIn(t.blockSize())) * samples * min(depth, 16) / 8
	return h, nil
}

func decodeTIFF(src *source, reduction float64) (image.Image, error) {
	t := readTags(src)
	switch {
	case holdsWholeJPEG(src, t):
		return decodeRaw(src, t, reduction)
	case t.number(tagCompression) == compressionJPEG:
		return decodeJPEGBlocks(src, t)
	}
	img, err := tiff.Decode(seekable(src))
	return img, unsupportedIf[tiff.UnsupportedError](err)
}

// seekable lets the decoder jump about in the file instead of copying it into
// memory. It has no end of its own, so that src sees a read past the real one.
func seekable(src *source) io.Reader { return io.NewSectionReader(src, 0, 1<<62) }

func (t tags) size(width, height tag) image.Point {
	return image.Pt(int(min(t.number(width), math.MaxInt32)), int(min(t.number(height), math.MaxInt32)))
}

// blockSize is the size of the tiles or strips that the picture is stored in.
func (t tags) blockSize() image.Point {
	if tile := t.size(tagTileWidth, tagTileHeight); tile.X > 0 && tile.Y > 0 {
		return image.Pt(min(tile.X, math.MaxUint16), min(tile.Y, math.MaxUint16))
	}
	strip, whole := t.size(tagWidth, tagRowsPerStrip), t.size(tagWidth, tagHeight)
	if strip.Y == 0 || strip.Y > whole.Y {
		return whole
	}
	return strip
}

// decodeJPEGBlocks reads what scanners write: each block is a JPEG file, less
// the tables that they share (TIFF Technical Note 2).
func decodeJPEGBlocks(src *source, t tags) (image.Image, error) {
	const start, end, untransformed = "\xff\xd8", "\xff\xd9", "\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
	prefix := bytes.TrimSuffix(t.bytes(tagJPEGTables), []byte(end))
	switch t.number(tagPhotometric) {
	case photometricRGB:
		prefix = append([]byte(start+untransformed), prefix...)
	case photometricGrey, photometricYCbCr:
	default:
		return nil, &Error{Problem: Unsupported}
	}
	offsets, lengths := t.numbers(tagStripOffsets), t.numbers(tagStripLengths)
	if t.number(tagTileWidth) > 0 {
		offsets, lengths = t.numbers(tagTileOffsets), t.numbers(tagTileLengths)
	}
	canvas, size, i := image.NewRGBA(image.Rectangle{Max: t.size(tagWidth, tagHeight)}), t.blockSize(), 0
	for y := 0; y < canvas.Rect.Dy(); y += size.Y {
		for x := 0; x < canvas.Rect.Dx(); x, i = x+size.X, i+1 {
			if i >= min(len(offsets), len(lengths)) {
				return nil, errors.New("tiff: too few blocks")
			}
			file := func() io.Reader {
				return io.MultiReader(bytes.NewReader(prefix), io.NewSectionReader(src, offsets[i], lengths[i]))
			}
			place := image.Rect(x, y, x+size.X, y+size.Y)
			if h, err := jpeg.ReadHeader(file()); err == nil && pixelsIn(h.Size) > 2*pixelsIn(size) {
				return nil, errors.New("tiff: a block is larger than its place")
			}
			block, err := jpeg.Decode(file(), 1)
			if err != nil {
				return nil, err
			}
			draw.Draw(canvas, place, block, image.Point{}, draw.Src)
		}
	}
	return canvas, nil
}
