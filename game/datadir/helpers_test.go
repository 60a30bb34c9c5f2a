package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t *testing.T) *Store {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "我的 data"))
	must(t, err)
	return s
}

func fileWith(t *testing.T, s *Store, name, text string) File {
	t.Helper()
	file := s.File(name)
	must(t, file.Write([]byte(text)))
	return file
}

func expectContents(t *testing.T, file File, want string) {
	t.Helper()
	got, err := os.ReadFile(file.Path())
	if err != nil || string(got) != want {
		t.Errorf("%s holds %q, want %q: %v", file.name, got, want, err)
	}
}

func appendLine(file File, line string) error {
	return file.Edit(func(text *Text) error {
		text.Append(line)
		return nil
	})
}

func expectFault(t *testing.T, err error, want Fault) {
	t.Helper()
	fileErr, ok := errors.AsType[*Error](err)
	if !ok || fileErr.Fault != want {
		t.Errorf("got %v, want the fault %d", err, want)
	}
}
