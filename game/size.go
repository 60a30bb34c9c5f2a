package game

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits of a board's sides, in tiles.
const (
	MinSide = 2
	MaxSide = 10
)

// Size is the shape of a board. Its cells are counted from 0, row by row.
type Size struct{ Cols, Rows int }

// Square returns the size with side cells each way.
func Square(side int) Size { return Size{side, side} }

// ParseSize reads "4" or "COLSxROWS", such as "4x3", "4X3" or "4 × 3".
func ParseSize(text string) (Size, error) {
	colsText, rowsText := text, text
	if at := strings.IndexAny(text, "xX×*"); at >= 0 {
		_, width := utf8.DecodeRuneInString(text[at:])
		colsText, rowsText = text[:at], text[at+width:]
	}
	cols, colsErr := strconv.Atoi(strings.TrimSpace(colsText))
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(rowsText))
	if colsErr != nil || rowsErr != nil {
		return Size{}, fmt.Errorf("%.20q is not a size: write 4, or columns by rows such as 4x3", text)
	}
	size := Size{cols, rows}
	if err := size.check(); err != nil {
		return Size{}, err
	}
	return size, nil
}

func (s Size) check() error {
	switch {
	case s.Cols > MaxSide || s.Rows > MaxSide:
		return fmt.Errorf("a %v board is too large: each side must be %d to %d", s, MinSide, MaxSide)
	case s.Cols < MinSide || s.Rows < MinSide:
		return fmt.Errorf("a %v board is too small: each side must be %d to %d", s, MinSide, MaxSide)
	}
	return nil
}

// String gives the form "4x3", columns first.
func (s Size) String() string { return strconv.Itoa(s.Cols) + "x" + strconv.Itoa(s.Rows) }

// Cells is the number of cells, the gap's included.
func (s Size) Cells() int { return s.Cols * s.Rows }

// LastCell is the bottom right cell, the usual home of the gap.
func (s Size) LastCell() int { return s.Cells() - 1 }

// ColRow returns where a cell lies, counted from 0.
func (s Size) ColRow(cell int) (col, row int) { return cell % s.Cols, cell / s.Cols }

// Cell is the inverse of ColRow. It reports false for a place off the board.
func (s Size) Cell(col, row int) (cell int, ok bool) {
	if col < 0 || col >= s.Cols || row < 0 || row >= s.Rows {
		return 0, false
	}
	return row*s.Cols + col, true
}

// Steps is the taxicab distance between two cells.
func (s Size) Steps(from, to int) int {
	fromCol, fromRow := s.ColRow(from)
	toCol, toRow := s.ColRow(to)
	return max(fromCol-toCol, toCol-fromCol) + max(fromRow-toRow, toRow-fromRow)
}
