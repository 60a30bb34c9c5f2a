package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
)

// The benchmarks of this package are "make bench". docs/developer/performance.md explains each figure.

// fifteen is a peer: the sliding puzzle of Simon Tatham's collection.
const fifteen = "/usr/games/sgt-fifteen"

const settleTime = 5 * time.Second

func bareWindow(b *testing.B) string {
	path, err := build(b.TempDir(), "bare", "./ui/e2e/bare")
	must(b, err)
	return path
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func milliseconds(d time.Duration) float64 {
	return d.Seconds() * 1000
}

// stopListening leaves the game as most players have it, with no screen reader to keep informed.
func (d *desktop) stopListening() {
	d.bus.Enable(false)
	d.await("the game to leave the bus", func() bool { return len(d.bus.Nodes()) == 0 })
}

// procFields reads one of the kernel's lines of numbers about the program.
func (w *window) procFields(file string) []int {
	line, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", w.process.Process.Pid, file))
	must(w.t, err)
	var numbers []int
	for field := range strings.FieldsSeq(string(line)) {
		number, _ := strconv.Atoi(field) // a few fields are words
		numbers = append(numbers, number)
	}
	return numbers
}

// cpu is the processor time that a program has used, on all its threads.
func (w *window) cpu() time.Duration {
	const userTicks, systemTicks = 13, 14
	const tick = 10 * time.Millisecond
	stat := w.procFields("stat")
	return time.Duration(stat[userTicks]+stat[systemTicks]) * tick
}

func (w *window) residentMB() float64 {
	const residentPages = 1
	return float64(w.procFields("statm")[residentPages]*os.Getpagesize()) / (1 << 20)
}

// percentOfACore measures a program once it has had time to settle, and then ends it.
func (w *window) percentOfACore() float64 {
	const span = 20 * time.Second
	defer w.close()
	time.Sleep(settleTime)
	before := w.cpu()
	time.Sleep(span)
	return 100 * float64(w.cpu()-before) / float64(span)
}

// msToFirstFrame times a program until it has drawn in the middle of the screen.
func (d *desktop) msToFirstFrame(args ...string) float64 {
	const reach, coloursOfAFrame = 100, 4
	middle := image.Rect(-reach, -reach, reach, reach).Add(image.Pt(screenWidth/2, screenHeight/2))
	d.await("an empty screen", func() bool { return coloursIn(d.screen.Pixels(middle)) == 1 })
	cmd := d.command(args[0], args[1:]...)
	began := time.Now()
	testenv.Start(d.t, cmd)
	defer testenv.Stop(cmd, syscall.SIGTERM)
	for coloursIn(d.screen.Pixels(middle)) < coloursOfAFrame && time.Since(began) < time.Minute {
		time.Sleep(3 * time.Millisecond)
	}
	return milliseconds(time.Since(began))
}

// crowdedFolder makes a data folder with 100,000 scores and 500 pictures.
func crowdedFolder(b *testing.B) string {
	const scores, pictures = 100_000, 500
	const line = "4x4 112 95.004 date=2026-12-25T10:14:03Z name=\"Ada L\" picture=dog\n"
	dir := b.TempDir()
	must(b, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte(strings.Repeat(line, scores)), 0o644))
	picture, err := os.ReadFile("assets/pictures/koi-thumb.jpg")
	must(b, err)
	must(b, os.Mkdir(filepath.Join(dir, "pictures"), 0o755))
	for i := range pictures {
		must(b, os.WriteFile(filepath.Join(dir, "pictures", fmt.Sprintf("%016x.jpg", i)), picture, 0o644))
	}
	return dir
}

func BenchmarkFirstFrame(b *testing.B) {
	const rounds = 15
	d := newDesktop(b)
	d.stopListening()
	programs := map[string][]string{
		"game":    {program},
		"crowded": {program, "--data-dir", crowdedFolder(b)},
		"bare":    {bareWindow(b)},
		"fifteen": {fifteen},
	}
	times := map[string][]float64{}
	for range rounds {
		for name, args := range programs {
			times[name] = append(times[name], d.msToFirstFrame(args...))
		}
	}
	for name := range programs {
		b.ReportMetric(median(times[name]), name+"-ms")
	}
	b.ReportMetric(median(times["game"])/median(times["bare"]), "game/bare")
	b.ReportMetric(median(times["game"])/median(times["fifteen"]), "game/fifteen")
}

func BenchmarkProcessor(b *testing.B) {
	d := newDesktop(b)
	d.addSpeakers()
	w := d.play("--size", "4", "--seed", "2026")
	w.find("tile:1")
	d.stopListening()
	w.press("Up")
	d.await("the music", func() bool { return d.run("pactl", "list", "short", "sink-inputs") != "" })
	b.ReportMetric(w.percentOfACore(), "clock+music-%")

	d.write("settings.txt", "mute = yes\n")
	b.ReportMetric(d.open(program).percentOfACore(), "still-%")
	b.ReportMetric(d.open(bareWindow(b)).percentOfACore(), "bare-%")
	b.ReportMetric(d.open(fifteen).percentOfACore(), "fifteen-%")
	d.bus.Enable(true)
	b.ReportMetric(d.play().percentOfACore(), "still-published-%")
}

func BenchmarkMemory(b *testing.B) {
	d := newDesktop(b)
	d.addSpeakers()
	d.stopListening()
	settled := func(w *window) float64 {
		time.Sleep(settleTime)
		return w.residentMB()
	}
	for name, path := range map[string]string{"bare-MB": bareWindow(b), "fifteen-MB": fifteen} {
		w := d.open(path)
		b.ReportMetric(settled(w), name)
		w.close()
	}

	w := d.open(program, "--size", "4")
	b.ReportMetric(settled(w), "game-1-MB")
	hundredGames := slices.Repeat([]string{"Up", "F2"}, 100)
	for _, games := range []string{"100", "200"} {
		w.xdotool(append([]string{"key", "--delay", "250"}, hundredGames...)...)
		b.ReportMetric(settled(w), "game-"+games+"-MB")
	}
}
