package atspi

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
)

const (
	registryName      = "org.a11y.atspi.Registry"
	registryPath      = "/org/a11y/atspi/registry"
	registryInterface = "org.a11y.atspi.Registry"
)

// application is the game as a member of the accessibility bus.
type application struct {
	bus  *dbus.Conn
	wake func()
	act  func(input.Event)

	shown       atomic.Pointer[snapshot]
	desktop     atomic.Pointer[reference] // the parent of all applications
	id          atomic.Int32              // given by the registry
	newsIsHeard atomic.Bool               // a client listens for notifications

	// The window hands its pages to the goroutine of publishQueued through these.
	mu          sync.Mutex
	waiting     Window
	waitingNews string
	queued      chan struct{}
}

// join connects to the accessibility bus, and starts to answer on it.
func join(ctx context.Context, launcher dbus.BusObject, wake func(), act func(input.Event)) (*application, error) {
	var address string
	if err := launcher.Call(launcherName+".GetAddress", dbus.FlagNoAutoStart).Store(&address); err != nil {
		return nil, err
	}
	bus, err := dbus.Connect(address, dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	app := &application{bus: bus, wake: wake, act: act, queued: make(chan struct{}, 1)}
	app.shown.Store(newSnapshot(Window{}, &snapshot{}))
	app.desktop.Store(&reference{Path: nullPath})
	if err := errors.Join(app.export(), app.watchListeners()); err != nil {
		_ = bus.Close() // the first error is the one to tell
		return nil, err
	}
	go app.publishQueued()
	return app, nil
}

// queue replaces a window that has yet to be published, but keeps its news.
func (app *application) queue(window Window, news string) {
	app.mu.Lock()
	app.waiting = window
	app.waitingNews = access.Sentences(app.waitingNews, news)
	app.mu.Unlock()
	select {
	case app.queued <- struct{}{}:
	default:
	}
}

func (app *application) publishQueued() {
	for {
		select {
		case <-app.bus.Context().Done():
			return
		case <-app.queued:
		}
		app.mu.Lock()
		window, news := app.waiting, app.waitingNews
		app.waitingNews = ""
		app.mu.Unlock()
		app.publish(window, news)
	}
}

func (app *application) publish(window Window, news string) {
	before := app.shown.Load()
	now := newSnapshot(window, before)
	var notification *object
	if news != "" {
		notification = now.addNotification(news)
	}
	app.shown.Store(now)
	// Joining the desktop only now keeps a screen reader from meeting a nameless, empty window.
	if app.desktop.Load().Path == nullPath {
		app.embed()
	}
	// A screen reader speaks in the order of the signals.
	app.signalChanges(before, now)
	if notification != nil {
		app.signalState(notification, "showing", true)
	}
	app.signalFocus(before, now)
}

// embed has the registry list the game among the desktop's applications.
func (app *application) embed() {
	var desktop reference
	call := app.bus.Object(registryName, rootPath).Call("org.a11y.atspi.Socket.Embed", 0, app.referTo(rootPath))
	if call.Store(&desktop) == nil {
		app.desktop.Store(&desktop)
	}
}

// watchListeners keeps newsIsHeard true to the registry's list. An Orca that was
// started by hand is known in no other way.
func (app *application) watchListeners() error {
	changes := make(chan *dbus.Signal, 1)
	app.bus.Signal(changes)
	if err := app.bus.AddMatchSignal(dbus.WithMatchInterface(registryInterface)); err != nil {
		return err
	}
	app.newsIsHeard.Store(app.hasListenerForNews())
	go func() {
		for range changes {
			app.newsIsHeard.Store(app.hasListenerForNews())
			app.wake()
		}
	}()
	return nil
}

type listener struct {
	BusName string
	Event   string
}

func (app *application) hasListenerForNews() bool {
	var listeners []listener
	call := app.bus.Object(registryName, registryPath).Call(registryInterface+".GetRegisteredEvents", 0)
	if call.Store(&listeners) != nil {
		return false
	}
	return slices.ContainsFunc(listeners, func(l listener) bool {
		return strings.EqualFold(l.Event, "Object:StateChanged:Showing")
	})
}
