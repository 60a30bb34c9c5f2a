package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/atspi/atspitest"
	"slidepuzzle/ui/desktop/xvfb"
)

// The screen's size, in points.
const screenWidth, screenHeight = 1280, 900

// desktop is a private X server with a window manager, an accessibility bus and a home folder.
type desktop struct {
	t      testing.TB
	screen *xvfb.Server
	bus    *atspitest.Bus
	home   string
	env    []string
}

func newDesktop(t testing.TB) *desktop {
	t.Helper()
	return newScaledDesktop(t, 1)
}

// newScaledDesktop has so many pixels a point.
func newScaledDesktop(t testing.TB, scale float64) *desktop {
	t.Helper()
	const dotsPerInch = 96
	testenv.Need(t, "openbox", "xdotool", "xprop", "xwininfo")
	dir := t.TempDir()
	d := &desktop{t: t, home: filepath.Join(dir, "我的 home")}
	must(t, os.Mkdir(d.home, 0o755))
	d.screen = xvfb.Start(t, int(screenWidth*scale), int(screenHeight*scale))
	d.bus = atspitest.Start(t, d.screen.Display)
	d.bus.Enable(true)
	// Nothing of the real desktop is passed on: not its language, its sound server or its folders.
	d.env = []string{
		"DISPLAY=" + d.screen.Display,
		"DBUS_SESSION_BUS_ADDRESS=" + d.bus.Address,
		"HOME=" + d.home,
		"XDG_RUNTIME_DIR=" + dir,
		"MESA_SHADER_CACHE_DIR=" + filepath.Dir(program), // so that only the first window compiles its shaders
		"PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8",
	}

	resolution := fmt.Sprintf("Xft.dpi: %.0f", dotsPerInch*scale)
	d.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", resolution)
	ready := filepath.Join(dir, "ready")
	testenv.Start(t, d.command("openbox", "--startup", "touch "+ready))
	d.awaitFile("the window manager", ready)
	d.xdotool("mousemove", "0", "0")
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	return cmd
}

func (d *desktop) run(name string, args ...string) string {
	d.t.Helper()
	out, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %q: %v: %s", name, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (d *desktop) xdotool(args ...string) string {
	d.t.Helper()
	return d.run("xdotool", args...)
}

func (d *desktop) await(what string, done func() bool) {
	d.t.Helper()
	testenv.Await(d.t, what, done)
}

func (d *desktop) awaitFile(what, path string) {
	d.t.Helper()
	d.await(what, func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
}

// addSpeakers starts a sound server that plays into nothing.
func (d *desktop) addSpeakers() {
	socket := filepath.Join(d.t.TempDir(), "pulse")
	testenv.Start(d.t, d.command("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket))
	d.awaitFile("the sound server", socket)
	d.env = append(d.env, "PULSE_SERVER=unix:"+socket)
}

func (d *desktop) dataPath(name string) string {
	return filepath.Join(d.home, ".local/share/slidepuzzle", name)
}

// read returns the text of the first data file that matches a pattern, or "".
func (d *desktop) read(pattern string) string {
	paths, _ := filepath.Glob(d.dataPath(pattern))
	if len(paths) == 0 {
		return ""
	}
	data, _ := os.ReadFile(paths[0]) // it may have just been replaced
	return string(data)
}

func (d *desktop) write(name, text string) {
	must(d.t, os.MkdirAll(filepath.Dir(d.dataPath(name)), 0o755))
	must(d.t, os.WriteFile(d.dataPath(name), []byte(text), 0o644))
}

// awaitText waits until a data file holds a text.
func (d *desktop) awaitText(pattern, text string) {
	d.t.Helper()
	d.await(fmt.Sprintf("%q in %s", text, pattern), func() bool { return strings.Contains(d.read(pattern), text) })
}

// awaitScore waits for the first result of a size, checks its moves, and returns its line.
func (d *desktop) awaitScore(size string, moves int) string {
	d.t.Helper()
	found := ""
	d.await("a result of "+size, func() bool {
		for line := range strings.Lines(d.read("scores.txt")) {
			if strings.HasPrefix(line, size+" ") {
				found = line
				return true
			}
		}
		return false
	})
	if !strings.HasPrefix(found, fmt.Sprintf("%s %d ", size, moves)) {
		d.t.Fatalf("scores.txt holds %q, want %d moves", found, moves)
	}
	return found
}

// movesIn returns the letters of the moves in a saved game or a replay.
func movesIn(record string) string {
	letters := ""
	for word := range strings.FieldsSeq(record) {
		if letter, _, isMove := strings.Cut(word, "@"); isMove {
			letters += letter
		}
	}
	return letters
}

func fieldIn(record, key string) string {
	_, rest, _ := strings.Cut(record, "\n"+key+" = ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}
