package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"io"

	"slidepuzzle/assets/picture/internal/parallel"
)

// The MCUs that we write are four blocks of luma and one of each chroma (4:2:0).
const mcuSide = 16

// Encode writes img as a baseline JPEG without metadata.
//
// Nothing after a restart marker depends on what came before it, so strips are
// encoded side by side on every core, and joined with those markers.
func Encode(w io.Writer, img *image.RGBA, quality int) error {
	const stripHeight, maxSide = 4 * mcuSide, 1<<16 - 1
	size := img.Rect.Size()
	if img.Rect.Empty() || max(size.X, size.Y) > maxSide {
		return errors.New("jpeg: no picture can have this size")
	}
	header, tables := typicalHeader(quality)
	luma, chroma := newBlockCoder(tables, 0), newBlockCoder(tables, 1)
	strips := make([][]byte, ceilDiv(size.Y, stripHeight))
	parallel.Bands(size.Y, stripHeight, func(top, bottom int) {
		strips[top/stripHeight] = encodeStrip(img, top, bottom, luma, chroma)
	})

	frameAt, _ := findSegment(header, markerBaseline)
	scanAt, dataAt := findSegment(header, markerScan)
	binary.BigEndian.PutUint16(header[frameAt+5:], uint16(size.Y))
	binary.BigEndian.PutUint16(header[frameAt+7:], uint16(size.X))
	file := append(bytes.Clone(header[:scanAt]), 0xff, markerInterval, 0, 4)
	file = binary.BigEndian.AppendUint16(file, uint16(ceilDiv(size.X, mcuSide)*stripHeight/mcuSide))
	file = append(file, header[scanAt:dataAt]...)
	for i, strip := range strips {
		file = append(append(file, strip...), 0xff, markerRestart0+byte(i%8))
	}
	file[len(file)-1] = markerEnd
	_, err := w.Write(file)
	return err
}

// typicalHeader returns a file with the tables of annex K, and a decoder that
// has read them. Go's encoder writes just those, so it is asked for one pixel.
func typicalHeader(quality int) ([]byte, *decoder) {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 1, 1)), &jpeg.Options{Quality: quality}) // a buffer takes every write
	d := &decoder{in: newReader(bytes.NewReader(file.Bytes()))}
	_, _ = d.nextScan()
	return file.Bytes(), d
}

// findSegment returns where a segment starts and ends in a file known to have it.
func findSegment(file []byte, marker byte) (start, end int) {
	for start = 2; ; start = end {
		end = start + 2 + int(binary.BigEndian.Uint16(file[start+2:]))
		if file[start+1] == marker {
			return start, end
		}
	}
}

func encodeStrip(img *image.RGBA, top, bottom int, luma, chroma *blockCoder) []byte {
	out := bitWriter{data: make([]byte, 0, img.Rect.Dx()*(bottom-top)/2)}
	var m mcu
	var predictors [3]int32
	for y := top; y < bottom; y += mcuSide {
		for x := 0; x < img.Rect.Dx(); x += mcuSide {
			m.load(img, x, y)
			for i := range m.luma {
				luma.write(&out, &m.luma[i], &predictors[0])
			}
			chroma.write(&out, &m.blue, &predictors[1])
			chroma.write(&out, &m.red, &predictors[2])
		}
	}
	return out.finish()
}

// samples is a block's pixels, centred on zero (A.3.1).
type samples [8][8]float32

type mcu struct {
	luma      [4]samples
	blue, red samples
}

// load converts a square of img to YCbCr as JFIF defines it. Past the picture's
// edges it repeats the last pixels.
func (m *mcu) load(img *image.RGBA, left, top int) {
	var padded [2][4 * mcuSide]byte
	row := func(y int) *[4 * mcuSide]byte {
		start := min(top+y, img.Rect.Dy()-1) * img.Stride
		pixels := img.Pix[start+4*left : start+4*img.Rect.Dx()]
		if len(pixels) >= 4*mcuSide {
			return (*[4 * mcuSide]byte)(pixels)
		}
		for filled := copy(padded[y&1][:], pixels); filled < 4*mcuSide; filled += 4 {
			copy(padded[y&1][filled:], pixels[len(pixels)-4:])
		}
		return &padded[y&1]
	}
	for y := range 8 {
		upper, lower := row(2*y), row(2*y+1)
		for x := range 8 {
			a, b := (*[8]byte)(upper[8*x:]), (*[8]byte)(lower[8*x:])
			block, blockX, blockY := &m.luma[(y/4*2+x/4)&3], 2*x&7, 2*y&7
			y00, y01, y10, y11 := lumaOf(a[0], a[1], a[2]), lumaOf(a[4], a[5], a[6]), lumaOf(b[0], b[1], b[2]), lumaOf(b[4], b[5], b[6])
			block[blockY][blockX], block[blockY][blockX|1], block[blockY|1][blockX], block[blockY|1][blockX|1] = y00, y01, y10, y11
			lumas := y00 + y01 + y10 + y11 + 4*128
			m.blue[y][x] = (float32(int32(a[2])+int32(a[6])+int32(b[2])+int32(b[6])) - lumas) * (0.25 / 1.772)
			m.red[y][x] = (float32(int32(a[0])+int32(a[4])+int32(b[0])+int32(b[4])) - lumas) * (0.25 / 1.402)
		}
	}
}

func lumaOf(r, g, b uint8) float32 {
	return float32(19595*int32(r)+38470*int32(g)+7471*int32(b)-128<<16) * (1.0 / (1 << 16))
}
