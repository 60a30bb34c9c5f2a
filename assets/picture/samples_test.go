package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The samples are one test card saved in many ways. They are kept outside the project.
const samplesDir = "../../../shared/pictures"

// forEachSample runs a subtest for each sample that opens.
func forEachSample(t *testing.T, test func(t *testing.T, name string, data []byte)) {
	t.Helper()
	entries, err := os.ReadDir(samplesDir)
	if err != nil {
		t.Skipf("no samples: %v", err)
	}
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasPrefix(name, "want") && name != "jpeg-inside.tif" {
			t.Run(name, func(t *testing.T) { test(t, name, sample(t, name)) })
		}
	}
}

func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(samplesDir, name))
	if err != nil {
		t.Skipf("no sample: %v", err)
	}
	return data
}

func wantedCard(t *testing.T, sampleName string) *image.RGBA {
	t.Helper()
	name := "want.png"
	if sampleName == "grey.jpg" {
		name = "want-grey.png"
	}
	img, err := png.Decode(bytes.NewReader(sample(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	card := image.NewRGBA(img.Bounds())
	draw.Draw(card, card.Rect, img, image.Point{}, draw.Src)
	return card
}

func TestSamplesLookLikeTheCard(t *testing.T) {
	forEachSample(t, func(t *testing.T, name string, data []byte) {
		checkPatches(t, mustRead(t, data).Image, wantedCard(t, name), 10)
	})
}

func TestHalfOfEachSampleIsCutOff(t *testing.T) {
	forEachSample(t, func(t *testing.T, name string, data []byte) {
		keep := len(data) / 2
		if strings.HasPrefix(name, "animated") {
			keep = len(data) / 4 // the first frame is all that is needed
		}
		checkProblem(t, data[:keep], CutOff)
	})
}

func TestJPEGInsideTIFFIsUnsupported(t *testing.T) {
	checkProblem(t, sample(t, "jpeg-inside.tif"), Unsupported)
}
