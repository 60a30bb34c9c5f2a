package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/widget"
)

const (
	shakeTime = 280 * time.Millisecond
	flashTime = 260 * time.Millisecond
)

var slideTimes = map[string]time.Duration{
	settings.Slow:    300 * time.Millisecond,
	settings.Normal:  150 * time.Millisecond,
	settings.Fast:    80 * time.Millisecond,
	settings.Instant: 0,
}

// SlideTime is how long the player wants a slide to take.
func SlideTime(v settings.Values) time.Duration {
	if settings.ReducedMotion.In(v) {
		return 0
	}
	return slideTimes[settings.SlideSpeed.In(v)]
}

// Motion is where a board's tiles appear to be. The game's board has already
// changed; tiles only catch up with it, so nothing ever waits for them.
type Motion struct {
	Board   game.Board
	glides  [game.MaxCells + 1]glide // by tile
	stillAt time.Time

	scattering bool
	shakenTile int
	shakenAt   time.Time

	draggedCell int     // whose tile the pointer is dragging, with those between it and the gap
	dragged     float64 // how far, as a share of a cell

	ripple ripple
}

// glide brings a tile to its cell from an offset, in cells.
type glide struct {
	offset  layout.Point
	since   time.Time
	length  time.Duration
	flashes bool // when it arrives
}

// Still is a board whose tiles are at rest.
func Still(b game.Board) Motion {
	return Motion{Board: b}
}

// Scatter is a deal that starts as the whole picture, and then flies apart.
func Scatter(b game.Board, now time.Time) Motion {
	const (
		wholeTime  = 320 * time.Millisecond
		spreadTime = 160 * time.Millisecond // between the first tile's start and the last's
		flightTime = 420 * time.Millisecond
	)
	m := Motion{
		Board:      b,
		scattering: true,
		stillAt:    now.Add(wholeTime + spreadTime + flightTime),
	}
	size := b.Size()
	for cell := range size.Cells() {
		delay := wholeTime + spreadTime*time.Duration(cell)/time.Duration(size.Cells())
		m.glides[b.Tile(cell)] = glide{
			offset: Place(size, b.Home(cell)).Sub(Place(size, cell)),
			since:  now.Add(delay),
			length: flightTime,
		}
	}
	return m
}

// Scattering reports whether the deal is still on its way.
func (m *Motion) Scattering(now time.Time) bool {
	return m.scattering && m.Moving(now)
}

// EndScatter puts a deal in place at once, for a player who has not waited.
func (m *Motion) EndScatter() {
	if m.scattering {
		*m = Still(m.Board)
	}
}

// Place is where the tile in a cell appears.
func (m *Motion) Place(cell int, now time.Time, reducedMotion bool) layout.Point {
	place := m.steadyPlace(cell, now)
	if m.isShaking(m.Board.Tile(cell), now) && !reducedMotion {
		place.X += shakeOffset(widget.Share(now.Sub(m.shakenAt), shakeTime))
	}
	return place
}

// steadyPlace is Place without any shake.
func (m *Motion) steadyPlace(cell int, now time.Time) layout.Point {
	g := m.glides[m.Board.Tile(cell)]
	stillToGo := 1 - widget.EaseOut(widget.Share(now.Sub(g.since), g.length))
	place := Place(m.Board.Size(), cell).Add(g.offset.Mul(stillToGo))

	if m.dragged > 0 && m.slidesWith(m.draggedCell, cell) {
		way, _ := m.Board.Push(cell)
		place = place.Add(Direction(way).Mul(m.dragged))
	}
	return place
}

// shakeOffset is how far, in cells, a shaken tile is to the side after a share of its time.
func shakeOffset(share float64) float64 {
	const reach, halfSwings = 0.05, 5
	return reach * (1 - share) * math.Sin(share*halfSwings*math.Pi)
}

// flash is how brightly a tile that has just come home shines, from 1 down to 0.
func (m *Motion) flash(tile int, now time.Time) float64 {
	g := m.glides[tile]
	sinceArrival := now.Sub(g.since) - g.length*2/3 // the last third is too slight to see
	if !g.flashes || g.length == 0 || sinceArrival < 0 {
		return 0
	}
	return 1 - widget.Share(sinceArrival, flashTime)
}

// slidesWith reports whether pushing the tile in one cell slides that in another, which may be the same.
func (m *Motion) slidesWith(pushed, cell int) bool {
	pushedWay, pushedCount := m.Board.Push(pushed)
	way, count := m.Board.Push(cell)
	return way == pushedWay && count > 0 && count <= pushedCount
}

// Moving reports whether any tile has yet to reach its cell.
func (m *Motion) Moving(now time.Time) bool {
	return now.Before(m.stillAt) || m.Rippling()
}

func (m *Motion) keepMovingUntil(end time.Time) {
	if end.After(m.stillAt) {
		m.stillAt = end
	}
}

// Follow sends every tile from where it appears now to its cell on a board of
// the same game, and ends any drag. It reports whether a tile has come home.
func (m *Motion) Follow(b game.Board, now time.Time, length time.Duration) (cameHome bool) {
	m.EndScatter()
	before := *m
	m.Board = b
	m.dragged = 0

	for cell := range b.Size().Cells() {
		tile := b.Tile(cell)
		from, _ := before.Board.CellOf(tile)
		shownAt := before.steadyPlace(from, now)
		staysPut := from == cell && shownAt == m.steadyPlace(cell, now)
		if tile == game.Gap || staysPut {
			continue
		}

		arrivesHome := from != cell && b.Home(cell) == cell
		cameHome = cameHome || arrivesHome
		m.glides[tile] = glide{
			offset:  shownAt.Sub(Place(b.Size(), cell)),
			since:   now,
			length:  length,
			flashes: arrivesHome,
		}
		m.keepMovingUntil(now.Add(length))
	}
	return cameHome
}

// Shake wobbles a tile, to say that it will not go.
func (m *Motion) Shake(tile int, now time.Time) {
	m.shakenTile = tile
	m.shakenAt = now
	m.keepMovingUntil(now.Add(shakeTime))
}

func (m *Motion) isShaking(tile int, now time.Time) bool {
	return tile == m.shakenTile && now.Before(m.shakenAt.Add(shakeTime))
}
