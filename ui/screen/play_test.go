package screen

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
	"slidepuzzle/ui/sound"
)

const (
	twoAway  = "1 2 3/4 5 6/0 7 8"
	fullDeal = "5 4 7/8 3 1/6 2 0"
	// roundTrip is twelve moves that bring the gap in the last cell, and every tile, back.
	roundTrip = "DRUL DRUL DRUL"
)

func TestOnlyARealSlideCounts(t *testing.T) {
	p := playing(t, fullDeal)
	p.clickAt(p.cell(8))
	p.clickAt(layout.Point{X: 2, Y: 2})
	p.slide("UL")
	p.heard = nil
	p.clickAt(p.cell(0))
	p.expectBoard(fullDeal, 0)
	p.wait(30 * time.Millisecond)
	if p.play().motion.Place(0, p.host.Now(), false).X == 0 || !slices.Equal(p.heard, []sound.Effect{sound.Refuse}) {
		t.Errorf("a tile that cannot slide should shake and knock; heard %v", p.heard)
	}
	p.clickAt(p.cell(6))
	p.expectBoard("5 4 7/8 3 1/0 6 2", 2)
	p.profile.Set(settings.OneTile.To(true))
	p.clickAt(p.cell(8))
	p.keys("Z")
	p.expectBoard("5 4 7/8 3 1/6 0 2", 3)
}

func TestQuickInputNeverQueuesBehindAnimations(t *testing.T) {
	p := playing(t, fullDeal)
	p.keys("S", "D", "W")
	p.expectBoard("5 4 7/8 2 3/6 0 1", 3)
	p.wait(board.SlideTime(nil))
	if p.play().motion.Moving(p.host.Now()) {
		t.Error("tiles go on moving after the last move's own time")
	}
}

func TestDragging(t *testing.T) {
	p := playing(t, fullDeal)
	drag := func(share float64) {
		from := p.cell(6)
		to := from.Add(p.cell(7).Sub(from).Mul(share))
		p.Handle(input.Event{Kind: input.PointerDown, At: from})
		p.wait(time.Second)
		p.Handle(input.Event{Kind: input.PointerMove, At: to})
		if at := p.play().motion.Place(7, p.host.Now(), false).X; at < 1+share-0.01 || at > 1+share+0.01 {
			t.Errorf("the row does not follow the pointer: its second tile is at %v", at)
		}
		p.Handle(input.Event{Kind: input.PointerUp, At: to})
		p.wait(time.Second)
	}
	drag(0.25)
	p.expectBoard(fullDeal, 0)
	if p.play().motion.Place(7, p.host.Now(), false).X != 1 {
		t.Error("the row did not spring back")
	}
	drag(0.7)
	p.expectBoard("5 4 7/8 3 1/0 6 2", 2)
}

func TestHoverReversedAndReboundKeys(t *testing.T) {
	p := newPlayer(t)
	p.click("settings", "hover", "page:2", "reverse_keys", "key_up")
	p.keys(input.Enter, "Z") // the first is refused; the second is swapped with Undo's
	p = p.reopen()
	p.launch(fullDeal)
	p.pointer(input.PointerMove, p.cell(7))
	p.keys("Z")
	p.expectBoard("5 4 7/8 0 1/6 3 2", 2)
	p.keys("W")
	p.expectBoard("5 4 7/8 3 1/6 0 2", 3)
}

func TestTheClockRunsOnlyDuringPlay(t *testing.T) {
	p := playing(t, twoAway)
	p.wait(time.Hour)
	p.slide("L")
	for _, away := range [][2]func(){
		{func() { p.keys("P") }, func() { p.click("resume") }},
		{func() { p.click("pause") }, func() { p.keys(input.Escape) }},
		{func() { p.Handle(input.Event{Kind: input.FocusLost}) }, func() { p.Handle(input.Event{Kind: input.FocusGained}) }},
		{func() { p.keys(input.Help) }, func() { p.keys(input.Escape) }},
		{func() { p.click("pause", "share") }, func() { p.keys(input.Escape, "P") }},
		{func() { p.keys(input.Escape) }, func() { p.keys(input.Enter) }},
	} {
		p.wait(time.Second)
		away[0]()
		p.wait(48 * time.Hour)
		away[1]()
	}
	p.slide("L")
	// Leaving a pause must not start the clock of a finished game.
	p.keys("P", "P")
	p.Handle(input.Event{Kind: input.FocusLost})
	p.Handle(input.Event{Kind: input.FocusGained})
	p.wait(time.Minute)
	p.expect("0:06.0")
	if p.stored()[0].Time != 6*time.Second {
		t.Errorf("recorded %v", p.stored())
	}
}

func TestAPausedBoardIsHiddenAndLocked(t *testing.T) {
	p := playing(t, fullDeal)
	p.slide("D")
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
	p.keys("P", input.Up, "Z", "H")
	p.expectBoard("5 4 7/8 3 0/6 2 1", 1)
	if pictures := p.countMarks(paint.Picture); pictures != 1 || p.play().game.Assisted() {
		t.Errorf("%d pictures show, where only the small reference should", pictures)
	}
}

func TestAWonBoardIsFrozen(t *testing.T) {
	p := playing(t, twoAway)
	g, tile := p.play().game, p.cell(7)
	p.slide("LLRD")
	p.keys("Z")
	p.clickAt(tile)
	p.expect("Solved!", "Practice: easier than a full deal")
	if !g.Won() || g.Moves() != 2 || len(p.stored()) != 1 || !p.stored()[0].Practice {
		t.Errorf("%d moves, recorded as %v", g.Moves(), p.stored())
	}
}

func TestAHintNeverWaitsForTheSolver(t *testing.T) {
	p := playing(t, game.NewDealer(1).Shuffle(game.Square(10), 99).String())
	p.click("pause", "solve")
	p.keys("H")
	p.expect("Bring 1 to its place")
}

func TestSolveItCanBeStoppedAndFinishes(t *testing.T) {
	p := playing(t, fullDeal)
	g := p.play().game
	p.awaitText("in 32 moves or fewer")
	p.click("pause", "solve")
	p.await("the first move", func() bool { return g.Moves() == 1 })
	p.keys(input.Escape)
	p.wait(time.Minute)
	if g.Moves() != 1 {
		t.Fatalf("%d moves after Stop", g.Moves())
	}
	p.click("pause", "solve")
	p.await("the second move", func() bool { return g.Moves() == 2 })
	for range 24 {
		p.wait(time.Second / time.Duration(settings.SolveSpeed.Default))
	}
	if e := p.stored(); len(e) != 1 || !e[0].Assisted || e[0].Moves != 26 || e[0].Stars != 1 || e[0].Par.String() != "26" {
		t.Errorf("recorded %v", e)
	}
}

func TestATypedBoardIsChecked(t *testing.T) {
	p := newPlayer(t)
	p.click("custom", "typed")
	enter := func(text string) {
		p.Handle(input.Event{Kind: input.KeyDown, Key: input.Backspace, Ctrl: true})
		p.Handle(input.Event{Kind: input.Typed, Text: text})
		p.keys(input.Enter)
	}
	enter("3x3:2,1,3,4,5,6,7,8,0")
	p.expect("cannot be solved. Swap tiles 2 and 1")
	enter("1 2/3 0")
	p.expect("already solved")
	enter(fullDeal)
	p.click("pause", "share")
	p.expect("5 4 7  /  8 3 1  /  6 2 0")
}

func TestDealSettingsNeverChangeASeededGame(t *testing.T) {
	p, seed := newPlayer(t), uint64(1)
	p.click("settings", "random_gap", "gentle_shuffle", "back", "play")
	homes := map[int]bool{}
	for range 30 {
		homes[p.play().game.Board().GapHome()] = true
		if !p.play().game.Setup().Practice {
			t.Fatal("a gentle shuffle must not rank")
		}
		p.keys("F2")
	}
	p.Launch(session.Request{Seed: &seed}, "")
	p.expectBoard(fullDeal, 0)
	if len(homes) < 3 {
		t.Errorf("the gap's homes were %v", homes)
	}
}

func TestMusicStopsWhenMutedOrOutOfFocus(t *testing.T) {
	p := newPlayer(t)
	p.Handle(input.Event{Kind: input.FocusLost})
	unfocused := p.Mix()
	p.keys("M")
	if muted := p.reopen().Mix(); unfocused != (sound.Mix{Effects: 0.7}) || muted != (sound.Mix{}) {
		t.Errorf("out of focus %v, muted %v", unfocused, muted)
	}
}

func TestAStillScreenAsksForNoFrames(t *testing.T) {
	p := playing(t, fullDeal)
	p.wait(time.Second)
	if !p.page.Next.IsZero() {
		t.Errorf("a frame is wanted in %v", p.page.Next.Sub(p.host.Now()))
	}
	p.slide("D")
	p.wait(400 * time.Millisecond)
	if p.page.Next.Sub(p.host.Now()) != 600*time.Millisecond {
		t.Errorf("the clock's next frame is wanted in %v", p.page.Next.Sub(p.host.Now()))
	}
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	p := newPlayer(t)
	at := p.rect("help").Centre() // where Pause will be
	p.clickAt(at)
	p.Launch(session.Request{}, "")
	p.NextPage()
	p.clickAt(at)
	if p.play().game.Paused() {
		t.Fatal("the second click pressed a button of the game")
	}
	p.wait(time.Second)
	p.clickAt(at)
	if !p.play().game.Paused() {
		t.Error("a later click should count")
	}
}

func TestPeekEndsEvenIfItsKeyComesUpElsewhere(t *testing.T) {
	p := playing(t, fullDeal)
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
	if pictures := p.countMarks(paint.Picture); pictures != 2 {
		t.Errorf("%d pictures show, not the whole one and the reference", pictures)
	}
	p.keys(input.Help, input.Escape)
	if p.play().peeking() {
		t.Error("the picture still hides the board")
	}
}
