// Package fields reads and writes the values on a line of a data file, as we
// write them and as editors and spreadsheets leave them.
package fields

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestLine is the most bytes that a line may have and still be understood.
// It has room for the longest path that a system allows.
const LongestLine = 16 << 10

// ErrLongLine is the reason given for a line past [LongestLine].
var ErrLongLine = fmt.Errorf("it is longer than %d KB", LongestLine>>10)

// Quote returns a value as it is written in a file: bare if that is safe, and
// otherwise in double quotes with Go's escapes.
func Quote(value string) string {
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.:/+", r)
	}
	if value == "" || strings.ContainsFunc(value, needsQuotes) {
		return strconv.Quote(value)
	}
	return value
}

// CutQuoted takes a quoted value from the start of text. Besides what Quote
// writes, it takes curly quotes, and backslashes that escape nothing.
func CutQuoted(text string) (value, rest string, ok bool) {
	if inner, curly := strings.CutPrefix(text, "“"); curly {
		return strings.Cut(inner, "”")
	}
	if !strings.HasPrefix(text, `"`) {
		return "", text, false
	}

	// Unquote would turn each byte of another encoding into U+FFFD, and so make different names alike.
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil || !utf8.ValidString(quoted) {
		return strings.Cut(text[1:], `"`)
	}
	value, _ = strconv.Unquote(quoted)
	return value, text[len(quoted):], true
}

// CutCell takes a spreadsheet's quoted cell, in which a quote is doubled, from
// the start of text.
func CutCell(text string) (cell, rest string, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", text, false
	}
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
		}
		i++
	}
	return "", text, false
}

// IsBlank reports whether a line holds only a comment, or only what a
// spreadsheet writes for an empty row.
func IsBlank(line string) bool {
	line = strings.TrimLeftFunc(line, func(r rune) bool { return IsSeparator(r) || r == '"' })
	return line == "" || line[0] == '#'
}

// Words splits a line at separators and quotes, and leaves out any comment.
func Words(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return strings.FieldsFunc(line, func(r rune) bool { return IsSeparator(r) || r == '"' })
}

// IsSeparator reports what may stand between two values.
func IsSeparator(r rune) bool {
	return r == ',' || r == ';' || r == '|' || IsSpace(r)
}

// IsSpace reports white space, and the invisible marks that pasting and
// joining files leave behind.
func IsSpace(r rune) bool {
	const (
		byteOrderMark  = '\uFEFF'
		zeroWidthSpace = '\u200B'
		endOfFileMark  = '\x1A' // which Windows' copy command appends
	)
	return unicode.IsSpace(r) || r == byteOrderMark || r == zeroWidthSpace || r == endOfFileMark
}

// IsProse reports whether a line could have been typed, as control codes or an endless line could not.
func IsProse(line string) bool {
	isControlCode := func(r rune) bool { return unicode.IsControl(r) && r != '\t' }
	return len(line) <= LongestLine && !strings.ContainsFunc(line, isControlCode)
}
