package player

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/scores"
)

// BenchmarkLeaderboard opens a leaderboard of 100,000 scores, beside only
// reading the file and splitting it into words.
func BenchmarkLeaderboard(b *testing.B) {
	const line = "4x4 %d %d.%03d date=2026-12-25T10:14:03Z name=\"Ada L\" picture=dog par=52 replay=%d\n"
	var text bytes.Buffer
	for i := range 100_000 {
		fmt.Fprintf(&text, line, 60+i*7919%300, 20+i%400, i%1000, i)
	}
	store, err := datadir.Open(b.TempDir())
	must(b, err)
	must(b, scores.File(store).Write(text.Bytes()))

	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			p := Open(disk.New(store))
			must(b, p.Reload())
			p.Ranking(game.Square(4), scores.ByMoves)
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			data, err := os.ReadFile(scores.File(store).Path())
			must(b, err)
			_ = strings.Fields(string(data))
		}
	})
}
