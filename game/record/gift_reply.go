package record

import (
	"fmt"
	"regexp"

	"slidepuzzle/game"
)

// ReplyForm is the part of a gift's reply that [Parse] reads, with any text in place of the moves
// and the seconds: "[slidepuzzle 1 2 3/4 5 6/0 7 8 L2 4.2s] [picture dog]". The picture may be
// empty. It has brackets of its own, so that version 1.1 can still read the rest.
func ReplyForm(board game.Board, moves, seconds, picture string) string {
	form := fmt.Sprintf("%s %v %s %ss]", Marker, board, moves, seconds)
	if picture == "" {
		return form
	}
	return form + " [picture " + picture + "]"
}

// pictureTag allows for the line breaks and the ">" that mail adds to a long line that it quotes.
var pictureTag = regexp.MustCompile(`\][\s>]*\[picture[\s>]+([a-z0-9_-]{1,64})\]`)

// pictureOf returns the ID of the picture that a gift's reply names, or "".
func pictureOf(text string) string {
	match := pictureTag.FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	return match[1]
}
