package gallery

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"slidepuzzle/assets/picture"
)

func TestImportKeepsOrderAndAFolderAddedAgainTopsUpItsAlbum(t *testing.T) {
	h := newHousehold(t)
	dir := t.TempDir()
	for _, count := range []int{3, 5} {
		for i := range count {
			width := 900 - 150*i // the first takes longest
			writePNG(t, filepath.Join(dir, fmt.Sprint(i, ".png")), scene(i, width, 60))
		}
		for i, outcome := range h.importAll(dir) {
			_, err := os.Stat(outcome.Picture.Path)
			if outcome.Err != nil || err != nil || outcome.Picture.Title != fmt.Sprint(i) {
				t.Fatalf("outcome %d is %+v", i, outcome)
			}
		}
	}
	h.expectTitles(h.onlyAlbum().Pictures, "0 1 2 3 4")
	if h.onlyAlbum().Folder != "" || h.copies() != 5 {
		t.Errorf("the album is %+v, with %d copies", h.onlyAlbum(), h.copies())
	}
}

func TestImportingAStoredCopyAddsNothing(t *testing.T) {
	h := newHousehold(t)
	var large bytes.Buffer
	must(t, picture.Picture{Image: picture.Resize(scene(1, 12, 12), 700, 500)}.Encode(&large))
	first := h.importAll(writeFile(t, filepath.Join(t.TempDir(), "a.jpg"), large.Bytes()))[0]
	second := h.importAll(first.Picture.Path)[0]
	if second.Picture.Path != first.Picture.Path || h.copies() != 1 {
		t.Errorf("%s was stored again as %s", first.Picture.Path, second.Picture.Path)
	}
}

func TestImportStopsWhenCancelledAndNamesAnEmptyFolder(t *testing.T) {
	h := newHousehold(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	for outcome := range h.library.Import(ctx, h.library.Plan(ctx, []string{t.TempDir(), writeRome(t)})) {
		got = append(got, fmt.Sprint(outcome.Err))
		cancel()
	}
	if !slices.Equal(got, []string{picture.NoPictures.String()}) || h.copies() != 0 {
		t.Errorf("got %q, and kept %d", got, h.copies())
	}
}

func zipBytes(t *testing.T, members map[string][]byte) []byte {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, data := range members {
		member, err := archive.Create(name)
		must(t, err)
		_, err = member.Write(data)
		must(t, err)
	}
	must(t, archive.Close())
	return file.Bytes()
}

func TestAnotherZipAtTheSamePathDoesNotJoinASharedAlbum(t *testing.T) {
	h := newHousehold(t)
	path := filepath.Join(t.TempDir(), "Photos.zip")
	writeFile(t, path, zipBytes(t, map[string][]byte{"zoo.jpg": photoBytes(t, 1, "")}))
	h.add(path)
	h.add(path)
	h.ShareAlbum(h.onlyAlbum().ID, "mia", true)

	h.add(writeFile(t, path, zipBytes(t, map[string][]byte{"private.jpg": photoBytes(t, 2, "")})))
	h.player = Viewer{ID: "mia", Young: true, Progress: h.progress}
	h.expectTitles(h.onlyAlbum().Pictures, "zoo")
}

func TestAZipBecomesAnAlbumAndUnpacksNothing(t *testing.T) {
	members := map[string][]byte{
		"Takeout/b.jpg":        photoBytes(t, 1, "2019-07-14"),
		"Takeout/a.jpg":        photoBytes(t, 2, ""),
		"Takeout/a-edited.jpg": photoBytes(t, 3, "2019-07-15"),
		"../../outside.jpg":    photoBytes(t, 4, ""),
		"Takeout/broken.jpg":   []byte("not a photo"),
	}
	h := newHousehold(t)
	top := t.TempDir()
	b := h.add(writeFile(t, filepath.Join(top, "deep", "er", "Summer.ZIP"), zipBytes(t, members)))
	h.expectTitles(h.onlyAlbum().Pictures, "b a-edited outside")
	if h.onlyAlbum().Name != "Summer" || b.Added != 3 || b.LeftOut.Total() != 1 || len(filesIn(t, top)) != 1 {
		t.Errorf("the batch is %+v", b)
	}
	problem, _ := errors.AsType[*picture.Error](b.Failed[0].Err)
	if filepath.Base(b.Failed[0].Path) != "broken.jpg" || problem.Problem != picture.NotAPicture {
		t.Errorf("the failure is %+v", b.Failed[0])
	}
}
