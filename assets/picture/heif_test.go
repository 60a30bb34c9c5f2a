package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/assets/picture/internal/resample"
)

func TestMain(m *testing.M) {
	UseChildProcesses()
	m.Run()
}

func property(kind, data string) heif.Box { return heif.Box{Kind: kind, Data: []byte(data)} }

func numbers(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(v))
	}
	return data
}

func ispe(width, height int) heif.Box { return heif.Box{Kind: "ispe", Data: numbers(0, width, height)} }

// heifWith returns a container whose picture has the properties given, and no real pixels.
func heifWith(properties ...heif.Box) []byte {
	return heif.Marshal("avif", heif.Entry{Item: heif.Item{ID: 1, Kind: "av01", Properties: properties}, Data: []byte("?")})
}

// encodeHEIF returns img as libheif writes it, in a codec and with options for heif-enc.
func encodeHEIF(t testing.TB, c codec, img image.Image, options ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath("heif-enc"); err != nil && os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
		t.Skip("heif-enc is not installed")
	}
	if c == codecHEVC && !hasHEIC {
		t.Skip("this build has no HEIC decoder")
	}
	speed := map[codec]string{codecHEVC: "preset=ultrafast", codecAV1: "speed=9"}[c]
	out := filepath.Join(t.TempDir(), "out."+string(c))
	if said, err := exec.Command("heif-enc", append(options, "-p", speed, "-o", out, saved(t, "in.png", asPNG(t, img)))...).CombinedOutput(); err != nil {
		t.Fatalf("heif-enc: %v: %s", err, said)
	}
	data, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return data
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
	entry := heif.Entry{Item: heif.Item{ID: id, Kind: tiles[0].Kind, Properties: tiles[0].Properties}}
	if entry.Data, err = file.Data(tiles[0].Item); err != nil {
		t.Fatal(err)
	}
	return entry
}

// phoneFile lays img out as a phone does: a grid of square tiles that overhang
// its edges, and a preview. Both have the properties in turn.
type phoneFile struct {
	codec    codec
	tileSide int
	options  []string
	turn     []heif.Box
}

func (f phoneFile) of(t testing.TB, img *image.RGBA) []byte {
	t.Helper()
	size := img.Rect.Size()
	cols, rows := (size.X+f.tileSide-1)/f.tileSide, (size.Y+f.tileSide-1)/f.tileSide
	small := withLongSide(size, 320)
	entries := []heif.Entry{{
		Item: heif.Item{ID: 1, Kind: "grid", Properties: append([]heif.Box{ispe(size.X, size.Y)}, f.turn...), References: map[string][]heif.ID{}},
		Data: append([]byte{0, 1, byte(rows - 1), byte(cols - 1)}, numbers(size.X, size.Y)...),
	}, codedItem(t, encodeHEIF(t, f.codec, Resize(img, small.X, small.Y), f.options...), 2)}
	entries[1].References, entries[1].Properties = map[string][]heif.ID{"thmb": {1}}, append(entries[1].Properties, f.turn...)
	for i := range cols * rows {
		tile, id := filled(f.tileSide, f.tileSide, grey(0)), heif.ID(3+i)
		draw.Draw(tile, tile.Rect, img, image.Pt(i%cols, i/cols).Mul(f.tileSide), draw.Src)
		entries = append(entries, codedItem(t, encodeHEIF(t, f.codec, tile, f.options...), id))
		entries[0].References["dimg"] = append(entries[0].References["dimg"], id)
	}
	return heif.Marshal(string(f.codec), entries...)
}

func TestHEIFTurnsAndMirrorsInOrder(t *testing.T) {
	stored := Resize(&image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}, 3, 2)
	left, upsideDown, sideways := property("irot", "\x01"), property("imir", "\x00"), property("imir", "\x01")
	for want, properties := range map[string][]heif.Box{
		"abc/def": {}, "cf/be/ad": {left}, "def/abc": {upsideDown}, "cba/fed": {sideways},
		"fc/eb/da": {left, sideways}, "ad/be/cf": {left, upsideDown},
	} {
		h, err := inspectAVIF(sourceOf(t, heifWith(append(properties, ispe(3, 2))...)))
		if got := letters(h.orientation.apply(stored, h.orientation.bounds(stored))); err != nil || got != want {
			t.Errorf("%q gives %s, %v; want %s", properties, got, err, want)
		}
	}
}

func TestHEIFColoursCropAndLimits(t *testing.T) {
	clap := heif.Box{Kind: "clap", Data: numbers(61, 1, 41, 1, -3, 2, -23, 2)}
	file := heifWith(ispe(64, 64), clap, property("colr", "nclx\x00\x0c\x00\x0d\x00\x01\x00"), property("colr", "profICC"))
	p, err := openHEIF(sourceOf(t, file), codecAV1)
	if err != nil || p.space.Primaries != 12 || string(p.space.Profile) != "ICC" ||
		p.signal != (videoSignal{resample.BT709, true}) || p.visible != image.Rect(0, 0, 61, 41) {
		t.Errorf("got %+v, %v", p, err)
	}
	checkProblem(t, heifWith(ispe(20_000, 20_000)), TooManyPixels)
	checkProblem(t, heifWith(ispe(15_000, 15_000)), TooMuchMemory)
	tenBits := property("av1C", "\x81\x00\x4c\x00")
	checkProblem(t, heifWith(ispe(5000, 4000), tenBits), TooMuchMemory)
}

func TestTiledPicturesComeOutWhole(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	want := card(4, 3)
	draw.Draw(want, image.Rect(0, 0, patchSide, patchSide), image.Black, image.Point{}, draw.Src) // which shows a wrong range
	for name, f := range map[string]phoneFile{
		"full range":    {codec: codecHEVC},
		"limited range": {codec: codecHEVC, options: []string{"--full_range_flag", "0"}},
		"BT.709":        {codec: codecHEVC, options: []string{"--matrix_coefficients", "1"}},
		"AVIF":          {codec: codecAV1},
	} {
		t.Run(name, func(t *testing.T) {
			f.tileSide, f.turn, f.options = 128, []heif.Box{property("irot", "\x03")}, append(f.options, "-q", "80")
			checkPatches(t, mustRead(t, f.of(t, want)).Image, Turn(want, 1), 8)
		})
	}
}

func TestTilesJoinWithoutSeamsOrSpecks(t *testing.T) {
	ramp := paint(2300, 500, func(x, y int) color.RGBA { return grey(30 + x/16 + y/8) })
	got := mustRead(t, phoneFile{codec: codecHEVC, tileSide: 512, options: []string{"-q", "90"}}.of(t, ramp)).Image
	want := mustRead(t, asPNG(t, ramp)).Image
	if got.Rect != want.Rect {
		t.Fatalf("got %v, want %v", got.Rect, want.Rect)
	}
	for i := 0; i < len(want.Pix); i += 4 {
		if difference(got.Pix[i:], want.Pix[i:]) > 4 {
			t.Fatalf("pixel %d,%d is %v, want %v", i%want.Stride/4, i/want.Stride, got.Pix[i:i+3], want.Pix[i:i+3])
		}
	}
}

func TestThePreviewStandsInForThePicture(t *testing.T) {
	img := Resize(card(4, 3), 640, 480)
	path := saved(t, "IMG.HEIC", phoneFile{codec: codecHEVC, tileSide: 512, turn: []heif.Box{property("irot", "\x01")}}.of(t, img))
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

func TestAFrameThatAVIFCannotDecodeIsNeverBlank(t *testing.T) {
	entry := codedItem(t, encodeHEIF(t, codecAV1, photo(256, 256)), 1)
	entry.Data = entry.Data[:len(entry.Data)/2]
	checkProblem(t, heif.Marshal("avif", entry), Damaged)
}

func TestAVIFKeepsItsTransparency(t *testing.T) {
	logo := image.NewNRGBA(image.Rect(0, 0, 120, 60))
	draw.Draw(logo, image.Rect(0, 0, 60, 60), image.Black, image.Point{}, draw.Src)
	want := paint(120, 60, func(x, _ int) color.RGBA { return []color.RGBA{grey(0), paper}[x/60] })
	checkPatches(t, mustRead(t, encodeHEIF(t, codecAV1, logo)).Image, want, 6)
}

func TestALargeUntiledPictureIsDecodedByAChildThatCancelEnds(t *testing.T) {
	file := encodeHEIF(t, codecHEVC, Resize(card(4, 3), 2048, 1536))
	checkPatches(t, Resize(mustRead(t, file).Image, 240, 180), card(4, 3), 10)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c, err := hireChild()
	if err != nil {
		t.Fatal(err)
	}
	job := tileJob{Codec: codecHEVC, File: file, Coded: image.Pt(2048, 1536), Area: image.Rect(0, 0, 2048, 1536), Size: image.Pt(4, 3)}
	if _, err := c.do(ctx, job); !errors.Is(err, context.Canceled) || c.process.ProcessState == nil {
		t.Errorf("a cancelled child gave %v, and its state is %v", err, c.process.ProcessState)
	}
}

func TestDeepAndGreyHEIC(t *testing.T) {
	want, deep := card(4, 3), image.NewRGBA64(card(4, 3).Rect)
	draw.Draw(deep, deep.Rect, want, image.Point{}, draw.Src)
	checkPatches(t, mustRead(t, encodeHEIF(t, codecHEVC, deep, "-b", "10", "-q", "80")).Image, want, 8)
	greys := image.NewGray(want.Rect)
	draw.Draw(greys, greys.Rect, want, image.Point{}, draw.Src)
	checkPatches(t, mustRead(t, encodeHEIF(t, codecHEVC, greys, "-q", "80")).Image, Resize(greys, 240, 180), 6)
}
