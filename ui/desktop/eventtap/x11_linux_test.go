package eventtap

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/xvfb"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The codes of some keys of Xvfb's keyboard.
const (
	codeCtrl     = 37
	codeA        = 38
	codeCapsLock = 66
	codeKeypadUp = 80
)

// corner is where the test's window is on the screen.
var corner = image.Pt(10, 20)

// desk is an X server with a tapped window, and a hand to work it.
type desk struct {
	t      *testing.T
	conn   *xgb.Conn
	window xproto.Window
	tap    *Tap
	woken  chan struct{}
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	t.Setenv("DISPLAY", xvfb.Start(t, 200, 200).Display)
	conn, err := xgb.NewConn()
	must(t, err)
	must(t, xtest.Init(conn))
	d := &desk{t: t, conn: conn, woken: make(chan struct{}, 1)}
	d.openOwnWindow()
	d.tap, err = Open(func() {
		select {
		case d.woken <- struct{}{}:
		default:
		}
	})
	must(t, err)
	return d
}

// openOwnWindow gives the focus to a window that is marked as this program's.
func (d *desk) openOwnWindow() {
	const pidProperty, side = "_NET_WM_PID", 64
	window, err := xproto.NewWindowId(d.conn)
	must(d.t, err)
	atom, err := xproto.InternAtom(d.conn, false, uint16(len(pidProperty)), pidProperty).Reply()
	must(d.t, err)
	pid := make([]byte, 4)
	xgb.Put32(pid, uint32(os.Getpid()))
	root := xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	xproto.CreateWindow(d.conn, 0, window, root, int16(corner.X), int16(corner.Y), side, side, 0,
		xproto.WindowClassInputOutput, 0, 0, nil)
	xproto.ChangeProperty(d.conn, xproto.PropModeReplace, window, atom.Atom, xproto.AtomCardinal, 32, 1, pid)
	xproto.MapWindow(d.conn, window)
	must(d.t, xproto.SetInputFocusChecked(d.conn, xproto.InputFocusNone, window, xproto.TimeCurrentTime).Check())
	d.window = window
}

func (d *desk) moveTo(x, y int) {
	must(d.t, xproto.WarpPointerChecked(d.conn, 0, d.window, 0, 0, 0, 0, int16(x), int16(y)).Check())
}

func (d *desk) send(kind, keyOrButton byte) {
	must(d.t, xtest.FakeInputChecked(d.conn, kind, keyOrButton, 0, 0, 0, 0, 0).Check())
}

// chord presses keys in turn, and then lets them go.
func (d *desk) chord(codes ...byte) {
	for _, code := range codes {
		d.send(xproto.KeyPress, code)
	}
	for _, code := range slices.Backward(codes) {
		d.send(xproto.KeyRelease, code)
	}
}

// take returns the events of one kind.
func (d *desk) take(kind input.Kind) []Event {
	events, err := d.tap.Take()
	must(d.t, err)
	return slices.DeleteFunc(events, func(e Event) bool { return e.Kind != kind })
}

func point(x, y int) layout.Point {
	return layout.Point{X: float64(x), Y: float64(y)}
}

// The pointer goes on moving while the program is suspended or a frame stalls.
func TestALongBacklogIsTakenWholeAndInOrder(t *testing.T) {
	const moves = 12_000 // xgb holds 5,000
	d := newDesk(t)
	d.moveTo(0, 0)
	d.take(input.PointerMove)
	for i := range moves {
		d.moveTo(i%60, 1)
	}
	path := d.take(input.PointerMove)
	if len(path) != moves {
		t.Fatalf("heard %d moves, want %d", len(path), moves)
	}
	for i, move := range path {
		if want := point(i%60, 1); move.At != want {
			t.Fatalf("move %d is to %v, want %v", i, move.At, want)
		}
	}
}

func TestEachClickOfOneFrameIsWhereItWasPressed(t *testing.T) {
	const clicks = 50
	d := newDesk(t)
	for x := range clicks {
		d.moveTo(x, 5)
		d.send(xproto.ButtonPress, leftButton)
		d.moveTo(x, 9)
		d.send(xproto.ButtonRelease, leftButton)
	}
	presses := d.take(input.PointerDown)
	if len(presses) != clicks {
		t.Fatalf("heard %d presses, want %d", len(presses), clicks)
	}
	for x, press := range presses {
		if press.At != point(x, 5) {
			t.Errorf("press %d is at %v", x, press.At)
		}
	}
	if d.tap.Origin() != corner {
		t.Errorf("the window is said to be at %v, not %v", d.tap.Origin(), corner)
	}
}

func TestAnEventThatIsNotTakenWakesTheWindow(t *testing.T) {
	d := newDesk(t)
	for x := range 3 {
		d.moveTo(x, 1)
		select {
		case <-d.woken:
		case <-time.After(testenv.Patience):
			t.Fatalf("move %d woke nothing", x)
		}
		path := d.take(input.PointerMove)
		if len(path) == 0 || path[len(path)-1].At != point(x, 1) {
			t.Fatalf("after move %d, heard %v", x, path)
		}
	}
}

func TestCtrlIsWhereTheUserHasPutIt(t *testing.T) {
	testenv.Need(t, "setxkbmap")
	d := newDesk(t)
	d.chord(codeKeypadUp) // the server takes up the test's keyboard at its first key
	d.take(input.KeyDown)
	must(t, exec.Command("setxkbmap", "-option", "ctrl:swapcaps").Run())
	d.chord(codeCapsLock, codeA)
	d.chord(codeCtrl, codeA)
	d.chord(codeKeypadUp)
	var heard []string
	for _, press := range d.take(input.KeyDown) {
		if press.Place != "" {
			heard = append(heard, fmt.Sprint(press.Place, " ", press.Ctrl))
		}
	}
	if want := []string{"A true", "A false", "Numpad8 false"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}

func TestAHeldKeyRepeatsAndIsLetGoWithTheFocus(t *testing.T) {
	d := newDesk(t)
	d.send(xproto.KeyPress, codeA)
	var heard []Event
	testenv.Await(t, "a repeat", func() bool {
		events, err := d.tap.Take()
		must(t, err)
		heard = append(heard, events...)
		return len(heard) >= 2
	})
	if heard[0].Repeat || heard[1].Kind != input.KeyDown || !heard[1].Repeat {
		t.Errorf("heard %+v", heard)
	}
	must(t, xproto.SetInputFocusChecked(d.conn, xproto.InputFocusNone, xproto.WindowNone, 0).Check())
	if releases := d.take(input.KeyUp); len(releases) != 1 || releases[0].Place != "A" {
		t.Errorf("the releases are %+v", releases)
	}
}

func TestAnotherProgramsMessageDoesNotHoldEventsBack(t *testing.T) {
	d := newDesk(t)
	message := xproto.ClientMessageEvent{
		Format: 8,
		Window: d.window,
		Data:   xproto.ClientMessageDataUnionData8New(make([]byte, 20)),
	}
	must(t, xproto.SendEventChecked(d.conn, false, d.window, xproto.EventMaskKeyPress, string(message.Bytes())).Check())
	d.chord(codeA)
	if presses := d.take(input.KeyDown); len(presses) != 1 {
		t.Errorf("heard %+v", presses)
	}
}

func TestATapThatFailsGivesTheClicksBack(t *testing.T) {
	d := newDesk(t)
	xproto.MapWindow(d.tap.conn, xproto.WindowNone) // the server answers with an error
	if _, err := d.tap.Take(); err == nil {
		t.Fatal("the failure is not reported")
	}
	testenv.Await(t, "the overlay to go", func() bool {
		tree, err := xproto.QueryTree(d.conn, d.window).Reply()
		must(t, err)
		return len(tree.Children) == 0
	})
}
