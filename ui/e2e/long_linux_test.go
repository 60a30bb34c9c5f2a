//go:build long

package e2e

import (
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"slidepuzzle/game"
)

// goroutinesAtExit ends the program with the signal that makes Go list them.
func (w *window) goroutinesAtExit() int {
	stop(w.process, syscall.SIGQUIT)
	return strings.Count(w.log.String(), "\ngoroutine ") - strings.Count(w.log.String(), "\ngoroutine 0 ")
}

// mash sends random input for a time, and then lets the program come to rest.
func (w *window) mash(random *rand.Rand, length time.Duration) {
	keys := slices.Concat(arrows[:], arrows[:], arrows[:], wasd[:], strings.Fields("Return Tab Return z h n p m space F1 F2 F5 BackSpace"))
	for end := time.Now().Add(length); time.Now().Before(end); {
		var script []string
		for range 40 {
			switch roll := random.IntN(100); {
			case roll < 50:
				script = append(script, "key", keys[random.IntN(len(keys))])
			case roll < 53: // never Esc, which would quit from the home screen: this corner holds Back
				script = append(append(script, w.pointTo(image.Pt(60+140*random.IntN(2), 45))...), "click", "1")
			case roll < 54:
				script = append(script, "windowsize", w.id, strconv.Itoa(1000+random.IntN(80)), strconv.Itoa(700+random.IntN(40)))
			default:
				script = append(append(script, w.pointTo(image.Pt(random.IntN(1000), random.IntN(700)))...), "click", []string{"1", "1", "1", "4", "5"}[random.IntN(5)])
			}
			script = append(script, "sleep", "0.02")
		}
		w.xdotool(script...)
	}
	time.Sleep(10 * time.Second)
}

// TestTenMinutesOfRandomInput is "make soak".
func TestTenMinutesOfRandomInput(t *testing.T) {
	d, random := newDesktop(t, 1), rand.New(rand.NewPCG(1, 2))
	d.addSpeakers()
	brief := d.play()
	brief.mash(random, 20*time.Second)
	goroutinesEarly := brief.goroutinesAtExit()

	w := d.play()
	var megabytes []float64
	for range 10 {
		w.mash(random, time.Minute)
		megabytes = append(megabytes, w.residentMB())
	}
	goroutines := w.goroutinesAtExit()
	t.Logf("MB each minute: %.0f; goroutines: %d after 20 s, %d at the end; %d games won",
		megabytes, goroutinesEarly, goroutines, strings.Count(d.read("scores.txt"), "\n"))
	if !strings.HasPrefix(w.log.String(), "SIGQUIT") {
		t.Errorf("the program did not last: %s", &w.log)
	}
	// Both swing with the screen and the search that happen to be on.
	if slices.Min(megabytes[7:]) > slices.Max(megabytes[:3])+15 || goroutines > goroutinesEarly+6 {
		t.Error("the program grew")
	}
}

// TestRecordDemo is "make demo": it films a real game for the README.
func TestRecordDemo(t *testing.T) {
	const frameTime = 80 * time.Millisecond
	d, frames := newDesktop(t, 1), t.TempDir()
	board := game.NewDealer(5).Walk(game.Square(3), 8, 14)
	w := d.play("--board", board.String())
	area, done, shots := w.bounds(), make(chan struct{}), []*image.RGBA(nil)
	go func() {
		defer close(done)
		for ticker := time.NewTicker(frameTime); len(shots) < 130; <-ticker.C {
			shots = append(shots, w.pixels(area))
		}
	}()
	time.Sleep(1200 * time.Millisecond)
	w.clickMoves(board, shortest(board), 2.8)
	<-done
	w.awaitScore("3x3 ")
	for i, shot := range shots {
		file, err := os.Create(filepath.Join(frames, fmt.Sprintf("%03d.png", i)))
		must(t, err)
		must(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, shot))
		must(t, file.Close())
	}
	// One palette and no dithering leave what stands still the same from frame to frame.
	palette, scaled := filepath.Join(t.TempDir(), "palette.gif"), filepath.Join(frames, "*.png[728x]")
	must(t, exec.Command("convert", filepath.Join(frames, "0[09]0.png"), "-append", "-colors", "255", palette).Run())
	must(t, exec.Command("convert", "-delay", fmt.Sprint(frameTime.Milliseconds()/10), scaled, "+dither", "-remap", palette,
		"-layers", "Optimize", "docs/play.gif").Run())
}
