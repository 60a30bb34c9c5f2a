package gift

import (
	"image"
	"os"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
)

func TestInBrowsers(t *testing.T) {
	if os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
		t.Skip("it needs three browsers: set SLIDEPUZZLE_FULL_TEST")
	}
	balloons := builtIn(t, "balloons")
	wide := picture.Frame{Rect: image.Rect(0, 0, balloons.Rect.Dx(), balloons.Rect.Dy()*2/3)}.Cut(balloons)
	for _, browser := range []struct {
		name    string
		start   func(t *testing.T, scripts bool) driver
		pointer string
		scripts bool
	}{
		{"chromium", chromium, "touch", true},
		{"chromium_without_scripts", chromium, "touch", false},
		{"firefox", firefox, "mouse", true},
		{"webkit_without_scripts", webKit, "mouse", false},
	} {
		t.Run(browser.name, func(t *testing.T) {
			t.Parallel()
			r := &recipient{t: t, driver: browser.start(t, browser.scripts), pointer: browser.pointer, scripts: browser.scripts}
			if r.pointer == "mouse" { // as near to a phone as its window goes
				r.do(resize, object{"width": 320, "height": 700}, nil)
			}
			r.playToTheEnd("square", Gift{Board: boardOf(t, "1 2 3/5 0 6/4 7 8"), Picture: builtIn(t, "dog"), Message: "Happy birthday, Gran!", From: "Ada", Language: words.English()}, "RULL")
			r.playToTheEnd("oblong", Gift{Board: boardOf(t, "0 1 3 4/5 2 7 8/9 10 11 12"), Picture: wide, Message: awkwardText, From: awkwardName, Language: words.For("zh")}, "LU")
			r.playToTheEnd("numbers", Gift{Board: boardOf(t, "0 1/3 2"), Language: words.English()}, "LU")
			r.useTheTools()
			r.useAnOldBrowser()
			if r.scripts {
				r.useTheExtras()
			}
			if r.pointer == "mouse" {
				r.do(resize, object{"width": 1280, "height": 860}, nil)
			}
			largest, _ := game.Solved(game.Square(MaxSide), 0).Slide(game.Up)
			r.playToTheEnd("largest", Gift{Board: largest, Picture: balloons, Message: "Wish you were here.", From: "Ada", Language: words.English()}, "D")
		})
	}
}

func (r *recipient) playToTheEnd(name string, g Gift, solution string) {
	moves, err := game.ParseMoves(solution)
	must(r.t, err)
	r.open(g)
	r.expectBoard()
	r.expectShown(r.scripts, "#moves")
	r.look(name)
	if g.Board.Size().Cells() > 3*3 { // the nearest are the likeliest to move by mistake
		r.tapTiles(func(steps int) bool { return steps == 2 || steps == 3 })
	} else {
		r.tapTiles(func(steps int) bool { return steps > 1 })
	}
	for _, move := range moves {
		r.expectShown(false, "#message", ".too-old")
		r.slide(move)
	}
	r.expectShown(true, "#message", ".picture")
	if got := r.text("#message"); got != g.Reward() {
		r.t.Errorf("the message is %q", got)
	}
	if got := r.text("h1"); got != g.Title() {
		r.t.Errorf("the title is %q", got)
	}
	r.tapTiles(func(steps int) bool { return steps == 1 }) // the win has ended the game
	r.look(name + "-solved")
	if fetched := see[int](r, `return performance.getEntriesByType("resource").filter(e => !e.name.startsWith("data:")).length`); fetched > 0 {
		r.t.Errorf("the page fetched %d things", fetched)
	}
}

func (r *recipient) useTheTools() {
	g := Gift{Board: boardOf(r.t, "4 1 3/7 2 6/0 5 8"), Picture: builtIn(r.t, "dog"), Message: "Tools", Language: words.English()}
	r.open(g)
	r.slide(game.Down)
	r.expectShown(false, ".tile b", ".picture")
	r.tap("label:has(#numbers)")
	r.expectShown(true, ".tile b")
	r.look("numbered")

	r.tap("label:has(#peek)")
	r.expectShown(true, ".picture")
	r.expectShown(false, "#message")
	r.look("peek")
	r.tap(".board")
	r.expectBoard()

	r.tap(".give-up")
	r.expectShown(true, ".picture", "#message")
	r.expectShown(false, "h2", "#reply")
	r.look("given-up")
	r.tap(".give-up")
	r.expectBoard()

	r.tap("#restart")
	r.board = g.Board
	r.expectBoard()
	r.slide(game.Left)
	if !r.scripts { // a browser's own arrow keys step through radio buttons
		r.press(game.Right, game.Right, game.Down)
		r.expectBoard()
	}
}

// useAnOldBrowser renames the selector that such a browser would not know.
func (r *recipient) useAnOldBrowser() {
	g := Gift{Board: boardOf(r.t, "0 1/3 2"), Picture: builtIn(r.t, "dog"), Message: "Happy birthday!", From: "Ada", Language: words.English()}
	r.openPage(g.Board, strings.ReplaceAll(pageOf(r.t, g), ":has(", ":unknown("))
	r.expectShown(true, ".too-old", ".picture", "#message")
	r.expectShown(false, ".tile", ".tools", ".how", ".give-up", "#moves", "#reply")
	r.look("old")
}

func (r *recipient) useTheExtras() {
	g := Gift{Board: boardOf(r.t, "1 2 3/0 5 6/4 7 8"), Picture: builtIn(r.t, "dog"), Message: "Extras", Language: words.English()}
	r.open(g)
	r.press(game.Right, game.Up) // the first would wrap round from the row above
	r.board, _ = r.board.Slide(game.Up)
	r.expectBoard()
	await(r.t, "the clock", func() bool { return r.text("#time") != "0:00" })

	r.do(refresh, object{}, nil)
	r.expectBoard()
	if moves, clock := r.text("#moves"), r.text("#time"); moves != "1" || clock == "0:00" {
		r.t.Errorf("a reload left %s moves in %s", moves, clock)
	}
	r.slide(game.Left, game.Left)
	r.press(game.Right) // the game is over
	r.expectBoard()
	reply, err := record.Parse(r.text("#line"))
	if err != nil || reply.String() != g.Board.String()+" ULL" || reply.Elapsed == 0 {
		r.t.Errorf("%q is read as %v, %v", r.text("#line"), reply, err)
	}
	r.tap("#copy")
	await(r.t, "the copy", func() bool { return strings.HasPrefix(r.text("#copy"), "Copied") })
	r.look("reply")

	r.tap("#again")
	r.board = g.Board
	r.expectBoard()
	await(r.t, "the count to start again", func() bool { return r.text("#moves")+" "+r.text("#time") == "0 0:00" })
}
