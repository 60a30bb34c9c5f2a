package board

import (
	"math"
	"math/rand/v2"
	"time"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Beats of the finish, from the winning move.
const (
	fillStart, fillTime = 160 * time.Millisecond, 340 * time.Millisecond
	// Framed is when the picture is whole and the celebration begins.
	Framed    = fillStart + fillTime
	frameTime = 260 * time.Millisecond
)

// Finish draws a board that has been won, tray and all: the missing tile fades
// in, the tray turns into a frame, and confetti flies.
func (v View) Finish(p *widget.Page, m *Motion, wonAt time.Time) {
	filled, framed := 1.0, 1.0
	if !p.ReducedMotion {
		filled, framed = p.Progress(wonAt.Add(fillStart), fillTime), p.Progress(wonAt.Add(Framed), frameTime)
	}
	if v.Numbers = AllTiles; m.Board.IsSolved() {
		v.Numbers = NoTiles
	}
	v.frame(p, theme.Mix(p.Tray, theme.Paper, framed))
	switch {
	case !m.Board.IsSolved(): // only some tiles were asked for
		p.Fill(v.Grid.Area().Inset(-2, -2), v.radius(), p.Tray)
		v.Tiles(p, m)
	case filled < 1:
		v.Tiles(p, m)
		home := m.Board.GapHome()
		v.viewTile(p, tile{number: home + 1, place: Place(v.Grid.Size, home), joined: [4]bool{true, true, true, true}, light: 1, opacity: filled})
	default:
		v.Whole(p)
	}
}

// Confetti throws paper and stars up from the board's lower corners. Each
// piece's flight is a function of the time, so there is nothing to update.
func (v View) Confetti(p *widget.Page, wonAt time.Time) {
	const pieces, flight = 110, 2100 * time.Millisecond
	if p.ReducedMotion {
		return
	}
	t, area := p.Progress(wonAt.Add(Framed), flight), v.Grid.Area()
	if t == 0 || t == 1 {
		return
	}
	random := rand.New(rand.NewPCG(uint64(wonAt.UnixNano()), 0))
	thrown := 1 - math.Exp(-6*t) // the air soon slows it
	for i := range pieces {
		side, ink := float64(i%2), theme.Fade(theme.Bright[i/2%len(theme.Bright)], 4*(1-t))
		across, up, sway := 0.02+1.05*random.Float64()*random.Float64(), 0.35+0.85*random.Float64(), random.Float64()*2*math.Pi
		at := layout.Point{
			X: area.X + area.W*(side+(1-2*side)*across*thrown) + 10*math.Sin(sway+9*t),
			Y: area.Bottom() - area.H*(up*thrown-0.6*t*t),
		}
		if i%5 == 0 {
			p.Icon(layout.Around(at, 40, 40), icon.Star, ink)
		} else {
			p.Fill(layout.Around(at, 4+10*math.Abs(math.Cos(sway+14*t)), 15), 3, ink)
		}
	}
}
