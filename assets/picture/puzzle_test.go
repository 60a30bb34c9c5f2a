package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFrameCut(t *testing.T) {
	// A part of a larger picture, so that its origin is not 0,0.
	img := lettered("..../.abc/.def").SubImage(image.Rect(1, 1, 4, 3)).(*image.RGBA)
	for frame, want := range map[Frame]string{
		{}:                                       "abc/def",
		{Turns: 5}:                               "da/eb/fc",
		{Turns: -1}:                              "cf/be/ad",
		{Turns: 1, Rect: image.Rect(0, 1, 2, 3)}: "eb/fc",
		{Rect: image.Rect(1, -5, 50, 50)}:        "bc/ef",
		{Turns: 2, Rect: image.Rect(7, 7, 9, 9)}: "fed/cba",
	} {
		if got := letters(frame.Cut(img)); got != want {
			t.Errorf("%v cuts %s, want %s", frame, got, want)
		}
	}
}

func TestAFrameIsStoredAsFiveNumbers(t *testing.T) {
	const text = "3 10 20 300 200"
	want := Frame{Turns: 3, Rect: image.Rect(10, 20, 310, 220)}
	if got, err := ParseFrame(text); err != nil || got != want || want.String() != text {
		t.Errorf("read %v, %v, and wrote %q", got, err, want)
	}
	if _, err := ParseFrame("1 -2 3 4 5"); err == nil {
		t.Error("a negative edge was accepted")
	}
}

// subjectAt returns a plain picture with seeded detail in one place.
func subjectAt(width, height int, subject image.Rectangle) *image.RGBA {
	random := rand.New(rand.NewPCG(3, 4))
	return paint(width, height, func(x, y int) color.RGBA {
		if image.Pt(x, y).In(subject) {
			return grey(random.IntN(256))
		}
		return grey(200)
	})
}

func TestProposeCentresEvenDetail(t *testing.T) {
	for _, test := range []struct {
		img        *image.RGBA
		cols, rows int
		want       image.Rectangle
	}{
		{img: filled(900, 300, paper), cols: 4, rows: 4, want: image.Rect(300, 0, 600, 300)},
		{img: subjectAt(300, 900, image.Rect(0, 0, 300, 900)), cols: 3, rows: 2, want: image.Rect(0, 350, 300, 550)},
		{img: photo(400, 300), cols: 4, rows: 3, want: image.Rect(0, 0, 400, 300)},
		{img: photo(1, 1), cols: 10, rows: 2, want: image.Rect(0, 0, 1, 1)},
	} {
		if got := Propose(test.img, test.cols, test.rows); got != test.want {
			t.Errorf("proposed %v of %v, want %v", got, test.img.Rect, test.want)
		}
	}
}

func TestProposeFindsTheSubject(t *testing.T) {
	for _, subject := range []image.Rectangle{image.Rect(0, 50, 150, 250), image.Rect(600, 50, 800, 250)} {
		img := subjectAt(900, 300, subject)
		if got := Propose(img, 4, 4); !subject.In(got) || !got.In(img.Rect) || got.Size() != image.Pt(300, 300) {
			t.Errorf("proposed %v for a subject at %v", got, subject)
		}
		if got := Propose(Turn(img, 1), 4, 4); got.Min.Y > subject.Min.X || got.Max.Y < subject.Max.X {
			t.Errorf("proposed %v for a subject at %v, turned", got, subject)
		}
	}
}

// marked draws a 3x3 board, with an x for each tile that has a twin.
func marked(img *image.RGBA) string {
	marks := ""
	for _, twins := range Twins(img, 3, 3) {
		if len(twins) > 0 {
			marks += "x"
		} else {
			marks += "."
		}
	}
	return marks
}

func TestTwins(t *testing.T) {
	const all = "xxxxxxxxx"
	random := rand.New(rand.NewPCG(5, 6))
	check := func(name string, img *image.RGBA, want string) {
		if got := marked(img); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}

	distinct := card(3, 3)
	check("distinct", distinct, ".........")
	check("one pixel", photo(1, 1), all)
	check("logo on a wall", subjectAt(180, 180, image.Rect(60, 60, 120, 120)), "xxxx.xxxx")
	check("wire in a sky", subjectAt(180, 180, image.Rect(0, 28, 60, 30)), ".xxxxxxxx")

	landscape := paint(180, 180, func(x, y int) color.RGBA {
		if y >= patchSide {
			return distinct.RGBAAt(x, y)
		}
		haze := x/3 + y/4 + random.IntN(12)
		return opaque(70+haze, 10+haze, 160+haze)
	})
	check("hazy sky", landscape, "xxx......")

	grass := paint(60, 60, func(int, int) color.RGBA {
		light := random.IntN(60)
		return opaque(50+light, 110+light, 20+light)
	})
	gravel := paint(90, 90, func(int, int) color.RGBA { return grey(60 + random.IntN(140)) })
	check("rough grass", Resize(grass, 400, 400), all)
	check("gravel", Resize(gravel, 400, 400), all)

	check("checks", paint(180, 180, func(x, y int) color.RGBA { return grey((x/13 + y/13) % 2 * 255) }), all)
	check("large checks", paint(180, 180, func(x, y int) color.RGBA { return grey((x/23 + y/23) % 2 * 255) }), all)
	check("broad stripes", paint(180, 180, func(x, y int) color.RGBA { return grey((x + y) / 17 % 3 * 100) }), all)
	check("fine stripes", paint(999, 999, func(x, _ int) color.RGBA { return grey(x % 2 * 255) }), all)
}

func TestCopiesOfATileAreAlwaysMarked(t *testing.T) {
	for cols := 2; cols <= 10; cols++ {
		rows := 12 - cols
		img := subjectAt(cols*7, rows*7, image.Rect(0, 0, 70, 70))
		for y := range 7 {
			copy(img.Pix[img.PixOffset(img.Rect.Dx()-7, img.Rect.Dy()-7+y):], img.Pix[y*img.Stride:][:4*7])
		}
		if twins := Twins(img, cols, rows); !slices.Contains(twins[0], cols*rows-1) {
			t.Errorf("%dx%d: the first tile's twins are %v", cols, rows, twins[0])
		}
	}
}

func TestResizeDoesNotAlias(t *testing.T) {
	stripes := paint(1000, 700, func(x, y int) color.RGBA { return grey((x + y) % 2 * 255) })
	for _, img := range []*image.RGBA{Resize(stripes, 333, 233), Thumbnail(stripes, 50), Resize(stripes, 1, 1)} {
		for p := range slices.Chunk(img.Pix, 4) {
			if abs(int(p[0])-128) > 3 || p[3] != 255 {
				t.Fatalf("at %v, fine checks became %v, want an even grey", img.Rect.Size(), p)
			}
		}
	}
}

func TestThumbnailIsTheCentre(t *testing.T) {
	wide := card(3, 1)
	checkPatches(t, Thumbnail(Resize(wide, 540, 180), 60), filled(60, 60, wide.RGBAAt(90, 30)), 0)
}

func TestAPrintThumbnailIsNoLongerThanThreeToTwo(t *testing.T) {
	for picture, want := range map[image.Point]image.Point{
		image.Pt(400, 100): image.Pt(90, 60),
		image.Pt(120, 160): image.Pt(60, 80),
		image.Pt(0, 0):     image.Pt(60, 60),
	} {
		got := PrintThumbnail(image.NewRGBA(image.Rectangle{Max: picture}), 60).Rect.Size()
		if got != want {
			t.Errorf("a picture of %v gives %v, want %v", picture, got, want)
		}
	}
}

func TestEnlarge(t *testing.T) {
	sprite := paint(16, 8, func(x, y int) color.RGBA { return grey((x + y) % 3 * 100) })
	crisp := paint(96, 48, func(x, y int) color.RGBA { return sprite.RGBAAt(x/6, y/6) })
	if got := Enlarge(sprite, 100); got.Rect != crisp.Rect || !slices.Equal(got.Pix, crisp.Pix) {
		t.Errorf("pixel art became %v, want it six times as large and unblurred", got.Rect)
	}
	ramp := paint(32, 16, func(x, _ int) color.RGBA { return grey(8 * x) })
	smooth := Enlarge(ramp, 250)
	if smooth.Rect != image.Rect(0, 0, 250, 125) {
		t.Fatalf("a photo became %v", smooth.Rect)
	}
	for x := range 249 {
		if step := difference(smooth.Pix[4*x:], smooth.Pix[4*x+4:]); step > 2 {
			t.Fatalf("a photo has a step of %d levels at %d", step, x)
		}
	}
	if Enlarge(ramp, 32) != ramp {
		t.Error("a picture that is big enough was copied")
	}
}
