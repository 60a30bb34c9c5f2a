package cli

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
)

func encodeJPEG(t *testing.T, img image.Image) string {
	t.Helper()
	var file strings.Builder
	must(t, jpeg.Encode(&file, img, nil))
	return file.String()
}

// jpegIn returns the file that a page holds.
func jpegIn(t *testing.T, page string) []byte {
	t.Helper()
	match := regexp.MustCompile(`image/jpeg;base64,([^)]+)`).FindStringSubmatch(page)
	if match == nil {
		t.Fatal("the page has no picture")
	}
	file, err := base64.StdEncoding.DecodeString(match[1])
	must(t, err)
	return file
}

func TestAGiftHoldsNothingOfItsFileButThePixels(t *testing.T) {
	const (
		startOfImage = "\xff\xd8"
		comment      = "\xff\xfe\x00\x08secret"
	)
	s := newShell(t)
	photo := encodeJPEG(t, image.NewGray(image.Rect(0, 0, 300, 300)))
	put(t, "secret.jpg", strings.Replace(photo, startOfImage, startOfImage+comment, 1))

	page := s.output("gift", "secret.jpg", "--size", "3", "--seed", "1", "-o", "-")
	embedded := jpegIn(t, page)
	_, err := jpeg.Decode(bytes.NewReader(embedded))
	must(t, err)

	if !strings.Contains(page, `"5 4 7/8 3 1/6 2 0"`) {
		t.Error("the page lacks the seed's deal")
	}
	if strings.Contains(page+string(embedded), "secret") {
		t.Error("the page gives its file away")
	}
	if _, err := os.Stat("data"); err == nil {
		t.Error("a gift made a data folder")
	}
}

func TestAGiftFollowsTheSendersSettings(t *testing.T) {
	for size, want := range map[string]string{"4x3": `data-cols="4"`, "10": `data-cols="3"`} {
		s := newShell(t)
		put(t, "data/settings.txt", "language = zh\npicture = numbers\nsize = "+size+"\n")

		page := s.output("gift", "-o", "-")
		if !strings.Contains(page, want) || !strings.Contains(page, "重新开始") {
			t.Errorf("after playing %s in Chinese, the page is not in it or lacks %s", size, want)
		}
	}
}

func TestAGiftsMistakesGetOneLineAndHarmNoFile(t *testing.T) {
	s := newShell(t)
	put(t, "old.html", "precious")
	long := strings.Repeat("a", 501)

	s.expectRefusal(exitUsage, "-o puzzle.html", "gift", "dog")
	s.expectRefusal(exitFailure, "add --force", "gift", "numbers", "-o", "old.html")
	s.expectRefusal(exitFailure, "each side must be 2 to 6", "gift", "--size", "7", "--force", "-o", "old.html")
	s.expectRefusal(exitFailure, "the limit is 500", "gift", "--message", long, "--force", "-o", "old.html")
	s.expectRefusal(exitFailure, "one of the pictures dog", "gift", "dgo", "--force", "-o", "old.html")
	s.expectRefusal(exitFailure, "old.html: ", "gift", "old.html", "--force", "-o", "old.html")
	s.expectRefusal(exitFailure, "cannot write gone/new.html", "gift", "numbers", "-o", "gone/new.html")
	if kept, _ := os.ReadFile("old.html"); string(kept) != "precious" {
		t.Errorf("the old file now holds %.40q", kept)
	}

	s.output("gift", "numbers", "--force", "-o", "old.html")
	if page, _ := os.ReadFile("old.html"); !bytes.Contains(page, []byte(`id="message"`)) {
		t.Error("--force did not replace the file")
	}
}

// importHalfRedPhoto adds "photo.jpg", grey on the left and red on the right, to the gallery.
func importHalfRedPhoto(s *shell) (storedPath, id string) {
	photo := image.NewRGBA(image.Rect(0, 0, 500, 300))
	red := image.NewUniform(color.RGBA{R: 255, A: 255})
	draw.Draw(photo, photo.Rect, image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
	draw.Draw(photo, image.Rect(320, 0, 500, 300), red, image.Point{}, draw.Src)
	put(s.t, "photo.jpg", encodeJPEG(s.t, photo))

	storedPath = strings.TrimSpace(s.output("import", "photo.jpg"))
	return storedPath, strings.TrimSuffix(filepath.Base(storedPath), filepath.Ext(storedPath))
}

func showsRed(t *testing.T, page string) bool {
	t.Helper()
	img, err := jpeg.Decode(bytes.NewReader(jpegIn(t, page)))
	must(t, err)

	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			red, green, _, _ := img.At(x, y).RGBA()
			if red > 2*green {
				return true
			}
		}
	}
	return false
}

func TestAGiftHoldsNothingThatWasCroppedOut(t *testing.T) {
	s := newShell(t)
	storedPath, id := importHalfRedPhoto(s)
	if !showsRed(t, s.output("gift", "photo.jpg", "--size", "5x3", "-o", "-")) {
		t.Fatal("the whole photo shows no red")
	}

	note := "data/pictures/" + id + ".txt"
	before, err := os.ReadFile(note)
	must(t, err)
	greySquare := picture.Frame{Rect: image.Rect(0, 0, 300, 300)}
	put(t, note, string(before)+"frame = "+greySquare.String()+"\n")

	for _, path := range []string{"photo.jpg", storedPath} {
		for _, size := range []string{"3", "5x3", "2x6"} {
			page := s.output("gift", path, "--size", size, "-o", "-")
			if showsRed(t, page) || !strings.Contains(page, "[picture "+id+"]") {
				t.Errorf("%s at %s shows what was cropped out, or is not named in the reply", path, size)
			}
		}
	}
}

func TestAPhotoIsSentOnlyWhenItIsNamed(t *testing.T) {
	s := newShell(t)
	_, photo := importHalfRedPhoto(s)

	for lastChosen, want := range map[string]string{photo: "dog", "balloons": "balloons"} {
		put(t, "data/settings.txt", "picture = "+lastChosen+"\n")
		if !strings.Contains(s.output("gift", "-o", "-"), "[picture "+want+"]") {
			t.Errorf("after playing %s, the gift is not of %s", lastChosen, want)
		}
	}
}
