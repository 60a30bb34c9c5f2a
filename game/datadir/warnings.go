package datadir

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/game/datadir/fields"
)

// BadLine is a line of a data file that could not be understood.
type BadLine struct {
	Number int // counted from 1
	Reason string
}

// LineCheck collects the bad lines of a file as it is read from the top. It
// passes over blank lines, and a few titles above the first line that is understood.
type LineCheck struct {
	Bad []BadLine

	titles     int
	pastTitles bool // a line has been understood
}

// mostTitles keeps a file in an unknown form from being taken for nothing but titles.
const mostTitles = 3

// Understood notes a line that was understood.
func (c *LineCheck) Understood() { c.pastTitles = true }

// Failed notes a line that was not understood.
func (c *LineCheck) Failed(index int, line string, reason error, isTitle func(line string) bool) {
	if fields.IsBlank(line) {
		return
	}
	if !c.pastTitles && c.titles < mostTitles && isTitle(line) {
		c.titles++
		return
	}
	c.Bad = append(c.Bad, BadLine{Number: index + 1, Reason: reason.Error()})
}

// Warnings returns what the player should be told of a file that has been read, given its bad lines.
func (t *Text) Warnings(bad []BadLine) []error {
	var warnings []error
	if !t.isUnicode() {
		warnings = append(warnings, &EncodingError{Path: t.path})
	}
	if len(bad) > 0 {
		warnings = append(warnings, &BadLinesError{Path: t.path, Lines: bad})
	}
	return warnings
}

// EncodingError tells of a file that is neither UTF-8 nor marked as UTF-16.
type EncodingError struct{ Path string }

func (e *EncodingError) Error() string {
	return e.Path + ": some letters cannot be read; save the file as UTF-8"
}

// BadLinesError tells of the lines of a file that were not understood.
type BadLinesError struct {
	Path  string
	Lines []BadLine
}

func (e *BadLinesError) Error() string {
	first := e.Lines[0]
	text := fmt.Sprintf("%s: line %d is not understood, and is kept: %s", e.Path, first.Number, first.Reason)
	if len(e.Lines) > 1 {
		text += " (so are lines " + listNumbers(e.Lines[1:]) + ")"
	}
	return text
}

// Numbers lists the first few line numbers: "3, 8, 9".
func (e *BadLinesError) Numbers() string { return listNumbers(e.Lines) }

func listNumbers(lines []BadLine) string {
	const mostListed = 8
	var numbers []string
	for _, line := range lines[:min(mostListed, len(lines))] {
		numbers = append(numbers, strconv.Itoa(line.Number))
	}

	list := strings.Join(numbers, ", ")
	if len(lines) > mostListed {
		list += "…"
	}
	return list
}

// CopyError tells of a second copy of a file, which holds lines that the file lacks.
// A sync tool leaves one when two computers have changed the file.
type CopyError struct{ Path, Original string }

func (e *CopyError) Error() string {
	return fmt.Sprintf("%s is not read, and has lines that %s lacks; paste them into that file to keep them",
		e.Path, e.Original)
}

// CheckForCopies returns a [*CopyError] for each conflicted copy of the file. The
// game's own files whose names start as this one's does must be named as notCopies.
func (f File) CheckForCopies(notCopies ...File) []error {
	folder, name := path.Split(f.name)

	var warnings []error
	for _, other := range f.store.Names(folder) {
		if !isNameOfCopy(other, name) {
			continue
		}
		duplicate := f.store.File(folder + other)
		isOurOwn := slices.ContainsFunc(notCopies, func(own File) bool { return own.name == duplicate.name })
		if !isOurOwn && duplicate.hasLinesBeyond(f) {
			warnings = append(warnings, &CopyError{Path: duplicate.Path(), Original: name})
		}
	}
	return warnings
}

// isNameOfCopy knows "scores (conflicted copy).txt", "scores 2.txt", "scores-LAPTOP.txt" and their like.
func isNameOfCopy(name, original string) bool {
	if name == original || !strings.HasPrefix(name, strings.TrimSuffix(original, ".txt")) {
		return false
	}
	return strings.HasSuffix(name, ".txt") || strings.Contains(name, "conflict")
}

func (f File) hasLinesBeyond(original File) bool {
	text, err := f.Read()
	if err != nil {
		return true
	}
	// The heading is read as a line like any other, as it is in the copy.
	originalText, err := original.WithHeading("", 0).Read()
	if err != nil {
		return true
	}

	known := map[string]bool{}
	for _, line := range originalText.Lines() {
		known[line] = true
	}
	for _, line := range text.Lines() {
		if !known[line] && !fields.IsBlank(line) {
			return true
		}
	}
	return false
}
