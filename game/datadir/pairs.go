package datadir

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidepuzzle/game/datadir/fields"
)

// Pair is a "key = value" line. Its key is in lower case, with underscores between words.
type Pair struct {
	Index int // of the line
	Key   string
	Value string
}

// The reasons that a line is no use as a pair.
var (
	ErrNotAPair   = errors.New("it is not written as key = value")
	ErrUnknownKey = errors.New("there is no such setting")
)

// Pairs returns the lines that are pairs.
func (t *Text) Pairs() []Pair {
	var pairs []Pair
	for i, line := range t.Lines() {
		key, value, err := ParsePair(line)
		if err == nil {
			pairs = append(pairs, Pair{Index: i, Key: key, Value: value})
		}
	}
	return pairs
}

// Value returns the last value of a key, or "" if it has none.
func (t *Text) Value(key string) string {
	pair, _ := t.lastPair(key)
	return pair.Value
}

func (t *Text) lastPair(key string) (Pair, bool) {
	for _, pair := range slices.Backward(t.Pairs()) {
		if pair.Key == key {
			return pair, true
		}
	}
	return Pair{}, false
}

// SetPair changes the last line of a key, or adds one.
func (t *Text) SetPair(key, value string) {
	pair, found := t.lastPair(key)
	if !found {
		t.Append(FormatPair(key, value))
	} else if pair.Value != value {
		t.Replace(pair.Index, FormatPair(key, value))
	}
}

// AddPair gives a key one more value, unless it has that value already.
func (t *Text) AddPair(key, value string) {
	for _, pair := range t.Pairs() {
		if pair.Key == key && pair.Value == value {
			return
		}
	}
	t.Append(FormatPair(key, value))
}

// DeletePairs removes every line of a key.
func (t *Text) DeletePairs(key string) {
	var indexes []int
	for _, pair := range t.Pairs() {
		if pair.Key == key {
			indexes = append(indexes, pair.Index)
		}
	}
	t.Delete(indexes...)
}

// AcceptPairs hands each pair to accept, which declines one by saying why, and
// returns the lines that were not understood. An unknown key is declined with [ErrUnknownKey].
func (t *Text) AcceptPairs(accept func(key, value string) error) []BadLine {
	var check LineCheck
	for i, line := range t.Lines() {
		key, value, err := ParsePair(line)
		if err == nil {
			err = accept(key, value)
			if !errors.Is(err, ErrUnknownKey) {
				check.Understood()
			}
		}
		if err != nil {
			check.Failed(i, line, err, isTitleOfPairs)
		}
	}
	return check.Bad
}

// isTitleOfPairs tells a title, or a spreadsheet's header, from a pair whose key is misspelt.
func isTitleOfPairs(line string) bool {
	key, _, err := ParsePair(line)
	isHeader := key == "key" || key == "sep"
	return fields.IsProse(line) && (err != nil || isHeader || !strings.Contains(line, "="))
}

// FormatPair writes a pair's line.
func FormatPair(key, value string) string {
	return key + " = " + fields.Quote(value)
}

// ParsePair reads a pair as we write it, and as editors and spreadsheets leave it.
func ParsePair(line string) (key, value string, err error) {
	if len(line) > fields.LongestLine {
		return "", "", fields.ErrLongLine
	}
	if !fields.IsProse(line) {
		return "", "", ErrNotAPair
	}
	return splitPair(line)
}

const pairSeparators = "=:\t,;|"

var wordGapsToUnderscores = strings.NewReplacer(" ", "_", "-", "_")

func splitPair(line string) (key, value string, err error) {
	line = unquoteFirstCell(strings.TrimLeftFunc(line, fields.IsSeparator))

	keyEnd := strings.IndexAny(line, pairSeparators)
	if keyEnd < 0 {
		keyEnd = strings.IndexFunc(line, fields.IsSpace)
	}
	if keyEnd < 1 {
		return "", "", ErrNotAPair
	}

	key = strings.TrimFunc(line[:keyEnd], fields.IsSpace)
	key = wordGapsToUnderscores.Replace(strings.ToLower(key))
	initial, _ := utf8.DecodeRuneInString(key)
	value, ok := parseValue(skipSign(line[keyEnd:]))
	if !ok || !unicode.IsLetter(initial) {
		return "", "", ErrNotAPair
	}
	return key, value, nil
}

// unquoteFirstCell undoes a spreadsheet's quotes round the key, or round the whole line.
func unquoteFirstCell(line string) string {
	cell, rest, quoted := fields.CutCell(line)
	switch {
	case !quoted:
		return line
	case fields.IsBlank(rest):
		return cell
	default:
		return cell + rest
	}
}

// skipSign skips what parts a key from its value. A spreadsheet may have given
// the equals sign a quoted cell of its own.
func skipSign(text string) string {
	text = strings.TrimLeftFunc(text, fields.IsSeparator)
	rest, inCell := strings.CutPrefix(text, `"="`)
	if inCell && !fields.IsBlank(rest) {
		text = rest
	} else if strings.HasPrefix(text, "=") || strings.HasPrefix(text, ":") {
		text = text[1:]
	}
	return strings.TrimLeftFunc(text, fields.IsSeparator)
}

func parseValue(text string) (value string, ok bool) {
	value, rest, quoted := fields.CutQuoted(text)
	if quoted && fields.IsBlank(rest) && !strings.HasPrefix(rest, `"`) {
		return value, true
	}

	cell, rest, quoted := fields.CutCell(text)
	if quoted && fields.IsBlank(rest) {
		return parseValue(cell)
	}

	beforeComment, _, _ := strings.Cut(strings.ReplaceAll(text, "\t#", " #"), " #")
	hasOpenQuote := strings.HasPrefix(text, `"`)
	return strings.TrimRightFunc(beforeComment, fields.IsSeparator), !hasOpenQuote
}
