package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

const (
	homeMark = "✓"
	// tileWidth holds two digits, a mark and a space.
	tileWidth = 4
	// boxWidth is a tile with a border and a space before it.
	boxWidth = tileWidth + 2
	// messageRows are kept for the message, so that the keys under it stay where they are.
	messageRows = 2
)

var (
	homeStyle = tcell.StyleDefault.Foreground(tcell.ColorGreen)
	hintStyle = tcell.StyleDefault.Foreground(tcell.ColorOlive).Bold(true)

	arrows = map[game.Move]string{game.Up: "↑", game.Down: "↓", game.Left: "←", game.Right: "→"}

	// asciiFallbacks are for a terminal without Unicode. tcell has its own for the borders and arrows.
	asciiFallbacks = map[rune]string{'✓': "*", '×': "x", '·': "|"}
)

// draw writes nothing to the terminal unless something has changed.
func (f *fullScreen) draw() {
	rows := f.layOut(f.screen.Size())
	if slices.EqualFunc(rows, f.drawn, slices.Equal) {
		return
	}
	f.drawn = rows

	f.screen.Clear()
	for y, row := range rows {
		row.draw(f.screen, y)
	}
	f.screen.Show()
}

// layOut returns the rows of the whole terminal. What does not fit goes in
// turn: first the boxes round the tiles, then the list of keys.
func (f *fullScreen) layOut(width, height int) []row {
	head := slices.Concat(wrap(f.title(), width), wrap(f.status(), width))
	keys := slices.Concat(wrap(f.say("terminal.move_keys"), width), wrap(f.say("terminal.game_keys"), width))
	message := wrap(f.message(), width)
	for len(message) < messageRows {
		message = append(message, row{})
	}

	size := f.game.Board().Size()
	boxed := slices.Concat(head, f.boxedBoard(), message, []row{{}}, keys)
	if width > boxWidth*size.Cols && len(boxed) <= height {
		return boxed
	}

	bare := slices.Concat(head, f.bareBoard(), message)
	if width >= tileWidth*size.Cols && len(bare) <= height {
		return slices.Concat(bare, keys)
	}
	return wrap(f.say("terminal.too_small"), width)
}

// title keeps a level's task in sight while hints take the message's room.
func (f *fullScreen) title() string {
	size := f.language.Size(f.game.Board().Size())
	return cmp.Or(f.describeLevel(), "Slide Puzzle "+size)
}

func (f *fullScreen) status() string {
	const gap = "   "

	moves := f.say("terminal.moves", strconv.Itoa(f.game.Moves()))
	clock := f.say("terminal.time", scores.Clock(f.game.Elapsed()))
	return moves + gap + clock + gap + f.language.Par(f.game.Par())
}

// message is the most useful thing to say under the board.
func (f *fullScreen) message() string {
	switch {
	case f.note != "":
		return f.note
	case f.game.Won():
		return paragraph(f.describeWin(), f.say("terminal.press_enter"))
	case f.game.Paused():
		return f.say("terminal.paused")
	}

	return cmp.Or(
		f.describeHint(),
		f.describeNotice(),
		f.offerShelved(),
		f.describeIdea(),
		f.describePractice(),
		f.say("terminal.goal", homeMark),
	)
}

func (f *fullScreen) offerShelved() string {
	shelved := f.describeShelved()
	if shelved == "" || f.game.Moves() > 0 {
		return ""
	}
	return paragraph(shelved, f.say("terminal.press_c"))
}

func (f *fullScreen) boxedBoard() []row {
	size := f.game.Board().Size()

	rows := []row{border(size, "┌", "┬", "┐")}
	for y := range size.Rows {
		if y > 0 {
			rows = append(rows, border(size, "├", "┼", "┤"))
		}

		var tiles row
		for x := range size.Cols {
			tiles = append(tiles, span{text: "│ "}, f.tileAt(x, y))
		}
		rows = append(rows, append(tiles, span{text: "│"}))
	}
	return append(rows, border(size, "└", "┴", "┘"))
}

func border(size game.Size, left, joint, right string) row {
	edge := strings.Repeat("─", boxWidth-1)
	edges := slices.Repeat([]string{edge}, size.Cols)
	return textRow(left + strings.Join(edges, joint) + right)
}

func (f *fullScreen) bareBoard() []row {
	size := f.game.Board().Size()

	rows := make([]row, size.Rows)
	for y := range size.Rows {
		for x := range size.Cols {
			rows[y] = append(rows[y], f.tileAt(x, y))
		}
	}
	return rows
}

// tileAt gives a tile a mark as well as a colour, since a terminal may have no colours.
func (f *fullScreen) tileAt(x, y int) span {
	board := f.game.Board()
	cell, _ := board.Size().Cell(x, y)
	tile := board.Tile(cell)
	hint, hinted := f.game.Hint()

	switch {
	case f.game.Paused() || tile == game.Gap:
		return span{text: strings.Repeat(" ", tileWidth)}
	case hinted && tile == hint.Mover:
		return tileSpan(tile, arrows[hint.Move], hintStyle)
	case board.Home(cell) == cell && f.game.Grading().Goal.Has(tile):
		return tileSpan(tile, homeMark, homeStyle)
	default:
		return tileSpan(tile, " ", tcell.StyleDefault)
	}
}

func tileSpan(tile int, mark string, style tcell.Style) span {
	return span{text: fmt.Sprintf("%2d%s ", tile, mark), style: style}
}
