//go:build long

package e2e

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// goroutinesAtExit ends the program with the signal that makes Go list them.
func (w *window) goroutinesAtExit() int {
	w.end(syscall.SIGQUIT)
	listing := w.log.String()
	return strings.Count(listing, "\ngoroutine ") - strings.Count(listing, "\ngoroutine 0 ")
}

// randomKeys has no Esc, which leads to quitting. The arrows come most often, so that games get played.
var randomKeys = strings.Fields(strings.Repeat("Up Down Left Right ", 3) +
	"w a s d Return Tab Return z h n p m space F1 F2 F5 BackSpace")

// randomAction is the words that make xdotool press a key, click, scroll or resize the window.
func (w *window) randomAction(random *rand.Rand, bounds image.Rectangle) []string {
	anywhere := bounds.Min.Add(image.Pt(random.IntN(bounds.Dx()), random.IntN(bounds.Dy())))
	roll := random.IntN(100)
	switch {
	case roll < 50:
		return []string{"key", randomKeys[random.IntN(len(randomKeys))]}
	case roll < 51:
		width := usualSize.X + random.IntN(80)
		height := usualSize.Y + random.IntN(40)
		return []string{"windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height)}
	case roll < 60:
		return append(pointTo(anywhere), "click", "4")
	case roll < 70:
		return append(pointTo(anywhere), "click", "5")
	default:
		return append(pointTo(anywhere), "click", "1")
	}
}

// goBack presses Back or Home if the screen has one, which random clicks seldom find.
func (w *window) goBack() {
	for _, node := range w.bus.Nodes() {
		if node.ID == "back" || node.ID == "menu" {
			node.Press()
			return
		}
	}
}

// sendRandomInput goes on for a time, and then lets the program come to rest.
func (w *window) sendRandomInput(random *rand.Rand, length time.Duration) {
	const actionsAtOnce, timeToRest = 40, 10 * time.Second
	bounds := image.Rectangle{Max: usualSize}.Add(w.bounds().Min)
	end := time.Now().Add(length)
	for time.Now().Before(end) {
		var script []string
		for range actionsAtOnce {
			script = append(script, w.randomAction(random, bounds)...)
			script = append(script, "sleep", "0.02")
		}
		w.xdotool(script...)
		w.goBack()
	}
	time.Sleep(timeToRest)
}

// TestTenMinutesOfRandomInput is "make soak".
func TestTenMinutesOfRandomInput(t *testing.T) {
	// Both swing with the screen and the search that happen to be on.
	const spareMB, spareGoroutines = 15, 6
	d := newDesktop(t)
	d.addSpeakers()
	random := rand.New(rand.NewPCG(1, 2))
	brief := d.play()
	brief.sendRandomInput(random, 20*time.Second)
	goroutinesEarly := brief.goroutinesAtExit()

	w := d.play()
	var megabytes []float64
	for range 10 {
		w.sendRandomInput(random, time.Minute)
		megabytes = append(megabytes, w.residentMB())
	}
	goroutines := w.goroutinesAtExit()
	t.Logf("MB each minute: %.0f; goroutines: %d after 20 s, %d at the end; %d games won",
		megabytes, goroutinesEarly, goroutines, strings.Count(d.read("scores.txt"), "\n"))
	if !strings.HasPrefix(w.log.String(), "SIGQUIT") {
		t.Errorf("the program did not last: %s", &w.log)
	}
	early, late := megabytes[:3], megabytes[7:]
	if slices.Min(late) > slices.Max(early)+spareMB || goroutines > goroutinesEarly+spareGoroutines {
		t.Error("the program grew")
	}
}
