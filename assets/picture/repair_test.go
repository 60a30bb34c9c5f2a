package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"io"
	"slices"
	"testing"

	"slidepuzzle/assets/picture/internal/ifd"
	ownjpeg "slidepuzzle/assets/picture/internal/jpeg"
)

func TestAFileThatLacksItsLastRowsOpensWithoutThem(t *testing.T) {
	files := generatedFiles(t, photo(320, 320))
	delete(files, "tiff") // its directory comes last

	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			whole := mustRead(t, file)
			got := mustRead(t, file[:len(file)*92/100])
			rows := got.Image.Rect.Dy()
			if !got.Partial || whole.Partial || rows < 240 || rows > 310 {
				t.Fatalf("%d rows, partial %v", rows, got.Partial)
			}

			kept := got.Image.Rect
			if name == "bmp" { // it is stored from the bottom up
				kept = kept.Add(image.Pt(0, 320-rows))
			}
			checkPatches(t, got.Image, Frame{Rect: kept}.Cut(whole.Image), 1)
		})
	}
}

func TestAJPEGThatEndsEarly(t *testing.T) {
	const endMarker = "\xff\xd9"
	file := asJPEG(t, photo(320, 320))
	if got := mustRead(t, slices.Concat(file[:len(file)*9/10], []byte(endMarker))); !got.Partial {
		t.Error("it is not called partial")
	}
	checkProblem(t, slices.Concat(file[:len(file)/3], []byte(endMarker)), CutOff)
}

func TestAJPEGPicksUpInTheRightRowAfterLosingBytes(t *testing.T) {
	want := paint(240, 1200, func(x, y int) color.RGBA { return opaque(y/patchSide*12, x/patchSide*60, 100) })
	file := encoded(t, func(w io.Writer) error { return ownjpeg.Encode(w, want, 90) }) // it writes restart markers
	marker := bytes.Index(file, []byte("\xff\xd3"))
	lowerHalf := Frame{Rect: image.Rect(0, 600, 240, 1200)}

	for name, lost := range map[string]struct{ from, to int }{
		"three bytes":    {from: marker - 7, to: marker - 4},
		"a whole marker": {from: marker - 10, to: marker + 10},
	} {
		t.Run(name, func(t *testing.T) {
			got := mustRead(t, slices.Delete(slices.Clone(file), lost.from, lost.to))
			if !got.Partial || got.Image.Rect != want.Rect {
				t.Fatalf("its bounds are %v, partial %v", got.Image.Rect, got.Partial)
			}
			checkPatches(t, lowerHalf.Cut(got.Image), lowerHalf.Cut(want), 3)
		})
	}
}

func TestAPNGWithAllItsRowsOpensWithNoMessage(t *testing.T) {
	const layoutAt = len(pngSignature) + pngHeadLength
	file := asPNG(t, card(4, 3))

	oneRowTooMany := slices.Clone(file)
	copy(oneRowTooMany[layoutAt+pngHeightAt:], numbers(179))
	wrongChecksum := slices.Clone(file)
	wrongChecksum[len(file)-len(pngChunk("IEND", nil))-1]++

	for _, data := range [][]byte{oneRowTooMany, wrongChecksum} {
		got := mustRead(t, data)
		checkPatches(t, got.Image, Frame{Rect: got.Image.Rect}.Cut(card(4, 3)), 0)
		if got.Partial || got.Image.Rect.Dy() < 179 {
			t.Errorf("its bounds are %v, partial %v", got.Image.Rect, got.Partial)
		}
	}
}

func TestAJPEGWithoutHuffmanTablesUsesTheTypicalOnes(t *testing.T) {
	file := asJPEG(t, photo(64, 64))
	before, _, _ := bytes.Cut(file, []byte("\xff\xc4"))
	_, scan, _ := bytes.Cut(file, []byte("\xff\xda"))
	bare := slices.Concat(before, []byte("\xff\xda"), scan)
	if mustRead(t, bare).ID != mustRead(t, file).ID {
		t.Error("the pixels differ")
	}
}

func TestJFIFOverrulesAdobe(t *testing.T) {
	saysRGB := withSegment(asJPEG(t, card(4, 3)), 0xee, "Adobe", []byte{0, 100, 0, 0, 0, 0, 0})
	checkPatches(t, mustRead(t, withSegment(saysRGB, 0xe0, "JFIF\x00", make([]byte, 9))).Image, card(4, 3), 3)
}

func TestASmallFirstFrameLiesInItsPlaceOnTheCanvas(t *testing.T) {
	frame := image.NewPaletted(image.Rect(60, 0, 120, 60), palette.WebSafe) // black
	animation := &gif.GIF{
		Image:  []*image.Paletted{frame},
		Delay:  []int{0},
		Config: image.Config{Width: 180, Height: 60},
	}
	file := encoded(t, func(w io.Writer) error { return gif.EncodeAll(w, animation) })

	want := paint(180, 60, func(x, y int) color.RGBA {
		if image.Pt(x, y).In(frame.Rect) {
			return grey(0)
		}
		return paper
	})
	checkPatches(t, mustRead(t, file).Image, want, 0)
}

func TestAPlanarTIFFOfSixteenBits(t *testing.T) {
	planes := []byte("\x10\x00\x20\x00" + "\x30\x00\x40\x00" + "\x50\x00\x60\x00")
	file := tiffWith(planes, entries{
		ifd.Width:         {2},
		ifd.Height:        {1},
		ifd.BitsPerSample: {16, 16, 16},
		ifd.Photometric:   {photometricRGB},
		ifd.Samples:       {3},
		ifd.Planar:        {planarSeparate},
		ifd.StripOffsets:  {8, 12, 16},
		ifd.StripLengths:  {4, 4, 4},
	})
	if got := mustRead(t, file).Image.Pix; string(got) != "\x10\x30\x50\xff\x20\x40\x60\xff" {
		t.Errorf("the pixels are %x", got)
	}
}
