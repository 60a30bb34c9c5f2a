package gallery

import (
	"os"
	"path/filepath"
	"testing"
)

// A sparse file has a length but no blocks, as a cloud drive's placeholder does. All its bytes
// are zero, so it would be left out as no picture if anything read it.
func TestAPlaceholderIsListedWithoutBeingRead(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	placeholder := writeFile(t, filepath.Join(dir, "IMG_20190716_120000.jpg"), nil)
	must(t, os.Truncate(placeholder, 3<<20))
	h.add(dir)
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch IMG_20190716_120000 bridge")
	id := h.id("IMG_20190716_120000")

	writeFile(t, placeholder, photoBytes(t, 4, "2019-07-16"))
	h.lookAgain()
	if h.onlyAlbum().Pictures[2] != id || h.play(id).Image == nil {
		t.Error("the photo did not keep its place once it was downloaded")
	}
}

func TestAPlaceholderWithAPlayedPhotosNameIsAnotherPhoto(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	h.add(dir)
	h.play(h.id("arch"))
	must(t, os.Truncate(writeFile(t, filepath.Join(dir, "later", "arch.jpg"), nil), 3<<20))
	h.lookAgain()
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge arch")
}
