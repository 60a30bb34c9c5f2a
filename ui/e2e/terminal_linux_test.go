package e2e

import (
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"slidepuzzle/game"
)

const twoAway = "1 2 3/4 5 6/0 7 8"

// terminal is the program on a real pseudo-terminal.
type terminal struct {
	t            *testing.T
	process      *exec.Cmd
	master, line *os.File
	modes        unix.Termios

	mu     sync.Mutex
	output string
	seen   int
}

func inTerminal(t *testing.T, dataDir string, env []string, args ...string) *terminal {
	t.Helper()
	master, line, err := pty.Open()
	must(t, err)
	must(t, pty.Setsize(master, &pty.Winsize{Rows: 24, Cols: 100}))
	term := &terminal{t: t, master: master, line: line, process: exec.Command(program, append(args, "--data-dir", dataDir)...)}
	term.modes = term.currentModes()
	term.process.Env = append([]string{"TERM=xterm"}, env...)
	term.process.Stdin, term.process.Stdout, term.process.Stderr = line, line, line
	term.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, term.process.Start())
	t.Cleanup(func() {
		stop(term.process, syscall.SIGKILL)
		_, _ = line.Close(), master.Close()
	})
	go func() {
		chunk := make([]byte, 4096)
		for n, err := master.Read(chunk); err == nil; n, err = master.Read(chunk) {
			term.mu.Lock()
			term.output += string(chunk[:n])
			term.mu.Unlock()
		}
	}()
	return term
}

func (term *terminal) currentModes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(term.line.Fd()), unix.TCGETS)
	must(term.t, err)
	return *modes
}

func (term *terminal) written() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output
}

// exchange types some keys, and waits for a text that has not been seen before.
func (term *terminal) exchange(keys, want string) {
	term.t.Helper()
	_, err := term.master.WriteString(keys)
	must(term.t, err)
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if at := strings.Index(term.written()[term.seen:], want); at >= 0 {
			term.seen += at + len(want)
			return
		}
		if time.Now().After(deadline) {
			term.t.Fatalf("after %q, never saw %q in %q", keys, want, term.written()[term.seen:])
		}
	}
}

func TestTheTerminalGameToTheLeaderboard(t *testing.T) {
	dir := t.TempDir()
	term := inTerminal(t, dir, nil, "terminal", "--seed", "1")
	term.exchange("", "Par 26")
	term.exchange("S", "Moves 1 ")
	term.exchange("", "Time 0:01")
	term.exchange("p", "Paused")
	term.exchange("pz", "Moves 2 ")
	term.exchange("q", "\x1b[?1049l")
	must(t, term.process.Wait())

	// With no display, the plain command plays here.
	term = inTerminal(t, dir, nil)
	term.exchange("", "playing in the terminal")
	term.exchange("", "Press C to continue")
	keys := "c"
	for _, m := range shortest(game.NewDealer(1).Shuffle(game.Square(3), 8)) {
		keys += [4]string{game.Up: "\x1b[A", game.Down: "\x1bOB", game.Left: "a", game.Right: "D"}[m]
	}
	term.exchange(keys, "\x1b[32m 8✓")
	term.exchange("", "Rank 1 of 1")
	term.exchange("4", "Slide Puzzle 4 × 4")
	term.exchange("h", "Hint: slide")
	if got := run(t, dir, "", "scores").out; !strings.Contains(got, "\n1     28 ") {
		t.Errorf("the leaderboard is %s", got)
	}
}

func TestTheTerminalGameFollowsAResizeAndNoColor(t *testing.T) {
	term := inTerminal(t, t.TempDir(), []string{"NO_COLOR=1"}, "terminal", "--board", twoAway)
	term.exchange("", "│  1✓ │")
	must(t, pty.Setsize(term.master, &pty.Winsize{Rows: 10, Cols: 40}))
	term.exchange("", " 1✓  2✓  3✓")
	must(t, pty.Setsize(term.master, &pty.Winsize{Rows: 4, Cols: 40}))
	term.exchange("", "too small")
	if strings.Contains(term.written(), "[0m") {
		t.Error("colour was used")
	}
}

func TestTheTerminalIsGivenBack(t *testing.T) {
	for keys, signal := range map[string]os.Signal{"\x1b": nil, "Q": nil, "\x03": nil, "": syscall.SIGTERM, " ": syscall.SIGQUIT, "x": syscall.SIGINT} {
		term := inTerminal(t, t.TempDir(), nil, "terminal")
		term.exchange("", "Moves 0")
		if signal != nil {
			must(t, term.process.Process.Signal(signal))
		}
		term.exchange(keys, "\x1b[?25h\x1b[?1049l")
		if err := term.process.Wait(); err != nil || term.currentModes() != term.modes {
			t.Errorf("after %q or %v: %v, with the modes %v", keys, signal, err, term.currentModes())
		}
	}
}

func TestThePlainGameSaysWhatHappens(t *testing.T) {
	term := inTerminal(t, t.TempDir(), nil, "terminal", "--plain", "--board", twoAway)
	term.exchange("", "4 5 6\r\n0 7 8\r\n0 moves")
	term.exchange("u\n", "No tile can slide up.")
	term.exchange("3\n", "Tile 3 cannot slide")
	term.exchange("9\n", "There is no tile 9.")
	term.exchange("xyzzy\n", "Not understood")
	term.exchange("4\n", "Tile 4 slid down.")
	term.exchange("undo\n", "Tile 4 slid up, into its place.")
	term.exchange("hint\n", "Hint: slide")
	term.exchange("8\n", "Solved in 4 moves")
	term.exchange("new 2\n", "0 moves")
	term.exchange("quit\n", "quit")
	if err := term.process.Wait(); err != nil || strings.Contains(term.written(), "\x1b") {
		t.Errorf("%v, having written %q", err, term.written())
	}
}

func TestAPipeWinsAndRecordsTheGame(t *testing.T) {
	dir := t.TempDir()
	if got := run(t, dir, "LL\n", "terminal", "--board", twoAway); got.status != 0 || !strings.Contains(got.out, "Solved in 2 moves") {
		t.Errorf("got %+v", got)
	}
	line, _ := os.ReadFile(dir + "/scores.txt")
	if !strings.HasPrefix(string(line), "3x3 2 ") || !strings.HasSuffix(string(line), " practice=yes\n") {
		t.Errorf("recorded %q", line)
	}
}

func TestALongSolveShowsProgressAndStopsCleanly(t *testing.T) {
	term := inTerminal(t, t.TempDir(), nil, "solve", "--timeout", "5m", game.NewDealer(1).Shuffle(game.Square(7), 48).String())
	term.exchange("", "best so far")
	term.exchange("\x03", " found ")
	term.exchange("", "interrupted")
	_ = term.process.Wait()
	if term.process.ProcessState.ExitCode() != 1 {
		t.Errorf("ended with %v", term.process.ProcessState)
	}
}
