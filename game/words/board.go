package words

import (
	"strconv"
	"strings"

	"slidepuzzle/game"
)

// TileName names a tile, or the gap.
func (l Language) TileName(tile int) string {
	if tile == game.Gap {
		return l.Say("board.gap")
	}
	return l.Say("board.tile", strconv.Itoa(tile))
}

// TilePlace says where a cell is, and whether the tile in it is home.
func (l Language) TilePlace(b game.Board, cell int) string {
	row, column := rowAndColumn(b.Size(), cell)
	if b.Tile(cell) == cell+1 {
		return l.Say("board.place_home", row, column)
	}
	return l.Say("board.place", row, column)
}

// rowAndColumn counts from 1, as people do.
func rowAndColumn(size game.Size, cell int) (row, column string) {
	x, y := size.ColRow(cell)
	return strconv.Itoa(y + 1), strconv.Itoa(x + 1)
}

var directionKeys = map[game.Move]string{
	game.Up:    "up",
	game.Down:  "down",
	game.Left:  "left",
	game.Right: "right",
}

// Slides says which tile each move slides, from a board on, and whether it is then home.
func (l Language) Slides(b game.Board, moves ...game.Move) string {
	var sentences []string
	for _, move := range moves {
		from, _ := b.Source(move)
		tile := b.Tile(from)
		key := "slid." + directionKeys[move]
		if b.Home(from) == b.GapCell() {
			key += "_home"
		}
		sentences = append(sentences, l.Say(key, strconv.Itoa(tile)))
		b = b.After(move)
	}
	return strings.Join(sentences, " ")
}

// RowAloud lists the tiles of a row, which is counted from 0.
func (l Language) RowAloud(b game.Board, row int) string {
	tiles := make([]string, b.Size().Cols)
	for column := range tiles {
		cell, _ := b.Size().Cell(column, row)
		tiles[column] = strconv.Itoa(b.Tile(cell))
		if b.Tile(cell) == game.Gap {
			tiles[column] = l.TileName(game.Gap)
		}
	}
	return l.Say("board.row", strconv.Itoa(row+1), strings.Join(tiles, ", "))
}

// BoardAloud lists the tiles of every row.
func (l Language) BoardAloud(b game.Board) string {
	rows := make([]string, b.Size().Rows)
	for row := range rows {
		rows[row] = l.RowAloud(b, row)
	}
	return strings.Join(rows, " ")
}

// GapAloud says where the gap is.
func (l Language) GapAloud(b game.Board) string {
	row, column := rowAndColumn(b.Size(), b.GapCell())
	return l.Say("board.gap_at", row, column)
}

// TileAloud says where a tile is, and where it belongs.
func (l Language) TileAloud(b game.Board, tile int) string {
	cell, _ := b.CellOf(tile)
	row, column := rowAndColumn(b.Size(), cell)
	homeRow, homeColumn := rowAndColumn(b.Size(), tile-1)
	return l.Say("board.tile_at", strconv.Itoa(tile), row, column, homeRow, homeColumn)
}

// PlaceAloud asks for the tile that belongs in a cell, and does not tell where that is.
func (l Language) PlaceAloud(size game.Size, cell int) string {
	row, column := rowAndColumn(size, cell)
	return l.Say("board.find", strconv.Itoa(cell+1), row, column)
}
