package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// span is some text in one style.
type span struct {
	text  string
	style tcell.Style
}

// row is one line of the terminal.
type row []span

func textRow(text string) row {
	return row{{text: text}}
}

func (r row) draw(screen tcell.Screen, y int) {
	x := 0
	for _, part := range r {
		screen.PutStrStyled(x, y, part.text, part.style)
		x += uniseg.StringWidth(part.text)
	}
}

// wrap breaks text where its language allows. It counts columns, of which a
// Chinese, Japanese or Korean letter takes two.
func wrap(text string, width int) []row {
	var rows []row
	line := ""
	for _, word := range unbreakableParts(text, width) {
		if line != "" && visibleWidth(line+word) > width {
			rows = append(rows, textRow(line))
			line = ""
		}
		line += word
	}
	return append(rows, textRow(line))
}

// unbreakableParts splits text into words, and any word that is wider than a line into letters.
func unbreakableParts(text string, width int) []string {
	var parts []string
	state := -1 // which uniseg takes for the start of a text
	for text != "" {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if visibleWidth(word) > width {
			parts = append(parts, strings.Split(word, "")...)
		} else {
			parts = append(parts, word)
		}
	}
	return parts
}

// visibleWidth leaves out the spaces at the end, which may hang over the edge.
func visibleWidth(text string) int {
	return uniseg.StringWidth(strings.TrimRight(text, " "))
}
