package terminal

import (
	"context"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

// clockInterval is how often the clock is redrawn.
const clockInterval = 100 * time.Millisecond

// fullScreen is the game on the whole terminal.
type fullScreen struct {
	*state
	screen tcell.Screen
	drawn  []row
	// note stands in place of the usual message until the next key.
	note string
	quit bool
}

// openScreen takes over the terminal.
func openScreen() (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)

	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, err
	}
	return screen, screen.Init()
}

func newFullScreen(state *state, screen tcell.Screen) *fullScreen {
	screen.EnableFocus()
	for char, ascii := range asciiFallbacks {
		screen.RegisterRuneFallback(char, ascii)
	}
	return &fullScreen{state: state, screen: screen}
}

// run gives the terminal back however it ends, even by a panic or SIGQUIT.
func (f *fullScreen) run(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT)
	defer stop()
	defer f.screen.Fini()

	events := make(chan tcell.Event)
	go f.screen.ChannelEvents(events, ctx.Done())
	ticker := time.NewTicker(clockInterval)
	defer ticker.Stop()

	for !f.quit {
		f.update()
		f.draw()

		select {
		case <-ticker.C:
		case event, more := <-events:
			if !more {
				return nil
			}
			f.handle(event)
		}
	}
	return nil
}

// update takes in what has happened in the background.
func (f *fullScreen) update() {
	f.disk.Loop.Apply()
	f.game.Tick()

	// There is room for one trouble at a time, and each key brings on the next.
	f.untold = append(f.untold, f.disk.Troubles()...)
	if f.note == "" && len(f.untold) > 0 {
		f.note = f.language.Explain(f.untold[0])
		f.untold = f.untold[1:]
	}
}

func (f *fullScreen) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		f.game.SetAway(false)
		f.note = ""
		f.pressKey(event)
	case *tcell.EventFocus:
		f.game.SetAway(!event.Focused)
	case *tcell.EventResize:
		f.drawn = nil
		f.screen.Sync()
	case *tcell.EventError: // the terminal has been closed
		f.quit = true
	}
}
