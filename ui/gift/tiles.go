package gift

import (
	"slices"
	"strconv"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

// cell is a place on the board, as the page's templates need it.
type cell struct {
	Index      int
	Col        int
	Row        int
	Neighbours []neighbour
}

// neighbour is one of the cells beside a cell.
type neighbour struct {
	Index int
	// MoveThere slides a tile from that cell to this neighbour.
	MoveThere game.Move
}

// tile is a tile, as the page's templates need it.
type tile struct {
	Number     int
	Name       string
	Start      cell
	Home       cell
	LooksAlike bool
	Slides     []slide
}

// slide is what a screen reader calls one of a tile's moves.
type slide struct {
	Move game.Move
	Name string
}

var slideKeys = map[game.Move]string{
	game.Up:    "gift.slide_up",
	game.Down:  "gift.slide_down",
	game.Left:  "gift.slide_left",
	game.Right: "gift.slide_right",
}

// cellsOf asks the game's own rules which cells a tile can slide between.
func cellsOf(size game.Size) []cell {
	var cells []cell
	for index := range size.Cells() {
		col, row := size.ColRow(index)
		place := cell{Index: index, Col: col, Row: row}

		for _, move := range game.AllMoves() {
			if other, ok := size.Neighbour(index, move); ok {
				place.Neighbours = append(place.Neighbours, neighbour{Index: other, MoveThere: move})
			}
		}
		cells = append(cells, place)
	}
	return cells
}

func (g Gift) tiles(cells []cell) []tile {
	looksAlike := g.lookAlikes()

	var tiles []tile
	for _, home := range cells {
		number := home.Index + 1
		start, exists := g.Board.CellOf(number)
		if !exists {
			continue // it is the gap's home
		}

		tiles = append(tiles, tile{
			Number:     number,
			Name:       g.Language.Say("gift.tile", strconv.Itoa(number)),
			Start:      cells[start],
			Home:       home,
			LooksAlike: looksAlike[home.Index],
			Slides:     g.slidesOf(number),
		})
	}
	return tiles
}

func (g Gift) slidesOf(number int) []slide {
	var slides []slide
	for _, move := range game.AllMoves() {
		name := g.Language.Say(slideKeys[move], strconv.Itoa(number))
		slides = append(slides, slide{Move: move, Name: name})
	}
	return slides
}

// lookAlikes tells, by its home, whether each tile could be taken for another.
func (g Gift) lookAlikes() []bool {
	size := g.Board.Size()
	alike := make([]bool, size.Cells())
	if g.Picture == nil {
		return alike
	}

	// The part of the picture that has no tile confuses no one.
	isTile := func(home int) bool { return home != g.Board.GapHome() }
	for home, twins := range picture.Twins(g.Picture, size.Cols, size.Rows) {
		alike[home] = slices.ContainsFunc(twins, isTile)
	}
	return alike
}
