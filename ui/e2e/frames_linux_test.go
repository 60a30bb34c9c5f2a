package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/desktop/atspi/atspitest"
)

// lineAcross is one row of pixels through the middle of an area.
func lineAcross(area image.Rectangle) image.Rectangle {
	y := centreOf(area).Y
	return image.Rect(area.Min.X, y, area.Max.X, y+1)
}

// msPerFrame divides the processor time that a program uses during an activity
// by the number of times that a part of the screen changes.
func (w *window) msPerFrame(watched image.Rectangle, activity *exec.Cmd) float64 {
	before := w.cpu()
	must(w.t, activity.Start())
	done := make(chan error)
	go func() { done <- activity.Wait() }()

	frames := 0
	var last []byte
	for {
		select {
		case err := <-done:
			must(w.t, err)
			return milliseconds(w.cpu()-before) / float64(frames)
		case <-time.After(2 * time.Millisecond):
		}
		if now := w.screen.Pixels(watched).Pix; !bytes.Equal(now, last) {
			frames++
			last = now
		}
	}
}

func (d *desktop) msPerBareFrame(bareProgram string) float64 {
	w := d.open(bareProgram)
	defer w.close()
	w.await("the first frame", func() bool { return coloursIn(d.screen.Pixels(lineAcross(w.bounds()))) > 1 })
	return w.msPerFrame(lineAcross(w.bounds()), d.command("sleep", "5"))
}

func BenchmarkSlideFrame(b *testing.B) {
	d := newDesktop(b)
	d.write("settings.txt", "mute = yes\n")
	size := game.Square(5)
	w := d.play("--board", game.Solved(size, size.LastCell()).After(game.Right, game.Right).String())
	cells := w.readBoard(size).cells
	lastRow := cells[size.Cells()-size.Cols].Union(cells[size.LastCell()])
	d.stopListening()

	script := append([]string{"key", "--delay", "100"}, slices.Repeat([]string{"Right", "Left"}, 50)...)
	ours := w.msPerFrame(lineAcross(lastRow), d.command("xdotool", script...))
	w.close()
	bare := d.msPerBareFrame(bareWindow(b))
	b.ReportMetric(ours, "game-ms")
	b.ReportMetric(bare, "bare-ms")
	b.ReportMetric(ours/bare, "game/bare")
}

// addAlbum makes the game follow a folder of small photos, all different.
func (d *desktop) addAlbum(name string, photos int) {
	folder := filepath.Join(d.home, name)
	must(d.t, os.Mkdir(folder, 0o755))
	originals, err := filepath.Glob("assets/pictures/*-thumb.jpg")
	must(d.t, err)
	for i := range photos {
		photo, err := os.ReadFile(originals[i%len(originals)])
		must(d.t, err)
		photo = fmt.Append(photo, i) // a JPEG ignores what follows its end
		must(d.t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("Day %05d.jpg", i)), photo, 0o644))
	}
	d.run(program, "albums", "add", folder)
}

// BenchmarkScrollFrame scrolls down an album of 10,000 photos, whose thumbnails
// are made on the way, and then over the same photos again.
func BenchmarkScrollFrame(b *testing.B) {
	const album = "Holidays"
	const wheelUp, wheelDown = "4", "5"
	d := newDesktop(b)
	d.write("settings.txt", "mute = yes\n")
	d.addAlbum(album, 10_000)
	bareProgram := bareWindow(b)
	w := d.play()
	w.click("pictures")
	card := w.findWhere("the album", func(n atspitest.Node) bool { return n.Name == album })
	card.Press()
	photos := w.find("photos").Area().Intersect(w.bounds())
	d.stopListening()
	w.xdotool(pointTo(centreOf(photos))...)
	w.still()

	// A block, and not a line, since that might lie between two rows of photos.
	middle := centreOf(photos)
	watched := image.Rect(middle.X-40, middle.Y-60, middle.X+40, middle.Y+60)
	scroll := func(button string) float64 {
		return w.msPerFrame(watched, d.command("xdotool", "click", "--repeat", "70", "--delay", "80", button))
	}
	first := scroll(wheelDown)
	// The bare window takes turns with the game, as the computer's speed drifts.
	var again, bare []float64
	for _, button := range []string{wheelUp, wheelDown, wheelUp} {
		again = append(again, scroll(button))
		bare = append(bare, d.msPerBareFrame(bareProgram))
		w.still()
	}
	b.ReportMetric(first, "first-ms")
	b.ReportMetric(median(again), "again-ms")
	b.ReportMetric(median(bare), "bare-ms")
	b.ReportMetric(first/median(bare), "first/bare")
	b.ReportMetric(median(again)/median(bare), "again/bare")
}
