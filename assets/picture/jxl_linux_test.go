package picture

import (
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/game/testenv"
)

func asJXL(t *testing.T, name string, original []byte, options ...string) []byte {
	t.Helper()
	return runTool(t, "out.jxl", "cjxl", append(options, saved(t, name, original), "OUT")...)
}

func TestJPEGXLOpensWithTheSystemsDecoder(t *testing.T) {
	want := card(4, 3)
	checkPatches(t, mustRead(t, asJXL(t, "a.png", asPNG(t, want))).Image, want, 4)

	file := asJXL(t, "a.png", asPNG(t, want), "-d", "0")
	checkPatches(t, mustRead(t, file).Image, want, 0)
	checkProblem(t, file[:len(file)/2], CutOff)

	t.Setenv(codec.DecodersVariable, codec.BuiltInOnly)
	checkProblem(t, file, NoJPEGXL)
}

func TestAJPEGXLKeepsItsOrientationAndDate(t *testing.T) {
	original := withTags(t, "a.jpg", asJPEG(t, card(4, 3)), "-Orientation#=6", "-DateTimeOriginal=2019:07:14 10:00:00")
	got := mustRead(t, asJXL(t, "a.jpg", original))
	checkPatches(t, got.Image, Turn(card(4, 3), 1), 4)
	if day := got.Taken.Format(time.DateOnly); day != "2019-07-14" {
		t.Errorf("it was taken on %s", day)
	}
}

func TestAJPEGXLsColoursAreFollowed(t *testing.T) {
	testenv.OnlyInFull(t)
	const ppmHeader = "P6 180 120 65535\n"

	// The encoder takes its word for the colour space only if the file has none.
	ppm := []byte(ppmHeader)
	pixels := deepGreys[transferPQ].Pix
	for at := 0; at < len(pixels); at += 8 {
		ppm = append(ppm, pixels[at:at+6]...)
	}
	hdr := asJXL(t, "a.ppm", ppm, "-x", "color_space=RGB_D65_202_Rel_PeQ")
	checkPatches(t, mustRead(t, hdr).Image, deepGreysInSRGB, 4)

	path := filepath.Join(samplesFolder, "pictures", "adobe-rgb.png")
	for _, distance := range []string{"0", "1"} {
		file := asJXL(t, "a.png", readSample(t, path), "-d", distance)
		checkPatches(t, mustRead(t, file).Image, cardFor(t, path), 10)
	}
}
