package board

import (
	"math"
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// FlatTiles draws plain numbered tiles, for a player who reads colours at
// speed. Nothing changes on a tile that has not moved, so a slide redraws little.
func (v View) FlatTiles(p *widget.Page, m *Motion) {
	style := theme.Type{Size: math.Round(v.side() * 0.42), Weight: theme.Bold}
	for cell := range v.Grid.Size.Cells() {
		if number := m.Board.Tile(cell); number != game.Gap {
			r := v.TileRect(p, m.Place(cell, p.Now, p.ReducedMotion))
			p.Fill(r, v.radius(), theme.Bright[v.colourOf(number-1)%len(theme.Bright)])
			p.Label(r, strconv.Itoa(number), style, theme.OnAccent, widget.Centre)
		}
	}
}

// colourOf gives each row a colour, or by fringe each outer row and then each outer column.
func (v View) colourOf(home int) int {
	col, row := v.Grid.Size.ColRow(home)
	switch {
	case !v.Fringe:
		return row
	case col >= row:
		return 2 * row
	}
	return 2*col + 1
}
