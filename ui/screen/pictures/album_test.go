package pictures_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/screentest"
)

func TestAnAlbumIsPlayedInOrderAndItsSolvedPhotosBecomePrints(t *testing.T) {
	const jumbled, whole = 8, 1
	p, dir := withAlbum(t)
	p.Expect("Rome", "0 of 3 solved · follows its folder")
	p.CheckLayout("a new album")
	p.Click("play")
	p.AwaitArt()
	p.Expect("arch")
	p.Win()

	screentest.Must(t, os.Remove(filepath.Join(dir, "arch.png")))
	p = p.Reopen()
	openAlbum(p)
	p.Expect("1 of 3 solved")
	if piecesOn(p, cardOf(p, 0)) != whole || piecesOn(p, cardOf(p, 1)) != jumbled {
		t.Error("the solved photo is not whole, or the next is not jumbled")
	}
	pointAt(p, cardOf(p, 1))
	if piecesOn(p, cardOf(p, 1)) != whole {
		t.Error("the photo under the pointer is not whole")
	}
	p.CheckLayout("an album with a print")
	p.Click("play")
	p.AwaitArt()
	p.Expect("bridge")
}

func TestPicturesAndAlbumsAreRenamed(t *testing.T) {
	p, _ := withAlbum(t)
	p.Click("menu")
	p.CheckLayout("an album's menu")
	p.Click("rename")
	p.Rename("罗马")
	settle(p)
	fromMenu(p, cardOf(p, 1), "rename")
	p.Rename("Tiber")

	p = p.Reopen()
	openAlbum(p)
	p.Expect("罗马", "arch", "Tiber")
}

func TestARemovalAsksNothingAndIsUndone(t *testing.T) {
	p, dir := withAlbum(t)
	fromMenu(p, cardOf(p, 2), "remove")
	p.Expect("The picture is in the bin.", "0 of 2 solved")
	p.Click("notice:undo")
	p.AwaitText("0 of 3 solved")

	p.Click("menu", "remove")
	settle(p)
	p.Expect("The album is in the bin.")
	originals, _ := os.ReadDir(dir)
	if app.IsOpen[*pictures.Album](p.App) || len(p.Gallery.Albums()) != 0 || len(originals) != 3 {
		t.Fatalf("%d originals are left, and the page says %s", len(originals), p.Text())
	}
	p.Ctrl("Z")
	openAlbum(p)
	p.Expect("arch", "bridge", "colosseum")
}

func TestTheKeyboardAloneRemovesAPictureAndGoesOnToTheNext(t *testing.T) {
	p, _ := withAlbum(t)
	for range len(p.Page.Controls) {
		if !strings.HasPrefix(p.Router.Focused(), "picture:") {
			p.Press(input.Tab)
		}
	}
	p.Press(input.Delete)
	p.NextPage()
	p.Expect("0 of 2 solved")
	if p.Router.Focused() != cardOf(p, 0) {
		t.Errorf("the focus is on %q", p.Router.Focused())
	}
}

func TestDeletingForGoodAsksFirstAndUsesNoBin(t *testing.T) {
	p, _ := withAlbum(t)
	fromMenu(p, cardOf(p, 0), "delete")
	p.CheckLayout("the question before deleting")
	p.Click("yes")
	settle(p)
	p.Expect("0 of 2 solved")
	if len(p.Disk.Store.BinIDs()) != 0 {
		t.Error("the picture is in the bin")
	}
}

func TestAGrownUpSharesAnAlbumWithOneYoungPlayer(t *testing.T) {
	p, _ := withAlbum(t)
	grownUp := p.Profile.Player()
	mia := p.Profile.Enrol("Mia")
	p.Profile.Describe(mia, p.Profile.FreeColour(), true)
	p.Profile.Switch(mia)
	if len(p.Gallery.Albums()) != 0 {
		t.Fatal("the album is shared from the start")
	}

	p.Profile.Switch(grownUp)
	openAlbum(p)
	p.Click("menu", "share:"+mia.ID)
	p.Expect("Mia can now see this.")
	p.Profile.Switch(mia)
	if len(p.Reopen().Gallery.Albums()) != 1 {
		t.Error("the album is not shared")
	}
}

func TestAnAlbumSaysWhatItLeftOutAndThatItsFolderIsUnplugged(t *testing.T) {
	p, dir := withAlbum(t)
	screentest.WriteFile(t, filepath.Join(dir, "empty.png"), "")
	screentest.WriteFile(t, filepath.Join(dir, "film.mp4"), "")
	screentest.WritePicture(t, filepath.Join(dir, "dome.png"), 70, 50)
	openAlbum(p)
	p.Expect("dome", "2 items of the folder are not in this album")
	p.Click("left_out")
	p.Expect("1 picture cannot be opened: empty.png", "1 video was passed over: film.mp4")
	p.CheckLayout("what was left out")

	screentest.Must(t, os.Rename(dir, dir+" away"))
	openAlbum(p)
	p.Expect("unplugged", "0 of 4 solved")
	p.CheckLayout("an unplugged album")
	screentest.Must(t, os.Rename(dir+" away", dir))
	p.Click("look_again")
	p.Await("the folder", func() bool { return !strings.Contains(p.Text(), "unplugged") })
}

func TestASurpriseIsHiddenUntilItIsWholeEvenAfterARestart(t *testing.T) {
	p, _ := withAlbum(t)
	p.Click("menu", "surprise")
	expectHidden := func() {
		t.Helper()
		p.AwaitArt()
		p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
		p.Expect("A surprise")
		isWhole := func(m paint.Mark) bool { return m.Kind == paint.Picture && m.Whole == m.Rect.Size() }
		title := p.Gallery.Title(p.Language, p.PlayScreen().Art.ID)
		if slices.ContainsFunc(p.Page.Marks, isWhole) || strings.Contains(p.Text(), title) {
			t.Fatalf("%s is shown: %s", title, p.Text())
		}
	}
	expectHidden()
	p.ByHand(strings.Repeat("DRULURDL", 4))
	p = p.Reopen()
	p.Click("continue")
	expectHidden()
}

func TestAnAlbumOpensAtTheChosenPictureAndDescribesOnlyWhatIsInView(t *testing.T) {
	const count, mostControls = 300, 40
	p := screentest.New(t)
	first := writePicture(t, "0.png", 60, 40)
	dir := filepath.Dir(first)
	for i := 1; i < count; i++ {
		screentest.Must(t, os.Link(first, filepath.Join(dir, p.Language.Number(i)+".png")))
	}
	p.Drop(dir)
	settle(p)
	last := p.Gallery.Albums()[0].Pictures[count-1]
	p.Profile.Set(settings.Picture.To(last))
	openAlbum(p)
	if !p.Bounds.Contains(p.Rect("picture:"+last).Centre()) || len(p.Page.Controls) > mostControls {
		t.Errorf("%d controls are on the page, and the last is at %v", len(p.Page.Controls), p.Rect("picture:"+last))
	}
}
