package atspi

import (
	"image"
	"strconv"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/paint"
)

const (
	objectsPath dbus.ObjectPath = "/org/a11y/atspi/accessible"
	rootPath                    = objectsPath + "/root"
	framePath                   = objectsPath + "/window"
	nullPath    dbus.ObjectPath = "/org/a11y/atspi/null"
)

// An object is the application, its window, or a node of the page.
type object struct {
	path     dbus.ObjectPath
	parent   *object
	children []*object
	index    int // among its parent's children

	node   access.Node
	role   role
	states states
	area   image.Rectangle // in the window's pixels
}

// description has the value too, where AT-SPI has no better place for one in words.
func (o *object) description() string {
	if o.node.Role == access.Field {
		return o.node.Description
	}
	return access.Phrases(o.node.Value, o.node.Description)
}

// An identity is what makes nodes of two pages the same object. A client keeps
// an object's role and parent for as long as it lives.
type identity struct {
	parent dbus.ObjectPath
	id     string
	role   access.Role
}

// A snapshot is all the objects at one moment. It never changes once it is shown.
type snapshot struct {
	window  Window
	objects map[dbus.ObjectPath]*object
	ordered []*object // parents first
	focus   *object

	paths         map[identity]dbus.ObjectPath
	lastNumber    int       // of the paths given out so far
	notifications []*object // the latest is last
}

func newSnapshot(window Window, before *snapshot) *snapshot {
	s := &snapshot{
		window:     window,
		objects:    map[dbus.ObjectPath]*object{},
		paths:      map[identity]dbus.ObjectPath{},
		lastNumber: before.lastNumber,
	}
	root := &object{path: rootPath, role: applicationRole, node: access.Node{Name: window.Name}}
	s.add(root)
	frame := &object{
		path:   framePath,
		parent: root,
		role:   frameRole,
		node:   access.Node{Name: window.Name},
		states: usable | resizable,
		area:   image.Rectangle{Max: window.Size},
	}
	if window.Active {
		frame.states |= active
	}
	s.add(frame)
	s.addPage(frame, before)
	for _, notification := range before.notifications {
		s.keepNotification(notification)
	}
	return s
}

// addPage puts the nodes in one holder, so that a change of screen is one
// removal and one addition. Orca takes a second over a hundred of them.
func (s *snapshot) addPage(frame *object, before *snapshot) {
	page := &object{
		path:   s.pathFor(identity{parent: frame.path, id: s.window.Tree.Title}, before),
		parent: frame,
		role:   fillerRole,
		states: usable,
		area:   frame.area,
	}
	s.add(page)

	byID := map[string]*object{}
	for _, node := range s.window.Tree.Nodes {
		parent := byID[node.Parent]
		if parent == nil {
			parent = page
		}
		o := &object{
			path:   s.pathFor(identity{parent: parent.path, id: node.ID, role: node.Role}, before),
			parent: parent,
			node:   node,
			role:   roles[node.Role],
			states: statesOf(node, s.window.Active),
			area:   paint.Pixels(node.Rect, s.window.Scale),
		}
		s.add(o)
		byID[node.ID] = o
		if o.states.has(focused) {
			s.focus = o
		}
	}
}

// pathFor gives an object the path that it had before, or else a new one.
func (s *snapshot) pathFor(key identity, before *snapshot) dbus.ObjectPath {
	path := before.paths[key]
	if path == "" || s.objects[path] != nil {
		path = s.newPath()
	}
	s.paths[key] = path
	return path
}

func (s *snapshot) add(o *object) {
	if o.parent != nil {
		o.index = len(o.parent.children)
		o.parent.children = append(o.parent.children, o)
	}
	s.objects[o.path] = o
	s.ordered = append(s.ordered, o)
}

func (s *snapshot) newPath() dbus.ObjectPath {
	s.lastNumber++
	return objectsPath + dbus.ObjectPath("/"+strconv.Itoa(s.lastNumber))
}

// addNotification makes the object that carries news. Orca 43 ignores AT-SPI's
// own event for announcements, but every version reads a notification that shows.
// It is no child of the window, since it is not on the page.
func (s *snapshot) addNotification(news string) *object {
	notification := &object{
		path:   s.newPath(),
		parent: &object{path: framePath},
		index:  -1,
		node:   access.Node{Name: news},
		role:   notificationRole,
		states: usable,
	}
	s.keepNotification(notification)
	return notification
}

// keepNotification holds on to the latest few, as a busy screen reader asks for their words late.
func (s *snapshot) keepNotification(notification *object) {
	const mostKept = 16
	s.objects[notification.path] = notification
	s.notifications = append(s.notifications, notification)
	if len(s.notifications) > mostKept {
		s.notifications = s.notifications[1:]
	}
}
