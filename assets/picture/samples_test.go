package picture

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/game/testenv"
)

// The samples are one test card saved in many ways. They are kept outside the project.
const samplesFolder = "../../../shared"

var sampleFolders = []string{"pictures", "phone-pictures", "odd-pictures"}

// otherCards names the card of each sample that is not to look like the want.png beside it.
var otherCards = map[string]string{
	"grey.jpg":       "want-grey.png",
	"sticker.heic":   "sticker-as.png",
	"sticker-as.png": "sticker-as.png",
}

var partialSamples = []string{
	"download-stopped-at-the-end.jpg", "panorama-last-rows-missing.jpg", "three-bytes-lost.jpg",
}

// samplesIn returns the paths of the samples in some folders.
func samplesIn(t *testing.T, folders ...string) []string {
	t.Helper()
	var paths []string
	for _, folder := range folders {
		files, err := os.ReadDir(filepath.Join(samplesFolder, folder))
		if err != nil {
			t.Skipf("no samples: %v", err)
		}
		for _, file := range files {
			if !strings.HasPrefix(file.Name(), "want") {
				paths = append(paths, filepath.Join(samplesFolder, folder, file.Name()))
			}
		}
	}
	return paths
}

func readSample(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Skipf("no sample: %v", err)
	}
	return data
}

func cardFor(t *testing.T, path string) *image.RGBA {
	t.Helper()
	name, isOther := otherCards[filepath.Base(path)]
	if !isOther {
		name = "want.png"
	}
	return mustRead(t, readSample(t, filepath.Join(filepath.Dir(path), name))).Image
}

func checkSample(t *testing.T, path string) Picture {
	t.Helper()
	const tolerance, mostRowsLost, speckLength = 10, 32, 40

	got := mustRead(t, readSample(t, path))
	want := cardFor(t, path)
	isPartial := slices.Contains(partialSamples, filepath.Base(path))
	rowsLost := want.Rect.Dy() - got.Image.Rect.Dy()
	if got.Partial != isPartial || rowsLost > mostRowsLost || rowsLost > 0 && !isPartial {
		t.Errorf("partial is %v, with %d rows lost", got.Partial, rowsLost)
	}

	want = Frame{Rect: image.Rect(0, 0, want.Rect.Dx(), got.Image.Rect.Dy())}.Cut(want)
	checkPatches(t, got.Image, want, tolerance)
	for x := range speckLength {
		if difference(got.Image.Pix[bytesPerPixel*x:], want.Pix[bytesPerPixel*x:]) > tolerance {
			t.Fatalf("the first row has a speck at %d", x)
		}
	}
	return got
}

func TestEverySampleLooksLikeItsCardBothWays(t *testing.T) {
	paths := samplesIn(t, sampleFolders...)
	ids := map[string]string{}

	bothWays(t, func(t *testing.T) {
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				id := checkSample(t, path).ID
				if earlier, isKnown := ids[path]; isKnown && earlier != id {
					t.Errorf("the ID is %s, but %s with the system's decoders", id, earlier)
				}
				ids[path] = id
			})
		}
	})
}

func TestDescribeAgreesWithEachSample(t *testing.T) {
	for _, path := range samplesIn(t, sampleFolders...) {
		info, err := Describe(path)
		if err != nil || info.Size != cardFor(t, path).Rect.Size() || info.Screenshot {
			t.Errorf("%s: got %+v, %v", path, info, err)
		}
	}
}

// A picture that is imported again must be known, or the gallery would hold it twice.
func TestSamplesKeepTheIDsThatVersion11GaveThem(t *testing.T) {
	for name, want := range map[string]string{
		"pictures/orientation-6.jpg": "a07aab38de063cba",
		"pictures/adobe-rgb.jpg":     "2fe02c7719a6918f",
		"pictures/16-bit.png":        "6832ab42589bd43d",
		"pictures/photo.heic":        "204ad734a8ffb1bc",
	} {
		if got := mustRead(t, readSample(t, filepath.Join(samplesFolder, name))).ID; got != want {
			t.Errorf("%s has the ID %s, want %s", name, got, want)
		}
	}
}

func TestHalfOfEachSampleIsCutOff(t *testing.T) {
	for _, path := range samplesIn(t, "pictures") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data := readSample(t, path)
			keep := len(data) / 2
			if strings.Contains(path, "animated") {
				keep = len(data) / 4 // the first frame is all that is needed
			}
			checkProblem(t, data[:keep], CutOff)
		})
	}
}

func TestHugeSamplesAreRefusedFromTheirHeaders(t *testing.T) {
	for _, name := range []string{"240.heic", "240.avif"} {
		path := filepath.Join(samplesFolder, "large", name)
		data := readSample(t, path)
		if name == "240.heic" { // the other is in tiles
			checkProblem(t, data, TooMuchMemory)
		}
		if _, err := QuickThumbnail(t.Context(), path, 100); !errors.Is(err, ErrSlow) {
			t.Errorf("a thumbnail of %s: %v", name, err)
		}
	}
}

func TestAPhones48MegapixelAVIFNeedsTheSystemsDecoder(t *testing.T) {
	testenv.OnlyInFull(t)
	data := readSample(t, filepath.Join(samplesFolder, "large", "48.avif"))

	useSystemDecoders(t)
	if got := mustRead(t, data).Image.Rect.Size(); got != image.Pt(2048, 1536) {
		t.Errorf("its size is %v", got)
	}

	t.Setenv(codec.DecodersVariable, codec.BuiltInOnly)
	checkProblem(t, data, TooMuchMemory)
}
