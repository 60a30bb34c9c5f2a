// Package packaging holds the scripts that install and package the game. Only its tests are Go.
package packaging

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/testenv"
)

func run(t *testing.T, program string, arguments ...string) string {
	t.Helper()
	said, err := exec.Command(program, arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, said)
	}
	return string(said)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
}

func filesUnder(t *testing.T, folder string) []string {
	t.Helper()
	var files []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// newPrefix returns an empty place to install into, and a stand-in for the game that prints its arguments.
func newPrefix(t *testing.T) (prefix, program string) {
	t.Helper()
	testenv.OnlyInFull(t)
	testenv.Need(t, "desktop-file-validate", "update-desktop-database")

	prefix = filepath.Join(t.TempDir(), "my games")
	program = filepath.Join(t.TempDir(), "slidepuzzle")
	write(t, program, "#!/bin/sh\necho \"$@\"\n")
	t.Setenv("PREFIX", prefix)
	t.Setenv("DESTDIR", "")
	t.Chdir("../..")
	return prefix, program
}

func TestInstallingAddsAMenuEntryAndCompletionAndUninstallingLeavesNothing(t *testing.T) {
	prefix, program := newPrefix(t)
	run(t, "assets/packaging/prefix.sh", "install", program)

	run(t, "desktop-file-validate", filepath.Join(prefix, "share/applications/slidepuzzle.desktop"))
	for shell, place := range map[string]string{
		"bash": "share/bash-completion/completions/slidepuzzle",
		"zsh":  "share/zsh/site-functions/_slidepuzzle",
		"fish": "share/fish/vendor_completions.d/slidepuzzle.fish",
	} {
		if got := run(t, "cat", filepath.Join(prefix, place)); got != "completion "+shell+"\n" {
			t.Errorf("%s holds %q", place, got)
		}
	}

	run(t, "assets/packaging/prefix.sh", "uninstall")
	if left := filesUnder(t, prefix); left != nil {
		t.Errorf("%q are left", left)
	}
}

// With no choice on record, a desktop opens a photo with any program that its index lists for it.
func TestInstallingNeverMakesTheGameWhatOpensAPhoto(t *testing.T) {
	prefix, program := newPrefix(t)
	applications := filepath.Join(prefix, "share/applications")
	index := filepath.Join(applications, "mimeinfo.cache")
	write(t, index, "[MIME Cache]\nimage/jpeg=slidepuzzle.desktop;\n") // as version 1.1 left it

	run(t, "assets/packaging/prefix.sh", "install", program)
	if got := run(t, "cat", index); strings.Contains(got, "slidepuzzle") {
		t.Errorf("the index is %q", got)
	}
}
