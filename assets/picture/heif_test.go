package picture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/game/testenv"
)

// The brands of the two kinds of HEIF file, which are their extensions too.
const (
	brandHEIC = "heic"
	brandAVIF = "avif"
)

func property(kind, data string) heif.Box {
	return heif.Box{Kind: kind, Data: []byte(data)}
}

func ispe(width, height int) heif.Box {
	return heif.Box{Kind: "ispe", Data: numbers(0, width, height)}
}

// heifWith returns a container whose picture has the properties given, and no real pixels.
func heifWith(properties ...heif.Box) []byte {
	item := heif.Item{ID: 1, Kind: itemAV1, Properties: properties}
	return heif.Marshal(brandAVIF, heif.Entry{Item: item, Data: []byte("?")})
}

// encodeHEIF returns img as libheif writes it, with options for heif-enc.
func encodeHEIF(t testing.TB, brand string, img image.Image, options ...string) []byte {
	t.Helper()
	speed := "preset=ultrafast"
	if brand == brandAVIF {
		speed = "speed=9"
	}
	arguments := slices.Concat(options, []string{"-p", speed, "-o", "OUT", saved(t, "in.png", asPNG(t, img))})
	return runTool(t, "out."+brand, "heif-enc", arguments...)
}

// encodeAVIF returns img as libavif writes it, which unlike libheif heeds every option about colour.
func encodeAVIF(t testing.TB, img image.Image, options ...string) []byte {
	t.Helper()
	quick := []string{"--speed", "10", "--min", "0", "--max", "4", saved(t, "in.png", asPNG(t, img)), "OUT"}
	return runTool(t, "out.avif", "avifenc", slices.Concat(options, quick)...)
}

// codedItem takes the coded picture out of a file.
func codedItem(t testing.TB, data []byte, id heif.ID) heif.Entry {
	t.Helper()
	file, err := heif.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	tiles, err := file.Tiles(file.Primary)
	if err != nil {
		t.Fatal(err)
	}
	coded, err := file.Data(tiles[0].Item)
	if err != nil {
		t.Fatal(err)
	}
	return heif.Entry{Item: heif.Item{ID: id, Kind: tiles[0].Kind, Properties: tiles[0].Properties}, Data: coded}
}

// phoneLayout lays a picture out as a phone does: a grid of square tiles that
// overhang its edges, and a preview.
type phoneLayout struct {
	brand    string
	tileSide int
	options  []string   // for heif-enc
	turn     []heif.Box // properties of both the picture and its preview
}

func (l phoneLayout) encode(t testing.TB, img *image.RGBA) []byte {
	t.Helper()
	const gridID, previewID, firstTileID = 1, 2, 3

	size := img.Rect.Size()
	cols := (size.X + l.tileSide - 1) / l.tileSide
	rows := (size.Y + l.tileSide - 1) / l.tileSide
	grid := heif.Entry{
		Item: heif.Item{ID: gridID, Kind: "grid", References: map[string][]heif.ID{}},
		Data: append([]byte{0, 1, byte(rows - 1), byte(cols - 1)}, numbers(size.X, size.Y)...),
	}
	grid.Properties = append([]heif.Box{ispe(size.X, size.Y)}, l.turn...)

	small := withLongSide(size, 320)
	preview := codedItem(t, encodeHEIF(t, l.brand, Resize(img, small.X, small.Y), l.options...), previewID)
	preview.References = map[string][]heif.ID{heif.ThumbnailOf: {gridID}}
	preview.Properties = append(preview.Properties, l.turn...)

	items := []heif.Entry{grid, preview}
	for i := range cols * rows {
		id := heif.ID(firstTileID + i)
		tile := filled(l.tileSide, l.tileSide, grey(0))
		draw.Draw(tile, tile.Rect, img, image.Pt(i%cols, i/cols).Mul(l.tileSide), draw.Src)
		items = append(items, codedItem(t, encodeHEIF(t, l.brand, tile, l.options...), id))
		grid.References[heif.DerivedFrom] = append(grid.References[heif.DerivedFrom], id)
	}
	return heif.Marshal(l.brand, items...)
}

// checkBothWays checks a file with the system's decoders and with the built-in ones.
func checkBothWays(t *testing.T, file []byte, want *image.RGBA, tolerance int) {
	t.Helper()
	bothWays(t, func(t *testing.T) {
		checkPatches(t, mustRead(t, file).Image, want, tolerance)
	})
}

func TestHEIFTurnsAndMirrorsInOrder(t *testing.T) {
	stored := lettered("abc/def")
	left := property("irot", "\x01")
	upsideDown := property("imir", "\x00")
	sideways := property("imir", "\x01")

	for want, properties := range map[string][]heif.Box{
		"abc/def":  {},
		"cf/be/ad": {left},
		"def/abc":  {upsideDown},
		"cba/fed":  {sideways},
		"fc/eb/da": {left, sideways},
		"ad/be/cf": {left, upsideDown},
	} {
		h, err := inspect(sourceOf(t, heifWith(append(properties, ispe(3, 2))...)))
		got := letters(h.orientation.apply(stored, h.orientation.bounds(stored)))
		if err != nil || got != want {
			t.Errorf("%q gives %s, %v; want %s", properties, got, err, want)
		}
	}
}

func TestHEIFCropProfileAndLimits(t *testing.T) {
	clap := heif.Box{Kind: "clap", Data: numbers(61, 1, 41, 1, -3, 2, -23, 2)}
	h, err := inspect(sourceOf(t, heifWith(ispe(64, 64), clap, property("colr", "profICC"))))
	if err != nil || string(h.space.Profile) != "ICC" || h.size != image.Pt(61, 41) {
		t.Errorf("got %+v, %v", h, err)
	}

	tenBits := property("av1C", "\x81\x00\x4c\x00")
	checkProblem(t, heifWith(ispe(20_000, 20_000)), TooManyPixels)
	checkProblem(t, heifWith(ispe(15_000, 15_000)), TooMuchMemory)
	checkProblem(t, heifWith(ispe(10_000, 10_000), tenBits), TooMuchMemory)
}

func TestTiledPicturesComeOutWhole(t *testing.T) {
	testenv.OnlyInFull(t)
	want := card(4, 3)
	draw.Draw(want, image.Rect(0, 0, patchSide, patchSide), image.Black, image.Point{}, draw.Src) // to show the range

	for _, brand := range []string{brandHEIC, brandAVIF} {
		t.Run(brand, func(t *testing.T) {
			layout := phoneLayout{
				brand:    brand,
				tileSide: 128,
				options:  []string{"-q", "80"},
				turn:     []heif.Box{property("irot", "\x03")},
			}
			checkBothWays(t, layout.encode(t, want), Turn(want, 1), 8)
		})
	}
}

func TestTilesJoinWithoutSeamsOrSpecks(t *testing.T) {
	testenv.OnlyInFull(t)
	ramp := paint(2100, 1050, func(x, y int) color.RGBA { return grey(30 + x/16 + y/16) })
	file := phoneLayout{brand: brandHEIC, tileSide: 1056, options: []string{"-q", "90"}}.encode(t, ramp)
	want := Resize(ramp, 2048, 1024)

	bothWays(t, func(t *testing.T) {
		got := mustRead(t, file).Image
		if got.Rect != want.Rect {
			t.Fatalf("got %v, want %v", got.Rect, want.Rect)
		}
		for at := 0; at < len(want.Pix); at += bytesPerPixel {
			if off := difference(got.Pix[at:], want.Pix[at:]); off > 4 {
				t.Fatalf("pixel %d,%d is off by %d", at%want.Stride/bytesPerPixel, at/want.Stride, off)
			}
		}
	})
}

func TestThePreviewStandsInForThePicture(t *testing.T) {
	testenv.OnlyInFull(t)
	img := Resize(card(4, 3), 640, 480)
	layout := phoneLayout{brand: brandHEIC, tileSide: 512, turn: []heif.Box{property("irot", "\x01")}}
	path := saved(t, "IMG.HEIC", layout.encode(t, img))

	full, fullErr := Open(t.Context(), path)
	soft, softErr := OpenPreview(t.Context(), path)
	if err := errors.Join(fullErr, softErr); err != nil || soft.ID != full.ID || soft.Image.Rect != full.Image.Rect {
		t.Fatalf("the preview is %s and the picture %s: %v", soft.ID, full.ID, err)
	}
	checkPatches(t, Resize(soft.Image, 180, 240), Turn(card(4, 3), -1), 12)

	if _, err := OpenPreview(t.Context(), saved(t, "a.jpg", asJPEG(t, img))); !errors.Is(err, ErrNoPreview) {
		t.Errorf("a JPEG's preview: %v", err)
	}
}

func TestAFrameThatCannotBeDecodedIsNeverBlank(t *testing.T) {
	entry := codedItem(t, encodeHEIF(t, brandAVIF, photo(256, 256)), 1)
	entry.Data = entry.Data[:len(entry.Data)/2]
	bothWays(t, func(t *testing.T) {
		checkProblem(t, heif.Marshal(brandAVIF, entry), Damaged)
	})
}

func TestAHEIFFileMayLoseWhatFollowsItsPicture(t *testing.T) {
	depthMap := heif.Entry{Item: heif.Item{ID: 2, Kind: itemHEVC}, Data: make([]byte, 500)}
	file := heif.Marshal(brandHEIC, codedItem(t, encodeHEIF(t, brandHEIC, card(4, 3)), 1), depthMap)
	checkPatches(t, mustRead(t, file[:len(file)-400]).Image, card(4, 3), 8)
	checkProblem(t, file[:len(file)-501], CutOff)
}

func TestHEIFKeepsItsTransparency(t *testing.T) {
	logo := image.NewNRGBA(image.Rect(0, 0, 3*patchSide, 2*patchSide))
	alphas := []uint8{255, 128, 0}
	for y := range logo.Rect.Dy() {
		for x := range logo.Rect.Dx() {
			logo.SetNRGBA(x, y, color.NRGBA{R: 200, G: 20, B: 20, A: alphas[x/patchSide]})
		}
	}
	want := mustRead(t, asPNG(t, logo)).Image

	for _, brand := range []string{brandHEIC, brandAVIF} {
		t.Run(brand, func(t *testing.T) {
			checkBothWays(t, encodeHEIF(t, brand, logo, "-q", "80"), want, 6)
		})
	}
}

func TestDeepGreyAndRGBHEIC(t *testing.T) {
	testenv.OnlyInFull(t)
	bounds := card(4, 3).Rect
	check := func(name string, img draw.Image, options ...string) {
		draw.Draw(img, bounds, card(4, 3), image.Point{}, draw.Src)
		t.Run(name, func(t *testing.T) {
			checkBothWays(t, encodeHEIF(t, brandHEIC, img, options...), Resize(img, bounds.Dx(), bounds.Dy()), 8)
		})
	}

	check("ten bits", image.NewRGBA64(bounds), "-b", "10", "-q", "80")
	check("grey", image.NewGray(bounds), "-q", "80")
	check("grey of ten bits", image.NewGray16(bounds), "-b", "10", "-q", "80")
	check("full chroma", image.NewRGBA(bounds), "-q", "80", "-p", "chroma=444")
}

func TestEveryMatrixRangeAndDepthOfAVIF(t *testing.T) {
	testenv.OnlyInFull(t)
	for _, options := range []string{
		"--cicp 1/13/1 --range limited --yuv 420",
		"--cicp 1/13/9 --depth 10 --yuv 422",
		"--cicp 1/13/0 --yuv 444",
		"--cicp 1/13/8 --yuv 444",
		"--cicp 1/13/6 --depth 12 --range limited --yuv 420",
	} {
		t.Run(options, func(t *testing.T) {
			checkBothWays(t, encodeAVIF(t, card(4, 3), strings.Fields(options)...), card(4, 3), 8)
		})
	}

	greys := srgbSteps(0, 100, 255)
	checkBothWays(t, encodeAVIF(t, greys, "--yuv", "400", "--depth", "10", "--range", "limited"), greys, 2)
}

func TestANarrowHEICNeedsTheSystemsDecoder(t *testing.T) {
	file := encodeHEIF(t, brandHEIC, card(1, 2), "-q", "80")
	useSystemDecoders(t)
	checkPatches(t, mustRead(t, file).Image, card(1, 2), 8)

	t.Setenv(codec.DecodersVariable, codec.BuiltInOnly)
	checkProblem(t, file, Unsupported)
}

func TestAPictureDerivedFromAnotherIsGivenToTheDecoderWhole(t *testing.T) {
	const noOffset = "\x00\x00\x00\x00"
	want := card(4, 3)
	overlay := heif.Entry{
		Item: heif.Item{
			ID:         1,
			Kind:       "iovl",
			Properties: []heif.Box{ispe(240, 180)},
			References: map[string][]heif.ID{heif.DerivedFrom: {2}},
		},
		// A version and flags, an opaque black canvas of 240x180, and the place of its one picture.
		Data: []byte("\x00\x00" + "\x00\x00\x00\x00\x00\x00\xff\xff" + "\x00\xf0\x00\xb4" + noOffset),
	}
	coded := codedItem(t, encodeHEIF(t, brandHEIC, want, "-q", "80"), 2)
	checkBothWays(t, heif.Marshal(brandHEIC, overlay, coded), want, 8)
}
