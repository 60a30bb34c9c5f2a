package picture

import (
	"bytes"
	"encoding/binary"
	"path/filepath"
	"slices"
	"strings"
)

// A Format is a kind of picture file, by its usual name.
type Format string

// The formats.
const (
	JPEG   Format = "JPEG"
	PNG    Format = "PNG"
	GIF    Format = "GIF"
	WebP   Format = "WebP"
	BMP    Format = "BMP"
	TIFF   Format = "TIFF"
	Raw    Format = "raw"
	AVIF   Format = "AVIF"
	HEIC   Format = "HEIC"
	JPEGXL Format = "JPEG XL"
	// Other is any format that only some systems have a decoder for.
	Other Format = "other"
)

// A matcher reports whether a file that starts with head is of some kind.
type matcher func(head []byte) bool

// A formatRow says how to recognise and read one kind of file.
type formatRow struct {
	name       Format
	extensions []string
	matches    matcher
	// inspect reads the header without decoding pixels. It passes over
	// metadata that it cannot understand.
	inspect func(*source) (header, error)
}

// formats lists every format that opens. A new one needs only a row here.
// The first match counts.
var formats = []formatRow{
	{
		name:       JPEG,
		extensions: []string{"jpg", "jpeg", "jpe", "jfif"},
		matches:    startsWith(jpegSignature),
		inspect:    inspectJPEG,
	},
	{
		name:       PNG,
		extensions: []string{"png", "apng"},
		matches:    startsWith(pngSignature),
		inspect:    inspectPNG,
	},
	{
		name:       GIF,
		extensions: []string{"gif"},
		matches:    startsWith("GIF87a", "GIF89a"),
		inspect:    inspectGIF,
	},
	{
		name:       WebP,
		extensions: []string{"webp"},
		matches:    startsWith("RIFF????WEBP"),
		inspect:    inspectWebP,
	},
	{
		name:       BMP,
		extensions: []string{"bmp"},
		matches:    startsWith("BM?????????????\x00\x00\x00"),
		inspect:    inspectBMP,
	},
	{
		name:       TIFF,
		extensions: []string{"tif", "tiff"},
		matches:    startsWith("II*\x00", "MM\x00*"),
		inspect:    inspectTIFF, // which hands on the raw files that are TIFF files too
	},
	{
		name:       Raw,
		extensions: []string{"dng", "nef", "nrw", "cr2", "arw", "pef", "srw", "orf", "rw2", "rwl"},
		matches:    startsWith("IIRO", "IIRS", "MMOR", "IIU\x00"),
		inspect:    inspectTIFFRaw,
	},
	{
		name:       Raw,
		extensions: []string{"cr3"},
		matches:    startsWith("????ftypcrx "),
		inspect:    inspectCR3,
	},
	{
		name:       Raw,
		extensions: []string{"raf"},
		matches:    startsWith("FUJIFILMCCD-RAW"),
		inspect:    inspectRAF,
	},
	{
		name:       Raw,
		extensions: []string{"x3f", "crw", "mrw"},
		matches:    startsWith("FOVb", "II????HEAPCCDR", "\x00MRM"),
		inspect:    inspectUnknownRaw,
	},
	{
		name:       AVIF,
		extensions: []string{"avif"},
		matches:    isAVIF,
		inspect:    inspectHEIF,
	},
	{
		name:       HEIC,
		extensions: []string{"heic", "heif", "hif"},
		matches:    isHEIC,
		inspect:    inspectHEIF,
	},
	{
		name:    Other, // HEIF with some other codec
		matches: hasBrand("mif1", "msf1"),
		inspect: inspectHEIF,
	},
	{
		name:       JPEGXL,
		extensions: []string{"jxl"},
		matches:    startsWith("\xff\x0a", "\x00\x00\x00\x0cJXL "),
		inspect:    inspectJXL,
	},
	{
		name:       Other,
		extensions: []string{"jp2", "jxr", "wdp", "psd"},
		matches: startsWith(
			"\x00\x00\x00\x0cjP  ", // JPEG 2000
			"II\xbc\x01",           // JPEG XR
			"8BPS",                 // Photoshop
			"II+\x00", "MM\x00+",   // BigTIFF
		),
		inspect: inspectBySystem,
	},
}

var (
	isAVIF = hasBrand("avif", "avis")
	isHEIC = hasBrand("heic", "heix", "hevc", "hevx")
)

// refusals lists the files that people mistake for pictures that open, so that
// the message can say what they are. The first match counts.
var refusals = []struct {
	problem Problem
	matches matcher
}{
	{problem: PDF, matches: startsWith("%PDF-")},
	{problem: NotAPicture, matches: startsWith("????ftypM4A ", "????ftypM4B ")}, // sound
	{problem: Video, matches: startsWith(
		"????ftyp", "????moov", "????mdat", "\x00\x00\x00\x08wide", // MP4 and QuickTime
		"\x1a\x45\xdf\xa3", // Matroska and WebM
		"RIFF????AVI ",
		"\x00\x00\x01\xba", "\x00\x00\x01\xb3", // MPEG
		"\x30\x26\xb2\x75", // Windows Media
		"FLV\x01",
	)},
}

// signatureLength is how much of a file it takes to recognise it.
const signatureLength = 64

// recognise returns the format of a file, or a reason to refuse it.
func recognise(head []byte) (formatRow, Problem) {
	for _, row := range formats {
		if row.matches(head) {
			return row, noProblem
		}
	}
	for _, refusal := range refusals {
		if refusal.matches(head) {
			return formatRow{}, refusal.problem
		}
	}
	return formatRow{}, NotAPicture
}

// isSVG looks further than a signature does, as editors put a declaration and comments first.
func isSVG(src *source) bool {
	const (
		prologueLength = 2 << 10
		byteOrderMark  = "\ufeff"
	)

	head := bytes.TrimLeft(src.peek(0, prologueLength), byteOrderMark+" \t\r\n")
	startsAsXML := startsWith("<svg", "<?xml", "<!--", "<!DOCTYPE svg")
	return startsAsXML(head) && bytes.Contains(head, []byte("<svg"))
}

// startsWith matches any of the signatures, in which ? stands for any byte.
func startsWith(signatures ...string) matcher {
	return func(head []byte) bool {
		return slices.ContainsFunc(signatures, func(signature string) bool {
			return hasSignature(head, signature)
		})
	}
}

func hasSignature(head []byte, signature string) bool {
	if len(head) < len(signature) {
		return false
	}
	for i := range len(signature) {
		if signature[i] != '?' && signature[i] != head[i] {
			return false
		}
	}
	return true
}

// hasBrand matches a HEIF file whose opening box lists any of the brands.
func hasBrand(brands ...string) matcher {
	const brandsAt, brandLength = 8, 4

	return func(head []byte) bool {
		if !hasSignature(head, "????ftyp") {
			return false
		}
		end := int(min(binary.BigEndian.Uint32(head), uint32(len(head))))
		for at := brandsAt; at+brandLength <= end; at += brandLength {
			if slices.Contains(brands, string(head[at:at+brandLength])) {
				return true
			}
		}
		return false
	}
}

// Extensions returns the usual extensions of picture files, in lower case and
// without the dot.
func Extensions() []string {
	var all []string
	for _, row := range formats {
		all = append(all, row.extensions...)
	}
	return all
}

// HasPictureName reports whether name ends in one of Extensions, in any case.
// It is for file listings only: Open goes by a file's contents.
func HasPictureName(name string) bool {
	return formatNamedBy(name) != ""
}

// HasRawName reports whether name is that of a camera's raw file.
func HasRawName(name string) bool {
	return formatNamedBy(name) == Raw
}

func formatNamedBy(name string) Format {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
	for _, row := range formats {
		if slices.Contains(row.extensions, extension) {
			return row.name
		}
	}
	return ""
}
