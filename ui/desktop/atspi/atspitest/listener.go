package atspitest

import (
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/game/testenv"
)

// Listener hears what a screen reader would speak: each notification, and the name of each new focus.
type Listener struct {
	bus   *Bus
	heard chan string
}

// Listen registers with the desktop as a screen reader.
func (b *Bus) Listen() *Listener {
	b.t.Helper()
	const mostUnread = 10_000
	l := &Listener{bus: b, heard: make(chan string, mostUnread)}
	signals := make(chan *dbus.Signal)
	b.conn.Signal(signals)
	b.must(b.conn.AddMatchSignal(dbus.WithMatchMember("StateChanged")))
	go l.follow(signals)

	registry := b.conn.Object(registryName, "/org/a11y/atspi/registry")
	for _, event := range []string{"object:state-changed:focused", "object:state-changed:showing"} {
		b.must(registry.Call(registryName+".RegisterEvent", 0, event, []string{}, "").Err)
	}
	return l
}

func (l *Listener) follow(signals chan *dbus.Signal) {
	for signal := range signals {
		if !strings.HasSuffix(signal.Name, ".StateChanged") || signal.Body[1] != int32(1) {
			continue
		}
		node, err := l.bus.read(l.bus.conn.Object(signal.Sender, signal.Path))
		state := signal.Body[0]
		if err == nil && (state == "focused" || state == "showing" && node.Role == "notification") {
			l.heard <- node.Name
		}
	}
}

// Await waits to hear something that holds a text, and returns the whole of it.
func (l *Listener) Await(text string) string {
	l.bus.t.Helper()
	var others []string
	timeout := time.After(testenv.Patience)
	for {
		select {
		case heard := <-l.heard:
			if strings.Contains(heard, text) {
				return heard
			}
			others = append(others, heard)
		case <-timeout:
			l.bus.t.Fatalf("never heard %q, but only %q", text, others)
		}
	}
}

// keyTaker is a screen reader with a command on one key.
type keyTaker struct {
	symbol int32
}

type deviceEvent struct {
	Kind            uint32
	Symbol          int32
	Code, Modifiers uint32
	Time            int32
	Text            string
	IsText          bool
}

// NotifyEvent is called by the registry for each key.
func (k keyTaker) NotifyEvent(e deviceEvent) (taken bool, _ *dbus.Error) {
	return e.Symbol == k.symbol, nil
}

// TakeKey asks to see all presses, and keeps those of one X11 symbol from their programs.
func (l *Listener) TakeKey(symbol int32) {
	const (
		path        = dbus.ObjectPath("/listener")
		controller  = "/org/a11y/atspi/registry/deviceeventcontroller"
		register    = "org.a11y.atspi.DeviceEventController.RegisterKeystrokeListener"
		noModifiers = uint32(0)
		presses     = uint32(1)
	)
	var anyKey []struct {
		Code, Symbol int32
		Text         string
		Unused       int32
	}
	mode := struct{ Synchronous, MayTake, Global bool }{Synchronous: true, MayTake: true}
	conn := l.bus.conn
	l.bus.must(conn.Export(keyTaker{symbol: symbol}, path, "org.a11y.atspi.DeviceEventListener"))
	l.bus.must(conn.Object(registryName, controller).Call(register, 0, path, anyKey, noModifiers, presses, mode).Err)
}
