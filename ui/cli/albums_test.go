package cli

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// putPhoto writes a JPEG of one shade of grey.
func putPhoto(t *testing.T, path string, shade uint8) {
	t.Helper()
	img := image.NewGray(image.Rect(0, 0, 64, 64))
	draw.Draw(img, img.Rect, image.NewUniform(color.Gray{Y: shade}), image.Point{}, draw.Src)
	put(t, path, encodeJPEG(t, img))
}

func TestAnAlbumFollowsItsFolderAndCopiesNothing(t *testing.T) {
	s := newShell(t)
	rome, err := filepath.Abs("Rome")
	must(t, err)
	putPhoto(t, "Rome/one.jpg", 10)

	s.output("albums", "add", "Rome")
	s.output("albums", "add", "Rome/")
	putPhoto(t, "Rome/Day 2/two.jpg", 200)

	want := []albumJSON{{Name: "Rome", Folder: rome, Pictures: 2}}
	if got := listed[albumJSON](s, "albums"); !slices.Equal(got, want) {
		t.Errorf("the albums are %v, want %v", got, want)
	}
	if copies, _ := filepath.Glob("data/pictures/*"); len(copies) > 0 {
		t.Errorf("it stored %q", copies)
	}

	must(t, os.Rename("Rome", "Elsewhere"))
	got := s.run("albums")
	if got.status != exitDone || !strings.Contains(got.out, "\n2 ") || !strings.Contains(got.err, "unplugged") {
		t.Errorf("with the folder gone, got %+v", got)
	}
}

func TestWhatIsLeftOutOfAFolderIsCounted(t *testing.T) {
	for _, command := range []string{"import Rome", "albums add Rome"} {
		t.Run(command, func(t *testing.T) {
			s := newShell(t)
			putPhoto(t, "Rome/one.jpg", 10)
			put(t, "Rome/a.mp4", "a film")
			put(t, "Rome/b.mov", "a film")

			got := s.run(strings.Fields(command)...)
			counted := strings.Count(got.err, "\n") == 1 && strings.Contains(got.err, "2 ")
			if got.status != exitDone || got.out == "" || !counted {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestOnlyAFolderWithPicturesBecomesAnAlbum(t *testing.T) {
	s := newShell(t)
	putPhoto(t, "one.jpg", 10)
	must(t, os.Mkdir("Empty", 0o755))

	s.expectRefusal(exitFailure, "holds no pictures", "albums", "add", "Empty")
	s.expectRefusal(exitFailure, "not a folder", "albums", "add", "one.jpg")
	s.expectRefusal(exitFailure, "Gone: ", "albums", "add", "Gone")
	s.expectRefusal(exitUsage, "FOLDER is missing", "albums", "add")
	if got := s.output("albums", "--json"); got != "[]\n" {
		t.Errorf("the albums are %s", got)
	}
}
