package board

import (
	"image/color"

	"slidepuzzle/game"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// FlatTiles draws plain numbered tiles, for a player who reads colours at
// speed. Nothing changes on a tile that has not moved, so a slide redraws little.
func (v View) FlatTiles(p *widget.Page, m *Motion) {
	if m.Moving(p.Now) {
		p.ChangesAt(p.Now)
	}
	v.outlineGap(p, m.Board)
	for cell := range v.Grid.Size.Cells() {
		number := m.Board.Tile(cell)
		if number == game.Gap {
			continue
		}
		r := v.rectAt(p, m.Place(cell, p.Now, p.ReducedMotion))
		p.Fill(r, v.radius(), v.flatColour(number-1))
		v.writeInMiddle(p, r, number, theme.OnAccent)
	}
}

// flatColour gives each row a colour. By fringe, the top row has one, then the
// rest of the left column, then the rest of the second row, and so on inwards.
func (v View) flatColour(home int) color.NRGBA {
	col, row := v.Grid.Size.ColRow(home)
	var band int
	switch {
	case !v.Fringe:
		band = row
	case col >= row:
		band = 2 * row
	default:
		band = 2*col + 1
	}
	return theme.Bright[band%len(theme.Bright)]
}
