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

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/heif"
)

// These benchmarks are part of "make bench". They run the real program beside
// vipsthumbnail, and docs/developer/pictures.md explains each figure.

var (
	twelveMegapixels     = image.Pt(4032, 3024)
	fortyEightMegapixels = image.Pt(8064, 6048)
)

// cameraPhoto returns a built-in picture with grain, which costs a decoder what a camera's does.
func cameraPhoto(b *testing.B, size image.Point) *image.RGBA {
	const strongestGrain = 10

	base, err := Open(b.Context(), "../pictures/harbour.jpg")
	if err != nil {
		b.Fatal(err)
	}
	img := Resize(base.Image, 2016, 1512)
	random := rand.New(rand.NewPCG(1, 2))
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		grain := random.IntN(2*strongestGrain+1) - strongestGrain
		for channel := range colourChannels {
			pixel[channel] = uint8(min(max(int(pixel[channel])+grain, 0), 255))
		}
	}
	return Resize(img, size.X, size.Y)
}

func phoneHEIC(b *testing.B, size image.Point) string {
	layout := phoneLayout{
		brand:    brandHEIC,
		tileSide: 512,
		options:  []string{"-q", "50"},
		turn:     []heif.Box{property("irot", "\x03")},
	}
	return saved(b, "photo.heic", layout.encode(b, cameraPhoto(b, size)))
}

func phoneJPEG(b *testing.B, size image.Point) []byte {
	return encoded(b, func(w io.Writer) error {
		return jpeg.Encode(w, cameraPhoto(b, size), &jpeg.Options{Quality: 92})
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

// A contender makes a fresh command each time that it is to be measured.
type contender func() *exec.Cmd

// importing returns the contender that imports a path into an empty data folder, with some decoders.
func importing(b *testing.B, program, path, decoders string) contender {
	return func() *exec.Cmd {
		cmd := exec.Command(program, "import", "--data-dir", b.TempDir(), path)
		cmd.Env = append(os.Environ(), codec.DecodersVariable+"="+decoders)
		return cmd
	}
}

func secondsFor(b *testing.B, cmd *exec.Cmd) float64 {
	began := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v", cmd, err)
	}
	return time.Since(began).Seconds()
}

// peakMB runs a command, and returns the most memory that it and its children held at once.
func peakMB(b *testing.B, cmd *exec.Cmd) float64 {
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()

	peak := 0.0
	for {
		select {
		case err := <-done:
			if err != nil {
				b.Fatalf("%s: %v", cmd, err)
			}
			return peak
		case <-time.After(5 * time.Millisecond):
			peak = max(peak, residentMB(strconv.Itoa(cmd.Process.Pid)))
		}
	}
}

// residentMB adds up the resident sets of a process and its children. One that has ended counts nothing.
func residentMB(pid string) float64 {
	var pages, residentPages int
	statm, _ := os.ReadFile("/proc/" + pid + "/statm")
	_, _ = fmt.Sscan(string(statm), &pages, &residentPages)
	total := float64(residentPages*os.Getpagesize()) / (1 << 20)

	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			total += residentMB(child)
		}
	}
	return total
}

// compare runs the contenders in turn with vipsthumbnail, and reports their medians beside its.
func compare(b *testing.B, path string, rounds int, contenders map[string]contender) {
	const vips = "vips"
	contenders[vips] = func() *exec.Cmd {
		return exec.Command("vipsthumbnail", path, "--size", "2048", "-o", filepath.Join(b.TempDir(), "out.jpg[Q=90]"))
	}

	seconds := map[string][]float64{}
	for range rounds {
		for name, command := range contenders {
			seconds[name] = append(seconds[name], secondsFor(b, command()))
		}
	}
	medianOf := func(name string) float64 {
		return slices.Sorted(slices.Values(seconds[name]))[rounds/2]
	}

	for name, command := range contenders {
		b.ReportMetric(1000*medianOf(name), name+"-ms")
		b.ReportMetric(peakMB(b, command()), name+"-peak-MB")
		if name != vips {
			b.ReportMetric(medianOf(name)/medianOf(vips), name+"/vips")
		}
	}
}

func BenchmarkBesideVips(b *testing.B) {
	program := buildProgram(b)

	compareJPEG := func(b *testing.B, size image.Point, rounds int) {
		path := saved(b, "photo.jpg", phoneJPEG(b, size))
		compare(b, path, rounds, map[string]contender{"import": importing(b, program, path, "")})
	}
	compareHEIC := func(b *testing.B, size image.Point, rounds int) {
		path := phoneHEIC(b, size)
		compare(b, path, rounds, map[string]contender{
			codec.SystemOnly:  importing(b, program, path, codec.SystemOnly),
			codec.BuiltInOnly: importing(b, program, path, codec.BuiltInOnly),
		})
	}

	b.Run("12MP-JPEG", func(b *testing.B) { compareJPEG(b, twelveMegapixels, 21) })
	b.Run("48MP-JPEG", func(b *testing.B) { compareJPEG(b, fortyEightMegapixels, 5) })
	b.Run("12MP-HEIC", func(b *testing.B) { compareHEIC(b, twelveMegapixels, 5) })
	b.Run("48MP-HEIC", func(b *testing.B) { compareHEIC(b, fortyEightMegapixels, 1) })

	b.Run("200-JPEGs", func(b *testing.B) {
		cmd := importing(b, program, folderOfJPEGs(b, 200), "")()
		seconds := secondsFor(b, cmd)
		busy := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		b.ReportMetric(seconds, "s")
		b.ReportMetric(busy.Seconds()/seconds, "cores-busy")
	})
}

// folderOfJPEGs makes each file another picture by changing two steps of its first quantiser.
func folderOfJPEGs(b *testing.B, count int) string {
	const firstStepAt, stepValues = len("\xff\xd8\xff\xdb??\x00"), 15

	folder := b.TempDir()
	file := phoneJPEG(b, twelveMegapixels)
	for i := range count {
		file[firstStepAt+1] = byte(1 + i%stepValues)
		file[firstStepAt+2] = byte(1 + i/stepValues)
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".jpg")), file, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return folder
}
