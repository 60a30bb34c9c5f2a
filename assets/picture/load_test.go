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

	"slidepuzzle/assets/picture/internal/ifd"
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
			p, err := Open(t.Context(), saved(t, "我的 照片.TXT", data))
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
	const smallJPEGRest = "\x01\x01\x11\x00\xff\xda\x00\x02"

	damaged := asPNG(t, photo(50, 50))
	copy(damaged[len(damaged)/4:], bytes.Repeat([]byte{0xff}, 100))
	tiledAndDeep := entries{ifd.Width: {9}, ifd.Height: {9}, ifd.BitsPerSample: {16}, ifd.TileWidth: {16}}

	for want, files := range map[Problem][]string{
		Empty: {""},
		NotAPicture: {
			"BMW cars are made in Munich, among other places.",
			`<?xml version="1.0"?><gpx/>`,
			"<!DOCTYPE html><svg></svg>",
		},
		PDF:     {"%PDF-1.7\n"},
		Video:   {"\x00\x00\x00\x14ftypisom\x00\x00\x02\x00mp41", "\x1a\x45\xdf\xa3\x01"},
		Damaged: {string(damaged)},
		Unsupported: {
			"\xff\xd8\xff\xc1\x00\x0b\x0c\x00\x10\x00\x10" + smallJPEGRest, // twelve bits
			string(tiffWith(nil, tiledAndDeep)),
			"8BPS\x00\x01",
			"<svg/>",
			"\ufeff<?xml version='1.0' encoding='UTF-8' standalone='no'?>\n<!-- Created with an editor -->\n<svg/>",
		},
		TooManyPixels: {
			pngHeaderOf(20_000, 20_000, 8),
			"GIF89a\xff\xff\xff\xff\x00\x00\x00",
			"\xff\xd8\xff\xc0\x00\x0b\x08\x4e\x20\x4e\x20" + smallJPEGRest,
		},
		TooMuchMemory: {pngHeaderOf(16_000, 15_000, 16)},
	} {
		for _, file := range files {
			checkProblem(t, []byte(file), want)
		}
	}
}

func pngHeaderOf(width, height int, depth byte) string {
	return pngSignature + string(pngChunk("IHDR", append(numbers(width, height), depth, pngRGB, 0, 0, 0)))
}

// readerFunc lets a function stand in for a disk.
type readerFunc func(p []byte, offset int64) (int, error)

func (f readerFunc) ReadAt(p []byte, offset int64) (int, error) { return f(p, offset) }

func TestTroubleWithTheFileItself(t *testing.T) {
	_, err := Open(t.Context(), filepath.Join(t.TempDir(), "gone.jpg"))
	checkError(t, err, Missing)
	_, err = Open(t.Context(), t.TempDir())
	checkError(t, err, Folder)

	_, err = run(newSource(t.Context(), bytes.NewReader(asPNG(t, card(2, 2))), MaxBytes+1), load)
	checkError(t, err, TooManyBytes)

	failing := readerFunc(func([]byte, int64) (int, error) { return 0, errors.New("bad sector") })
	_, err = run(newSource(t.Context(), failing, 100), load)
	checkError(t, err, Unreadable)

	panicking := readerFunc(func([]byte, int64) (int, error) { panic("out of range") })
	_, err = run(newSource(t.Context(), panicking, 100), load)
	checkError(t, err, Damaged)
}

func TestADiskThatFailsNearTheEndIsNotTakenForACutOffFile(t *testing.T) {
	for name, file := range generatedFiles(t, photo(400, 300)) {
		t.Run(name, func(t *testing.T) {
			readable := bytes.NewReader(file[:len(file)*95/100])
			failing := readerFunc(func(p []byte, offset int64) (int, error) {
				n, err := readable.ReadAt(p, offset)
				if err != nil {
					return n, errors.New("bad sector")
				}
				return n, nil
			})
			_, err := run(newSource(t.Context(), failing, int64(len(file))), load)
			checkError(t, err, Unreadable)
		})
	}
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
	if _, err := run(newSource(ctx, stuck, 100), load); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestTheSizeThatIsKept(t *testing.T) {
	for from, want := range map[image.Point]image.Point{
		image.Pt(4032, 3024):  image.Pt(2048, 1536),
		image.Pt(4000, 2000):  image.Pt(2048, 1024),
		image.Pt(16000, 2000): image.Pt(8192, 1024),
		image.Pt(1080, 20000): image.Pt(1024, 18963),
		image.Pt(5000, 250):   image.Pt(5000, 250),
		image.Pt(60000, 1500): image.Pt(20480, 512),
	} {
		_, got := wholePicture(image.Rectangle{Max: from})
		_, reopened := wholePicture(image.Rectangle{Max: got})
		if got != want || reopened != want {
			t.Errorf("%v becomes %v and then %v, want %v", from, got, reopened, want)
		}
	}
}

func TestEveryFormatIsReducedToItsLastPixel(t *testing.T) {
	for from, want := range map[image.Point]image.Point{
		image.Pt(30000, 3): image.Pt(20480, 2),
		image.Pt(1, 30000): image.Pt(1, 20480),
		image.Pt(1, 1):     image.Pt(1, 1),
	} {
		for name, data := range generatedFiles(t, filled(from.X, from.Y, grey(255))) {
			img := mustRead(t, data).Image
			last := img.RGBAAt(want.X-1, want.Y-1)
			if img.Rect != (image.Rectangle{Max: want}) || last != grey(255) {
				t.Errorf("a white %s of %v became %v, ending in %v", name, from, img.Rect, last)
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

func TestAQuickThumbnailIsTheUprightCentre(t *testing.T) {
	wide := card(4, 2)
	file := withSegment(asJPEG(t, Resize(wide, 2400, 1200)), 0xe1, exifLabel, exifBlock(6))
	got, err := QuickThumbnail(t.Context(), saved(t, "photo.jpg", file), 2*patchSide)
	if err != nil {
		t.Fatal(err)
	}
	checkPatches(t, got, Frame{Turns: 1, Rect: image.Rect(0, 60, 120, 180)}.Cut(wide), 4)
}

func TestHasPictureName(t *testing.T) {
	for name, want := range map[string]bool{
		"a b.JPG": true, "照片.heic": true, "a.CR3": true, "a.jxl": true,
		"a.png.txt": false, "png": false, "": false,
	} {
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
