package play_test

import (
	"path/filepath"
	"testing"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen/screentest"
)

// onAnyPicture starts the program for a test that does not look at the picture. Only the
// full test has the usual one, since decoding it takes longer than most tests do.
func onAnyPicture(t *testing.T) *screentest.Driver {
	t.Helper()
	if testenv.Full() {
		return screentest.New(t)
	}
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), "picture = "+gallery.Numbers+"\n")
	return screentest.Open(t, dir)
}

// playing is onAnyPicture, with a game started on a board.
func playing(t *testing.T, deal string) *screentest.Driver {
	t.Helper()
	p := onAnyPicture(t)
	p.StartBoard(deal)
	return p
}

// tileAt is the middle of a tile's control.
func tileAt(p *screentest.Driver, number int) layout.Point {
	p.T.Helper()
	return p.Rect(board.TileID(number)).Centre()
}

func clickTile(p *screentest.Driver, number int) {
	p.T.Helper()
	p.ClickAt(tileAt(p, number))
}
