package picture

import (
	"image"
	"testing"
	"time"
)

func describe(t *testing.T, name string, file []byte) Info {
	t.Helper()
	info, err := Describe(saved(t, name, file))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return info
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
	for name, file := range generatedFiles(t, photo(800, 600)) {
		disk := sourceOf(t, file)
		bytesRead := 0
		counting := readerFunc(func(p []byte, offset int64) (int, error) {
			bytesRead += len(p)
			return disk.ReadAt(p, offset)
		})

		src := newSource(t.Context(), counting, disk.size)
		src.listing = true
		if _, err := inspect(src); err != nil || bytesRead > 40<<10 {
			t.Errorf("%s: read %d bytes, %v", name, bytesRead, err)
		}
	}
}
