package e2e

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"slidepuzzle/game/testenv"
)

// terminal is the program on a real pseudo-terminal.
type terminal struct {
	t       *testing.T
	process *exec.Cmd
	// keyboard is the end that a person holds, and line the end that the program has.
	keyboard    *os.File
	line        *os.File
	modesBefore unix.Termios

	mu     sync.Mutex
	output strings.Builder
	// seen is how much of the output has been searched already.
	seen int
}

func inTerminal(t *testing.T, dataDir string, env []string, args ...string) *terminal {
	t.Helper()
	keyboard, line, err := pty.Open()
	must(t, err)

	process := exec.Command(program, append(args, "--data-dir", dataDir)...)
	process.Env = append([]string{"TERM=xterm"}, env...)
	process.Stdin = line
	process.Stdout = line
	process.Stderr = line
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}

	term := &terminal{t: t, process: process, keyboard: keyboard, line: line}
	term.resize(100, 24)
	term.modesBefore = term.modes()

	must(t, process.Start())
	t.Cleanup(func() {
		testenv.Stop(process, syscall.SIGKILL)
		_ = line.Close()
		_ = keyboard.Close()
	})
	go func() { _, _ = io.Copy(term, keyboard) }() // it ends in an error when the terminal closes
	return term
}

// Write collects what the program writes.
func (term *terminal) Write(data []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output.Write(data)
}

func (term *terminal) written() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output.String()
}

func (term *terminal) modes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(term.line.Fd()), unix.TCGETS)
	must(term.t, err)
	return *modes
}

func (term *terminal) resize(cols, rows uint16) {
	must(term.t, pty.Setsize(term.keyboard, &pty.Winsize{Cols: cols, Rows: rows}))
}

func (term *terminal) press(keys string) {
	term.t.Helper()
	_, err := term.keyboard.WriteString(keys)
	must(term.t, err)
}

// poll fails the test if a text does not turn up in good time.
func (term *terminal) poll(want string, found func() bool) {
	term.t.Helper()
	deadline := time.Now().Add(20 * time.Second)
	for !found() {
		if time.Now().After(deadline) {
			unseen := term.written()[term.seen:]
			term.t.Fatalf("never saw %q in %.4000q", want, unseen)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// exchange types some keys, and waits for a text that has not been seen before.
func (term *terminal) exchange(keys, want string) {
	term.t.Helper()
	term.press(keys)
	term.poll(want, func() bool {
		at := strings.Index(term.written()[term.seen:], want)
		if at < 0 {
			return false
		}
		term.seen += at + len(want)
		return true
	})
}

// escapeSequence also matches the spaces and backspaces that clear the way for a wide letter.
var escapeSequence = regexp.MustCompile(`\x1b(\[[0-9;?]*[a-zA-Z]|\(B|\]8;;\x1b\\)|  \x08\x08`)

// play types some keys, and waits until the full-screen game shows a text. The
// game writes only the cells that change, so Ctrl+L asks it to write them all.
func (term *terminal) play(keys, want string) {
	const redraw = "\x0c"

	term.t.Helper()
	term.seen = len(term.written())
	term.press(keys)
	term.poll(want, func() bool {
		term.press(redraw)
		text := escapeSequence.ReplaceAllString(term.written()[term.seen:], "")
		return strings.Contains(text, want)
	})
}
