package gift

import (
	"errors"
	"html"
	"image"
	"image/draw"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/words"
)

const (
	// unescapedText is the part of awkwardText that HTML holds as it is.
	unescapedText = "{{.}} {1} 🎂\n生日快乐\nعيد ميلاد سعيد!"
	awkwardText   = `</style></p><script>document.body.remove()</script> "it's" &amp; ` + unescapedText
	awkwardName   = "</title><b>سلمى"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func boardOf(t testing.TB, text string) game.Board {
	t.Helper()
	board, err := game.ParseBoard(text)
	must(t, err)
	return board
}

func pageOf(t testing.TB, g Gift) string {
	t.Helper()
	page, err := g.Page()
	must(t, err)
	return string(page)
}

func builtIn(t testing.TB, id string) *image.RGBA {
	t.Helper()
	img, err := assets.Picture(id)
	must(t, err)
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, rgba.Rect.Min, draw.Src)
	return rgba
}

// heaviest is the largest board, with the longest words once they are escaped, on a picture that no JPEG can shrink.
func heaviest() Gift {
	noise := image.NewRGBA(image.Rect(0, 0, 2048, 2048))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 0xFF
	}
	return Gift{
		Board:    Hard.Deal(game.NewDealer(1), game.Square(MaxSide)),
		Picture:  noise,
		Message:  strings.Repeat(`"`, LongestMessage),
		From:     strings.Repeat(`"`, LongestName),
		Language: words.English(),
	}
}

func TestNoPageReaches500KB(t *testing.T) {
	const (
		limit        = 500_000
		mostForImage = len("url(data:image/jpeg;base64,==)") + pictureBudget*4/3
		// The tools and the marks of look-alike tiles, which a page of numbers lacks.
		pictureExtras = 2000
	)
	g := heaviest()

	img, err := embedPicture(g.Picture)
	must(t, err)
	if len(img) > mostForImage {
		t.Errorf("the picture takes %d bytes", len(img))
	}

	g.Picture = nil
	for _, code := range assets.Languages() {
		g.Language = words.For(code)
		if most := len(pageOf(t, g)) + pictureExtras + mostForImage; most >= limit {
			t.Errorf("%s: a page could have %d bytes", code, most)
		}
	}
}

func BenchmarkPage(b *testing.B) {
	g := heaviest()
	for b.Loop() {
		pageOf(b, g)
	}
}

func TestOnlyAGiftWithAMessagePromisesOne(t *testing.T) {
	markup := regexp.MustCompile(`(?s)<style>.*</style>|<script>.*</script>|<[^>]*>`)

	for _, picture := range []*image.RGBA{nil, image.NewRGBA(image.Rect(0, 0, 64, 64))} {
		for _, message := range []string{"", " \n", "Hello"} {
			want := message == "Hello"
			g := Gift{Board: boardOf(t, "0 1/3 2"), Picture: picture, Message: message, Language: words.English()}
			text := markup.ReplaceAllString(pageOf(t, g), "")
			if strings.Contains(text, "message") != want {
				t.Errorf("with the message %q, a promise of one should be %t", message, want)
			}
		}
	}
}

func TestTheMessageLiesFarBelowAWarningForViewersThatShowOnlyText(t *testing.T) {
	page := pageOf(t, Gift{Board: boardOf(t, "0 1/3 2"), Message: "A secret", Language: words.English()})
	before, _, _ := strings.Cut(page, "A secret")
	_, between, warned := strings.Cut(before, "The message is further down.")
	if !warned || strings.Count(between, "<br>") < 20 {
		t.Errorf("between the warning and the message is %q", between)
	}
}

func TestWordsStayText(t *testing.T) {
	g := Gift{Board: boardOf(t, "0 1/3 2"), Message: "a", From: "b", Language: words.English()}
	plain := pageOf(t, g)
	g.Message, g.From = awkwardText, awkwardName
	awkward := pageOf(t, g)
	for _, markup := range []string{"<", ">", `"`} {
		if strings.Count(awkward, markup) != strings.Count(plain, markup) {
			t.Errorf("the words have added a %s to the page", markup)
		}
	}
	if !strings.Contains(awkward, unescapedText) {
		t.Error("the message has been changed")
	}
}

func TestThePageSpeaksEachLanguageAndRefersToNothingElse(t *testing.T) {
	g := Gift{Board: boardOf(t, "0 1/3 2"), Picture: image.NewRGBA(image.Rect(0, 0, 64, 64)), From: "Ada"}
	for _, code := range assets.Languages() {
		g.Language = words.For(code)
		page := html.UnescapeString(pageOf(t, g))
		wanted := []string{`<html lang="` + code + `">`, g.Language.Say("gift.give_up"), "default-src 'none'"}
		for _, want := range wanted {
			if !strings.Contains(page, want) {
				t.Errorf("%s: the page lacks %s", code, want)
			}
		}
		if unfilled := regexp.MustCompile("⟦.*⟧|ZgotmplZ").FindString(page); unfilled != "" {
			t.Errorf("%s: the page has %s", code, unfilled)
		}
		for _, link := range regexp.MustCompile(`(?:href=|src=|url\()"?(.{5})`).FindAllStringSubmatch(page, -1) {
			if link[1] != "data:" {
				t.Errorf("%s: the page refers to %s", code, link[0])
			}
		}
	}
}

func TestOnlyLookAlikeTilesAreNumbered(t *testing.T) {
	img := builtIn(t, "dog")
	draw.Draw(img, image.Rect(0, 0, img.Rect.Dx(), img.Rect.Dy()/2), image.White, image.Point{}, draw.Src)
	page := pageOf(t, Gift{Board: boardOf(t, "0 1/3 2"), Picture: img, Language: words.English()})
	for _, want := range []string{`"tile alike" data-tile="1"`, `"tile alike" data-tile="2"`, `"tile" data-tile="3"`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	small := boardOf(t, "0 1/3 2")
	for want, g := range map[string]Gift{
		"each side must be 2 to 6":          {Board: game.Solved(game.Size{Cols: 2, Rows: 7}, 0)},
		"501 characters, and the limit is":  {Board: small, Message: strings.Repeat("好", LongestMessage+1)},
		"the name has 41":                   {Board: small, From: strings.Repeat("a", LongestName+1)},
		"not UTF-8":                         {Board: small, Message: "caf\xe9"},
		"message holds a control character": {Board: small, Message: "a\x00b"},
	} {
		if _, err := g.Page(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnEasyDealIsAsFewMovesFromSolvedAsItLooks(t *testing.T) {
	dealer := game.NewDealer(1)
	for side, moves := range map[int]int{2: 4, 3: 8, 4: 12, 5: 16, 6: 20} {
		for range 20 {
			if deal := Easy.Deal(dealer, game.Square(side)); deal.Distance() != moves {
				t.Errorf("%v is %d steps from solved, want %d", deal, deal.Distance(), moves)
			}
		}
	}
}

func TestSaveReplacesAFileOnlyWhenToldTo(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "gift.html")
	steps := []struct {
		page     string
		path     string
		replace  bool
		wantErr  error
		wantKept string
	}{
		{page: "first", path: path, wantKept: "first"},
		{page: "second", path: path, wantErr: fs.ErrExist, wantKept: "first"},
		{page: "third", path: path, replace: true, wantKept: "third"},
		{page: "fourth", path: dir, replace: true, wantErr: ErrNotAFile, wantKept: "third"},
		{page: "fifth", path: filepath.Join(dir, "gone", "gift.html"), wantErr: fs.ErrNotExist, wantKept: "third"},
	}

	for _, step := range steps {
		err := Save(step.path, []byte(step.page), step.replace)
		kept, readErr := os.ReadFile(path)
		must(t, readErr)
		if !errors.Is(err, step.wantErr) || string(kept) != step.wantKept {
			t.Errorf("saving the %s gave %v, and left the %s", step.page, err, kept)
		}
	}
}

func TestANewFileIsNeverThereInPart(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "gift.html")
	page := make([]byte, 16<<20) // large enough to be caught half written
	saved := make(chan error, 1)
	go func() { saved <- Save(path, page, false) }()

	for len(saved) == 0 {
		info, err := os.Stat(path)
		if err == nil && info.Size() != int64(len(page)) {
			t.Errorf("a kill would have left %d of %d bytes", info.Size(), len(page))
			break
		}
	}
	must(t, <-saved)

	files, err := os.ReadDir(dir)
	must(t, err)
	if len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
