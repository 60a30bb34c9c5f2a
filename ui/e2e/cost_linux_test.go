package e2e

import (
	"fmt"
	"image"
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

// These benchmarks are "make bench". docs/performance.md explains each figure.

const fifteen = "/usr/games/sgt-fifteen"

func bareWindow(b *testing.B) string {
	path, err := build(b.TempDir(), "bare", "./ui/e2e/bare")
	must(b, err)
	return path
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// cpu is the processor time that a program has used, on all its threads.
func (w *window) cpu() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", w.process.Process.Pid))
	must(w.t, err)
	fields := strings.Fields(string(stat))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * 10 * time.Millisecond
}

func (w *window) residentMB() float64 {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", w.process.Process.Pid))
	must(w.t, err)
	pages, _ := strconv.Atoi(strings.Fields(string(statm))[1])
	return float64(pages*os.Getpagesize()) / (1 << 20)
}

// percentOfACore measures a program once it has had time to settle, and then ends it.
func (w *window) percentOfACore() float64 {
	const settle, span = 5 * time.Second, 20 * time.Second
	defer stop(w.process, syscall.SIGTERM)
	time.Sleep(settle)
	before := w.cpu()
	time.Sleep(span)
	return 100 * float64(w.cpu()-before) / float64(span)
}

// msToFirstFrame times a program until it has drawn in the middle of the screen.
func (d *desktop) msToFirstFrame(args ...string) float64 {
	middle := image.Rect(540, 350, 740, 550)
	d.await("an empty screen", func() bool { return coloursIn(d.pixels(middle)) == 1 })
	cmd, began := d.command(args[0], args[1:]...), time.Now()
	d.keep(cmd)
	defer stop(cmd, syscall.SIGTERM)
	for coloursIn(d.pixels(middle)) < 4 && time.Since(began) < time.Minute {
		time.Sleep(3 * time.Millisecond)
	}
	return time.Since(began).Seconds() * 1000
}

// crowdedFolder makes a data folder with 100,000 scores and 500 pictures.
func crowdedFolder(b *testing.B) string {
	dir := b.TempDir()
	line := "4x4 112 95.004 date=2026-12-25T10:14:03Z name=\"Ada L\" picture=dog\n"
	must(b, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte(strings.Repeat(line, 100_000)), 0o644))
	picture, err := os.ReadFile("assets/pictures/koi-thumb.jpg")
	must(b, err)
	must(b, os.Mkdir(filepath.Join(dir, "pictures"), 0o755))
	for i := range 500 {
		must(b, os.WriteFile(filepath.Join(dir, "pictures", fmt.Sprintf("%016x.jpg", i)), picture, 0o644))
	}
	return dir
}

func BenchmarkFirstFrame(b *testing.B) {
	d := newDesktop(b, 1)
	programs := map[string][]string{
		"game": {program}, "crowded": {program, "--data-dir", crowdedFolder(b)}, "bare": {bareWindow(b)}, "fifteen": {fifteen},
	}
	times := map[string][]float64{}
	for range 15 {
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

// addSpeakers starts a sound server that plays into nothing.
func (d *desktop) addSpeakers() {
	socket := filepath.Join(d.t.TempDir(), "pulse")
	d.keep(d.command("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket))
	d.await("the sound server", func() bool {
		_, err := os.Stat(socket)
		return err == nil
	})
	d.env = append(d.env, "PULSE_SERVER=unix:"+socket)
}

func BenchmarkProcessor(b *testing.B) {
	d := newDesktop(b, 1)
	d.addSpeakers()
	w := d.play("--size", "4", "--seed", "2026")
	w.xdotool("key", "Up")
	if d.run("pactl", "list", "short", "sink-inputs") == "" {
		b.Fatal("no music is playing")
	}
	b.ReportMetric(w.percentOfACore(), "clock+music-%")
	d.write("settings.txt", "mute = yes\n")
	b.ReportMetric(d.play().percentOfACore(), "still-%")
	b.ReportMetric(d.open(bareWindow(b)).percentOfACore(), "bare-%")
	b.ReportMetric(d.open(fifteen).percentOfACore(), "fifteen-%")
}

// msPerFrame divides the processor time that a program uses during an activity
// by the number of times that a line across its board changes.
func (w *window) msPerFrame(activity *exec.Cmd) float64 {
	defer stop(w.process, syscall.SIGTERM)
	line := image.Rect(34, 620, 682, 621).Add(w.bounds().Min)
	before, frames, last := w.cpu(), 0, ""
	must(w.t, activity.Start())
	done := make(chan error)
	go func() { done <- activity.Wait() }()
	for {
		select {
		case err := <-done:
			must(w.t, err)
			return (w.cpu() - before).Seconds() * 1000 / float64(frames)
		case <-time.After(2 * time.Millisecond):
			if now := string(w.pixels(line).Pix); now != last {
				frames, last = frames+1, now
			}
		}
	}
}

func BenchmarkSlideFrame(b *testing.B) {
	d := newDesktop(b, 1)
	d.write("settings.txt", "mute = yes\n")
	board, _ := game.Solved(game.Square(5), 24).Slide(game.Right)
	w := d.play("--board", board.String())
	keys := slices.Repeat([]string{"Right", "Left"}, 50)
	ours := w.msPerFrame(d.command("xdotool", append([]string{"key", "--delay", "100"}, keys...)...))
	bare := d.open(bareWindow(b)).msPerFrame(d.command("sleep", "10"))
	w = d.play("--data-dir", crowdedFolder(b))
	w.click(allPicturesLink)
	w.still()
	b.ReportMetric(w.msPerFrame(d.command("xdotool", "click", "--repeat", "120", "--delay", "80", "5")), "gallery-ms")
	b.ReportMetric(ours, "game-ms")
	b.ReportMetric(bare, "bare-ms")
	b.ReportMetric(ours/bare, "game/bare")
}

func BenchmarkMemory(b *testing.B) {
	d := newDesktop(b, 1)
	d.addSpeakers()
	settled := func(w *window) float64 {
		time.Sleep(5 * time.Second)
		return w.residentMB()
	}
	for name, path := range map[string]string{"bare-MB": bareWindow(b), "fifteen-MB": fifteen} {
		w := d.open(path)
		b.ReportMetric(settled(w), name)
		stop(w.process, syscall.SIGTERM)
	}
	w := d.play("--size", "4")
	b.ReportMetric(settled(w), "game-1-MB")
	for _, games := range []string{"100", "200"} {
		w.xdotool(append([]string{"key", "--delay", "250"}, slices.Repeat([]string{"Up", "F2"}, 100)...)...)
		b.ReportMetric(settled(w), "game-"+games+"-MB")
	}
}

// BenchmarkInputRate reports how many of 120 moves are made before the first that is lost or out of order.
func BenchmarkInputRate(b *testing.B) {
	start, dealer := game.NewDealer(1).Shuffle(game.Square(4), 15), game.NewDealer(2)
	var moves []game.Move
	for board := start; len(moves) < 120; {
		m := game.Move(dealer.Pick(4))
		if next, ok := board.Slide(m); ok {
			board, moves = next, append(moves, m)
		}
	}
	d := newDesktop(b, 1)
	measure := func(name string, send func(*window)) {
		w := d.play("--board", start.String())
		time.Sleep(time.Second)
		send(w)
		time.Sleep(time.Second)
		stop(w.process, syscall.SIGTERM)
		made, exact := movesIn(d.read("games/*.txt")), 0
		for exact < len(moves) && strings.HasPrefix(made, game.FormatMoves(moves[:exact+1])) {
			exact++
		}
		b.ReportMetric(float64(exact), name)
		must(b, os.RemoveAll(d.dataPath("games")))
	}
	for _, rate := range []float64{25, 40, 60} {
		measure(fmt.Sprint("arrows@", rate), func(w *window) { w.keyMoves(arrows, moves, rate) })
		measure(fmt.Sprint("letters@", rate), func(w *window) { w.keyMoves(wasd, moves, rate) })
	}
	for _, rate := range []float64{15, 25, 40} {
		measure(fmt.Sprint("clicks@", rate), func(w *window) { w.clickMoves(start, moves, rate) })
	}
}
