package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

// generatedFiles returns img in each format that Go can write.
func generatedFiles(t testing.TB, img *image.RGBA) map[string][]byte {
	return map[string][]byte{
		"jpeg": asJPEG(t, img),
		"png":  asPNG(t, img),
		"gif":  encoded(t, func(w io.Writer) error { return gif.Encode(w, img, nil) }),
		"bmp":  encoded(t, func(w io.Writer) error { return bmp.Encode(w, img) }),
		"tiff": encoded(t, func(w io.Writer) error { return tiff.Encode(w, img, nil) }),
	}
}

func TestFormatsAreKnownByContent(t *testing.T) {
	want := paint(120, 60, func(x, _ int) color.RGBA { return grey(255 * (x / patchSide)) })
	for name, data := range generatedFiles(t, want) {
		t.Run(name, func(t *testing.T) {
			p, err := Load(t.Context(), saved(t, "我的 照片.TXT", data))
			if err != nil {
				t.Fatal(err)
			}
			checkPatches(t, p.Image, want, 2)
		})
	}
}

func TestCutOffFiles(t *testing.T) {
	for name, data := range generatedFiles(t, photo(200, 150)) {
		t.Run(name, func(t *testing.T) {
			for _, keep := range []int{20, len(data) / 10, len(data) / 2, len(data) * 7 / 10} {
				checkProblem(t, data[:keep], CutOff)
			}
		})
	}
}

func TestRefusalsSayWhatTheFileIs(t *testing.T) {
	damaged := asPNG(t, photo(50, 50))
	damaged[len(damaged)/2] ^= 0xff
	for name, test := range map[string]struct {
		data string
		want Problem
	}{
		"empty":    {"", Empty},
		"text":     {"BMW cars are made in Munich, among other places.", NotAPicture},
		"pdf":      {"%PDF-1.7\n", PDF},
		"mp4":      {"\x00\x00\x00\x14ftypisom\x00\x00\x02\x00mp41", Video},
		"webm":     {"\x1a\x45\xdf\xa3\x01", Video},
		"jpeg xl":  {"\xff\x0a\x00\x00", Unsupported},
		"12 bits":  {"\xff\xd8\xff\xc1\x00\x0b\x0c\x00\x10\x00\x10\x01\x01\x11\x00", Unsupported},
		"damaged":  {string(damaged), Damaged},
		"huge png": {pngSignature + "\x00\x00\x00\x0dIHDR\x00\x00\x4e\x20\x00\x00\x4e\x20\x08\x02\x00\x00\x00", TooManyPixels},
		"huge gif": {"GIF89a\xff\xff\xff\xff\x00\x00\x00", TooManyPixels},
		"huge jpg": {"\xff\xd8\xff\xc0\x00\x0b\x08\x4e\x20\x4e\x20\x01\x01\x11\x00\xff\xda\x00\x02", TooManyPixels},
	} {
		t.Run(name, func(t *testing.T) { checkProblem(t, []byte(test.data), test.want) })
	}
}

// readerFunc lets a function stand in for a disk.
type readerFunc func(p []byte, offset int64) (int, error)

func (f readerFunc) ReadAt(p []byte, offset int64) (int, error) { return f(p, offset) }

func TestTroubleWithTheFileItself(t *testing.T) {
	_, err := Load(t.Context(), filepath.Join(t.TempDir(), "gone.jpg"))
	checkError(t, err, Missing)
	_, err = Load(t.Context(), t.TempDir())
	checkError(t, err, Folder)
	_, err = read(t.Context(), bytes.NewReader(asPNG(t, card(2, 2))), MaxBytes+1)
	checkError(t, err, TooManyBytes)
	_, err = read(t.Context(), readerFunc(func([]byte, int64) (int, error) { return 0, errors.New("bad sector") }), 100)
	checkError(t, err, Unreadable)
	_, err = read(t.Context(), readerFunc(func([]byte, int64) (int, error) { panic("out of range") }), 100)
	checkError(t, err, Damaged)
}

func TestMessagesNameTheLimits(t *testing.T) {
	for problem, want := range map[Problem]string{TooManyPixels: "250 megapixels", TooManyBytes: "512 MB"} {
		if got := (&Error{Problem: problem}).Error(); !strings.Contains(got, want) {
			t.Errorf("%q does not mention %s", got, want)
		}
	}
}

func TestCancellingDoesNotWaitForTheDecoder(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stuck := readerFunc(func([]byte, int64) (int, error) {
		cancel()
		<-t.Context().Done()
		return 0, io.EOF
	})
	if _, err := read(ctx, stuck, 100); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestLargePicturesAreReducedAndSmallOnesKept(t *testing.T) {
	for from, want := range map[image.Point]image.Point{
		{5000, 250}: {2048, 102}, {30, 3000}: {20, 2048}, {9000, 1}: {2048, 1}, {1, 1}: {1, 1}, {2048, 9}: {2048, 9},
	} {
		for name, data := range generatedFiles(t, filled(from.X, from.Y, grey(255))) {
			img := mustRead(t, data).Image
			if img.Rect != (image.Rectangle{Max: want}) || img.RGBAAt(want.X-1, want.Y-1) != grey(255) {
				t.Errorf("a white %s of %v became %v, ending in %v", name, from, img.Rect, img.RGBAAt(want.X-1, want.Y-1))
			}
		}
	}
}

func TestIDFollowsThePixels(t *testing.T) {
	file := asJPEG(t, card(4, 3))
	id := mustRead(t, file).ID
	if !regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString(id) {
		t.Errorf("ID %q is not 16 hex digits", id)
	}
	if got := mustRead(t, withSegment(file, 0xfe, "a caption", nil)).ID; got != id {
		t.Errorf("a caption changed the ID from %s to %s", id, got)
	}
	if mustRead(t, asPNG(t, filled(2, 3, paper))).ID == mustRead(t, asPNG(t, filled(3, 2, paper))).ID {
		t.Error("pictures of different shapes share an ID")
	}
}

func TestTransparencyLiesOnABackdropThatShowsThePicture(t *testing.T) {
	for ink, backdrop := range map[color.RGBA]color.RGBA{grey(0): paper, grey(255): slate} {
		logo := image.NewRGBA(image.Rect(0, 0, 2, 1))
		logo.SetRGBA(0, 0, ink)
		img := mustRead(t, asPNG(t, logo)).Image
		if img.RGBAAt(0, 0) != ink || img.RGBAAt(1, 0) != backdrop {
			t.Errorf("got %v, want %v on %v", img.Pix, ink, backdrop)
		}
	}
}

func TestLoadThumbnailIsTheUprightCentre(t *testing.T) {
	wide := card(4, 2)
	file := withSegment(asJPEG(t, Resize(wide, 2400, 1200)), 0xe1, exifLabel, exifBlock(6))
	got, err := LoadThumbnail(t.Context(), saved(t, "photo.jpg", file), 2*patchSide)
	if err != nil {
		t.Fatal(err)
	}
	checkPatches(t, got, Frame{Turns: 1, Rect: image.Rect(0, 60, 120, 180)}.Cut(wide), 4)
}

func TestHasPictureName(t *testing.T) {
	for name, want := range map[string]bool{"a b.JPG": true, "照片.heic": true, "a.png.txt": false, "png": false, "": false} {
		if HasPictureName(name) != want {
			t.Errorf("HasPictureName(%q) is not %v", name, want)
		}
	}
	for _, extension := range Extensions() {
		if !HasPictureName("a." + extension) {
			t.Errorf("%q is listed but not recognised", extension)
		}
	}
}
