package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/datadir"
	"slidepuzzle/ui/app"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, contents string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(contents), 0o644))
}

// shell runs commands in an empty folder, whose "data" is the data folder.
type shell struct {
	t *testing.T
	// launched is what the window was last asked to start with.
	launched app.Launch
}

func newShell(t *testing.T) *shell {
	t.Chdir(t.TempDir())
	return &shell{t: t}
}

// result is all that a command gives back.
type result struct {
	out    string
	err    string
	status int
}

func (s *shell) run(args ...string) result {
	var stdout, stderr strings.Builder
	program := Program{Out: &stdout, Err: &stderr, Window: s.openWindow}
	status := program.Run(s.t.Context(), append([]string{"--data-dir", "data"}, args...))
	return result{out: stdout.String(), err: stderr.String(), status: status}
}

func (s *shell) openWindow(_ context.Context, _ *datadir.Store, launch app.Launch) error {
	s.launched = launch
	return nil
}

// output runs a command that must succeed without a warning.
func (s *shell) output(args ...string) string {
	s.t.Helper()
	got := s.run(args...)
	if got.status != exitDone || got.err != "" {
		s.t.Fatalf("%q gave the status %d: %s", args, got.status, got.err)
	}
	return got.out
}

// expectRefusal runs a command that must print nothing but one line on standard error.
func (s *shell) expectRefusal(status int, says string, args ...string) {
	s.t.Helper()
	got := s.run(args...)
	isOneLine := got.out == "" && strings.Count(got.err, "\n") == 1
	if got.status != status || !isOneLine || !strings.Contains(got.err, says) {
		s.t.Errorf("%.60q gave %+v, want the status %d and %q", args, got, status, says)
	}
}

// listed returns the JSON array that a command prints.
func listed[T any](s *shell, command string) []T {
	s.t.Helper()
	var items []T
	must(s.t, json.Unmarshal([]byte(s.output(command, "--json")), &items))
	return items
}
