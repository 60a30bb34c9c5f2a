package scores

import (
	"errors"
	"strings"

	"slidepuzzle/game/datadir/fields"
)

// Field is one part of a line. Its key is in lower case, and the first three fields have none.
type Field struct{ Key, Value string }

var errOpenQuote = errors.New("a quote is never closed")

// splitLine appends a line's fields to found. White space, semicolons and bars
// always part fields. A comma does too, unless it stands inside a number on a
// line that is parted by something else.
func splitLine(found []Field, line string) ([]Field, error) {
	if len(line) > fields.LongestLine {
		return found, fields.ErrLongLine
	}
	s := splitter{found: found, partedByCommas: isPartedByCommas(line)}
	err := s.split(line)
	return s.found, err
}

// isPartedByCommas goes by what follows the first field.
func isPartedByCommas(line string) bool {
	line = strings.TrimLeft(line, " \t\",")
	end := strings.IndexAny(line, " \t;|,")
	return end >= 0 && strings.HasPrefix(strings.TrimLeft(line[end:], " "), ",")
}

type splitter struct {
	found          []Field
	partedByCommas bool
}

func (s *splitter) split(text string) error {
	// A name typed without quotes runs on across plain spaces.
	inBareName := false
	for {
		word := strings.TrimLeftFunc(text, fields.IsSeparator)
		if word == "" || word[0] == '#' {
			return nil
		}
		followsPlainSpaces := strings.TrimLeft(text, " ") == word

		if word[0] == '"' {
			rest, err := s.splitCell(word)
			if err != nil {
				return err
			}
			text = rest
			inBareName = false
			continue
		}

		f, quoted, rest, err := s.cutField(word)
		if err != nil {
			return err
		}
		text = rest

		if inBareName && followsPlainSpaces && f.Key == "" {
			if err := s.extendName(f.Value); err != nil {
				return err
			}
			continue
		}
		inBareName = (!quoted && f.Key == "name") || isKeylessName(len(s.found), f)
		s.found = append(s.found, f)
	}
}

func (s *splitter) extendName(word string) error {
	name := &s.found[len(s.found)-1]
	name.Value += " " + word
	return CheckName(name.Value)
}

// splitCell splits the spreadsheet's cell that text starts with, which may hold one field or the whole line.
func (s *splitter) splitCell(text string) (rest string, err error) {
	cell, rest, closed := fields.CutCell(text)
	if !closed {
		return "", errOpenQuote
	}
	inner := splitter{found: s.found, partedByCommas: len(s.found) == 0 && isPartedByCommas(cell)}
	err = inner.split(cell)
	s.found = inner.found
	return rest, err
}

// cutField takes "value", "key=value" or "key = value" from the start of text.
func (s *splitter) cutField(text string) (f Field, quoted bool, rest string, err error) {
	word, rest := s.cutWord(text)
	key, value, hasSign := strings.Cut(word, "=")

	var fromValue string
	if hasSign {
		fromValue = text[len(key)+1:]
	} else {
		afterSign, signFollows := strings.CutPrefix(strings.TrimLeft(rest, " "), "=")
		if !signFollows {
			return Field{Value: word}, false, rest, nil
		}
		fromValue = strings.TrimLeft(afterSign, " ")
		value, rest = s.cutWord(fromValue)
	}

	quoted = strings.HasPrefix(fromValue, `"`) || strings.HasPrefix(fromValue, "“")
	if quoted {
		var closed bool
		value, rest, closed = fields.CutQuoted(fromValue)
		if !closed {
			return Field{}, false, "", errOpenQuote
		}
	}
	return Field{Key: strings.ToLower(key), Value: value}, quoted, rest, nil
}

func (s *splitter) cutWord(text string) (word, rest string) {
	for i, r := range text {
		// For speed: digits and English letters lie between ',' and '|', where only ';' separates.
		cannotSeparate := ',' < r && r < '|' && r != ';'
		if cannotSeparate {
			continue
		}
		if fields.IsSeparator(r) && !s.isDecimalComma(text, i) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func (s *splitter) isDecimalComma(text string, i int) bool {
	if text[i] != ',' || s.partedByCommas || i == 0 {
		return false
	}
	return startsWithDigit(text[i-1:]) && startsWithDigit(text[i+1:])
}

func startsWithDigit(text string) bool {
	return text != "" && '0' <= text[0] && text[0] <= '9'
}
