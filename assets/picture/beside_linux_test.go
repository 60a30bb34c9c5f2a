package picture

import (
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"slidepuzzle/assets/picture/internal/heif"
)

// These benchmarks are part of "make bench". They run the real program beside
// vipsthumbnail, and docs/performance.md explains each figure.

// cameraPhoto returns a built-in picture with grain, which costs a decoder what a camera's does.
func cameraPhoto(b *testing.B, width, height int) *image.RGBA {
	base, err := Load(b.Context(), "../pictures/harbour.jpg")
	if err != nil {
		b.Fatal(err)
	}
	img, random := Resize(base.Image, 2016, 1512), rand.New(rand.NewPCG(1, 2))
	for p := range slices.Chunk(img.Pix, 4) {
		grain := random.IntN(21) - 10
		for c := range 3 {
			p[c] = uint8(min(max(int(p[c])+grain, 0), 255))
		}
	}
	return Resize(img, width, height)
}

func phoneHEIC(b *testing.B, width, height int) string {
	layout := phoneFile{codec: codecHEVC, tileSide: 512, options: []string{"-q", "50"}, turn: []heif.Box{property("irot", "\x03")}}
	return saved(b, "photo.heic", layout.of(b, cameraPhoto(b, width, height)))
}

func phoneJPEG(b *testing.B) []byte {
	return encoded(b, func(w io.Writer) error {
		return jpeg.Encode(w, cameraPhoto(b, 4032, 3024), &jpeg.Options{Quality: 92})
	})
}

func buildProgram(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "slidepuzzle")
	build := exec.Command("go", "build", "-tags", "nodynamic", "-o", path, "../..")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if said, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, said)
	}
	return path
}

type cost struct{ seconds, cpuSeconds, peakMB float64 }

// measure runs a command under GNU time. A child's own peak would count the
// memory of this large process, which it shares until it has started.
func measure(b *testing.B, command ...string) cost {
	report := filepath.Join(b.TempDir(), "time")
	cmd, began := exec.Command("time", append([]string{"-o", report, "-f", "%M"}, command...)...), time.Now()
	if said, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v: %s", command[0], err, said)
	}
	c := cost{seconds: time.Since(began).Seconds(), cpuSeconds: (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()}
	text, _ := os.ReadFile(report)
	kilobytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil {
		b.Fatal(err)
	}
	c.peakMB = kilobytes / 1024
	return c
}

// compare runs commands in turn with vipsthumbnail, and reports their medians beside its.
func compare(b *testing.B, path string, rounds int, commands map[string]func() []string) {
	commands["vips"] = func() []string {
		return []string{"vipsthumbnail", path, "--size", "2048", "-o", filepath.Join(b.TempDir(), "out.jpg[Q=90]")}
	}
	seconds, peaks := map[string][]float64{}, map[string]float64{}
	for range rounds {
		for name, command := range commands {
			c := measure(b, command()...)
			seconds[name], peaks[name] = append(seconds[name], c.seconds), max(peaks[name], c.peakMB)
		}
	}
	median := func(name string) float64 { return slices.Sorted(slices.Values(seconds[name]))[rounds/2] }
	for name := range commands {
		b.ReportMetric(1000*median(name), name+"-ms")
		b.ReportMetric(peaks[name], name+"-peak-MB")
		if name != "vips" {
			b.ReportMetric(median(name)/median("vips"), name+"/vips")
		}
	}
}

// previewVariable names a file whose preview this test program is to open, and then exit.
const previewVariable = "SLIDEPUZZLE_TEST_PREVIEW"

// BenchmarkColdPreview is the fresh process that BenchmarkBesideVips times.
func BenchmarkColdPreview(b *testing.B) {
	if os.Getenv(previewVariable) == "" {
		b.Skip("BenchmarkBesideVips runs this")
	}
	if _, err := OpenPreview(b.Context(), os.Getenv(previewVariable)); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkBesideVips(b *testing.B) {
	program := buildProgram(b)
	importing := func(b *testing.B, path string) func() []string {
		return func() []string { return []string{program, "import", "--data-dir", b.TempDir(), path} }
	}
	b.Run("12MP-JPEG", func(b *testing.B) {
		path := saved(b, "photo.jpg", phoneJPEG(b))
		compare(b, path, 21, map[string]func() []string{"import": importing(b, path)})
	})
	b.Run("12MP-HEIC", func(b *testing.B) {
		path := phoneHEIC(b, 4032, 3024)
		b.Setenv(previewVariable, path)
		compare(b, path, 5, map[string]func() []string{"import": importing(b, path), "preview": func() []string {
			return []string{os.Args[0], "-test.run", "NONE", "-test.bench", "ColdPreview", "-test.benchtime", "1x"}
		}})
	})
	b.Run("48MP-HEIC", func(b *testing.B) {
		path := phoneHEIC(b, 8064, 6048)
		compare(b, path, 1, map[string]func() []string{"import": importing(b, path)})
	})
	b.Run("200-JPEGs", func(b *testing.B) {
		dir, file := b.TempDir(), phoneJPEG(b)
		steps := file[len("\xff\xd8\xff\xdb??\x00"):] // the first quantiser, whose change makes another picture
		for i := range 200 {
			steps[1], steps[2] = byte(1+i%15), byte(1+i/15)
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".jpg")), file, 0o600); err != nil {
				b.Fatal(err)
			}
		}
		c := measure(b, importing(b, dir)()...)
		b.ReportMetric(c.seconds, "s")
		b.ReportMetric(c.cpuSeconds/c.seconds, "cores-busy")
		b.ReportMetric(c.peakMB, "peak-MB")
	})
}
