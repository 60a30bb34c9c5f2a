package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/widget"
)

const shakeTime, flourishTime = 280 * time.Millisecond, 260 * time.Millisecond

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

// Motion is where a board's tiles appear to be. The board itself has already
// changed; tiles only catch up with it, so nothing ever waits for them.
type Motion struct {
	Board   game.Board
	glides  [game.MaxSide*game.MaxSide + 1]glide // by tile
	stillAt time.Time

	scattering bool
	shaken     int // a tile
	shakenAt   time.Time

	pulled int     // the cell whose tile the pointer is dragging, with those before it
	pull   float64 // how far, as a share of a cell
}

// glide brings a tile to its cell from an offset, in cells.
type glide struct {
	offset   layout.Point
	since    time.Time
	length   time.Duration
	homeward bool
}

// Still is a board whose tiles are at rest.
func Still(b game.Board) Motion { return Motion{Board: b} }

// Scatter is a deal that starts as the whole picture, and then flies apart.
func Scatter(b game.Board, now time.Time) Motion {
	const hold, stagger, flight = 320 * time.Millisecond, 160 * time.Millisecond, 420 * time.Millisecond
	m, size := Motion{Board: b, scattering: true, stillAt: now.Add(hold + stagger + flight)}, b.Size()
	for cell := range size.Cells() {
		delay := hold + stagger*time.Duration(cell)/time.Duration(size.Cells())
		m.glides[b.Tile(cell)] = glide{offset: Place(size, b.Home(cell)).Sub(Place(size, cell)), since: now.Add(delay), length: flight}
	}
	return m
}

// Scattering reports whether the deal is still on its way.
func (m *Motion) Scattering(now time.Time) bool { return m.scattering && m.Moving(now) }

// EndScatter puts a deal in place at once, for a player who has not waited.
func (m *Motion) EndScatter() {
	if m.scattering {
		*m = Still(m.Board)
	}
}

// Place is where the tile in a cell appears.
func (m *Motion) Place(cell int, now time.Time, reducedMotion bool) layout.Point {
	size, tile := m.Board.Size(), m.Board.Tile(cell)
	g := m.glides[tile]
	place := Place(size, cell).Add(g.offset.Mul(1 - widget.EaseOut(widget.Share(now.Sub(g.since), g.length))))
	if way, ok := m.pushedWith(m.pulled, cell); ok && m.pull > 0 {
		place = place.Add(Direction(way).Mul(m.pull))
	}
	if share := widget.Share(now.Sub(m.shakenAt), shakeTime); tile == m.shaken && share < 1 && !reducedMotion {
		place.X += 0.035 * (1 - share) * math.Sin(share*5*math.Pi)
	}
	return place
}

// flourish is how brightly a tile that has just come home shines, from 1 down to 0.
func (m *Motion) flourish(tile int, now time.Time) float64 {
	g := m.glides[tile]
	if landed := now.Sub(g.since) - g.length*2/3; g.homeward && g.length > 0 && landed >= 0 {
		return 1 - widget.Share(landed, flourishTime)
	}
	return 0
}

// pushedWith reports whether pushing the tile in one cell also slides that in another, and which way.
func (m *Motion) pushedWith(pushed, cell int) (game.Move, bool) {
	way, reach := m.Board.Push(pushed)
	own, distance := m.Board.Push(cell)
	return way, own == way && distance > 0 && distance <= reach
}

// Moving reports whether any tile has yet to reach its cell.
func (m *Motion) Moving(now time.Time) bool { return now.Before(m.stillAt) }

func (m *Motion) keepMoving(until time.Time) {
	if until.After(m.stillAt) {
		m.stillAt = until
	}
}

// Follow sends every tile from where it appears now to its cell on a board of
// the same game, and ends any drag. It reports whether a tile has come home.
func (m *Motion) Follow(b game.Board, now time.Time, length time.Duration) (cameHome bool) {
	m.EndScatter()
	before := *m
	m.Board, m.pull = b, 0
	for cell := range b.Size().Cells() {
		tile := b.Tile(cell)
		from, _ := before.Board.CellOf(tile)
		if was := before.Place(from, now, true); tile != game.Gap && (from != cell || was != m.Place(cell, now, true)) {
			homeward := from != cell && b.Home(cell) == cell
			m.glides[tile], cameHome = glide{was.Sub(Place(b.Size(), cell)), now, length, homeward}, cameHome || homeward
			m.keepMoving(now.Add(length))
		}
	}
	return cameHome
}

func (m *Motion) shake(cell int, now time.Time) {
	m.shaken, m.shakenAt = m.Board.Tile(cell), now
	m.keepMoving(now.Add(shakeTime))
}
