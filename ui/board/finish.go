package board

import (
	"image/color"
	"math"
	"math/rand/v2"
	"time"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// The times of the finish, from the winning move.
const (
	fillStart = 160 * time.Millisecond
	fillTime  = 340 * time.Millisecond
	// WholeAfter is when the picture is whole and the celebration begins.
	WholeAfter = fillStart + fillTime
	frameTime  = 260 * time.Millisecond
)

// Finish draws a board that has been won, tray and all: the missing tile fades
// in, and the tray turns into a frame.
func (v View) Finish(p *widget.Page, m *Motion, wonAt time.Time) {
	filled := 1.0
	framed := 1.0
	if !p.ReducedMotion {
		filled = p.Progress(wonAt.Add(fillStart), fillTime)
		framed = p.Progress(wonAt.Add(WholeAfter), frameTime)
	}
	v.drawFrame(p, theme.Mix(p.Tray, theme.Paper, framed))

	switch {
	case !m.Board.IsSolved(): // only some tiles were asked for
		v.Numbers = AllTiles
		p.Fill(v.Grid.Area().Inset(-theme.Border, -theme.Border), v.radius(), p.Tray)
		v.Tiles(p, m)
	case filled < 1:
		v.Numbers = NoTiles
		v.Tiles(p, m)
		home := m.Board.GapHome()
		missing := newTile(home+1, Place(v.Grid.Size, home))
		missing.joined = allSides
		missing.opacity = filled
		v.drawTile(p, missing)
	default:
		v.Whole(p)
	}
}

// Confetti throws paper and stars up from the board's lower corners. Each
// piece's flight is a function of the time, so there is nothing to update.
func (v View) Confetti(p *widget.Page, wonAt time.Time) {
	const (
		pieces     = 110
		starEvery  = 5
		flightTime = 2100 * time.Millisecond
		fadeSpeed  = 4 // so that it fades only in the last quarter of its flight
	)
	if p.ReducedMotion {
		return
	}
	progress := p.Progress(wonAt.Add(WholeAfter), flightTime)
	if progress == 0 || progress == 1 {
		return
	}

	random := rand.New(rand.NewPCG(uint64(wonAt.UnixNano()), 0))
	for i := range pieces {
		piece := newConfetto(random)
		piece.fromRight = i%2 == 1
		piece.isStar = i%starEvery == 0
		colour := theme.Bright[random.IntN(len(theme.Bright))]
		piece.draw(p, v.Grid.Area(), progress, theme.Fade(colour, fadeSpeed*(1-progress)))
	}
}

// confetto is one piece of confetti.
type confetto struct {
	across, up float64 // how far it is thrown, as shares of the board
	phase      float64 // of its swaying and turning
	fromRight  bool
	isStar     bool
}

func newConfetto(random *rand.Rand) confetto {
	const leastUp, spreadUp = 0.35, 0.85
	return confetto{
		across: random.Float64() * random.Float64(), // most stay near the side, clear of the picture
		up:     leastUp + spreadUp*random.Float64(),
		phase:  2 * math.Pi * random.Float64(),
	}
}

func (c confetto) draw(p *widget.Page, area layout.Rect, progress float64, ink color.NRGBA) {
	const (
		airDrag   = 6
		gravity   = 0.6
		swayWidth = 10
		swaySpeed = 9
		turnSpeed = 14
		starSide  = 40
		paperSide = 15
		edgeOn    = 4 // the width of a paper that is seen from its edge
	)
	thrown := 1 - math.Exp(-airDrag*progress)
	across := c.across * thrown
	if c.fromRight {
		across = 1 - across
	}
	at := layout.Point{
		X: area.X + area.W*across + swayWidth*math.Sin(c.phase+swaySpeed*progress),
		Y: area.Bottom() - area.H*(c.up*thrown-gravity*progress*progress),
	}

	if c.isStar {
		p.Icon(layout.Around(at, starSide, starSide), icon.Star, ink)
		return
	}
	facing := math.Abs(math.Cos(c.phase + turnSpeed*progress))
	p.Fill(layout.Around(at, edgeOn+(paperSide-edgeOn)*facing, paperSide), edgeOn, ink)
}
