package datadir

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

// The line to remove has bytes that must come back as they are, and is long enough to double when quoted.
var (
	oddLine = "b \"Zo\xEB\" # " + strings.Repeat(`\`, 10_000)
	list    = "a\r\n" + oddLine + "\r\nc\r\n"
)

// sample is a thing that consists of a file and a line of another file.
func sample(t *testing.T) (s *Store, removal Removal, replay, scores File) {
	t.Helper()
	s = newStore(t)
	replay = fileWith(t, s, "replays/b.txt", "moves")
	scores = fileWith(t, s, "scores.txt", list)

	pick := func(lines []string) []int { return []int{slices.Index(lines, oddLine)} }
	removal = Removal{
		ID:    NewID(),
		Kind:  "result",
		Name:  "李雷 = \"1\"",
		Files: []File{replay, s.File("missing.txt")},
		Lines: []LineChoice{{File: scores, Pick: pick}},
	}
	return s, removal, replay, scores
}

func TestAThingGoesToTheBinWholeAndComesBackWhole(t *testing.T) {
	s, removal, replay, scores := sample(t)
	must(t, s.PutInBin(removal))
	expectContents(t, scores, "a\r\nc\r\n")
	removed, warnings := s.Bin()
	if replay.Exists() || len(removed) != 1 || removed[0].Name != removal.Name || warnings != nil {
		t.Fatalf("the bin holds %v, with the warnings %v", removed, warnings)
	}

	must(t, s.RestoreFromBin(removal.ID))
	expectContents(t, scores, list)
	expectContents(t, replay, "moves")
	if err := s.RestoreFromBin(removal.ID); !errors.Is(err, ErrNotInBin) {
		t.Errorf("restoring it twice gives %v", err)
	}
}

func TestARemovalThatFailsLeavesTheThingWhole(t *testing.T) {
	s, removal, replay, scores := sample(t)
	must(t, os.Chmod(scores.Path(), 0o444))
	expectFault(t, s.PutInBin(removal), ReadOnly)

	expectContents(t, scores, list)
	expectContents(t, replay, "moves")
	if ids := s.BinIDs(); len(ids) != 0 {
		t.Errorf("the bin holds %v", ids)
	}
}

func TestARestoreThatFailsCanBeTriedAgain(t *testing.T) {
	s, removal, replay, scores := sample(t)
	must(t, s.PutInBin(removal))
	must(t, os.Chmod(scores.Path(), 0o444))
	expectFault(t, s.RestoreFromBin(removal.ID), ReadOnly)

	must(t, os.Chmod(scores.Path(), 0o644))
	must(t, s.RestoreFromBin(removal.ID))
	expectContents(t, scores, list)
	expectContents(t, replay, "moves")
}

func TestARestoreThatFailsHalfWayDoublesNoLine(t *testing.T) {
	s, removal, _, scores := sample(t)
	solves := fileWith(t, s, "speed.txt", "d\n")
	removal.Lines = append(removal.Lines, LineChoice{File: solves, Pick: func([]string) []int { return []int{0} }})
	must(t, s.PutInBin(removal))

	must(t, os.Chmod(solves.Path(), 0o444))
	expectFault(t, s.RestoreFromBin(removal.ID), ReadOnly)
	expectFault(t, s.RestoreFromBin(removal.ID), ReadOnly)

	must(t, os.Chmod(solves.Path(), 0o644))
	must(t, s.RestoreFromBin(removal.ID))
	expectContents(t, scores, list)
	expectContents(t, solves, "d\n")
}

func TestRestoringLeavesAFileThatHasBeenMadeAnew(t *testing.T) {
	s, removal, replay, _ := sample(t)
	must(t, s.PutInBin(removal))
	must(t, replay.Write([]byte("newer")))
	must(t, s.RestoreFromBin(removal.ID))
	expectContents(t, replay, "newer")
}

func TestDeletingForGoodLeavesNothing(t *testing.T) {
	s, removal, _, _ := sample(t)
	must(t, s.PutInBin(removal))
	must(t, s.DeleteFromBin(removal.ID))
	if left := s.Names(binFolder); len(left) != 0 {
		t.Errorf("left %v", left)
	}
}

func TestTheBinListsTheLatestFirstAndTellsOfWhatItCannotRead(t *testing.T) {
	s := newStore(t)
	fileWith(t, s, "bin/a/removed.txt", "kind = game\nremoved = 2026-12-01T10:00:00Z\n")
	fileWith(t, s, "bin/b/removed.txt", "kind = game\nremoved = 2026-12-02T10:00:00Z\n")
	fileWith(t, s, "bin/c/removed.txt", "kind = game\nremoved = yesterday\n")
	fileWith(t, s, "bin/d/removed.txt", "slidepuzzle removed 2\n")

	removed, warnings := s.Bin()
	if len(removed) != 2 || removed[0].ID != "b" || len(warnings) != 2 {
		t.Errorf("the bin holds %v, with the warnings %v", removed, warnings)
	}
}
