package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	xterm "golang.org/x/term"

	"slidepuzzle/game"
)

// Escape sequences: the other screen, no cursor, no wrapping, and reports of the focus.
const (
	takeOver = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h"
	giveBack = "\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// full is the game on the whole terminal. Its look is in view.go.
type full struct {
	*table
	out    output
	colour bool

	note  string
	shown string
}

func (f *full) run(ctx context.Context, in *os.File) (err error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT)
	defer stop()
	cooked, err := xterm.MakeRaw(int(in.Fd()))
	if err != nil {
		return err
	}
	restoreOutput := enableEscapes(f.out.Fd())
	defer func() { // after a panic too
		_, writeErr := io.WriteString(f.out, giveBack)
		restoreOutput()
		err = errors.Join(err, writeErr, xterm.Restore(int(in.Fd()), cooked))
	}()
	if _, err := io.WriteString(f.out, takeOver); err != nil {
		return err
	}

	// One ticker serves the clock and resizing, for which Windows has no signal.
	keys, ticker := readKeys(in), time.NewTicker(100*time.Millisecond)
	defer ticker.Stop()
	for {
		f.disk.Loop.Apply()
		f.game.Tick()
		for _, trouble := range f.disk.Troubles() {
			f.note = f.Explain(trouble)
		}
		if err := f.draw(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		case key, more := <-keys:
			if !more || key == keyInterrupt || key == keyEscape || key == "q" {
				return nil
			}
			f.press(key)
		}
	}
}

func (f *full) draw() error {
	width, height, err := xterm.GetSize(int(f.out.Fd()))
	if err != nil || width == 0 || height == 0 {
		width, height = 80, 24
	}
	if frame := f.view(width, height); frame != f.shown {
		f.shown = frame
		_, err := io.WriteString(f.out, frame)
		return err
	}
	return nil
}

var slideKeys = map[string]game.Move{
	keyUp: game.Up, keyDown: game.Down, keyLeft: game.Left, keyRight: game.Right,
	"w": game.Up, "s": game.Down, "a": game.Left, "d": game.Right,
}

func (f *full) press(key string) {
	f.game.SetAway(key == keyFocusLost)
	if key == keyFocusLost || key == keyFocusGained {
		return
	}
	f.note = ""
	move, slides := slideKeys[key]
	side, notDigit := strconv.Atoi(key)
	switch {
	case slides:
		f.game.Slide(move)
	case notDigit == nil && side == 0:
		f.start(f.deal(game.Square(game.MaxSide)))
	case notDigit == nil && side >= game.MinSide:
		f.start(f.deal(game.Square(side)))
	default:
		f.command(key)
	}
}

func (f *full) command(key string) {
	switch key {
	case "z", "u", keyCtrlZ:
		f.game.Undo()
	case "h":
		if !f.askForHint() {
			f.note = f.describeSolution()
		}
	case "k":
		f.game.KeepHintsOn(!f.game.HintsStayOn())
	case "p":
		f.game.SetPaused(!f.game.Paused())
	case "c":
		f.continueWaiting()
	case "r", keyF5:
		f.start(f.game.Mode())
	case "n", keyF2:
		f.start(f.game.Mode().Next(f.profile))
	case keyEnter:
		if f.game.Won() {
			f.command("n")
		} else if f.game.Moves() == 0 {
			f.command("c")
		}
	}
}
