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

func phoneJPEG(b *testing.B, width, height int) []byte {
	return encoded(b, func(w io.Writer) error {
		return jpeg.Encode(w, cameraPhoto(b, width, height), &jpeg.Options{Quality: 92})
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

// timed runs a command, and returns its seconds on the clock and on the processor.
func timed(b *testing.B, command []string) (seconds, cpuSeconds float64) {
	cmd, began := exec.Command(command[0], command[1:]...), time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v", command[0], err)
	}
	return time.Since(began).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}

// peakMB runs a command, and returns the most memory that it and its children held at once.
func peakMB(b *testing.B, command []string) (peak float64) {
	cmd, done := exec.Command(command[0], command[1:]...), make(chan error)
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case err := <-done:
			if err != nil {
				b.Fatalf("%s: %v", command[0], err)
			}
			return peak
		case <-time.After(5 * time.Millisecond):
			peak = max(peak, residentMB(strconv.Itoa(cmd.Process.Pid)))
		}
	}
}

// residentMB adds up the resident sets of a process and its children. One that has ended counts nothing.
func residentMB(pid string) (total float64) {
	var size, resident int
	statm, _ := os.ReadFile("/proc/" + pid + "/statm")
	_, _ = fmt.Sscan(string(statm), &size, &resident)
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			total += residentMB(child)
		}
	}
	return total + float64(resident*os.Getpagesize())/(1<<20)
}

// compare runs commands in turn with vipsthumbnail, and reports their medians beside its.
func compare(b *testing.B, path string, rounds int, commands map[string]func() []string) {
	commands["vips"] = func() []string {
		return []string{"vipsthumbnail", path, "--size", "2048", "-o", filepath.Join(b.TempDir(), "out.jpg[Q=90]")}
	}
	seconds := map[string][]float64{}
	for range rounds {
		for name, command := range commands {
			took, _ := timed(b, command())
			seconds[name] = append(seconds[name], took)
		}
	}
	median := func(name string) float64 { return slices.Sorted(slices.Values(seconds[name]))[rounds/2] }
	for name, command := range commands {
		b.ReportMetric(1000*median(name), name+"-ms")
		b.ReportMetric(peakMB(b, command()), name+"-peak-MB")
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
		path := saved(b, "photo.jpg", phoneJPEG(b, 4032, 3024))
		compare(b, path, 21, map[string]func() []string{"import": importing(b, path)})
	})
	b.Run("48MP-JPEG", func(b *testing.B) {
		path := saved(b, "photo.jpg", phoneJPEG(b, 8064, 6048))
		compare(b, path, 5, map[string]func() []string{"import": importing(b, path)})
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
		dir, file := b.TempDir(), phoneJPEG(b, 4032, 3024)
		steps := file[len("\xff\xd8\xff\xdb??\x00"):] // the first quantiser, whose change makes another picture
		for i := range 200 {
			steps[1], steps[2] = byte(1+i%15), byte(1+i/15)
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".jpg")), file, 0o600); err != nil {
				b.Fatal(err)
			}
		}
		seconds, cpuSeconds := timed(b, importing(b, dir)())
		b.ReportMetric(seconds, "s")
		b.ReportMetric(cpuSeconds/seconds, "cores-busy")
	})
}
