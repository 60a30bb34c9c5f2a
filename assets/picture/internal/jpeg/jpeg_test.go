package jpeg

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/testenv"
)

// goSamples returns the files that Go tests its own decoder with: every
// subsampling, progressive scans, restarts, grey, RGB and CMYK.
func goSamples(t testing.TB) map[string][]byte {
	t.Helper()
	// A test that was built with -trimpath does not know where Go is. If this fails, there are no files.
	root, _ := exec.Command("go", "env", "GOROOT").Output()
	paths, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), "src/image/testdata/*.jpeg"))
	files := map[string][]byte{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := jpeg.Decode(bytes.NewReader(data)); err == nil && !strings.Contains(path, "truncated") {
			files[filepath.Base(path)] = data
		}
	}
	if len(files) == 0 {
		testenv.Missing(t, "Go's test data")
	}
	return files
}

// A channel measures one aspect of a colour, from 0 to 255.
type channel func(color.Color) uint8

func brightness(c color.Color) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }

func rgba(c color.Color) color.RGBA { return color.RGBAModel.Convert(c).(color.RGBA) }

var primaries = map[string]channel{
	"red":   func(c color.Color) uint8 { return rgba(c).R },
	"green": func(c color.Color) uint8 { return rgba(c).G },
	"blue":  func(c color.Color) uint8 { return rgba(c).B },
}

// meanError compares a channel of small with that of full, averaged over squares of shrink.
func meanError(small, full image.Image, shrink int, measure channel) float64 {
	level := func(img image.Image, x, y int) float64 { return float64(measure(img.At(x, y))) }
	size, total := full.Bounds().Size().Div(shrink), 0.0
	for y := range size.Y {
		for x := range size.X {
			difference := level(small, x, y)
			for i := range shrink * shrink {
				difference -= level(full, x*shrink+i%shrink, y*shrink+i/shrink) / float64(shrink*shrink)
			}
			total += max(difference, -difference)
		}
	}
	return total / float64(size.X*size.Y)
}

func TestDecodeAgreesWithGoAtEverySize(t *testing.T) {
	for name, data := range goSamples(t) {
		want, _ := jpeg.Decode(bytes.NewReader(data))
		// Between the ends, keeping coarse waves is sharper than averaging.
		for shrink, tolerance := range map[int]float64{1: 0.5, 2: 4, 4: 5, 8: 1.5} {
			// Subsampled channels shrink too, which blurs brightness unless it has its own.
			if model := want.ColorModel(); shrink > 1 && model != color.YCbCrModel && model != color.GrayModel {
				continue
			}
			got, err := Decode(bytes.NewReader(data), shrink)
			if err != nil {
				t.Fatalf("%s at 1/%d: %v", name, shrink, err)
			}
			size := want.Bounds().Size()
			if got.Bounds().Size() != image.Pt(ceilDiv(size.X, shrink), ceilDiv(size.Y, shrink)) {
				t.Fatalf("%s at 1/%d is %v", name, shrink, got.Bounds())
			}
			if e := meanError(got, want, shrink, brightness); e > tolerance {
				t.Errorf("%s at 1/%d is off by %.2f levels", name, shrink, e)
			}
		}
	}
}

func TestColoursAgreeWithGo(t *testing.T) {
	for name, data := range goSamples(t) {
		want, _ := jpeg.Decode(bytes.NewReader(data))
		got, err := Decode(bytes.NewReader(data), 1)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for colour, primary := range primaries {
			if e := meanError(got, want, 1, primary); e > 1 {
				t.Errorf("the %s of %s is off by %.2f levels", colour, name, e)
			}
		}
	}
}

func TestFlatColoursSurviveEncodingAndEveryShrink(t *testing.T) {
	const side = 64
	patches := []color.RGBA{
		{R: 200, G: 30, B: 40, A: 255},
		{R: 20, G: 180, B: 60, A: 255},
		{R: 30, G: 50, B: 220, A: 255},
		{R: 230, G: 210, B: 20, A: 255},
	}
	card := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side))
	for i, patch := range patches {
		place := image.Rect(0, 0, side, side).Add(image.Pt(i%2, i/2).Mul(side))
		draw.Draw(card, place, image.NewUniform(patch), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	if err := Encode(&file, card, 95); err != nil {
		t.Fatal(err)
	}
	for _, shrink := range []int{1, 2, 4, 8} {
		got, err := Decode(bytes.NewReader(file.Bytes()), shrink)
		if err != nil {
			t.Fatal(err)
		}
		for colour, primary := range primaries {
			if e := meanError(got, card, shrink, primary); e > 2 {
				t.Errorf("the %s at 1/%d is off by %.2f levels", colour, shrink, e)
			}
		}
	}
}

func TestOnlyMissingPixelsMakeAFileShort(t *testing.T) {
	for name, data := range goSamples(t) {
		if _, err := Decode(bytes.NewReader(data[:len(data)-2]), 1); err != nil {
			t.Errorf("%s without its end marker: %v", name, err)
		}
		for keep := 0; keep < len(data)-4; keep += 211 {
			if _, err := Decode(bytes.NewReader(data[:keep]), 1); !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Fatalf("%s cut at %d: %v", name, keep, err)
			}
		}
	}
}

func TestEncodeIsAsFaithfulAsGo(t *testing.T) {
	for _, size := range []image.Point{image.Pt(1, 1), image.Pt(33, 64), image.Pt(50, 65), image.Pt(47, 700)} {
		img := image.NewRGBA(image.Rectangle{Max: size})
		for i := range img.Pix {
			img.Pix[i] = uint8(i * i >> 7)
			if i%4 == 3 || i > len(img.Pix)/2 && i%300 > 20 { // opaque, and with long runs of zeros
				img.Pix[i] = 255
			}
		}
		var joined, whole bytes.Buffer
		if err := Encode(&joined, img, 90); err != nil {
			t.Fatal(err)
		}
		if err := jpeg.Encode(&whole, img, &jpeg.Options{Quality: 90}); err != nil {
			t.Fatal(err)
		}
		got, err := jpeg.Decode(&joined)
		want, _ := jpeg.Decode(&whole)
		if err != nil || got.Bounds() != want.Bounds() {
			t.Fatalf("%v does not decode: %v", size, err)
		}
		for name, primary := range primaries {
			ours := meanError(got, img, 1, primary)
			gos := meanError(want, img, 1, primary)
			if ours > gos*1.01+1 {
				t.Errorf("the %s of %v is off by %.2f levels, and in Go's file by %.2f", name, size, ours, gos)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range goSamples(f) {
		f.Add(data[:min(len(data), 4000)], uint8(len(data)%9))
	}
	f.Fuzz(func(t *testing.T, data []byte, maxShrink uint8) {
		size, err := ReadSize(bytes.NewReader(data))
		if err != nil || size.X*size.Y > 1<<18 {
			return
		}
		img, err := Decode(bytes.NewReader(data), int(maxShrink))
		if err != nil {
			return
		}
		corner := img.Bounds().Max
		if _, _, _, alpha := img.At(corner.X-1, corner.Y-1).RGBA(); alpha != 0xffff || corner.X > size.X {
			t.Errorf("a picture of %v came out as %v, with alpha %d", size, corner, alpha)
		}
	})
}

func TestAPanicInTheTransformerReachesTheReader(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
	}()
	l := newLayout(8)
	worker := startTransformer(&l)
	worker.add(&component{}, 1) // a row that does not exist
	worker.wait()
}
