package pictures_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func TestThePicturesFolderIsOnePressAwayAndIsNotLookedIntoBefore(t *testing.T) {
	usual := xdg.UserDirs.Pictures
	xdg.UserDirs.Pictures = screentest.WriteAlbum(t)
	t.Cleanup(func() { xdg.UserDirs.Pictures = usual })

	p := screentest.New(t)
	p.Click("pictures")
	settle(p)
	p.CheckLayout("the gallery of a new household")
	if len(p.Gallery.Albums()) != 0 {
		t.Fatal("the folder was taken unasked")
	}
	p.Click("system_folder")
	p.AwaitText("0 of 3 solved · follows its folder")
	p.Press(input.Escape)
	settle(p)
	p.Expect("Albums", "Rome")
	p.CheckLayout("the gallery with an album")
	if p.Page.Find("system_folder") != nil {
		t.Error("the folder is still offered")
	}
}

func TestAddAFolderAsksTheSystemForOne(t *testing.T) {
	p := screentest.New(t)
	dir := screentest.WriteAlbum(t)
	p.Files.System = func(r filedialog.Request) (string, error) {
		if r.Pick != filedialog.WholeFolder {
			return "", nil
		}
		return dir, nil
	}
	p.Click("pictures", "add_folder")
	p.AwaitText("colosseum")
}

func TestAPastedFolderIsCountedAndAskedAbout(t *testing.T) {
	p := screentest.New(t)
	dir := screentest.WriteAlbum(t)
	p.PasteText(dir)
	p.AwaitText("Add 3 pictures?")
	p.CheckLayout("the question about a pasted folder")
	p.Press(input.Enter)
	settle(p)
	if len(p.Gallery.Albums()) != 0 {
		t.Fatal("the answer that has the focus adds the folder")
	}
	p.PasteText(dir)
	p.AwaitText("Add 3 pictures?")
	p.Click("yes")
	p.AwaitText("colosseum")
}

func TestTheJourneysHiddenPicturesShareOneCard(t *testing.T) {
	p := screentest.New(t)
	p.Click("pictures")
	settle(p)
	if strings.Count(p.Text(), "8 more to uncover") != 1 {
		t.Errorf("the gallery says: %s", p.Text())
	}
	p.Click("hidden")
	p.Expect("First slides")
}

func TestAPicturesBytesAreImportedAndAMissingEndIsTold(t *testing.T) {
	whole, err := os.ReadFile("../../../assets/pictures/koi.jpg")
	screentest.Must(t, err)
	p := screentest.New(t)
	p.Importer.OpenData("Pasted", whole[:len(whole)*19/20])
	p.AwaitText("1 picture is partly missing or damaged: Pasted")
	p = p.Reopen()
	p.Click("pictures")
	p.AwaitText("Pasted")
}

func TestADropDuringPlayLosesNoGame(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide(screentest.RoundTrip)
	p.Drop(screentest.WriteFile(t, filepath.Join(t.TempDir(), "letter.jpg"), "%PDF-1.7\n"))
	p.Expect("letter.jpg cannot be used. It is a PDF")
	p.ExpectBoard(screentest.FullDeal, 12)

	p.Drop(writePicture(t, "good.png", 50, 40))
	p.Expect("good")
	if p.PlayScreen().Game.Moves() != 0 {
		t.Fatal("the picture did not start a game")
	}
	p = p.Reopen()
	p.Click("continue")
	p.ExpectBoard(screentest.FullDeal, 12)
}

func TestAZipThatIsNoneSaysSo(t *testing.T) {
	p := screentest.New(t)
	p.Drop(screentest.WriteFile(t, filepath.Join(t.TempDir(), "photos.zip"), "half a download"))
	p.Expect("photos.zip cannot be used. The zip is damaged")
}

func TestAnImportCanBeCancelled(t *testing.T) {
	p := screentest.New(t)
	p.Importer.Open(writePicture(t, "a.png", 60, 40))
	p.Describe()
	p.Expect("Opening a.png")
	p.Handle(input.Event{Kind: input.KeyDown, Key: input.Escape})
	settle(p)
	if len(p.Screens) != 1 || len(p.Gallery.Loose()) != 0 || p.Quit() {
		t.Errorf("the page says: %s", p.Text())
	}
}
