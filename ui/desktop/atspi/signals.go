package atspi

import (
	"unicode/utf8"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/ui/access"
)

// An event is one of AT-SPI's signals, which all have this shape.
type event struct {
	name    string // such as "Object.StateChanged"
	detail  string // such as "focused"
	first   int    // 1 for a state that is set, a child's index, or where an edit starts
	second  int    // an edit's length
	payload dbus.Variant
}

func (app *application) signal(source *object, e event) {
	if e.payload.Value() == nil {
		e.payload = dbus.MakeVariant(int32(0))
	}
	// If the bus has gone, so have those who would have listened.
	_ = app.bus.Emit(source.path, "org.a11y.atspi.Event."+e.name,
		e.detail, int32(e.first), int32(e.second), e.payload, properties{})
}

func (app *application) signalState(source *object, state string, isSet bool) {
	e := event{name: "Object.StateChanged", detail: state}
	if isSet {
		e.first = 1
	}
	app.signal(source, e)
}

// signalChanges tells how one snapshot differs from the last, but for the focus.
func (app *application) signalChanges(before, now *snapshot) {
	for _, o := range before.ordered {
		if now.objects[o.path] == nil {
			app.signalRemoval(o, now)
		}
	}
	for _, o := range now.ordered {
		if old := before.objects[o.path]; old != nil {
			app.signalUpdate(old, o)
		} else if before.objects[o.parent.path] != nil {
			app.signalChild(o, "add")
		}
	}
	if now.window.Active != before.window.Active {
		app.signalActivity(now)
	}
}

func (app *application) signalRemoval(o *object, now *snapshot) {
	if now.objects[o.parent.path] != nil {
		app.signalChild(o, "remove")
	}
	_ = app.bus.Emit(cachePath, cacheInterface+".RemoveAccessible", app.referTo(o.path)) // as in signal
}

func (app *application) signalChild(child *object, change string) {
	app.signal(child.parent, event{
		name:    "Object.ChildrenChanged",
		detail:  change,
		first:   child.index,
		payload: dbus.MakeVariant(app.referTo(child.path)),
	})
}

func (app *application) signalUpdate(old, now *object) {
	signalProperty := func(name string, value dbus.Variant) {
		app.signal(now, event{name: "Object.PropertyChange", detail: name, payload: value})
	}
	if now.node.Name != old.node.Name {
		signalProperty("accessible-name", dbus.MakeVariant(now.node.Name))
	}
	if now.description() != old.description() {
		signalProperty("accessible-description", dbus.MakeVariant(now.description()))
	}
	if now.node.Range != old.node.Range {
		signalProperty("accessible-value", dbus.MakeVariant(now.node.Range.Now))
	}
	if now.node.Role == access.Field && now.node.Value != old.node.Value {
		app.signalEdit(now, old.node.Value)
	}
	for state, name := range changingStates {
		if now.states.has(state) != old.states.has(state) {
			app.signalState(now, name, now.states.has(state))
		}
	}
}

// signalEdit tells a change in a field as one deletion and one insertion.
func (app *application) signalEdit(field *object, oldText string) {
	deleted, inserted := []rune(oldText), []rune(field.node.Value)
	start := 0
	for len(deleted) > 0 && len(inserted) > 0 && deleted[0] == inserted[0] {
		deleted, inserted = deleted[1:], inserted[1:]
		start++
	}
	for len(deleted) > 0 && len(inserted) > 0 && deleted[len(deleted)-1] == inserted[len(inserted)-1] {
		deleted, inserted = deleted[:len(deleted)-1], inserted[:len(inserted)-1]
	}
	signalText := func(change, text string) {
		if text != "" {
			app.signal(field, event{
				name:    "Object.TextChanged",
				detail:  change,
				first:   start,
				second:  utf8.RuneCountInString(text),
				payload: dbus.MakeVariant(text),
			})
		}
	}
	signalText("delete", string(deleted))
	signalText("insert", string(inserted))
}

func (app *application) signalActivity(now *snapshot) {
	frame := now.objects[framePath]
	name := "Window.Deactivate"
	if now.window.Active {
		name = "Window.Activate"
	}
	app.signalState(frame, "active", now.window.Active)
	app.signal(frame, event{name: name, payload: dbus.MakeVariant(now.window.Name)})
}

func (app *application) signalFocus(before, now *snapshot) {
	if before.focus != nil && now.focus != nil && before.focus.path == now.focus.path {
		return
	}
	if before.focus != nil && now.objects[before.focus.path] != nil {
		app.signalState(before.focus, "focused", false)
	}
	if now.focus != nil {
		app.signalState(now.focus, "focused", true)
	}
}
