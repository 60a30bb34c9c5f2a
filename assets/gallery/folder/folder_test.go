package folder

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFiles(t *testing.T, dir string, names ...string) string {
	t.Helper()
	for _, name := range names {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte("x"), 0o644))
	}
	return dir
}

func expectPhotos(t *testing.T, root, avoid string, want ...string) map[Reason]int {
	t.Helper()
	var got []string
	report := Walk(t.Context(), root, avoid, func(f File) { got = append(got, f.Path) })
	if !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
	counts := map[Reason]int{}
	for _, omission := range report.LeftOut {
		counts[omission.Reason] = omission.Count
	}
	return counts
}

func TestWhateverIsNotAPhotoIsCounted(t *testing.T) {
	photos := []string{"DSC_1.JPG", "DSC_2.NEF", "IMG_1.HEIC", "a.cr3", "b.jxl", "later/DSC_1.nef"}
	others := map[Reason][]string{
		RawTwin:      {"DSC_1.NEF"},
		Video:        {"IMG_1.MOV"},
		Zip:          {"more.zip"},
		OtherFile:    {"letter.pdf", "no extension"},
		OnlyInICloud: {".IMG_2.jpg.icloud"},
		Library:      {"Photos Library.photoslibrary/originals/1.jpg"},
		Hidden: {
			"@eaDir/DSC_1.JPG/THUMB.jpg", "#recycle/old.jpg", ".thumbnails/1.jpg", ".secret.jpg", "Trip.lrdata/a.dng",
		},
	}
	dir := writeFiles(t, t.TempDir(), photos...)
	writeFiles(t, dir, "DSC_1.xmp", "IMG_1.AAE", "._IMG_1.HEIC", "Thumbs.db", ".DS_Store")
	for _, names := range others {
		writeFiles(t, dir, names...)
	}

	counts := expectPhotos(t, dir, "", photos...)
	for reason, names := range others {
		if counts[reason] != len(names) {
			t.Errorf("%d were counted for %q", counts[reason], names)
		}
	}
}

func TestAnEditedPhotoTakesThePlaceOfItsOriginal(t *testing.T) {
	dir := writeFiles(t, t.TempDir(),
		"IMG_1.jpg", "IMG_1-edited.jpg",
		"IMG_2(1).HEIC", "IMG_2-bearbeitet(1).jpg", "IMG_2.HEIC",
		"IMG_3.HEIC", "IMG_E3.HEIC",
		"other/IMG_1.jpg",
	)
	counts := expectPhotos(t, dir, "",
		"IMG_1-edited.jpg", "IMG_2-bearbeitet(1).jpg", "IMG_2.HEIC", "IMG_E3.HEIC", "other/IMG_1.jpg")
	if counts[Unedited] != 3 {
		t.Errorf("counted %v", counts)
	}
}

func TestAPhotoLibraryThatIsItselfChosenGivesOnlyItsOriginals(t *testing.T) {
	library := filepath.Join(t.TempDir(), "Photos Library.photoslibrary")
	writeFiles(t, library, "originals/A/1.heic", "resources/derivatives/1.jpeg", "private/face.jpg", "cover.jpg")
	expectPhotos(t, library, "", "originals/A/1.heic")
}

func TestLinkedFoldersAreEnteredOnceAndNeverUpwards(t *testing.T) {
	top := writeFiles(t, t.TempDir(), "above.jpg", "photos/a/1.jpg", "photos/data/pictures/copy.jpg", "drive/2.jpg")
	root := filepath.Join(top, "photos")
	links := map[string]string{"again": "photos/a", "a/loop": "photos", "linked": "drive", "up": "."}
	for name, target := range links {
		must(t, os.Symlink(filepath.Join(top, target), filepath.Join(root, name)))
	}
	expectPhotos(t, root, filepath.Join(root, "data"), "a/1.jpg", "linked/2.jpg")
}

func TestAFolderWithALatin1NameIsEntered(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems refuse such a name")
	}
	expectPhotos(t, writeFiles(t, t.TempDir(), "\xe9t\xe9/caf\xe9.jpg"), "", "\xe9t\xe9/caf\xe9.jpg")
}

// writeZip makes a zip whose table of contents has the given members, and which holds no data.
func writeZip(t *testing.T, members ...*zip.FileHeader) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, member := range members {
		_, err := archive.CreateRaw(member)
		must(t, err)
	}
	must(t, archive.Close())
	path := filepath.Join(t.TempDir(), "photos.zip")
	must(t, os.WriteFile(path, file.Bytes(), 0o644))
	return path
}

func TestAZipPastItsLimitsIsRefusedUnread(t *testing.T) {
	var many []*zip.FileHeader
	for i := range MostZipPictures + 1 {
		many = append(many, &zip.FileHeader{Name: fmt.Sprint(i, ".jpg")})
	}
	huge := &zip.FileHeader{Name: "a.jpg", UncompressedSize64: MostZipGigabytes<<30 + 1}
	tests := map[string]ZipError{
		writeZip(t, many...): ErrZipTooLarge,
		writeZip(t, huge):    ErrZipTooLarge,
		writeZip(t, &zip.FileHeader{Name: "a.jpg", Flags: 1}):       ErrZipEncrypted,
		filepath.Join(writeFiles(t, t.TempDir(), "a.zip"), "a.zip"): ErrZipDamaged,
	}
	for path, want := range tests {
		_, err := OpenArchive(path)
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAZipFollowsTheRulesOfAFolder(t *testing.T) {
	var members []*zip.FileHeader
	for _, name := range []string{
		`trip\b.jpg`, "trip/b.NEF", "trip/a.jpg", "trip/", "__MACOSX/trip/._a.jpg", ".hidden/c.jpg", "film.mp4",
		"x.photoslibrary/resources/d.jpg", "x.photoslibrary/originals/e.jpg",
	} {
		members = append(members, &zip.FileHeader{Name: name})
	}
	archive, err := OpenArchive(writeZip(t, members...))
	must(t, err)
	defer archive.Close()
	var got []string
	for _, member := range archive.Photos {
		got = append(got, member.Name)
	}
	want := []string{"trip/a.jpg", "trip/b.jpg", "x.photoslibrary/originals/e.jpg"}
	if !slices.Equal(got, want) || archive.LeftOut.Total() != 4 {
		t.Errorf("found %q, and left out %v", got, archive.LeftOut)
	}
}
