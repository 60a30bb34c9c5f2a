package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestEveryTextFileRefusesWhatIsNoFileOrTooLarge(t *testing.T) {
	oddities := map[string]struct {
		create func(path string) error
		want   Fault
	}{
		"a pipe":    {func(path string) error { return syscall.Mkfifo(path, 0o644) }, NotAFile},
		"/dev/zero": {func(path string) error { return os.Symlink("/dev/zero", path) }, NotAFile},
		"a folder":  {func(path string) error { return os.Mkdir(path, 0o755) }, NotAFile},
		"too many bytes": {func(path string) error {
			write(t, path, "")
			return os.Truncate(path, MostBytes+1)
		}, TooLarge},
		"too many lines": {func(path string) error {
			return os.WriteFile(path, []byte(strings.Repeat("\n", MostLines+1)), 0o644)
		}, TooLarge},
	}
	readScores := func(s *Store) error {
		_, _, err := s.Scores()
		return err
	}
	uses := []struct {
		file string
		use  func(*Store) error
	}{
		{"scores.txt", readScores},
		{"scores.txt", func(s *Store) error { return s.AddScore(score(1)) }},
		{"scores-waiting.txt", readScores},
		{"settings.txt", func(s *Store) error {
			_, err := s.Settings(func(_, _ string) error { return nil })
			return err
		}},
		{"settings.txt", func(s *Store) error { return s.SetSetting("name", "Ada") }},
		{"pictures/a.txt", func(s *Store) error { return s.SetFrame("a", Frame{}) }},
		{"replays/a.txt", func(s *Store) error {
			_, err := s.Replay("a")
			return err
		}},
		{"games/a.txt", func(s *Store) error {
			_, _, passedOver := s.ClaimGame()
			return errors.Join(passedOver...)
		}},
	}
	for name, oddity := range oddities {
		for _, u := range uses {
			s := newStore(t)
			path := s.path(u.file)
			must(t, os.MkdirAll(filepath.Dir(path), 0o755))
			must(t, oddity.create(path))
			before, err := os.Lstat(path)
			must(t, err)
			if err := u.use(s); faultOf(err) != oddity.want {
				t.Errorf("%s as %s: %v", name, u.file, err)
			}
			if after, err := os.Lstat(path); err != nil || !os.SameFile(before, after) || after.Size() != before.Size() {
				t.Errorf("%s as %s was changed: %v", name, u.file, err)
			}
		}
	}
}

func TestAFullFileIsNotWrittenPastItsLimit(t *testing.T) {
	s := newStore(t)
	write(t, s.ScoresPath(), strings.Repeat("\n", MostLines))
	if err := s.AddScore(score(1)); faultOf(err) != TooLarge || len(read(t, s.ScoresPath())) != MostLines {
		t.Errorf("got %v", err)
	}
}
