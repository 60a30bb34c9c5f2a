package gallery

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/assets/picture"
)

// writeOldPNG writes a file that has not changed for years.
func writeOldPNG(t *testing.T, path string, img image.Image) {
	t.Helper()
	writePNG(t, path, img)
	longAgo := christmas.AddDate(-20, 0, 0)
	must(t, os.Chtimes(path, longAgo, longAgo))
}

// makeCopiesOld gives each stored picture the note and the thumbnail that version 1.1 wrote.
func (h *household) makeCopiesOld() {
	h.t.Helper()
	const oldThumbnailSide = 256
	for _, p := range h.catalogue.noted {
		decoded, err := picture.Open(h.t.Context(), p.Path)
		must(h.t, err)
		thumbnail, err := encodeThumbnail(picture.Thumbnail(decoded.Image, oldThumbnailSide))
		must(h.t, err)
		writeFile(h.t, h.library.thumbnailFile(p.ID).Path(), thumbnail)
		writeFile(h.t, h.library.noteFile(p.ID).Path(), []byte("title = "+p.Title+"\n"))
	}
}

// faded has a picture's pattern in other colours.
func faded(img *image.RGBA) *image.RGBA {
	for i := range img.Pix {
		img.Pix[i] = img.Pix[i]/2 + 128
	}
	return img
}

func TestACopyThatAnEarlierVersionDecodedDifferentlyIsNotDoubled(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	writeOldPNG(t, filepath.Join(dir, "hdr.png"), faded(scene(1, 420, 280)))
	writeOldPNG(t, filepath.Join(dir, "sticker.png"), scene(2, 420, 280))
	h.importAll(dir)
	h.makeCopiesOld()
	// It is as if the same files were now decoded better.
	writeOldPNG(t, filepath.Join(dir, "hdr.png"), scene(1, 420, 280))
	writeOldPNG(t, filepath.Join(dir, "sticker.png"), scene(3, 420, 280))

	h.importAll(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "hdr sticker")
	h.add(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "hdr sticker")
}

func TestAnotherPhotoWithAnImportedOnesNameIsNotTakenForIt(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	writeOldPNG(t, filepath.Join(dir, "arch.png"), scene(1, 420, 280))
	h.importAll(dir)
	h.makeCopiesOld()
	writeOldPNG(t, filepath.Join(dir, "more", "arch.png"), scene(2, 420, 280))
	h.importAll(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "arch arch")

	writeOldPNG(t, filepath.Join(dir, "pale", "arch.png"), faded(scene(2, 420, 280)))
	h.importAll(dir)
	h.expectTitles(h.onlyAlbum().Pictures, "arch arch arch")
}

func TestAPictureThatAnEarlierVersionAddedSinglyOutlastsItsAlbum(t *testing.T) {
	for _, title := range []string{"arch", "bridge", "forum"} {
		h := newHousehold(t)
		h.importAll(writeRome(t))
		h.makeCopiesOld()
		single, _ := h.Find(h.id(title))
		yesterday := time.Now().AddDate(0, 0, -1)
		must(t, os.Chtimes(single.Path, yesterday, yesterday))

		h.RemoveAlbum(h.onlyAlbum().ID, "Rome")
		h = h.restart()
		h.expectTitles(h.Loose(), title)
	}
}
