package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture/internal/resample"
)

func TestEveryOrientation(t *testing.T) {
	stored := &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}
	for code, want := range []string{
		"abc/def", "abc/def", "cba/fed", "fed/cba", "def/abc", "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad", "abc/def",
	} {
		img := mustRead(t, withChunk(asPNG(t, stored), "eXIf", exifBlock(byte(code)))).Image
		if got := letters(img); got != want {
			t.Errorf("orientation %d gives %s, want %s", code, got, want)
		}
	}
}

// letters spells out the red levels of a tiny picture, row by row.
func letters(img *image.RGBA) string {
	rows := make([]string, img.Rect.Dy())
	for y := range rows {
		for x := range img.Rect.Dx() {
			rows[y] += string(rune(img.RGBAAt(x, y).R))
		}
	}
	return strings.Join(rows, "/")
}

func TestOddMetadataIsPassedOver(t *testing.T) {
	want := card(4, 3)
	jpg, png := asJPEG(t, want), asPNG(t, want)
	for name, data := range map[string][]byte{
		"short EXIF":       withSegment(jpg, 0xe1, exifLabel, []byte("II")),
		"EXIF points away": withSegment(jpg, 0xe1, exifLabel, []byte("II*\x00\xff\xff\xff\xff")),
		"nonsense profile": withSegment(jpg, 0xe2, "ICC_PROFILE\x00\x01\x01", bytes.Repeat([]byte{0xee}, 300)),
		"junk between":     slices.Concat(jpg[:2], []byte("\xff\xfe\x00\x02junk\xff\xff"), jpg[2:]),
		"no end marker":    jpg[:len(jpg)-2],
		"film after":       slices.Concat(jpg, []byte("\x00\x00\x00\x14ftypisom")),
		"wrong checksum":   withChunk(png, "tEXt", []byte("Title\x00x")),
		"unpacked profile": withChunk(png, "iCCP", []byte("name\x00\x00junk")),
		"no end chunk":     png[:len(png)-12],
	} {
		t.Run(name, func(t *testing.T) { checkPatches(t, mustRead(t, data).Image, want, 3) })
	}
}

func TestDisplayP3BecomesSRGB(t *testing.T) {
	// The red of sRGB, in Display P3's numbers.
	file := withChunk(asPNG(t, filled(60, 60, color.RGBA{234, 51, 35, 255})), "cICP", []byte{12, 13, 0, 1})
	checkPatches(t, mustRead(t, file).Image, filled(60, 60, color.RGBA{255, 0, 0, 255}), 3)
}

func box(kind string, contents ...string) string {
	data := strings.Join(contents, "")
	return string(binary.BigEndian.AppendUint32(nil, uint32(8+len(data)))) + kind + data
}

// heifWith returns a container whose picture, item 2, has the properties given.
// Item 1 is its preview, of 320x240.
func heifWith(properties ...string) []byte {
	const version = "\x00\x00\x00\x00"
	indexes := []byte{byte(len(properties))}
	for i := range properties {
		indexes = append(indexes, 0x80|byte(i+2))
	}
	ipco := box("ipco", box("ispe", version, "\x00\x00\x01\x40\x00\x00\x00\xf0"), strings.Join(properties, ""))
	ipma := box("ipma", version, "\x00\x00\x00\x02", "\x00\x01\x01\x01", "\x00\x02", string(indexes))
	iref := box("iref", version, box("thmb", "\x00\x01\x00\x01\x00\x02"))
	meta := box("meta", version, box("pitm", version, "\x00\x02"), iref, box("iprp", ipco, ipma))
	return []byte(box("ftyp", "avif", version) + meta + box("mdat"))
}

func sourceOf(t testing.TB, data []byte) *source {
	return &source{ctx: t.Context(), r: bytes.NewReader(data), size: int64(len(data))}
}

func TestHEIFTurnsAndMirrorsInOrder(t *testing.T) {
	stored := Resize(&image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}, 3, 2)
	left, upsideDown, sideways := box("irot", "\x01"), box("imir", "\x00"), box("imir", "\x01")
	for want, properties := range map[string][]string{
		"abc/def": {}, "cf/be/ad": {left}, "def/abc": {upsideDown}, "cba/fed": {sideways},
		"fc/eb/da": {left, sideways}, "ad/be/cf": {left, upsideDown},
	} {
		h, err := inspectAVIF(sourceOf(t, heifWith(append(properties, box("ispe", "\x00\x00\x00\x00\x00\x00\x00\x03\x00\x00\x00\x02"))...)))
		if got := letters(h.orientation.apply(stored, h.orientation.bounds(stored))); err != nil || got != want {
			t.Errorf("%q gives %s, %v; want %s", properties, got, err, want)
		}
	}
}

func TestHEIFColoursAndLimit(t *testing.T) {
	file := mustOpenHEIF(t, heifWith(box("colr", "nclx\x00\x0c\x00\x0d\x00\x01\x00"), box("colr", "profICC")))
	if h := file.describe(file.primary); h.space.Primaries != 12 || string(h.space.Profile) != "ICC" || h.matrix != resample.BT709 || !h.limitedRange {
		t.Errorf("got %+v", h)
	}
	checkProblem(t, heifWith(box("ispe", "\x00\x00\x00\x00\x00\x00\x4e\x20\x00\x00\x4e\x20")), TooManyPixels)
}

func mustOpenHEIF(t *testing.T, data []byte) heifFile {
	t.Helper()
	file, err := openHEIF(sourceOf(t, data))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestHEICPreviewServesOnlyThumbnails(t *testing.T) {
	data := heifWith(box("ispe", "\x00\x00\x00\x00\x00\x00\x0f\xc0\x00\x00\x0b\xd0")) // 4032x3024
	for maxShrink, want := range map[int]uint32{1: 2, 5: 2, 15: 1} {
		file, edited := mustOpenHEIF(t, data), slices.Clone(data)
		file.makePrimary(edited, file.cheapestItem(maxShrink))
		if got := mustOpenHEIF(t, edited).primary; got != want {
			t.Errorf("to shrink %d times, item %d is decoded, want %d", maxShrink, got, want)
		}
	}
}

// FuzzInspect checks that no header makes our own parsing panic, which decode would hide.
func FuzzInspect(f *testing.F) {
	f.Add(withChunk(asPNG(f, photo(4, 4)), "eXIf", exifBlock(6)))
	f.Add(withSegment(asJPEG(f, photo(4, 4)), 0xe1, exifLabel, exifBlock(6)))
	f.Add(heifWith(box("irot", "\x01"), box("colr", "nclx\x00\x0c\x00\x0d\x00\x01\x00")))
	f.Add([]byte("RIFF\x30\x00\x00\x00WEBPANMF\x20\x00\x00\x00" + strings.Repeat("\x01", 16) + "VP8L\x05\x00\x00\x00\x2f\x00\x00\x00\x00\x00"))
	f.Add(exifBlock(3))
	f.Fuzz(func(t *testing.T, data []byte) {
		if o := exifOrientation(data); o.turns < 0 || o.turns > 3 {
			t.Errorf("orientation %+v", o)
		}
		if file, err := openHEIF(sourceOf(t, data)); err == nil {
			file.describe(file.cheapestItem(8))
		}
		for _, inspect := range []func(*source) (header, error){inspectJPEG, inspectPNG, inspectWebP, inspectBMP} {
			if h, err := inspect(sourceOf(t, data)); err == nil && (h.size.X < 0 || h.size.Y < 0) {
				t.Errorf("size %v", h.size)
			}
		}
	})
}

func TestStoredCopy(t *testing.T) {
	for _, test := range []struct {
		img       *image.RGBA
		ext       string
		tolerance int
	}{{photo(900, 700), ".jpg", 9}, {photo(300, 200), ".png", 0}, {Resize(card(4, 3), 1200, 900), ".png", 0}} {
		t.Run(fmt.Sprint(test.img.Rect.Size()), func(t *testing.T) {
			p := mustRead(t, withChunk(asPNG(t, test.img), "tEXt", []byte("Place\x00my home")))
			file := encoded(t, p.Encode)
			written, _ := recognise(file)
			if p.Ext() != test.ext || "."+written.extensions[0] != test.ext || bytes.Contains(file, []byte("my home")) {
				t.Errorf("wrote %s as %s, want %s without metadata", written.extensions[0], p.Ext(), test.ext)
			}
			checkPatches(t, mustRead(t, file).Image, test.img, test.tolerance)
		})
	}
}
