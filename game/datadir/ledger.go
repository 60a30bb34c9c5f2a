package datadir

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"slidepuzzle/game/datadir/fields"
	"slidepuzzle/game/datadir/textfile"
)

// ledger is a text file whose first line names its kind and format version,
// and which is only ever changed a line at a time.
type ledger struct {
	store      *Store
	path, kind string
}

const ledgerVersion = 1

// versionOf reads a heading, however an editor has spaced or quoted it.
func (l ledger) versionOf(line string) (version int, isHeading bool) {
	words := wordsOf(strings.ToLower(line))
	if len(words) != 3 || words[0] != "slidepuzzle" || words[1] != l.kind {
		return 0, false
	}
	version, err := strconv.Atoi(strings.TrimSuffix(words[2], ".0"))
	return version, err == nil
}

func wordsOf(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return strings.FieldsFunc(line, func(r rune) bool { return fields.IsSeparator(r) || r == '"' })
}

// lines returns a file's lines with its heading blanked out. A file that has
// lost its heading is taken to be of this version.
func (l ledger) lines(file *textfile.File) ([]string, error) {
	lines := file.Lines()
	for i, line := range lines {
		if i > 10*fields.MostTitles {
			break
		}
		if version, isHeading := l.versionOf(line); version > ledgerVersion {
			return nil, failed(Reading, l.path, errTooNew)
		} else if isHeading {
			lines[i] = ""
		}
	}
	return lines, nil
}

func (l ledger) read() ([]string, error) {
	file, err := readText(l.path)
	if err != nil {
		return nil, err
	}
	return l.lines(file)
}

// edit is [Store.edit] for a ledger. It starts a new file with its heading, and
// leaves one from a newer version alone.
func (l ledger) edit(change func(*textfile.File) []byte) error {
	var tooNew error
	err := l.store.edit(l.path, func(file *textfile.File) []byte {
		var lines []string
		if lines, tooNew = l.lines(file); tooNew != nil {
			return nil
		}
		if len(lines) == 0 {
			file = textfile.Parse(file.Append(fmt.Sprintf("slidepuzzle %s %d", l.kind, ledgerVersion)))
		}
		return change(file)
	})
	return cmp.Or(err, tooNew)
}
