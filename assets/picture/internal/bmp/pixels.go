package bmp

import (
	"bufio"
	"encoding/binary"
	"image"
	"io"
	"math/bits"
)

// y returns where the nth row in the file belongs.
func (h header) y(n int) int {
	if h.topDown {
		return n
	}
	return h.height - 1 - n
}

// eachRow reads the rows, which are padded to a multiple of four bytes.
func (h header) eachRow(r io.Reader, use func(y int, row []byte)) error {
	length := (h.width*h.depth + 31) / 32 * 4
	row := make([]byte, length+1) // so that the last 24-bit pixel can be read as 32
	for n := range h.height {
		if _, err := io.ReadFull(r, row[:length]); err != nil {
			return err
		}
		use(h.y(n), row)
	}
	return nil
}

// index returns the xth palette index packed in data.
func (h header) index(data []byte, x int) uint8 {
	bit := x * h.depth
	return data[bit/8] << (bit % 8) >> (8 - h.depth)
}

func (h header) readPaletted(r io.Reader) (image.Image, error) {
	img := image.NewPaletted(image.Rect(0, 0, h.width, h.height), h.palette)
	return img, h.eachRow(r, func(y int, row []byte) {
		for x := range h.width {
			img.Pix[y*img.Stride+x] = h.index(row, x)
		}
	})
}

func (h header) readMasked(r io.Reader) (image.Image, error) {
	img := image.NewNRGBA(image.Rect(0, 0, h.width, h.height))
	var channels [4]channel
	for c, mask := range h.masks {
		channels[c] = newChannel(mask)
	}
	var anyAlpha uint8
	err := h.eachRow(r, func(y int, row []byte) {
		out := img.Pix[y*img.Stride:]
		for x := range h.width {
			pixel := uint32(binary.LittleEndian.Uint16(row[x*h.depth/8:]))
			if h.depth > 16 {
				pixel = binary.LittleEndian.Uint32(row[x*h.depth/8:])
			}
			for c := range channels {
				out[4*x+c] = channels[c].levels[uint8(pixel&h.masks[c]>>channels[c].shift)]
			}
			anyAlpha |= out[4*x+3]
		}
	})
	if anyAlpha == 0 { // many programs declare an alpha channel and leave it empty
		for i := 3; i < len(img.Pix); i += 4 {
			img.Pix[i] = 255
		}
	}
	return img, err
}

// A channel stretches the top bits under a mask to the range of a byte.
type channel struct {
	shift  uint
	levels [256]uint8
}

func newChannel(mask uint32) channel {
	if mask == 0 {
		return channel{levels: [256]uint8{255}} // without alpha, everything is opaque
	}
	c := channel{shift: uint(max(bits.TrailingZeros32(mask), bits.Len32(mask)-8))}
	top := int(mask >> c.shift)
	for value := range top + 1 {
		c.levels[value] = uint8((value*255 + top/2) / top)
	}
	return c
}

// readRuns reads pairs of a count and an index. A count of zero is an escape.
func (h header) readRuns(r *bufio.Reader) (image.Image, error) {
	const endOfRow, endOfPicture, jump = 0, 1, 2
	img := image.NewPaletted(image.Rect(0, 0, h.width, h.height), h.palette)
	var data [256]byte
	for x, n := 0, 0; n < h.height; {
		if _, err := io.ReadFull(r, data[:2]); err != nil {
			return nil, err
		}
		var err error
		switch count, escape := int(data[0]), int(data[1]); {
		case count > 0:
			for i := range count {
				img.SetColorIndex(x+i, h.y(n), h.index(data[1:], i%(8/h.depth)))
			}
			x += count
		case escape == endOfRow:
			x, n = 0, n+1
		case escape == endOfPicture:
			return img, nil
		case escape == jump:
			_, err = io.ReadFull(r, data[:2])
			x, n = x+int(data[0]), n+int(data[1])
		default: // that many indexes follow, padded to an even length
			_, err = io.ReadFull(r, data[:(escape*h.depth+15)/16*2])
			for i := range escape {
				img.SetColorIndex(x+i, h.y(n), h.index(data[:], i))
			}
			x += escape
		}
		if err != nil {
			return nil, err
		}
	}
	return img, nil
}
