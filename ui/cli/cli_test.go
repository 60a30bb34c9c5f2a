package cli

import (
	"os"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
)

func TestRelaxedStartsAGameOnAnyDeal(t *testing.T) {
	s := newShell(t)

	s.output("--relaxed")
	if !s.launched.Straight || s.launched.Request.Style != mode.Relaxed {
		t.Errorf("the window got %+v", s.launched)
	}

	put(t, "photo.jpg", "")
	s.output("--relaxed", "photo.jpg", "--size", "10")
	request := s.launched.Request
	if s.launched.Picture == "" || request.Style != mode.Relaxed || request.Size != game.Square(10) {
		t.Errorf("the window got %+v", s.launched)
	}

	s.expectRefusal(exitUsage, "choose one of", "--relaxed", "--level", "1-1")
	s.expectRefusal(exitUsage, "unknown flag", "terminal", "--relaxed")
}

func TestCSVHasAByteOrderMarkOnlyAtTheStartOfAFile(t *testing.T) {
	s := newShell(t)
	header := s.output("scores", "--csv")
	if !strings.HasPrefix(header, "rank,") {
		t.Errorf("a pipe got %q", header)
	}

	file, err := os.Create("scores.csv")
	must(t, err)
	for range 2 {
		Program{Out: file, Err: t.Output()}.Run(t.Context(), []string{"--data-dir", "data", "scores", "--csv"})
	}
	must(t, file.Close())

	written, err := os.ReadFile("scores.csv")
	must(t, err)
	if string(written) != byteOrderMark+header+header {
		t.Errorf("a file got %q", written)
	}
}

func TestCompletionKnowsCommandsFlagsAndTheHousehold(t *testing.T) {
	s := withTwoPlayers(t)
	for _, name := range []string{"bash", "zsh", "fish", "powershell"} {
		if script := s.output("completion", name); !strings.Contains(script, "__complete") {
			t.Errorf("the script for %s never asks the program", name)
		}
	}
	s.expectRefusal(exitUsage, "bash, zsh, fish or powershell", "completion", "csh")

	offerAfter := map[string]string{
		"sc":                "scores",
		"gift --mes":        "--message",
		"gift ":             "dog",
		"terminal --level ": "3-4",
		"scores --player ":  "Ada",
		"players remove ":   "Ada",
	}
	for typed, want := range offerAfter {
		var offered strings.Builder
		args := append([]string{"__complete", "--data-dir", "data"}, strings.Split(typed, " ")...)
		Program{Out: &offered, Err: &strings.Builder{}}.Run(t.Context(), args)
		if !strings.Contains(offered.String(), want) {
			t.Errorf("after %q it offers %q", typed, &offered)
		}
	}
}
