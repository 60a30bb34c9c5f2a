package screen

import (
	"image/color"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const (
	jumbleSide = 3
	jumbleGap  = -1
)

// jumbledTiles names, for each cell of a jumbled picture, the cell whose part of the picture it shows.
var jumbledTiles = [jumbleSide * jumbleSide]int{4, 0, 7, 5, 6, 2, jumbleGap, 3, 1}

// DrawJumbled fills r with a picture of the gallery as a puzzle that has yet to be solved.
func (env *Env) DrawJumbled(p *widget.Page, r layout.Rect, id string) {
	const seam = 2
	dimmed := color.NRGBA{R: 0xB4, G: 0xB4, B: 0xB4, A: 0xFF}

	thumbnail := env.Gallery.Thumbnail(id)
	if thumbnail == nil {
		p.Fill(r, min(theme.Radius, r.W/6), p.Raised)
		return
	}
	cells := r.Split(jumbleSide, jumbleSide, seam)
	for cell, home := range jumbledTiles {
		if home == jumbleGap {
			continue
		}
		// Round corners would be many thin triangles, which slow scrolling down.
		p.Add(paint.Mark{
			Kind:   paint.Picture,
			Rect:   cells[cell],
			Color:  dimmed,
			Image:  thumbnail,
			Whole:  r.Size(),
			Offset: cells[home].Min().Sub(r.Min()),
		})
	}
}
