package bmp

import (
	"bufio"
	"encoding/binary"
	"image"
	"io"
	"math/bits"
)

const (
	bytesPerPixel = 4
	alphaChannel  = 3
)

func (h header) bounds() image.Rectangle {
	return image.Rect(0, 0, h.width, h.height)
}

// yOf returns where a row of the file belongs in the picture.
func (h header) yOf(row int) int {
	if h.topDown {
		return row
	}
	return h.height - 1 - row
}

// A croppable picture can give a part of itself.
type croppable interface {
	SubImage(image.Rectangle) image.Image
}

// firstRows returns the part of img that the file's first rows filled, or nil
// if that is less than three quarters of it.
func (h header) firstRows(img croppable, rows int) image.Image {
	if 4*rows < 3*h.height {
		return nil
	}
	if h.topDown {
		return img.SubImage(image.Rect(0, 0, h.width, rows))
	}
	return img.SubImage(image.Rect(0, h.height-rows, h.width, h.height))
}

// eachRow reads the rows, which are padded to a multiple of 32 bits, and returns how many there were.
func (h header) eachRow(r io.Reader, use func(y int, data []byte)) (int, error) {
	length := (h.width*h.depth + 31) / 32 * 4
	data := make([]byte, length+1) // so that the last 24-bit pixel can be read as 32

	for row := range h.height {
		if _, err := io.ReadFull(r, data[:length]); err != nil {
			return row, err
		}
		use(h.yOf(row), data)
	}
	return h.height, nil
}

// indexAt returns the xth palette index packed in data.
func (h header) indexAt(data []byte, x int) uint8 {
	bit := x * h.depth
	atTop := data[bit/8] << (bit % 8)
	return atTop >> (8 - h.depth)
}

// pixelAt returns the bits of the xth pixel in data. The masks drop any that belong to the next.
func (h header) pixelAt(data []byte, x int) uint32 {
	data = data[x*h.depth/8:]
	if h.depth == 16 {
		return uint32(binary.LittleEndian.Uint16(data))
	}
	return binary.LittleEndian.Uint32(data)
}

func (h header) readPaletted(r io.Reader) (image.Image, error) {
	img := image.NewPaletted(h.bounds(), h.palette)
	rows, err := h.eachRow(r, func(y int, data []byte) {
		for x := range h.width {
			img.Pix[y*img.Stride+x] = h.indexAt(data, x)
		}
	})
	return h.firstRows(img, rows), err
}

func (h header) readMasked(r io.Reader) (image.Image, error) {
	var channels [bytesPerPixel]channel
	for i, mask := range h.masks {
		channels[i] = newChannel(mask)
	}

	img := image.NewNRGBA(h.bounds())
	var highestAlpha uint8
	rows, err := h.eachRow(r, func(y int, data []byte) {
		for x := range h.width {
			pixel := h.pixelAt(data, x)
			out := img.Pix[y*img.Stride+bytesPerPixel*x:]
			for i := range channels {
				out[i] = channels[i].levelIn(pixel)
			}
			highestAlpha = max(highestAlpha, out[alphaChannel])
		}
	})

	// Many programs declare an alpha channel and leave it empty.
	if highestAlpha == 0 {
		for i := alphaChannel; i < len(img.Pix); i += bytesPerPixel {
			img.Pix[i] = 255
		}
	}
	return h.firstRows(img, rows), err
}

// A channel stretches the top bits under a mask to the range of a byte.
type channel struct {
	mask   uint32
	shift  uint
	levels [256]uint8
}

func newChannel(mask uint32) channel {
	c := channel{mask: mask}
	if mask == 0 {
		c.levels[0] = 255 // without alpha, everything is opaque
		return c
	}

	c.shift = uint(max(bits.TrailingZeros32(mask), bits.Len32(mask)-8))
	highest := int(mask >> c.shift)
	for value := range highest + 1 {
		c.levels[value] = uint8((value*255 + highest/2) / highest)
	}
	return c
}

func (c *channel) levelIn(pixel uint32) uint8 {
	return c.levels[uint8((pixel&c.mask)>>c.shift)]
}

// readRuns reads pairs of a count and an index. A count of zero is an escape.
func (h header) readRuns(r *bufio.Reader) (image.Image, error) {
	const (
		endOfRow     = 0
		endOfPicture = 1
		jump         = 2
	)

	img := image.NewPaletted(h.bounds(), h.palette)
	var pair [2]byte
	var indexes [256]byte
	var x, row int

	for row < h.height {
		if _, err := io.ReadFull(r, pair[:]); err != nil {
			return h.firstRows(img, row), err
		}
		count := int(pair[0])
		escape := int(pair[1])

		switch {
		case count > 0:
			indexesInByte := 8 / h.depth
			for i := range count {
				img.SetColorIndex(x+i, h.yOf(row), h.indexAt(pair[1:], i%indexesInByte))
			}
			x += count
		case escape == endOfRow:
			x = 0
			row++
		case escape == endOfPicture:
			return img, nil
		case escape == jump:
			if _, err := io.ReadFull(r, pair[:]); err != nil {
				return h.firstRows(img, row), err
			}
			x += int(pair[0])
			row += int(pair[1])
		default: // that many indexes follow, padded to a multiple of 16 bits
			length := (escape*h.depth + 15) / 16 * 2
			if _, err := io.ReadFull(r, indexes[:length]); err != nil {
				return h.firstRows(img, row), err
			}
			for i := range escape {
				img.SetColorIndex(x+i, h.yOf(row), h.indexAt(indexes[:], i))
			}
			x += escape
		}
	}
	return img, nil
}
