package picture

import (
	"encoding/binary"
	"image"
	"io"
	"testing"
	"time"

	"golang.org/x/image/tiff"
)

func describe(t *testing.T, name string, file []byte) Info {
	t.Helper()
	info, err := Describe(saved(t, name, file))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return info
}

func TestTheDayTakenIsReadFromEveryFormat(t *testing.T) {
	img := card(4, 3)
	want := time.Date(2019, time.July, 14, 23, 30, 5, 0, time.UTC)

	for name, test := range map[string]struct {
		format Format
		file   []byte
	}{
		"a.jpg":  {format: JPEG, file: asJPEG(t, img)},
		"a.png":  {format: PNG, file: asPNG(t, img)},
		"a.tif":  {format: TIFF, file: encoded(t, func(w io.Writer) error { return tiff.Encode(w, img, nil) })},
		"a.heic": {format: HEIC, file: encodeHEIF(t, brandHEIC, img)},
		"a.avif": {format: AVIF, file: encodeHEIF(t, brandAVIF, img)},
	} {
		if info := describe(t, name, test.file); !info.Taken.IsZero() {
			t.Errorf("%s has no date, but gives %v", name, info.Taken)
		}

		dated := withTags(t, name, test.file, "-EXIF:DateTimeOriginal=2019:07:14 23:30:05")
		info := describe(t, name, dated)
		opened := mustRead(t, dated)
		if info.Format != test.format || !info.Taken.Equal(want) || !opened.Taken.Equal(want) {
			t.Errorf("%s is described as %+v, and opens with the date %v", name, info, opened.Taken)
		}
	}
}

func TestAWebPsEXIFFollowsItsPixels(t *testing.T) {
	const onePixel = "WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"

	exif := withTags(t, "a.exif", exifBlock(1), "-DateTimeOriginal=2019:07:14 10:00:00")
	chunks := binary.LittleEndian.AppendUint32([]byte(onePixel+"EXIF"), uint32(len(exif)))
	chunks = append(chunks, exif...)
	file := append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(chunks))), chunks...)

	if info := describe(t, "a.webp", file); info.Format != WebP || info.Taken.Format(time.DateOnly) != "2019-07-14" {
		t.Errorf("got %+v", info)
	}
}

func TestAnEditorsXMPTellsTheDayToo(t *testing.T) {
	file := withTags(t, "a.jpg", asJPEG(t, card(1, 1)), "-XMP:DateTimeOriginal=1987:05:03 23:00:00+09:00")
	if got := describe(t, "a.jpg", file).Taken.Format(time.DateOnly); got != "1987-05-03" {
		t.Errorf("got %s", got)
	}
}

func TestAClockThatWasNeverSetGivesNoDay(t *testing.T) {
	for _, text := range []string{"0000:00:00 00:00:00", "    :  :     :  :  ", "0001:01:01 00:00:01", ""} {
		if got := parseDate(text); !got.IsZero() {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestScreenshotsAreToldFromPhotos(t *testing.T) {
	small := asPNG(t, card(1, 1))
	phoneSized := image.NewGray(image.Rect(0, 0, 750, 1334))
	marked := withTags(t, "a.jpg", asJPEG(t, card(1, 1)), "-UserComment=Screenshot")

	screenshots := map[string][]byte{
		"Screenshot_20240101-101010.jpg": asJPEG(t, card(1, 1)),
		"Capture d’e\u0301cran 2024.png": small,
		"Снимок экрана.png":              small,
		"IMG_0001.PNG":                   asPNG(t, phoneSized),
		"IMG_0002.JPG":                   marked,
		"window.png":                     withTags(t, "a.png", small, "-PNG:Software=gnome-screenshot"),
	}
	for name, file := range screenshots {
		if !describe(t, name, file).Screenshot {
			t.Errorf("%s is taken for a photo", name)
		}
	}

	photos := map[string][]byte{"drawing.png": small, "IMG_0003.JPG": asJPEG(t, phoneSized)}
	for name, file := range photos {
		if describe(t, name, file).Screenshot {
			t.Errorf("%s is taken for a screenshot", name)
		}
	}
}

func TestListingReadsLittleOfAFile(t *testing.T) {
	for name, file := range generatedFiles(t, photo(400, 300)) {
		disk := sourceOf(t, file)
		bytesRead := 0
		counting := readerFunc(func(p []byte, offset int64) (int, error) {
			bytesRead += len(p)
			return disk.ReadAt(p, offset)
		})

		src := newSource(t.Context(), counting, disk.size)
		src.headerOnly = true
		if _, err := inspect(src); err != nil || bytesRead > 40<<10 {
			t.Errorf("%s: read %d bytes, %v", name, bytesRead, err)
		}
	}
}
