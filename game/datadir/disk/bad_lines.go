package disk

import (
	"fmt"

	"slidepuzzle/scores"
)

// BadLinesError tells of the lines of a file that were not understood.
type BadLinesError struct {
	Path  string
	Lines []scores.BadLine
}

func (e *BadLinesError) Error() string {
	text := fmt.Sprintf("%s: line %d is not understood, and is kept: %s", e.Path, e.Lines[0].Number, e.Lines[0].Reason)
	if len(e.Lines) > 1 {
		text += " (so are lines " + (&BadLinesError{Lines: e.Lines[1:]}).Numbers() + ")"
	}
	return text
}

// Numbers lists the first few line numbers: "3, 8, 9".
func (e *BadLinesError) Numbers() string {
	const most = 8
	text := fmt.Sprint(e.Lines[0].Number)
	for _, line := range e.Lines[1:min(most, len(e.Lines))] {
		text += fmt.Sprint(", ", line.Number)
	}
	if len(e.Lines) > most {
		text += "…"
	}
	return text
}
