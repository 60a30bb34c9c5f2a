package board

import (
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/carry"
)

const frame = time.Second / 60

// showAll advances a motion frame by frame until it rests, and returns how long that took.
func showAll(m *Motion, start time.Time) time.Duration {
	now := start
	for m.Moving(now) {
		m.Advance(now)
		now = now.Add(frame)
	}
	return now.Sub(start)
}

func TestEveryCarryIsShownInAboutASecond(t *testing.T) {
	const longest = 1100 * time.Millisecond
	now := time.Unix(1000, 0)
	for _, side := range []int{3, game.MaxSide} {
		size := game.Square(side)
		b := game.NewDealer(1).Shuffle(size, size.LastCell())
		m := Still(b)
		for !b.IsSolved() {
			place, _ := carry.Next(b)
			moves := place.Slides()
			b = b.After(moves...)
			m.Carry(place.Tile, moves, now, SlideTime(nil))

			took := showAll(&m, now)
			now = now.Add(took)
			if took > longest || m.Board != b || m.Carried(now) != place.Tile {
				t.Fatalf("%d slides took %v, lit %d and left %v", len(moves), took, m.Carried(now), m.Board)
			}
		}
	}
}

func TestQuickCarriesNeverPileUp(t *testing.T) {
	const longest = 1200 * time.Millisecond
	now := time.Unix(1000, 0)
	size := game.Square(6)
	b := game.NewDealer(2).Shuffle(size, size.LastCell())
	m := Still(b)
	for !b.IsSolved() {
		place, _ := carry.Next(b)
		b = b.After(place.Slides()...)
		m.Carry(place.Tile, place.Slides(), now, SlideTime(nil))
		now = now.Add(frame)
		m.Advance(now)
		if m.Destination() != b {
			t.Fatalf("the tiles are bound for %v, and not %v", m.Destination(), b)
		}
	}

	took := showAll(&m, now)
	if took > longest || m.Board != b {
		t.Errorf("the tiles went on for %v, and left %v", took, m.Board)
	}
}

func TestWithLessMotionACarryIsOneChange(t *testing.T) {
	now := time.Unix(1000, 0)
	b := game.NewDealer(3).Shuffle(game.Square(4), 15)
	place, _ := carry.Next(b)
	m := Still(b)
	m.Carry(place.Tile, place.Slides(), now, 0)

	landed := len(m.Advance(now)) == len(place.Slides())
	if !landed || m.Moving(now) || m.Board != b.After(place.Slides()...) || m.Carried(now) != place.Tile {
		t.Errorf("landed %v, moving %v, on %v", landed, m.Moving(now), m.Board)
	}
}
