package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"iter"

	"golang.org/x/image/webp"

	"slidepuzzle/assets/picture/internal/resample"
)

func inspectWebP(src *source) (header, error) {
	still, err := firstWebPFrame(src)
	if err != nil {
		return header{}, err
	}
	config, err := webp.DecodeConfig(still)
	h := header{size: image.Pt(config.Width, config.Height)}
	h.memory = 2 * pixelsIn(h.size)
	for c := range riffChunks(src) {
		switch c.kind {
		case "VP8L", "ALPH": // lossless coding, whose transforms copy the picture
			h.memory = 10 * pixelsIn(h.size)
		case "EXIF":
			h.orientation = exifOrientation(c.read(src))
		case "ICCP":
			h.space.Profile = c.read(src)
		}
	}
	return h, err
}

func decodeWebP(src *source, _ float64) (image.Image, error) {
	still, err := firstWebPFrame(src)
	if err != nil {
		return nil, err
	}
	img, err := webp.Decode(buffered(still))
	// A lossy WebP is a frame of VP8 video, with video's limited range.
	switch img := img.(type) {
	case *image.YCbCr:
		return &resample.Video{YCbCr: img, Matrix: resample.BT601, LimitedRange: true}, err
	case *image.NYCbCrA:
		alpha := &image.Alpha{Pix: img.A, Stride: img.AStride, Rect: img.Rect}
		return &resample.Video{YCbCr: &img.YCbCr, Matrix: resample.BT601, LimitedRange: true, Alpha: alpha}, err
	}
	return img, err
}

// firstWebPFrame returns a WebP file of nothing but the first frame, because
// the decoder knows no animations.
func firstWebPFrame(src *source) (io.Reader, error) {
	var size []byte // the width and the height less one, in three bytes each
	var alpha chunk
	for c := range riffChunks(src) {
		switch c.kind {
		case "VP8X":
			size = src.peek(c.offset+4, 6)
		case "ANMF":
			size = src.peek(c.offset+6, 6)
		case "ALPH":
			alpha = c
		case "VP8 ", "VP8L":
			if c.end() > src.size {
				return nil, &Error{Problem: CutOff}
			}
			if alpha.kind == "" || c.kind == "VP8L" {
				return wrapWebP(src, nil, c.offset-8, c.end()), nil
			}
			const extendedWithAlpha = "VP8X\x0a\x00\x00\x00\x10\x00\x00\x00"
			return wrapWebP(src, append([]byte(extendedWithAlpha), size...), alpha.offset-8, c.end()), nil
		}
	}
	if head := src.peek(4, 4); len(head) == 4 && int64(binary.LittleEndian.Uint32(head))+8 > src.size {
		return nil, &Error{Problem: CutOff}
	}
	return nil, &Error{Problem: Damaged}
}

// wrapWebP makes a WebP file of a prefix and the bytes [from, to) of src.
func wrapWebP(src *source, prefix []byte, from, to int64) io.Reader {
	length := int64(len("WEBP")+len(prefix)) + to - from
	head := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(length))
	head = append(append(head, "WEBP"...), prefix...)
	return io.MultiReader(bytes.NewReader(head), io.NewSectionReader(src, from, to-from))
}

// riffChunks walks a WebP file, stepping into its frames: each chunk is a
// kind, a length, and data padded to an even length.
func riffChunks(src *source) iter.Seq[chunk] {
	const fileHeaderLength, frameHeaderLength = 12, 16
	return func(yield func(chunk) bool) {
		for offset := int64(fileHeaderLength); ; {
			head := src.peek(offset, 8)
			if len(head) < 8 || head[0] == 0 { // an unfinished download may end in zeros
				return
			}
			c := chunk{string(head[:4]), offset + 8, int64(binary.LittleEndian.Uint32(head[4:]))}
			if !yield(c) {
				return
			}
			offset = c.end() + c.length%2
			if c.kind == "ANMF" {
				offset = c.offset + frameHeaderLength
			}
		}
	}
}
