package picture

import (
	"bytes"
	"cmp"
	"strings"
	"time"

	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/ifd"
)

// Cameras describe a photo in EXIF, which is a TIFF file without pixels.
// Editors add XMP, which is XML.

// exifLabel may come before an EXIF block.
const exifLabel = "Exif\x00\x00"

// exifDirectory returns the first directory of an EXIF block.
func exifDirectory(block *source) ifd.Directory {
	if block.hasAt(0, exifLabel) {
		block = block.part(int64(len(exifLabel)), block.size)
	}
	return ifd.First(block)
}

// readEXIF takes all that is of use from a first directory and those below it.
// Call it after the file's own word on its colours has been read.
func (h *header) readEXIF(first ifd.Directory) {
	h.orientation = exifOrientation(first.Number(ifd.Orientation))
	h.readOrigin(first, first.Sub(ifd.EXIF))
	h.readEXIFColours(first.Sub(ifd.EXIF))
}

// readOrigin notes when the picture was made, and whether by a camera.
func (h *header) readOrigin(first, exif ifd.Directory) {
	h.taken = cmp.Or(parseDate(exif.Text(ifd.DateTaken)), parseDate(exif.Text(ifd.DateDigitised)), h.taken)
	h.fromCamera = first.Has(ifd.Make)

	remarks := first.Text(ifd.Description) + first.Text(ifd.Software) + exif.Text(ifd.UserComment)
	if mentionsScreenshot(remarks) {
		h.screenshot = true
	}
}

// readEXIFColours is for cameras, which store no profile.
func (h *header) readEXIFColours(exif ifd.Directory) {
	const (
		spaceSRGB     = 1
		spaceAdobeRGB = 2     // not in the standard, but some cameras write it
		adobeRGBRules = "R03" // DCF's "option file"
	)

	space := exif.Number(ifd.ColourSpace)
	switch {
	case h.space.IsStated() || space == spaceSRGB:
		return
	case space == spaceAdobeRGB || exif.Sub(ifd.Interoperability).Text(ifd.InteroperabilityIndex) == adobeRGBRules:
		h.space = colour.AdobeRGB
	default:
		h.space.Curve = colour.PowerCurve(exif.Fraction(ifd.Gamma))
	}
}

// readXMP takes the date, unless EXIF has told it, and an iPhone's mark of a screenshot.
func (h *header) readXMP(xmp []byte) {
	for _, name := range []string{"exif:DateTimeOriginal", "photoshop:DateCreated"} {
		h.taken = cmp.Or(h.taken, parseDate(xmpValue(xmp, name)))
	}
	if bytes.Contains(xmp, []byte(">Screenshot<")) {
		h.screenshot = true
	}
}

// xmpValue returns the start of a simple value, which is an attribute or an element.
func xmpValue(xmp []byte, name string) string {
	const longest = 40

	_, after, _ := bytes.Cut(xmp, []byte(name))
	return strings.TrimLeft(string(after[:min(len(after), longest)]), `="'> `)
}

// parseDate reads a date at the start of text, as EXIF or XMP writes it. It
// returns zero for the blanks and zeros of a camera whose clock was never set.
func parseDate(text string) time.Time {
	const firstPhotograph = 1826

	layouts := []string{"2006:01:02 15:04:05", "2006-01-02T15:04:05", time.DateTime, "2006:01:02", time.DateOnly}
	for _, layout := range layouts {
		if len(text) < len(layout) {
			continue
		}
		date, err := time.Parse(layout, text[:len(layout)])
		if err == nil && date.Year() >= firstPhotograph {
			return date
		}
	}
	return time.Time{}
}
