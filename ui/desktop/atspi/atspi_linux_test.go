package atspi

import (
	"image"
	"slices"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/desktop/atspi/atspitest"
	"slidepuzzle/ui/desktop/xvfb"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// rig is a bridge on a bus of its own.
type rig struct {
	t        *testing.T
	bus      *atspitest.Bus
	bridge   Bridge
	requests chan input.Event
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, requests: make(chan input.Event, 10)}
	r.bus = atspitest.Start(t, xvfb.Start(t, 64, 64).Display)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", r.bus.Address)
	go func() {
		_ = r.bridge.Run(t.Context(), func() {}, func(e input.Event) { r.requests <- e }) // the waits below fail
	}()
	testenv.Await(t, "the first look", r.bridge.HasLooked)
	return r
}

func (r *rig) enable() {
	r.bus.Enable(true)
	testenv.Await(r.t, "the bridge to join", r.bridge.Listening)
}

func (r *rig) show(title, news string, nodes ...access.Node) {
	r.bridge.Publish(Window{
		Name:   "Slide Puzzle",
		Tree:   access.Tree{Title: title, Nodes: nodes},
		Active: true,
		Scale:  2,
		Origin: func() image.Point { return image.Pt(100, 200) },
	}, news)
}

func (r *rig) find(name string) (found atspitest.Node) {
	testenv.Await(r.t, name, func() bool {
		nodes := r.bus.Nodes()
		at := slices.IndexFunc(nodes, func(n atspitest.Node) bool { return n.Name == name })
		if at >= 0 {
			found = nodes[at]
		}
		return at >= 0
	})
	return found
}

func (r *rig) expectRequest(kind input.Kind, target string) {
	r.t.Helper()
	select {
	case e := <-r.requests:
		if e.Kind != kind || e.Target != target {
			r.t.Errorf("the window was asked for %+v", e)
		}
	case <-time.After(testenv.Patience):
		r.t.Fatal("the window was asked for nothing")
	}
}

func button(id, name string, hasFocus bool) access.Node {
	return access.Node{
		ID:        id,
		Role:      access.Button,
		Name:      name,
		State:     access.State{Focusable: true, Focused: hasFocus},
		Rect:      layout.Rect{X: 10, Y: 20, W: 44, H: 44},
		Pressable: true,
	}
}

func TestWithNoBusNamedNoneIsSought(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	var bridge Bridge
	err := bridge.Run(t.Context(), func() {}, nil)
	if err != nil || !bridge.HasLooked() || bridge.Listening() {
		t.Errorf("listening is %v: %v", bridge.Listening(), err)
	}
}

func TestTheBridgeIsOnTheBusOnlyWhileTheDesktopWishesIt(t *testing.T) {
	r := newRig(t)
	if r.bridge.Listening() {
		t.Fatal("it has joined unasked")
	}
	r.enable()
	r.show("Home", "")
	r.find("Slide Puzzle")
	if r.bridge.ScreenReaderRunning() {
		t.Error("it takes any client for a screen reader")
	}
	r.bus.Listen()
	testenv.Await(t, "the screen reader to be noticed", r.bridge.ScreenReaderRunning)

	r.bus.Enable(false)
	testenv.Await(t, "the bridge to leave", func() bool { return !r.bridge.Listening() && len(r.bus.Nodes()) == 0 })
}

func TestAControlHasItsWordsPlaceAndAction(t *testing.T) {
	r := newRig(t)
	r.enable()
	play := button("play", "Play", false)
	play.Value = "3 × 3"
	play.Description = "Dog"
	r.show("Home", "", play, access.Node{ID: "note", Role: access.Text, Name: "Welcome"})

	node := r.find("Play")
	if node.Role != "push button" || node.Description != "3 × 3, Dog" || node.Area() != image.Rect(120, 240, 208, 328) {
		t.Errorf("got %+v at %v", node, node.Area())
	}
	node.Focus()
	r.expectRequest(input.FocusNode, "play")
	node.Press()
	r.expectRequest(input.PressNode, "play")
	if r.find("Welcome").Press() {
		t.Error("a text can be pressed")
	}

	// The same ID on another screen is another control.
	r.show("Pause", "", button("play", "Resume", false))
	r.find("Resume")
	if !node.Is(atspitest.Defunct) || node.Press() {
		t.Error("a control of the last screen still works")
	}
}

func TestNewsIsHeardBeforeTheFocusAndEachTime(t *testing.T) {
	r := newRig(t)
	listener := r.bus.Listen()
	r.enable()
	r.show("Home", "Welcome.", button("play", "Play", true), button("help", "Help", false))
	listener.Await("Welcome.")
	listener.Await("Play")
	for range 2 {
		r.show("Home", "That tile cannot move.", button("play", "Play", false), button("help", "Help", true))
		listener.Await("That tile cannot move.")
	}
	if !r.find("Help").Is(atspitest.Focused) || r.find("Play").Is(atspitest.Focused) {
		t.Error("the focus has not moved")
	}
}

func TestAScreenReaderCanTakeAKey(t *testing.T) {
	const keypadUp, tab = 0xFF97, 0xFF09
	r := newRig(t)
	r.bus.Listen().TakeKey(keypadUp)
	r.enable()
	if !r.bridge.OfferKey(input.X11Key{Code: 80, Symbol: keypadUp}) {
		t.Error("its own key is not taken")
	}
	if r.bridge.OfferKey(input.X11Key{Code: 23, Symbol: tab}) {
		t.Error("another key is taken")
	}
}

func TestNoScreenReaderIsReportedOnceTheBusHasGone(t *testing.T) {
	r := newRig(t)
	r.bus.Listen()
	r.enable()
	r.bridge.screenReaderEnabled.Store(true)
	if err := r.bridge.app.Load().bus.Close(); err != nil {
		t.Fatal(err)
	}
	if r.bridge.ScreenReaderRunning() {
		t.Error("Read aloud would stay silent for a screen reader that hears nothing")
	}
}
