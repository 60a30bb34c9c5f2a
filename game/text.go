package game

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// String writes the board as rows, top first: "8 2 0/4 6 1/3 7 5".
func (b Board) String() string {
	var text []byte
	for cell := range b.size.Cells() {
		col, row := b.size.ColRow(cell)
		if col > 0 {
			text = append(text, ' ')
		} else if row > 0 {
			text = append(text, '/')
		}
		text = strconv.AppendInt(text, int64(b.Tile(cell)), 10)
	}
	return string(text)
}

// ParseBoard reads what [Board.String] writes, and the forms that people
// paste: rows on lines or in brackets, commas, "_" for the gap, a flat list of
// square length, and a list after its size ("4x3:1,2,…").
func ParseBoard(text string) (Board, error) {
	text = width.Fold.String(text) // Chinese input methods type full-width digits and signs
	sizeText, list, sized := strings.Cut(text, ":")
	if !sized {
		list = text
	}

	rows, err := parseRows(list)
	if err != nil {
		return Board{}, err
	}

	var size Size
	if sized {
		size, err = ParseSize(strings.TrimFunc(sizeText, isFiller))
	} else {
		size, err = sizeOfRows(rows)
	}
	if err != nil {
		return Board{}, err
	}
	return NewBoard(size, slices.Concat(rows...))
}

func endsRow(r rune) bool { return strings.ContainsRune("/;|\r\n])}", r) }

func isFiller(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",[({\"'\uFEFF", r)
}

func parseRows(text string) ([][]int, error) {
	var rows [][]int
	for line := range strings.FieldsFuncSeq(text, endsRow) {
		var row []int
		for word := range strings.FieldsFuncSeq(line, isFiller) {
			tile, err := parseTile(word)
			if err != nil {
				return nil, err
			}
			row = append(row, tile)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}

	if rows == nil {
		return nil, errors.New("the board is empty: write its rows like 8 2 0/4 6 1/3 7 5")
	}
	return rows, nil
}

// parseTile reads a tile's number, or underscores for the gap.
func parseTile(word string) (int, error) {
	if strings.Trim(word, "_") == "" {
		return Gap, nil
	}

	tile, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a tile's number", word)
	}
	return tile, nil
}

// sizeOfRows works out a board's size. A single row is taken for a flat list of a square board.
func sizeOfRows(rows [][]int) (Size, error) {
	cols := len(rows[0])
	if len(rows) == 1 {
		side := int(math.Sqrt(float64(cols)))
		if side*side != cols {
			return Size{}, fmt.Errorf("%d numbers do not make a square board: put / between the rows", cols)
		}
		return Square(side), nil
	}

	for i, row := range rows {
		if len(row) != cols {
			return Size{}, fmt.Errorf("row %d has %d numbers but row 1 has %d", i+1, len(row), cols)
		}
	}
	return Size{Cols: cols, Rows: len(rows)}, nil
}
