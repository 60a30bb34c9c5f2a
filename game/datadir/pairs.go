package datadir

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidepuzzle/game/datadir/fields"
	"slidepuzzle/game/datadir/textfile"
	"slidepuzzle/scores"
)

// pair is one "key = value" line.
type pair struct {
	index      int
	key, value string
}

// SettingsPath is the path of settings.txt.
func (s *Store) SettingsPath() string { return s.path("settings.txt") }

// ErrUnknownKey is how the reader of the settings declines a key.
var ErrUnknownKey = errors.New("there is no such setting")

// Settings hands each setting in settings.txt to accept, its key in lower case
// with underscores, and returns the lines that were not understood.
func (s *Store) Settings(accept func(key, value string) error) ([]scores.BadLine, error) {
	file, err := readText(s.SettingsPath())
	if err != nil {
		return nil, err
	}
	return offerSettings(file.Lines(), accept), nil
}

func offerSettings(lines []string, accept func(key, value string) error) (bad []scores.BadLine) {
	titlesLeft := fields.MostTitles
	for i, line := range lines {
		if fields.IsBlank(line) {
			continue
		}
		err := offerSetting(line, accept)
		if !errors.Is(err, errNotAPair) && !errors.Is(err, ErrUnknownKey) {
			titlesLeft = 0
		}
		if titlesLeft > 0 && couldBeTitle(line) {
			titlesLeft--
		} else if err != nil {
			bad = append(bad, scores.BadLine{Number: i + 1, Reason: err.Error()})
		}
	}
	return bad
}

func offerSetting(line string, accept func(key, value string) error) error {
	key, value, ok := parsePair(line)
	switch {
	case len(line) > fields.LongestLine:
		return fields.ErrLongLine
	case !ok:
		return errNotAPair
	case key == "name": // it goes into every score
		if err := scores.CheckName(value); err != nil {
			return err
		}
	}
	return accept(key, value)
}

// couldBeTitle tells a heading, or a spreadsheet's header, from a setting whose key is misspelt.
func couldBeTitle(line string) bool {
	key, _, isPair := parsePair(line)
	isHeader := key == "key" || key == "sep"
	return fields.IsProse(line) && (!isPair || isHeader || !strings.Contains(line, "="))
}

// SetSetting changes or adds one line, so that two copies of the game keep
// each other's changes.
func (s *Store) SetSetting(key, value string) error { return s.setPair(s.SettingsPath(), key, value) }

func (s *Store) setPair(path, key, value string) error {
	return s.edit(path, func(file *textfile.File) []byte { return withPair(file, key, value) })
}

// withPair returns a file's bytes with a key's value set, or nil if it is so already.
func withPair(file *textfile.File, key, value string) []byte {
	for _, p := range slices.Backward(parsePairs(file.Lines())) {
		if p.key == key && p.value == value {
			return nil
		} else if p.key == key {
			return file.Replace(p.index, formatPair(key, value))
		}
	}
	return file.Append(formatPair(key, value))
}

func formatPair(key, value string) string { return key + " = " + fields.Quote(value) }

func parsePairs(lines []string) []pair {
	var pairs []pair
	for i, line := range lines {
		if key, value, ok := parsePair(line); ok {
			pairs = append(pairs, pair{i, key, value})
		}
	}
	return pairs
}

var errNotAPair = errors.New("it is not written as key = value")

const pairSeparators = "=:\t,;|"

var keySpellings = strings.NewReplacer(" ", "_", "-", "_")

func parsePair(line string) (key, value string, ok bool) {
	line = strings.TrimLeftFunc(line, fields.IsSeparator)
	if cell, rest, quoted := fields.CutCell(line); quoted && fields.IsBlank(rest) {
		line = cell // a spreadsheet took the whole line for one cell
	} else if quoted {
		line = cell + rest
	}
	end := strings.IndexAny(line, pairSeparators)
	if end < 0 {
		end = strings.IndexFunc(line, fields.IsSpace)
	}
	if end < 1 || !fields.IsProse(line) {
		return "", "", false
	}
	key = keySpellings.Replace(strings.ToLower(strings.TrimFunc(line[:end], fields.IsSpace)))
	value, ok = parseValue(afterSign(line[end:]))
	initial, _ := utf8.DecodeRuneInString(key)
	return key, value, ok && unicode.IsLetter(initial)
}

// afterSign skips what parts a key from its value. A spreadsheet may have
// given the equals sign a quoted cell of its own.
func afterSign(text string) string {
	text = strings.TrimLeftFunc(text, fields.IsSeparator)
	if rest, inCell := strings.CutPrefix(text, `"="`); inCell && !fields.IsBlank(rest) {
		text = rest
	} else if strings.IndexAny(text, "=:") == 0 {
		text = text[1:]
	}
	return strings.TrimLeftFunc(text, fields.IsSeparator)
}

func parseValue(text string) (value string, ok bool) {
	if value, rest, quoted := fields.CutQuoted(text); quoted && fields.IsBlank(rest) && !strings.HasPrefix(rest, `"`) {
		return value, true
	}
	if cell, rest, quoted := fields.CutCell(text); quoted && fields.IsBlank(rest) {
		return parseValue(cell)
	}
	value, _, _ = strings.Cut(strings.ReplaceAll(text, "\t#", " #"), " #")
	return strings.TrimRightFunc(value, fields.IsSeparator), !strings.HasPrefix(text, `"`)
}
