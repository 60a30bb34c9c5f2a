package scores

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestName is the most letters that a player's or a picture's name may have.
const LongestName = 256

// ErrLongName refuses a name that is too long to be read back from a score's line.
var ErrLongName = fmt.Errorf("a name may have at most %d letters", LongestName)

// CheckName returns [ErrLongName] for a name that is too long.
func CheckName(name string) error {
	if len(name) > LongestName && utf8.RuneCountInString(name) > LongestName {
		return ErrLongName
	}
	return nil
}

// Printable spells out the characters that would steer a terminal or reorder a
// line, so that a player's text can be shown anywhere.
func Printable(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			shown.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}
