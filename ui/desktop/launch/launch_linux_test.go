package launch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// useOpener makes a shell script the only xdg-open, and moves to its folder.
func useOpener(t *testing.T, script string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "xdg-open"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	t.Chdir(folder)
	return folder
}

func checkOpened(t *testing.T, err error, want string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("opened")
	if err != nil || string(got) != want {
		t.Errorf("opened %q, %v; want %q", got, err, want)
	}
}

func TestTheOpenerGetsOneAbsolutePath(t *testing.T) {
	const name = "-a gift; $HOME.html"
	folder := useOpener(t, `printf %s "$1" > opened`)
	if err := os.WriteFile(name, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	checkOpened(t, Open(name), filepath.Join(folder, name))
	checkOpened(t, ShowInFolder(name), folder)
}

func TestFailuresAreReported(t *testing.T) {
	folder := useOpener(t, "exit 3")
	if err := Open(folder); err == nil {
		t.Error("an opener that failed gave no error")
	}
	if err := Open("gone.html"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}
