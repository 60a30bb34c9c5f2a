package gift

import (
	"encoding/json"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/record"
	"slidepuzzle/game/testenv"
	"slidepuzzle/game/words"
)

// A browser is slow to start, so each of these tests takes one through several scenes.

func TestBrowserChromium(t *testing.T) {
	testenv.OnlyInFull(t)
	t.Parallel()
	r := chromium(t, true)

	r.playToTheEnd()
	r.peekAndGiveUp()
	r.swipeTiles()
	r.followHints()
	r.followHintsOnEveryShape()
	r.reloadAndReply()
	r.meetARefusalToCopy()
	r.holdThePhoneSideways()
	r.useAnOldBrowser()
	r.useAViewerThatStripsStyles()
}

func TestBrowserChromiumWithoutScripts(t *testing.T) {
	testenv.OnlyInFull(t)
	t.Parallel()
	r := chromium(t, false)

	r.playToTheEnd()
	r.startAgainWithoutScripts()
	r.useAScreenReader()
}

func TestBrowserFirefox(t *testing.T) {
	testenv.OnlyInFull(t)
	t.Parallel()
	r := firefox(t, true)

	r.playToTheEnd()
	r.swipeTiles()
	r.reloadAndReply()
}

func TestBrowserWebKitWithoutScripts(t *testing.T) {
	testenv.OnlyInFull(t)
	t.Parallel()
	r := webKit(t, false)

	r.playToTheEnd()
	r.peekAndGiveUp()
	r.startAgainWithoutScripts()
}

// dogGift has a message of its own, so that no scene carries on another's saved game.
func (r *recipient) dogGift(board, message string) Gift {
	return Gift{
		Board:     boardOf(r.t, board),
		Picture:   builtIn(r.t, "dog"),
		PictureID: "dog",
		Message:   message,
		From:      "Ada",
		Language:  words.English(),
	}
}

// widePicture has the shape of a camera's photo.
func (r *recipient) widePicture() *image.RGBA {
	square := builtIn(r.t, "balloons")
	return picture.Frame{Rect: image.Rect(0, 0, square.Rect.Dx(), square.Rect.Dy()*2/3)}.Cut(square)
}

// playToTheEnd has an oblong board, a gap whose home is not last, and words that are hard to keep as text.
func (r *recipient) playToTheEnd() {
	g := Gift{
		Board:    boardOf(r.t, "0 1 3 4/5 2 7 8/9 10 11 12"),
		Picture:  r.widePicture(),
		Message:  awkwardText,
		From:     awkwardName,
		Language: words.For("zh"),
	}
	r.open(g)
	r.expectHidden("#message", "#reply", ".too-old", ".if-unstyled")
	if r.shows("#moves") != r.scripts || r.shows("#hint") != r.scripts {
		r.t.Error("the count and the hint should show exactly where scripts run")
	}
	r.look("oblong")

	r.tapInVain(2)
	r.slide(game.Left, game.Up)
	r.expectShown("#message", ".picture", "#line")
	if r.text("#message") != g.Message || r.text("h1") != g.Title() {
		r.t.Errorf("the page says %q and %q", r.text("h1"), r.text("#message"))
	}
	r.expectText("#line", "我拼好啦！")
	r.tapInVain(1) // the win has ended the game
	r.look("oblong-solved")

	fetched := see[int](r, `const resources = performance.getEntriesByType("resource");
		return resources.filter(resource => !resource.name.startsWith("data:")).length`)
	if fetched > 0 {
		r.t.Errorf("the page fetched %d things", fetched)
	}
}

func (r *recipient) peekAndGiveUp() {
	r.open(r.dogGift("4 1 3/7 2 6/0 5 8", "Happy birthday, Gran!"))
	r.expectHidden(".tile b", ".picture")
	r.look("square")
	r.tap("label:has(#numbers)")
	r.expectShown(".tile b")

	r.tap("label:has(#peek)")
	r.expectShown(".picture")
	r.expectHidden("#message")
	r.look("peek")
	r.tap(".board")
	r.expectBoard(r.board)

	r.tap("label:has(#peek)")
	r.expectText(".give-up", "Give up")
	r.tap(".give-up")
	r.expectShown(".picture", "#message")
	r.expectHidden("h2", "#reply")
	r.look("given-up")
	r.tap("#back") // one tap ends both the peek and the giving up
	r.expectBoard(r.board)
}

func (r *recipient) startAgainWithoutScripts() {
	g := r.dogGift("1 2 3/4 0 6/7 5 8", "Again")
	r.open(g)
	r.slide(game.Up)
	r.press(game.Right, game.Down) // a browser's own arrow keys step through radio buttons
	r.expectBoard(r.board)

	r.tap("#restart")
	r.expectTiles(g.Board)
	r.look("restarting")
	r.tap("#keep")
	r.expectBoard(r.board)

	r.slide(game.Left)
	r.tap("#again")
	r.expectTiles(g.Board)
	r.tap("#keep")
	r.expectShown("#message", "#line")

	r.tap("#again")
	r.tap(".board")
	r.expectBoard(g.Board)
}

func (r *recipient) useAScreenReader() {
	r.open(r.dogGift("1 2 3/4 0 6/7 5 8", "Names"))
	r.slide(game.Up)

	type value struct{ Value string }
	var tree struct{ Nodes []struct{ Role, Name value } }
	must(r.t, json.Unmarshal(r.inDevTools("Accessibility.getFullAXTree", object{}), &tree))

	var moves []string
	for _, node := range tree.Nodes {
		if node.Role.Value == "radio" {
			moves = append(moves, node.Name.Value)
		}
	}
	slices.Sort(moves)
	if want := []string{"Slide 5 down", "Slide 7 right", "Slide 8 left"}; !slices.Equal(moves, want) {
		r.t.Errorf("the moves on offer are called %q", moves)
	}
}

func (r *recipient) swipeTiles() {
	const (
		long = 60
		// A browser takes so short a swipe for a tap as well.
		short = 13
	)
	r.open(r.dogGift("4 1 3/7 0 6/5 2 8", "Swipes"))
	r.swipe(game.Up, long)
	r.swipe(game.Left, long)
	r.swipe(game.Down, long)
	r.swipe(game.Right, short)

	// A swipe across the arrow does nothing, though with a mouse it is still a click.
	if r.pointer == "touch" {
		r.drag(r.tileIn(3), 0, -long)
	}
	// Nor does a swipe on a tile that cannot move.
	r.drag(r.tileIn(0), long, 0)
	r.expectBoard(r.board)
	if scrolled := see[float64](r, `return scrollY`); scrolled != 0 {
		r.t.Errorf("swipes scrolled the page by %v", scrolled)
	}

	r.slide(game.Right) // a tap still works
	r.expectText("#moves", "5")
}

func (r *recipient) followHints() {
	r.open(r.dogGift("1 2 3/4 0 6/7 5 8", "Hints"))
	r.slide(game.Down, game.Right)
	r.tap("#hint")
	r.expectText("#advice", "Slide 1 left")
	r.look("hint")
	r.tap("#keep-hints")

	moveOfWord := map[string]game.Move{"up": game.Up, "down": game.Down, "left": game.Left, "right": game.Right}
	for range 4 {
		advice := strings.Fields(r.text("#advice"))
		r.tap(".hinted")
		r.expectBoard(r.board.After(moveOfWord[advice[len(advice)-1]]))
	}
	r.expectText("#line", "with hints! Moves: 6")
}

// followHintsOnEveryShape lets a script press the keys, since there are some thousands.
func (r *recipient) followHintsOnEveryShape() {
	dealer := game.NewDealer(1)
	for _, size := range []game.Size{{Cols: 2, Rows: 2}, {Cols: 2, Rows: 5}, {Cols: 4, Rows: 3}, game.Square(MaxSide)} {
		r.open(Gift{Board: Hard.Deal(dealer, size), Language: words.English()})

		solved := see[bool](r, `const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", {key}));
			const keys = {up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight"};
			const advice = document.getElementById("advice");
			for (const way of ["down", "right", "right", "up", "left", "down", "down"]) press(keys[way]);

			document.getElementById("hints-on").click();
			for (let hints = 0; hints < 1000 && advice.textContent != ""; hints++) {
				press(keys[advice.textContent.split(" ").pop()]);
			}
			return document.getElementById("line").value != ""`)
		if !solved {
			r.t.Fatalf("a thousand hints did not solve %v", r.board)
		}
		if _, err := record.Parse(r.text("#line")); err != nil {
			r.t.Errorf("the game refuses the hinted moves of %v: %v", r.board, err)
		}
	}
}

func (r *recipient) reloadAndReply() {
	g := r.dogGift("1 2 3/0 5 6/4 7 8", "Reply")
	r.open(g)
	r.press(game.Right, game.Up) // the first would wrap round from the row above
	r.expectBoard(g.Board.After(game.Up))
	testenv.Await(r.t, "the clock", func() bool { return r.text("#time") != "0:00" })

	r.tap("#restart")
	r.expectBoard(g.Board)
	r.expectText("#time", "0:00")
	r.look("restarted")
	r.do(refresh, object{})
	r.tap("#take-back")
	r.expectBoard(g.Board.After(game.Up))

	r.slide(game.Left, game.Left)
	r.press(game.Right) // the game is over
	line := r.text("#line")
	reply, err := record.Parse(line)
	if err != nil || reply.String() != g.Board.String()+" ULL" || reply.Elapsed == 0 || reply.Picture != "dog" {
		r.t.Errorf("%q is read as %+v, %v", line, reply, err)
	}
	r.tap("#copy")
	r.expectText("#copied", "Copied")
	r.look("reply")

	r.tap("#again")
	r.expectBoard(g.Board)
	r.tap("#take-back")
	r.expectText("#line", line)
}

func (r *recipient) meetARefusalToCopy() {
	r.open(r.dogGift("1 2/0 3", "Refused"))
	r.slide(game.Left)
	see[bool](r, `navigator.clipboard.writeText = () => Promise.reject();
		document.execCommand = () => false;
		return true`)

	r.tap("#copy")
	r.expectText("#copied", "The line is selected")
	selected := see[string](r, `return getSelection().toString()`)
	if selected != r.text("#line") {
		r.t.Errorf("the selection is %q", selected)
	}
}

func (r *recipient) holdThePhoneSideways() {
	const gapHome = 14 // far from the edges, so that there is an arrow each way
	g := Gift{
		Board:    game.Solved(game.Square(MaxSide), gapHome).After(game.Up),
		Picture:  r.widePicture(),
		Message:  strings.Repeat("Wish you were here. ", 25),
		From:     "Ada",
		Language: words.English(),
	}
	r.open(g)
	r.tap("label:has(#numbers)")
	r.expectArrowsClearOfNumbers()
	r.look("largest")

	r.setScreen(568, 320)
	if board := r.boxOf(".board"); board.Height < 0.9*320 {
		r.t.Errorf("the board is %+v", board)
	}
	r.expectArrowsClearOfNumbers()
	r.look("568x320")

	r.setScreen(844, 340)
	r.look("844x340")
	r.slide(game.Down)
	r.look("844x340-solved")
	r.tap("#copy") // which is far down
	if picture := r.boxOf(".picture"); picture.Y < 0 || picture.Y+picture.Height > 340 {
		r.t.Errorf("the picture has gone to %+v", picture)
	}
	r.setScreen(320, 568)
}

func (r *recipient) expectArrowsClearOfNumbers() {
	r.t.Helper()
	r.expectBoard(r.board)
	for _, move := range game.AllMoves() {
		from, _ := r.board.Source(move)
		tile := r.tileIn(from)
		if r.boxOf(tile + " .arrow").overlaps(r.boxOf(tile + " b")) {
			r.t.Errorf("the number of %s overlaps its arrow", tile)
		}
	}
}

// useAnOldBrowser renames the selector that such a browser would not know.
func (r *recipient) useAnOldBrowser() {
	page := pageOf(r.t, r.dogGift("0 1/3 2", "Happy birthday!"))
	r.openPage(strings.ReplaceAll(page, ":has(", ":unknown("))
	r.expectShown(".too-old", ".picture", "#message")
	r.expectHidden(".tile", ".tools", ".how", ".give-up", ".if-unstyled", "#moves", "#reply")
	r.look("old")
}

func (r *recipient) useAViewerThatStripsStyles() {
	page := pageOf(r.t, r.dogGift("0 1/3 2", "A secret"))
	r.openPage(regexp.MustCompile(`(?s)<style>.*</style>`).ReplaceAllString(page, ""))

	got := strings.Fields(see[string](r, `return document.body.innerText`))
	want := strings.Fields("A puzzle from Ada " + words.English().Say("gift.unstyled"))
	if !slices.Equal(got, want) {
		r.t.Errorf("the bare page says %q", got)
	}
}
