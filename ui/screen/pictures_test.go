package screen

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
)

func (p *driver) drop(paths ...string) {
	p.Handle(input.Event{Kind: input.Drop, Paths: paths})
	p.await("the import", func() bool { return p.importer.running == nil })
}

func (p *driver) awaitFraming() *framing {
	p.t.Helper()
	p.await("the frame", func() bool {
		s, ok := p.top().(*framing)
		return ok && s.turned != nil && !s.busy
	})
	return p.top().(*framing)
}

func (p *driver) awaitPlay() {
	p.t.Helper()
	p.await("the game", func() bool { return isOpen[*play](&p.stack) })
}

// frame goes from a game to the framing of its picture, by way of the gallery.
func (p *driver) frame() *framing {
	p.t.Helper()
	p.awaitArt()
	id := p.play().picture()
	p.home()
	p.NextPage()
	p.click("pictures", "picture:"+id)
	return p.awaitFraming()
}

func (p *driver) awaitArt() {
	p.t.Helper()
	p.await("the picture", func() bool { return p.play().art.Ready })
}

func TestAWholePictureKeepsItsShapeAndSurvivesItsOriginal(t *testing.T) {
	p := newPlayer(t)
	original := writePicture(t, filepath.Join(t.TempDir(), "我的 照片.PNG"), 273, 300)
	p.drop(original)
	p.frame()
	p.click("turn")
	p.awaitFraming()
	p.keys(input.Enter)
	p.awaitArt()
	p.slide("DURL") // two of these at least can be made
	must(t, os.Remove(original))
	p = p.reopen()
	p.keys(input.Enter)
	p.awaitArt()
	if board := p.rect(boardID); math.Abs(board.W/board.H-300.0/273) > 0.01 || p.play().art.Image == nil {
		t.Errorf("the board is %v", board)
	}

	p.close()
	must(t, os.RemoveAll(filepath.Join(p.dir, "pictures")))
	p = playerIn(t, p.dir)
	p.keys(input.Enter)
	p.awaitText("goes on with numbers")
}

func TestAnOrdinaryPhotoIsTwoClicksFromPlay(t *testing.T) {
	p, dir := newPlayer(t), t.TempDir()
	writePicture(t, filepath.Join(dir, "a.png"), 300, 200)
	p.profile.Set(settings.Folder.To(dir))
	p.click("open")
	p.awaitText("a.png")
	p.click("file:a.png")
	p.awaitPlay()
	if p.awaitArt(); p.play().art.Frame.Rect != image.Rect(0, 0, 300, 200) {
		t.Errorf("playing %v", p.play().art.Frame)
	}
}

func TestTheFrameIsProposedMovedAndZoomed(t *testing.T) {
	p := newPlayer(t)
	p.drop(writePicture(t, filepath.Join(t.TempDir(), "tall.png"), 400, 1200))
	s := p.awaitFraming()
	if f := s.frame(); f.W != 400 || f.H != 600 || f.Y < 550 {
		t.Fatalf("the detail is in the lowest third, but the frame is %v", f)
	}
	middle := p.rect("frame").Centre()
	p.Handle(input.Event{Kind: input.Wheel, At: middle, Scroll: 99})
	p.pointer(input.PointerDown, middle)
	p.pointer(input.PointerUp, layout.Point{X: -5000, Y: -5000})
	p.keys(input.Enter)
	p.awaitArt()
	if fmt.Sprint(p.play().art.Frame.Rect) != "(0,0)-(100,150)" {
		t.Errorf("playing %v", p.play().art.Frame)
	}
}

func (p *driver) numbersOnBoard() (numbers string) {
	for _, m := range p.page.Marks {
		if m.Kind == paint.Text && p.rect(boardID).Contains(m.Rect.Centre()) {
			numbers += m.Text
		}
	}
	return numbers
}

func TestAFrameIsKeptWhenItsFileIsOpenedAgain(t *testing.T) {
	p, path := newPlayer(t), writePicture(t, filepath.Join(t.TempDir(), "a.png"), 400, 300)
	p.drop(path)
	p.frame().zoomTo(2)
	p.keys(input.Enter)
	p = p.reopen()
	p.drop(path)
	if p.awaitArt(); p.play().art.Frame.Rect.Size() != image.Pt(150, 150) {
		t.Errorf("the frame is %v", p.play().art.Frame)
	}
}

func TestAPicturesBytesAreImportedAndAMissingEndIsTold(t *testing.T) {
	whole, err := os.ReadFile("../../assets/pictures/koi.jpg")
	must(t, err)
	p := newPlayer(t)
	p.importer.openData("Pasted", whole[:len(whole)*19/20])
	p.awaitText("The end of Pasted is missing")
	if p.flush(); len(p.disk.Store.Pictures()) != 1 || p.disk.Store.Pictures()[0].Title != "Pasted" {
		t.Errorf("the gallery holds %v", p.disk.Store.Pictures())
	}
}

func TestLookAlikeTilesCarryNumbers(t *testing.T) {
	p := newPlayer(t)
	p.profile.Set(settings.Numbers.To(false))
	p.Launch(session.Request{}, writePicture(t, filepath.Join(t.TempDir(), "wall.png"), 600, 600))
	p.awaitText("look alike")
	numbers := p.numbersOnBoard()
	for _, blank := range "123456" {
		if !strings.ContainsRune(numbers, blank) {
			t.Errorf("tile %c is blank, but the numbers shown are %s", blank, numbers)
		}
	}
	if p.keys("N"); strings.Contains(p.text(), "look alike") {
		t.Error("look-alikes are explained though every tile has its number")
	}
}

func TestTheJourneysHiddenPicturesShareOneCard(t *testing.T) {
	p := newPlayer(t)
	p.click("pictures")
	if p.expect("8 to uncover"); strings.Count(p.text(), "to uncover") != 1 {
		t.Errorf("the gallery says: %s", p.text())
	}
	p.click("hidden")
	p.expect("First slides")
}

func TestADropDuringPlayLosesNoGame(t *testing.T) {
	p, dir := playing(t, fullDeal), t.TempDir()
	p.slide(roundTrip)
	p.drop(writeFile(t, filepath.Join(dir, "letter.jpg"), "%PDF-1.7\n"))
	p.expect("letter.jpg cannot be used. It is a PDF")
	p.expectBoard(fullDeal, 12)

	p.drop(writePicture(t, filepath.Join(dir, "good.png"), 50, 40))
	p.expect("good")
	if p.play().game.Moves() != 0 {
		t.Fatal("the picture did not start a game")
	}
	p = p.reopen()
	p.click("continue")
	p.expectBoard(fullDeal, 12)
}

func TestAFolderFillsTheGalleryAndRemovingSparesTheOriginal(t *testing.T) {
	p, dir := newPlayer(t), t.TempDir()
	original := writePicture(t, filepath.Join(dir, "a.png"), 60, 40)
	writePicture(t, filepath.Join(dir, "more", "same as a.png"), 60, 40)
	writePicture(t, filepath.Join(dir, "more", "b.png"), 40, 60)
	writeFile(t, filepath.Join(dir, "empty.png"), "")
	p.drop(dir)
	p.awaitBatches()
	p.expect("1 file could not be used", "The file is empty")
	if own := p.gallery.Own(); len(own) != 2 {
		t.Fatalf("the gallery holds %v", own)
	}
	p.wait(noticeTime)
	p.openAlbum()
	for range 2 {
		p.click("remove:"+p.gallery.Own()[0].ID, "yes")
	}
	p.flush()
	if _, err := os.Stat(original); err != nil || len(p.disk.Store.Pictures()) != 0 {
		t.Errorf("the original: %v; the gallery: %v", err, p.disk.Store.Pictures())
	}
}

func TestAnImportCanBeCancelled(t *testing.T) {
	p := newPlayer(t)
	p.importer.open(writePicture(t, filepath.Join(t.TempDir(), "a.png"), 60, 40))
	p.describe()
	p.expect("Opening a.png")
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Escape})
	p.disk.Loop.Settle()
	if len(p.screens) != 1 || len(p.gallery.Own()) != 0 || p.Quit() {
		t.Errorf("the page says: %s", p.text())
	}
}

func TestTheBrowserStandsInForADialogAndCopesWithManyFiles(t *testing.T) {
	p, dir := newPlayer(t), t.TempDir()
	for i := range 10_000 {
		must(t, os.WriteFile(filepath.Join(dir, fmt.Sprintf("%05d.jpg", i)), nil, 0o644))
	}
	writePicture(t, filepath.Join(dir, "last.PNG"), 60, 40)
	p.profile.Set(settings.Folder.To(dir))
	p.files.system = func(filedialog.Request) (string, error) { return "", errors.New("no GTK") }
	p.click("open")
	p.awaitText("00000.jpg")
	p.keys(input.End)
	p.wait(noticeTime)
	if len(p.page.Controls) > 60 {
		t.Errorf("%d controls are on the page", len(p.page.Controls))
	}
	p.click("file:last.PNG")
	p.awaitPlay()
}
