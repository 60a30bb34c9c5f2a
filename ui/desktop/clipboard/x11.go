//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"io"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// The names of the selection, and of the targets, which are the forms that it can be had in.
const (
	selection    = "CLIPBOARD"
	listTarget   = "TARGETS"
	textTarget   = "UTF8_STRING"
	plainTarget  = "text/plain;charset=utf-8"
	latin1Target = "STRING"
	filesTarget  = "text/uri-list"
)

// atomLength is the bytes in an atom, which is the server's number for a name.
const atomLength = 4

// System returns the CLIPBOARD selection of the X server that shows the window.
// Under Wayland that is XWayland, which shares it with the other programs.
func System() Clipboard {
	return x11{}
}

// x11 follows section 2 of the ICCCM, "Peer-to-Peer Communication by Means of
// Selections". Each copy and each paste has a connection to itself, so they
// share no state.
type x11 struct {
	display string // empty for $DISPLAY
}

// A client is a connection, and the hidden window that a selection needs.
type client struct {
	conn    *xgb.Conn
	window  xproto.Window
	atomErr error // the first failure to look up an atom
}

// silenceLibrary stops xgb from reporting, on standard error, a display that needs no password.
var silenceLibrary = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

func (x x11) connect() (*client, error) {
	silenceLibrary()
	conn, err := xgb.NewConnDisplay(x.display)
	if err != nil {
		return nil, err
	}

	window, err := newHiddenWindow(conn)
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &client{conn: conn, window: window}, nil
}

func newHiddenWindow(conn *xgb.Conn) (xproto.Window, error) {
	const depth, left, top, side, border, visual = 0, 0, 0, 1, 0, 0

	window, err := xproto.NewWindowId(conn)
	if err != nil {
		return 0, err
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	request := xproto.CreateWindowChecked(conn, depth, window, root, left, top, side, side, border,
		xproto.WindowClassInputOnly, visual, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
	return window, request.Check()
}

// atom returns the server's number for a name.
func (c *client) atom(name string) xproto.Atom {
	const onlyIfKnown = false

	reply, err := xproto.InternAtom(c.conn, onlyIfKnown, uint16(len(name)), name).Reply()
	if err != nil {
		c.atomErr = cmp.Or(c.atomErr, err)
		return xproto.AtomNone
	}
	return reply.Atom
}
