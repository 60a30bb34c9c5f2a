package board

import (
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/widget"
)

// ID is that of the control which holds the tiles.
const ID = "board"

// TileID is the ID of a tile's control, or of the gap's.
func TileID(number int) string {
	return "tile:" + strconv.Itoa(number)
}

func boardControl(v View, l words.Language) widget.Control {
	return widget.Control{
		ID:    ID,
		Rect:  v.Grid.Area(),
		Role:  access.Board,
		Name:  l.Say("board.name"),
		Value: l.Size(v.Grid.Size),
	}
}

func tileControl(v View, l words.Language, b game.Board, cell int) widget.Control {
	return widget.Control{
		ID:      TileID(b.Tile(cell)),
		Rect:    v.Grid.CellRect(cell),
		Role:    access.Tile,
		Name:    l.TileName(b.Tile(cell)),
		Value:   l.TilePlace(b, cell),
		Repeats: true,
	}
}

// Describe names the tiles of a board that is only watched, for a screen reader.
func (v View) Describe(p *widget.Page, b game.Board, l words.Language) {
	p.Describe(nodeOf(boardControl(v, l)))
	p.Within(ID, func() {
		for cell := range v.Grid.Size.Cells() {
			p.Describe(nodeOf(tileControl(v, l, b, cell)))
		}
	})
}

func nodeOf(c widget.Control) access.Node {
	return access.Node{ID: c.ID, Role: c.Role, Name: c.Name, Value: c.Value, Rect: c.Rect}
}
