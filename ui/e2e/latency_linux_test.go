package e2e

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"slidepuzzle/game"
)

// The codes of two keys of Xvfb's keyboard.
const codeLeft, codeRight = 113, 114

// msToPixel slides a tile to and fro, and times each key until a line of pixels
// changes. It presses the keys itself, as xdotool's start would be timed too.
func (w *window) msToPixel(line image.Rectangle) (sorted []float64) {
	const presses = 200
	xgb.Logger.SetOutput(io.Discard) // it remarks on a missing .Xauthority
	conn, err := xgb.NewConnDisplay(w.screen.Display)
	must(w.t, err)
	defer conn.Close()
	must(w.t, xtest.Init(conn))

	random := rand.New(rand.NewPCG(1, 2))
	for _, code := range slices.Repeat([]byte{codeRight, codeLeft}, presses/2) {
		time.Sleep(time.Duration(220+random.IntN(40)) * time.Millisecond) // out of step with any frame
		before := w.screen.Pixels(line).Pix
		began := time.Now()
		must(w.t, xtest.FakeInputChecked(conn, xproto.KeyPress, code, 0, 0, 0, 0, 0).Check())
		for bytes.Equal(w.screen.Pixels(line).Pix, before) && time.Since(began) < time.Second {
			time.Sleep(200 * time.Microsecond)
		}
		sorted = append(sorted, milliseconds(time.Since(began)))
		must(w.t, xtest.FakeInputChecked(conn, xproto.KeyRelease, code, 0, 0, 0, 0, 0).Check())
	}
	slices.Sort(sorted)
	return sorted
}

// seedWithGapAtHome finds a deal in which a tile can slide right and back again.
func seedWithGapAtHome(size game.Size) uint64 {
	seed := uint64(0)
	for game.NewDealer(seed).Shuffle(size, size.LastCell()).GapCell() != size.LastCell() {
		seed++
	}
	return seed
}

func BenchmarkKeyToPixel(b *testing.B) {
	const solves = 100_000
	const solve = "4x4 92 14.208 date=2026-12-25T10:14:03Z splits=5.100/4.008/2.100/2.000/1.000\n"
	d := newDesktop(b)
	d.write("settings.txt", "mute = yes\n")
	d.write("players/first/speed.txt", "slidepuzzle speed 1\n"+strings.Repeat(solve, solves))
	measure := func(name string, w *window, watched image.Rectangle) float64 {
		defer w.close()
		time.Sleep(time.Second)
		times := w.msToPixel(lineAcross(watched))
		b.ReportMetric(median(times), name+"-ms")
		b.ReportMetric(times[len(times)*99/100-1], name+"-p99-ms")
		return median(times)
	}

	size := game.Square(4)
	w := d.play("speed", "--seed", fmt.Sprint(seedWithGapAtHome(size)))
	cells := w.readBoard(size).cells
	d.stopListening()
	ours := measure("speed", w, cells[size.LastCell()-1].Union(cells[size.LastCell()]))

	w = d.open(bareWindow(b), "keys")
	b.ReportMetric(ours/measure("bare", w, w.bounds()), "speed/bare")

	w = d.open(fifteen, "4x4:1,2,3,4,5,6,7,8,9,10,11,12,14,15,13,0")
	lastRow := image.Rect(24, 194, 216, 242) // Fifteen's board has no accessible parts to ask
	b.ReportMetric(ours/measure("fifteen", w, lastRow.Add(w.bounds().Min)), "speed/fifteen")
}

// wander makes so many random legal moves.
func wander(board game.Board, count int) []game.Move {
	dealer := game.NewDealer(2)
	var moves []game.Move
	for len(moves) < count {
		m := game.Move(dealer.Pick(len(arrows)))
		if next, isLegal := board.Slide(m); isLegal {
			board = next
			moves = append(moves, m)
		}
	}
	return moves
}

// BenchmarkInputRate reports how many of 120 moves are made before the first that is lost or out of order.
func BenchmarkInputRate(b *testing.B) {
	size := game.Square(4)
	start := game.NewDealer(1).Shuffle(size, size.LastCell())
	moves := wander(start, 120)
	d := newDesktop(b)
	measure := func(name string, send func(*window, shownBoard)) {
		d.bus.Enable(true)
		w := d.play("--board", start.String())
		shown := w.readBoard(size)
		d.stopListening()
		send(w, shown)
		time.Sleep(time.Second) // a lost move leaves no state to wait for
		w.close()

		made := movesIn(d.read("games/*.txt"))
		exact := 0
		for exact < len(moves) && strings.HasPrefix(made, game.FormatMoves(moves[:exact+1])) {
			exact++
		}
		b.ReportMetric(float64(exact), name)
		must(b, os.RemoveAll(d.dataPath("games")))
	}
	for _, rate := range []float64{25, 60} {
		measure(fmt.Sprint("arrows@", rate), func(w *window, _ shownBoard) { w.keyMoves(arrows, moves, rate) })
		measure(fmt.Sprint("letters@", rate), func(w *window, _ shownBoard) { w.keyMoves(wasd, moves, rate) })
		measure(fmt.Sprint("clicks@", rate), func(w *window, shown shownBoard) { w.clickMoves(shown, moves, rate) })
	}
}
