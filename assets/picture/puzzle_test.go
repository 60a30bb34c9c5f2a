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
	img := Resize(&image.Gray{Pix: []byte(".....abc.def"), Stride: 4, Rect: image.Rect(0, 0, 4, 3)}, 4, 3).
		SubImage(image.Rect(1, 1, 4, 3)).(*image.RGBA)
	for frame, want := range map[Frame]string{
		{}:                             "abc/def",
		{Turns: 5}:                     "da/eb/fc",
		{Turns: -1}:                    "cf/be/ad",
		{1, image.Rect(0, 1, 2, 3)}:    "eb/fc",
		{0, image.Rect(1, -5, 50, 50)}: "bc/ef",
		{2, image.Rect(7, 7, 9, 9)}:    "fed/cba",
	} {
		if got := letters(frame.Cut(img)); got != want {
			t.Errorf("%v cuts %s, want %s", frame, got, want)
		}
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
		{filled(900, 300, paper), 4, 4, image.Rect(300, 0, 600, 300)},
		{subjectAt(300, 900, image.Rect(0, 0, 300, 900)), 3, 2, image.Rect(0, 350, 300, 550)},
		{photo(400, 300), 4, 3, image.Rect(0, 0, 400, 300)},
		{photo(1, 1), 10, 2, image.Rect(0, 0, 1, 1)},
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

func TestLookAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	distinct := card(3, 3)
	landscape := func(x, y int) color.RGBA {
		if y >= patchSide {
			return distinct.RGBAAt(x, y)
		}
		haze := uint8(x/3 + y/4 + random.IntN(12))
		return color.RGBA{70 + haze, 10 + haze, 160 + haze, 255}
	}
	for name, test := range map[string]struct {
		img  *image.RGBA
		want string
	}{
		"distinct":       {distinct, "........."},
		"hazy sky":       {paint(180, 180, landscape), "xxx......"},
		"logo on a wall": {subjectAt(180, 180, image.Rect(60, 60, 120, 120)), "xxxx.xxxx"},
		"wire in a sky":  {subjectAt(180, 180, image.Rect(0, 28, 60, 30)), ".xxxxxxxx"},
		"rough grass": {Resize(paint(60, 60, func(int, int) color.RGBA {
			light := uint8(random.IntN(60))
			return color.RGBA{50 + light, 110 + light, 20 + light, 255}
		}), 400, 400), "xxxxxxxxx"},
		"checks":        {paint(180, 180, func(x, y int) color.RGBA { return grey((x/13 + y/13) % 2 * 255) }), "xxxxxxxxx"},
		"large checks":  {paint(180, 180, func(x, y int) color.RGBA { return grey((x/23 + y/23) % 2 * 255) }), "xxxxxxxxx"},
		"broad stripes": {paint(180, 180, func(x, y int) color.RGBA { return grey((x + y) / 17 % 3 * 100) }), "xxxxxxxxx"},
		"gravel":        {Resize(paint(90, 90, func(int, int) color.RGBA { return grey(60 + random.IntN(140)) }), 400, 400), "xxxxxxxxx"},
		"fine stripes":  {paint(999, 999, func(x, _ int) color.RGBA { return grey(x % 2 * 255) }), "xxxxxxxxx"},
		"one pixel":     {photo(1, 1), "xxxxxxxxx"},
	} {
		got := ""
		for _, alike := range LookAlike(test.img, 3, 3) {
			got += map[bool]string{true: "x", false: "."}[alike]
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestCopiesOfATileAreAlwaysMarked(t *testing.T) {
	for cols := 2; cols <= 10; cols++ {
		rows := 12 - cols
		img := subjectAt(cols*7, rows*7, image.Rect(0, 0, 70, 70))
		for y := range 7 {
			copy(img.Pix[img.PixOffset(img.Rect.Dx()-7, img.Rect.Dy()-7+y):], img.Pix[y*img.Stride:][:4*7])
		}
		if alike := LookAlike(img, cols, rows); len(alike) != cols*rows || !alike[0] || !alike[len(alike)-1] {
			t.Errorf("%dx%d: got %v", cols, rows, alike)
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
