package terminal

import (
	"errors"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"slidepuzzle/assets"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
)

// playInEnglish starts a game on a simulated terminal of 80 by 25.
func playInEnglish(t *testing.T, request session.Request) *fullScreen {
	t.Helper()
	data, err := datadir.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}

	state := openState(data, Options{Request: request})
	state.startFirst(request)
	state.language = words.English()
	t.Cleanup(func() {
		screen.Fini()
		if err := state.close(func(err error) { t.Error(err) }); err != nil {
			t.Error(err)
		}
	})
	return newFullScreen(state, screen)
}

func (r row) text() string {
	var text strings.Builder
	for _, part := range r {
		text.WriteString(part.text)
	}
	return text.String()
}

// shown draws the game, and reads it back from the terminal's cells.
func (f *fullScreen) shown() string {
	f.draw()

	var text strings.Builder
	width, height := f.screen.Size()
	for y := range height {
		for x := 0; x < width; {
			letter, _, columns := f.screen.Get(x, y)
			text.WriteString(letter)
			x += columns
		}
		text.WriteString("\n")
	}
	return text.String()
}

func (f *fullScreen) typeLetters(letters string) {
	for _, letter := range letters {
		f.handle(tcell.NewEventKey(tcell.KeyRune, letter, tcell.ModNone))
	}
}

func TestAGuidedLevelShowsItsTaskAndTicksOnlyItsTiles(t *testing.T) {
	text := playInEnglish(t, session.Request{Level: "3-1"}).shown()
	for _, want := range []string{"Level 3-1: Bring 1, 2 and 3 home", "Hint: slide 6 down", "1✓"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
	if strings.Contains(text, "8✓") {
		t.Errorf("8 is ticked, though it has to move:\n%s", text)
	}
}

func TestEveryLanguageFitsEveryWidth(t *testing.T) {
	game := playInEnglish(t, session.Request{Level: "3-1"})
	for _, code := range assets.Languages() {
		game.language = words.For(code)
		for width := 16; width <= 120; width += 7 {
			for _, row := range game.layOut(width, 60) {
				if visibleWidth(row.text()) > width || strings.Contains(row.text(), "⟦") {
					t.Errorf("%s: %q, in a width of %d", code, row.text(), width)
				}
			}
		}
	}
}

func TestWrappingCountsWideLettersTwiceAndLosesNothing(t *testing.T) {
	const text = "把方块按顺序排好，然后 press Donaudampfschifffahrt。"

	joined := ""
	for _, row := range wrap(text, 10) {
		line := row.text()
		if uniseg.StringWidth(strings.TrimSpace(line)) > 10 || strings.HasPrefix(line, "，") {
			t.Errorf("%q is too wide, or starts with a comma", line)
		}
		joined += line
	}
	if joined != text {
		t.Errorf("the lines add up to %q", joined)
	}
}

func TestPauseAndLosingTheFocusHideTheTiles(t *testing.T) {
	game := playInEnglish(t, session.Request{Seed: new(uint64(1))})
	game.typeLetters("sp")
	if text := game.shown(); strings.Contains(text, " 7 ") {
		t.Errorf("a paused game shows\n%s", text)
	}

	game.typeLetters("p")
	if text := game.shown(); !strings.Contains(text, " 7 ") {
		t.Errorf("a resumed game shows\n%s", text)
	}

	game.handle(tcell.NewEventFocus(false))
	if text := game.shown(); strings.Contains(text, " 7 ") {
		t.Errorf("a game without the focus shows\n%s", text)
	}
}

func TestLettersWorkInCapitalsAndOnACyrillicKeyboard(t *testing.T) {
	for _, letters := range []string{"sdwa", "SDWA", "ывцф", "ІВЦФ"} {
		game := playInEnglish(t, session.Request{Seed: new(uint64(1))})
		game.typeLetters(letters)
		if got := game.game.Board().String(); got != "5 4 7/8 2 3/6 1 0" {
			t.Errorf("%s led to %s", letters, got)
		}
	}
}

func TestTroublesThatComeTogetherAreShownInTurn(t *testing.T) {
	f := playInEnglish(t, session.Request{})
	f.disk.Report(errors.New("first trouble"), errors.New("second trouble"))

	for _, want := range []string{"first trouble", "second trouble"} {
		f.update()
		if !strings.Contains(f.shown(), want) {
			t.Errorf("the terminal lacks %q:\n%s", want, f.shown())
		}
		f.handle(tcell.NewEventKey(tcell.KeyRune, 'x', tcell.ModNone))
	}
}

func TestALetterWithAltSlidesNothing(t *testing.T) {
	game := playInEnglish(t, session.Request{Seed: new(uint64(1))})
	game.handle(tcell.NewEventKey(tcell.KeyRune, 'd', tcell.ModAlt))
	if game.game.Moves() != 0 {
		t.Error("Alt+D made a move")
	}
}

// faultyScreen panics when the game is first shown on it.
type faultyScreen struct {
	tcell.Screen
	givenBack bool
}

func (s *faultyScreen) Show() { panic("a fault") }
func (s *faultyScreen) Fini() { s.givenBack = true }

func TestAPanicGivesTheTerminalBack(t *testing.T) {
	game := playInEnglish(t, session.Request{})
	screen := &faultyScreen{Screen: game.screen}
	game.screen = screen

	defer func() {
		panicked := recover() != nil
		if !panicked || !screen.givenBack {
			t.Errorf("panicked: %t; given back: %t", panicked, screen.givenBack)
		}
	}()
	_ = game.run(t.Context())
}
