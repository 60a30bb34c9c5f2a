package ui

import (
	"context"
	"slices"

	"slidepuzzle/game/work"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/desktop/atspi"
	"slidepuzzle/ui/desktop/speech"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// assistance tells the window to those who cannot see it: through a screen
// reader if there is one, and otherwise in the system's voice.
type assistance struct {
	env      *screen.Env
	loop     *work.Loop
	bridge   atspi.Bridge
	reporter access.Reporter

	requests    []input.Event // of the screen reader, for the next frame
	playerActed bool
	wasSpeaking bool
}

// start looks for a screen reader in the background.
func (a *assistance) start(ctx context.Context, wake func()) {
	request := func(e input.Event) {
		a.loop.Post(ctx, func() { a.requests = append(a.requests, e) })
	}
	go func() {
		_ = a.bridge.Run(ctx, wake, request) // with no bus, there is no screen reader to serve
	}()
	a.lookForScreenReader(ctx)
}

// lookForScreenReader finds out whether one runs that cannot see into the window, as on Windows and macOS.
func (a *assistance) lookForScreenReader(ctx context.Context) {
	a.loop.Go(ctx, func() func() {
		running := speech.ScreenReaderRunning()
		return func() { a.env.Voice.Needed = running }
	})
}

// intercept acts on the key of Read aloud, which works on every screen. It
// returns the other events, and with them what a screen reader has asked for.
func (a *assistance) intercept(ctx context.Context, events []input.Event) []input.Event {
	var others []input.Event
	for _, e := range slices.Concat(events, a.requests) {
		switch {
		case e.Kind == input.KeyDown && e.Key == input.ReadAloud:
			a.pressReadAloud(e)
			continue
		case e.Kind == input.FocusGained:
			a.lookForScreenReader(ctx)
		case e.Kind == input.KeyDown || e.Kind == input.PointerUp || e.Kind == input.PressNode:
			a.playerActed = true
		}
		others = append(others, e)
	}
	a.requests = nil
	return others
}

// pressReadAloud switches the voice. With Shift, it has the screen read again.
func (a *assistance) pressReadAloud(e input.Event) {
	voice := a.env.Voice
	switch {
	case e.Repeat: // a held key would switch the voice on and off
	case e.Shift:
		a.reporter.Reset()
		voice.Repeat()
	default:
		voice.Switch(!voice.On())
		a.explainSilence()
	}
}

// explainSilence says why a voice that is switched on cannot be heard, if it cannot.
func (a *assistance) explainSilence() {
	advice := a.env.Voice.Advice()
	if advice != "" && a.env.Voice.On() {
		a.env.Notices.Answer(screen.Line(advice))
	}
}

// present tells the page to whoever listens. With nobody, the page is not even described.
func (a *assistance) present(page *widget.Page, window atspi.Window) {
	if !a.bridge.HasLooked() {
		return // the voice might talk over a screen reader
	}
	voice := a.env.Voice
	voice.Yielding = a.bridge.ScreenReaderRunning()
	speaking := voice.Speaks() || voice.Yielding
	if !speaking || !a.wasSpeaking {
		a.reporter.Reset() // a new listener is told the whole screen
	}
	a.wasSpeaking = speaking

	if speaking || a.bridge.Listening() {
		window.Tree = page.Tree()
	}
	news := ""
	if speaking {
		news = a.reporter.News(window.Tree, a.playerActed)
	}
	a.playerActed = false
	voice.Follow(window.Tree, news, a.env.Language)
	a.bridge.Publish(window, news)
}
