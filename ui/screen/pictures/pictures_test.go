package pictures_test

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
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
)

func TestAWholePictureKeepsItsShapeAndSurvivesItsOriginal(t *testing.T) {
	p := screentest.New(t)
	original := screentest.WritePicture(t, filepath.Join(t.TempDir(), "我的 照片.PNG"), 273, 300)
	p.Drop(original)
	p.Frame()
	p.Click("turn")
	p.AwaitFraming()
	p.Press(input.Enter)
	p.AwaitArt()
	p.Slide("DURL") // two of these at least can be made
	screentest.Must(t, os.Remove(original))
	p = p.Reopen()
	p.Press(input.Enter)
	p.AwaitArt()
	if board := p.Rect(screen.BoardID); math.Abs(board.W/board.H-300.0/273) > 0.01 || p.PlayScreen().Art.Image == nil {
		t.Errorf("the board is %v", board)
	}

	p.Shut()
	screentest.Must(t, os.RemoveAll(filepath.Join(p.Dir, "pictures")))
	p = screentest.Open(t, p.Dir)
	p.Press(input.Enter)
	p.AwaitText("goes on with numbers")
}

func TestAnOrdinaryPhotoIsTwoClicksFromPlay(t *testing.T) {
	p, dir := screentest.New(t), t.TempDir()
	screentest.WritePicture(t, filepath.Join(dir, "a.png"), 300, 200)
	p.Profile.Set(settings.Folder.To(dir))
	p.Click("open")
	p.AwaitText("a.png")
	p.Click("file:a.png")
	p.AwaitPlay()
	if p.AwaitArt(); p.PlayScreen().Art.Frame.Rect != image.Rect(0, 0, 300, 200) {
		t.Errorf("playing %v", p.PlayScreen().Art.Frame)
	}
}

func TestTheFrameIsProposedMovedAndZoomed(t *testing.T) {
	p := screentest.New(t)
	p.Drop(screentest.WritePicture(t, filepath.Join(t.TempDir(), "tall.png"), 400, 1200))
	s := p.AwaitFraming()
	if f := s.Frame(); f.W != 400 || f.H != 600 || f.Y < 550 {
		t.Fatalf("the detail is in the lowest third, but the frame is %v", f)
	}
	middle := p.Rect("frame").Centre()
	p.Handle(input.Event{Kind: input.Wheel, At: middle, Scroll: 99})
	p.Pointer(input.PointerDown, middle)
	p.Pointer(input.PointerUp, layout.Point{X: -5000, Y: -5000})
	p.Press(input.Enter)
	p.AwaitArt()
	if fmt.Sprint(p.PlayScreen().Art.Frame.Rect) != "(0,0)-(100,150)" {
		t.Errorf("playing %v", p.PlayScreen().Art.Frame)
	}
}

func TestAFrameIsKeptWhenItsFileIsOpenedAgain(t *testing.T) {
	p, path := screentest.New(t), screentest.WritePicture(t, filepath.Join(t.TempDir(), "a.png"), 400, 300)
	p.Drop(path)
	p.Frame().ZoomTo(2)
	p.Press(input.Enter)
	p = p.Reopen()
	p.Drop(path)
	if p.AwaitArt(); p.PlayScreen().Art.Frame.Rect.Size() != image.Pt(150, 150) {
		t.Errorf("the frame is %v", p.PlayScreen().Art.Frame)
	}
}

func TestAPicturesBytesAreImportedAndAMissingEndIsTold(t *testing.T) {
	whole, err := os.ReadFile("../../../assets/pictures/koi.jpg")
	screentest.Must(t, err)
	p := screentest.New(t)
	p.Importer.OpenData("Pasted", whole[:len(whole)*19/20])
	p.AwaitText("The end of Pasted is missing")
	if p.Flush(); len(p.Disk.Store.Pictures()) != 1 || p.Disk.Store.Pictures()[0].Title != "Pasted" {
		t.Errorf("the gallery holds %v", p.Disk.Store.Pictures())
	}
}

func TestLookAlikeTilesCarryNumbers(t *testing.T) {
	p := screentest.New(t)
	p.Profile.Set(settings.Numbers.To(false))
	p.Launch(session.Request{}, screentest.WritePicture(t, filepath.Join(t.TempDir(), "wall.png"), 600, 600))
	p.AwaitText("look alike")
	numbers := p.NumbersOnBoard()
	for _, blank := range "123456" {
		if !strings.ContainsRune(numbers, blank) {
			t.Errorf("tile %c is blank, but the numbers shown are %s", blank, numbers)
		}
	}
	if p.Press("N"); strings.Contains(p.Text(), "look alike") {
		t.Error("look-alikes are explained though every tile has its number")
	}
}

func TestTheJourneysHiddenPicturesShareOneCard(t *testing.T) {
	p := screentest.New(t)
	p.Click("pictures")
	if p.Expect("8 to uncover"); strings.Count(p.Text(), "to uncover") != 1 {
		t.Errorf("the gallery says: %s", p.Text())
	}
	p.Click("hidden")
	p.Expect("First slides")
}

func TestADropDuringPlayLosesNoGame(t *testing.T) {
	p, dir := screentest.Playing(t, screentest.FullDeal), t.TempDir()
	p.Slide(screentest.RoundTrip)
	p.Drop(screentest.WriteFile(t, filepath.Join(dir, "letter.jpg"), "%PDF-1.7\n"))
	p.Expect("letter.jpg cannot be used. It is a PDF")
	p.ExpectBoard(screentest.FullDeal, 12)

	p.Drop(screentest.WritePicture(t, filepath.Join(dir, "good.png"), 50, 40))
	p.Expect("good")
	if p.PlayScreen().Game.Moves() != 0 {
		t.Fatal("the picture did not start a game")
	}
	p = p.Reopen()
	p.Click("continue")
	p.ExpectBoard(screentest.FullDeal, 12)
}

func TestAFolderFillsTheGalleryAndRemovingSparesTheOriginal(t *testing.T) {
	p, dir := screentest.New(t), t.TempDir()
	original := screentest.WritePicture(t, filepath.Join(dir, "a.png"), 60, 40)
	screentest.WritePicture(t, filepath.Join(dir, "more", "same as a.png"), 60, 40)
	screentest.WritePicture(t, filepath.Join(dir, "more", "b.png"), 40, 60)
	screentest.WriteFile(t, filepath.Join(dir, "empty.png"), "")
	p.Drop(dir)
	p.AwaitBatches()
	p.Expect("1 file could not be used", "The file is empty")
	if own := p.Gallery.Own(); len(own) != 2 {
		t.Fatalf("the gallery holds %v", own)
	}
	p.Wait(screen.NoticeTime)
	p.OpenAlbum()
	for range 2 {
		p.Click("remove:"+p.Gallery.Own()[0].ID, "yes")
	}
	p.Flush()
	if _, err := os.Stat(original); err != nil || len(p.Disk.Store.Pictures()) != 0 {
		t.Errorf("the original: %v; the gallery: %v", err, p.Disk.Store.Pictures())
	}
}

func TestAnImportCanBeCancelled(t *testing.T) {
	p := screentest.New(t)
	p.Importer.Open(screentest.WritePicture(t, filepath.Join(t.TempDir(), "a.png"), 60, 40))
	p.Describe()
	p.Expect("Opening a.png")
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Escape})
	p.Disk.Loop.Settle()
	if len(p.Screens) != 1 || len(p.Gallery.Own()) != 0 || p.Quit() {
		t.Errorf("the page says: %s", p.Text())
	}
}

func TestTheBrowserStandsInForADialogAndCopesWithManyFiles(t *testing.T) {
	p, dir := screentest.New(t), t.TempDir()
	for i := range 10_000 {
		screentest.Must(t, os.WriteFile(filepath.Join(dir, fmt.Sprintf("%05d.jpg", i)), nil, 0o644))
	}
	screentest.WritePicture(t, filepath.Join(dir, "last.PNG"), 60, 40)
	p.Profile.Set(settings.Folder.To(dir))
	p.Files.System = func(filedialog.Request) (string, error) { return "", errors.New("no GTK") }
	p.Click("open")
	p.AwaitText("00000.jpg")
	p.Press(input.End)
	p.Wait(screen.NoticeTime)
	if len(p.Page.Controls) > 60 {
		t.Errorf("%d controls are on the page", len(p.Page.Controls))
	}
	p.Click("file:last.PNG")
	p.AwaitPlay()
}
