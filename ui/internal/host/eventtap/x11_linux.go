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

	"slidepuzzle/ui/internal/kit/input"
)

// Tap is a connection that hears our own window's events, and no other's.
type Tap struct {
	conn     *xgb.Conn
	arrows   map[xproto.Keycode]string
	held     [256]bool              // by key code
	released xproto.KeyReleaseEvent // the latest of a key that was held
}

func init() { xgb.Logger = log.New(io.Discard, "", 0) } // it remarks on a missing .Xauthority

// Open taps the window that has the focus, which must be this program's.
func Open() (*Tap, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	t := &Tap{conn: conn}
	window, err := t.ownWindow()
	if err == nil {
		err = t.findArrows()
	}
	if err == nil {
		const mask = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskPointerMotion | xproto.EventMaskEnterWindow | xproto.EventMaskLeaveWindow
		err = xproto.ChangeWindowAttributesChecked(conn, window, xproto.CwEventMask, []uint32{mask}).Check()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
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

// Take returns the events so far. It first makes one round trip to the server,
// so that they include all that Ebitengine has heard of.
func (t *Tap) Take() (Events, error) {
	replied := make(chan error, 1)
	go func() {
		_, err := xproto.GetInputFocus(t.conn).Reply()
		replied <- err
	}()
	var heard []xgb.Event
	for {
		select {
		case err := <-replied:
			if err != nil {
				return Events{}, err
			}
			return t.interpret(t.appendWaiting(heard))
		case <-time.After(time.Millisecond):
			// While xgb's buffer of events is full, it reads no reply either.
			heard = t.appendWaiting(heard)
		}
	}
}

func (t *Tap) appendWaiting(heard []xgb.Event) []xgb.Event {
	for {
		event, _ := t.conn.PollForEvent() // we make no request whose error could come this way
		if event == nil {
			return heard
		}
		heard = append(heard, event)
	}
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
