package e2e

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"slidepuzzle/game"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// keyPresser presses keys through the X server, with none of xdotool's start-up in between.
type keyPresser struct {
	t    testing.TB
	conn *xgb.Conn
}

// The key codes of Xvfb's keyboard.
const codeLeft, codeRight = 113, 114

func (d *desktop) keyPresser() keyPresser {
	conn, err := xgb.NewConnDisplay(strings.TrimPrefix(d.env[0], "DISPLAY="))
	must(d.t, err)
	must(d.t, xtest.Init(conn))
	d.t.Cleanup(conn.Close)
	return keyPresser{d.t, conn}
}

func (k keyPresser) send(kind, code byte) {
	must(k.t, xtest.FakeInputChecked(k.conn, kind, code, 0, 0, 0, 0, 0).Check())
}

// msToPixel slides a tile to and fro, and times each key until a line across the board changes.
func (w *window) msToPixel(k keyPresser, line image.Rectangle, presses int) (times []float64) {
	line = line.Add(w.bounds().Min)
	random := rand.New(rand.NewPCG(1, 2))
	for press := range presses {
		time.Sleep(time.Duration(220+random.IntN(40)) * time.Millisecond) // out of step with any frame
		code, before, began := []byte{codeRight, codeLeft}[press%2], w.pixels(line).Pix, time.Now()
		k.send(xproto.KeyPress, code)
		for bytes.Equal(w.pixels(line).Pix, before) && time.Since(began) < time.Second {
			time.Sleep(200 * time.Microsecond)
		}
		times = append(times, time.Since(began).Seconds()*1000)
		k.send(xproto.KeyRelease, code)
	}
	return times
}

func BenchmarkKeyToPixel(b *testing.B) {
	const presses, solves = 200, 100_000
	d, size := newDesktop(b, 1), game.Square(4)
	keys, seed := d.keyPresser(), uint64(0)
	for game.NewDealer(seed).Shuffle(size, size.LastCell()).GapCell() != size.LastCell() {
		seed++
	}
	d.write("settings.txt", "mute = yes\n")
	must(b, os.MkdirAll(d.dataPath("players/first"), 0o755))
	d.write("players/first/speed.txt", "slidepuzzle speed 1\n"+strings.Repeat("4x4 92 14.208 date=2026-12-25T10:14:03Z splits=5.100/4.008/2.100/2.000/1.000\n", solves))
	across := func(area image.Rectangle) image.Rectangle {
		y := middleIn(area, size, size.LastCell()).Y
		return image.Rect(area.Min.X, y, area.Max.X, y+1)
	}
	medians := map[string]float64{}
	for _, subject := range []struct {
		name  string
		start func() *window
		area  image.Rectangle
	}{
		{"speed", func() *window { return d.play("speed", "--seed", fmt.Sprint(seed)) }, speedBoardArea},
		{"bare", func() *window { return d.open(bareWindow(b), "keys") }, boardArea},
		{"fifteen", func() *window { return d.open(fifteen, "4x4:1,2,3,4,5,6,7,8,9,10,11,12,14,15,13,0") }, image.Rect(24, 50, 216, 242)},
	} {
		w := subject.start()
		time.Sleep(time.Second)
		times := slices.Sorted(slices.Values(w.msToPixel(keys, across(subject.area), presses)))
		stop(w.process, syscall.SIGTERM)
		medians[subject.name] = median(times)
		b.ReportMetric(median(times), subject.name+"-ms")
		b.ReportMetric(times[presses*99/100-1], subject.name+"-p99-ms")
	}
	b.ReportMetric(medians["speed"]/medians["bare"], "speed/bare")
	b.ReportMetric(medians["speed"]/medians["fifteen"], "speed/fifteen")
}
