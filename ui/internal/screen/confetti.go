package screen

import (
	"math"
	"math/rand/v2"
	"time"

	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
)

// viewConfetti throws paper up from the board's lower corners. Each piece's
// flight is a function of the time, so there is nothing to update.
func viewConfetti(p page, board layout.Rect, start time.Time) {
	const pieces, flight = 90, 1900 * time.Millisecond
	if p.ReducedMotion {
		return
	}
	t := p.Progress(start, flight)
	if t == 0 || t == 1 {
		return
	}
	random := rand.New(rand.NewPCG(uint64(start.UnixNano()), 0))
	thrown := 1 - math.Exp(-6*t) // the air soon slows it
	for i := range pieces {
		side := float64(i % 2)
		across, up, sway := 0.05+0.75*random.Float64(), 0.55+0.6*random.Float64(), random.Float64()*2*math.Pi
		at := layout.Point{
			X: board.X + board.W*(side+(1-2*side)*across*thrown) + 10*math.Sin(sway+9*t),
			Y: board.Bottom() - board.H*(up*thrown-0.6*t*t),
		}
		piece := layout.Around(at, 4+10*math.Abs(math.Cos(sway+14*t)), 14)
		p.Fill(piece, 2, theme.Fade(theme.Bright[i%len(theme.Bright)], 4*(1-t)))
	}
}
