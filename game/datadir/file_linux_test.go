package datadir

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/adrg/xdg"
)

func expectMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode().Perm() != want {
		t.Errorf("%s has the mode %o, want %o", path, info.Mode().Perm(), want)
	}
}

func TestANewDataFolderIsPrivate(t *testing.T) {
	s := newStore(t)
	file := fileWith(t, s, "pictures/a.jpg", "private")
	expectMode(t, s.Dir(), 0o700)
	expectMode(t, file.Path(), 0o600)
}

func TestOnlyTheDefaultDataFolderIsTightened(t *testing.T) {
	home := t.TempDir()
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", home)
	xdg.Reload()
	usual := filepath.Join(home, "slidepuzzle")
	must(t, os.Mkdir(usual, 0o700))
	must(t, os.Chmod(usual, 0o755))

	_, err := Open(usual)
	must(t, err)
	expectMode(t, usual, 0o755)

	_, err = Open("")
	must(t, err)
	expectMode(t, usual, 0o700)
}

func TestALinkedFileStaysLinkedAndKeepsItsMode(t *testing.T) {
	shared := fileWith(t, newStore(t), "shared.txt", "")
	must(t, os.Chmod(shared.Path(), 0o664))
	link := newStore(t).File("scores.txt")
	must(t, link.MakeFolder())
	must(t, os.Symlink(shared.Path(), link.Path()))

	must(t, appendLine(link, "x"))
	expectContents(t, shared, "x\n")
	expectMode(t, shared.Path(), 0o664)

	must(t, shared.Remove())
	expectFault(t, appendLine(link, "y"), Writing)
	if target, _ := os.Readlink(link.Path()); target != shared.Path() {
		t.Errorf("with its target away, the link leads to %q", target)
	}
}

func TestWhatIsNoFileOrTooLargeIsNeitherReadNorChanged(t *testing.T) {
	oddities := map[string]struct {
		create func(path string) error
		want   Fault
	}{
		"a pipe":   {create: func(path string) error { return syscall.Mkfifo(path, 0o600) }, want: NotAFile},
		"a device": {create: func(path string) error { return os.Symlink("/dev/zero", path) }, want: NotAFile},
		"a folder": {create: func(path string) error { return os.Mkdir(path, 0o700) }, want: NotAFile},
		"too many bytes": {want: TooLarge, create: func(path string) error {
			must(t, os.WriteFile(path, nil, 0o600))
			return os.Truncate(path, MostBytes+1)
		}},
		"too many lines": {want: TooLarge, create: func(path string) error {
			return os.WriteFile(path, []byte(strings.Repeat("\n", MostLines+1)), 0o600)
		}},
	}
	for name, oddity := range oddities {
		t.Run(name, func(t *testing.T) {
			file := newStore(t).File("a.txt")
			must(t, file.MakeFolder())
			must(t, oddity.create(file.Path()))
			before, err := os.Lstat(file.Path())
			must(t, err)

			_, err = file.Read()
			expectFault(t, err, oddity.want)
			expectFault(t, appendLine(file, "x"), oddity.want)

			after, err := os.Lstat(file.Path())
			if err != nil || !os.SameFile(before, after) || after.Size() != before.Size() {
				t.Errorf("it was changed: %v", err)
			}
		})
	}
}

func TestTheCauseOfAFailedWriteIsToldByItsWords(t *testing.T) {
	for errno, want := range map[syscall.Errno]Fault{
		syscall.ENOSPC: DiskFull,
		syscall.EDQUOT: DiskFull,
		syscall.EACCES: ReadOnly,
		syscall.EROFS:  ReadOnly,
		syscall.EIO:    Writing,
	} {
		cause := &fs.PathError{Op: "write", Path: "/a: b", Err: errno}
		flattened := fmt.Errorf("cannot write data to tempfile: %s", cause.Error())
		expectFault(t, NewError(Writing, "a.txt", systemCause(flattened)), want)
	}
}
