package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"slidepuzzle/game"
)

// desktop is a private X server with a window manager, and a home folder.
type desktop struct {
	t           testing.TB
	env         []string
	home        string
	framebuffer string
	scale       float64
}

func newDesktop(t testing.TB, scale float64) *desktop {
	t.Helper()
	dir := t.TempDir()
	d := &desktop{t: t, home: filepath.Join(dir, "我的 home"), framebuffer: filepath.Join(dir, "Xvfb_screen0"), scale: scale}
	must(t, os.Mkdir(d.home, 0o755))
	size := fmt.Sprintf("%.0fx%.0fx24", 1280*scale, 900*scale)
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", dir, "-noreset", "-nolisten", "tcp")
	announced, err := server.StdoutPipe()
	must(t, err)
	d.keep(server)
	number, err := bufio.NewReader(announced).ReadString('\n')
	must(t, err)
	// Nothing of the real desktop is passed on: not its language, its sound server or its folders.
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(number), "HOME=" + d.home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "XDG_RUNTIME_DIR=" + dir}
	d.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprintf("Xft.dpi: %.0f", 96*scale))
	ready := filepath.Join(dir, "ready")
	d.keep(d.command("openbox", "--startup", "touch "+ready))
	d.await("the window manager", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	d.xdotool("mousemove", "0", "0")
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	return cmd
}

// keep starts a process that ends with the test.
func (d *desktop) keep(cmd *exec.Cmd) {
	d.t.Helper()
	must(d.t, cmd.Start())
	d.t.Cleanup(func() { stop(cmd, syscall.SIGTERM) })
}

func stop(cmd *exec.Cmd, signal syscall.Signal) {
	if cmd.ProcessState == nil {
		_ = cmd.Process.Signal(signal)
		_ = cmd.Wait() // it reports the signal
	}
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
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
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
	data, _ := os.ReadFile(paths[0])
	return string(data)
}

func (d *desktop) write(name, text string) {
	must(d.t, os.MkdirAll(d.dataPath(""), 0o755))
	must(d.t, os.WriteFile(d.dataPath(name), []byte(text), 0o644))
}

// pixels copies a part of the screen from the server's framebuffer, an XWD file.
func (d *desktop) pixels(area image.Rectangle) *image.RGBA {
	file, err := os.Open(d.framebuffer)
	must(d.t, err)
	defer func() { must(d.t, file.Close()) }()
	var header [25]uint32
	must(d.t, binary.Read(file, binary.BigEndian, &header))
	const headerSize, bytesPerLine, colours, colourSize = 0, 12, 19, 12
	start := int(header[headerSize] + header[colours]*colourSize)
	img := image.NewRGBA(area.Sub(area.Min))
	for y := range area.Dy() {
		_, err := file.ReadAt(img.Pix[y*img.Stride:][:img.Stride], int64(start+(area.Min.Y+y)*int(header[bytesPerLine])+area.Min.X*4))
		must(d.t, err)
	}
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+2], img.Pix[i+3] = img.Pix[i+2], img.Pix[i], 0xFF
	}
	return img
}

// window is a program's window on a desktop.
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
	d.keep(w.process)
	d.await("the window", func() bool {
		out, _ := d.command("xdotool", "getactivewindow", "getwindowpid").Output()
		return strings.TrimSpace(string(out)) == strconv.Itoa(w.process.Process.Pid)
	})
	w.id = d.xdotool("getactivewindow")
	return w
}

// play starts the game and waits until it has drawn itself.
func (d *desktop) play(args ...string) *window {
	w := d.open(program, args...)
	w.still()
	return w
}

func (w *window) bounds() image.Rectangle {
	facts := map[string]int{}
	for line := range strings.Lines(w.run("xwininfo", "-id", w.id)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		facts[name], _ = strconv.Atoi(strings.TrimSpace(value))
	}
	return image.Rect(0, 0, facts["Width"], facts["Height"]).Add(image.Pt(facts["Absolute upper-left X"], facts["Absolute upper-left Y"]))
}

// still waits until the window shows something that has stopped changing, and returns it.
func (w *window) still() *image.RGBA {
	var last *image.RGBA
	w.await("a still picture", func() bool {
		time.Sleep(400 * time.Millisecond)
		previous := last
		last = w.pixels(w.bounds())
		return previous != nil && string(previous.Pix) == string(last.Pix) && coloursIn(last) > 50
	})
	return last
}

func coloursIn(img *image.RGBA) int {
	seen := map[[3]byte]bool{}
	for i := 0; i < len(img.Pix) && len(seen) < 1000; i += 4 {
		seen[[3]byte(img.Pix[i:])] = true
	}
	return len(seen)
}

// Places in the window at its first size, in points.
var (
	boardArea       = image.Rect(38, 38, 682, 682)
	speedBoardArea  = image.Rect(230, 137, 710, 617)
	allPicturesLink = image.Pt(940, 124)
	playButton      = image.Pt(750, 465)
)

func (w *window) pointTo(p image.Point) []string {
	return []string{"mousemove", "--window", w.id, fmt.Sprintf("%.0f", float64(p.X)*w.scale), fmt.Sprintf("%.0f", float64(p.Y)*w.scale)}
}

func (w *window) click(p image.Point) {
	w.xdotool(append(w.pointTo(p), "sleep", "0.05", "click", "1")...)
}

func middleOf(size game.Size, cell int) image.Point {
	return middleIn(boardArea, size, cell)
}

func middleIn(area image.Rectangle, size game.Size, cell int) image.Point {
	col, row := size.ColRow(cell)
	return area.Min.Add(image.Pt(area.Dx()*(2*col+1)/(2*size.Cols), area.Dy()*(2*row+1)/(2*size.Rows)))
}

// clickMoves makes moves with the mouse, so many a second.
func (w *window) clickMoves(board game.Board, moves []game.Move, rate float64) {
	var script []string
	half := fmt.Sprint(0.5 / rate)
	for _, m := range moves {
		cell, _ := board.Source(m)
		script = append(append(script, w.pointTo(middleOf(board.Size(), cell))...), "mousedown", "1", "sleep", half, "mouseup", "1", "sleep", half)
		board, _ = board.Slide(m)
	}
	w.xdotool(script...)
}

var (
	arrows = [4]string{game.Up: "Up", game.Down: "Down", game.Left: "Left", game.Right: "Right"}
	wasd   = [4]string{game.Up: "w", game.Down: "s", game.Left: "a", game.Right: "d"}
)

// keyMoves makes moves with four keys, so many a second.
func (w *window) keyMoves(keys [4]string, moves []game.Move, rate float64) {
	script := []string{"key", "--delay", fmt.Sprintf("%.0f", 1000/rate)}
	for _, m := range moves {
		script = append(script, keys[m])
	}
	w.xdotool(script...)
}

// movesIn returns the letters of the moves in a saved game or a replay.
func movesIn(record string) string {
	letters := ""
	for word := range strings.FieldsSeq(record) {
		if letter, _, timed := strings.Cut(word, "@"); timed {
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
