package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"iter"
	"slices"

	"golang.org/x/image/webp"

	"slidepuzzle/assets/picture/internal/resample"
)

// A WebP file is "RIFF", a length and "WEBP". Then come chunks, each of which
// is a kind, a length, and data that is padded to an even length.
const (
	riffLengthAt     = 4
	riffHeadLength   = 8
	webpHeaderLength = 12

	// A point is two numbers of three bytes.
	webpPointLength  = 6
	webpCanvasSizeAt = 4
	// A frame of an animation starts with its place and size, and then holds chunks of its own.
	webpFrameSizeAt       = 6
	webpFrameHeaderLength = 16
)

// A webpFile is the chunks of a WebP file that its first frame needs.
type webpFile struct {
	src     *source
	canvas  chunk
	frame   chunk // only an animation has one
	alpha   chunk
	pixels  chunk
	profile chunk
	exif    chunk
	xmp     chunk
}

func inspectWebP(src *source) (header, error) {
	// Lossless coding has transforms that copy the picture.
	const lossyBytes, losslessBytes = 2, 10

	file, err := readWebP(src)
	if err != nil {
		return header{}, err
	}
	config, err := webp.DecodeConfig(file.still())
	if err != nil {
		return header{}, err
	}
	frameSize := image.Pt(config.Width, config.Height)

	h := header{size: frameSize, memory: lossyBytes * pixelsIn(frameSize), decode: file.decode}
	if file.pixels.kind == "VP8L" || file.alpha.kind != "" {
		h.memory = losslessBytes * pixelsIn(frameSize)
	}
	if file.isAnimated() {
		h.size = file.canvasSize()
		h.memory += bytesPerPixel * (pixelsIn(h.size) + pixelsIn(frameSize))
	}

	if !src.headerOnly {
		h.space.SetProfile(file.profile.read(src))
	}
	h.readXMP(file.xmp.readText(src))
	h.readEXIF(exifDirectory(file.exif.open(src)))
	return h, nil
}

func readWebP(src *source) (*webpFile, error) {
	file := &webpFile{src: src}
	for c := range webpChunks(src) {
		switch {
		case c.kind == "VP8X":
			file.canvas = c
		case c.kind == "ICCP":
			file.profile = c
		case c.kind == "EXIF":
			file.exif = c
		case c.kind == "XMP ":
			file.xmp = c
		case file.pixels.kind != "": // the rest belongs to later frames
		case c.kind == "ANMF":
			file.frame = c
		case c.kind == "ALPH":
			file.alpha = c
		case c.kind == "VP8 " || c.kind == "VP8L":
			file.pixels = c
		}
	}

	statedLength := int64(binary.LittleEndian.Uint32(src.peek(0, webpHeaderLength)[riffLengthAt:]))
	isShort := riffHeadLength+statedLength > src.size
	switch {
	case file.pixels.end() > src.size, file.pixels.kind == "" && isShort:
		return nil, &Error{Problem: CutOff}
	case file.pixels.kind == "":
		return nil, &Error{Problem: Damaged}
	default:
		return file, nil
	}
}

func (f *webpFile) isAnimated() bool {
	return f.frame.kind != ""
}

// canvasSize adds the one that is taken from each side when it is stored.
func (f *webpFile) canvasSize() image.Point {
	return f.pointAt(f.canvas.offset + webpCanvasSizeAt).Add(image.Pt(1, 1))
}

func (f *webpFile) pointAt(offset int64) image.Point {
	var fields [webpPointLength]byte
	copy(fields[:], f.src.peek(offset, webpPointLength))
	x := int(fields[0]) | int(fields[1])<<8 | int(fields[2])<<16
	y := int(fields[3]) | int(fields[4])<<8 | int(fields[5])<<16
	return image.Pt(x, y)
}

func (f *webpFile) decode(float64) (image.Image, error) {
	img, err := webp.Decode(buffered(f.still()))
	if err != nil {
		return nil, err
	}

	// A lossy WebP is a frame of VP8 video, with video's limited range.
	switch planes := img.(type) {
	case *image.YCbCr:
		img = &resample.Video{YCbCr: planes, Matrix: resample.BT601, LimitedRange: true}
	case *image.NYCbCrA:
		alpha := &image.Alpha{Pix: planes.A, Stride: planes.AStride, Rect: planes.Rect}
		img = &resample.Video{YCbCr: &planes.YCbCr, Matrix: resample.BT601, LimitedRange: true, Alpha: alpha}
	}

	if f.isAnimated() {
		corner := f.pointAt(f.frame.offset).Mul(2) // it is stored halved
		return onCanvas(img, corner, f.canvasSize()), nil
	}
	return img, nil
}

// still returns a WebP file of nothing but the first frame, because the decoder knows no animations.
func (f *webpFile) still() io.Reader {
	const canvasWithAlpha = "VP8X\x0a\x00\x00\x00\x10\x00\x00\x00" // all but its size

	first := f.pixels
	var canvas []byte
	if f.alpha.kind != "" && f.pixels.kind == "VP8 " {
		sizeAt := f.canvas.offset + webpCanvasSizeAt
		if f.isAnimated() {
			sizeAt = f.frame.offset + webpFrameSizeAt
		}
		first = f.alpha
		canvas = append([]byte(canvasWithAlpha), f.src.peek(sizeAt, webpPointLength)...)
	}

	start := first.offset - riffHeadLength
	chunks := io.NewSectionReader(f.src, start, f.pixels.end()-start)
	length := binary.LittleEndian.AppendUint32(nil, uint32(int64(len("WEBP")+len(canvas))+chunks.Size()))
	head := slices.Concat([]byte("RIFF"), length, []byte("WEBP"), canvas)
	return io.MultiReader(bytes.NewReader(head), chunks)
}

// webpChunks walks a WebP file, and steps into its first frame.
func webpChunks(src *source) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		hasEnteredFrame := false
		for offset := int64(webpHeaderLength); ; {
			head := src.peek(offset, riffHeadLength)
			if len(head) < riffHeadLength || head[0] == 0 { // an unfinished download may end in zeros
				return
			}

			c := chunk{
				kind:   string(head[:riffLengthAt]),
				offset: offset + riffHeadLength,
				length: int64(binary.LittleEndian.Uint32(head[riffLengthAt:])),
			}
			if !yield(c) {
				return
			}

			offset = c.end() + c.length%2
			if c.kind == "ANMF" && !hasEnteredFrame {
				offset = c.offset + webpFrameHeaderLength
				hasEnteredFrame = true
			}
		}
	}
}
