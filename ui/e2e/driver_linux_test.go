package e2e

import (
	"bytes"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/atspi/atspitest"
)

// window is a program's window on a desktop. It finds the game's controls as a screen reader does.
type window struct {
	*desktop
	process *exec.Cmd
	id      string
	log     strings.Builder
}

// open starts a program and waits until its window has the focus.
func (d *desktop) open(path string, args ...string) *window {
	d.t.Helper()
	w := &window{desktop: d, process: d.command(path, args...)}
	w.process.Stderr = &w.log
	testenv.Start(d.t, w.process)
	d.await("the window", func() bool {
		pid, _ := d.command("xdotool", "getactivewindow", "getwindowpid").Output() // there may be none yet
		return strings.TrimSpace(string(pid)) == strconv.Itoa(w.process.Process.Pid)
	})
	w.id = d.xdotool("getactivewindow")
	return w
}

// play starts the game, and waits until it knows where its window is.
func (d *desktop) play(args ...string) *window {
	d.t.Helper()
	w := d.open(program, args...)
	w.findWhere("the window", func(n atspitest.Node) bool {
		return n.Role == "frame" && n.Is(atspitest.Active) && n.Area() == w.bounds()
	})
	return w
}

func (w *window) end(signal os.Signal) {
	testenv.Stop(w.process, signal)
}

func (w *window) close() {
	w.end(syscall.SIGTERM)
}

// bounds is where the window is on the screen.
func (w *window) bounds() image.Rectangle {
	facts := map[string]int{}
	for line := range strings.Lines(w.run("xwininfo", "-id", w.id)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		facts[name], _ = strconv.Atoi(strings.TrimSpace(value)) // only the numbers are wanted
	}
	corner := image.Pt(facts["Absolute upper-left X"], facts["Absolute upper-left Y"])
	return image.Rect(0, 0, facts["Width"], facts["Height"]).Add(corner)
}

// findWhere waits for a node that passes a test. If none comes, it lists those that there are.
func (w *window) findWhere(what string, matches func(atspitest.Node) bool) atspitest.Node {
	w.t.Helper()
	var nodes []atspitest.Node
	at := -1
	defer func() {
		if at < 0 {
			for _, n := range nodes {
				w.t.Logf("%s %q: %s (%s)", n.Role, n.ID, n.Name, n.Description)
			}
		}
	}()
	w.await(what, func() bool {
		nodes = w.bus.Nodes()
		at = slices.IndexFunc(nodes, matches)
		return at >= 0
	})
	return nodes[at]
}

// find waits for the control with an ID.
func (w *window) find(id string) atspitest.Node {
	w.t.Helper()
	return w.findWhere("the control "+id, func(n atspitest.Node) bool { return n.ID == id })
}

// findNamed waits for a node of a role whose name starts with a text.
func (w *window) findNamed(role, name string) atspitest.Node {
	w.t.Helper()
	return w.findWhere("the "+role+" "+name, func(n atspitest.Node) bool {
		return n.Role == role && strings.HasPrefix(n.Name, name)
	})
}

func centreOf(area image.Rectangle) image.Point {
	return area.Min.Add(area.Max).Div(2)
}

// pointTo is the words that make xdotool move the pointer to a place on the screen.
func pointTo(p image.Point) []string {
	return []string{"mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y)}
}

// clickOn clicks the middle of a node with the mouse.
func (w *window) clickOn(node atspitest.Node) {
	w.t.Helper()
	w.xdotool(append(pointTo(centreOf(node.Area())), "click", "1")...)
}

func (w *window) click(id string) {
	w.t.Helper()
	w.clickOn(w.find(id))
}

func (w *window) press(keys ...string) {
	w.t.Helper()
	w.xdotool(append([]string{"key"}, keys...)...)
}

// still waits until the window shows something that has stopped changing, and returns it.
func (w *window) still() *image.RGBA {
	const longerThanAnyFrame = 400 * time.Millisecond
	const fewestColours = 50
	last := &image.RGBA{}
	w.await("a still picture", func() bool {
		time.Sleep(longerThanAnyFrame)
		previous := last
		last = w.screen.Pixels(w.bounds())
		return bytes.Equal(previous.Pix, last.Pix) && coloursIn(last) > fewestColours
	})
	return last
}

// coloursIn counts up to a thousand colours.
func coloursIn(img *image.RGBA) int {
	const enough = 1000
	seen := map[[4]byte]bool{}
	for pixel := range slices.Chunk(img.Pix, 4) {
		seen[[4]byte(pixel)] = true
		if len(seen) == enough {
			break
		}
	}
	return len(seen)
}
