package atspi

import (
	"context"
	"time"

	"slidepuzzle/ui/input"
)

// deviceEvent is a key as Qt sends it. The registry advertises unsigned codes, but refuses them.
type deviceEvent struct {
	Kind      uint32
	Symbol    int32
	Code      int32
	Modifiers int32
	Time      int32
	Text      string
	IsText    bool
}

// OfferKey shows a key to the screen reader, and reports whether that has taken it
// for a command of its own. Orca learns of keys only so, and stops talking at each.
func (b *Bridge) OfferKey(key input.X11Key) (taken bool) {
	const (
		controllerPath = "/org/a11y/atspi/registry/deviceeventcontroller"
		notify         = "org.a11y.atspi.DeviceEventController.NotifyListenersSync"
		releaseKind    = 1
		patience       = 500 * time.Millisecond // a screen reader that hangs must not hang the game
	)
	app := b.app.Load()
	if app == nil || !b.ScreenReaderRunning() {
		return false
	}
	e := deviceEvent{
		Symbol:    int32(key.Symbol),
		Code:      int32(key.Code),
		Modifiers: int32(key.Modifiers),
		Time:      int32(key.Time),
		Text:      key.Text,
		IsText:    key.Text != "",
	}
	if key.Released {
		e.Kind = releaseKind
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := app.bus.Object(registryName, controllerPath).CallWithContext(ctx, notify, 0, e).Store(&taken)
	return err == nil && taken
}
