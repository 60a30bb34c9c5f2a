package scores

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// LongestName is the most letters that a player's or a picture's name may have.
const LongestName = 256

var errLongName = fmt.Errorf("a name may have at most %d letters", LongestName)

// CheckName refuses a name that is too long to be read back from a score's line.
func CheckName(name string) error {
	if len(name) > LongestName && utf8.RuneCountInString(name) > LongestName {
		return errLongName
	}
	return nil
}

// nameField is the place, after size, moves and seconds, where a name needs no key.
const nameField = 3

// units may follow the seconds, and are nobody's name.
var units = []string{"s", "sec", "secs", "seconds", "秒"}

// isKeylessName reports whether the field at an index is a name such as that of "4x4 112 95 Ada".
func isKeylessName(index int, f field) bool {
	return index == nameField && f.key == "" && !startsWithDigit(f.value) && !slices.Contains(units, strings.ToLower(f.value))
}
