package gallery

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
)

func TestAPictureComesBackFromTheBinWhole(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	arch := h.id("arch")
	frame := picture.Frame{Turns: 1, Rect: image.Rect(10, 10, 110, 110)}
	h.Rename(arch, "gate")
	h.SetFrame(arch, frame)
	h.settle()
	before := filesIn(t, h.dir)

	undoPlayed := h.Remove(arch, "gate")
	undoUnplayed := h.Remove(h.id("forum"), "forum")
	h.expectTitles(h.onlyAlbum().Pictures, "bridge")
	h.lookAgain()
	h.expectTitles(openHousehold(t, h.dir).onlyAlbum().Pictures, "bridge")
	binned, _ := h.disk.Store.Bin()
	if len(binned) != 2 || binned[0].Kind != "picture" || h.copies() != 0 {
		t.Fatalf("the bin holds %v, and %d copies are left", binned, h.copies())
	}

	undoPlayed()
	undoUnplayed()
	h = h.restart()
	h.expectTitles(h.onlyAlbum().Pictures, "forum gate bridge")
	restored, _ := h.Find(arch)
	after := filesIn(t, h.dir)
	isLost := func(name string) bool { return !slices.Contains(after, name) }
	if restored.Frame != frame || slices.ContainsFunc(before, isLost) {
		t.Errorf("it came back as %+v, and the files are %v", restored, after)
	}
}

func TestUndoMayComeBeforeTheRemovalIsWritten(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	h.Remove(h.id("arch"), "arch")()
	h.RemoveAlbum(h.onlyAlbum().ID, "Rome")()
	h.settle()
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge")
}

func TestDeletingForGoodLeavesNoTraceOfThePixels(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	arch := h.id("arch")
	h.thumbnail(arch)
	h.SetFrame(arch, picture.Frame{Rect: image.Rect(0, 0, 100, 100)})
	h.settle()
	h.thumbnail(arch)

	h.DeleteForGood(arch)
	h = h.restart()
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum bridge")
	for _, name := range filesIn(t, h.dir) {
		if strings.Contains(name, arch) {
			t.Errorf("%s is left", name)
		}
	}
	if len(filesIn(t, dir)) != 3 {
		t.Error("an original has gone")
	}
}

func TestRemovingAnAlbumLeavesWhatWasAddedSinglyOrIsInAnother(t *testing.T) {
	ways := map[string]func(h *household, dir string){
		"followed": func(h *household, dir string) { h.add(dir) },
		"imported": func(h *household, dir string) { h.importAll(dir) },
	}
	for name, bringIn := range ways {
		t.Run(name, func(t *testing.T) {
			h := newHousehold(t)
			dir := writeRome(t)
			h.add(filepath.Join(dir, "arch.jpg"))
			writeFile(t, h.library.noteFile(h.id("arch")).Path(), []byte("title = arch\n")) // as 1.1 left it
			bringIn(h, dir)
			rome := h.onlyAlbum().ID
			h.play(h.id("bridge"))
			bringIn(h, filepath.Join(dir, "later"))

			undo := h.RemoveAlbum(rome, "Rome")
			h.settle()
			h.expectTitles(h.Loose(), "arch")
			h.expectTitles(h.onlyAlbum().Pictures, "forum")
			if len(h.catalogue.pictures) != 2 {
				t.Errorf("%d pictures are left", len(h.catalogue.pictures))
			}

			undo()
			h = h.restart()
			album, _ := h.Album(rome)
			h.expectTitles(album.Pictures, "forum arch bridge")
			bridge, _ := h.Find(h.id("bridge"))
			if bridge.Path == "" {
				t.Error("the played photo came back without its copy")
			}
		})
	}
}

func TestAPhotoThatCameBackIsThereWhenItsFolderIsAddedAnew(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	h.Remove(h.id("arch"), "arch")()
	h.settle()
	h.RemoveAlbum(h.onlyAlbum().ID, "Rome")
	h.settle()
	h.add(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge")
}

func TestAnAlbumFromANewerVersionIsLeftAloneWithItsPictures(t *testing.T) {
	h := newHousehold(t)
	h.importAll(writeRome(t))
	writeFile(t, filepath.Join(h.dir, "albums", "later.txt"), []byte("slidepuzzle album 2\npicture = "+h.id("arch")))
	h.RemoveAlbum(h.onlyAlbum().ID, "Rome")
	h.settle()
	if h.copies() != 3 || len(h.disk.Troubles()) != 1 {
		t.Errorf("%d copies are left", h.copies())
	}
}

func TestAPhotoThatIsDeletedWhileItsFileIsElsewhereStaysAway(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	h.play(h.id("arch"))
	file := filepath.Join(dir, "arch.jpg")
	elsewhere := filepath.Join(t.TempDir(), "arch.jpg")
	must(t, os.Rename(file, elsewhere))
	h.lookAgain()
	h.Refresh()
	h.settle()
	h.DeleteForGood(h.id("arch"))
	h.settle()

	must(t, os.Rename(elsewhere, file))
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum bridge")
}

func TestAPhotoThatWasTakenOutOfASharedAlbumDoesNotRejoinItWhenItIsOpened(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.importAll(dir)
	h.ShareAlbum(h.onlyAlbum().ID, "mia", true)
	h.Remove(h.id("arch"), "arch")
	h.settle()
	h.add(filepath.Join(dir, "arch.jpg"))
	h.expectTitles(h.Loose(), "arch")

	h.player = Viewer{ID: "mia", Young: true, Progress: h.progress}
	h.expectTitles(h.onlyAlbum().Pictures, "forum bridge")
	h.expectTitles(h.Loose(), "")
}

func TestARemovedPhotoDoesNotRejoinAnImportedAlbumThatNowFollowsItsFolder(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.importAll(dir)
	h.makeCopiesOld()
	h.add(dir)
	h.ShareAlbum(h.onlyAlbum().ID, "mia", true)
	h.Remove(h.id("arch"), "arch")
	h.settle()

	h.add(filepath.Join(dir, "arch.jpg"))
	h.add(filepath.Join(dir, "arch.jpg"))
	h.lookAgain()
	h = h.restart()
	h.expectTitles(h.Loose(), "arch")

	h.player = Viewer{ID: "mia", Young: true, Progress: h.progress}
	h.expectTitles(h.onlyAlbum().Pictures, "forum bridge")
	h.expectTitles(h.Loose(), "")
}
