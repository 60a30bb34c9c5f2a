package eventtap

import (
	"errors"
	"image"
	"io"
	"log"
	"math"
	"os"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// wakeDelay is how long an event may lie untaken before the tap wakes the window.
// One that Ebitengine has woken asks for its events sooner.
const wakeDelay = 2 * time.Millisecond

// Tap is a connection that hears our own window's events, and no other's.
type Tap struct {
	conn     *xgb.Conn
	overlay  xproto.Window
	batches  chan []xgb.Event
	keyboard keyboard
}

func init() {
	xgb.Logger = log.New(io.Discard, "", 0) // it remarks on a missing .Xauthority
}

// Open taps the window that has the focus, which must be this program's. From
// then on, Ebitengine still hears the keys, but no longer the pointer's buttons.
//
// It calls wake, on any goroutine, when an event has not been taken promptly.
func Open(wake func()) (*Tap, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	t := &Tap{conn: conn, batches: make(chan []xgb.Event, 1)}
	if err := t.attach(); err != nil {
		conn.Close()
		return nil, err
	}
	go t.listen(wake)
	return t, nil
}

func (t *Tap) attach() error {
	window, err := t.ownWindow()
	if err != nil {
		return err
	}
	if err := t.keyboard.readLayout(t.conn); err != nil {
		return err
	}
	const keyEvents = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskFocusChange
	err = xproto.ChangeWindowAttributesChecked(t.conn, window, xproto.CwEventMask, []uint32{keyEvents}).Check()
	if err != nil {
		return err
	}
	return t.addOverlay(window)
}

func (t *Tap) ownWindow() (xproto.Window, error) {
	const pidProperty = "_NET_WM_PID"
	focus, err := xproto.GetInputFocus(t.conn).Reply()
	if err != nil {
		return 0, err
	}
	atom, err := xproto.InternAtom(t.conn, true, uint16(len(pidProperty)), pidProperty).Reply()
	if err != nil {
		return 0, err
	}
	pid, err := xproto.GetProperty(t.conn, false, focus.Focus, atom.Atom, xproto.AtomCardinal, 0, 1).Reply()
	if err != nil || len(pid.Value) != 4 || int(xgb.Get32(pid.Value)) != os.Getpid() {
		return 0, errors.New("another window has the focus")
	}
	return focus.Focus, nil
}

// addOverlay covers the window with an invisible one of the tap's own, since X
// gives a window's clicks to only one connection. The overlay is as large as
// can be, and its parent clips it. It goes away if the connection does.
func (t *Tap) addOverlay(window xproto.Window) (err error) {
	const side = math.MaxInt16 / 2
	const pointerEvents = xproto.EventMaskButtonPress | xproto.EventMaskButtonRelease |
		xproto.EventMaskPointerMotion | xproto.EventMaskEnterWindow | xproto.EventMaskLeaveWindow
	t.overlay, err = xproto.NewWindowId(t.conn)
	if err != nil {
		return err
	}
	err = xproto.CreateWindowChecked(t.conn, 0, t.overlay, window, 0, 0, side, side, 0,
		xproto.WindowClassInputOnly, 0, xproto.CwEventMask, []uint32{pointerEvents}).Check()
	if err != nil {
		return err
	}
	return xproto.MapWindowChecked(t.conn, t.overlay).Check()
}

// listen gathers events, and hands them to Take at each of its markers.
func (t *Tap) listen(wake func()) {
	defer close(t.batches)
	overdue := time.AfterFunc(wakeDelay, wake)
	overdue.Stop()
	var heard []xgb.Event
	for {
		event, _ := t.conn.WaitForEvent()
		if event == nil { // an error, or the end of the connection; Take reports either
			return
		}
		if t.isMarker(event) {
			overdue.Stop()
			t.batches <- heard
			heard = nil
			continue
		}
		if heard == nil {
			overdue.Reset(wakeDelay)
		}
		heard = append(heard, event)
	}
}

// isMarker tells the tap's own message from one that another program has sent to the window.
func (t *Tap) isMarker(event xgb.Event) bool {
	message, isMessage := event.(xproto.ClientMessageEvent)
	return isMessage && message.Window == t.overlay
}

// Take returns the events so far, in order. After an error the tap is closed,
// and Ebitengine hears the pointer's buttons again.
func (t *Tap) Take() ([]Event, error) {
	events, err := t.take()
	if err != nil {
		t.conn.Close() // or the overlay would go on swallowing every click
	}
	return events, err
}

// take sends a marker through the server and waits for it, so that the events
// include all that Ebitengine has heard of.
func (t *Tap) take() ([]Event, error) {
	const markerSize = 20
	marker := xproto.ClientMessageEvent{
		Format: 8,
		Window: t.overlay,
		Data:   xproto.ClientMessageDataUnionData8New(make([]byte, markerSize)),
	}
	err := xproto.SendEventChecked(t.conn, false, t.overlay, xproto.EventMaskNoEvent, string(marker.Bytes())).Check()
	if err != nil {
		return nil, err
	}
	heard, open := <-t.batches
	if !open {
		return nil, io.EOF
	}
	return t.interpret(heard)
}

func (t *Tap) interpret(heard []xgb.Event) ([]Event, error) {
	var events []Event
	for i, event := range heard {
		switch e := event.(type) {
		case xproto.KeyPressEvent:
			events = append(events, t.keyboard.press(e))
		case xproto.KeyReleaseEvent:
			if !isRepeat(e, heard[i+1:]) {
				events = append(events, t.keyboard.release(e))
			}
		case xproto.FocusOutEvent:
			events = append(events, t.keyboard.releaseAll()...)
		case xproto.MappingNotifyEvent:
			if err := t.keyboard.readLayout(t.conn); err != nil {
				return nil, err
			}
		default:
			events = appendPointer(events, event)
		}
	}
	return events, nil
}

// Origin is where the window's top left corner is on the screen. It may be called on any goroutine.
func (t *Tap) Origin() image.Point {
	root := xproto.Setup(t.conn).DefaultScreen(t.conn).Root
	corner, err := xproto.TranslateCoordinates(t.conn, t.overlay, root, 0, 0).Reply()
	if err != nil || corner == nil {
		return image.Point{}
	}
	return image.Pt(int(corner.DstX), int(corner.DstY))
}
