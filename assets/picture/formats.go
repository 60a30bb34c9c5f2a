package picture

import (
	"image"
	"path/filepath"
	"slices"
	"strings"

	"slidepuzzle/assets/picture/internal/colour"
)

// A format is one kind of picture file.
type format struct {
	extensions []string
	// matches reports whether a file that starts with head is of this format.
	matches func(head []byte) bool
	// inspect reads the header without decoding pixels. It passes over
	// metadata that it cannot understand.
	inspect func(*source) (header, error)
	// decode returns the first frame as it is stored. If that is cheaper, it
	// may return it up to reduction times smaller.
	decode func(src *source, reduction float64) (image.Image, error)
}

// A header is what a file says about its pixels.
type header struct {
	size        image.Point
	orientation orientation
	space       colour.Space
	memory      int64       // about how many bytes decoding takes
	previewSize image.Point // zero if the file holds no preview
	// fingerprint hashes the coded pixels. Only HEIC has one, so that a picture
	// has its ID while play begins on its preview.
	fingerprint func() ([]byte, error)
}

// upright returns the size of the picture once it is oriented.
func (h header) upright() image.Point {
	if h.orientation.turns%2 == 1 {
		return image.Pt(h.size.Y, h.size.X)
	}
	return h.size
}

// formats lists every format that opens. A new one needs only a row here.
var formats = []format{
	{[]string{"jpg", "jpeg", "jpe", "jfif"}, startsWith("\xff\xd8\xff"), inspectJPEG, decodeJPEG},
	{[]string{"png", "apng"}, startsWith(pngSignature), inspectPNG, decodePNG},
	{[]string{"gif"}, startsWith("GIF87a", "GIF89a"), inspectGIF, decodeGIF},
	{[]string{"webp"}, startsWith("RIFF????WEBP"), inspectWebP, decodeWebP},
	{[]string{"bmp"}, startsWith("BM?????????????\x00\x00\x00"), inspectBMP, decodeBMP},
	{append([]string{"tif", "tiff"}, rawExtensions...), startsWith("II*\x00", "MM\x00*"), inspectTIFF, decodeTIFF},
	{[]string{"avif"}, hasBrand("avif", "avis"), inspectAVIF, decodeAVIF},
	{[]string{"heic", "heif", "hif"}, hasBrand("heic", "heix", "hevc", "hevx"), inspectHEIC, decodeHEIC},
}

// refusals lists the files that people mistake for pictures that open, so that
// the message can say what they are. The first match counts.
var refusals = []struct {
	matches func(head []byte) bool
	problem Problem
}{
	{startsWith("%PDF-"), PDF},
	// The raw files of Fujifilm, Olympus, Panasonic, Sigma and newer Canons.
	{startsWith("FUJIFILMCCD-RAW", "IIRO", "IIRS", "MMOR", "IIU\x00", "FOVb", "????ftypcrx "), RawFile},
	// JPEG XL and JPEG 2000, Photoshop, BigTIFF, SVG and other HEIF.
	{startsWith("\xff\x0a", "\x00\x00\x00\x0cJXL ", "\x00\x00\x00\x0cjP  ", "8BPS", "II+\x00", "MM\x00+", "<svg"), Unsupported},
	{hasBrand("mif1", "msf1"), Unsupported},
	{startsWith("????ftypM4A ", "????ftypM4B "), NotAPicture},
	// MP4 and QuickTime, Matroska and WebM, AVI, MPEG, Windows Media, Flash.
	{startsWith("????ftyp", "????moov", "????mdat", "\x00\x00\x00\x08wide", "\x1a\x45\xdf\xa3", "RIFF????AVI ",
		"\x00\x00\x01\xba", "\x00\x00\x01\xb3", "\x30\x26\xb2\x75", "FLV\x01"), Video},
}

// signatureLength is how much of a file it takes to recognise it.
const signatureLength = 64

// recognise returns the format of a file, or a nonzero reason to refuse it.
func recognise(head []byte) (format, Problem) {
	for _, f := range formats {
		if f.matches(head) {
			return f, 0
		}
	}
	for _, refusal := range refusals {
		if refusal.matches(head) {
			return format{}, refusal.problem
		}
	}
	return format{}, NotAPicture
}

// startsWith matches any of the signatures, in which ? stands for any byte.
func startsWith(signatures ...string) func(head []byte) bool {
	return func(head []byte) bool {
		return slices.ContainsFunc(signatures, func(signature string) bool {
			for i := range len(signature) {
				if i >= len(head) || signature[i] != '?' && signature[i] != head[i] {
					return false
				}
			}
			return true
		})
	}
}

// Extensions returns the usual extensions of the formats that open, in lower
// case and without the dot.
func Extensions() []string {
	var all []string
	for _, f := range formats {
		all = append(all, f.extensions...)
	}
	return all
}

// HasPictureName reports whether name ends in one of Extensions, in any case.
// It is for file listings only: Load goes by content.
func HasPictureName(name string) bool {
	return slices.ContainsFunc(formats, func(f format) bool { return slices.Contains(f.extensions, extensionOf(name)) })
}

// HasRawName reports whether name is that of a camera's raw file that may open.
func HasRawName(name string) bool { return slices.Contains(rawExtensions, extensionOf(name)) }

func extensionOf(name string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
}
