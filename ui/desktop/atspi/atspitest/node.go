package atspitest

import (
	"image"

	"github.com/godbus/dbus/v5"
)

const accessible = "org.a11y.atspi.Accessible"

// Node is an accessible object, as it was when it was read.
type Node struct {
	ID          string
	Role        string
	Name        string
	Description string

	bus    *Bus
	object dbus.BusObject
}

type reference struct {
	BusName string
	Path    dbus.ObjectPath
}

// Nodes reads every object of every program on the bus, in reading order.
func (b *Bus) Nodes() []Node {
	return b.appendDescendants(nil, b.conn.Object(registryName, "/org/a11y/atspi/accessible/root"))
}

// appendDescendants leaves out what cannot be read, as its program may have ended meanwhile.
func (b *Bus) appendDescendants(nodes []Node, parent dbus.BusObject) []Node {
	var children []reference
	if parent.Call(accessible+".GetChildren", 0).Store(&children) != nil {
		return nodes
	}
	for _, child := range children {
		object := b.conn.Object(child.BusName, child.Path)
		node, err := b.read(object)
		if err == nil {
			nodes = b.appendDescendants(append(nodes, node), object)
		}
	}
	return nodes
}

func (b *Bus) read(object dbus.BusObject) (Node, error) {
	node := Node{bus: b, object: object}
	var properties map[string]dbus.Variant
	err := object.Call("org.freedesktop.DBus.Properties.GetAll", 0, accessible).Store(&properties)
	if err != nil {
		return node, err
	}
	node.ID, _ = properties["AccessibleId"].Value().(string)
	node.Name, _ = properties["Name"].Value().(string)
	node.Description, _ = properties["Description"].Value().(string)
	err = object.Call(accessible+".GetRoleName", 0).Store(&node.Role)
	return node, err
}

// State is one of AT-SPI's states.
type State uint

// The states that tests ask about.
const (
	Active  State = 1
	Checked State = 4
	Defunct State = 6
	Focused State = 12
	Showing State = 25
)

// Is reports whether the object has a state now.
func (n Node) Is(state State) bool {
	n.bus.t.Helper()
	var words []uint32
	n.bus.must(n.object.Call(accessible+".GetState", 0).Store(&words))
	return words[state/32]&(1<<(state%32)) != 0
}

// Area is where the object is now, in the screen's pixels.
func (n Node) Area() image.Rectangle {
	n.bus.t.Helper()
	const fromScreen = uint32(0)
	var extents struct{ X, Y, Width, Height int32 }
	n.bus.must(n.object.Call("org.a11y.atspi.Component.GetExtents", 0, fromScreen).Store(&extents))
	corner := image.Pt(int(extents.X), int(extents.Y))
	return image.Rect(0, 0, int(extents.Width), int(extents.Height)).Add(corner)
}

// Press asks for the object's action, and reports whether it has one.
func (n Node) Press() (accepted bool) {
	n.bus.t.Helper()
	n.bus.must(n.object.Call("org.a11y.atspi.Action.DoAction", 0, int32(0)).Store(&accepted))
	return accepted
}

// Focus asks for the keyboard's focus, and reports whether the object can have it.
func (n Node) Focus() (accepted bool) {
	n.bus.t.Helper()
	n.bus.must(n.object.Call("org.a11y.atspi.Component.GrabFocus", 0).Store(&accepted))
	return accepted
}
