package gallery

import (
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

func TestNobodyIsCutByDefault(t *testing.T) {
	tests := []struct {
		picture image.Point
		chosen  image.Rectangle
		size    game.Size
		want    image.Point
	}{
		{picture: image.Pt(400, 300), size: game.Square(3), want: image.Pt(400, 300)},
		{picture: image.Pt(300, 452), size: game.Square(5), want: image.Pt(300, 452)},
		{picture: image.Pt(300, 450), size: game.Size{Cols: 3, Rows: 2}, want: image.Pt(300, 450)},
		{picture: image.Pt(1000, 200), size: game.Size{Cols: 10, Rows: 2}, want: image.Pt(1000, 200)},
		{picture: image.Pt(640, 360), size: game.Square(4), want: image.Pt(540, 360)},
		{picture: image.Pt(100, 2000), size: game.Square(4), want: image.Pt(100, 150)},
		{picture: image.Pt(400, 300), chosen: image.Rect(9, 0, 99, 90), size: game.Square(4), want: image.Pt(90, 90)},
	}
	for _, test := range tests {
		img := image.NewRGBA(image.Rectangle{Max: test.picture})
		got := FrameFor(img, picture.Frame{Rect: test.chosen}, test.size)
		if got.Rect.Size() != test.want || !got.Rect.In(img.Rect) {
			t.Errorf("%v on %v is framed as %v, want %v", test.picture, test.size, got, test.want)
		}
	}
}

func TestAFrameForAnyBoardLiesInTheChosenOneAndStaysAsItIs(t *testing.T) {
	img := scene(1, 120, 80)
	frames := []picture.Frame{
		{Rect: image.Rect(30, 10, 70, 50)},
		{Turns: 1, Rect: image.Rect(5, 60, 75, 80)},
		{Turns: 3, Rect: image.Rect(60, 20, 200, 200)},
	}
	for _, chosen := range frames {
		for cols := 2; cols <= game.MaxSide; cols++ {
			for rows := 2; rows <= game.MaxSide; rows++ {
				size := game.Size{Cols: cols, Rows: rows}
				got := FrameFor(img, chosen, size)
				if got.Turns != chosen.Turns || got.Rect.Empty() || !got.Rect.In(chosen.Rect) {
					t.Errorf("%v on %v is %v", chosen, size, got)
				}
				resumed := FrameFor(img, got, size)
				if resumed != got {
					t.Errorf("%v on %v is resumed as %v", got, size, resumed)
				}
			}
		}
	}
}

// secretPhoto is red, but for a green square.
func secretPhoto() (img *image.RGBA, safe picture.Frame) {
	safe.Rect = image.Rect(20, 40, 180, 200)
	img = image.NewRGBA(image.Rect(0, 0, 420, 280))
	draw.Draw(img, img.Rect, image.NewUniform(color.RGBA{R: 0xFF, A: 0xFF}), image.Point{}, draw.Src)
	draw.Draw(img, safe.Rect, image.NewUniform(color.RGBA{G: 0xFF, A: 0xFF}), image.Point{}, draw.Src)
	return img, safe
}

func expectNoRed(t *testing.T, where string, img *image.RGBA) {
	t.Helper()
	const faint = 8
	if img == nil {
		t.Fatalf("%s has no picture", where)
	}
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i] > faint {
			t.Fatalf("%s shows what was cropped out", where)
		}
	}
}

func TestNoPixelFromOutsideAChosenFrameIsPlayedOrSent(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	img, safe := secretPhoto()
	original := writePNG(t, filepath.Join(dir, "beach.png"), img)
	writePNG(t, filepath.Join(dir, "same beach.png"), img)
	h.add(dir)
	id := h.id("beach")
	playedWhole := h.play(id).Frame
	h.thumbnail(id)
	h.SetFrame(id, safe)
	h = h.restart()

	stored, _ := h.Find(id)
	elsewhere := writePNG(t, filepath.Join(t.TempDir(), "copy.png"), img)
	img.Pix[0]--
	savedAgain := writePNG(t, filepath.Join(t.TempDir(), "beach.png"), img)
	for _, size := range []game.Size{{Cols: 5, Rows: 3}, {Cols: 2, Rows: 6}} {
		expectNoRed(t, "a game", h.art(id, size).Image)
		gift, err := h.library.Framed(t.Context(), id, size)
		must(t, err)
		expectNoRed(t, "a gift", gift)
	}
	for _, file := range []string{original, stored.Path, elsewhere, savedAgain} {
		gift, giftID, err := h.library.FramedFile(t.Context(), file, game.Size{Cols: 5, Rows: 3})
		must(t, err)
		expectNoRed(t, "a gift of "+file, gift)
		if giftID != id {
			t.Errorf("%s is taken for %s", file, giftID)
		}
	}
	resumed := h.Art(id, playedWhole, game.Square(3))
	h.settle()
	expectNoRed(t, "a game that began before the crop", resumed.Image)
	expectNoRed(t, "the thumbnail", h.thumbnail(id))
	expectNoRed(t, "the same photo under another name", h.art(h.id("same beach"), game.Square(3)).Image)
}

func TestACropAlsoHoldsForASecondCopyThatWasJustShown(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	img, safe := secretPhoto()
	writePNG(t, filepath.Join(dir, "beach.png"), img)
	writePNG(t, filepath.Join(dir, "same beach.png"), img)
	h.add(dir)
	h.art(h.id("same beach"), game.Square(3))
	h.SetFrame(h.id("beach"), safe)
	h.settle()
	expectNoRed(t, "the second copy", h.art(h.id("same beach"), game.Square(3)).Image)
}

func TestAGameWhoseFrameIsEmptyStaysInTheChosenOne(t *testing.T) {
	chosen := picture.Frame{Turns: 1, Rect: image.Rect(10, 10, 50, 50)}
	got := narrower(picture.Frame{Turns: 1}, chosen)
	if got != chosen {
		t.Errorf("the frame is %v", got)
	}
}
