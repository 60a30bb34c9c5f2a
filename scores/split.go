package scores

import (
	"errors"
	"strings"

	"slidepuzzle/game/datadir/fields"
)

// field is one part of a line. The first three have no key.
type field struct{ key, value string }

var errOpenQuote = errors.New("a quote is never closed")

// splitLine appends a line's fields to found. White space, semicolons and bars
// always part fields; a comma does unless it stands inside a number on a line
// that is parted by something else.
func splitLine(found []field, line string) ([]field, error) {
	if len(line) > fields.LongestLine {
		return found, fields.ErrLongLine
	}
	s := splitter{found: found, commas: partedByCommas(line)}
	err := s.split(line)
	return s.found, err
}

func partedByCommas(line string) bool {
	line = strings.TrimLeft(line, " \t\",")
	end := strings.IndexAny(line, " \t;|,")
	return end >= 0 && strings.HasPrefix(strings.TrimLeft(line[end:], " "), ",")
}

type splitter struct {
	found  []field
	commas bool
}

func (s *splitter) split(text string) error {
	// A name typed without quotes runs on across plain spaces.
	inBareName := false
	for {
		word := strings.TrimLeftFunc(text, fields.IsSeparator)
		if word == "" || word[0] == '#' {
			return nil
		}
		inBareName = inBareName && strings.TrimLeft(text, " ") == word
		if word[0] == '"' {
			cell, rest, ok := fields.CutCell(word)
			if !ok {
				return errOpenQuote
			}
			if err := s.splitCell(cell); err != nil {
				return err
			}
			text, inBareName = rest, false
			continue
		}
		f, quoted, rest, err := s.cutField(word)
		if err != nil {
			return err
		}
		text = rest
		if inBareName && f.key == "" {
			name := &s.found[len(s.found)-1].value
			*name += " " + f.value
			if err := CheckName(*name); err != nil {
				return err
			}
			continue
		}
		inBareName = !quoted && strings.EqualFold(f.key, "name") || isKeylessName(len(s.found), f)
		s.found = append(s.found, f)
	}
}

// splitCell splits a spreadsheet's cell, which may hold one field or the whole line.
func (s *splitter) splitCell(cell string) error {
	inner := splitter{found: s.found, commas: len(s.found) == 0 && partedByCommas(cell)}
	err := inner.split(cell)
	s.found = inner.found
	return err
}

func (s *splitter) cutField(text string) (f field, quoted bool, rest string, err error) {
	word, rest := s.cutWord(text)
	key, value, keyed := strings.Cut(word, "=")
	if after := strings.TrimLeft(rest, " "); !keyed && strings.HasPrefix(after, "=") {
		text = strings.TrimLeft(after[1:], " ")
		value, rest = s.cutWord(text)
	} else if !keyed {
		return field{value: word}, false, rest, nil
	} else {
		text = text[len(key)+1:]
	}
	if !strings.HasPrefix(text, `"`) && !strings.HasPrefix(text, "“") {
		return field{key, value}, false, rest, nil
	}
	if value, rest, quoted = fields.CutQuoted(text); !quoted {
		return field{}, false, "", errOpenQuote
	}
	return field{key, value}, true, rest, nil
}

func (s *splitter) cutWord(text string) (word, rest string) {
	for i, r := range text {
		if r > ',' && r < '|' && r != ';' { // the quick way past most letters and digits
			continue
		}
		decimalComma := r == ',' && !s.commas && i > 0 && startsWithDigit(text[i-1:]) && startsWithDigit(text[i+1:])
		if fields.IsSeparator(r) && !decimalComma {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }
