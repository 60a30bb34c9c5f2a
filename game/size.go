package game

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// The limits of a board's sides, in tiles.
const (
	MinSide = 2
	MaxSide = 10
)

// MaxCells is the number of cells of the largest board.
const MaxCells = MaxSide * MaxSide

// Size is the shape of a board. Its cells are counted from 0, row by row.
type Size struct{ Cols, Rows int }

// Square returns the size with side cells each way.
func Square(side int) Size { return Size{Cols: side, Rows: side} }

// timesSigns turns each way of writing "by" into x.
var timesSigns = strings.NewReplacer("X", "x", "×", "x", "*", "x")

// ParseSize reads "4" or "COLSxROWS", such as "4x3", "4X3" or "4 × 3".
func ParseSize(text string) (Size, error) {
	plain := timesSigns.Replace(width.Fold.String(text))
	colsText, rowsText, hasRows := strings.Cut(plain, "x")
	if !hasRows {
		rowsText = colsText
	}

	cols, colsErr := strconv.Atoi(strings.TrimSpace(colsText))
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(rowsText))
	if colsErr != nil || rowsErr != nil {
		return Size{}, fmt.Errorf("%.20q is not a size: write 4, or columns by rows such as 4x3", text)
	}

	size := Size{Cols: cols, Rows: rows}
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

func (s Size) contains(cell int) bool { return 0 <= cell && cell < s.Cells() }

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

// Neighbour is the next cell in the direction of a move. It reports false at the edge of the board.
func (s Size) Neighbour(cell int, direction Move) (neighbour int, ok bool) {
	col, row := s.ColRow(cell)
	cols, rows := direction.Offset()
	return s.Cell(col+cols, row+rows)
}

// Steps is the taxicab distance between two cells.
func (s Size) Steps(from, to int) int {
	fromCol, fromRow := s.ColRow(from)
	toCol, toRow := s.ColRow(to)
	return abs(fromCol-toCol) + abs(fromRow-toRow)
}

func abs(n int) int { return max(n, -n) }
