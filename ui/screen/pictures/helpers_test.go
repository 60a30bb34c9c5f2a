package pictures_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/screentest"
)

// withAlbum drops a folder of three photos on a new game, which opens their album.
func withAlbum(t *testing.T) (p *screentest.Driver, dir string) {
	t.Helper()
	p = screentest.New(t)
	dir = screentest.WriteAlbum(t)
	p.Drop(dir)
	settle(p)
	if !app.IsOpen[*pictures.Album](p.App) {
		t.Fatalf("the album is not open: %s", p.Text())
	}
	return p, dir
}

// settle waits for all that goes on in the background, and for the screen to come to rest.
func settle(p *screentest.Driver) {
	p.Disk.Loop.Settle()
	p.Wait(time.Second)
	p.Disk.Loop.Settle()
	p.NextPage()
}

func openAlbum(p *screentest.Driver) {
	p.T.Helper()
	p.GoHome()
	settle(p)
	p.Click("pictures")
	settle(p)
	p.Click("album:" + p.Gallery.Albums()[0].ID)
	settle(p)
}

// cardOf names the control of the first album's picture with an index.
func cardOf(p *screentest.Driver, index int) string {
	return "picture:" + p.Gallery.Albums()[0].Pictures[index]
}

func pointAt(p *screentest.Driver, id string) {
	p.T.Helper()
	p.Pointer(input.PointerMove, p.Rect(id).Centre())
	p.NextPage()
}

// fromMenu presses an item of a card's menu.
func fromMenu(p *screentest.Driver, card, item string) {
	p.T.Helper()
	pointAt(p, card)
	p.Click("menu:"+card, item)
	settle(p)
}

// piecesOn counts the pieces of picture on a card: one if it is whole.
func piecesOn(p *screentest.Driver, card string) int {
	p.T.Helper()
	p.Await("the thumbnail", func() bool { return p.Gallery.Thumbnail(card[len("picture:"):]) != nil })
	p.NextPage()
	marks := slices.DeleteFunc(slices.Clone(p.Page.Marks), func(m paint.Mark) bool {
		return m.Kind != paint.Picture || !p.Rect(card).Contains(m.Rect.Centre())
	})
	return len(marks)
}

func awaitFraming(p *screentest.Driver) {
	p.T.Helper()
	p.Await("the frame", func() bool { return p.Page.Find("frame") != nil })
	settle(p)
}

// reframe goes from a game to the framing of its picture, by way of the gallery.
func reframe(p *screentest.Driver) {
	p.T.Helper()
	p.AwaitArt()
	id := p.PlayScreen().Picture()
	p.GoHome()
	settle(p)
	p.Click("pictures")
	settle(p)
	p.Click("picture:" + id)
	awaitFraming(p)
}

func writePicture(t *testing.T, name string, width, height int) string {
	return screentest.WritePicture(t, filepath.Join(t.TempDir(), name), width, height)
}
