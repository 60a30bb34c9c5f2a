package terminal

import (
	"strconv"
	"strings"

	"slidepuzzle/game"
)

// move takes a line of tiles' numbers, or else of move letters.
func (g *lineGame) move(line string) error {
	if tiles, ok := parseTiles(line); ok {
		g.makeMoves(func() {
			for _, tile := range tiles {
				g.push(tile)
			}
		})
		return nil
	}

	moves, err := game.ParseMoves(line)
	if err != nil {
		return err
	}
	g.makeMoves(func() {
		for _, move := range moves {
			g.slide(move)
		}
	})
	return nil
}

// parseTiles reports false unless every word of the line is a number.
func parseTiles(line string) ([]int, bool) {
	var tiles []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		tile, err := strconv.Atoi(word)
		if err != nil {
			return nil, false
		}
		tiles = append(tiles, tile)
	}
	return tiles, true
}

// makeMoves prints the board once the moves are made.
func (g *lineGame) makeMoves(moves func()) {
	if g.game.Won() {
		g.print(paragraph(g.say("terminal.is_solved"), g.say("terminal.type_new")))
		return
	}
	moves()
	g.printGame()
}

func (g *lineGame) slide(move game.Move) {
	refusal := g.say("terminal.cannot_slide_" + directionKeys[move])
	g.attempt(func() bool { return g.game.Slide(move) }, refusal)
}

func (g *lineGame) push(tile int) {
	cell, exists := g.game.Board().CellOf(tile)
	if !exists || tile == game.Gap {
		g.print(g.say("terminal.no_such_tile", strconv.Itoa(tile)))
		return
	}

	refusal := g.say("terminal.tile_is_stuck", strconv.Itoa(tile))
	g.attempt(func() bool { return g.game.Push(cell) }, refusal)
}

func (g *lineGame) undo() {
	g.attempt(g.game.Undo, g.say("terminal.nothing_to_undo"))
}

// attempt prints what each tile did, or else the refusal. After the win it does nothing.
func (g *lineGame) attempt(action func() bool, refusal string) {
	if g.game.Won() {
		return
	}

	board := g.game.Board()
	movesBefore := g.game.Moves()
	done := action()
	if !done {
		g.print(refusal)
		return
	}

	for _, step := range g.game.Record().Steps[movesBefore:] {
		g.print(g.describeSlide(board, step.Move))
		board = board.After(step.Move)
	}
}

func (g *lineGame) describeSlide(before game.Board, move game.Move) string {
	from, _ := before.Source(move)
	tile := strconv.Itoa(before.Tile(from))

	if before.Home(from) == before.GapCell() {
		return g.say("terminal.placed_"+directionKeys[move], tile)
	}
	return g.say("terminal.slid_"+directionKeys[move], tile)
}
