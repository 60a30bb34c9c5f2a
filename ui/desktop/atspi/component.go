package atspi

import (
	"image"
	"slices"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/ui/input"
)

// componentMethods tell where an object is, and move the focus to it.
type componentMethods struct{ app *application }

// What a place can be measured from.
const (
	fromScreen = 0
	fromWindow = 1
	fromParent = 2
)

type extents struct {
	X, Y, Width, Height int32
}

// offset is what to add to a place in the window, to measure it from somewhere else.
func (m componentMethods) offset(o *object, from uint32) image.Point {
	window := m.app.shown.Load().window
	switch {
	case from == fromScreen && window.Origin != nil:
		return window.Origin()
	case from == fromParent && o.parent != nil:
		return o.parent.area.Min.Mul(-1)
	default:
		return image.Point{}
	}
}

func (m componentMethods) area(call dbus.Message, from uint32) image.Rectangle {
	o := m.app.target(call)
	return o.area.Add(m.offset(o, from))
}

func (m componentMethods) GetExtents(call dbus.Message, from uint32) (extents, *dbus.Error) {
	area := m.area(call, from)
	return extents{X: int32(area.Min.X), Y: int32(area.Min.Y), Width: int32(area.Dx()), Height: int32(area.Dy())}, nil
}

func (m componentMethods) GetPosition(call dbus.Message, from uint32) (x, y int32, _ *dbus.Error) {
	area := m.area(call, from)
	return int32(area.Min.X), int32(area.Min.Y), nil
}

func (m componentMethods) GetSize(call dbus.Message) (width, height int32, _ *dbus.Error) {
	area := m.area(call, fromWindow)
	return int32(area.Dx()), int32(area.Dy()), nil
}

func (m componentMethods) Contains(call dbus.Message, x, y int32, from uint32) (bool, *dbus.Error) {
	return image.Pt(int(x), int(y)).In(m.area(call, from)), nil
}

// GetAccessibleAtPoint finds the topmost child at a place. A client then asks that child in turn.
func (m componentMethods) GetAccessibleAtPoint(call dbus.Message, x, y int32, from uint32) (reference, *dbus.Error) {
	o := m.app.target(call)
	at := image.Pt(int(x), int(y)).Sub(m.offset(o, from))
	for _, child := range slices.Backward(o.children) {
		if child.states.has(showing) && at.In(child.area) {
			return m.app.referTo(child.path), nil
		}
	}
	return m.app.referTo(nullPath), nil
}

func (m componentMethods) GetLayer(call dbus.Message) (uint32, *dbus.Error) {
	const widgetLayer, windowLayer = 3, 7
	if m.app.target(call).path == framePath {
		return windowLayer, nil
	}
	return widgetLayer, nil
}

func (m componentMethods) GrabFocus(call dbus.Message) (bool, *dbus.Error) {
	node := m.app.target(call).node
	if node.Focusable {
		m.app.act(input.Event{Kind: input.FocusNode, Target: node.ID})
	}
	return node.Focusable, nil
}
