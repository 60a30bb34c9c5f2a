package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func storeWithAlbums(t *testing.T, albums map[string][]string) *Store {
	t.Helper()
	s, err := Open(t.TempDir())
	for album, pictures := range albums {
		for _, id := range pictures {
			_, added := s.AddPicture(id, id, ".png", []byte("picture"), nil)
			err = errors.Join(err, added, s.AddToAlbum(album, "名 "+album, id))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnAlbumKeepsItsOrderAndItsNewName(t *testing.T) {
	s := storeWithAlbums(t, map[string][]string{"trip": {"b", "a", "b"}})
	if err := errors.Join(s.RenameAlbum("trip", `Rome # "26"`), s.AddToAlbum("trip", "ignored", "c")); err != nil {
		t.Fatal(err)
	}
	want := []Album{{"trip", `Rome # "26"`, []string{"b", "a", "c"}}}
	if got, passedOver := s.Albums(); !reflect.DeepEqual(got, want) || passedOver != nil {
		t.Errorf("got %q, %v", got, passedOver)
	}
}

func TestRemovingAnAlbumSparesThePicturesOfAnother(t *testing.T) {
	s := storeWithAlbums(t, map[string][]string{"trip": {"a", "b"}, "best": {"b"}})
	err := s.RemoveAlbum("trip")
	albums, _ := s.Albums()
	if left := s.Pictures(); err != nil || len(left) != 1 || left[0].ID != "b" || len(albums) != 1 {
		t.Errorf("left %v in %v: %v", left, albums, err)
	}
}

func TestAnAlbumFromANewerVersionIsLeftAlone(t *testing.T) {
	s := storeWithAlbums(t, map[string][]string{"trip": {"a"}})
	const newer = "slidepuzzle album 2\npicture = a\n"
	path := filepath.Join(s.Dir(), "albums", "later.txt")
	if err := os.WriteFile(path, []byte(newer), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{s.RenameAlbum("later", "x"), s.RemoveAlbum("trip")} {
		if e, ok := errors.AsType[*Error](err); !ok || e.Fault != TooNew {
			t.Errorf("got %v", err)
		}
	}
	if text, _ := os.ReadFile(path); string(text) != newer || len(s.Pictures()) != 1 {
		t.Errorf("it now says %q, and the gallery holds %v", text, s.Pictures())
	}
}
