package play_test

import (
	"slices"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/sound"
)

func TestOnlyARealSlideCounts(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.ClickAt(p.Cell(8))
	p.ClickAt(layout.Point{X: 2, Y: 2})
	p.Slide("UL")
	p.Heard = nil
	p.ClickAt(p.Cell(0))
	p.ExpectBoard(screentest.FullDeal, 0)
	p.Wait(30 * time.Millisecond)
	if p.PlayScreen().Motion.Place(0, p.Now(), false).X == 0 || !slices.Equal(p.Heard, []sound.Effect{sound.Refuse}) {
		t.Errorf("a tile that cannot slide should shake and knock; heard %v", p.Heard)
	}
	p.ClickAt(p.Cell(6))
	p.ExpectBoard("5 4 7/8 3 1/0 6 2", 2)
	p.Profile.Set(settings.OneTile.To(true))
	p.ClickAt(p.Cell(8))
	p.Press("Z")
	p.ExpectBoard("5 4 7/8 3 1/6 0 2", 3)
}

func TestQuickInputNeverQueuesBehindAnimations(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Press("S", "D", "W")
	p.ExpectBoard("5 4 7/8 2 3/6 0 1", 3)
	p.Wait(board.SlideTime(nil))
	if p.PlayScreen().Motion.Moving(p.Now()) {
		t.Error("tiles go on moving after the last move's own time")
	}
}

func TestDragging(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	drag := func(share float64) {
		from := p.Cell(6)
		to := from.Add(p.Cell(7).Sub(from).Mul(share))
		p.Handle(input.Event{Kind: input.PointerDown, At: from})
		p.Wait(time.Second)
		p.Handle(input.Event{Kind: input.PointerMove, At: to})
		if at := p.PlayScreen().Motion.Place(7, p.Now(), false).X; at < 1+share-0.01 || at > 1+share+0.01 {
			t.Errorf("the row does not follow the pointer: its second tile is at %v", at)
		}
		p.Handle(input.Event{Kind: input.PointerUp, At: to})
		p.Wait(time.Second)
	}
	drag(0.7)
	p.ExpectBoard("5 4 7/8 3 1/0 6 2", 2)
}

func TestHoverReversedAndReboundKeys(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings", "page:1", "hover", "page:3", "reverse_keys", "key_up")
	p.Press(input.Enter, "Z") // the first is refused; the second is swapped with Undo's
	p = p.Reopen()
	p.StartBoard(screentest.FullDeal)
	p.Pointer(input.PointerMove, p.Cell(7))
	p.Press("Z")
	p.ExpectBoard("5 4 7/8 0 1/6 3 2", 2)
	p.Press("W")
	p.ExpectBoard("5 4 7/8 3 1/6 0 2", 3)
}

func TestTheClockRunsOnlyDuringPlay(t *testing.T) {
	p := screentest.Playing(t, screentest.TwoAway)
	p.Wait(time.Hour)
	p.Slide("L")
	for _, away := range [][2]func(){
		{func() { p.Press("P") }, func() { p.Click("resume") }},
		{func() { p.Click("pause") }, func() { p.Press(input.Escape) }},
		{func() { p.Handle(input.Event{Kind: input.FocusLost}) }, func() { p.Handle(input.Event{Kind: input.FocusGained}) }},
		{func() { p.Press(input.Help) }, func() { p.Press(input.Escape) }},
		{func() { p.Click("pause", "share") }, func() { p.Press(input.Escape, "P") }},
		{func() { p.Press(input.Escape) }, func() { p.Press(input.Enter) }},
	} {
		p.Wait(time.Second)
		away[0]()
		p.Wait(48 * time.Hour)
		away[1]()
	}
	p.Slide("L")
	// Leaving a pause must not start the clock of a finished game.
	p.Press("P", "P")
	p.Handle(input.Event{Kind: input.FocusLost})
	p.Handle(input.Event{Kind: input.FocusGained})
	p.Wait(time.Minute)
	p.Expect("0:06.0")
	if p.Stored()[0].Time != 6*time.Second {
		t.Errorf("recorded %v", p.Stored())
	}
}

func TestAPausedBoardIsHiddenAndLocked(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide("D")
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
	p.Press("P", input.Up, "Z", "H")
	p.ExpectBoard("5 4 7/8 3 0/6 2 1", 1)
	if pictures := p.CountMarks(paint.Picture); pictures != 1 || p.PlayScreen().Game.Assisted() {
		t.Errorf("%d pictures show, where only the small reference should", pictures)
	}
}

func TestAWonBoardIsFrozen(t *testing.T) {
	p := screentest.Playing(t, screentest.TwoAway)
	g, tile := p.PlayScreen().Game, p.Cell(7)
	p.Slide("LLRD")
	p.Press("Z")
	p.ClickAt(tile)
	p.Expect("Solved!", "Practice: the board was nearly solved")
	if !g.Won() || g.Moves() != 2 || len(p.Stored()) != 1 || !p.Stored()[0].Practice {
		t.Errorf("%d moves, recorded as %v", g.Moves(), p.Stored())
	}
}

func TestAHintNeverWaitsForTheSolver(t *testing.T) {
	p := screentest.Playing(t, game.NewDealer(1).Shuffle(game.Square(10), 99).String())
	p.Click("pause", "solve")
	p.Press("H")
	p.Expect("Bring 1 to its place")
}

func TestSolveItCanBeStoppedAndFinishes(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	g := p.PlayScreen().Game
	p.AwaitText("in 32 moves or fewer")
	p.Click("pause", "solve")
	p.Await("the first move", func() bool { return g.Moves() == 1 })
	p.Press(input.Escape)
	p.Wait(time.Minute)
	if g.Moves() != 1 {
		t.Fatalf("%d moves after Stop", g.Moves())
	}
	p.Click("pause", "solve")
	p.Await("the second move", func() bool { return g.Moves() == 2 })
	for range 24 {
		p.Wait(time.Second / time.Duration(settings.SolveSpeed.Default))
	}
	if e := p.Stored(); len(e) != 1 || !e[0].Assisted || e[0].Moves != 26 || e[0].Stars != 1 || e[0].Par.String() != "26" {
		t.Errorf("recorded %v", e)
	}
}

func TestATypedBoardIsChecked(t *testing.T) {
	p := screentest.New(t)
	p.Click("custom", "typed")
	enter := func(text string) {
		p.Handle(input.Event{Kind: input.KeyDown, Key: input.Backspace, Ctrl: true})
		p.Handle(input.Event{Kind: input.Typed, Text: text})
		p.Press(input.Enter)
	}
	enter("3x3:2,1,3,4,5,6,7,8,0")
	p.Expect("cannot be solved. Swap tiles 2 and 1")
	enter("1 2/3 0")
	p.Expect("already solved")
	enter(screentest.FullDeal)
	p.Click("pause", "share")
	p.Expect("5 4 7  /  8 3 1  /  6 2 0")
}

func TestDealSettingsNeverChangeASeededGame(t *testing.T) {
	p, seed := screentest.New(t), uint64(1)
	p.Click("custom", "random_gap", "gentle_shuffle", "ok")
	homes := map[int]bool{}
	for range 30 {
		homes[p.PlayScreen().Game.Board().GapHome()] = true
		if !p.PlayScreen().Game.Setup().Practice {
			t.Fatal("a gentle shuffle must not rank")
		}
		p.Press("F2")
	}
	p.Launch(session.Request{Seed: &seed}, "")
	p.ExpectBoard(screentest.FullDeal, 0)
	if len(homes) < 3 {
		t.Errorf("the gap's homes were %v", homes)
	}
}

func TestMusicStopsWhenMutedOrOutOfFocus(t *testing.T) {
	p := screentest.New(t)
	p.Handle(input.Event{Kind: input.FocusLost})
	unfocused := p.Mix()
	p.Press("M")
	if muted := p.Reopen().Mix(); unfocused != (sound.Mix{Effects: 0.7}) || muted != (sound.Mix{}) {
		t.Errorf("out of focus %v, muted %v", unfocused, muted)
	}
}

func TestAStillScreenAsksForNoFrames(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Wait(time.Second)
	if !p.Page.Next.IsZero() {
		t.Errorf("a frame is wanted in %v", p.Page.Next.Sub(p.Now()))
	}
	p.Slide("D")
	p.Wait(400 * time.Millisecond)
	if p.Page.Next.Sub(p.Now()) != 600*time.Millisecond {
		t.Errorf("the clock's next frame is wanted in %v", p.Page.Next.Sub(p.Now()))
	}
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	p := screentest.New(t)
	at := p.Rect("help").Centre().Add(layout.Point{X: 24}) // where Pause will be
	p.ClickAt(at)
	p.Launch(session.Request{}, "")
	p.NextPage()
	p.ClickAt(at)
	if p.PlayScreen().Game.Paused() {
		t.Fatal("the second click pressed a button of the game")
	}
	p.Wait(time.Second)
	p.ClickAt(at)
	if !p.PlayScreen().Game.Paused() {
		t.Error("a later click should count")
	}
}

func TestPeekEndsEvenIfItsKeyComesUpElsewhere(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
	if pictures := p.CountMarks(paint.Picture); pictures != 2 {
		t.Errorf("%d pictures show, not the whole one and the reference", pictures)
	}
	p.Press(input.Help, input.Escape)
	if p.PlayScreen().Peeking() {
		t.Error("the picture still hides the board")
	}
}
