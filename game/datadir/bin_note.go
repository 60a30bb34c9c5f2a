package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"
)

// Each thing in the bin is a folder, which holds a note and the files that were moved there.
const (
	binNoteName    = "removed.txt"
	binFilesFolder = "files"
)

var binHeading = Heading{Kind: "removed", Version: 1}

// binNote says what a thing in the bin is, and where its parts came from.
type binNote struct {
	Removed
	files []string
	lines []removedLine // those of one file stand together, in rising order
}

type removedLine struct {
	file  string
	index int
	text  string
}

func (s *Store) binEntry(id string) File { return s.File(binFolder, id) }

func (s *Store) binNote(id string) File {
	return s.File(binFolder, id, binNoteName).WithHeading(binHeading.Kind, binHeading.Version)
}

func (s *Store) binCopy(id, name string) File { return s.File(binFolder, id, binFilesFolder, name) }

func (n binNote) linesByFile() [][]removedLine {
	var groups [][]removedLine
	for i, line := range n.lines {
		if i == 0 || line.file != n.lines[i-1].file {
			groups = append(groups, nil)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], line)
	}
	return groups
}

func (n binNote) encode() []byte {
	lines := []string{
		binHeading.String(),
		FormatPair("kind", n.Kind),
		FormatPair("name", n.Name),
		FormatPair("removed", n.At.UTC().Format(time.RFC3339Nano)),
	}
	if n.Owner != "" {
		lines = append(lines, FormatPair("player", n.Owner))
	}
	for _, name := range n.files {
		lines = append(lines, FormatPair("file", name))
	}
	for _, line := range n.lines {
		lines = append(lines, FormatPair("line", fmt.Sprintf("%s %d %s", line.file, line.index+1, line.text)))
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (s *Store) readBinNote(id string) (binNote, error) {
	file := s.binNote(id)
	text, err := file.ReadExisting()
	if errors.Is(err, fs.ErrNotExist) {
		return binNote{}, ErrNotInBin
	}
	if err != nil {
		return binNote{}, err
	}

	note := binNote{Removed: Removed{ID: id}}
	for i, line := range text.Lines() {
		// ParsePair would refuse a long line, and quoting may have made a removed line twice as long.
		key, value, err := splitPair(line)
		if err != nil {
			continue
		}
		if err := note.set(key, value); err != nil {
			return binNote{}, NewError(Reading, file.Path(), fmt.Errorf("line %d: %w", i+1, err))
		}
	}
	if note.Kind == "" || note.At.IsZero() {
		return binNote{}, NewError(Reading, file.Path(), errors.New("it does not say what was removed, or when"))
	}
	return note, nil
}

func (n *binNote) set(key, value string) (err error) {
	switch key {
	case "kind":
		n.Kind = value
	case "name":
		n.Name = value
	case "player":
		n.Owner = value
	case "removed":
		n.At, err = time.Parse(time.RFC3339, value)
	case "file":
		n.files = append(n.files, value)
	case "line":
		err = n.addLine(value)
	}
	return err
}

func (n *binNote) addLine(value string) error {
	file, rest, _ := strings.Cut(value, " ")
	numberText, text, _ := strings.Cut(rest, " ")
	number, err := strconv.Atoi(numberText)
	if err != nil || number < 1 {
		return fmt.Errorf("%.20q is not a line's number", numberText)
	}
	n.lines = append(n.lines, removedLine{file: file, index: number - 1, text: text})
	return nil
}
