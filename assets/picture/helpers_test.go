package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/ifd"
	"slidepuzzle/game/testenv"
)

// patchSide is the side of each square of colour on a test card.
const patchSide = 60

func TestMain(m *testing.M) {
	UseChildProcesses()
	m.Run()
}

// bothWays runs a test with only the system's decoders, and then with only the built-in ones.
func bothWays(t *testing.T, test func(t *testing.T)) {
	t.Run(codec.SystemOnly, func(t *testing.T) {
		useSystemDecoders(t)
		test(t)
	})
	t.Run(codec.BuiltInOnly, func(t *testing.T) {
		if !codec.HasBuiltInHEVC {
			t.Skip("this build has no HEIC decoder")
		}
		t.Setenv(codec.DecodersVariable, codec.BuiltInOnly)
		test(t)
	})
}

// useSystemDecoders takes libheif's own tool as the sign that libheif is installed.
func useSystemDecoders(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "linux" {
		testenv.Need(t, "heif-enc")
		t.Setenv(codec.DecodersVariable, codec.SystemOnly)
	}
}

func mustRead(t testing.TB, data []byte) Picture {
	t.Helper()
	p, err := Decode(t.Context(), data)
	if err != nil {
		t.Fatalf("%v (%v)", err, errors.Unwrap(err))
	}
	return p
}

func checkProblem(t *testing.T, data []byte, want Problem) {
	t.Helper()
	_, err := Decode(t.Context(), data)
	checkError(t, err, want)
}

func checkError(t *testing.T, err error, want Problem) {
	t.Helper()
	if got, ok := errors.AsType[*Error](err); !ok || got.Problem != want {
		t.Errorf("got %v (%v), want %q", err, errors.Unwrap(err), want)
	}
}

// checkPatches compares two test cards at the centre of each patch.
func checkPatches(t *testing.T, got, want *image.RGBA, tolerance int) {
	t.Helper()
	if got.Rect != want.Rect {
		t.Fatalf("bounds are %v, want %v", got.Rect, want.Rect)
	}
	for y := patchSide / 2; y < want.Rect.Dy(); y += patchSide {
		for x := patchSide / 2; x < want.Rect.Dx(); x += patchSide {
			if difference(got.Pix[got.PixOffset(x, y):], want.Pix[want.PixOffset(x, y):]) > tolerance {
				t.Errorf("pixel %d,%d is %v, want %v", x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
			}
		}
	}
	if !got.Opaque() {
		t.Error("the picture is not opaque")
	}
}

// paint returns a picture whose pixels come from a function.
func paint(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, at(x, y))
		}
	}
	return img
}

func opaque(red, green, blue int) color.RGBA {
	return color.RGBA{R: uint8(red), G: uint8(green), B: uint8(blue), A: 255}
}

func grey(level int) color.RGBA {
	return opaque(level, level, level)
}

func filled(width, height int, c color.RGBA) *image.RGBA {
	return paint(width, height, func(int, int) color.RGBA { return c })
}

// card returns patches of different colours, so that any turn or mirroring shows.
func card(cols, rows int) *image.RGBA {
	return paint(cols*patchSide, rows*patchSide, func(x, y int) color.RGBA {
		col, row := x/patchSide, y/patchSide
		return opaque(20+70*col, 30+90*row, 40+160*((col+row)%2))
	})
}

// photo returns smooth shading with a little seeded grain.
func photo(width, height int) *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2))
	return paint(width, height, func(x, y int) color.RGBA {
		grain := random.IntN(7)
		return opaque(240*x/width+grain, 240*y/height+grain, 120+grain)
	})
}

func asPNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	return encoded(t, func(w io.Writer) error { return png.Encode(w, img) })
}

func asJPEG(t testing.TB, img image.Image) []byte {
	t.Helper()
	return encoded(t, func(w io.Writer) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 92}) })
}

func encoded(t testing.TB, encode func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func saved(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// runTool runs a program in which the argument OUT names a new file, and returns that file.
func runTool(t testing.TB, outputName, program string, arguments ...string) []byte {
	t.Helper()
	testenv.Need(t, program)
	output := filepath.Join(t.TempDir(), outputName)
	arguments[slices.Index(arguments, "OUT")] = output
	if said, err := exec.Command(program, arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", program, err, said)
	}

	data, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// withTags has ExifTool add metadata to a file. Each tag is written as "-Name=value".
func withTags(t testing.TB, name string, file []byte, tags ...string) []byte {
	t.Helper()
	testenv.OnlyInFull(t) // it is slow to start
	return runTool(t, name, "exiftool", append(tags, "-o", "OUT", saved(t, name, file))...)
}

// entries is a directory of a TIFF file.
type entries = map[ifd.Tag][]int64

// bigEndian writes headers and directories in that byte order.
var bigEndian = ifd.First(strings.NewReader(""))

// tiffWith returns a TIFF file whose data starts right after its header, and is followed by its directory.
func tiffWith(data []byte, directory entries) []byte {
	directoryAt := int64(ifd.HeaderLength + len(data))
	return slices.Concat(bigEndian.Header(directoryAt), data, bigEndian.Marshal(directoryAt, directory))
}

// exifBlock returns an EXIF block that holds only an orientation.
func exifBlock(code int) []byte {
	return tiffWith(nil, entries{ifd.Orientation: {int64(code)}})
}

// numbers returns four big-endian bytes for each value.
func numbers(values ...int) []byte {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(value))
	}
	return data
}

// withSegment adds a segment to the start of a JPEG file.
func withSegment(file []byte, marker byte, label string, data []byte) []byte {
	head := binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(2+len(label)+len(data)))
	return slices.Concat(file[:2], head, []byte(label), data, file[2:])
}

// withChunk adds a chunk, with a wrong checksum, just before the end of a PNG file.
func withChunk(file []byte, kind string, data []byte) []byte {
	end := len(file) - 12
	length := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return slices.Concat(file[:end], length, []byte(kind), data, []byte("????"), file[end:])
}

// lettered returns a tiny picture whose grey levels are letters, given as rows such as "abc/def".
func lettered(rows string) *image.RGBA {
	lines := strings.Split(rows, "/")
	return paint(len(lines[0]), len(lines), func(x, y int) color.RGBA { return grey(int(lines[y][x])) })
}

// letters is the inverse of lettered.
func letters(img *image.RGBA) string {
	rows := make([]string, img.Rect.Dy())
	for y := range rows {
		for x := range img.Rect.Dx() {
			rows[y] += string(rune(img.RGBAAt(x, y).R))
		}
	}
	return strings.Join(rows, "/")
}

func sourceOf(t testing.TB, data []byte) *source {
	return newSource(t.Context(), bytes.NewReader(data), int64(len(data)))
}
