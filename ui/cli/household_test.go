package cli

import (
	"errors"
	"strings"
	"syscall"
	"testing"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

func TestACommandThatFailsStillSaysWhatIsUnsaved(t *testing.T) {
	var stderr strings.Builder
	r := &runner{Program: Program{Err: &stderr}, dataPath: t.TempDir()}
	diskFull := datadir.NewError(datadir.Writing, "scores.txt", syscall.ENOSPC)
	failure := errors.New("the command failed")

	err := r.withHousehold(func(h household) error {
		h.disk.Save(disk.Write{What: "a score", Do: func() error { return diskFull }})
		return failure
	})
	if !errors.Is(err, failure) || !strings.Contains(stderr.String(), "not saved: a score") {
		t.Errorf("it returned %v, and printed %q", err, stderr.String())
	}
}
