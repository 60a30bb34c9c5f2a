package screen

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/widget"
)

const shakeTime = 280 * time.Millisecond

var slideTimes = map[string]time.Duration{
	"slow": 300 * time.Millisecond, "normal": 150 * time.Millisecond, "fast": 80 * time.Millisecond, "instant": 0,
}

func (a *App) slideTime() time.Duration {
	if a.on(settings.LessMotion) {
		return 0
	}
	return slideTimes[settings.SlideSpeed.In(a.profile.Settings)]
}

// motion is where a board's tiles appear to be. The board itself has already
// changed; tiles only catch up with it, so nothing ever waits for them.
type motion struct {
	board   game.Board
	glides  [game.MaxSide*game.MaxSide + 1]glide // by tile
	stillAt time.Time

	shaken   int // a tile
	shakenAt time.Time

	pulled int     // the cell whose tile the pointer is dragging, with those before it
	pull   float64 // how far, as a share of a cell
}

// glide brings a tile to its cell from an offset, in cells.
type glide struct {
	offset layout.Point
	since  time.Time
	length time.Duration
}

// place is where the tile in a cell appears.
func (m *motion) place(cell int, now time.Time, calm bool) layout.Point {
	size, tile := m.board.Size(), m.board.Tile(cell)
	g := m.glides[tile]
	place := layout.Place(size, cell).Add(g.offset.Mul(1 - widget.EaseOut(widget.Share(now.Sub(g.since), g.length))))
	if way, ok := m.pushedWith(m.pulled, cell); ok && m.pull > 0 {
		place = place.Add(input.Direction(way).Mul(m.pull))
	}
	if share := widget.Share(now.Sub(m.shakenAt), shakeTime); tile == m.shaken && share < 1 && !calm {
		place.X += 0.035 * (1 - share) * math.Sin(share*5*math.Pi)
	}
	return place
}

// pushedWith reports whether pushing the tile in one cell also slides that in another, and which way.
func (m *motion) pushedWith(pushed, cell int) (game.Move, bool) {
	way, reach := m.board.Push(pushed)
	own, distance := m.board.Push(cell)
	return way, own == way && distance > 0 && distance <= reach
}

func (m *motion) moving(now time.Time) bool { return now.Before(m.stillAt) }

func (m *motion) keepMoving(until time.Time) {
	if until.After(m.stillAt) {
		m.stillAt = until
	}
}

// follow sends every tile from where it appears now to its cell on a board of the same game, and ends any drag.
func (m *motion) follow(b game.Board, now time.Time, length time.Duration) {
	before := *m
	m.board, m.pull = b, 0
	for cell := range b.Size().Cells() {
		tile := b.Tile(cell)
		from, _ := before.board.CellOf(tile)
		if was := before.place(from, now, true); tile != game.Gap && was != m.place(cell, now, true) {
			m.glides[tile] = glide{was.Sub(layout.Place(b.Size(), cell)), now, length}
			m.keepMoving(now.Add(length))
		}
	}
}

func (m *motion) shake(cell int, now time.Time) {
	m.shaken, m.shakenAt = m.board.Tile(cell), now
	m.keepMoving(now.Add(shakeTime))
}
