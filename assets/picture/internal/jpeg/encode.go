package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"math"

	"slidepuzzle/assets/picture/internal/parallel"
)

const (
	// The MCUs that we write are four blocks of luma and one of each chroma (4:2:0).
	mcuSide = 2 * blockSide
	// A strip is the rows between two restart markers.
	stripHeight = 4 * mcuSide

	lumaTables   = 0
	chromaTables = 1
)

// Encode writes img as a baseline JPEG without metadata.
//
// Nothing after a restart marker depends on what came before it, so strips are
// encoded side by side on every core, and joined with those markers.
func Encode(w io.Writer, img *image.RGBA, quality int) error {
	size := img.Rect.Size()
	if img.Rect.Empty() || max(size.X, size.Y) > math.MaxUint16 {
		return errors.New("jpeg: no picture can have this size")
	}

	template, tables := typicalHeader(quality)
	luma := newBlockCoder(tables, lumaTables)
	chroma := newBlockCoder(tables, chromaTables)

	strips := make([][]byte, ceilDiv(size.Y, stripHeight))
	parallel.Bands(size.Y, stripHeight, func(top, bottom int) {
		strips[top/stripHeight] = encodeStrip(img, top, bottom, luma, chroma)
	})

	file := headerFor(template, size)
	for i, strip := range strips {
		marker := markerRestart0 + byte(i%restartNumbers)
		if i == len(strips)-1 {
			marker = markerEnd
		}
		file = append(file, strip...)
		file = append(file, markerPrefix, marker)
	}

	_, err := w.Write(file)
	return err
}

// typicalHeader returns a file with the tables of annex K, and a decoder that
// has read them. Go's encoder writes just those, so it is asked for one pixel.
func typicalHeader(quality int) ([]byte, *decoder) {
	var file bytes.Buffer
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	_ = jpeg.Encode(&file, pixel, &jpeg.Options{Quality: quality}) // a buffer takes every write

	d := &decoder{in: newReader(bytes.NewReader(file.Bytes()))}
	_, _ = d.nextScan() // Go's encoder writes a sound header
	return file.Bytes(), d
}

// headerFor returns all that comes before template's pixels, changed to give a size and a restart interval.
func headerFor(template []byte, size image.Point) []byte {
	const intervalLength = lengthBytes + 2

	frameStart, _ := findSegment(template, markerBaseline)
	scanStart, scanEnd := findSegment(template, markerScan)
	header := bytes.Clone(template[:scanStart])

	frame := header[frameStart+markerLength+lengthBytes:]
	binary.BigEndian.PutUint16(frame[frameHeightAt:], uint16(size.Y))
	binary.BigEndian.PutUint16(frame[frameWidthAt:], uint16(size.X))

	mcusInStrip := ceilDiv(size.X, mcuSide) * stripHeight / mcuSide
	header = append(header, markerPrefix, markerInterval)
	header = binary.BigEndian.AppendUint16(header, intervalLength)
	header = binary.BigEndian.AppendUint16(header, uint16(mcusInStrip))

	return append(header, template[scanStart:scanEnd]...)
}

// findSegment returns where a segment starts and ends in a file known to have it.
func findSegment(file []byte, marker byte) (start, end int) {
	start = markerLength // after the file's own start marker
	for {
		length := int(binary.BigEndian.Uint16(file[start+markerLength:]))
		end = start + markerLength + length
		if file[start+1] == marker {
			return start, end
		}
		start = end
	}
}

func encodeStrip(img *image.RGBA, top, bottom int, luma, chroma *blockCoder) []byte {
	likelyLength := img.Rect.Dx() * (bottom - top) / 2
	out := bitWriter{data: make([]byte, 0, likelyLength)}

	var unit mcu
	var lastLuma, lastBlue, lastRed int32 // the DC coefficients of the blocks before
	for y := top; y < bottom; y += mcuSide {
		for x := 0; x < img.Rect.Dx(); x += mcuSide {
			unit.load(img, x, y)
			for i := range unit.luma {
				luma.write(&out, &unit.luma[i], &lastLuma)
			}
			chroma.write(&out, &unit.blue, &lastBlue)
			chroma.write(&out, &unit.red, &lastRed)
		}
	}
	return out.finish()
}

// samples is a block's pixels, centred on zero (A.3.1).
type samples [blockSide][blockSide]float32

type mcu struct {
	luma [4]samples // row by row
	blue samples
	red  samples
}

// An mcuLine is one row of an MCU's RGBA pixels.
type mcuLine [bytesPerPixel * mcuSide]byte

// load converts a square of img to YCbCr as JFIF defines it, two by two pixels at a time.
func (m *mcu) load(img *image.RGBA, left, top int) {
	const (
		pairLength = 2 * bytesPerPixel
		half       = blockSide / 2
		// These average four pixels, and scale a difference from luma to a byte's range.
		blueScale = 0.25 / 1.772
		redScale  = 0.25 / 1.402
	)

	var upperPadding, lowerPadding mcuLine
	for y := range uint(blockSide) {
		upperLine := lineAt(img, left, top+2*int(y), &upperPadding)
		lowerLine := lineAt(img, left, top+2*int(y)+1, &lowerPadding)

		for x := range uint(blockSide) {
			upper := (*[pairLength]byte)(upperLine[pairLength*x:])
			lower := (*[pairLength]byte)(lowerLine[pairLength*x:])
			topLeft := lumaOf(upper[0], upper[1], upper[2])
			topRight := lumaOf(upper[4], upper[5], upper[6])
			bottomLeft := lumaOf(lower[0], lower[1], lower[2])
			bottomRight := lumaOf(lower[4], lower[5], lower[6])

			block := &m.luma[y/half*2+x/half]
			column := x % half * 2
			row := y % half * 2
			block[row][column] = topLeft
			block[row][column+1] = topRight
			block[row+1][column] = bottomLeft
			block[row+1][column+1] = bottomRight

			lumas := topLeft + topRight + bottomLeft + bottomRight + 4*levelShift
			blues := int32(upper[2]) + int32(upper[6]) + int32(lower[2]) + int32(lower[6])
			reds := int32(upper[0]) + int32(upper[4]) + int32(lower[0]) + int32(lower[4])
			m.blue[y][x] = (float32(blues) - lumas) * blueScale
			m.red[y][x] = (float32(reds) - lumas) * redScale
		}
	}
}

// lineAt returns the pixels that start at left,y. Past the picture's edges it
// repeats the last pixels, and then the line is built in padding.
func lineAt(img *image.RGBA, left, y int, padding *mcuLine) *mcuLine {
	rowStart := min(y, img.Rect.Dy()-1) * img.Stride
	pixels := img.Pix[rowStart+bytesPerPixel*left : rowStart+bytesPerPixel*img.Rect.Dx()]
	if len(pixels) >= len(padding) {
		return (*mcuLine)(pixels)
	}

	lastPixel := pixels[len(pixels)-bytesPerPixel:]
	filled := copy(padding[:], pixels)
	for filled < len(padding) {
		filled += copy(padding[filled:], lastPixel)
	}
	return padding
}

func lumaOf(r, g, b uint8) float32 {
	// BT.601's shares of each colour, as fractions of one.
	const (
		one   = 1 << 16
		red   = 19595
		green = 38470
		blue  = 7471
	)
	return float32(red*int32(r)+green*int32(g)+blue*int32(b)-levelShift*one) * (1.0 / one)
}
