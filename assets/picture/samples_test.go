package picture

import (
	"bytes"
	"errors"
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
		if name := entry.Name(); !strings.HasPrefix(name, "want") {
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

func TestPhoneSamples(t *testing.T) {
	want := mustRead(t, sample(t, "../phone-pictures/want.png")).Image
	for name, partial := range map[string]bool{
		"camera-raw.nef": false, "corner.heic": false, "limited-range.heic": false, "jfif-and-adobe.jpg": false,
		"os2.bmp": false, "scanner-jpeg.tif": false, "webcam-no-huffman-tables.jpg": false,
		"download-stopped-at-the-end.jpg": true, "panorama-last-rows-missing.jpg": true,
	} {
		t.Run(name, func(t *testing.T) {
			got := mustRead(t, sample(t, "../phone-pictures/"+name))
			if lost := want.Rect.Dy() - got.Image.Rect.Dy(); got.Partial != partial || lost > 32 || (lost > 0) != partial {
				t.Errorf("partial is %v, with %d rows lost", got.Partial, lost)
			}
			checkPatches(t, got.Image, Frame{Rect: got.Image.Rect}.Cut(want), 10)
			for x := range 40 {
				if difference(got.Image.Pix[4*x:], want.Pix[4*x:]) > 10 {
					t.Fatalf("the first row has a speck at %d", x)
				}
			}
		})
	}
	checkProblem(t, sample(t, "../phone-pictures/planar.tif"), Unsupported)
}

func TestHugeSamplesAreRefusedFromTheirHeaders(t *testing.T) {
	for _, name := range []string{"240.heic", "48.avif"} {
		checkProblem(t, sample(t, "../large/"+name), TooMuchMemory)
	}
	for _, name := range []string{"240.heic", "240.avif", "48.avif"} {
		if _, err := QuickThumbnail(t.Context(), filepath.Join(samplesDir, "../large", name), 100); !errors.Is(err, ErrSlow) {
			t.Errorf("a thumbnail of %s: %v", name, err)
		}
	}
}
