package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"iter"
	"math"
	"slices"
	"strings"

	"slidepuzzle/assets/picture/internal/colour"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// A PNG chunk is a length and a kind, then data, and then a checksum.
const (
	pngKindAt         = 4
	pngHeadLength     = 8
	pngChecksumLength = 4
)

// The fields of the IHDR chunk.
const (
	pngHeightAt     = 4
	pngDepthAt      = 8
	pngColourTypeAt = 9
	pngInterlaceAt  = 12
	pngLayoutLength = 13
)

// The colour types.
const (
	pngGrey      = 0
	pngRGB       = 2
	pngPaletted  = 3
	pngGreyAlpha = 4
	pngRGBA      = 6
)

// A pngFile is the chunks of a PNG file, sorted by what they are for.
type pngFile struct {
	src    *source
	layout []byte           // the data of IHDR
	tables []chunk          // the palette and its transparency
	pixels []chunk          // the IDAT chunks
	others map[string]chunk // the last of each other kind
	texts  []chunk
}

func inspectPNG(src *source) (header, error) {
	file := readPNG(src)
	if file.has("CgBI") { // Apple's variant for app icons
		return header{}, &Error{Problem: Unsupported}
	}
	if len(file.layout) < pngLayoutLength {
		_, err := png.DecodeConfig(src.stream()) // to learn what is wrong
		return header{}, errors.Join(err, errors.New("png: no header"))
	}

	h := header{size: file.size(), decode: file.decode}
	h.memory = pixelsIn(h.size) * file.bytesPerPixel()
	for _, text := range file.texts {
		h.readPNGText(text.readText(src))
	}
	if !src.headerOnly {
		h.space = file.space()
	}
	h.readEXIF(exifDirectory(file.others["eXIf"].open(src)))
	return h, nil
}

func readPNG(src *source) *pngFile {
	file := &pngFile{src: src, others: map[string]chunk{}}
	for c := range pngChunks(src, int64(len(pngSignature))) {
		if c.kind == "IDAT" && src.headerOnly {
			file.addLastChunks()
			break
		}
		file.add(c)
	}
	return file
}

// addLastChunks finds the EXIF that some programs put after the pixels, without
// stepping through the hundreds of chunks that hold those.
func (f *pngFile) addLastChunks() {
	const tailLength = 32 << 10

	if f.has("eXIf") {
		return
	}
	tailAt := max(f.src.size-tailLength, 0)
	kindAt := bytes.LastIndex(f.src.peek(tailAt, tailLength), []byte("eXIf"))
	if kindAt < 0 {
		return
	}
	for c := range pngChunks(f.src, tailAt+int64(kindAt)-pngKindAt) {
		f.add(c)
	}
}

func (f *pngFile) add(c chunk) {
	const mostTexts = 32

	switch c.kind {
	case "IHDR":
		f.layout = f.src.peek(c.offset, min(c.length, pngLayoutLength))
	case "PLTE", "tRNS":
		f.tables = append(f.tables, c)
	case "IDAT":
		f.pixels = append(f.pixels, c)
	case "tEXt", "iTXt":
		if len(f.texts) < mostTexts {
			f.texts = append(f.texts, c)
		}
	case "CgBI", "IEND", "eXIf", "iCCP", "cICP", "sRGB", "gAMA", "cHRM":
		f.others[c.kind] = c
	}
}

func (f *pngFile) has(kind string) bool {
	return f.others[kind].kind != ""
}

func (f *pngFile) read(kind string) []byte {
	return f.others[kind].read(f.src)
}

func (f *pngFile) size() image.Point {
	width := min(binary.BigEndian.Uint32(f.layout), math.MaxInt32)
	height := min(binary.BigEndian.Uint32(f.layout[pngHeightAt:]), math.MaxInt32)
	return image.Pt(int(width), int(height))
}

func (f *pngFile) isInterlaced() bool {
	return f.layout[pngInterlaceAt] != 0
}

// bytesPerPixel returns the memory that Go's decoder takes.
func (f *pngFile) bytesPerPixel() int64 {
	colourType := f.layout[pngColourTypeAt]
	isOpaqueGrey := colourType == pngGrey && len(f.tables) == 0

	n := int64(bytesPerPixel)
	if colourType == pngPaletted || isOpaqueGrey {
		n = 1
	}
	if f.layout[pngDepthAt] == 16 {
		n *= 2
	}
	if f.isInterlaced() { // each pass is a picture of its own
		n *= 2
	}
	return n
}

// readPNGText reads a chunk that is a keyword, a zero and a text.
func (h *header) readPNGText(data []byte) {
	keyword, text, _ := bytes.Cut(data, []byte{0})
	switch string(keyword) {
	case "XML:com.adobe.xmp":
		h.readXMP(text)
	case "Software", "Comment", "Description":
		if mentionsScreenshot(string(text)) {
			h.screenshot = true
		}
	}
}

// space reads the chunks about colour. The older ones count only where there is no newer.
func (f *pngFile) space() colour.Space {
	var space colour.Space
	space.SetProfile(inflateProfile(f.read("iCCP")))
	if codes := f.read("cICP"); len(codes) >= 2 {
		space.SetCodes(int(codes[0]), int(codes[1]))
		return space
	}
	if space.IsStated() || f.has("sRGB") {
		return space
	}

	if gamma := pngFractions(f.read("gAMA")); len(gamma) == 1 && gamma[0] > 0 {
		space.Curve = colour.PowerCurve(1 / gamma[0])
	}
	if xy := pngFractions(f.read("cHRM")); len(xy) == 8 {
		space.Primaries = colour.Primaries{
			White: colour.Chromaticity{X: xy[0], Y: xy[1]},
			Red:   colour.Chromaticity{X: xy[2], Y: xy[3]},
			Green: colour.Chromaticity{X: xy[4], Y: xy[5]},
			Blue:  colour.Chromaticity{X: xy[6], Y: xy[7]},
		}
	}
	return space
}

// pngFractions reads numbers that are stored in hundred-thousandths.
func pngFractions(data []byte) []float64 {
	const length, unit = 4, 100_000

	var numbers []float64
	for ; len(data) >= length; data = data[length:] {
		numbers = append(numbers, float64(binary.BigEndian.Uint32(data))/unit)
	}
	return numbers
}

// inflateProfile unpacks an iCCP chunk: a name, a zero, a method and the data.
func inflateProfile(data []byte) []byte {
	_, packed, _ := bytes.Cut(data, []byte{0, 0})
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, err := io.ReadAll(io.LimitReader(r, maxMetadata))
	if err != nil {
		return nil
	}
	return profile
}

func (f *pngFile) decode(float64) (image.Image, error) {
	var pixels []io.Reader
	for _, c := range f.pixels {
		wholeLength := pngHeadLength + c.length + pngChecksumLength
		pixels = append(pixels, io.NewSectionReader(f.src, c.offset-pngHeadLength, wholeLength))
	}
	img, err := f.decodeWith(f.layout, io.MultiReader(pixels...))
	if err == nil {
		return img, nil
	}

	if repaired, repairErr := f.repair(); repairErr == nil {
		return repaired, nil
	}
	if !f.has("IEND") {
		return nil, &Error{Problem: CutOff, Cause: err}
	}
	return nil, unsupportedIf[png.UnsupportedError](err)
}

// decodeWith shows the decoder only the chunks that make pixels, because it
// would refuse the picture for a wrong checksum on a mere comment.
func (f *pngFile) decodeWith(layout []byte, pixelChunks io.Reader) (image.Image, error) {
	const longestTable = 3 * 256

	parts := []io.Reader{strings.NewReader(pngSignature), bytes.NewReader(pngChunk("IHDR", layout))}
	for _, c := range f.tables[:min(len(f.tables), 2)] {
		table := f.src.peek(c.offset, min(c.length, longestTable))
		parts = append(parts, bytes.NewReader(pngChunk(c.kind, table)))
	}
	parts = append(parts, pixelChunks, bytes.NewReader(pngChunk("IEND", nil)))
	return png.Decode(buffered(io.MultiReader(parts...)))
}

// pngChunk returns a whole chunk, with its checksum.
func pngChunk(kind string, data []byte) []byte {
	length := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	whole := slices.Concat(length, []byte(kind), data)
	return binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole[pngKindAt:]))
}

// pngChunks walks a PNG file from the chunk at offset.
func pngChunks(src *source, offset int64) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		for {
			head := src.peek(offset, pngHeadLength)
			if len(head) < pngHeadLength || head[pngKindAt] == 0 { // an unfinished download may end in zeros
				return
			}

			c := chunk{
				kind:   string(head[pngKindAt:]),
				offset: offset + pngHeadLength,
				length: int64(binary.BigEndian.Uint32(head)),
			}
			if !yield(c) || c.kind == "IEND" {
				return
			}
			offset = c.end() + pngChecksumLength
		}
	}
}
