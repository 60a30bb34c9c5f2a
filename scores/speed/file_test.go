package speed

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

func fileWith(t *testing.T, text string) datadir.File {
	t.Helper()
	store, err := datadir.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	file := File(store, "ada")
	if err := file.Write([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestASolveComesBackAndOneReplayCountsOnce(t *testing.T) {
	want := Solve{
		Event:  Event{Size: game.Square(3), Relay: true},
		Moves:  40,
		Time:   9500 * time.Millisecond,
		Splits: []time.Duration{8 * time.Second, 1500 * time.Millisecond},
		Replay: "a",
	}
	file := fileWith(t, "slidepuzzle speed 1\n"+want.String()+"\n")
	if err := Add(file, want); err != nil {
		t.Fatal(err)
	}

	got, warnings, err := Read(file)
	if !reflect.DeepEqual(got, []Solve{want}) || warnings != nil || err != nil {
		t.Errorf("read %v: %v, %v", got, warnings, err)
	}
}

func TestTypedSolvesAreReadOrReported(t *testing.T) {
	solves, warnings, err := Read(fileWith(t, "4 50 6,1 DNF\n4 50 6 relay=yes marathon=2\n4 50 6 marathon=101\n"))
	if len(solves) != 1 || solves[0].Result() != DNF || err != nil {
		t.Errorf("read %v, %v", solves, err)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "line 2 is not understood") {
		t.Errorf("the warnings are %v", warnings)
	}
}
