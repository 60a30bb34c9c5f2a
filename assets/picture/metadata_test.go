package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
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

func sourceOf(t testing.TB, data []byte) *source {
	return &source{ctx: t.Context(), r: bytes.NewReader(data), size: int64(len(data))}
}

// FuzzInspect checks that no header makes our own parsing panic, which decode would hide.
func FuzzInspect(f *testing.F) {
	f.Add(withChunk(asPNG(f, photo(4, 4)), "eXIf", exifBlock(6)))
	f.Add(withSegment(asJPEG(f, photo(4, 4)), 0xe1, exifLabel, exifBlock(6)))
	f.Add(heifWith(ispe(3, 2), property("irot", "\x01"), property("hvcC", strings.Repeat("\x21", 60))))
	f.Add([]byte("RIFF\x30\x00\x00\x00WEBPANMF\x20\x00\x00\x00" + strings.Repeat("\x01", 16) + "VP8L\x05\x00\x00\x00\x2f\x00\x00\x00\x00\x00"))
	f.Add(exifBlock(3))
	f.Fuzz(func(t *testing.T, data []byte) {
		if o := exifOrientation(data); o.turns < 0 || o.turns > 3 {
			t.Errorf("orientation %+v", o)
		}
		for _, inspect := range []func(*source) (header, error){inspectJPEG, inspectPNG, inspectWebP, inspectBMP, inspectTIFF, inspectHEIC} {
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
