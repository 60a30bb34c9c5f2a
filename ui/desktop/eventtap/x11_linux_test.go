package eventtap

import (
	"bufio"
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newDisplay starts an X server that ends with the test, and connects to it.
func newDisplay(t *testing.T) *xgb.Conn {
	t.Helper()
	if _, err := exec.LookPath("Xvfb"); err != nil && os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
		t.Skip(err)
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24", "-noreset", "-nolisten", "tcp")
	announced, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // it may have ended already
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announced).ReadString('\n')
	must(t, err)
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	conn, err := xgb.NewConn()
	must(t, err)
	return conn
}

// focusOwnWindow fills the screen with a window that is marked as this program's.
func focusOwnWindow(t *testing.T, conn *xgb.Conn) xproto.Window {
	t.Helper()
	const pidProperty = "_NET_WM_PID"
	window, err := xproto.NewWindowId(conn)
	must(t, err)
	atom, err := xproto.InternAtom(conn, false, uint16(len(pidProperty)), pidProperty).Reply()
	must(t, err)
	pid := make([]byte, 4)
	xgb.Put32(pid, uint32(os.Getpid()))
	xproto.CreateWindow(conn, 0, window, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 64, 64, 0, xproto.WindowClassInputOutput, 0, 0, nil)
	xproto.ChangeProperty(conn, xproto.PropModeReplace, window, atom.Atom, xproto.AtomCardinal, 32, 1, pid)
	xproto.MapWindow(conn, window)
	must(t, xproto.SetInputFocusChecked(conn, xproto.InputFocusNone, window, xproto.TimeCurrentTime).Check())
	return window
}

// The pointer goes on moving while the program is suspended or a frame stalls.
func TestALongBacklogIsTakenWholeAndInOrder(t *testing.T) {
	const moves = 12_000 // xgb holds 5,000
	conn := newDisplay(t)
	window := focusOwnWindow(t, conn)
	tap, err := Open(func() {})
	must(t, err)
	for i := range moves {
		must(t, xproto.WarpPointerChecked(conn, 0, window, 0, 0, 0, 0, int16(i%60), 1).Check())
	}
	var heard Events
	taken := make(chan error, 1)
	go func() {
		var err error
		heard, err = tap.Take()
		taken <- err
	}()
	select {
	case err := <-taken:
		must(t, err)
	case <-time.After(20 * time.Second):
		t.Fatal("Take never returns")
	}
	if len(heard.Path) != moves {
		t.Fatalf("heard %d moves, want %d", len(heard.Path), moves)
	}
	for i, at := range heard.Path {
		if want := image.Pt(i%60, 1); at != want {
			t.Fatalf("move %d is to %v, want %v", i, at, want)
		}
	}
}

func TestAnEventThatIsNotTakenWakesTheWindow(t *testing.T) {
	conn, woken := newDisplay(t), make(chan struct{}, 1)
	window := focusOwnWindow(t, conn)
	tap, err := Open(func() { woken <- struct{}{} })
	must(t, err)
	for x := range 3 {
		must(t, xproto.WarpPointerChecked(conn, 0, window, 0, 0, 0, 0, int16(x), 1).Check())
		select {
		case <-woken:
		case <-time.After(20 * time.Second):
			t.Fatalf("move %d woke nothing", x)
		}
		heard, err := tap.Take()
		if must(t, err); len(heard.Path) != 1 || heard.Path[0] != image.Pt(x, 1) {
			t.Fatalf("after move %d, heard %v", x, heard.Path)
		}
	}
}
