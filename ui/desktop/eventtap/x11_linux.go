package eventtap

import (
	"errors"
	"image"
	"io"
	"log"
	"os"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"slidepuzzle/ui/input"
)

// patience is how long a window that has been woken takes to ask for its events.
const patience = 2 * time.Millisecond

// Tap is a connection that hears our own window's events, and no other's.
type Tap struct {
	conn     *xgb.Conn
	mailbox  xproto.Window
	batches  chan []xgb.Event
	arrows   map[xproto.Keycode]string
	held     [256]bool              // by key code
	released xproto.KeyReleaseEvent // the latest of a key that was held
}

func init() { xgb.Logger = log.New(io.Discard, "", 0) } // it remarks on a missing .Xauthority

// Open taps the window that has the focus, which must be this program's.
//
// It calls wake, on any goroutine, when an event has not been taken promptly. The
// thread that presents a frame shares Ebitengine's connection, and an event that
// it happens to read is queued without waking the thread that sleeps.
func Open(wake func()) (*Tap, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	t := &Tap{conn: conn, batches: make(chan []xgb.Event, 1)}
	window, err := t.ownWindow()
	if err == nil {
		err = t.findArrows()
	}
	if err == nil {
		err = t.openMailbox()
	}
	if err == nil {
		const mask = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskPointerMotion | xproto.EventMaskEnterWindow | xproto.EventMaskLeaveWindow
		err = xproto.ChangeWindowAttributesChecked(conn, window, xproto.CwEventMask, []uint32{mask}).Check()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	go t.listen(wake)
	return t, nil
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

var arrowKeysyms = map[xproto.Keysym]string{0xFF51: input.Left, 0xFF52: input.Up, 0xFF53: input.Right, 0xFF54: input.Down}

func (t *Tap) findArrows() error {
	setup := xproto.Setup(t.conn)
	mapping, err := xproto.GetKeyboardMapping(t.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	if err != nil {
		return err
	}
	t.arrows = map[xproto.Keycode]string{}
	for i := 0; i < len(mapping.Keysyms); i += int(mapping.KeysymsPerKeycode) {
		if arrow, ok := arrowKeysyms[mapping.Keysyms[i]]; ok {
			t.arrows[setup.MinKeycode+xproto.Keycode(i/int(mapping.KeysymsPerKeycode))] = arrow
		}
	}
	return nil
}

// openMailbox makes a window that is never shown, to which Take sends its marker.
func (t *Tap) openMailbox() (err error) {
	if t.mailbox, err = xproto.NewWindowId(t.conn); err != nil {
		return err
	}
	root := xproto.Setup(t.conn).DefaultScreen(t.conn).Root
	return xproto.CreateWindowChecked(t.conn, 0, t.mailbox, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check()
}

// listen gathers events, and hands them to Take at each of its markers.
func (t *Tap) listen(wake func()) {
	defer close(t.batches)
	overdue := time.AfterFunc(patience, wake)
	overdue.Stop()
	var heard []xgb.Event
	for {
		event, _ := t.conn.WaitForEvent() // we make no request whose error could come this way
		switch message, _ := event.(xproto.ClientMessageEvent); {
		case event == nil:
			return
		case message.Window == t.mailbox:
			overdue.Stop()
			t.batches <- heard
			heard = nil
		default:
			if heard = append(heard, event); len(heard) == 1 {
				overdue.Reset(patience)
			}
		}
	}
}

// Take returns the events so far. It sends a marker through the server and waits
// for it, so that they include all that Ebitengine has heard of.
func (t *Tap) Take() (Events, error) {
	marker := xproto.ClientMessageEvent{Format: 8, Window: t.mailbox, Data: xproto.ClientMessageDataUnionData8New(make([]byte, 20))}
	if err := xproto.SendEventChecked(t.conn, false, t.mailbox, xproto.EventMaskNoEvent, string(marker.Bytes())).Check(); err != nil {
		return Events{}, err
	}
	heard, open := <-t.batches
	if !open {
		return Events{}, io.EOF
	}
	return t.interpret(heard)
}

func (t *Tap) interpret(heard []xgb.Event) (Events, error) {
	var events Events
	moveTo := func(x, y int16, state uint16) {
		if state&(xproto.KeyButMaskButton1|xproto.KeyButMaskButton2|xproto.KeyButMaskButton3) == 0 {
			events.Path = append(events.Path, image.Pt(int(x), int(y)))
		}
	}
	for _, event := range heard {
		switch e := event.(type) {
		case xproto.KeyReleaseEvent:
			if t.held[e.Detail] {
				t.held[e.Detail], t.released = false, e
			}
		case xproto.KeyPressEvent:
			t.held[e.Detail] = true
			// X repeats a key as a release and a press at one time.
			if arrow, ok := t.arrows[e.Detail]; ok && (e.Detail != t.released.Detail || e.Time != t.released.Time) {
				events.Arrows = append(events.Arrows, arrow)
			}
		case xproto.MotionNotifyEvent:
			moveTo(e.EventX, e.EventY, e.State)
		case xproto.EnterNotifyEvent:
			moveTo(e.EventX, e.EventY, e.State)
		case xproto.LeaveNotifyEvent:
			moveTo(e.EventX, e.EventY, e.State)
		case xproto.MappingNotifyEvent:
			if err := t.findArrows(); err != nil {
				return events, err
			}
		}
	}
	return events, nil
}
