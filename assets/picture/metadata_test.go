package picture

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
)

func TestEveryOrientation(t *testing.T) {
	stored := lettered("abc/def")
	for code, want := range []string{
		"abc/def", "abc/def", "cba/fed", "fed/cba", "def/abc",
		"ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad", "abc/def",
	} {
		img := mustRead(t, withChunk(asPNG(t, stored), "eXIf", exifBlock(code))).Image
		if got := letters(img); got != want {
			t.Errorf("orientation %d gives %s, want %s", code, got, want)
		}
	}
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

// FuzzInspect checks that no header makes our own parsing panic, which Open would hide.
func FuzzInspect(f *testing.F) {
	const animationStart = "RIFF\x30\x00\x00\x00WEBPANMF\x20\x00\x00\x00"

	f.Add(withChunk(asPNG(f, photo(4, 4)), "eXIf", exifBlock(6)))
	f.Add(withSegment(asJPEG(f, photo(4, 4)), 0xe1, exifLabel, exifBlock(6)))
	f.Add(heifWith(ispe(3, 2), property("irot", "\x01"), property("av1C", "\x81\x00\x4c\x00")))
	f.Add([]byte(animationStart + strings.Repeat("\x01", 16) + "VP8L\x05\x00\x00\x00\x2f\x00\x00\x00\x00\x00"))
	f.Add(exifBlock(3))
	for _, file := range rawFiles(asJPEG(f, photo(4, 4))) {
		f.Add(file)
	}

	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := inspect(sourceOf(t, data))
		if err == nil && (h.decode == nil || h.orientation.turns < 0 || h.orientation.turns > 3) {
			t.Errorf("got the header %+v", h)
		}
	})
}

func TestStoredCopy(t *testing.T) {
	for _, test := range []struct {
		img       *image.RGBA
		ext       string
		tolerance int
	}{
		{img: photo(900, 700), ext: ".jpg", tolerance: 9},
		{img: photo(300, 200), ext: ".png"},
		{img: Resize(card(4, 3), 1200, 900), ext: ".png"},
	} {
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
