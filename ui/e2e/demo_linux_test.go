//go:build long

package e2e

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game"
)

const filmFrameTime = 80 * time.Millisecond

// easiestSeed finds a real deal that is short enough to film. A given board would be practice.
func easiestSeed(size game.Size) (seed uint64) {
	const mostMoves = 15
	for len(shortest(game.NewDealer(seed).Shuffle(size, size.LastCell()))) > mostMoves {
		seed++
	}
	return seed
}

// TestRecordDemo is "make demo": it films a real game for the README.
func TestRecordDemo(t *testing.T) {
	const frames, movesPerSecond = 130, 2.8
	const firstLook = 1200 * time.Millisecond
	d := newDesktop(t)
	size := game.Square(3)
	w := d.play("--size", "3", "--seed", fmt.Sprint(easiestSeed(size)))
	board := w.readBoard(size)
	moves := shortest(board.Board)
	d.stopListening()
	w.still()

	area := w.bounds()
	filmed := make(chan []*image.RGBA)
	go func() {
		var shots []*image.RGBA
		ticks := time.Tick(filmFrameTime)
		for range frames {
			shots = append(shots, d.screen.Pixels(area))
			<-ticks
		}
		filmed <- shots
	}()
	time.Sleep(firstLook)
	w.clickMoves(board, moves, movesPerSecond)
	shots := <-filmed
	d.awaitScore("3x3", len(moves))
	writeGIF(t, "docs/play.gif", shots)
}

// writeGIF uses one palette and no dithering, so that what stands still is stored once.
func writeGIF(t *testing.T, path string, shots []*image.RGBA) {
	dir := t.TempDir()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	var names []string
	for i, shot := range shots {
		name := filepath.Join(dir, fmt.Sprintf("%03d.png", i))
		file, err := os.Create(name)
		must(t, err)
		must(t, encoder.Encode(file, shot))
		must(t, file.Close())
		names = append(names, name)
	}

	palette := filepath.Join(dir, "palette.gif")
	must(t, exec.Command("convert", names[0], names[len(names)-1], "-append", "-colors", "255", palette).Run())
	hundredths := fmt.Sprint(filmFrameTime.Milliseconds() / 10)
	scaled := filepath.Join(dir, "*.png[728x]")
	convert := exec.Command("convert", "-delay", hundredths, scaled, "+dither", "-remap", palette,
		"-layers", "Optimize", path)
	must(t, convert.Run())
}
