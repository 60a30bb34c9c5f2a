package gallery

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
)

func TestWhatTheDiskRefusesStillShowsAndIsWrittenLater(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	obstacle := writeFile(t, filepath.Join(h.dir, picturesFolder), nil) // a file, where a folder is needed
	h.add(writePhoto(t, t.TempDir(), "single.jpg", 4, ""))
	h.Rename(h.id("arch"), "gate")
	h.Remove(h.id("forum"), "forum")
	h.settle()
	h.Refresh()
	h.settle()
	h.expectTitles(h.onlyAlbum().Pictures, "gate bridge")
	if h.disk.Unsaved() == nil || h.art(h.id("single"), game.Square(3)).Image == nil {
		t.Fatal("the writes did not fail, or the new picture cannot be played")
	}

	must(t, os.Remove(obstacle))
	h = h.restart()
	h.expectTitles(h.onlyAlbum().Pictures, "gate bridge")
	h.expectTitles(h.Loose(), "single")
}

func TestANewPhotoTurnsUpUnasked(t *testing.T) {
	testenv.OnlyInFull(t)
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	writePhoto(t, dir, "new.jpg", 4, "")
	h.Watch()
	testenv.Await(t, "the new photo", func() bool {
		h.disk.Loop.Apply()
		return len(h.onlyAlbum().Pictures) == 4
	})
}

func TestANoteIsReadAsAnEditorLeavesItAndABadLineIsNamed(t *testing.T) {
	h := newHousehold(t)
	h.add(writePhoto(t, t.TempDir(), "a.jpg", 1, ""))
	id := h.id("a")
	note := "\uFEFFTitle: Zoë's day\r\nTAKEN\t2019/07/14\r\n\r\nframe = 1 0 15 60 60\r\ndaily = perhaps"
	writeFile(t, h.library.noteFile(id).Path(), []byte(note))

	h = h.restart()
	got, _ := h.Find(id)
	frame := picture.Frame{Turns: 1, Rect: image.Rect(0, 15, 60, 75)}
	if got.Title != "Zoë's day" || got.Taken != "2019-07-14" || got.Frame != frame {
		t.Errorf("the picture is %+v", got)
	}
	troubles := h.disk.Troubles()
	if len(troubles) != 1 || !strings.Contains(troubles[0].Error(), "perhaps") {
		t.Errorf("the troubles are %v", troubles)
	}
}

func TestAThumbnailShowsAllOfAUsualPhotoAndTheMiddleOfALongOne(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	writePNG(t, filepath.Join(dir, "usual.png"), scene(1, 400, 300))
	writePNG(t, filepath.Join(dir, "tall.png"), scene(2, 200, 900))
	h.add(dir)
	usual := h.thumbnail(h.id("usual")).Rect.Size()
	tall := h.thumbnail(h.id("tall")).Rect.Size()
	if usual != image.Pt(320, 240) || tall != image.Pt(240, 360) {
		t.Errorf("the thumbnails are %v and %v", usual, tall)
	}
}
