package player

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"slidepuzzle/scores"
)

// Reasons that a name is refused.
var (
	ErrNoName    = errors.New("a player needs a name")
	ErrNameTaken = errors.New("another player has that name")
)

// CheckSpelling says why no player can have a name.
func CheckSpelling(name string) error {
	if fold(name) == "" {
		return ErrNoName
	}
	return scores.CheckName(name)
}

// fold is what names have in common that differ only in case, in spacing, or in marks that cannot be seen.
func fold(name string) string {
	visible := strings.Builder{}
	// Copying rune by rune would turn every byte of another encoding into U+FFFD, and make such names alike.
	for _, part := range strings.FieldsFunc(name, isInvisible) {
		visible.WriteString(part)
	}
	return cases.Fold().String(norm.NFKC.String(visible.String()))
}

func isInvisible(r rune) bool {
	const blankBraillePattern = '\u2800'
	return r == blankBraillePattern || unicode.In(r,
		unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// tidy is a name as it is kept.
func tidy(name string) string {
	const zeroWidthSpace = "\u200B"
	return strings.Join(strings.Fields(strings.ReplaceAll(name, zeroWidthSpace, "")), " ")
}

// readable puts U+FFFD in place of the bytes of a name that are not UTF-8.
func readable(name string) string {
	return strings.ToValidUTF8(name, string(unicode.ReplacementChar))
}

// idOf makes an ID from a name, so that two copies of the program which add one player agree on it.
func idOf(name string) string {
	const (
		mostLetters = 12
		digestBytes = 3
	)
	folded := fold(name)
	digest := sha256.Sum256([]byte(folded))
	suffix := hex.EncodeToString(digest[:digestBytes])

	var letters []rune
	for _, r := range folded {
		if 'a' <= r && r <= 'z' && len(letters) < mostLetters {
			letters = append(letters, r)
		}
	}
	if len(letters) == 0 {
		return suffix
	}
	return string(letters) + "-" + suffix
}

// nameIn returns the name that an ID was made from, if the ID holds all of it, and otherwise "".
func nameIn(id string) string {
	letters, _, found := strings.Cut(id, "-")
	if !found || idOf(letters) != id {
		return ""
	}
	return strings.ToUpper(letters[:1]) + letters[1:]
}
