package scores

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/width"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/fields"
)

// The fields that a line starts with, which have no keys. The name may be left out.
const (
	sizeField = iota
	movesField
	timeField
	nameField
)

// usualFields is room for all the fields of a line that we wrote.
const usualFields = 16

var errNotAScore = errors.New("a score starts with size, moves and seconds, such as 4x4 112 95.0")

// Parse reads the lines of scores.txt, oldest game first. Blank lines,
// comments, and titles or headers above the first score are passed over.
func Parse(lines []string) ([]Entry, []datadir.BadLine) {
	return ParseAs(lines, func(e Entry, _ []Field) (Entry, error) { return e, nil })
}

// ParseAs is Parse for a file whose lines start as scores do, and may have more
// fields. It calls convert from several goroutines, since the file may be long.
func ParseAs[T any](lines []string, convert func(Entry, []Field) (T, error)) ([]T, []datadir.BadLine) {
	const batchSize = 5000

	batches := make([][]T, len(lines)/batchSize+1)
	failures := make([]error, len(lines))
	var running sync.WaitGroup
	for from := 0; from < len(lines); from += batchSize {
		to := min(from+batchSize, len(lines))
		running.Go(func() {
			batches[from/batchSize] = parseBatch(lines[from:to], failures[from:to], convert)
		})
	}
	running.Wait()

	var check datadir.LineCheck
	for i, line := range lines {
		if failures[i] == nil {
			check.Understood()
		} else if !isHeader(line) {
			check.Failed(i, line, failures[i], isTitle)
		}
	}
	return slices.Concat(batches...), check.Bad
}

// parseBatch returns what some lines hold, and notes in failures why each of the others holds nothing.
func parseBatch[T any](lines []string, failures []error, convert func(Entry, []Field) (T, error)) []T {
	var values []T
	parser := lineParser{buffer: make([]Field, 0, usualFields)}
	for i, line := range lines {
		entry, found, err := parser.parse(line)
		var value T
		if err == nil {
			value, err = convert(entry, found)
		}
		if err != nil {
			failures[i] = err
			continue
		}

		// Memory is taken only at the first good line, so that a file of anything else costs little.
		if values == nil {
			values = make([]T, 0, len(lines)-i)
		}
		values = append(values, value)
	}
	return values
}

// isHeader knows the names of a spreadsheet's columns, which may stand anywhere in files that were joined.
func isHeader(line string) bool {
	if !fields.IsProse(line) || strings.ContainsAny(line, "0123456789=") {
		return false
	}
	line = strings.ToLower(line)
	return strings.Contains(line, "size") && strings.Contains(line, "moves")
}

// isTitle tells a title from a score with a slip in it, which has numbers
// where the moves or the time should be, or has keys.
func isTitle(line string) bool {
	found, _ := splitLine(nil, line)

	numbers := 0
	for _, f := range found[:min(nameField, len(found))] {
		if startsWithDigit(f.Value) {
			numbers++
		}
	}
	isCutShort := len(found) == 1 && numbers == 1
	// Excel starts a file with "sep=;".
	hasKeys := slices.ContainsFunc(found, func(f Field) bool { return f.Key != "" && f.Key != "sep" })
	return fields.IsProse(line) && numbers < 2 && !isCutShort && !hasKeys
}

// ParseLine reads one score, and returns all of its fields too, known or not.
func ParseLine(line string) (Entry, []Field, error) {
	var parser lineParser
	return parser.parse(line)
}

// lineParser saves work from one line to the next, since a file may have half a million.
type lineParser struct {
	buffer []Field // reused for the fields of each line

	lastSizeText string
	lastSize     game.Size
}

func (p *lineParser) parse(line string) (Entry, []Field, error) {
	found, err := splitLine(p.buffer, line)
	if err != nil {
		return Entry{}, nil, err
	}
	entry, err := p.parseStart(found)
	if err != nil {
		return Entry{}, nil, err
	}

	for i := nameField; i < len(found); i++ {
		if isKeylessName(i, found[i]) {
			found[i] = Field{Key: "name", Value: strings.Trim(found[i].Value, "“”")}
		}
		if err := entry.set(found[i]); err != nil {
			return Entry{}, nil, err
		}
	}
	return entry, found, nil
}

// parseStart reads the size, moves and seconds.
func (p *lineParser) parseStart(found []Field) (Entry, error) {
	hasKey := func(f Field) bool { return f.Key != "" }
	if len(found) < nameField || slices.ContainsFunc(found[:nameField], hasKey) {
		return Entry{}, errNotAScore
	}

	size, err := p.parseSize(found[sizeField].Value)
	if err != nil {
		return Entry{}, err
	}
	moves, err := ParseCount(narrow(found[movesField].Value))
	if err != nil {
		return Entry{}, err
	}
	elapsed, err := ParseSeconds(narrow(found[timeField].Value))
	if err != nil {
		return Entry{}, err
	}

	if len(found) > nameField && !hasKey(found[nameField]) && startsWithDigit(found[nameField].Value) {
		return Entry{}, fmt.Errorf("it is unclear whether %.20q belongs to the time: "+
			"write decimals with a point, and other fields as key=value", found[nameField].Value)
	}
	return Entry{Size: size, Moves: moves, Time: elapsed}, nil
}

func (p *lineParser) parseSize(text string) (game.Size, error) {
	if text != "" && text == p.lastSizeText {
		return p.lastSize, nil
	}
	size, err := game.ParseSize(text)
	if err == nil {
		p.lastSizeText = text
		p.lastSize = size
	}
	return size, err
}

// narrow turns the full-width "９５．５" of a Chinese input method into "95.5".
func narrow(text string) string {
	isASCII := utf8.RuneCountInString(text) == len(text)
	if isASCII {
		return text
	}
	return width.Fold.String(text)
}

// timeUnits may follow the seconds, and are nobody's name.
var timeUnits = []string{"s", "sec", "secs", "seconds", "秒"}

// isKeylessName reports whether the field at an index is a name such as that of "4x4 112 95 Ada".
func isKeylessName(index int, f Field) bool {
	if index != nameField || f.Key != "" {
		return false
	}
	return !startsWithDigit(f.Value) && !slices.Contains(timeUnits, strings.ToLower(f.Value))
}

// set takes in a field. A score counts even if its date, par or stars cannot be read.
func (e *Entry) set(f Field) (err error) {
	switch f.Key {
	case "date":
		e.Date = parseDate(f.Value)
	case "name":
		e.Name = f.Value
		err = CheckName(f.Value)
	case "player":
		e.Player = strings.ToLower(f.Value)
	case "picture":
		e.Picture = f.Value
		err = CheckName(f.Value)
	case "par", "best_known":
		if moves, _ := ParseCount(f.Value); moves > 0 {
			e.Par = Par{Moves: moves, Proven: f.Key == "par"}
		}
	case "daily":
		e.Daily = f.Value
	case "late_daily":
		e.LateDaily = f.Value
	case "stars":
		e.Stars, _ = ParseStars(f.Value)
	case "replay":
		e.Replay = f.Value
	case "assisted":
		e.Assisted, err = ParseYesNo(f.Value)
	case "practice":
		e.Practice, err = ParseYesNo(f.Value)
	}
	return err
}
