package play_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/carry"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/sound"
)

// relaxing starts a Relaxed game on a board.
func relaxing(p *screentest.Driver, deal string) *screentest.Driver {
	p.T.Helper()
	p.Profile.Set(settings.Style.To(settings.Relaxed))
	p.StartBoard(deal)
	return p
}

func nextPlace(p *screentest.Driver) carry.Place {
	place, _ := carry.Next(p.PlayScreen().Game.Board())
	return place
}

// findAll clicks each wanted tile, and waits for the win to be shown.
func findAll(p *screentest.Driver) {
	p.T.Helper()
	for g := p.PlayScreen().Game; !g.Won(); {
		clickTile(p, nextPlace(p).Tile)
		p.Wait(2 * time.Second)
	}
	p.Wait(2 * time.Second)
	p.Flush()
}

func glows(p *screentest.Driver) bool {
	return slices.ContainsFunc(p.Page.Marks, func(m paint.Mark) bool { return m.Icon == icon.Touch })
}

func TestARelaxedGameShowsNoFigureAndLeavesNoResult(t *testing.T) {
	p := relaxing(screentest.New(t), screentest.FullDeal)
	clickTile(p, 1)
	p.Wait(time.Minute)
	const want = "3 × 3 · Relaxed Which tile goes here? Click it, and it finds its own way home. Show me Peek"
	if !strings.HasSuffix(p.Text(), want) || !p.Page.Next.IsZero() {
		t.Errorf("a frame is wanted at %v, and the page says: %s", p.Page.Next, p.Text())
	}

	findAll(p)
	p.Expect("Next picture")
	if strings.ContainsAny(p.Text(), "0123456789") {
		t.Errorf("the win says: %s", p.Text())
	}
	p.Click("again")
	if g := p.PlayScreen().Game; g.Display().Help != mode.Carrying || g.Setup().Picture == "dog" {
		t.Errorf("the next game is %+v", g.Setup())
	}

	p = p.Reopen()
	if len(p.Stored()) != 0 || !p.Profile.SolvedPictures()["dog"] || len(p.Games.Unfinished()) != 0 {
		t.Errorf("the results are %v, and the solved pictures %v", p.Stored(), p.Profile.SolvedPictures())
	}
}

func TestAWrongTileOnlyWobblesAndThreeMakeTheRightOneGlow(t *testing.T) {
	p := relaxing(onAnyPicture(t), screentest.FullDeal)
	p.Heard = nil
	for misses, tile := range []int{2, 8, 7} {
		if glows(p) {
			t.Errorf("the tile glows after %d misses", misses)
		}
		clickTile(p, tile)
	}
	p.ExpectBoard(screentest.FullDeal, 0)
	if !glows(p) || !slices.Equal(p.Heard, slices.Repeat([]sound.Effect{sound.Wobble}, 3)) {
		t.Errorf("glows %v, and heard %v", glows(p), p.Heard)
	}

	clickTile(p, 1)
	if glows(p) {
		t.Error("the next tile glows unasked")
	}
	p.Click("hint")
	if !glows(p) {
		t.Error("Show me shows nothing")
	}
}

func TestTheNextClickIsTakenWhileTilesMove(t *testing.T) {
	p := relaxing(onAnyPicture(t), game.NewDealer(1).Shuffle(game.Square(5), 7).String())
	s := p.PlayScreen()
	for !s.Game.Won() {
		wanted := nextPlace(p).Tile
		shownIn, _ := s.Motion.Board.CellOf(wanted)
		p.ClickAt(p.Rect(board.TileID(s.Game.Board().Tile(shownIn))).Centre())
		if s.Game.Board().Tile(wanted-1) != wanted {
			t.Fatalf("a click on %d left %v", wanted, s.Game.Board())
		}
		p.Wait(20 * time.Millisecond)
	}
	p.Wait(time.Second)
	p.Wait(time.Second)
	p.Expect("Next picture")
}

func TestACarryRipplesAndLands(t *testing.T) {
	p := relaxing(onAnyPicture(t), screentest.FullDeal)
	slides := len(nextPlace(p).Slides())
	p.Heard = nil
	clickTile(p, 1)
	for p.PlayScreen().Motion.Moving(p.Now()) {
		p.Wait(20 * time.Millisecond)
	}
	if len(p.Heard) != slides || p.Heard[slides-1] != sound.Land {
		t.Errorf("%d slides sound as %v", slides, p.Heard)
	}
}

func TestAClickOnALooseTwinCarriesTheRightTile(t *testing.T) {
	p := onAnyPicture(t)
	deal, _ := game.ParseBoard(screentest.FullDeal)
	wall := screentest.WritePicture(t, filepath.Join(t.TempDir(), "wall.png"), 600, 600)
	p.Launch(session.Request{Board: deal, Style: mode.Relaxed}, wall)
	p.AwaitPlay()
	p.AwaitArt()
	p.Wait(2 * time.Second)
	if numbers := p.NumbersOnBoard(); numbers != "" {
		t.Errorf("the board shows the numbers %s", numbers)
	}

	clickTile(p, 3) // the top row is blank
	p.Wait(2 * time.Second)
	next := nextPlace(p).Tile
	if next == 1 {
		t.Fatal("the twin was refused")
	}
	clickTile(p, 1)
	if nextPlace(p).Tile != next {
		t.Error("a finished tile was taken for a twin")
	}
}

func TestADragSlidesATileByHand(t *testing.T) {
	p := relaxing(onAnyPicture(t), screentest.FullDeal)
	p.Pointer(input.PointerDown, tileAt(p, 2))
	p.Pointer(input.PointerUp, tileAt(p, game.Gap))
	p.ExpectBoard("5 4 7/8 3 1/6 0 2", 1)
	findAll(p)
	p.Expect("Next picture")
}

func TestATileThatIsHeldThroughTheLastCarryIsLetGo(t *testing.T) {
	p := relaxing(onAnyPicture(t), "1 2 3/4 0 5/7 8 6")
	held := tileAt(p, 8)
	p.Pointer(input.PointerDown, held)
	p.Handle(input.Event{Kind: input.PressNode, Target: board.TileID(5)})
	p.Pointer(input.PointerUp, held)
	p.ExpectBoard("1 2 3/4 5 6/7 8 0", 2)
}

func TestTheArrowsMoveACursorAndEnterCarries(t *testing.T) {
	p := relaxing(onAnyPicture(t), screentest.FullDeal)
	p.Profile.Set(settings.ReducedMotion.To(true))
	p.Press(input.Right, input.Right, input.Down)
	p.ExpectBoard(screentest.FullDeal, 0)
	if p.Router.Focused() != board.TileID(1) {
		t.Fatalf("the cursor is on %s", p.Router.Focused())
	}

	heard := heardAfter(p, input.Enter)
	s := p.PlayScreen()
	if !strings.HasPrefix(heard, "Tile 1 is home. Find tile ") || s.Motion.Board != s.Game.Board() {
		t.Errorf("heard %q, and the screen shows %v", heard, s.Motion.Board)
	}
}

func TestARelaxedGameIsContinuedAsItWas(t *testing.T) {
	p := relaxing(onAnyPicture(t), screentest.FullDeal)
	clickTile(p, 1)
	left := p.PlayScreen().Game
	p.Profile.Set(settings.Style.To(settings.Classic))

	p = p.Reopen()
	p.Click("continue")
	p.ExpectBoard(left.Board().String(), left.Moves())
	p.Expect("Which tile goes here?")
}

func TestARelaxedDailyPuzzleCountsForTheStreak(t *testing.T) {
	testenv.OnlyInFull(t)
	p := onAnyPicture(t)
	p.Profile.Set(settings.Style.To(settings.Relaxed))
	p.Click("daily")
	p.AwaitArt()
	p.Wait(2 * time.Second)
	findAll(p)
	p.Expect("Daily streak: 1 day")

	p = p.Reopen()
	streak, _ := p.Profile.Daily(screentest.Christmas)
	if streak != 1 || len(p.Stored()) != 0 {
		t.Errorf("the streak is %d, and the results %v", streak, p.Stored())
	}
}
