package picture

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"io"
	"math"

	"golang.org/x/image/tiff"

	"slidepuzzle/assets/picture/internal/ifd"
	"slidepuzzle/assets/picture/internal/jpeg"
)

// The values of a TIFF file's entries that matter here.
const (
	compressionOldJPEG = 6
	compressionJPEG    = 7

	photometricGrey  = 1
	photometricRGB   = 2
	photometricInks  = 5
	photometricYCbCr = 6

	planarSeparate = 2
)

// A tiffFile is the first picture of a TIFF file. It is stored in blocks, which are strips or tiles.
type tiffFile struct {
	ifd.Directory
	src *source
}

func inspectTIFF(src *source) (header, error) {
	file := tiffFile{Directory: ifd.First(src), src: src}
	if file.isRaw() {
		return inspectTIFFRaw(src)
	}
	if file.Number(ifd.Compression) == compressionOldJPEG {
		return file.inspectWrappedJPEG()
	}

	h := header{size: file.size(), memory: file.memory()}
	switch {
	case file.isTiled() && file.depth() > 8: // the library would misread it
		return header{}, &Error{Problem: Unsupported}
	case file.isPlanar():
		h.decode = file.decodePlanes
	case file.Number(ifd.Compression) == compressionJPEG:
		h.decode = file.decodeJPEGBlocks
	default:
		if _, err := tiff.DecodeConfig(endless(src)); err != nil {
			return header{}, unsupportedIf[tiff.UnsupportedError](err)
		}
		h.decode = func(float64) (image.Image, error) { return decodeTIFF(src) }
	}

	if !src.headerOnly {
		h.space.SetProfile(file.Bytes(ifd.Profile))
	}
	h.readEXIF(file.Directory)
	return h, nil
}

// inspectWrappedJPEG reads TIFF's first way of holding a JPEG, which is whole, as in a raw file.
func (f tiffFile) inspectWrappedJPEG() (header, error) {
	h := largestJPEG(f.src, f.embeddedJPEGs())
	if h.decode == nil {
		return header{}, &Error{Problem: Unsupported}
	}
	h.addCameraEXIF(f.Directory, f.Sub(ifd.EXIF))
	return h, nil
}

func decodeTIFF(file io.ReaderAt) (image.Image, error) {
	img, err := tiff.Decode(endless(file))
	return img, unsupportedIf[tiff.UnsupportedError](err)
}

// endless returns a reader that has ReadAt, or the decoder would copy the file into
// memory. It passes on reads past the end, from which a source learns that it is cut off.
func endless(file io.ReaderAt) io.Reader {
	return io.NewSectionReader(file, 0, math.MaxInt64)
}

func (f tiffFile) point(x, y ifd.Tag) image.Point {
	return image.Pt(int(min(f.Number(x), math.MaxInt32)), int(min(f.Number(y), math.MaxInt32)))
}

func (f tiffFile) size() image.Point {
	return f.point(ifd.Width, ifd.Height)
}

func (f tiffFile) depth() int64 {
	return f.Number(ifd.BitsPerSample)
}

func (f tiffFile) isTiled() bool {
	return f.Number(ifd.TileWidth) > 0
}

func (f tiffFile) isPlanar() bool {
	return f.Number(ifd.Planar) == planarSeparate && f.Number(ifd.Samples) > 1
}

func (f tiffFile) memory() int64 {
	const blockCopies = 3 // a block is unpacked into a buffer that doubles as it fills

	channels := int64(1)
	if f.Number(ifd.Samples) > 1 || f.Number(ifd.Compression) == compressionJPEG {
		channels = bytesPerPixel
	}
	if f.isPlanar() {
		channels++ // for the plane that is being read
	}
	if f.depth() > 8 {
		channels *= 2
	}
	return (pixelsIn(f.size()) + blockCopies*pixelsIn(f.blockSize())) * channels
}

func (f tiffFile) blockSize() image.Point {
	tile := f.point(ifd.TileWidth, ifd.TileHeight)
	if tile.X > 0 && tile.Y > 0 {
		return image.Pt(min(tile.X, math.MaxUint16), min(tile.Y, math.MaxUint16))
	}

	strip := f.point(ifd.Width, ifd.RowsPerStrip)
	if strip.Y == 0 || strip.Y > f.size().Y {
		return f.size()
	}
	return strip
}

// blockTags returns the entries that list where the blocks are, and how long.
func (f tiffFile) blockTags() (offsets, lengths ifd.Tag) {
	if f.isTiled() {
		return ifd.TileOffsets, ifd.TileLengths
	}
	return ifd.StripOffsets, ifd.StripLengths
}

// decodeJPEGBlocks reads what scanners write: each block is a JPEG file, less
// the tables that they share (TIFF Technical Note 2).
func (f tiffFile) decodeJPEGBlocks(float64) (image.Image, error) {
	tables, err := f.jpegTables()
	if err != nil {
		return nil, err
	}
	offsetsTag, lengthsTag := f.blockTags()
	offsets := f.Numbers(offsetsTag)
	lengths := f.Numbers(lengthsTag)

	canvas := image.NewRGBA(image.Rectangle{Max: f.size()})
	size := f.blockSize()
	next := 0
	for y := 0; y < canvas.Rect.Dy(); y += size.Y {
		for x := 0; x < canvas.Rect.Dx(); x += size.X {
			if next >= min(len(offsets), len(lengths)) {
				return nil, errors.New("tiff: too few blocks")
			}
			block, err := decodeJPEGBlock(tables, io.NewSectionReader(f.src, offsets[next], lengths[next]), size)
			if err != nil {
				return nil, err
			}
			draw.Draw(canvas, image.Rect(x, y, x+size.X, y+size.Y), block, image.Point{}, draw.Src)
			next++
		}
	}
	return canvas, nil
}

// jpegTables returns the start of a JPEG file that every block goes on from.
func (f tiffFile) jpegTables() ([]byte, error) {
	const (
		endMarker = "\xff\xd9"
		// A start marker, and Adobe's segment that says that the channels are not YCbCr.
		startAsRGB = "\xff\xd8\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
	)

	tables := bytes.TrimSuffix(f.Bytes(ifd.JPEGTables), []byte(endMarker))
	switch f.Number(ifd.Photometric) {
	case photometricRGB:
		return append([]byte(startAsRGB), tables...), nil
	case photometricGrey, photometricYCbCr:
		return tables, nil
	default:
		return nil, &Error{Problem: Unsupported}
	}
}

func decodeJPEGBlock(tables []byte, block *io.SectionReader, place image.Point) (image.Image, error) {
	file := func() io.Reader {
		return io.MultiReader(bytes.NewReader(tables), io.NewSectionReader(block, 0, block.Size()))
	}

	size, err := jpeg.ReadSize(file())
	if err != nil {
		return nil, err
	}
	if pixelsIn(size) > 2*pixelsIn(place) {
		return nil, errors.New("tiff: a block is larger than its place")
	}
	return jpeg.Decode(file(), 1)
}
