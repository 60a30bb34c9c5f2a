package screen

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
)

// writeAlbum makes a folder named Rome, of three pictures.
func writeAlbum(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "Rome")
	for i, name := range []string{"arch", "bridge", "colosseum"} {
		writePicture(t, filepath.Join(dir, name+".png"), 60+i, 50)
	}
	return dir
}

func (p *driver) awaitBatches() {
	p.t.Helper()
	p.await("the imports", func() bool { return len(p.gallery.Batches()) == 0 })
	p.flush()
}

// openAlbum goes from anywhere to the first album's screen.
func (p *driver) openAlbum() {
	p.t.Helper()
	p.home()
	p.wait(time.Second)
	p.click("pictures")
	p.click("album:" + p.gallery.Albums()[0].ID)
	p.wait(time.Second)
}

func (p *driver) win() {
	p.t.Helper()
	p.awaitArt()
	p.solve()
	p.wait(time.Minute)
	p.disk.Loop.Settle()
	p.NextPage()
}

func (p *driver) rename(name string) {
	p.Handle(input.Event{Kind: input.KeyDown, Key: "A", Ctrl: true})
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	p.keys(input.Enter)
}

func TestAFolderIsPlayedFromItsFirstPictureToItsLast(t *testing.T) {
	p := newPlayer(t)
	p.drop(writeAlbum(t))
	p.expect("arch")
	p.awaitBatches()
	p.win()
	p.expect("Next picture")
	p.click("again")
	if p.expect("bridge"); !p.play().art.Ready {
		t.Error("the next picture was not ready")
	}
	p = p.reopen()
	p.click("play")
	p.win()
	p.click("again")
	p.expect("colosseum")
	p.win()
	p.expect("Play again")
	p.openAlbum()
	p.expect("Rome", "3 of 3 solved")
}

func TestPicturesAndAlbumsAreRenamedAndRemoved(t *testing.T) {
	p, dir := newPlayer(t), writeAlbum(t)
	p.drop(dir)
	p.awaitBatches()
	p.openAlbum()
	ids := p.gallery.Albums()[0].Pictures
	p.click("rename")
	p.rename("罗马")
	p.click("rename:" + ids[1])
	p.rename("Tiber")
	p.click("remove:"+ids[2], "yes")

	p = p.reopen()
	p.openAlbum()
	p.expect("罗马", "arch", "Tiber", "0 of 2 solved")
	p.click("remove")
	p.expect("2 pictures")
	p.click("yes")
	originals, _ := os.ReadDir(dir)
	if albums, _ := p.disk.Store.Albums(); !isOpen[*pictures](&p.stack) || len(albums)+len(p.disk.Store.Pictures()) != 0 || len(originals) != 3 {
		t.Errorf("%v is left, with %d originals, and the page says %s", albums, len(originals), p.text())
	}
}

func TestASurpriseIsHiddenUntilItIsWholeEvenAfterARestart(t *testing.T) {
	p := newPlayer(t)
	p.drop(writeAlbum(t))
	p.awaitBatches()
	p.win()
	p.openAlbum()
	p.click("surprise")
	expectHidden := func() {
		t.Helper()
		p.awaitArt()
		p.Handle(input.Event{Kind: input.KeyDown, Key: input.Space})
		whole := func(m paint.Mark) bool { return m.Kind == paint.Picture && m.Whole == m.Rect.Size() }
		title := pictureTitle(p.language, p.gallery, p.play().art.ID)
		if p.expect("A surprise"); slices.ContainsFunc(p.page.Marks, whole) || title == "arch" || strings.Contains(p.text(), title) {
			t.Fatalf("%s is shown, or was solved already: %s", title, p.text())
		}
	}
	expectHidden()
	p.byHand(strings.Repeat("DRULURDL", 4))
	p = p.reopen()
	p.click("continue")
	expectHidden()
	p.win()
	p.click("again")
	expectHidden()
}

func TestSeveralPicturesAreTickedInTheBrowser(t *testing.T) {
	p := newPlayer(t)
	p.profile.Set(settings.Folder.To(writeAlbum(t)))
	p.click("open")
	p.awaitText("arch.png")
	p.click("tick:bridge.png", "file:colosseum.png")
	p.expect("Add 2 pictures")
	p.click("add")
	p.awaitBatches()
	if p.expect("bridge"); len(p.gallery.Loose()) != 2 || len(p.gallery.Albums()) != 0 {
		t.Errorf("the gallery holds %v", p.gallery.Own())
	}
}

func TestAddAFolderAsksTheSystemForOne(t *testing.T) {
	p, dir := newPlayer(t), writeAlbum(t)
	p.files.system = func(r filedialog.Request) (string, error) {
		return map[filedialog.Pick]string{filedialog.WholeFolder: dir}[r.Pick], nil
	}
	p.click("pictures", "add_folder")
	p.awaitText("arch")
	p.awaitBatches()
	if albums := p.gallery.Albums(); len(albums) != 1 || len(albums[0].Pictures) != 3 {
		t.Errorf("the albums are %v", albums)
	}
}

func TestLookAlikeNumbersThatAreOffComeBackWhenTheBoardOnlyLooksFinished(t *testing.T) {
	p := newPlayer(t)
	p.profile.Set(settings.Numbers.To(false))
	p.profile.Set(settings.LookAlikes.To(false))
	p.drop(writePicture(t, filepath.Join(t.TempDir(), "wall.png"), 600, 600))
	p.profile.Set(settings.Size.To(game.Square(3)))
	p.launch("2 3 1/4 5 6/7 0 8")
	if got := p.numbersOnBoard(); got != "" {
		t.Fatalf("the numbers %s are shown", got)
	}
	p.slide("LD") // it looks finished, and then the player starts to mend it
	p.wait(time.Second)
	if got := p.numbersOnBoard(); got != "231456" {
		t.Errorf("the numbers shown are %q", got)
	}
}
