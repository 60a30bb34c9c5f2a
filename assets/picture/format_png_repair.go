package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
)

var errPNGBeyondRepair = errors.New("png: too few rows can be read")

// repair writes the rows that can be read as a sound file, and decodes that.
// Go's decoder gives nothing for a file with a row too many or too few, or a
// wrong checksum, all of which browsers show.
func (f *pngFile) repair() (image.Image, error) {
	var parts []io.Reader
	for _, c := range f.pixels {
		parts = append(parts, io.NewSectionReader(f.src, c.offset, c.length))
	}
	unpacked, err := zlib.NewReader(buffered(io.MultiReader(parts...)))
	if err != nil {
		return nil, err
	}

	lengths := f.rowLengths()
	packed, rows, err := repackRows(unpacked, lengths)
	if err != nil {
		return nil, err
	}

	layout := slices.Clone(f.layout)
	isShort := rows < len(lengths)
	if isShort {
		if f.isInterlaced() || !isWorthShowing(rows, len(lengths)) {
			return nil, errPNGBeyondRepair
		}
		binary.BigEndian.PutUint32(layout[pngHeightAt:], uint32(rows))
	}

	// The stream's own checksum follows the last row, and tells whether the pixels were changed.
	_, err = unpacked.Read(make([]byte, 1))
	f.src.partial = isShort || errors.Is(err, zlib.ErrChecksum)
	return f.decodeWith(layout, bytes.NewReader(pngChunk("IDAT", packed)))
}

// repackRows compresses rows again, up to the first that is missing or makes no sense.
func repackRows(unpacked io.Reader, lengths []int) (packed []byte, rows int, err error) {
	const lastFilter = 4 // each row starts with the number of its filter

	var out bytes.Buffer
	packer, err := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	if err != nil {
		return nil, 0, err
	}

	buffer := make([]byte, slices.Max(lengths))
	for _, length := range lengths {
		row := buffer[:length]
		if _, readErr := io.ReadFull(unpacked, row); readErr != nil || row[0] > lastFilter {
			break
		}
		if _, err := packer.Write(row); err != nil {
			return nil, 0, err
		}
		rows++
	}

	err = packer.Close()
	return out.Bytes(), rows, err
}

// A pngPass is the pixels that an interlaced file holds together.
type pngPass struct {
	start image.Point
	step  image.Point
}

var adam7 = []pngPass{
	{start: image.Pt(0, 0), step: image.Pt(8, 8)},
	{start: image.Pt(4, 0), step: image.Pt(8, 8)},
	{start: image.Pt(0, 4), step: image.Pt(4, 8)},
	{start: image.Pt(2, 0), step: image.Pt(4, 4)},
	{start: image.Pt(0, 2), step: image.Pt(2, 4)},
	{start: image.Pt(1, 0), step: image.Pt(2, 2)},
	{start: image.Pt(0, 1), step: image.Pt(1, 2)},
}

// rowLengths returns the bytes in each row that the file should hold.
func (f *pngFile) rowLengths() []int {
	channels := map[byte]int{pngGrey: 1, pngRGB: 3, pngPaletted: 1, pngGreyAlpha: 2, pngRGBA: 4}
	bits := channels[f.layout[pngColourTypeAt]] * int(f.layout[pngDepthAt])
	size := f.size()

	passes := []pngPass{{step: image.Pt(1, 1)}}
	if f.isInterlaced() {
		passes = adam7
	}

	var lengths []int
	for _, pass := range passes {
		width := (size.X - pass.start.X + pass.step.X - 1) / pass.step.X
		for y := pass.start.Y; y < size.Y && width > 0; y += pass.step.Y {
			lengths = append(lengths, 1+(width*bits+7)/8)
		}
	}
	return lengths
}
