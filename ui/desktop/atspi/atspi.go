// Package atspi shows the window to screen readers on Linux, through the D-Bus
// protocol AT-SPI.
//
// The desktop says on the session bus whether anything wants to listen. Only
// then does a [Bridge] join the accessibility bus. It answers from a copy of the
// last page, so a screen reader and the window never wait for each other.
package atspi

import (
	"context"
	"image"
	"os"
	"sync/atomic"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
)

const (
	launcherName        = "org.a11y.Bus"
	launcherPath        = "/org/a11y/bus"
	statusInterface     = "org.a11y.Status"
	propertiesInterface = "org.freedesktop.DBus.Properties"
)

// Window is the window at one moment.
type Window struct {
	Name     string
	Language string // a BCP 47 code
	Tree     access.Tree
	Active   bool        // it has the keyboard's focus
	Size     image.Point // in pixels
	Scale    float64     // pixels a point
	// Origin finds the window's top left corner on the screen. It is called on any goroutine.
	Origin func() image.Point
}

// Bridge publishes the window while the desktop has accessibility switched on.
// The zero Bridge publishes nothing until it is run.
type Bridge struct {
	app                 atomic.Pointer[application]
	screenReaderEnabled atomic.Bool
	hasLooked           atomic.Bool
}

// Run serves screen readers until ctx ends, or the session bus does. It uses
// only the bus that the environment names, and never starts one.
//
// It calls wake when the window should publish itself afresh, and act with what
// a screen reader asks the window to do. Both calls come on any goroutine.
func (b *Bridge) Run(ctx context.Context, wake func(), act func(input.Event)) error {
	doneLooking := func() {
		b.hasLooked.Store(true)
		wake()
	}
	defer doneLooking()
	address := os.Getenv("DBUS_SESSION_BUS_ADDRESS")
	if address == "" {
		return nil
	}
	session, err := dbus.Connect(address, dbus.WithContext(ctx))
	if err != nil {
		return err
	}
	defer b.leave()

	changes := make(chan *dbus.Signal, 1)
	session.Signal(changes)
	err = session.AddMatchSignal(dbus.WithMatchObjectPath(launcherPath), dbus.WithMatchInterface(propertiesInterface))
	if err != nil {
		return err
	}
	launcher := session.Object(launcherName, launcherPath)
	b.follow(ctx, launcher, wake, act)
	doneLooking()
	for range changes {
		b.follow(ctx, launcher, wake, act)
		wake()
	}
	return nil
}

// follow joins or leaves the accessibility bus, as the desktop now wishes.
func (b *Bridge) follow(ctx context.Context, launcher dbus.BusObject, wake func(), act func(input.Event)) {
	screenReaderEnabled := isSet(launcher, "ScreenReaderEnabled")
	b.screenReaderEnabled.Store(screenReaderEnabled)
	switch {
	case !screenReaderEnabled && !isSet(launcher, "IsEnabled"):
		b.leave()
	case !b.Listening():
		app, err := join(ctx, launcher, wake, act)
		if err == nil { // otherwise the next change is another chance
			b.app.Store(app)
		}
	}
}

func isSet(launcher dbus.BusObject, property string) bool {
	var set bool
	err := launcher.Call(propertiesInterface+".Get", dbus.FlagNoAutoStart, statusInterface, property).Store(&set)
	return err == nil && set
}

func (b *Bridge) leave() {
	if app := b.app.Swap(nil); app != nil {
		_ = app.bus.Close() // the registry notices either way
	}
}

// HasLooked reports whether it is known yet if a screen reader is running.
func (b *Bridge) HasLooked() bool {
	return b.hasLooked.Load()
}

// Listening reports whether it is worth publishing the window.
func (b *Bridge) Listening() bool {
	app := b.app.Load()
	return app != nil && app.bus.Connected()
}

// ScreenReaderRunning reports whether something, such as Orca, will speak what is published.
func (b *Bridge) ScreenReaderRunning() bool {
	app := b.app.Load()
	if app == nil || !app.bus.Connected() {
		return false
	}
	return b.screenReaderEnabled.Load() || app.newsIsHeard.Load()
}

// Publish shows the window as it is now, and has any news spoken. It does not block.
func (b *Bridge) Publish(window Window, news string) {
	if app := b.app.Load(); app != nil {
		app.queue(window, news)
	}
}
