package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gofrs/flock"

	"slidepuzzle/scores"
)

// holdLock locks the folder as another copy of the game would.
func holdLock(t *testing.T, s *Store) (release func()) {
	t.Helper()
	must(t, os.MkdirAll(s.Dir(), 0o755))
	lock := flock.New(s.path(".lock"))
	must(t, lock.Lock())
	return func() { must(t, lock.Unlock()) }
}

func wantScores(t *testing.T, s *Store, want ...scores.Entry) {
	t.Helper()
	if got, bad, err := s.Scores(); !slices.Equal(got, want) || bad != nil || err != nil {
		t.Errorf("read %v, want %v: %v, %v", got, want, bad, err)
	}
}

func wantNoneWaiting(t *testing.T, s *Store) {
	t.Helper()
	if left, _ := filepath.Glob(s.path("scores-waiting*")); left != nil {
		t.Errorf("left %v", left)
	}
}

// Anything that waited for the lock would fail, as it is held throughout.
func TestAGameAndItsScoreAreSavedUnderAHeldLock(t *testing.T) {
	s := newStore(t)
	release := holdLock(t, s)
	slot := s.NewSlot()
	must(t, slot.Save(sampleRecord()))
	must(t, s.AddWaitingScore(score(1)))
	must(t, slot.Discard())
	wantScores(t, s, score(1))

	release()
	must(t, s.AddScore(score(2)))
	wantScores(t, s, score(1), score(2))
	wantNoneWaiting(t, s)
}

func TestAWaitingGameCountsOnce(t *testing.T) {
	unnamed := score(1)
	unnamed.Name, unnamed.Replay = "", "a"
	named := unnamed
	named.Name = "Ada"
	for name, steps := range map[string]func(*Store){
		"added":   func(s *Store) { must(t, s.AddScore(named)) },
		"amended": func(s *Store) { must(t, s.AmendScore(unnamed, named)) },
		"corrected": func(s *Store) {
			must(t, errors.Join(s.AddWaitingScore(named), s.AddScore(score(2)), s.RemoveScore(score(2))))
		},
		"moved meanwhile": func(s *Store) { must(t, errors.Join(s.AddScore(score(2)), s.AddScore(named), s.RemoveScore(score(2)))) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t)
			must(t, s.AddWaitingScore(unnamed))
			steps(s)
			wantScores(t, s, named)
			wantNoneWaiting(t, s)
		})
	}
}

func TestEqualScoresAreTwoGamesUnlessOneWasWaiting(t *testing.T) {
	s := newStore(t)
	must(t, s.AddWaitingScore(score(1)))
	must(t, s.AddScore(score(1)))
	wantScores(t, s, score(1))
	must(t, s.AddScore(score(1)))
	wantScores(t, s, score(1), score(1))
}
