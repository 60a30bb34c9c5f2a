package gallery

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newGallery(t *testing.T) *Gallery {
	s, err := datadir.Open(t.TempDir())
	must(t, err)
	g := New(disk.New(s))
	t.Cleanup(g.disk.Loop.Settle)
	return g
}

// writeStripes saves black and white stripes, each a pixel wide.
func writeStripes(t *testing.T, path string, width, height int) string {
	img, file := image.NewGray(image.Rect(0, 0, width, height)), new(bytes.Buffer)
	for i := range img.Pix {
		img.Pix[i] = uint8(i % width % 2 * 255)
	}
	must(t, errors.Join(png.Encode(file, img), os.MkdirAll(filepath.Dir(path), 0o755)))
	must(t, os.WriteFile(path, file.Bytes(), 0o644))
	return path
}

func TestFindPassesOverWhatElseAFolderHolds(t *testing.T) {
	dir, wanted := t.TempDir(), []string{"DSC_1.JPG", "DSC_2.NEF", "IMG_1.HEIC", "later/DSC_1.nef"}
	for _, name := range append([]string{
		"DSC_1.NEF", "DSC_1.xmp", "IMG_1.MOV", "IMG_1.AAE", "._IMG_1.HEIC", "Thumbs.db", "@eaDir/DSC_1.JPG/SYNOPHOTO_THUMB_M.jpg",
		"#recycle/old.jpg", ".thumbnails/1.jpg", "__MACOSX/a.jpg", "Trip Previews.lrdata/a.dng",
	}, wanted...) {
		writeStripes(t, filepath.Join(dir, name), 1, 1)
	}
	var got []string
	for _, f := range Find(t.Context(), []string{dir}) {
		name, _ := filepath.Rel(dir, f.Path)
		if got = append(got, filepath.ToSlash(name)); f.Album.Name != filepath.Base(dir) {
			t.Errorf("%s joins %q", name, f.Album.Name)
		}
	}
	if !slices.Equal(got, wanted) {
		t.Errorf("found %q", got)
	}
}

func TestImportKeepsOrderAndAFolderAddedAgainTopsUpItsAlbum(t *testing.T) {
	s, dir := newGallery(t).disk.Store, t.TempDir()
	var ids []string
	for _, count := range []int{5, 9} {
		for i := range count {
			writeStripes(t, filepath.Join(dir, fmt.Sprint(i, ".png")), 900-100*i, 20) // the first takes longest
		}
		ids = nil
		for o := range Import(t.Context(), s, Find(t.Context(), []string{dir})) {
			if o.Err != nil || o.Picture.Title != fmt.Sprint(len(ids)) {
				t.Fatalf("outcome %d is %+v", len(ids), o)
			}
			ids = append(ids, o.Picture.ID)
		}
	}
	if albums, _ := s.Albums(); len(albums) != 1 || !slices.Equal(albums[0].Pictures, ids) || len(s.Pictures()) != 9 {
		t.Errorf("the albums are %v", albums)
	}
}

func TestImportStopsWhenCancelledAndNamesAnEmptyFolder(t *testing.T) {
	s, dir := newGallery(t).disk.Store, t.TempDir()
	paths := []string{t.TempDir(), writeStripes(t, filepath.Join(dir, "a.png"), 4, 4)}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	for o := range Import(ctx, s, Find(ctx, paths)) {
		got = append(got, fmt.Sprint(o.Err))
		cancel()
	}
	if !slices.Equal(got, []string{picture.NoPictures.String()}) || len(s.Pictures()) != 0 {
		t.Errorf("got %q, and kept %v", got, s.Pictures())
	}
}

func TestPlayBeginsOnAPreviewThatThenSharpens(t *testing.T) {
	if _, err := exec.LookPath("heif-enc"); err != nil && os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
		t.Skip("heif-enc is not installed")
	}
	g, path := newGallery(t), filepath.Join(t.TempDir(), "IMG_1.HEIC")
	must(t, exec.Command("heif-enc", "-q", "90", "-t", "320", "-p", "preset=ultrafast", "-o", path, writeStripes(t, path+".png", 1280, 960)).Run())
	contrast := func(img *image.RGBA) int {
		a, b := img.RGBAAt(600, 400), img.RGBAAt(601, 400)
		return int(max(a.G, b.G) - min(a.G, b.G))
	}
	var art *Art
	g.AddFiles([]string{path}, Listener{Finished: func(*Batch) {}, Playable: func(_ *Batch, id string) {
		if art = g.Art(id, datadir.Frame{}, game.Square(3)); contrast(g.unkept[id]) > 20 {
			t.Error("play waited for the whole picture")
		}
	}})
	g.disk.Loop.Settle()
	if _, kept := g.disk.Store.Picture(art.ID); !kept || contrast(art.Image) < 200 || art.Frame.Rect != image.Rect(0, 0, 1280, 960) {
		t.Errorf("kept: %v; the board shows %v with a contrast of %d", kept, art.Frame, contrast(art.Image))
	}
}

func TestNobodyIsCutByDefault(t *testing.T) {
	for _, test := range []struct {
		picture image.Point
		last    image.Rectangle
		size    game.Size
		want    image.Point
	}{
		{picture: image.Pt(400, 300), size: game.Square(3), want: image.Pt(400, 300)},
		{picture: image.Pt(300, 452), size: game.Square(5), want: image.Pt(300, 452)},
		{picture: image.Pt(300, 450), size: game.Size{Cols: 3, Rows: 2}, want: image.Pt(300, 450)},
		{picture: image.Pt(1000, 200), size: game.Size{Cols: 10, Rows: 2}, want: image.Pt(1000, 200)},
		{picture: image.Pt(640, 360), size: game.Square(4), want: image.Pt(540, 360)},
		{picture: image.Pt(100, 2000), size: game.Square(4), want: image.Pt(100, 150)},
		{picture: image.Pt(400, 300), last: image.Rect(9, 0, 209, 200), size: game.Square(4), want: image.Pt(200, 200)},
	} {
		img := image.NewRGBA(image.Rectangle{Max: test.picture})
		if got := FrameFor(img, datadir.Frame{Rect: test.last}, test.size); got.Rect.Size() != test.want || !got.Rect.In(img.Rect) {
			t.Errorf("%v on %v is framed as %v, want %v", test.picture, test.size, got, test.want)
		}
	}
}

func TestATileIsNotNumberedForResemblingTheMissingOne(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 2, 2))
	img.SetRGBA(0, 0, color.RGBA{255, 0, 0, 255})
	img.SetRGBA(1, 0, color.RGBA{0, 255, 0, 255})
	art := Art{twins: picture.Twins(img, 2, 2)} // the lower two are the same
	if art.HasLookAlikes(game.Solved(game.Square(2), 3)) || !art.LooksAlike(game.Solved(game.Square(2), 0), 2) {
		t.Errorf("the twins are %v", art.twins)
	}
}
