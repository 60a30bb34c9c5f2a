package pictures_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/screentest"
)

func TestAFolderIsPlayedFromItsFirstPictureToItsLast(t *testing.T) {
	p := screentest.New(t)
	p.Drop(screentest.WriteAlbum(t))
	p.Expect("arch")
	p.AwaitBatches()
	p.Win()
	p.Expect("Next picture")
	p.Click("again")
	if p.Expect("bridge"); !p.PlayScreen().Art.Ready {
		t.Error("the next picture was not ready")
	}
	p = p.Reopen()
	p.Click("play")
	p.Win()
	p.Click("again")
	p.Expect("colosseum")
	p.Win()
	p.Expect("Play again")
	p.OpenAlbum()
	p.Expect("Rome", "3 of 3 solved")
}

func TestPicturesAndAlbumsAreRenamedAndRemoved(t *testing.T) {
	p, dir := screentest.New(t), screentest.WriteAlbum(t)
	p.Drop(dir)
	p.AwaitBatches()
	p.OpenAlbum()
	ids := p.Gallery.Albums()[0].Pictures
	p.Click("rename")
	p.Rename("罗马")
	p.Click("rename:" + ids[1])
	p.Rename("Tiber")
	p.Click("remove:"+ids[2], "yes")

	p = p.Reopen()
	p.OpenAlbum()
	p.Expect("罗马", "arch", "Tiber", "0 of 2 solved")
	p.Click("remove")
	p.Expect("2 pictures")
	p.Click("yes")
	originals, _ := os.ReadDir(dir)
	if albums, _ := p.Disk.Store.Albums(); !app.IsOpen[*pictures.Screen](p.App) || len(albums)+len(p.Disk.Store.Pictures()) != 0 || len(originals) != 3 {
		t.Errorf("%v is left, with %d originals, and the page says %s", albums, len(originals), p.Text())
	}
}

func TestASurpriseIsHiddenUntilItIsWholeEvenAfterARestart(t *testing.T) {
	p := screentest.New(t)
	p.Drop(screentest.WriteAlbum(t))
	p.AwaitBatches()
	p.Win()
	p.OpenAlbum()
	p.Click("surprise")
	expectHidden := func() {
		t.Helper()
		p.AwaitArt()
		p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
		whole := func(m paint.Mark) bool { return m.Kind == paint.Picture && m.Whole == m.Rect.Size() }
		title := screen.PictureTitle(p.Language, p.Gallery, p.PlayScreen().Art.ID)
		if p.Expect("A surprise"); slices.ContainsFunc(p.Page.Marks, whole) || title == "arch" || strings.Contains(p.Text(), title) {
			t.Fatalf("%s is shown, or was solved already: %s", title, p.Text())
		}
	}
	expectHidden()
	p.ByHand(strings.Repeat("DRULURDL", 4))
	p = p.Reopen()
	p.Click("continue")
	expectHidden()
	p.Win()
	p.Click("again")
	expectHidden()
}

func TestSeveralPicturesAreTickedInTheBrowser(t *testing.T) {
	p := screentest.New(t)
	p.Profile.Set(settings.Folder.To(screentest.WriteAlbum(t)))
	p.Click("open")
	p.AwaitText("arch.png")
	p.Click("tick:bridge.png", "file:colosseum.png")
	p.Expect("Add 2 pictures")
	p.Click("add")
	p.AwaitBatches()
	if p.Expect("bridge"); len(p.Gallery.Loose()) != 2 || len(p.Gallery.Albums()) != 0 {
		t.Errorf("the gallery holds %v", p.Gallery.Own())
	}
}

func TestAddAFolderAsksTheSystemForOne(t *testing.T) {
	p, dir := screentest.New(t), screentest.WriteAlbum(t)
	p.Files.System = func(r filedialog.Request) (string, error) {
		return map[filedialog.Pick]string{filedialog.WholeFolder: dir}[r.Pick], nil
	}
	p.Click("pictures", "add_folder")
	p.AwaitText("arch")
	p.AwaitBatches()
	if albums := p.Gallery.Albums(); len(albums) != 1 || len(albums[0].Pictures) != 3 {
		t.Errorf("the albums are %v", albums)
	}
}

func TestLookAlikeNumbersThatAreOffComeBackWhenTheBoardOnlyLooksFinished(t *testing.T) {
	p := screentest.New(t)
	p.Profile.Set(settings.Numbers.To(false))
	p.Profile.Set(settings.LookAlikes.To(false))
	p.Drop(screentest.WritePicture(t, filepath.Join(t.TempDir(), "wall.png"), 600, 600))
	p.Profile.Set(settings.Size.To(game.Square(3)))
	p.StartBoard("2 3 1/4 5 6/7 0 8")
	if got := p.NumbersOnBoard(); got != "" {
		t.Fatalf("the numbers %s are shown", got)
	}
	p.Slide("LD") // it looks finished, and then the player starts to mend it
	p.Wait(time.Second)
	if got := p.NumbersOnBoard(); got != "231456" {
		t.Errorf("the numbers shown are %q", got)
	}
}
