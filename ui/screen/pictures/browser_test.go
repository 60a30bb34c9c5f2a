package pictures_test

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func browse(t *testing.T, dir string) *screentest.Driver {
	p := screentest.New(t)
	p.Profile.Set(settings.Folder.To(dir))
	p.Files.System = func(filedialog.Request) (string, error) { return "", errors.New("no GTK") }
	p.Click("open")
	settle(p)
	return p
}

func TestAnOrdinaryPhotoIsTwoClicksFromPlay(t *testing.T) {
	p := browse(t, filepath.Dir(writePicture(t, "a.png", 300, 200)))
	p.Click("file:a.png")
	p.AwaitPlay()
	p.AwaitArt()
	if p.PlayScreen().Art.Frame.Rect != image.Rect(0, 0, 300, 200) {
		t.Errorf("playing %v", p.PlayScreen().Art.Frame)
	}
}

func TestSeveralPicturesAreTicked(t *testing.T) {
	p := browse(t, screentest.WriteAlbum(t))
	p.CheckLayout("the browser")
	p.Click("tick:bridge.png", "file:colosseum.png")
	p.Expect("Add 2 pictures")
	p.CheckLayout("the browser with ticks")
	p.Click("add")
	settle(p)
	p.Expect("bridge")
	if len(p.Gallery.Loose()) != 2 || len(p.Gallery.Albums()) != 0 {
		t.Errorf("the gallery holds %v", p.Gallery.Loose())
	}
}

func TestAnEmptyFolderCanBeChosenToSaveIn(t *testing.T) {
	p := screentest.New(t)
	dir := t.TempDir()
	chosen := ""
	request := filedialog.Request{Pick: filedialog.WholeFolder, Title: "Where to save", Folder: dir}
	p.Files.Ask(request, func(path string) { chosen = path })
	settle(p)
	p.Expect("Where to save", "Choose this folder")
	p.CheckLayout("an empty folder")
	p.Click("add")
	if chosen != dir {
		t.Errorf("%q was chosen", chosen)
	}
}

func TestTheBrowserCopesWithManyFiles(t *testing.T) {
	const count, mostControls = 2000, 100
	dir := filepath.Dir(writePicture(t, "last.PNG", 60, 40))
	for i := range count {
		screentest.WriteFile(t, filepath.Join(dir, fmt.Sprintf("%05d.jpg", i)), "")
	}
	p := browse(t, dir)
	p.Expect("00000.jpg")
	p.Press(input.End)
	settle(p)
	if len(p.Page.Controls) > mostControls {
		t.Errorf("%d controls are on the page", len(p.Page.Controls))
	}
	p.Click("file:last.PNG")
	p.AwaitPlay()
}
