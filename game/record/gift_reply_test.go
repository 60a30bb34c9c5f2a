package record

import (
	"strings"
	"testing"

	"slidepuzzle/game"
)

func TestAGiftsReplyNamesItsPicture(t *testing.T) {
	board := game.Solved(game.Square(3), 8).After(game.Right, game.Right)
	reply := "I did it! " + ReplyForm(board, "L2", "4.2", "dog")

	pictureOfText := map[string]string{
		reply:                                  "dog",
		strings.ReplaceAll(reply, " ", "\n> "): "dog",
		ReplyForm(board, "L2", "4.2", ""):      "",
		ReplyForm(board, "L2", "4.2", "../x"):  "",
	}
	for text, want := range pictureOfText {
		got, err := Parse(text)
		if err != nil || got.Picture != want || got.String() != "1 2 3/4 5 6/0 7 8 LL" {
			t.Errorf("%q is read as %v on %q, %v", text, got, got.Picture, err)
		}
	}
}
