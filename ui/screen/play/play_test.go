package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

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
	p := playing(t, screentest.FullDeal)
	clickTile(p, 0)
	p.ClickAt(layout.Point{})
	p.Slide("UL")
	p.Heard = nil
	clickTile(p, 5)
	p.ExpectBoard(screentest.FullDeal, 0)
	p.Wait(30 * time.Millisecond)
	shakes := p.PlayScreen().Motion.Place(0, p.Now(), false).X != 0
	if !shakes || !slices.Equal(p.Heard, []sound.Effect{sound.Refuse}) {
		t.Errorf("a tile that cannot slide should shake and knock; heard %v", p.Heard)
	}

	clickTile(p, 6)
	p.ExpectBoard("5 4 7/8 3 1/0 6 2", 2)
	p.Profile.Set(settings.OneTile.To(true))
	clickTile(p, 2)
	p.Press("Z")
	p.ExpectBoard("5 4 7/8 3 1/6 0 2", 3)
}

func TestQuickInputNeverQueuesBehindAnimations(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.Press("S", "D", "W")
	p.ExpectBoard("5 4 7/8 2 3/6 0 1", 3)
	p.Wait(board.SlideTime(nil))
	if p.PlayScreen().Motion.Moving(p.Now()) {
		t.Error("tiles go on moving after the last move's own time")
	}
}

func TestARowFollowsADragAndSpringsBackIfThatIsTakenBack(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	from := tileAt(p, 6)
	halfway := from.Add(tileAt(p, 2).Sub(from).Mul(0.75))
	secondTile := func() float64 { return p.PlayScreen().Motion.Place(7, p.Now(), false).X }

	p.Pointer(input.PointerDown, from)
	p.Pointer(input.PointerMove, halfway)
	if secondTile() != 1.75 {
		t.Errorf("the row does not follow the pointer: its second tile is at %v", secondTile())
	}
	p.Pointer(input.PointerUp, from)
	p.Wait(time.Second)
	p.ExpectBoard(screentest.FullDeal, 0)
	if secondTile() != 1 {
		t.Error("the row did not spring back")
	}

	p.Pointer(input.PointerDown, from)
	p.Pointer(input.PointerUp, halfway)
	p.ExpectBoard("5 4 7/8 3 1/0 6 2", 2)
}

func TestHoveringAndReversedKeys(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.Profile.Set(settings.Hover.To(true))
	p.Profile.Set(settings.ReverseKeys.To(true))
	p.Pointer(input.PointerMove, tileAt(p, 2))
	p.Press("W")
	p.ExpectBoard("5 4 7/8 0 1/6 3 2", 2)
}

func TestTheClockRunsOnlyDuringPlay(t *testing.T) {
	p := playing(t, screentest.TwoAway)
	loseFocus := func() { p.Handle(input.Event{Kind: input.FocusLost}) }
	gainFocus := func() { p.Handle(input.Event{Kind: input.FocusGained}) }
	absences := []struct{ leave, comeBack func() }{
		{leave: func() { p.Press("P") }, comeBack: func() { p.Click("resume") }},
		{leave: func() { p.Click("pause") }, comeBack: func() { p.Press(input.Escape) }},
		{leave: loseFocus, comeBack: gainFocus},
		{leave: func() { p.Press(input.Help) }, comeBack: func() { p.Press(input.Escape) }},
		{leave: func() { p.Click("pause", "settings") }, comeBack: func() { p.Press(input.Escape, "P") }},
		{leave: func() { p.Press(input.Escape) }, comeBack: func() { p.Press(input.Enter) }},
	}

	p.Wait(time.Hour)
	p.Slide("L")
	for _, absence := range absences {
		p.Wait(time.Second)
		absence.leave()
		p.Wait(48 * time.Hour)
		absence.comeBack()
	}
	p.Slide("L")

	// Leaving a pause must not start the clock of a finished game.
	p.Press("P", "P")
	loseFocus()
	gainFocus()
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
	p.Press("P")
	p.Announced = nil
	p.Press(input.Up, "Z", "H", "B", "1")
	p.ExpectBoard("5 4 7/8 3 0/6 2 1", 1)

	_, tilesAreNamed := p.Page.Tree().Find(board.TileID(1))
	if p.CountMarks(paint.Picture) != 1 || tilesAreNamed || p.Announced != nil || p.PlayScreen().Game.Assisted() {
		t.Errorf("%d pictures show, and the game said %q", p.CountMarks(paint.Picture), p.Announced)
	}
}

func TestThePauseMenuHasNoHole(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.Click("pause")
	if p.Rect("settings").X != p.Rect("solve").X {
		t.Errorf("Settings is at %v, not under Solve at %v", p.Rect("settings"), p.Rect("solve"))
	}
}

func TestTheClockAndTheCountCanBeHidden(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.Click("pause", "hide_clock", "hide_moves", "resume")
	p.ByHand("DR")
	for _, figure := range []string{"Moves", "Time", "Par", "moves"} {
		if strings.Contains(p.Text(), figure) {
			t.Errorf("the page says: %s", p.Text())
		}
	}
}

func TestAWonBoardIsFrozen(t *testing.T) {
	p := playing(t, screentest.TwoAway)
	g := p.PlayScreen().Game
	tile := tileAt(p, 7)
	p.Slide("LLRD")
	p.Press("Z")
	p.ClickAt(tile)
	p.Expect("Solved!", "Practice: the board was nearly solved")
	if !g.Won() || g.Moves() != 2 || len(p.Stored()) != 1 || !p.Stored()[0].Practice {
		t.Errorf("%d moves, recorded as %v", g.Moves(), p.Stored())
	}
}

func TestDealSettingsNeverChangeASeededGame(t *testing.T) {
	p := onAnyPicture(t)
	p.Profile.Set(settings.RandomGap.To(true))
	p.Profile.Set(settings.Gentle.To(true))
	p.Click("play")
	homes := map[int]bool{}
	for range 30 {
		homes[p.PlayScreen().Game.Board().GapHome()] = true
		if !p.PlayScreen().Game.Setup().Practice {
			t.Fatal("a gentle shuffle must not rank")
		}
		p.Press("F2")
	}
	if len(homes) < 3 {
		t.Errorf("the gap's homes were %v", homes)
	}

	seed := uint64(1)
	p.Launch(session.Request{Seed: &seed}, "")
	p.ExpectBoard(screentest.FullDeal, 0)
}

func TestADealScattersUnlessThePlayerActsOrWantsLessMotion(t *testing.T) {
	p := screentest.New(t)
	scatters := func() bool { return p.PlayScreen().Motion.Scattering(p.Now()) }
	p.Click("play")
	p.AwaitArt()
	if !scatters() {
		t.Error("a new deal does not scatter")
	}
	p.Press("Z")
	if scatters() {
		t.Error("it goes on after a key")
	}
	p.Profile.Set(settings.ReducedMotion.To(true))
	p.Press("F2")
	p.AwaitArt()
	if scatters() {
		t.Error("it scatters with less motion")
	}
}

func TestMusicStopsWhenMutedOrOutOfFocus(t *testing.T) {
	p := onAnyPicture(t)
	p.Handle(input.Event{Kind: input.FocusLost})
	unfocused := p.Mix()
	p.Press("M")
	muted := p.Reopen().Mix()
	if unfocused != (sound.Mix{Effects: 0.7}) || muted != (sound.Mix{}) {
		t.Errorf("out of focus %v, muted %v", unfocused, muted)
	}
}

func TestAStillScreenAsksForNoFrames(t *testing.T) {
	p := playing(t, screentest.FullDeal)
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

func TestADoubleClickDoesNotReachTheBoard(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.Click("pause")
	resume := p.Rect("resume").Centre()
	p.Wait(time.Second)
	p.Heard = nil
	p.ClickAt(resume)
	p.ClickAt(resume)
	if p.Heard != nil {
		t.Fatalf("the second click pressed a tile: heard %v", p.Heard)
	}
	p.Wait(time.Second)
	p.ClickAt(resume)
	if p.Heard == nil {
		t.Error("a later click should count")
	}
}

func TestPeekEndsEvenIfItsKeyComesUpElsewhere(t *testing.T) {
	const wholeAndReference = 2
	p := screentest.Playing(t, screentest.FullDeal)
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
	if p.CountMarks(paint.Picture) != wholeAndReference {
		t.Errorf("%d pictures show", p.CountMarks(paint.Picture))
	}
	p.Press(input.Help, input.Escape)
	if p.CountMarks(paint.Picture) == wholeAndReference {
		t.Error("the picture still hides the board")
	}
}
