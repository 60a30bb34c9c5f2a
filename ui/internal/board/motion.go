package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/widget"
)

const ShakeTime = 280 * time.Millisecond

var slideTimes = map[string]time.Duration{
	"slow": 300 * time.Millisecond, "normal": 150 * time.Millisecond, "fast": 80 * time.Millisecond, "instant": 0,
}

// SlideTime is how long the player wants a slide to take.
func SlideTime(v settings.Values) time.Duration {
	if settings.ReducedMotion.In(v) {
		return 0
	}
	return slideTimes[settings.SlideSpeed.In(v)]
}

// Still is a board whose tiles are at rest.
func Still(b game.Board) Motion { return Motion{Board: b} }

// Motion is where a board's tiles appear to be. The board itself has already
// changed; tiles only catch up with it, so nothing ever waits for them.
type Motion struct {
	Board   game.Board
	glides  [game.MaxSide*game.MaxSide + 1]glide // by tile
	stillAt time.Time

	Shaken   int // a tile
	ShakenAt time.Time

	Pulled int     // the cell whose tile the pointer is dragging, with those before it
	Pull   float64 // how far, as a share of a cell
}

// glide brings a tile to its cell from an offset, in cells.
type glide struct {
	offset layout.Point
	since  time.Time
	length time.Duration
}

// Place is where the tile in a cell appears.
func (m *Motion) Place(cell int, now time.Time, calm bool) layout.Point {
	size, tile := m.Board.Size(), m.Board.Tile(cell)
	g := m.glides[tile]
	place := Place(size, cell).Add(g.offset.Mul(1 - widget.EaseOut(widget.Share(now.Sub(g.since), g.length))))
	if way, ok := m.PushedWith(m.Pulled, cell); ok && m.Pull > 0 {
		place = place.Add(Direction(way).Mul(m.Pull))
	}
	if share := widget.Share(now.Sub(m.ShakenAt), ShakeTime); tile == m.Shaken && share < 1 && !calm {
		place.X += 0.035 * (1 - share) * math.Sin(share*5*math.Pi)
	}
	return place
}

// PushedWith reports whether pushing the tile in one cell also slides that in another, and which way.
func (m *Motion) PushedWith(pushed, cell int) (game.Move, bool) {
	way, reach := m.Board.Push(pushed)
	own, distance := m.Board.Push(cell)
	return way, own == way && distance > 0 && distance <= reach
}

func (m *Motion) Moving(now time.Time) bool { return now.Before(m.stillAt) }

func (m *Motion) keepMoving(until time.Time) {
	if until.After(m.stillAt) {
		m.stillAt = until
	}
}

// Follow sends every tile from where it appears now to its cell on a board of the same game, and ends any drag.
func (m *Motion) Follow(b game.Board, now time.Time, length time.Duration) {
	before := *m
	m.Board, m.Pull = b, 0
	for cell := range b.Size().Cells() {
		tile := b.Tile(cell)
		from, _ := before.Board.CellOf(tile)
		if was := before.Place(from, now, true); tile != game.Gap && was != m.Place(cell, now, true) {
			m.glides[tile] = glide{was.Sub(Place(b.Size(), cell)), now, length}
			m.keepMoving(now.Add(length))
		}
	}
}

func (m *Motion) Shake(cell int, now time.Time) {
	m.Shaken, m.ShakenAt = m.Board.Tile(cell), now
	m.keepMoving(now.Add(ShakeTime))
}
