package gallery

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

func TestAnAlbumCopiesNothingUntilAPhotoIsPlayed(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	before := filesIn(t, dir)
	h.add(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge")
	arch := h.id("arch")
	if h.thumbnail(arch) == nil || h.art(arch, game.Square(3)).Image == nil || h.copies() != 0 {
		t.Fatalf("looking at a photo left %d copies", h.copies())
	}

	h.play(arch)
	if h.copies() != 1 || !slices.Equal(filesIn(t, dir), before) {
		t.Fatalf("there are %d copies, and the folder holds %v", h.copies(), filesIn(t, dir))
	}
	note, _ := os.ReadFile(h.library.noteFile(arch).Path())
	stored, _ := h.Find(arch)
	copied, _ := os.ReadFile(stored.Path)
	if !strings.Contains(string(note), "taken = 2019-07-15") || strings.Contains(string(copied), "2019:07") {
		t.Errorf("the note is %q, or the copy has metadata", note)
	}

	must(t, os.Remove(filepath.Join(dir, "arch.jpg")))
	must(t, os.Remove(filepath.Join(dir, "bridge.jpg")))
	h = h.restart()
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch")
	if h.art(arch, game.Square(4)).Image == nil {
		t.Error("the played photo did not outlast its original")
	}
}

func TestAPhotoThatIsPlayedAsTheProgramEndsIsStillCopied(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	h.Keep(h.id("arch"))
	if h.restart().copies() != 1 {
		t.Error("there is no copy")
	}
}

func TestNewFilesTurnUpAndRemovedOnesStayAway(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	h.Remove(h.id("arch"), "arch")
	h.settle()
	for _, binID := range h.disk.Store.BinIDs() {
		must(t, h.disk.Store.DeleteFromBin(binID))
	}
	writePhoto(t, dir, "new.jpg", 4, "2018-01-01")
	must(t, os.Rename(filepath.Join(dir, "arch.jpg"), filepath.Join(dir, "later", "renamed.jpg")))

	h = h.restart()
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "new forum bridge")
	want := folder.LeftOut{{Reason: folder.Removed, Count: 1, Example: "later/renamed.jpg"}}
	if !slices.Equal(h.onlyAlbum().LeftOut, want) {
		t.Errorf("left out: %v", h.onlyAlbum().LeftOut)
	}
	h.add(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "new forum bridge")
}

func TestAPhotoKeepsItsIDWhenItsFileIsMovedOrCaptioned(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	h.play(h.id("bridge"))
	before := h.onlyAlbum().Pictures

	must(t, os.Rename(filepath.Join(dir, "later"), filepath.Join(dir, "sooner")))
	writeFile(t, filepath.Join(dir, "bridge.jpg"), append(photoBytes(t, 2, ""), "a caption"...))
	h.lookAgain()
	if !slices.Equal(h.onlyAlbum().Pictures, before) {
		t.Errorf("the album was %v, and is %v", before, h.onlyAlbum().Pictures)
	}

	writePhoto(t, dir, "bridge.jpg", 9, "")
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge bridge")
}

func TestAnUnpluggedFolderSaysSoAndLosesNothing(t *testing.T) {
	for _, leavesMountPoint := range []bool{false, true} {
		h := newHousehold(t)
		dir := writeRome(t)
		h.add(dir)
		arch := h.id("arch")
		h.play(h.id("bridge"))
		must(t, os.Rename(dir, dir+" unplugged"))
		if leavesMountPoint {
			must(t, os.Mkdir(dir, 0o755))
		}

		h = h.restart()
		isAwayAtOnce := h.onlyAlbum().Away
		h.lookAgain()
		h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge")
		h.expectTitles([]string{h.NextIn(h.onlyAlbum())}, "bridge")
		err := h.art(arch, game.Square(3)).Err
		if !isAwayAtOnce || !h.onlyAlbum().Away || !errors.Is(err, ErrAway) {
			t.Fatalf("away: %v and %v; %v", isAwayAtOnce, h.onlyAlbum().Away, err)
		}

		must(t, os.RemoveAll(dir))
		must(t, os.Rename(dir+" unplugged", dir))
		h.lookAgain()
		if h.onlyAlbum().Away || h.art(arch, game.Square(3)).Image == nil {
			t.Error("the folder is back, but its photos are not")
		}
	}
}

func TestASubfolderThatCannotBeReachedKeepsItsPhotos(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	drive := filepath.Join(t.TempDir(), "drive")
	writePhoto(t, drive, "tiber.jpg", 5, "")
	must(t, os.Symlink(drive, filepath.Join(dir, "more")))
	h.add(dir)
	must(t, os.RemoveAll(drive))
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge tiber")
	want := folder.LeftOut{{Reason: folder.Unreadable, Count: 1, Example: "more"}}
	if !slices.Equal(h.onlyAlbum().LeftOut, want) {
		t.Errorf("left out: %v", h.onlyAlbum().LeftOut)
	}
}

func TestTwoMemoryCardsAtOneMountPointAreTwoAlbums(t *testing.T) {
	ways := map[string]func(h *household, dir string){
		"followed": func(h *household, dir string) { h.add(dir) },
		"imported": func(h *household, dir string) { h.importAll(dir) },
	}
	for name, bringIn := range ways {
		t.Run(name, func(t *testing.T) {
			h := newHousehold(t)
			mount := filepath.Join(t.TempDir(), "CARD")
			insert := func(card int) {
				must(t, os.RemoveAll(mount))
				writePhoto(t, mount, "DCIM/IMG_0001.JPG", 10*card, "")
				writePhoto(t, mount, "DCIM/IMG_0002.JPG", 10*card+1, "")
			}
			for _, card := range []int{1, 2, 1} {
				insert(card)
				h.lookAgain()
				bringIn(h, mount)
			}
			var got []string
			for _, album := range h.Albums() {
				got = append(got, fmt.Sprint(album.Name, ": ", len(album.Pictures)))
			}
			slices.Sort(got)
			if !slices.Equal(got, []string{"CARD (2): 2", "CARD: 2"}) || len(h.catalogue.pictures) != 4 {
				t.Errorf("the albums are %q, with %d pictures", got, len(h.catalogue.pictures))
			}
		})
	}
}

func TestAnImportedAlbumBeginsToFollowWithNothingDoubledOrLost(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	writePhoto(t, dir, "later/arch.jpg", 6, "")
	writePhoto(t, dir, "second copy.jpg", 2, "")
	writeFile(t, filepath.Join(dir, "with a caption.jpg"), append(photoBytes(t, 1, "2019-07-15"), "a caption"...))
	gone := writePhoto(t, dir, "gone.jpg", 7, "")
	h.importAll(dir)
	imported := h.onlyAlbum().Pictures
	for _, id := range imported { // 1.1 noted only the title
		own, _ := h.Find(id)
		writeFile(t, h.library.noteFile(id).Path(), []byte("title = "+own.Title+"\n"))
	}
	forum := h.id("forum")
	frame := picture.Frame{Rect: scene(0, 200, 200).Rect}
	h.Rename(forum, "renamed")
	h.SetFrame(forum, frame)
	must(t, os.Remove(gone))
	writePhoto(t, dir, "new.jpg", 8, "2020-01-01")

	h = h.restart()
	h.add(dir)
	h.lookAgain()
	album := h.onlyAlbum()
	h.expectTitles(album.Pictures, "renamed arch new bridge gone arch")
	kept, _ := h.Find(forum)
	withoutNew := without(album.Pictures, h.id("new"))
	if album.Folder != dir || kept.Frame != frame || !sameSet(withoutNew, imported) || len(h.Loose()) != 0 {
		t.Errorf("the album is %+v, and the framed picture %+v", album, kept)
	}
}

func sameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func TestAFollowedPhotoIsNotDoubledByOpeningOrImportingItsFile(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	h.add(filepath.Join(dir, "arch.jpg"))
	h.importAll(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge")
	if len(h.catalogue.pictures) != 3 || h.copies() != 3 {
		t.Errorf("there are %d pictures and %d copies", len(h.catalogue.pictures), h.copies())
	}
}

func TestFilesThatCannotBeOpenedAreCountedAndNotListed(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	writeFile(t, filepath.Join(dir, "canon.CR3"), []byte("\x00\x00\x00\x18ftypcrx \x00\x00\x00\x01crx isom"))
	writeFile(t, filepath.Join(dir, "empty.jpg"), nil)
	album, err := h.library.Follow(t.Context(), dir)
	must(t, err)
	want := "2 pictures cannot be opened, such as canon.CR3"
	if len(album.Pictures) != 3 || len(album.LeftOut) != 1 || album.LeftOut[0].String() != want {
		t.Errorf("the album is %+v", album)
	}
}

func TestAFolderWithNoPicturesMakesNoAlbum(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "film.mp4"), nil)
	b := h.add(dir)
	if len(b.Failed) != 1 || b.LeftOut.Total() != 1 || len(h.Albums()) != 0 {
		t.Errorf("the batch is %+v", b)
	}
}

func TestALargeAlbumIsShownBeforeItIsWhole(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	photo := photoBytes(t, 1, "2019-07-14")
	for i := range 3 * filesAtOnce {
		writeFile(t, filepath.Join(dir, fmt.Sprintf("%04d.jpg", i)), photo)
	}
	var counts []int
	_, err := h.library.follow(t.Context(), dir, func(string) {
		counts = append(counts, len(h.library.readCatalogue().albums[0].Pictures))
	})
	must(t, err)
	if counts[0] != filesAtOnce || counts[len(counts)-1] != 3*filesAtOnce {
		t.Errorf("the album grew by %v", counts)
	}
}

func TestTheThumbnailCacheDropsThoseSeenLongestAgo(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	var files []string
	for i, id := range h.onlyAlbum().Pictures {
		h.thumbnail(id)
		own, _ := h.Find(id)
		files = append(files, h.library.cacheFile(own).Path())
		must(t, os.Chtimes(files[i], christmas, christmas.AddDate(-10, 0, i)))
	}
	h = h.restart()
	h.thumbnail(h.onlyAlbum().Pictures[0])
	info, err := os.Stat(files[0])
	must(t, err)

	h.library.trimCache(info.Size())
	left := filesIn(t, filepath.Join(h.dir, cacheFolder))
	if !slices.Equal(left, []string{filepath.Base(files[0])}) {
		t.Errorf("the cache holds %v", left)
	}
}

func TestAPhotoThatIsPlayedAsTheProgramStartsIsCopied(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	arch := h.id("arch")

	h = startHousehold(t, h.dir)
	if h.play(arch).Image == nil || h.copies() != 1 {
		t.Errorf("there are %d copies", h.copies())
	}
}
