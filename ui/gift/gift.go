// Package gift writes a puzzle as one web page, to send to someone who does not
// have the game. The page fetches nothing and plays with scripts off: see
// page/rules.css for how.
package gift

import (
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
)

// The limits of a gift. A page grows with the square of its cells, and on a
// phone the tiles of a larger board are too small to tap.
const (
	MaxSide        = 6
	LongestMessage = 500 // characters
	LongestName    = 40
)

// Gift is all that goes into a page.
type Gift struct {
	Board game.Board
	// Picture is only the framed part. It is nil for plain numbers.
	Picture *image.RGBA
	// PictureID names the picture in the reply, so that the sender's game can replay the moves on it.
	PictureID string
	// Message and From may each be empty.
	Message  string
	From     string
	Language words.Language
}

func fits(size game.Size) bool { return max(size.Cols, size.Rows) <= MaxSide }

// SizeFor returns a size if it fits, and otherwise one that suits a beginner.
func SizeFor(wanted game.Size) game.Size {
	if !fits(wanted) {
		return game.Square(3)
	}
	return wanted
}

// Check says what is wrong with the board or the words, if anything is.
func (g Gift) Check() error {
	size := g.Board.Size()
	if !fits(size) {
		const tooLarge = "a %v board is too large for a gift: each side must be %d to %d"
		return fmt.Errorf(tooLarge, size, game.MinSide, MaxSide)
	}
	if err := checkText("message", g.Message, LongestMessage); err != nil {
		return err
	}
	return checkText("name", g.From, LongestName)
}

func checkText(what, text string, longest int) error {
	unprintable := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	length := utf8.RuneCountInString(text)

	switch {
	case !utf8.ValidString(text):
		return fmt.Errorf("the %s is not UTF-8 text", what)
	case strings.ContainsFunc(text, unprintable):
		return fmt.Errorf("the %s holds a control character, which a page cannot show", what)
	case length > longest:
		return fmt.Errorf("the %s has %d characters, and the limit is %d", what, length, longest)
	}
	return nil
}

// Sender is the name that the page is signed with, or "".
func (g Gift) Sender() string { return strings.TrimSpace(g.From) }

// Title is the page's heading.
func (g Gift) Title() string {
	if g.Sender() != "" {
		return g.Language.Say("gift.title_from", g.Sender())
	}
	return g.Language.Say("gift.title")
}

// HasMessage reports whether the sender has written anything.
func (g Gift) HasMessage() bool { return strings.TrimSpace(g.Message) != "" }

// Reward is what the page says once it is solved: the message, if there is one.
func (g Gift) Reward() string {
	if !g.HasMessage() {
		return g.Language.Say("gift.no_message")
	}
	return g.Message
}
