package jpeg

import (
	"bytes"
	"errors"
	"go/build"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// goSamples returns the files that Go tests its own decoder with: every
// subsampling, progressive scans, restarts, grey, RGB and CMYK.
func goSamples(t testing.TB) map[string][]byte {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(build.Default.GOROOT, "src/image/testdata/*.jpeg"))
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
	if len(files) == 0 && os.Getenv("SLIDEPUZZLE_FULL_TEST") != "" {
		t.Fatal("Go's test data is not installed")
	} else if len(files) == 0 {
		t.Skip("Go's test data is not installed")
	}
	return files
}

// meanError compares the brightness of small with full, averaged over squares of shrink.
func meanError(small, full image.Image, shrink int) float64 {
	level := func(img image.Image, x, y int) float64 {
		return float64(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y)
	}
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
			if size := want.Bounds().Size(); got.Bounds().Size() != image.Pt(ceilDiv(size.X, shrink), ceilDiv(size.Y, shrink)) {
				t.Fatalf("%s at 1/%d is %v", name, shrink, got.Bounds())
			}
			if e := meanError(got, want, shrink); e > tolerance {
				t.Errorf("%s at 1/%d is off by %.2f levels", name, shrink, e)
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

func TestJoinedStripsEqualOnePass(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {33, 64}, {50, 65}, {47, 700}} {
		img := image.NewRGBA(image.Rectangle{Max: size})
		for i := range img.Pix {
			img.Pix[i] = uint8(i * i >> 7)
		}
		var joined, whole bytes.Buffer
		if err := errors.Join(Encode(&joined, img, 90), jpeg.Encode(&whole, img, &jpeg.Options{Quality: 90})); err != nil {
			t.Fatal(err)
		}
		got, err := jpeg.Decode(&joined)
		want, _ := jpeg.Decode(&whole)
		if err != nil || got.Bounds() != want.Bounds() || meanError(got, want, 1) != 0 {
			t.Errorf("the strips of %v decode differently: %v", size, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range goSamples(f) {
		f.Add(data[:min(len(data), 4000)], uint8(len(data)%9))
	}
	f.Fuzz(func(t *testing.T, data []byte, maxShrink uint8) {
		header, err := ReadHeader(bytes.NewReader(data))
		if err != nil || header.Size.X*header.Size.Y > 1<<18 {
			return
		}
		img, err := Decode(bytes.NewReader(data), int(maxShrink))
		if err != nil {
			return
		}
		corner := img.Bounds().Max
		if _, _, _, alpha := img.At(corner.X-1, corner.Y-1).RGBA(); alpha != 0xffff || corner.X > header.Size.X {
			t.Errorf("a picture of %v came out as %v, with alpha %d", header.Size, corner, alpha)
		}
	})
}
