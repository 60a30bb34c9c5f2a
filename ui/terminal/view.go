package terminal

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

const (
	moveKeys = "Arrows or WASD slide · Z undo · H hint · K keep hints on · P pause"
	gameKeys = "N new deal · R restart · 2-9, 0 size · Q quit"
	green    = "32"
	yellow   = "1;33"
)

// view returns what to write to repaint the whole terminal. What does not fit
// goes in turn: the boxes round the tiles, then the keys.
func (f *full) view(width, height int) string {
	g, size := f.game, f.game.Board().Size()
	status := strings.TrimSpace(fmt.Sprintf("Moves %d   Time %s   %s", g.Moves(), scores.Clock(g.Elapsed()), f.Par(g.Par())))
	head := slices.Concat(wrap(f.title(), width), wrap(status, width))
	message, keys := wrap(f.message(), width), slices.Concat(wrap(moveKeys, width), wrap(gameKeys, width))
	for len(message) < 2 { // so that the keys stay where they are
		message = append(message, "")
	}
	var lines []string
	switch spare := height - len(head) - len(message); {
	case width > 6*size.Cols+1 && spare-len(keys) > 2*size.Rows+1:
		lines = slices.Concat(head, f.boxedBoard(), message, []string{""}, keys)
	case width >= 4*size.Cols && spare >= size.Rows:
		lines = slices.Concat(head, f.bareBoard(), message, keys)
	default:
		lines = wrap("The terminal is too small for this board. Enlarge it, or press Q to leave.", width)
	}
	return "\x1b[H" + strings.Join(lines[:min(len(lines), height)], "\x1b[K\r\n") + "\x1b[K\x1b[J"
}

// title keeps a level's task in sight, as hints take the message's room.
func (f *full) title() string {
	if d := f.game.Mode().Describe(f.Language); d.Task != "" {
		return fmt.Sprintf("%s, %s: %s", d.Title, d.Kind, d.Task)
	}
	return "Slide Puzzle " + f.Size(f.game.Board().Size())
}

func (f *full) message() string {
	switch idea := f.game.Mode().Describe(f.Language).Idea; {
	case f.note != "":
		return f.note
	case f.game.Won():
		return f.describeWin() + " Enter goes on."
	case f.game.Paused():
		return "Paused. P resumes."
	case f.describeHint() != "":
		return f.describeHint()
	case f.game.Moves() == 0 && f.describeWaiting() != "":
		return f.describeWaiting() + " Press C to continue it."
	case idea != "":
		return oneLine(idea)
	case f.describeTask() != "":
		return f.describeTask()
	}
	return "Put the tiles in order. ✓ marks those in place."
}

func (f *full) boxedBoard() []string {
	size := f.game.Board().Size()
	rule := func(left, middle, right string) string {
		return left + strings.Repeat("─────"+middle, size.Cols-1) + "─────" + right
	}
	lines := []string{rule("┌", "┬", "┐")}
	for row := range size.Rows {
		lines = append(lines, "│ "+strings.Join(f.rowOfTiles(row), "│ ")+"│", rule("├", "┼", "┤"))
	}
	lines[len(lines)-1] = rule("└", "┴", "┘")
	return lines
}

func (f *full) bareBoard() []string {
	lines := make([]string, f.game.Board().Size().Rows)
	for row := range lines {
		lines[row] = strings.Join(f.rowOfTiles(row), "")
	}
	return lines
}

var arrows = [...]string{game.Up: "↑", game.Down: "↓", game.Left: "←", game.Right: "→"}

// rowOfTiles writes each tile four columns wide.
func (f *full) rowOfTiles(row int) []string {
	board := f.game.Board()
	hint, hinted := f.game.Hint()
	advised, _ := board.Source(hint.Move)
	tiles := make([]string, board.Size().Cols)
	for col := range tiles {
		cell, _ := board.Size().Cell(col, row)
		number := fmt.Sprintf("%2d", board.Tile(cell))
		switch {
		case f.game.Paused() || board.Tile(cell) == game.Gap:
			tiles[col] = "    "
		case hinted && cell == advised:
			tiles[col] = f.paint(yellow, fmt.Sprintf("%-4s", number+arrows[hint.Move]))
		case board.Home(cell) == cell && f.game.Rules().Goal.Has(board.Tile(cell)):
			tiles[col] = f.paint(green, fmt.Sprintf("%-4s", number+"✓"))
		default:
			tiles[col] = fmt.Sprintf("%-4s", number)
		}
	}
	return tiles
}

func (f *full) paint(colour, text string) string {
	if !f.colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// wrap breaks text at spaces. It leaves the last column free: the cursor cannot
// pass it, so erasing the rest of a full line would take its last letter.
func wrap(text string, width int) []string {
	lines := []string{""}
	for word := range strings.SplitAfterSeq(text, " ") {
		if last := lines[len(lines)-1]; last != "" && utf8.RuneCountInString(last+strings.TrimSuffix(word, " ")) >= width {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += word
	}
	return lines
}
