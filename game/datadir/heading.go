package datadir

import (
	"fmt"
	"strconv"
	"strings"

	"slidepuzzle/game/datadir/fields"
)

const (
	programName     = "slidepuzzle"
	wordsInAHeading = 3 // the program, the kind and the version
)

// Heading is the first line of a file, which names its kind and the version of its format.
type Heading struct {
	Kind    string
	Version int
}

func (h Heading) String() string {
	return fmt.Sprintf("%s %s %d", programName, h.Kind, h.Version)
}

// Match reports whether a line is this heading, however an editor has spaced or
// quoted it. The error is [ErrTooNew] if it names a later version.
func (h Heading) Match(line string) (bool, error) {
	if len(line) > fields.LongestLine {
		return false, nil
	}
	words := fields.Words(strings.ToLower(line))
	if len(words) != wordsInAHeading || words[0] != programName || words[1] != h.Kind {
		return false, nil
	}

	// A spreadsheet may have turned 1 into 1.0.
	version, err := strconv.Atoi(strings.TrimSuffix(words[2], ".0"))
	if err == nil && version > h.Version {
		return true, ErrTooNew
	}
	return err == nil && version > 0, nil
}

// findHeading looks among the first lines. A file that has lost its heading is taken to be of this version.
func (t *Text) findHeading(heading Heading) error {
	const linesSearched = 30
	if heading.Kind == "" {
		return nil
	}

	for i := range min(linesSearched, len(t.lines)) {
		found, err := heading.Match(strings.ReplaceAll(t.lines[i].text, "\x00", ""))
		if err != nil {
			return err
		}
		t.lines[i].isHeading = found
	}
	return nil
}

// startWith gives an empty text its heading, which alone is not worth writing.
func (t *Text) startWith(heading Heading) {
	if heading.Kind != "" && len(t.lines) == 0 {
		t.lines = []line{{text: heading.String(), end: "\n", isHeading: true}}
	}
}
