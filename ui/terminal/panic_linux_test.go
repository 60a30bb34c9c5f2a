package terminal

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"slidepuzzle/game/datadir"
)

// faultyTerminal panics when the board is first drawn on it.
type faultyTerminal struct {
	tty     *os.File
	written strings.Builder
}

func (f *faultyTerminal) Fd() uintptr { return f.tty.Fd() }

func (f *faultyTerminal) Write(data []byte) (int, error) {
	if strings.Contains(string(data), "Moves") {
		panic("a fault")
	}
	return f.written.Write(data)
}

func TestAPanicGivesTheTerminalBack(t *testing.T) {
	t.Setenv("TERM", "xterm")
	master, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	s, _ := datadir.Open(t.TempDir())
	out := &faultyTerminal{tty: tty}
	before, _ := unix.IoctlGetTermios(int(tty.Fd()), unix.TCGETS)
	defer func() {
		after, _ := unix.IoctlGetTermios(int(tty.Fd()), unix.TCGETS)
		if recover() == nil || *after != *before || out.written.String() != takeOver+giveBack {
			t.Errorf("wrote %q, and left the modes %v", &out.written, after)
		}
		_ = master.Close()
	}()
	_ = Run(context.Background(), s, Options{In: tty, Out: out})
}
