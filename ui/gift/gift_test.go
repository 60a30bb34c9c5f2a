package gift

import (
	"errors"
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
	awkwardText = "</style></p><script>document.body.remove()</script> \"it's\" &amp; {{.}} {1} 🎂\n生日快乐\nعيد ميلاد سعيد!"
	awkwardName = "</title><b>سلمى"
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
		Board: Hard.Deal(game.NewDealer(1), game.Square(MaxSide)), Picture: noise, Language: words.For("zh"),
		Message: strings.Repeat(`"`, LongestMessage), From: strings.Repeat(`"`, LongestName),
	}
}

func TestNoPageReaches500KB(t *testing.T) {
	g := heaviest()
	page := pageOf(t, g)
	img, err := embedPicture(g.Picture)
	must(t, err)
	if most := len(page) - len(img) + pictureBudget*4/3; len(page) > most+100 || most >= 499_000 {
		t.Errorf("this page has %d bytes, and another could have %d", len(page), most)
	}
}

func BenchmarkPage(b *testing.B) {
	for g := heaviest(); b.Loop(); {
		pageOf(b, g)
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
	if !strings.Contains(awkward, "{{.}} {1} 🎂\n生日快乐\nعيد ميلاد سعيد!") {
		t.Error("the message has been changed")
	}
}

func TestThePageSpeaksEachLanguageAndRefersToNothingElse(t *testing.T) {
	for _, code := range assets.Languages() {
		l := words.For(code)
		page := pageOf(t, Gift{Board: boardOf(t, "0 1/3 2"), Picture: builtIn(t, "dog"), From: "Ada", Language: l})
		for _, want := range []string{`<html lang="` + code + `">`, l.Say("gift.give_up"), l.Say("gift.no_message"), "default-src 'none'"} {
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
	for _, c := range []struct {
		path, page string
		replace    bool
		err        error
		kept       string
	}{
		{path, "first", false, nil, "first"},
		{path, "second", false, fs.ErrExist, "first"},
		{path, "third", true, nil, "third"},
		{dir, "fourth", true, ErrNotAFile, "third"},
		{filepath.Join(dir, "gone", "gift.html"), "fifth", true, fs.ErrNotExist, "third"},
	} {
		err := Save(c.path, []byte(c.page), c.replace)
		if kept, _ := os.ReadFile(path); !errors.Is(err, c.err) || string(kept) != c.kept {
			t.Errorf("saving the %s gave %v, and left the %s", c.page, err, kept)
		}
	}
}
