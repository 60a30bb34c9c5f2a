package sound

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
)

const gameVariable = "SOUND_TEST_AS_GAME"

// Oto opens the device once in a process, so a test of the real device starts
// this program again to stand in for the game.
func TestMain(m *testing.M) {
	if os.Getenv(gameVariable) != "" {
		obeyOrders()
		return
	}
	m.Run()
}

// obeyOrders drives a Player from standard input, and echoes each order done.
func obeyOrders() {
	p := New(nil)
	defer p.Close()
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); {
		switch orders.Text() {
		case "music":
			p.Set(Mix{Music: 1, Effects: 1})
		case "effects":
			p.Set(Mix{Effects: 1})
		case "mute":
			p.Set(Mix{})
		case "slide":
			p.Play(Slide)
		case "win":
			p.Play(Win)
		}
		fmt.Println(orders.Text())
	}
}

type game struct {
	process *exec.Cmd
	orders  io.WriteCloser
	echoes  chan string
	stderr  bytes.Buffer
}

// privateEnvironment lets a program find no sound but a server's socket in dir.
func privateEnvironment(t *testing.T, dir string) []string {
	return []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + dir,
		"XDG_RUNTIME_DIR=" + dir,
		"PULSE_SERVER=unix:" + filepath.Join(dir, "socket"),
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(dir, "no-bus"),
		"ALSA_CONFIG_PATH=" + tempFile(t, nil),
	}
}

func startGame(t *testing.T, environment []string) *game {
	program, err := os.Executable()
	must(t, err)
	g := &game{process: exec.Command(program), echoes: make(chan string, 1)}
	// The PulseAudio client under oto sets its error field without a lock.
	races := "GORACE=exitcode=0 log_path=" + filepath.Join(t.TempDir(), "races")
	g.process.Env = append([]string{gameVariable + "=1", races, "GOCOVERDIR=" + t.TempDir()}, environment...)
	g.process.Stderr = &g.stderr
	g.orders, err = g.process.StdinPipe()
	must(t, err)
	stdout, err := g.process.StdoutPipe()
	must(t, err)
	testenv.Start(t, g.process)
	go func() {
		defer close(g.echoes)
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			g.echoes <- lines.Text()
		}
	}()
	return g
}

func (g *game) order(t *testing.T, order string) {
	t.Helper()
	_, err := fmt.Fprintln(g.orders, order)
	must(t, err)
	if echo := receive(t, g.echoes); echo != order {
		t.Fatalf("the game answered %q to %q", echo, order)
	}
}

// playOnAndQuit checks that the game takes every order and ends without a word.
func (g *game) playOnAndQuit(t *testing.T) {
	t.Helper()
	for range 5 {
		for _, order := range []string{"music", "slide", "win", "mute"} {
			g.order(t, order)
			time.Sleep(40 * time.Millisecond)
		}
	}
	must(t, g.orders.Close())
	receive(t, g.echoes)
	if err := g.process.Wait(); err != nil || g.stderr.Len() > 0 {
		t.Errorf("the game ended with %v and printed:\n%s", err, &g.stderr)
	}
}

func TestGameGoesOnQuietlyWithNoDevice(t *testing.T) {
	startGame(t, privateEnvironment(t, t.TempDir())).playOnAndQuit(t)
}
