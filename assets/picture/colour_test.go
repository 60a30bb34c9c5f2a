package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"testing"

	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/game/testenv"
)

// The codes of ITU-T H.273 that these tests use.
const (
	primariesSRGB   = 1
	primariesBT2020 = 9
	primariesP3     = 12
	transferLinear  = 8
	transferSRGB    = 13
	transferPQ      = 16
	transferHLG     = 18
)

// greySteps returns a row of deep grey patches. Each level runs from 0 to 1.
func greySteps(levels ...float64) *image.RGBA64 {
	img := image.NewRGBA64(image.Rect(0, 0, len(levels)*patchSide, 2*patchSide))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.Set(x, y, color.Gray16{Y: uint16(math.Round(levels[x/patchSide] * math.MaxUint16))})
		}
	}
	return img
}

// srgbSteps is greySteps for levels from 0 to 255.
func srgbSteps(levels ...int) *image.RGBA {
	return paint(len(levels)*patchSide, 2*patchSide, func(x, _ int) color.RGBA { return grey(levels[x/patchSide]) })
}

func withCodes(file []byte, primaries, transfer byte) []byte {
	return withChunk(file, "cICP", []byte{primaries, transfer, 0, 1})
}

// deepGreys are a shadow, a middle grey and white in each curve. The HDR levels are ITU-R BT.2408's.
var deepGreys = map[int]*image.RGBA64{
	transferLinear: greySteps(0.0144, 0.18, 1),
	transferPQ:     greySteps(0.2134, 0.4108, 0.5807),
	transferHLG:    greySteps(0.1523, 0.4363, 0.75),
}

var deepGreysInSRGB = srgbSteps(32, 118, 255)

func TestAPNGsTransferCurveIsFollowed(t *testing.T) {
	for transfer, img := range deepGreys {
		file := withCodes(asPNG(t, img), primariesBT2020, byte(transfer))
		checkPatches(t, mustRead(t, file).Image, deepGreysInSRGB, 2)
	}
}

func TestAHEIFsTransferCurveIsFollowedWhereverItIsTold(t *testing.T) {
	testenv.OnlyInFull(t)
	for transfer, img := range deepGreys {
		code := strconv.Itoa(transfer)
		t.Run(code, func(t *testing.T) {
			avif := encodeAVIF(t, img, "--depth", "10", "--cicp", "9/"+code+"/9")
			onlyInAV1 := codedItem(t, avif, 1)
			onlyInAV1.Properties = slices.DeleteFunc(onlyInAV1.Properties, func(box heif.Box) bool {
				return box.Kind == "colr"
			})

			deep := []string{"-b", "10", "-q", "90"}
			onlyInHEVC := encodeHEIF(t, brandHEIC, img, append(deep, "-p", "x265:transfer="+code)...)
			onlyInBox := codedItem(t, encodeHEIF(t, brandHEIC, img, deep...), 1)
			nclx := property("colr", "nclx\x00\x09\x00"+string(rune(transfer))+"\x00\x06\x80")
			onlyInBox.Properties = append(onlyInBox.Properties, nclx)

			files := [][]byte{avif, heif.Marshal(brandAVIF, onlyInAV1), onlyInHEVC, heif.Marshal(brandHEIC, onlyInBox)}
			for _, file := range files {
				checkBothWays(t, file, deepGreysInSRGB, 4)
			}
		})
	}
}

func TestAStreamsMatrixIsBelievedUnlessOldLibheifWroteIt(t *testing.T) {
	deep := image.NewRGBA64(card(4, 3).Rect)
	draw.Draw(deep, deep.Rect, card(4, 3), image.Point{}, draw.Src)
	file := encodeHEIF(t, brandHEIC, deep, "-b", "10", "-q", "90", "-p", "x265:colormatrix=9")
	checkPatches(t, mustRead(t, file).Image, card(4, 3), 4)

	entry := codedItem(t, file, 1)
	entry.Properties = slices.DeleteFunc(entry.Properties, func(box heif.Box) bool { return box.Kind == "colr" })
	src := sourceOf(t, heif.Marshal(brandHEIC, entry))
	container, err := heif.Open(src, src.size)
	if err != nil {
		t.Fatal(err)
	}
	if layer, err := readLayer(src, container, container.Primary); err != nil || layer.stream.Matrix != 9 {
		t.Errorf("from another writer, the matrix is %d, %v", layer.stream.Matrix, err)
	}
}

func TestHighlightsRollOffAndMidtonesStayNear(t *testing.T) {
	// Middle grey, white, and 400, 1000 and 4000 cd/m².
	file := withCodes(asPNG(t, greySteps(0.4108, 0.5807, 0.6526, 0.7518, 0.9026)), primariesBT2020, transferPQ)
	img := mustRead(t, file).Image

	var levels []int
	for x := patchSide / 2; x < img.Rect.Dx(); x += patchSide {
		levels = append(levels, int(img.RGBAAt(x, 0).G))
	}
	isRising := slices.IsSorted(levels) && len(slices.Compact(slices.Clone(levels))) == len(levels)
	if !isRising || abs(levels[0]-118) > 15 || levels[1] < 220 || levels[4] != 255 {
		t.Errorf("the steps are %v", levels)
	}
}

func TestAPNGsGammaCountsOnlyWhereNothingNewerIsSaid(t *testing.T) {
	linear := withChunk(asPNG(t, greySteps(0.0006, 0.18, 1)), "gAMA", numbers(100_000))
	checkPatches(t, mustRead(t, linear).Image, srgbSteps(2, 118, 255), 0)
	checkPatches(t, mustRead(t, withChunk(linear, "sRGB", []byte{0})).Image, srgbSteps(0, 46, 255), 0)

	plain := asPNG(t, photo(50, 50))
	usual := withChunk(plain, "gAMA", numbers(45_455))
	usual = withChunk(usual, "cHRM", numbers(31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000))
	if mustRead(t, usual).ID != mustRead(t, plain).ID {
		t.Error("the gamma and primaries that mean sRGB changed the pixels")
	}
}

func TestDisplayP3BecomesSRGB(t *testing.T) {
	redInP3 := asPNG(t, filled(60, 60, opaque(234, 51, 35)))
	for _, file := range [][]byte{
		withCodes(redInP3, primariesP3, transferSRGB),
		withChunk(redInP3, "cHRM", numbers(31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)),
	} {
		checkPatches(t, mustRead(t, file).Image, filled(60, 60, opaque(255, 0, 0)), 3)
	}
}

func TestEXIFTellsACamerasColours(t *testing.T) {
	const uncalibrated = "-ColorSpace#=65535"

	// This is sRGB's 200, 60, 40 in Adobe RGB's numbers.
	adobe := asJPEG(t, filled(60, 60, opaque(174, 62, 45)))
	marked := withTags(t, "a.jpg", adobe, uncalibrated, "-InteropIndex#=R03")
	checkPatches(t, mustRead(t, marked).Image, filled(60, 60, opaque(200, 60, 40)), 3)

	ordinary := withTags(t, "a.jpg", adobe, "-ColorSpace#=1", "-InteropIndex#=R98")
	checkPatches(t, mustRead(t, ordinary).Image, mustRead(t, adobe).Image, 0)

	linear := withTags(t, "a.jpg", asJPEG(t, srgbSteps(46, 255)), uncalibrated, "-EXIF:Gamma=1")
	checkPatches(t, mustRead(t, linear).Image, srgbSteps(118, 255), 2)
}

func TestTransparencyInAnotherCurveStillLiesOnPaper(t *testing.T) {
	img := image.NewNRGBA64(image.Rect(0, 0, 2, 1))
	img.SetNRGBA64(0, 0, color.NRGBA64{R: 0x2e14, G: 0x2e14, B: 0x2e14, A: 0xffff})
	got := mustRead(t, withCodes(asPNG(t, img), primariesSRGB, transferLinear)).Image
	if got.RGBAAt(0, 0) != grey(118) || got.RGBAAt(1, 0) != paper {
		t.Errorf("got %v", got.Pix)
	}
}
