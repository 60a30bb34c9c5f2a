package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestEditsAtOnceKeepEachOthersLines(t *testing.T) {
	const editors = 8
	dir := t.TempDir()

	var running sync.WaitGroup
	for i := range editors {
		s, err := Open(dir)
		must(t, err)
		running.Go(func() {
			if err := appendLine(s.File("a.txt"), strconv.Itoa(i)); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()

	data, err := os.ReadFile(filepath.Join(dir, "a.txt"))
	if lines := strings.Count(string(data), "\n"); lines != editors {
		t.Errorf("the file holds %q: %v", data, err)
	}
}

func TestAHeldFolderFailsAnEditAndNotAWrite(t *testing.T) {
	s := newStore(t)
	must(t, s.Lock(func(*Store) error {
		other := s.Impatient()
		expectFault(t, appendLine(other.File("a.txt"), "x"), Writing)
		return other.File("b.txt").Write([]byte("y"))
	}))
}

func TestAReadOnlyFileIsLeftAlone(t *testing.T) {
	file := fileWith(t, newStore(t), "a.txt", "x\n")
	must(t, os.Chmod(file.Path(), 0o444))
	expectFault(t, appendLine(file, "y"), ReadOnly)
	expectContents(t, file, "x\n")
}

func TestNoNameLeadsOutOfTheFolder(t *testing.T) {
	s := newStore(t)
	outside := filepath.Join(filepath.Dir(s.Dir()), "outside.txt")
	must(t, os.WriteFile(outside, []byte("x"), 0o600))

	file := s.File("replays", "../../outside.txt")
	_, err := file.Read()
	expectFault(t, err, Reading)
	expectFault(t, file.Write(nil), Writing)
	must(t, file.Remove())
	expectContents(t, file, "x")
}

func TestAFullFileIsNotWrittenPastItsLimit(t *testing.T) {
	full := strings.Repeat("\n", MostLines)
	file := fileWith(t, newStore(t), "a.txt", full)
	expectFault(t, appendLine(file, "x"), TooLarge)
	if info, err := os.Stat(file.Path()); err != nil || info.Size() != MostLines {
		t.Errorf("the file has changed: %v", err)
	}
}

func TestAConflictedCopyIsNamedUntilItsLinesAreInTheFile(t *testing.T) {
	for _, name := range []string{
		"scores (conflicted copy).txt",
		"scores.sync-conflict-20261225-101403-ABCDEFG.txt",
		"scores 2.txt",
		"scores-LAPTOP.txt",
		"scores-laptop.txt",
		"scores-2.txt",
		"scores.txt.conflict1",
	} {
		s := newStore(t)
		original := fileWith(t, s, "scores.txt", "a\n")
		waiting := fileWith(t, s, "scores-waiting.txt", "c\n")
		fileWith(t, s, name, "a\nb\n")
		warning := errors.Join(original.CheckForCopies(waiting)...)
		if warning == nil || !strings.Contains(warning.Error(), name) {
			t.Errorf("%s gives the warning %v", name, warning)
		}

		must(t, appendLine(original, "b"))
		if warnings := original.CheckForCopies(waiting); warnings != nil {
			t.Errorf("once it is pasted, %s gives the warnings %v", name, warnings)
		}
	}
}
