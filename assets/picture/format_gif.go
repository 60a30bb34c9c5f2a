package picture

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"slices"
)

// A GIF file starts by describing its canvas. Extensions may follow, and then
// comes the descriptor of the first frame. Each may have a palette after it.
const (
	gifCanvasSizeAt  = 6
	gifCanvasFlagsAt = 10
	gifCanvasLength  = 13

	gifFrameMark    = ","
	gifFramePlaceAt = 1
	gifFrameSizeAt  = 5
	gifFrameFlagsAt = 9
	gifFrameLength  = 10

	gifExtensionMark   = "!"
	gifExtensionLength = 2
	gifInterlacedFlag  = 0x40
)

var errGIFBeyondRepair = errors.New("gif: too little of the first frame can be read")

func inspectGIF(src *source) (header, error) {
	// A byte for the frame, one for its copy if it is interlaced, and the canvas.
	const bytesNeeded = 2 + bytesPerPixel

	config, err := gif.DecodeConfig(&cursor{src: src})
	if err != nil {
		return header{}, err
	}

	size := image.Pt(config.Width, config.Height)
	return header{
		size:   size,
		memory: bytesNeeded * pixelsIn(size),
		decode: func(float64) (image.Image, error) { return decodeGIF(src, size) },
	}, nil
}

func decodeGIF(src *source, canvas image.Point) (image.Image, error) {
	frame, err := gif.Decode(src.stream())
	if err == nil {
		return onCanvas(frame, frame.Bounds().Min, canvas), nil
	}

	repaired, repairErr := repairGIF(src, canvas)
	if repairErr != nil {
		return nil, err
	}
	return repaired, nil
}

// onCanvas puts the first frame of an animation in its place, with nothing round it.
func onCanvas(frame image.Image, corner, canvasSize image.Point) image.Image {
	if corner == (image.Point{}) && frame.Bounds().Size() == canvasSize {
		return frame
	}

	size := frame.Bounds().Size()
	canvas := image.NewRGBA(image.Rectangle{Max: canvasSize})
	place := image.Rectangle{Max: size}.Add(corner)
	draw.Draw(canvas, place, Resize(frame, size.X, size.Y), image.Point{}, draw.Src)
	return canvas
}

// repairGIF writes the rows that can be read as a sound file, and decodes that.
// Go's decoder gives nothing for a frame with too few pixels or too many.
func repairGIF(src *source, canvas image.Point) (image.Image, error) {
	frameAt := firstGIFFrame(src)
	descriptor := src.peek(frameAt, gifFrameLength)
	if len(descriptor) < gifFrameLength || !src.hasAt(frameAt, gifFrameMark) {
		return nil, errGIFBeyondRepair
	}
	corner := gifPoint(descriptor[gifFramePlaceAt:])
	size := gifPoint(descriptor[gifFrameSizeAt:])
	flags := descriptor[gifFrameFlagsAt]

	// After the palette, one byte gives the LZW code size. The packed pixels follow it.
	dataAt := frameAt + gifFrameLength + gifPaletteLength(flags) + 1
	if size.X == 0 || pixelsIn(size) > 2*pixelsIn(canvas) || dataAt > min(src.size, maxMetadata) {
		return nil, errGIFBeyondRepair
	}
	head := src.peek(0, dataAt)
	bits := int(head[len(head)-1])

	packed, _ := gifBlocks(src, dataAt)
	pixels := make([]byte, pixelsIn(size))
	count, _ := io.ReadFull(lzw.NewReader(bytes.NewReader(packed), lzw.LSB, bits), pixels)
	rows := count / size.X
	if rows < size.Y && (flags&gifInterlacedFlag != 0 || !isWorthShowing(rows, size.Y)) {
		return nil, errGIFBeyondRepair
	}

	kept := image.Pt(size.X, rows)
	putGIFPoint(head[gifCanvasSizeAt:], kept)
	putGIFPoint(head[frameAt+gifFramePlaceAt:], image.Point{})
	putGIFPoint(head[frameAt+gifFrameSizeAt:], kept)
	frame, err := decodeGIFPixels(head, pixels[:rows*size.X], bits)
	if err != nil {
		return nil, err
	}

	if rows < size.Y {
		src.partial = true
		canvas.Y = min(canvas.Y, corner.Y+rows)
	}
	return onCanvas(frame, corner, canvas), nil
}

// decodeGIFPixels packs pixels after the head of a file, and decodes the whole.
func decodeGIFPixels(head, pixels []byte, bits int) (image.Image, error) {
	const longestBlock = 255

	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, bits)
	_, writeErr := packer.Write(pixels)
	if err := errors.Join(writeErr, packer.Close()); err != nil {
		return nil, err
	}

	file := head
	for block := range slices.Chunk(packed.Bytes(), longestBlock) {
		file = append(file, byte(len(block)))
		file = append(file, block...)
	}
	return gif.Decode(bytes.NewReader(append(file, 0)))
}

func firstGIFFrame(src *source) int64 {
	canvas := src.peek(0, gifCanvasLength)
	offset := gifCanvasLength + gifPaletteLength(canvas[gifCanvasFlagsAt])
	for src.hasAt(offset, gifExtensionMark) {
		_, offset = gifBlocks(src, offset+gifExtensionLength)
	}
	return offset
}

// gifBlocks joins a run of blocks, each of which starts with its length. An empty one ends the run.
func gifBlocks(src *source, offset int64) (data []byte, end int64) {
	for {
		length := src.peek(offset, 1)
		offset++
		if len(length) == 0 || length[0] == 0 {
			return data, offset
		}
		data = append(data, src.peek(offset, int64(length[0]))...)
		offset += int64(length[0])
	}
}

func gifPaletteLength(flags byte) int64 {
	const (
		hasPalette   = 0x80
		sizeMask     = 0x07
		colourLength = 3
	)

	if flags&hasPalette == 0 {
		return 0
	}
	return colourLength << (flags&sizeMask + 1)
}

func gifPoint(fields []byte) image.Point {
	return image.Pt(int(binary.LittleEndian.Uint16(fields)), int(binary.LittleEndian.Uint16(fields[2:])))
}

func putGIFPoint(fields []byte, p image.Point) {
	binary.LittleEndian.PutUint16(fields, uint16(p.X))
	binary.LittleEndian.PutUint16(fields[2:], uint16(p.Y))
}
