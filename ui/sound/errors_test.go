package sound

import (
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"slidepuzzle/game/words"
)

func TestEveryProblemHasALine(t *testing.T) {
	for problem := range problemCount {
		if strings.Contains(words.English().Say(problem.Key()), "⟦") || problem.Error() == "" {
			t.Errorf("there is no line for problem %d, %q", int(problem), problem.Key())
		}
	}
}

func TestAFailingDiskIsNotCalledDamage(t *testing.T) {
	cause := classify(&fs.PathError{Op: "read", Path: "tune.mp3", Err: syscall.EIO})
	if got := newTrackError("tune.mp3", cause).Problem; got != Unreadable {
		t.Errorf("got %q", got)
	}
}
