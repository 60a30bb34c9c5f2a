//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"io"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// System returns the CLIPBOARD selection of the X server that shows the window.
// Under Wayland that is XWayland, which shares it with the other programs.
func System() Clipboard { return x11{} }

// x11 follows section 2 of the ICCCM, "Peer-to-Peer Communication by Means of
// Selections". Each copy and each paste has a connection to itself, so they
// share no state.
type x11 struct {
	display string // empty for $DISPLAY
}

// client is a connection, and the hidden window that a selection needs.
type client struct {
	conn   *xgb.Conn
	window xproto.Window
	err    error // the first from atom
}

// silenceLibrary stops xgb from reporting, on standard error, a display that needs no password.
var silenceLibrary = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

func (x x11) connect() (*client, error) {
	silenceLibrary()
	conn, err := xgb.NewConnDisplay(x.display)
	if err != nil {
		return nil, err
	}
	window, err := xproto.NewWindowId(conn)
	if err == nil {
		root := xproto.Setup(conn).DefaultScreen(conn).Root
		err = xproto.CreateWindowChecked(conn, 0, window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
			xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &client{conn: conn, window: window}, nil
}

// atom returns the server's number for a name.
func (c *client) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(c.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		c.err = cmp.Or(c.err, err)
		return xproto.AtomNone
	}
	return reply.Atom
}

// The names of the selection, and of the targets, which are the forms that it can be had in.
const (
	selection   = "CLIPBOARD"
	listTarget  = "TARGETS"
	textTarget  = "UTF8_STRING"
	plainTarget = "text/plain;charset=utf-8"
	filesTarget = "text/uri-list"
)
